"""UI tests for hints, the probability overlay and loss verdicts."""

import threading

import pytest

from harness.app_driver import RIGHT
from harness.layout_check import MIN_WINDOW_SIZES, find_layout_defects
from sweeper_app import Surface
from sweeper_app.artwork.highlights import Highlight
from sweeper_app.artwork.themes import DARK
from sweeper_app.artwork.tiles import FIRST_PROBABILITY, get_probability_sprite
from sweeper_app.coach.message import CoachMessage
from sweeper_app.models.coach import coach, probability_overlay
from sweeper_app.rules.board import Status, Tile
from sweeper_app.rules.kinds import BoardSpec
from tests.support import pixels
from tests.support.result_dialog import wait_for_dialog
from tests.support.sample_board import MINE_CELL, SAFE_CELL

DIAGRAM = ["##*#..", "*##*..", "......"]


def request_hint(driver):
    driver.click("hintButton")
    driver.wait_until(lambda: driver.models.coach.text)
    driver.render_frame()


def test_first_help_request_asks_for_confirmation_before_unranking_game(flat_driver):
    flat_driver.press_keys("H")
    assert "no best time" in flat_driver.evaluate_expression("helpQuestion", "text")
    flat_driver.press_keys("Space")
    assert not flat_driver.is_visible("helpQuestion")
    assert flat_driver.models.game.ranked is True
    assert flat_driver.board.tiles[SAFE_CELL] == Tile.CLOSED
    flat_driver.click("oddsButton")
    flat_driver.click("acceptButton")
    assert not flat_driver.models.game.ranked
    flat_driver.load_diagram(DIAGRAM)
    request_hint(flat_driver)
    assert not flat_driver.models.game.ranked


def find_highlighted_cells(driver, highlight):
    return [cell for cell, mask in driver.models.game.board.highlights.items() if mask & highlight]


def test_hint_highlights_clues_then_steps_forward_and_back(driver):
    driver.set_preferences(seen=["help"])
    driver.load_diagram(DIAGRAM)
    request_hint(driver)
    assert len(find_highlighted_cells(driver, Highlight.CLUE_0)) == 2
    assert find_highlighted_cells(driver, Highlight.GHOST_MINE) == []
    driver.click("hintStepButton")
    assert driver.evaluate_expression("coachPanel", "text").startswith("The 1 still needs 1 mine")
    assert find_highlighted_cells(driver, Highlight.GHOST_MINE) == [9]
    assert find_highlighted_cells(driver, Highlight.SAFE) == []
    driver.press_keys("H")
    (safe_cell,) = find_highlighted_cells(driver, Highlight.SAFE)
    for step_back in (lambda: driver.press_keys("Shift+H"), lambda: driver.tap("hintBackButton")):
        step_back()
        assert driver.models.coach.stepNumber == 2
        assert find_highlighted_cells(driver, Highlight.SAFE) == []
        driver.tap("hintStepButton")
    initial_position = driver.locate_cell(safe_cell)
    driver.click(safe_cell)
    assert driver.board.status == Status.PLAYING
    assert driver.locate_cell(safe_cell) == initial_position
    assert not find_highlighted_cells(driver, Highlight.GHOST_MINE | Highlight.CLUE_0)
    assert not driver.is_visible("coachPanel")


def test_hint_tint_is_visible_in_every_view(driver, view):
    driver.set_preferences(
        seen=["help"], reduced_motion=True, strip_layout="ribbon" if view == "ribbon" else "strip"
    )
    rows = [row + "#*##" * 8 + "##" for row in ("#*##*#", "*##*#*", "..####", "..#*##")]
    driver.load_diagram(rows, "flat" if view == "flat" else "mobius")
    coach = driver.models.coach
    request_hint(driver)
    while not find_highlighted_cells(driver, Highlight.TINT_0):
        coach.requestHint()
    driver.wait_for_idle()
    frame, cell = pixels.grab_pixels(driver), coach.message.clues[0].cell
    radius_px = abs(driver.locate_cell(cell + 1).x() - driver.locate_cell(cell).x()) // 2
    assert radius_px >= 13
    cell_pixels = pixels.crop_around(frame, driver.locate_cell(cell), radius_px)
    assert pixels.match_colour(cell_pixels, DARK.tints[0]).mean() > 0.1


def test_verdict_starts_at_proof_and_keeps_exploded_mine_visible(driver):
    driver.load_diagram(DIAGRAM)
    initial_sprites = driver.models.game.board.sprites
    driver.click(9)
    wait_for_dialog(driver)
    driver.wait_until(lambda: driver.is_visible("showVerdictLink"))
    driver.click("showVerdictLink")
    assert not driver.is_visible("endDialog")
    expected_sprites = initial_sprites[:9] + bytes([Tile.EXPLODED]) + initial_sprites[10:]
    assert driver.models.game.board.sprites == expected_sprites
    assert "The 1 still needs 1 mine" in driver.models.coach.text
    assert find_highlighted_cells(driver, Highlight.GHOST_MINE) == [9]
    driver.click("closeCoachButton")
    assert driver.models.game.board.sprites[9] == Tile.EXPLODED


def test_pattern_button_opens_lesson_and_returns_to_hint(driver):
    driver.set_preferences(seen=["help"])
    driver.load_diagram(["*####", "*##*#", "....."])
    request_hint(driver)
    driver.press_keys("H")
    message = driver.models.coach.message
    driver.click("patternButton")
    assert driver.models.lessonMode.lesson.name == "one-one"
    driver.click("nextLessonButton")
    assert (driver.surface.cols, driver.models.coach.message) == (5, message)
    assert driver.is_visible("coachPanel")


@pytest.mark.parametrize("title", ["1-3-1 corner", "Esquina del patrón 1-3-1"])
def test_pattern_caption_fits_its_button_in_narrow_window(driver, monkeypatch, title):
    monkeypatch.setattr(coach, "get_pattern_title", lambda _pattern: title)
    driver.load_diagram(DIAGRAM)
    driver.resize(*MIN_WINDOW_SIZES["narrow"])
    driver.models.coach.show_messages([CoachMessage("Text", pattern="groups")])
    driver.wait_for_idle()
    assert driver.find_item("patternButton").property("caption") == title
    assert find_layout_defects(driver) == []


def test_remaining_mines_counter_is_visible_at_every_window_size(driver):
    driver.load_diagram(DIAGRAM)
    message = CoachMessage("Text", pattern="count", remaining_mines=12)
    driver.models.coach.show_messages([message])
    for size in (*MIN_WINDOW_SIZES.values(), (1280, 800)):
        driver.resize(*size)
        driver.wait_for_idle()
        counter_items = driver.iter_items(driver.find_item("remainingMines"))
        assert "12" in [item.property("text") for item in counter_items]
        assert find_layout_defects(driver) == []


def test_probability_is_hidden_only_while_hint_tints_its_cell(driver):
    driver.load_diagram(DIAGRAM)
    board, sprite = driver.models.game.board, get_probability_sprite(44, exact=True)
    board.set_probabilities({0: sprite, 1: sprite})
    driver.models.coach.show_messages([CoachMessage("Text", region=1 << 0)])
    assert list(board.sprites[:2]) == [Tile.CLOSED, sprite]
    driver.models.coach.close()
    assert list(board.sprites[:2]) == [sprite, sprite]


def test_hint_scrolls_its_clues_into_view(board_driver):
    board_driver.set_preferences(seen=["help"], reduced_motion=True)
    board_driver.models.inputMapper.tap(SAFE_CELL)
    board_driver.press_keys(*["+"] * 5, *["Shift+Right"] * 4)
    request_hint(board_driver)
    board_driver.wait_for_idle()
    clue_cell = board_driver.models.coach.highlightedCells[0]
    position = board_driver.locate_cell(clue_cell)
    assert 0 < position.x() < 1280
    half_cell_px = (board_driver.locate_cell(clue_cell + 1).x() - position.x()) / 2
    panel_top = board_driver.find_item("coachPanel").parentItem().y()
    assert 64 + half_cell_px <= position.y() <= panel_top - half_cell_px


def test_probability_overlay_draws_percentage_and_colour(board_driver):
    board_driver.set_preferences(seen=["help"])
    pixels_before = pixels.crop_around(
        pixels.grab_pixels(board_driver), board_driver.locate_cell(MINE_CELL), 10
    )
    board_driver.press_keys("O")
    board_driver.wait_until(lambda: board_driver.models.probabilityOverlay.probabilities)
    probability = board_driver.models.probabilityOverlay.probabilities.by_cell[MINE_CELL]
    assert board_driver.models.game.board.sprites[MINE_CELL] == get_probability_sprite(
        round(100 * probability), True
    )
    pixels_after = pixels.crop_around(
        pixels.grab_pixels(board_driver), board_driver.locate_cell(MINE_CELL), 10
    )
    assert not pixels.match_colour(pixels_before, DARK.question, 60).any()
    assert pixels.match_colour(pixels_after, DARK.question, 60).sum() > 15
    board_driver.press_keys("O")
    assert max(board_driver.models.game.board.sprites) < FIRST_PROBABILITY


def test_unconstrained_cells_share_one_probability_label(launch_app):
    driver = launch_app("cybergrid", "hard", seed=3)
    driver.set_preferences(seen=["help"])
    driver.models.inputMapper.tap(8 * 30 + 15)
    driver.press_keys("O")
    driver.wait_until(lambda: driver.models.probabilityOverlay.probabilities)
    model = driver.models.game.board
    probabilities = driver.models.probabilityOverlay.probabilities.by_cell
    closed_cells = {cell for cell, tile in enumerate(model.tiles) if tile == Tile.CLOSED}
    unconstrained_cells = {
        cell for cell in closed_cells if closed_cells.issuperset(driver.surface.neighbours[cell])
    }
    assert {
        cell for cell in closed_cells if model.sprites[cell] == Tile.CLOSED
    } == unconstrained_cells
    (percent,) = {round(100 * probabilities[cell]) for cell in unconstrained_cells}
    assert driver.evaluate_expression("levelNotes", "Accessible.name") == f"Other cells: {percent}%"
    driver.models.cursor.move_and_reveal(min(unconstrained_cells))
    assert driver.models.narrator.cursorText.endswith(f"risk {percent}%")
    driver.press_keys("O")
    assert "%" not in driver.evaluate_expression("levelNotes", "text")


@pytest.mark.threads
def test_overlay_clears_stale_probabilities_and_marks_estimates(flat_driver, monkeypatch):
    flat_driver.set_preferences(seen=["help"])
    flat_driver.press_keys("O")
    flat_driver.wait_until(lambda: flat_driver.models.probabilityOverlay.probabilities)
    resume_event = threading.Event()
    compute_probabilities = probability_overlay.compute_probabilities

    def compute_after_resume(position, _):
        resume_event.wait(20)
        result = compute_probabilities(position)
        return type(result)(result.by_cell, False, result.safe, result.mines)

    monkeypatch.setattr(probability_overlay, "compute_probabilities", compute_after_resume)
    flat_driver.click(SAFE_CELL)
    flat_driver.click(SAFE_CELL + 1)
    assert max(flat_driver.models.game.board.sprites) < FIRST_PROBABILITY
    resume_event.set()
    flat_driver.wait_until(lambda: flat_driver.models.probabilityOverlay.probabilities)
    assert flat_driver.models.probabilityOverlay.probabilities.by_cell[SAFE_CELL + 1] is None
    assert flat_driver.models.probabilityOverlay.estimated
    assert max(flat_driver.models.game.board.sprites) > get_probability_sprite(100, True)


@pytest.mark.parametrize("button", ["undoLossButton", "reviewRetryButton"])
def test_loss_shows_verdict_and_can_be_undone_or_retried(launch_app, button):
    driver = launch_app("cybergrid", "hard")
    driver.click(200)
    initial_tiles, mines = bytes(driver.board.tiles), driver.board.mines
    driver.click(min(mines), RIGHT)
    tiles_before_loss = bytes(driver.board.tiles)
    driver.click(max(mines))
    wait_for_dialog(driver)
    driver.wait_until(lambda: driver.models.verdict.text)
    assert driver.evaluate_expression("verdict", "text") == driver.models.verdict.text
    if button != "undoLossButton":
        driver.click("watchButton")
        driver.wait_until(
            lambda: driver.is_visible(button) and not driver.models.replay.review.busy
        )
        driver.render_frame()
    driver.click(button)
    assert driver.board.tiles == (
        tiles_before_loss if button == "undoLossButton" else initial_tiles
    )
    restarted_driver = launch_app()
    restarted_driver.click("continueButton")
    assert (restarted_driver.board.mines, restarted_driver.models.game.ranked) == (mines, False)


def test_cursor_highlight_combines_with_hint_highlight(driver):
    driver.set_preferences(seen=["help"])
    driver.load_diagram(DIAGRAM)
    driver.press_keys("Right")
    request_hint(driver)
    driver.press_keys("H", "H")
    (target_cell,) = find_highlighted_cells(driver, Highlight.SAFE)
    driver.models.cursor.move_and_reveal(target_cell)
    assert find_highlighted_cells(driver, Highlight.SAFE) == [target_cell]
    assert find_highlighted_cells(driver, Highlight.CURSOR) == [target_cell]


def test_hint_step_zooms_in_and_dims_board_until_hint_closes(launch_app):
    driver = launch_app("cybergrid", "hard", seed=3)
    driver.set_preferences(seen=["help"], reduced_motion=True)
    driver.models.inputMapper.tap(8 * 30 + 15)
    request_hint(driver)
    driver.wait_for_idle()
    initial_cell_size = driver.evaluate_expression("flatView", "cellSize")
    driver.click("hintStepButton")
    driver.wait_for_idle()
    assert driver.evaluate_expression("flatView", "cellSize") == 60 > initial_cell_size
    dimmed_cells = set(find_highlighted_cells(driver, Highlight.DIMMED))
    assert len(dimmed_cells) > 450
    assert dimmed_cells.isdisjoint(driver.models.coach.highlightedCells)
    driver.click("closeCoachButton")
    driver.wait_for_idle()
    assert driver.evaluate_expression("flatView", "cellSize") == initial_cell_size
    assert not find_highlighted_cells(driver, Highlight.DIMMED)


def test_hint_dismisses_transient_notification_but_not_warning(flat_driver):
    notifications = flat_driver.models.notifications
    flat_driver.set_preferences(seen=["help"])
    notifications.post("warning", "Cannot save.", warning=True)
    notifications.post("transient", "Started again.")
    flat_driver.press_keys("H")
    assert list(notifications.by_topic) == ["warning"]


def test_hint_zooms_in_on_large_board(driver):
    driver.set_preferences(seen=["help"], reduced_motion=True)
    driver.models.starter.start_game(BoardSpec(Surface("flat", 32, 320), 1500), seed=1)
    driver.render_frame()
    driver.press_keys("Space")
    request_hint(driver)
    assert driver.evaluate_expression("flatView", "cellSize") >= 32
