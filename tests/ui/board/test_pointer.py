"""UI tests for mouse and touch input in the flat, strip and ribbon views."""

import time

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QTouchEvent

from harness.app_driver import LEFT, MIDDLE, NO_MODIFIER, RIGHT
from sweeper_app.artwork.tiles import PRESSED
from sweeper_app.rules.board import Status, Tile
from tests.support import pixels
from tests.support.sample_board import CLUE_CELL, FLAGGED_CELL, MINE_CELL, SAFE_CELL, get_cell


@pytest.fixture(params=["mouse", "finger"])
def pointer_device(request, board_driver):
    """A pair of functions that press and release the left mouse button or one finger."""
    if request.param == "mouse":
        return board_driver.press, board_driver.release

    def press_finger(target):
        board_driver.set_touch_points({0: board_driver.locate_target(target)}, render=False)

    return press_finger, lambda _: board_driver.set_touch_points({})


def test_click_and_tap_open_and_right_click_cycles_mark(board_driver):
    board_driver.click(SAFE_CELL)
    board_driver.tap(get_cell(0, 20))
    assert board_driver.board.tiles[SAFE_CELL] == 1
    assert board_driver.board.tiles[get_cell(0, 20)] == 1
    for mark in (Tile.FLAG, Tile.QUESTION, Tile.CLOSED):
        board_driver.press(MINE_CELL, RIGHT)
        assert board_driver.board.tiles[MINE_CELL] == mark
        board_driver.release(MINE_CELL, RIGHT)


def test_hold_flags_before_release_and_release_has_no_effect(board_driver, pointer_device):
    press, release = pointer_device
    press(MINE_CELL)
    board_driver.advance_input_time(449)
    assert board_driver.board.tiles[MINE_CELL] == Tile.CLOSED
    board_driver.advance_input_time(2)
    assert board_driver.board.tiles[MINE_CELL] == Tile.FLAG
    assert board_driver.find_item("holdPulse").opacity() > 0
    release(MINE_CELL)
    assert board_driver.board.tiles[MINE_CELL] == Tile.FLAG
    assert board_driver.board.status is Status.PLAYING


def test_hold_completes_with_real_clock(flat_driver):
    flat_driver.models.pointer.get_time = time.perf_counter
    flat_driver.press(MINE_CELL)
    flat_driver.wait_until(lambda: flat_driver.board.tiles[MINE_CELL] == Tile.FLAG)
    flat_driver.release(MINE_CELL)


def test_incomplete_touch_hold_collapses_ring_and_plays_no_move(board_driver):
    initial_tiles = bytes(board_driver.board.tiles)
    board_driver.set_touch_points({0: board_driver.locate_cell(MINE_CELL)})
    board_driver.wait_until(lambda: board_driver.is_visible("holdRing"))
    board_driver.advance_input_time(310)
    board_driver.set_touch_points({}, render=False)
    assert board_driver.evaluate_expression("holdRing", "collapseAnimation.running")
    board_driver.wait_until(lambda: not board_driver.is_visible("holdRing"))
    assert board_driver.board.tiles == initial_tiles
    board_driver.long_press(SAFE_CELL, 290)
    assert board_driver.board.tiles[SAFE_CELL] == 1


@pytest.mark.parametrize(("mouse_hold", "duration_ms"), [(True, 440), (False, 5000)])
def test_slow_click_opens_cell_when_hold_does_not_trigger(board_driver, mouse_hold, duration_ms):
    board_driver.set_preferences(mouse_hold=mouse_hold)
    board_driver.press(SAFE_CELL)
    board_driver.advance_input_time(duration_ms)
    board_driver.release(SAFE_CELL)
    assert board_driver.board.tiles[SAFE_CELL] == 1


def get_pressed_cells(driver):
    sprites = driver.models.game.board.sprites
    return {cell for cell, sprite in enumerate(sprites) if sprite == PRESSED}


def test_pressed_sprite_follows_pointer_and_cell_opens_on_release(board_driver):
    def measure_brightness(cell):
        return pixels.crop_around(
            pixels.to_array(board_driver.grab_image()), board_driver.locate_cell(cell), 12
        ).mean()

    board_driver.set_preferences(halo=False)
    initial_brightness = measure_brightness(SAFE_CELL - 1)
    border = (board_driver.locate_cell(SAFE_CELL - 1) + board_driver.locate_cell(SAFE_CELL)) / 2
    board_driver.press(border - QPoint(6, 0))
    assert measure_brightness(SAFE_CELL - 1) < 0.85 * initial_brightness
    board_driver.move_mouse(border + QPoint(6, 0))
    assert get_pressed_cells(board_driver) == {SAFE_CELL}
    board_driver.advance_input_time(2000)
    board_driver.release(border + QPoint(6, 0))
    assert board_driver.board.tiles[SAFE_CELL - 1] == Tile.CLOSED
    assert board_driver.board.tiles[SAFE_CELL] == 1
    assert not get_pressed_cells(board_driver)


def test_release_outside_board_plays_no_move(flat_driver):
    initial_tiles, point = bytes(flat_driver.board.tiles), flat_driver.locate_cell(SAFE_CELL)
    flat_driver.press(point)
    flat_driver.move_mouse(point - QPoint(0, 200))
    assert not get_pressed_cells(flat_driver)
    flat_driver.release(point - QPoint(0, 200))
    assert (flat_driver.board.tiles, flat_driver.locate_cell(SAFE_CELL)) == (initial_tiles, point)


def test_left_press_while_right_button_is_held_chords_at_release_cell(board_driver):
    point = board_driver.locate_cell(CLUE_CELL)
    board_driver.press(MINE_CELL, RIGHT)
    board_driver.move_mouse(get_cell(1, 24))
    board_driver.press(get_cell(1, 24))
    board_driver.move_mouse(point)
    neighbours = board_driver.surface.neighbours[CLUE_CELL]
    closed_cells = {cell for cell in neighbours if board_driver.board.tiles[cell] == Tile.CLOSED}
    assert get_pressed_cells(board_driver) == closed_cells != set()
    board_driver.release(point, RIGHT)
    assert board_driver.board.tiles[SAFE_CELL] == 1
    board_driver.move_mouse(get_cell(1, 24))
    board_driver.release(get_cell(1, 24))
    assert board_driver.board.tiles[get_cell(1, 24)] == Tile.CLOSED
    assert board_driver.locate_cell(CLUE_CELL) == point


@pytest.mark.parametrize("source", ["MouseEventSynthesizedBySystem", "MouseEventNotSynthesized"])
def test_synthetic_right_click_after_touch_hold_is_ignored(board_driver, source):
    point = QPointF(board_driver.locate_cell(MINE_CELL))
    board_driver.long_press(MINE_CELL)
    for kind, held_buttons in (
        (QEvent.MouseButtonPress, RIGHT),
        (QEvent.MouseButtonRelease, Qt.NoButton),
    ):
        event = QMouseEvent(
            kind, point, point, point, RIGHT, held_buttons, NO_MODIFIER, Qt.MouseEventSource[source]
        )
        QCoreApplication.sendEvent(board_driver.window, event)
    assert board_driver.board.tiles[MINE_CELL] == Tile.FLAG
    board_driver.advance_input_time(500)
    board_driver.click(MINE_CELL, RIGHT)
    assert board_driver.board.tiles[MINE_CELL] == Tile.QUESTION


def test_cancelled_touch_plays_no_move(flat_driver):
    flat_driver.set_touch_points({0: flat_driver.locate_cell(MINE_CELL)})
    QCoreApplication.sendEvent(
        flat_driver.window, QTouchEvent(QEvent.TouchCancel, flat_driver.touchscreen)
    )
    flat_driver.advance_input_time(1000)
    flat_driver.set_touch_points({})
    assert flat_driver.board.tiles[MINE_CELL] == Tile.CLOSED
    flat_driver.tap(SAFE_CELL)
    assert flat_driver.board.tiles[SAFE_CELL] == 1


def test_tap_on_clue_chords_only_with_tap_chords_enabled(board_driver):
    board_driver.click(MINE_CELL, RIGHT)
    board_driver.click(CLUE_CELL)
    board_driver.tap(CLUE_CELL)
    assert board_driver.board.tiles[SAFE_CELL] == Tile.CLOSED
    board_driver.set_preferences(tap_chords=True)
    board_driver.tap(CLUE_CELL)
    assert board_driver.board.tiles[SAFE_CELL] == 1


def test_middle_click_chords_only_with_matching_flag_count(board_driver):
    initial_tiles = bytes(board_driver.board.tiles)
    board_driver.click(CLUE_CELL, MIDDLE)
    assert board_driver.board.tiles == initial_tiles
    board_driver.click(MINE_CELL, RIGHT)
    board_driver.click(CLUE_CELL, MIDDLE)
    assert board_driver.board.tiles[SAFE_CELL] == 1


@pytest.mark.parametrize(("first", "second"), [(LEFT, RIGHT), (RIGHT, LEFT)])
def test_two_button_click_chords_in_either_order(flat_driver, first, second):
    flat_driver.click(MINE_CELL, RIGHT)
    flat_driver.press(CLUE_CELL, first)
    flat_driver.press(CLUE_CELL, second)
    flat_driver.release(CLUE_CELL, first)
    flat_driver.release(CLUE_CELL, second)
    assert flat_driver.board.tiles[SAFE_CELL] == 1


def test_two_button_click_does_not_open_closed_cell(flat_driver):
    flat_driver.press(MINE_CELL, LEFT)
    flat_driver.press(MINE_CELL, RIGHT)
    flat_driver.release(MINE_CELL, RIGHT)
    flat_driver.release(MINE_CELL, LEFT)
    assert flat_driver.board.tiles[MINE_CELL] == Tile.CLOSED


@pytest.mark.parametrize("simultaneous", [True, False])
def test_two_finger_tap_plays_no_move(board_driver, simultaneous):
    initial_tiles = bytes(board_driver.board.tiles)
    first_point, second_point = (
        board_driver.locate_cell(MINE_CELL),
        board_driver.locate_cell(SAFE_CELL),
    )
    if not simultaneous:
        board_driver.set_touch_points({0: first_point}, render=False)
    board_driver.set_touch_points({0: first_point, 1: second_point}, render=False)
    if not simultaneous:
        board_driver.set_touch_points({0: first_point}, render=False)
    board_driver.set_touch_points({})
    board_driver.advance_input_time(500)
    assert board_driver.board.tiles == initial_tiles
    board_driver.wait_for_idle()
    board_driver.tap(SAFE_CELL)
    assert board_driver.board.tiles[SAFE_CELL] == 1


def test_click_and_tap_mark_cell_in_flag_mode(board_driver):
    board_driver.click("flagButton")
    board_driver.click(MINE_CELL)
    assert board_driver.board.tiles[MINE_CELL] == Tile.FLAG
    board_driver.tap(MINE_CELL)
    assert board_driver.board.tiles[MINE_CELL] == Tile.QUESTION
    board_driver.click("flagButton")
    board_driver.click(SAFE_CELL)
    assert board_driver.board.tiles[SAFE_CELL] == 1


def test_tap_marks_preference_swaps_tap_and_hold(board_driver, pointer_device):
    press, release = pointer_device
    board_driver.set_preferences(tap_marks=True, hold_ms=150)
    press(MINE_CELL)
    release(MINE_CELL)
    assert board_driver.board.tiles[MINE_CELL] == Tile.FLAG
    press(SAFE_CELL)
    board_driver.advance_input_time(151)
    assert board_driver.board.tiles[SAFE_CELL] == 1
    release(SAFE_CELL)


def test_touch_hold_opens_and_slow_click_marks_in_flag_mode(board_driver):
    board_driver.click("flagButton")
    board_driver.long_press(SAFE_CELL)
    board_driver.press(MINE_CELL)
    board_driver.advance_input_time(1000)
    board_driver.release(MINE_CELL)
    assert board_driver.board.tiles[SAFE_CELL] == 1
    assert board_driver.board.tiles[MINE_CELL] == Tile.FLAG


def test_flag_mode_persists_into_next_game_but_first_tap_opens(flat_driver):
    flat_driver.press_keys("G", "F2")
    flat_driver.tap(SAFE_CELL)
    assert flat_driver.board.tiles[SAFE_CELL] == 0
    assert flat_driver.models.game.flagMode


def test_no_input_method_opens_flagged_cell(board_driver):
    board_driver.set_preferences(tap_chords=True)
    board_driver.click(FLAGGED_CELL)
    board_driver.tap(FLAGGED_CELL)
    board_driver.click(FLAGGED_CELL, MIDDLE)
    board_driver.models.cursor.move_to(1, 21, True)
    board_driver.press_keys("Space")
    board_driver.set_preferences(tap_marks=True, hold_ms=150)
    board_driver.wait_for_idle()
    board_driver.press(FLAGGED_CELL)
    board_driver.advance_input_time(151)
    assert board_driver.find_item("holdPulse").opacity() > 0
    board_driver.release(FLAGGED_CELL)
    assert board_driver.board.tiles[FLAGGED_CELL] == Tile.FLAG


def test_mark_key_targets_hovered_cell_only_while_cursor_is_hidden(board_driver):
    board_driver.move_mouse(SAFE_CELL)
    board_driver.move_mouse(MINE_CELL)
    board_driver.press_keys("F")
    assert board_driver.board.tiles[MINE_CELL] == Tile.FLAG
    assert not board_driver.models.cursor.is_visible
    board_driver.models.cursor.move_to(0, 19, True)
    board_driver.press_keys("F")
    assert board_driver.board.tiles[MINE_CELL] == Tile.FLAG
    assert board_driver.board.tiles[SAFE_CELL] == Tile.FLAG


def test_mark_key_targets_hovered_cell_after_new_game_and_drag(flat_driver):
    flat_driver.move_mouse(SAFE_CELL)
    flat_driver.move_mouse(MINE_CELL)
    flat_driver.press_keys("F2", "F")
    assert flat_driver.board.tiles[MINE_CELL] == Tile.FLAG
    flat_driver.turn_wheel(SAFE_CELL, 2)
    flat_driver.drag(SAFE_CELL, QPoint(160, 0))
    flat_driver.press_keys("F")
    assert flat_driver.board.tiles[SAFE_CELL] == Tile.FLAG


def test_ctrl_click_does_not_open_cell(board_driver):
    board_driver.click(MINE_CELL, modifiers=Qt.KeyboardModifier.ControlModifier)
    assert board_driver.board.tiles[MINE_CELL] == Tile.CLOSED
