"""UI tests that notifications, hints and the result dialog do not cover or move the board."""

import math

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from harness.app_driver import RIGHT
from harness.model_actions import win_game
from sweeper_app.rules.board import Tile
from tests.support.result_dialog import wait_for_dialog
from tests.support.sample_board import MINE_CELL
from tests.ui.conftest import show_board

pytestmark = pytest.mark.parametrize("size", [(1280, 800), (853, 480), (640, 400), (400, 640)])


def launch_game(launch_app, size, game="cybergrid", level="hard"):
    driver = launch_app(game, level, seed=5)
    driver.resize(*size)
    driver.set_preferences(seen=["help"], reduced_motion=True)
    driver.press_keys("Space")
    if game == "mobius":
        driver.press_keys("Z")
    driver.wait_for_idle()
    return driver


def get_item_rect(driver, name):
    item = driver.find_item(name)
    return item.mapRectToScene(item.boundingRect())


def get_board_rect(driver):
    surface = driver.surface
    return QRectF(driver.map_to_window(0, 0), driver.map_to_window(surface.cols, surface.rows))


def test_last_row_receives_clicks_while_undo_notification_is_visible(launch_app, size):
    driver = launch_game(launch_app, size)
    driver.models.game.session.clock.stop_at(10_000)  # A trivial game leaves no notification.
    driver.press_keys("F2")
    assert not get_item_rect(driver, "notice-replaced").intersects(get_board_rect(driver))
    bottom_y = max(driver.locate_cell(cell).y() for cell in (29, 479))
    bottom_cells = [cell for cell in range(480) if driver.locate_cell(cell).y() == bottom_y]
    for cell in bottom_cells:
        driver.click(cell, RIGHT)
    assert driver.board.tiles.count(Tile.FLAG) == len(bottom_cells) >= 16


def test_hint_moves_flat_board_only_for_close_up_and_covers_no_cell(launch_app, size):
    driver = launch_game(launch_app, size)
    initial_rect, coach = get_board_rect(driver), driver.models.coach
    driver.press_keys("H")
    driver.wait_until(lambda: coach.stepNumber == 1)
    driver.wait_for_idle()
    assert get_board_rect(driver) == initial_rect
    assert not get_item_rect(driver, "coachPanel").intersects(initial_rect)
    driver.press_keys("H")
    driver.wait_for_idle()
    for cell in coach.highlightedCells:
        row, col = driver.surface.position(cell)
        cell_rect = QRectF(driver.map_to_window(col, row), driver.map_to_window(col + 1, row + 1))
        assert get_item_rect(driver, "flatView").contains(cell_rect)
        assert not get_item_rect(driver, "coachPanel").intersects(cell_rect)
    coach.close()
    driver.wait_for_idle()
    assert get_board_rect(driver) == initial_rect


def test_hint_neither_resizes_nor_covers_strip_view(launch_app, size):
    driver = launch_game(launch_app, size, "mobius", "beginner")
    initial_rect = get_item_rect(driver, "stripView")
    driver.press_keys("H")
    driver.wait_until(lambda: driver.models.coach.text)
    assert get_item_rect(driver, "stripView") == initial_rect
    assert not get_item_rect(driver, "coachPanel").intersects(initial_rect)


def get_cell_rect(driver, cell):
    column, row = driver.get_unrolled_position(cell)
    corners = [driver.map_to_window(column + x, row + y) for x in (0, 1) for y in (0, 1)]
    return QPolygonF(corners).boundingRect()


def assert_dialog_avoids_verdict(driver):
    driver.wait_for_idle()
    cells = [driver.models.game.explodedCell, *driver.models.verdict.highlightedCells]
    dialog_rect = get_item_rect(driver, "endDialog")
    assert get_item_rect(driver, "gameScreen").contains(dialog_rect)
    assert not [cell for cell in cells if dialog_rect.intersects(get_cell_rect(driver, cell))]


def test_loss_and_result_dialog_do_not_move_board(driver, view, size):
    driver.resize(*size)
    driver.set_preferences(ribbon_when_tall=False, reduced_motion=True)
    show_board(driver, view)
    if view != "flat":
        driver.models.cursor.move_to(2, 20, False)
        driver.models.cameraController.zoomToPosition(QPointF(20.5, 2.5))
        driver.wait_for_idle()

    def get_geometry():
        driver.wait_for_idle()
        return driver.get_view_state(), get_item_rect(driver, f"{view}View")

    initial_geometry = get_geometry()
    driver.models.inputMapper.tap(MINE_CELL)
    wait_for_dialog(driver)
    assert get_geometry() == initial_geometry
    assert_dialog_avoids_verdict(driver)
    verdict = driver.evaluate_expression("verdict", "text")
    driver.click("studyButton")
    assert (driver.is_visible("endDialog"), get_geometry()) == (False, initial_geometry)
    driver.click("resultButton")
    assert driver.evaluate_expression("verdict", "text") == verdict
    assert get_geometry() == initial_geometry


def test_result_dialog_avoids_exploded_mine_and_verdict_cells(launch_app, size):
    driver = launch_game(launch_app, size)
    initial_rect = get_board_rect(driver)
    for mine in sorted(driver.board.mines)[::14]:
        driver.models.inputMapper.tap(mine)
        wait_for_dialog(driver)
        assert driver.models.verdict.highlightedCells
        assert_dialog_avoids_verdict(driver)
        assert get_board_rect(driver) == initial_rect
        driver.press_keys("Ctrl+Z")
    win_game(driver.models)
    wait_for_dialog(driver)
    assert get_board_rect(driver) == initial_rect


def test_result_dialog_moves_when_pan_occludes_exploded_mine(launch_app, size):
    driver = launch_game(launch_app, size)
    mine = min(driver.board.mines, key=lambda cell: math.dist(divmod(cell, 30), (8, 15)))
    driver.models.inputMapper.tap(mine)
    wait_for_dialog(driver)
    driver.turn_wheel(mine, 12)
    offset = driver.locate_item("endDialog") - driver.locate_cell(mine)
    driver.evaluate_expression("flatViewInput", f"panned(Qt.point({offset.x()}, {offset.y()}))")
    assert get_item_rect(driver, "endDialog").intersects(get_cell_rect(driver, mine))
    driver.wait_until(
        lambda: not get_item_rect(driver, "endDialog").intersects(get_cell_rect(driver, mine))
    )
