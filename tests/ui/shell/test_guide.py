"""Tests the How to play page."""

from sweeper_app.artwork.highlights import Highlight
from sweeper_app.artwork.tiles import get_probability_sprite
from sweeper_app.rules.board import Tile


def test_tutorial_starts_once_per_game_and_guide_opens_on_request(launch_app):
    driver = launch_app()
    for card in ("card-cybergrid", "card-mobius"):
        driver.click(card)
        driver.click("newGameButton")
        assert driver.is_visible("tutorialPanel")
        driver.click("helpButton")
        assert driver.evaluate_expression("guidePage", "gameName") == card.removeprefix("card-")
        driver.wait_until(lambda driver=driver: driver.is_visible("guideExample"))
        assert driver.is_visible("guidePicture") == (card == "card-mobius")
        driver.click("pageBack")
        driver.click("tutorialDone")
        assert driver.models.game.mode.capabilities.saved
        driver.click("menuButton")
    driver = launch_app()
    driver.click("newGameButton")
    assert not driver.is_visible("tutorialPanel")
    driver.click("helpButton")
    assert driver.is_visible("guidePage")


def load_example(driver, name):
    """Scroll to the topic `name` and return its board model, or None if it has an image."""
    driver.render_frame()
    topic = driver.find_item(f"topic-{name}")
    topic.forceActiveFocus()

    def list_items():
        return {item.objectName(): item for item in driver.iter_items(topic)}

    driver.wait_until(lambda: list_items().keys() & {"guidePicture", "cellLayer"})
    items = list_items()
    return (
        None if "guidePicture" in items else driver.evaluate_expression(items["cellLayer"], "board")
    )


def count_highlights(model, highlight):
    return sum(bool(mask & highlight) for mask in model.highlights.values())


def get_highlighted_clue(model):
    (cell,) = (cell for cell, mask in model.highlights.items() if mask & Highlight.CLUE_0)
    return model.tiles[cell]


def test_guide_examples_match_their_descriptions(driver):
    driver.click("link-guide")
    for name, expected_clue, highlight, expected_count in (
        ("numbers", 3, Highlight.GHOST_MINE, 3),
        ("chord", 2, Highlight.SAFE, 4),
        ("edges", 2, Highlight.MINE, 2),
        ("subtract", 1, Highlight.SAFE, 2),
    ):
        model = load_example(driver, name)
        assert get_highlighted_clue(model) == expected_clue, name
        assert count_highlights(model, highlight) == expected_count, name
    assert Tile.SECURED in load_example(driver, "win").tiles
    assert {Tile.EXPLODED, Tile.MINE, Tile.WRONG_FLAG} < set(load_example(driver, "loss").tiles)
    model = load_example(driver, "kinds")
    assert count_highlights(model, Highlight.GUESS) == model.tiles.count(Tile.CLOSED) == 2
    assert set(load_example(driver, "guess").probability_sprites.values()) == {
        get_probability_sprite(percent, exact=True) for percent in (12, 50)
    }
    driver.evaluate_expression("guidePage", "gameName = 'mobius'")
    model = load_example(driver, "seam")
    assert (get_highlighted_clue(model), model.surface.kind) == (2, "mobius")
    mine_cells = [cell for cell, mask in model.highlights.items() if mask & Highlight.GHOST_MINE]
    assert [model.surface.position(cell) for cell in sorted(mine_cells)] == [(2, 0), (3, 0)]


def test_every_topic_has_an_illustration_and_two_or_three_sentences(driver):
    driver.click("link-guide")
    for game in ("cybergrid", "mobius"):
        driver.evaluate_expression("guidePage", f"gameName = '{game}'")
        sections = driver.evaluate_expression("guidePage", "sections")
        for topic in (topic for section in sections for topic in section["topics"]):
            assert topic["text"].count(".") in (2, 3), topic["name"]
            model = load_example(driver, topic["name"])
            assert model is None or min(model.tiles) < Tile.CLOSED, topic["name"]


def test_keys_button_opens_keys_page_above_guide(driver):
    for name in ("link-guide", "guideKeys"):
        driver.click(name)
    assert driver.models.navigation.screens == ["menu", "guide", "keys"]
