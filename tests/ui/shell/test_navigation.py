"""Tests navigation between the menu, the game and the pages, and the state that it preserves."""

import os
import subprocess
import sys
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QWindow

from harness.app_driver import RIGHT
from sweeper_app.rules.board import Status, Tile
from tests.support.common import ROOT
from tests.support.sample_board import MINE_CELL, SAFE_CELL, get_cell


def test_menu_starts_selected_game_and_level(driver):
    assert not driver.is_visible("continueButton")
    for name in ("card-mobius", "level-intermediate", "kind-no-guess", "newGameButton"):
        driver.click(name)
    driver.click("tutorialDone")
    assert (driver.surface.kind, driver.surface.cols) == ("mobius", 80)
    assert driver.models.game.session.spec.kind.no_guess


def test_continue_is_above_new_game_and_ignores_selected_level(launch_app):
    driver = launch_app("cybergrid", "normal")
    driver.click(50)
    tiles = bytes(driver.board.tiles)
    driver.click("menuButton")
    driver.click("level-hard")
    assert driver.locate_item("continueButton").y() < driver.locate_item("newGameButton").y()
    driver.click("continueButton")
    assert driver.board.tiles == tiles
    driver.click("menuButton")
    driver.click("card-mobius")
    assert not driver.is_visible("continueButton")


@pytest.mark.parametrize("back_input", ["Esc", "Alt+Left", "Back", "mouse"])
def test_each_back_input_closes_one_screen(flat_driver, back_input):
    def navigate_back():
        if back_input == "mouse":
            flat_driver.click(QPoint(640, 400), Qt.MouseButton.BackButton)
        else:
            flat_driver.press_keys(back_input)
        flat_driver.process_events()

    flat_driver.click("helpButton")
    navigate_back()
    assert flat_driver.is_visible("gameScreen")
    navigate_back()
    assert flat_driver.is_visible("menuScreen")
    navigate_back()
    assert not flat_driver.window.isVisible()


def test_continue_restores_cells_marks_time_and_view(launch_app, board_driver, fake_time):
    board_driver.click(SAFE_CELL)
    board_driver.click(MINE_CELL, RIGHT)
    board_driver.turn_wheel(MINE_CELL, 2)
    board_driver.drag(MINE_CELL, QPoint(90, 0))
    board_driver.click("flagButton")
    fake_time.seconds += 3
    tiles, cells = bytes(board_driver.board.tiles), (MINE_CELL, get_cell(0, 21))
    points = [board_driver.locate_cell(cell) for cell in cells]
    restarted_driver = launch_app()
    fake_time.seconds += 2
    restarted_driver.click("continueButton")
    restarted_driver.wait_for_idle()
    assert restarted_driver.board.tiles == tiles
    assert restarted_driver.evaluate_expression("clock", "value") == "0:03"
    assert [restarted_driver.locate_cell(cell) for cell in cells] == points
    assert restarted_driver.models.game.flagMode


def test_disabling_question_marks_clears_them_from_board(flat_driver):
    flat_driver.click(MINE_CELL, RIGHT)
    flat_driver.click(MINE_CELL, RIGHT)
    flat_driver.press_keys("Ctrl+,")
    flat_driver.render_frame()
    flat_driver.click("setting-question_marks")
    flat_driver.click("pageBack")
    assert flat_driver.models.game.board.tiles[MINE_CELL] == Tile.CLOSED


def test_pause_hides_the_board_and_stops_the_clock(board_driver, fake_time):
    mine_point = board_driver.locate_cell(MINE_CELL)
    board_driver.click("pauseButton")
    fake_time.seconds += 3
    assert not any(
        map(board_driver.is_visible, ("flatView", "stripScene", "ribbonView", "overview"))
    )
    board_driver.click(mine_point + QPoint(0, 200))
    board_driver.press_keys("F", "Right")
    board_driver.click("resumeButton")
    fake_time.seconds += 1
    assert board_driver.models.game.session.clock.read() == 1000
    assert board_driver.board.tiles[MINE_CELL] == Tile.CLOSED
    board_driver.press_keys("Right")
    assert board_driver.models.cursor.is_visible


def test_minimising_window_stops_clock(flat_driver, fake_time):
    flat_driver.window.setVisibility(QWindow.Visibility.Minimized)
    fake_time.seconds += 3
    assert flat_driver.models.game.session.clock.read() == 0


def test_undo_after_restart_restores_previous_game(board_driver, fake_time):
    board_driver.models.game.session.clock.stop_at(10_000)  # A trivial game has no notification.
    tiles = bytes(board_driver.board.tiles)
    board_driver.click("restartButton")
    assert (board_driver.board.status, len(board_driver.board.tiles)) == (Status.READY, len(tiles))
    board_driver.click("restartButton")
    fake_time.seconds += 2
    board_driver.click("undoButton")
    assert board_driver.board.tiles == tiles
    assert board_driver.models.game.session.clock.read() == 10_000
    assert not board_driver.is_visible("undoButton")


def test_undo_key_restores_game_replaced_from_command_line(launch_app, flat_driver):
    tiles = bytes(flat_driver.board.tiles)
    driver = launch_app("cybergrid", "hard")
    driver.press_keys("Ctrl+Z")
    assert driver.board.tiles == tiles


def test_corrupt_profile_posts_warning_and_game_is_playable(launch_app, tmp_path):
    (tmp_path / "sweeper.ini").write_bytes(b"<b>\x00\xff garbage")
    driver = launch_app("cybergrid", "easy")
    assert "sweeper.ini.damaged" in driver.evaluate_expression("notice-CORRUPT", "modelData.text")
    driver.click("dismissButton")
    driver.click(40)
    assert driver.board.status is not Status.READY
    assert not launch_app().is_visible("notice-CORRUPT")


@pytest.mark.parametrize("size", [(400, 640), (640, 400), (1280, 720)])
def test_page_scroll_position_is_restored_on_back_and_reset_on_open(driver, size):
    driver.resize(*size)
    driver.click("link-settings")
    initial_point = driver.locate_item("setting-muted")
    driver.press_keys("End")
    scrolled_point = driver.locate_item("setting-muted")
    assert scrolled_point != initial_point
    driver.click("aboutButton")
    driver.click("pageBack")
    assert driver.locate_item("setting-muted") == scrolled_point
    driver.click("pageBack")
    driver.click("link-settings")
    assert driver.locate_item("setting-muted") == initial_point


def test_restored_scroll_position_is_clamped_in_taller_window(driver):
    driver.resize(400, 640)
    driver.click("link-settings")
    driver.press_keys("End")
    driver.click("aboutButton")
    driver.resize(900, 1000)
    driver.click("pageBack")
    assert driver.evaluate_expression(
        "pageScroller", "contentY == Math.max(0, contentHeight - height)"
    )


def test_window_geometry_persists_across_restart(launch_app):
    driver = launch_app()
    driver.resize(600, 420)
    driver.window.setPosition(130, 70)
    driver.wait_until(lambda: driver.window.position() == QPoint(130, 70))
    assert launch_app().window.geometry().getRect() == (130, 70, 600, 420)


def test_window_saved_off_screen_is_restored_on_screen(launch_app):
    driver = launch_app()
    driver.close()
    profile = driver.models.profile
    profile.set_preferences(
        replace(profile.preferences, window_geometry=[9000, -4000, 5000, 700, 0])
    )
    profile.flush()
    window = launch_app().window
    assert window.screen().geometry().contains(window.geometry())


def test_menu_startup_imports_no_deferred_modules(display_environment, tmp_path):
    code = """
import os, sys
from sweeper_app.startup import window
from sweeper_app.cli.main import main
load_window = window.load_window
def load_and_report(app, engine):
    load_window(app, engine)
    deferred = {"numpy", "sqlite3", "sweeper_app.models.input.input_mapper", "sweeper_app.solver"}
    deferred &= set(sys.modules)
    print(len(engine.rootObjects()), *deferred, "Qt" in vars(sys.modules["PySide6.QtCore"]))
    sys.stdout.flush()
    os._exit(0)
window.load_window = load_and_report
main(sys.argv[1:])
"""
    command = [sys.executable, "-c", code, "--data-dir", tmp_path]
    output = subprocess.check_output(
        command, cwd=ROOT, env=os.environ | display_environment, text=True
    )
    assert output.split() == ["1", "False"]
