"""UI tests for drags, flings, pinches, wheel and touchpad scrolling in all three views."""

import pytest
from PySide6.QtCore import QPoint, Qt

from tests.support.sample_board import MINE_CELL, SAFE_CELL, get_cell


def measure_drift(driver, unrolled_position, point):
    return (driver.map_to_window(*unrolled_position).toPoint() - point).manhattanLength()


def measure_cell_width(driver):
    return driver.locate_cell(MINE_CELL + 1).x() - driver.locate_cell(MINE_CELL).x()


def test_mouse_drag_pans_with_pointer_and_plays_no_move(board_driver):
    board_driver.turn_wheel(MINE_CELL, 2)
    initial_tiles, start = bytes(board_driver.board.tiles), board_driver.locate_cell(MINE_CELL)
    board_driver.drag(start, QPoint(160, 0), pause_ms=600)
    assert board_driver.board.tiles == initial_tiles
    assert abs(board_driver.locate_cell(MINE_CELL).x() - start.x() - 160) <= 2


def test_touch_drag_pans_with_finger_and_plays_no_move(board_driver):
    board_driver.turn_wheel(MINE_CELL, 2)
    initial_tiles, start = bytes(board_driver.board.tiles), board_driver.locate_cell(MINE_CELL)
    board_driver.set_touch_points({0: start}, render=False)
    for step in range(1, 5):
        board_driver.set_touch_points({0: start + QPoint(30 * step, 0)})
    assert abs(board_driver.locate_cell(MINE_CELL).x() - start.x() - 120) <= 2
    board_driver.set_touch_points({})
    assert board_driver.board.tiles == initial_tiles


@pytest.mark.parametrize("pause_ms", [0, 120], ids=["continuous", "paused"])
def test_pinch_zooms_around_midpoint_and_plays_no_move(board_driver, pause_ms):
    initial_tiles, midpoint = bytes(board_driver.board.tiles), board_driver.locate_cell(MINE_CELL)
    size = board_driver.locate_cell(MINE_CELL + 1).x() - midpoint.x()
    board_driver.set_touch_points({0: midpoint - QPoint(60, 0)}, render=False)
    spreads, sizes = range(60, 91, 6), []
    for spread in spreads:
        board_driver.set_touch_points(
            {0: midpoint - QPoint(spread, 0), 1: midpoint + QPoint(spread, 0)}
        )
        sizes.append(measure_cell_width(board_driver))
        board_driver.advance_input_time(200 if spread == 60 else pause_ms)
    board_driver.advance_input_time(600)
    board_driver.advance_animations(3)
    board_driver.set_touch_points({0: midpoint - QPoint(90, 0)})
    board_driver.set_touch_points({})
    assert sizes == pytest.approx([size * spread / 60 for spread in spreads], abs=2)
    offset = board_driver.locate_cell(MINE_CELL) - midpoint
    assert max(abs(offset.x()), abs(offset.y())) <= 2
    assert board_driver.board.tiles == initial_tiles


def test_second_touch_during_drag_starts_pinch(flat_driver):
    flat_driver.turn_wheel(MINE_CELL, 2)
    start = flat_driver.locate_cell(MINE_CELL)
    flat_driver.set_touch_points({0: start}, render=False)
    flat_driver.set_touch_points({0: start + QPoint(40, 0)})
    flat_driver.set_touch_points({0: start + QPoint(80, 0)})
    for step in range(6):
        flat_driver.set_touch_points(
            {0: start + QPoint(80 + step % 2, 0), 1: start + QPoint(180 + 20 * step, 0)}
        )
    flat_driver.wait_for_idle()
    zoom = flat_driver.evaluate_expression("flatView", "zoom")
    assert zoom == pytest.approx(2 * 1.2**2, rel=0.03)
    assert measure_drift(flat_driver, (19.5, 2.5), start + QPoint(81, 0)) <= 3
    flat_driver.set_touch_points({})


def test_wheel_zooms_around_pointer(board_driver):
    point = board_driver.locate_cell(get_cell(2, 22))
    size = measure_cell_width(board_driver)
    board_driver.turn_wheel(point, 2)
    assert measure_cell_width(board_driver) > 1.3 * size
    assert measure_drift(board_driver, (22.5, 2.5), point) <= 4


def test_zoom_key_cancels_pending_click(flat_driver):
    initial_tiles = bytes(flat_driver.board.tiles)
    flat_driver.press(SAFE_CELL)
    flat_driver.press_keys("+")
    flat_driver.release(SAFE_CELL)
    assert flat_driver.board.tiles == initial_tiles


def test_touchpad_scroll_pans_and_zooms_only_with_ctrl(board_driver):
    board_driver.turn_wheel(MINE_CELL, 2)
    point, initial_width = board_driver.locate_cell(MINE_CELL), measure_cell_width(board_driver)
    for delta in (QPoint(0, 30), QPoint(0, -30), QPoint(-50, 0)):
        board_driver.scroll(point, delta, Qt.ScrollUpdate)
    assert board_driver.locate_cell(MINE_CELL).x() == pytest.approx(point.x() - 50, abs=2)
    assert measure_cell_width(board_driver) == pytest.approx(initial_width, abs=2)
    board_driver.scroll(point, QPoint(0, 60), Qt.ScrollUpdate, Qt.ControlModifier)
    assert measure_cell_width(board_driver) > 1.1 * initial_width


def test_touchpad_momentum_neither_cancels_click_nor_pans_after_press(board_driver):
    board_driver.turn_wheel(SAFE_CELL, 2)
    point = board_driver.locate_cell(SAFE_CELL)
    board_driver.press(point)
    for delta, phase in ((QPoint(90, 0), Qt.ScrollMomentum), (QPoint(), Qt.ScrollEnd)):
        board_driver.scroll(point, delta, phase)
    board_driver.release(point)
    board_driver.scroll(point, QPoint(90, 0), Qt.ScrollMomentum)
    assert (board_driver.board.tiles[SAFE_CELL], board_driver.locate_cell(SAFE_CELL)) == (1, point)


def test_fling_scrolls_inertially_and_interrupting_touch_plays_no_move(board_driver):
    board_driver.turn_wheel(MINE_CELL, 2)
    initial_tiles, start = bytes(board_driver.board.tiles), board_driver.locate_cell(MINE_CELL)
    for step in range(4):
        board_driver.advance_input_time(16)
        board_driver.set_touch_points({0: start + QPoint(30 * step, 0)})
    board_driver.set_touch_points({}, render=False)
    board_driver.set_touch_points({0: start}, render=False)
    board_driver.set_touch_points({})
    assert board_driver.board.tiles == initial_tiles
    start = board_driver.locate_cell(MINE_CELL)
    board_driver.drag(start, QPoint(-160, 0), pause_ms=0)
    board_driver.wait_for_idle()
    assert board_driver.locate_cell(MINE_CELL).x() < start.x() - 200
