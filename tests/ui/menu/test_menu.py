"""Tests the menu, its status texts, and the daily and custom board previews."""

from datetime import date

import pytest

from harness.layout_check import MIN_WINDOW_SIZES, find_layout_defects
from harness.model_actions import win_game
from sweeper_app.models.board.thumbnail import decode_board_image_id
from sweeper_app.play.daily import daily_record
from sweeper_app.rules.board import Action, Tile
from sweeper_app.rules.kinds import FAIR, RANDOM, RANKED_KINDS
from sweeper_app.rules.levels import LEVELS
from sweeper_app.rules.registry import GAMES, SHAPES, list_game_shapes
from sweeper_app.storage.best_times import BestTimeEntry


@pytest.fixture
def menu_driver(driver):
    """A driver with all tutorials marked as seen, and a fixed date."""
    driver.set_preferences(
        seen=[f"guide/{name}" for name in (*GAMES, *SHAPES)], reduced_motion=True
    )
    driver.models.daily.get_date = lambda: date(2026, 12, 25)
    return driver


def list_button_rects(driver):
    driver.render_frame()
    buttons = (item for item in driver.iter_items() if item.inherits("QQuickAbstractButton"))
    return {item.objectName(): item.mapRectToScene(item.boundingRect()) for item in buttons}


def test_menu_starts_fiendish_torus_in_four_clicks(menu_driver):
    for name in ("shape-torus", "kind-no-guess", "kind-fiendish", "newGameButton"):
        menu_driver.click(name)
    assert menu_driver.surface.kind == "torus"
    assert menu_driver.models.game.session.spec.kind.name == "fiendish"


@pytest.mark.parametrize("size", [(1280, 800), *MIN_WINDOW_SIZES.values()])
def test_selections_and_status_texts_move_no_button(menu_driver, size):
    menu_driver.load_diagram(["##*#", "*##*", "...."])
    menu_driver.models.moveQueue.play_move(Action.FLAG, 2)
    menu_driver.models.navigation.navigateBack()
    menu_driver.resize(*size)
    menu_driver.models.menu.set_status_texts({})
    initial_rects = list_button_rects(menu_driver)
    menu_driver.models.menuStatus.start()
    assert menu_driver.evaluate_expression("link-daily", "statusText")
    for kind in RANKED_KINDS:
        menu_driver.click(f"kind-{kind}")
        assert menu_driver.models.settings.preferences.kind.name == kind
        rects = list_button_rects(menu_driver)
        assert {name: rects[name] for name in initial_rects} == initial_rects
        assert ("kind-gentle" in rects) == (kind not in (RANDOM, FAIR))
    # MobiusSweeper has no running game, so Unfinished games takes over the row of Continue.
    initial_rects["link-unfinished"] |= initial_rects.pop("continueButton")
    for shape in list_game_shapes("mobius"):
        menu_driver.click(f"shape-{shape.name}")
        assert list(list_button_rects(menu_driver).values()) == list(initial_rects.values())


def test_each_game_restores_its_own_kind(launch_app):
    driver = launch_app()
    for name in ("kind-fair", "card-mobius", "kind-no-guess", "kind-tricky"):
        driver.click(name)
    driver = launch_app()
    assert driver.evaluate_expression("kind-tricky", "selected")
    driver.click("kind-tricky")
    assert driver.models.settings.kind == "no-guess"
    driver.click("card-cybergrid")
    assert driver.evaluate_expression("kind-fair", "selected")


def test_custom_board_stays_selected_until_a_level_is_selected(menu_driver):
    for name in ("link-custom", "classic-8", "menuButton"):
        menu_driver.click(name)
    assert menu_driver.evaluate_expression("link-custom", "selected")
    assert not menu_driver.evaluate_expression("level-easy", "selected")
    menu_driver.click("newGameButton")
    assert menu_driver.surface.cols == 8
    for name in ("menuButton", "level-easy", "newGameButton"):
        menu_driver.click(name)
    assert menu_driver.surface.cols == 9


def test_menu_fills_tall_window_with_scaled_text(menu_driver):
    menu_driver.resize(800, 1280)
    rects = list_button_rects(menu_driver)
    assert rects["link-daily"].bottom() - rects["link-guide"].top() > 0.95 * 1280
    assert menu_driver.evaluate_expression("menuScreen", "Theme.fontSizeBody") == 21
    assert find_layout_defects(menu_driver) == []


def test_progress_button_filters_by_level_and_kind_of_latest_best_time(menu_driver):
    models = menu_driver.models
    for level, kind, ended_ms in ((LEVELS[0], RANDOM, 1000), (LEVELS[2], FAIR, 2000)):
        models.profile.best_times.submit_entry(level, kind, BestTimeEntry(61_000, ended_ms))
    models.menuStatus.start()
    assert menu_driver.evaluate_expression("link-progress", "statusText").endswith("Hard · Fair")
    menu_driver.click("link-progress")
    menu_driver.wait_for_progress_page()
    assert menu_driver.evaluate_expression("filter", "text").endswith("Hard · Fair")


def test_daily_status_reports_remaining_boards_and_streak(menu_driver):
    menu_driver.models.menuStatus.start()
    status_texts = [menu_driver.evaluate_expression("link-daily", "statusText")]
    for game in GAMES:
        menu_driver.click("link-daily")
        menu_driver.click(f"playDaily-{game}")
        expected_mines = daily_record(game, date(2026, 12, 25)).mines
        assert menu_driver.models.game.session.to_record().mines == expected_mines
        win_game(menu_driver.models)
        menu_driver.models.navigation.navigateBack()
        menu_driver.render_frame()
        status_texts.append(menu_driver.evaluate_expression("link-daily", "statusText"))
    assert status_texts == [
        "2 boards to play\nNo streak yet",
        "1 board to play\n1 day in a row",
        "Done for today\n1 day in a row",
    ]


def test_learn_status_reports_due_drills_only_after_first_drill(menu_driver):
    models = menu_driver.models
    models.menuStatus.start()
    status_text = menu_driver.evaluate_expression("link-learn", "statusText")
    assert status_text == "Lessons and puzzles\nStart at chapter 1"
    models.profile.set_drills(models.profile.drills.increment_completed())
    models.drillMode.dueCountChanged.emit()
    status_text = menu_driver.evaluate_expression("link-learn", "statusText")
    assert status_text == "4 drills due\nStart at chapter 1"


def test_daily_preview_reveals_no_clues_before_or_after_win(menu_driver):
    daily = menu_driver.models.daily
    menu_driver.click("link-daily")
    menu_driver.wait_until(lambda: not daily.job.running)
    image_id = daily.getBoardSummary("cybergrid", daily.today)["imageId"]
    assert not set(decode_board_image_id(image_id)[1]) & set(range(1, 9))
    menu_driver.press_keys("Return")
    win_game(menu_driver.models)
    summary = daily.getBoardSummary("cybergrid", daily.today)
    assert (summary["won"], summary["imageId"]) == (True, image_id)


def test_custom_preview_updates_with_shape_size_and_mine_count(menu_driver):
    def read_preview():
        surface, tiles = decode_board_image_id(
            menu_driver.evaluate_expression("customPreview", "imageId")
        )
        return surface.kind, surface.rows, surface.cols, tiles.count(Tile.FLAG)

    menu_driver.click("link-custom")
    menu_driver.click("customShape-torus")
    menu_driver.wait_until(lambda: read_preview() == ("torus", 6, 60, 50))
    menu_driver.click("minesField")
    menu_driver.press_keys("Ctrl+A", *"99")
    menu_driver.wait_until(lambda: read_preview() == ("torus", 6, 60, 99))
    menu_driver.press_keys("9")
    menu_driver.render_frame()
    assert "Too many mines" in menu_driver.evaluate_expression("customFacts", "text")
    assert read_preview() == ("torus", 6, 60, 99)
