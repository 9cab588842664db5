"""UI tests for the result dialog."""

import pytest
from PySide6.QtCore import QPoint, QTimer

from harness.model_actions import win_game
from sweeper_app.rules.board import Status
from tests.support.result_dialog import wait_for_dialog
from tests.support.sample_board import MINE_CELL


def test_next_round_button_starts_game_on_same_surface(board_driver):
    surface = board_driver.surface
    board_driver.click(MINE_CELL)
    wait_for_dialog(board_driver)
    board_driver.click("nextRoundButton")
    assert (board_driver.board.status, board_driver.surface) == (Status.READY, surface)
    assert not board_driver.is_visible("endDialog")


def test_finished_board_is_zoomable_after_dialog_is_dismissed(board_driver):
    board_driver.click(MINE_CELL)
    wait_for_dialog(board_driver)
    board_driver.click("studyButton")
    assert not board_driver.is_visible("endDialog")
    board_driver.wait_for_idle()
    cell, initial_tiles = MINE_CELL, bytes(board_driver.board.tiles)
    column, row = board_driver.get_unrolled_position(cell)

    def measure_cell_width():
        left = board_driver.map_to_window(column, row).x()
        return board_driver.map_to_window(column + 1, row).x() - left

    initial_width = measure_cell_width()
    board_driver.click(cell)
    board_driver.turn_wheel(cell, 2)
    assert measure_cell_width() > initial_width > 0
    assert (board_driver.board.tiles, board_driver.board.status) == (initial_tiles, Status.LOST)


@pytest.mark.parametrize("input_method", ["click", "key"])
def test_dialog_ignores_input_immediately_after_opening(flat_driver, input_method):
    # Only `wait_for_dialog` ends the input guard, however slowly the test runs.
    flat_driver.models.resultDialog.findChild(QTimer).setInterval(60_000)
    flat_driver.click(MINE_CELL)
    assert flat_driver.is_visible("endDialog")
    if input_method == "click":
        flat_driver.press("nextRoundButton")
        wait_for_dialog(flat_driver)
        flat_driver.release("nextRoundButton")
    else:
        flat_driver.press_keys("Space", "Return", "Down", "Space")
    assert flat_driver.board.status is Status.LOST


def test_input_guard_restarts_once_at_first_frame_of_dialog(flat_driver, monkeypatch):
    timer = flat_driver.models.resultDialog.findChild(QTimer)
    timer.setInterval(60_000)
    flat_driver.models.inputMapper.tap(MINE_CELL)
    assert timer.isActive()
    restarts = []
    monkeypatch.setattr(timer, "start", lambda: restarts.append(True))
    flat_driver.wait_until(lambda: restarts)
    flat_driver.advance_animations(3)
    assert len(restarts) == 1


@pytest.mark.parametrize("key", ["Space", "Return"])
def test_one_key_starts_next_round_after_input_guard(flat_driver, key):
    flat_driver.click(MINE_CELL)
    wait_for_dialog(flat_driver)
    assert flat_driver.evaluate_expression("playAgainLabel", "text") == "Play again?"
    flat_driver.press_keys(key)
    assert flat_driver.board.status is Status.READY


def test_finished_board_labels_one_new_game_button(board_driver, view):
    def count_labels():
        labels = (item for item in board_driver.iter_items() if item.inherits("QQuickText"))
        return sum(label.property("text") == "New game" for label in labels)

    board_driver.click(MINE_CELL)
    wait_for_dialog(board_driver)
    assert count_labels() == 1
    board_driver.click("studyButton")
    assert count_labels() == (0 if view == "flat" else 1)  # the flat board has the face instead


def test_dialog_lies_beside_small_board(launch_app):
    driver = launch_app("cybergrid", "easy", seed=5)
    driver.click(40)
    win_game(driver.models)
    wait_for_dialog(driver)
    driver.wait_for_idle()
    assert driver.find_item("endDialog").x() > driver.map_to_window(9, 9).x()


def test_next_round_button_position_after_win_is_independent_of_mine_layout(launch_app):
    driver = launch_app("cybergrid", "hard")
    spec = driver.models.game.session.spec
    positions = set()
    for seed in range(3):
        driver.models.starter.start_game(spec, seed)
        driver.click(252)
        win_game(driver.models)
        wait_for_dialog(driver)
        driver.wait_for_idle()
        positions.add(driver.locate_item("nextRoundButton").toTuple())
    assert len(positions) == 1


def test_escape_closes_dialog_then_game_then_window(flat_driver):
    flat_driver.click(MINE_CELL)
    wait_for_dialog(flat_driver)
    flat_driver.press_keys("Esc")
    assert not flat_driver.is_visible("endDialog")
    assert flat_driver.is_visible("gameScreen")
    flat_driver.press_keys("Esc")
    assert flat_driver.is_visible("menuScreen")
    flat_driver.press_keys("Esc")
    assert not flat_driver.window.isVisible()


def test_displayed_final_time_equals_recorded_best_time(launch_app, fake_time):
    driver = launch_app("cybergrid", "easy")
    driver.click(40)
    fake_time.seconds += 2.999
    for cell in range(81):
        if cell not in driver.board.mines:
            driver.models.inputMapper.tap(cell)
    fake_time.seconds += 1
    wait_for_dialog(driver)
    assert driver.evaluate_expression("clock", "value") == "0:02"
    assert driver.evaluate_expression("endTime", "text") == "0:02.999"
    assert driver.evaluate_expression("endBestTime", "text") == "A new best time!"
    driver.click(QPoint(30, 30))
    assert driver.evaluate_expression("level-easy", "bestTime") == "0:02.999"
    driver.click("link-progress")
    driver.wait_for_progress_page()
    assert "0:02.999" in driver.evaluate_expression("best-1", "Accessible.name")


def test_dialog_keeps_result_after_returning_from_replay(launch_app):
    driver = launch_app("cybergrid", "easy")
    driver.click(40)
    win_game(driver.models)
    wait_for_dialog(driver)

    def read_result():
        return [driver.evaluate_expression(name, "text") for name in ("endBestTime", "endTime")]

    result = read_result()
    driver.click("watchButton")
    assert not driver.is_visible("endDialog")
    driver.press_keys("Esc")
    assert read_result() == result
    assert "new best time" in result[0]


def test_win_dialog_opens_share_page_and_ranked_metrics(launch_app, fake_time):
    driver = launch_app("cybergrid", "easy")
    for _ in range(2):
        driver.press_keys("F2")
        driver.click(40)
        fake_time.seconds += 5
        win_game(driver.models)
        wait_for_dialog(driver)
        driver.wait_until(lambda: not driver.models.history.job.running)
    driver.render_frame()
    driver.click("endShareButton")
    assert driver.is_visible("copyCodeButton")
    driver.click("pageBack")
    driver.click("watchButton")
    driver.wait_until(lambda: driver.is_visible("figuresButton"))
    driver.render_frame()
    driver.click("figuresButton")
    assert "in efficiency" in driver.evaluate_expression("figuresPlaces", "text")
