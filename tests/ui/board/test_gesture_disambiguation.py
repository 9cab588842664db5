"""UI tests for short drags, palm rejection and the input methods for chords."""

import pytest
from PySide6.QtCore import QCoreApplication, QPoint, QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPointingDevice
from PySide6.QtTest import QTest

from harness.app_driver import LEFT, NO_MODIFIER, RIGHT
from sweeper_app.rules.board import Tile
from tests.support.sample_board import CLUE_CELL, MINE_CELL, SAFE_CELL, get_cell
from tests.ui.conftest import show_board

SHIFT = Qt.KeyboardModifier.ShiftModifier


def assert_only_quick_short_drag_clicks(driver, target):
    initial_tiles = bytes(driver.board.tiles)
    for distance_px, duration_ms in ((40, 60), (-60, 60), (22, 300), (20, 60)):
        assert driver.board.tiles == initial_tiles
        driver.wait_for_idle()
        start = driver.locate_cell(target) - QPoint(distance_px // 2, 0)
        driver.press(start)
        for fraction in (0.5, 1):
            driver.advance_input_time(duration_ms / 2)
            driver.move_mouse(start + QPoint(distance_px, 0) * fraction)
        driver.release(start + QPoint(distance_px, 0))
    assert driver.board.tiles[target] < Tile.CLOSED


def test_only_quick_short_drag_opens_cell(board_driver):
    board_driver.turn_wheel(SAFE_CELL, 3)
    assert_only_quick_short_drag_clicks(board_driver, SAFE_CELL)


def test_only_quick_short_drag_opens_cell_on_torus(launch_app):
    driver = launch_app("mobius", "beginner", surface="torus", seed=1)
    driver.set_preferences(reduced_motion=True)
    driver.press_keys("Z")
    assert_only_quick_short_drag_clicks(driver, driver.models.cursor.current_cell)


def test_click_during_inertial_scroll_plays_no_move(board_driver):
    board_driver.turn_wheel(MINE_CELL, 2)
    initial_tiles, start = bytes(board_driver.board.tiles), board_driver.locate_cell(MINE_CELL)
    board_driver.press(start)
    board_driver.advance_input_time(40)
    board_driver.move_mouse(start + QPoint(100, 0))
    # Process no events between the two, so that inertial scrolling is active on any machine.
    for send in (QTest.mouseRelease, QTest.mouseClick):
        send(board_driver.window, LEFT, NO_MODIFIER, start + QPoint(100, 0))
    assert board_driver.board.tiles == initial_tiles


PALM_POINTS = {"beside": QPoint(20, 90), "top bar": QPoint(400, 20), "bottom bar": QPoint(500, 790)}


@pytest.mark.parametrize("location", PALM_POINTS)
def test_palm_does_not_block_tap_hold_click_or_pinch(board_driver, location):
    palm = {5 + index: PALM_POINTS[location] + QPoint(25 * index, 0) for index in range(3)}
    initial_point = board_driver.locate_cell(MINE_CELL)
    board_driver.set_touch_points({0: board_driver.locate_cell(SAFE_CELL)}, render=False)
    board_driver.set_touch_points({0: board_driver.locate_cell(SAFE_CELL), **palm}, render=False)
    board_driver.set_touch_points(palm)
    assert board_driver.board.tiles[SAFE_CELL] == 1
    board_driver.set_touch_points({})
    board_driver.set_touch_points(palm)
    palm = {touch_id: point + QPoint(30, 0) for touch_id, point in palm.items()}
    board_driver.set_touch_points({**palm, 0: board_driver.locate_cell(MINE_CELL)})
    board_driver.advance_input_time(500)
    board_driver.set_touch_points(palm)
    assert board_driver.board.tiles[MINE_CELL] == Tile.FLAG
    assert board_driver.locate_cell(MINE_CELL) == initial_point
    board_driver.click(get_cell(0, 20))
    assert board_driver.board.tiles[get_cell(0, 20)] == 1
    size = board_driver.locate_cell(MINE_CELL + 1).x() - initial_point.x()
    for spread in range(60, 91, 10):
        midpoint = initial_point + QPoint(spread // 10, 0)
        board_driver.set_touch_points(
            {**palm, 0: midpoint - QPoint(spread, 0), 1: midpoint + QPoint(spread, 0)}
        )
    board_driver.set_touch_points({})
    zoomed_size = (
        board_driver.locate_cell(MINE_CELL + 1) - board_driver.locate_cell(MINE_CELL)
    ).x()
    assert zoomed_size == pytest.approx(1.5 * size, abs=2)


def test_palm_on_strip_view_does_not_block_tap_on_ribbon(driver):
    show_board(driver, "ribbon").set_preferences(strip_layout="both")
    driver.wait_for_idle()
    driver.set_touch_points({0: driver.locate_cell(SAFE_CELL)}, render=False)
    driver.set_touch_points(
        {0: driver.locate_cell(SAFE_CELL), 5: PALM_POINTS["beside"]}, render=False
    )
    driver.set_touch_points({5: PALM_POINTS["beside"]})
    driver.advance_input_time(200)
    driver.set_touch_points({})
    assert driver.board.tiles[SAFE_CELL] == 1


def test_touchpad_pinch_zooms_view(flat_driver):
    point = QPointF(flat_driver.locate_cell(MINE_CELL))
    device = QPointingDevice.primaryPointingDevice()
    kinds = Qt.NativeGestureType
    for kind in (kinds.BeginNativeGesture, *[kinds.ZoomNativeGesture] * 2, kinds.EndNativeGesture):
        event = QNativeGestureEvent(kind, device, 2, point, point, point, 0.25, QPointF())
        QCoreApplication.sendEvent(flat_driver.window, event)
    assert flat_driver.evaluate_expression("flatView", "zoom") == pytest.approx(1.25**2)


def test_shift_click_chords_and_does_not_open_closed_cell(board_driver):
    board_driver.click(MINE_CELL, modifiers=SHIFT)
    assert board_driver.board.tiles[MINE_CELL] == Tile.CLOSED
    board_driver.click(MINE_CELL, RIGHT)
    board_driver.click(CLUE_CELL, modifiers=SHIFT)
    assert board_driver.board.tiles[SAFE_CELL] == 1


def test_hold_on_clue_flags_neighbours_with_flag_around(flat_driver):
    flat_driver.load_diagram(["**.#*#", "*..###", "...##*"])
    flat_driver.set_preferences(flag_around=True)
    flat_driver.long_press(7)
    assert flat_driver.board.tiles.count(Tile.FLAG) == 3


def test_chord_prompt_appears_below_board_and_tap_enables_chords(board_driver):
    board_driver.click(MINE_CELL, RIGHT)
    point = board_driver.locate_cell(CLUE_CELL)
    board_driver.tap(CLUE_CELL)
    prompt, view = board_driver.find_item("notice-chord"), board_driver.find_board_view()
    assert prompt.mapToScene(QPointF()).y() >= view.mapToScene(QPointF(0, view.height())).y()
    assert board_driver.locate_cell(CLUE_CELL) == point
    board_driver.tap("offerButton")
    board_driver.tap(CLUE_CELL)
    assert board_driver.board.tiles[SAFE_CELL] == 1
