"""Tests for `PalmFilter`: palms are ignored, but gestures outside the board are recognised."""

from random import Random

import pytest

from sweeper_app.input.events import Gesture, OffBoardGesture
from sweeper_app.rules.topology import NO_CELL
from tests.input.gesture_driver import FIXED_BOARD, LEFT, MOVABLE_BOARD, GestureDriver

LOOPING_BOARD = MOVABLE_BOARD._replace(two_finger_tap=True)
parametrize_context = pytest.mark.parametrize(
    "context", [FIXED_BOARD, MOVABLE_BOARD, LOOPING_BOARD]
)
parametrize_point_count = pytest.mark.parametrize("point_count", [1, 2, 5])


def press_palm(driver, point_count, x=-300):
    """Press `point_count` touches, 30 pixels apart, with IDs from 10 upwards."""
    for index in range(point_count):
        driver.press_touch(10 + index, x - 30 * index)
    return driver


@parametrize_context
@parametrize_point_count
@pytest.mark.parametrize("lead_ms", [0, 100, 250, 5000])
def test_palm_pressed_before_finger_does_not_block_tap_or_hold(context, point_count, lead_ms):
    driver = press_palm(GestureDriver(context), point_count).advance_time(lead_ms)
    driver.press_touch(0, 20).advance_time(80).release_touch(0).advance_time(200)
    assert driver.cell_gestures == [("TAP", 0)]
    driver.press_touch(0, 60).advance_time(80).release_touch(0)
    assert driver.cell_gestures[1:] == [("TAP", 1)]
    assert driver.press_touch(0, 100).advance_time(450).cell_gestures[2:] == [("HOLD", 2)]


@parametrize_context
@parametrize_point_count
@pytest.mark.parametrize(("delay_ms", "gesture"), [(20, "TAP"), (220, "TAP"), (400, "HOLD")])
def test_palm_press_does_not_cancel_active_gesture(context, point_count, delay_ms, gesture):
    driver = GestureDriver(context).press_touch(0, 20).advance_time(delay_ms)
    press_palm(driver, point_count).advance_time(60).release_touch(0).advance_time(900)
    assert driver.cell_gestures == [(gesture, 0)]


@parametrize_context
@parametrize_point_count
def test_palm_that_moved_before_idling_does_not_block_tap(context, point_count):
    driver = press_palm(GestureDriver(context), point_count).move_touch(10, -250).advance_time(300)
    assert driver.press_touch(0, 20).advance_time(80).release_touch(0).cell_gestures == [("TAP", 0)]


@parametrize_context
@pytest.mark.parametrize("seed", range(5))
def test_moving_intermittent_palm_neither_blocks_taps_nor_moves_view(context, seed):
    rng, driver, pressed_ids = Random(seed), press_palm(GestureDriver(context), 3), {11, 12}

    def perturb_palm():
        driver.move_touch(10, rng.randrange(-330, -270))
        touch_id = rng.randrange(11, 15)
        if touch_id in pressed_ids:
            driver.release_touch(touch_id)
        else:
            driver.press_touch(touch_id, rng.randrange(-380, -220))
        pressed_ids.symmetric_difference_update({touch_id})
        driver.advance_time(40)

    for cell in range(10):
        driver.press_touch(0, 40 * cell + 20)
        perturb_palm()
        driver.release_touch(0)
        perturb_palm()
    assert driver.cell_gestures == [("TAP", cell) for cell in range(10)]
    assert (driver.drags, driver.zoom_factor) == ([], 1)


@parametrize_point_count
def test_click_drag_and_pinch_work_while_palm_is_down(point_count):
    driver = press_palm(GestureDriver(MOVABLE_BOARD), point_count).advance_time(500)
    assert driver.press_button(LEFT, 60).release_button(LEFT, 60).cell_gestures == [("TAP", 1)]
    assert driver.press_touch(0, 20).move_touch(0, 90).release_touch(0).drags == [(20, 90)]
    driver.press_touch(0, 100).press_touch(1, 200).move_touch(0, 50).move_touch(1, 250)
    driver.release_touch(0).release_touch(1)
    assert (driver.zoom_factor, driver.cell_gestures) == (pytest.approx(2), [("TAP", 1)])


def test_palm_on_cells_is_superseded_after_idle_timeout():
    driver = press_palm(GestureDriver(MOVABLE_BOARD), 3, x=390).advance_time(1500)
    driver.press_touch(0, 20).advance_time(80).release_touch(0)
    driver.release_touch(10).release_touch(11).release_touch(12).advance_time(900)
    assert driver.cell_gestures == [("TAP", 0)]


@pytest.mark.parametrize("pause_ms", [0, 3000])
def test_single_touch_outside_board_drags(pause_ms):
    driver = GestureDriver(MOVABLE_BOARD).press_touch(0, -90).advance_time(pause_ms)
    assert driver.move_touch(0, -40).drags == [(-90, -40)]


def test_single_tap_outside_board_is_off_board_gesture():
    driver = GestureDriver().press_touch(0, -90).advance_time(80).release_touch(0)
    assert driver.events[-1] == OffBoardGesture(Gesture.TAP)


@pytest.mark.parametrize("moving_id", [0, 1])
@pytest.mark.parametrize("xs", [(-50, 50), (50, -50), (-150, -50)])
def test_pinch_zooms_with_fingers_outside_board(xs, moving_id):
    driver = GestureDriver(LOOPING_BOARD).press_touch(0, xs[0]).advance_time(60)
    driver.press_touch(1, xs[1])
    end_xs = list(xs)
    end_xs[moving_id] += xs[moving_id] - xs[1 - moving_id]
    driver.move_touch(moving_id, end_xs[moving_id])
    driver.record_events(driver.touch_filter.handle_pinch(*map(driver.create_sample, end_xs)))
    driver.release_touch(0).release_touch(1).advance_time(900)
    assert (driver.zoom_factor, driver.cell_gestures, driver.drags) == (2, [], [])


@pytest.mark.parametrize("first_released_id", [0, 1])
@pytest.mark.parametrize("xs", [(-50, 50), (50, -50), (-50, 450)])
def test_two_finger_tap_is_recognised_with_fingers_outside_board(xs, first_released_id):
    driver = GestureDriver(LOOPING_BOARD).press_touch(0, xs[0]).advance_time(20)
    driver.press_touch(1, xs[1]).advance_time(90).release_touch(first_released_id)
    driver.advance_time(100).release_touch(1 - first_released_id).advance_time(900)
    assert driver.cell_gestures == [("TWO_FINGER_TAP", NO_CELL)]


@pytest.mark.parametrize(("cancelled_id", "expected"), [(10, [("TAP", 0)]), (0, [])])
def test_touch_cancel_discards_only_cancelled_touch(cancelled_id, expected):
    driver = press_palm(GestureDriver(), 1).press_touch(0, 20)
    driver.touch_filter.handle_touch_cancel(cancelled_id)
    assert driver.release_touch(10).release_touch(0).advance_time(900).cell_gestures == expected
