"""Tests for `GestureRecognizer`."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sweeper_app.input.events import Button, Fling, Gesture, Grab, OffBoardGesture, PaintStroke
from sweeper_app.input.gestures import GesturePhase
from sweeper_app.rules.topology import NO_CELL
from tests.input.gesture_driver import (
    FIXED_BOARD,
    LEFT,
    MIDDLE,
    MOVABLE_BOARD,
    RIGHT,
    GestureDriver,
)


@pytest.mark.parametrize(("start", "end", "cell"), [(20, 25, 0), (20, 300, 7), (-50, 60, 1)])
def test_click_targets_cell_under_release(start, end, cell):
    driver = GestureDriver().press_button(LEFT, start).advance_time(90).release_button(LEFT, end)
    assert (driver.cell_gestures, driver.drags) == ([("TAP", cell)], [])


def test_release_outside_board_is_off_board_gesture():
    driver = GestureDriver().press_button(LEFT, 20).release_button(LEFT, -5)
    assert driver.events == [OffBoardGesture(Gesture.TAP)]


def test_mouse_hold_requires_staying_on_cell_for_hold_duration():
    driver = GestureDriver().press_button(LEFT, 2).move_mouse(38).advance_time(450)
    assert driver.release_button(LEFT, 38).cell_gestures == [("HOLD", 0)]
    driver = GestureDriver().press_button(LEFT, 20).advance_time(449)
    assert driver.release_button(LEFT, 20).cell_gestures == [("TAP", 0)]
    driver = GestureDriver().press_button(LEFT, 38).move_mouse(42).move_mouse(38).advance_time(900)
    assert driver.release_button(LEFT, 38).cell_gestures == [("TAP", 0)]


def test_release_delayed_by_slow_frame_is_tap():
    driver = GestureDriver().press_touch(0, 20)
    driver.time_ms += 900
    assert driver.release_touch(0).cell_gestures == [("TAP", 0)]


@pytest.mark.parametrize("releases", [(LEFT, RIGHT), (RIGHT, LEFT)])
@pytest.mark.parametrize("presses", [(LEFT, RIGHT), (RIGHT, LEFT)])
def test_two_button_press_chords_on_first_release_without_dragging(presses, releases):
    driver = GestureDriver(MOVABLE_BOARD).press_button(presses[0], 20).press_button(presses[1], 20)
    driver.move_mouse(200).advance_time(900)
    assert driver.recognizer.pressed_cell == 5
    driver.release_button(releases[0], 300).release_button(releases[1], 20)
    assert driver.cell_gestures == [("RIGHT_CLICK", 0)] * (presses[0] is RIGHT) + [("CHORD", 7)]
    assert driver.drags == []


def test_each_left_click_chords_while_right_button_is_held():
    driver = GestureDriver().press_button(RIGHT, 20)
    driver.press_button(LEFT, 60).release_button(LEFT, 60)
    driver.press_button(LEFT, 100).release_button(LEFT, 100).release_button(RIGHT, 100)
    assert driver.cell_gestures == [("RIGHT_CLICK", 0), ("CHORD", 1), ("CHORD", 2)]


@pytest.mark.parametrize(
    ("cell_size_px", "duration_ms", "threshold_px"),
    [(90, 149, 32), (40, 60, 32), (14, 60, 21), (6, 60, 16), (90, 150, 16), (6, 400, 16)],
)
def test_mouse_drag_threshold_is_lower_for_slow_presses_and_small_cells(
    cell_size_px, duration_ms, threshold_px
):
    def simulate_drag(distance_px):
        driver = GestureDriver(MOVABLE_BOARD._replace(cell_size_px=cell_size_px))
        driver.press_button(LEFT, 2).advance_time(duration_ms).release_button(LEFT, 2 + distance_px)
        return driver.cell_gestures, driver.drags

    assert simulate_drag(threshold_px - 1) == ([("TAP", 0)], [])
    assert simulate_drag(threshold_px) == ([], [(2, 2 + threshold_px)])


@pytest.mark.parametrize("end", [22, 2], ids=["stays", "returns"])
def test_short_mouse_move_becomes_drag_instead_of_hold_after_timeout(end):
    driver = GestureDriver(MOVABLE_BOARD).press_button(LEFT, 2)
    driver.move_mouse(22).move_mouse(end).advance_time(149)
    assert (driver.recognizer.pressed_cell, driver.drags) == (0, [])
    assert driver.advance_time(1).drags == [(2, end)]
    assert driver.events[0].animated
    assert driver.advance_time(900).release_button(LEFT, end).cell_gestures == []


def test_slow_drag_is_not_tap_when_released_before_timer_fires():
    driver = GestureDriver(MOVABLE_BOARD).press_button(LEFT, 2).move_mouse(24)
    driver.time_ms += 200
    driver.record_events(driver.recognizer.handle_button_up(Button.NONE, driver.create_sample(24)))
    assert driver.cell_gestures == []


def test_mouse_drag_starts_immediately_outside_board():
    assert GestureDriver(MOVABLE_BOARD).press_button(LEFT, -9).move_mouse(-8).drags == [(-9, -8)]


@pytest.mark.parametrize(("distance_px", "expects_fling"), [(40, False), (120, True)])
def test_mouse_fling_requires_minimum_distance(distance_px, expects_fling):
    driver = GestureDriver(MOVABLE_BOARD).press_button(LEFT, 0)
    driver.advance_time(40).release_button(LEFT, distance_px)
    assert any(isinstance(event, Fling) for event in driver.events) == expects_fling


@pytest.mark.parametrize("context", [FIXED_BOARD, MOVABLE_BOARD])
def test_painting_starts_only_beyond_drag_threshold(context):
    paint_context = context._replace(can_paint=True)
    driver = GestureDriver(paint_context).press_button(LEFT, 30).advance_time(200)
    assert driver.release_button(LEFT, 45).cell_gestures == [("TAP", 1)]
    driver = GestureDriver(paint_context).press_button(LEFT, 20).move_mouse(60)
    driver.advance_time(900).release_button(LEFT, 200)
    assert [(type(event), event.end.x, event.is_first) for event in driver.events] == [
        (PaintStroke, 60, True),
        (PaintStroke, 200, False),
    ]


def test_middle_button_pans_when_painting_is_enabled():
    driver = GestureDriver(MOVABLE_BOARD._replace(can_paint=True))
    assert driver.press_button(MIDDLE, 20).release_button(MIDDLE, 90).drags == [(20, 90)]


@pytest.mark.parametrize(
    ("duration_ms", "gesture"), [(299, "TAP"), (300, "INCOMPLETE_HOLD"), (450, "HOLD")]
)
def test_touch_is_tap_until_hold_ring_is_half_full(duration_ms, gesture):
    driver = GestureDriver().press_touch(0, 35).move_touch(0, 50).advance_time(duration_ms)
    assert driver.release_touch(0).cell_gestures == [(gesture, 0)]


def test_swipe_on_fixed_board_produces_only_grab():
    driver = GestureDriver().press_touch(0, 20).move_touch(0, 90).advance_time(900)
    assert driver.release_touch(0).events == [Grab("")]


@pytest.mark.parametrize(("pause_ms", "expected_flings"), [(0, [Fling(1000, 0)]), (120, [])])
def test_touch_drag_flings_unless_paused_before_release(pause_ms, expected_flings):
    driver = GestureDriver(MOVABLE_BOARD).press_touch(0, 20)
    for x in range(40, 200, 20):
        driver.advance_time(20).move_touch(0, x)
    driver.advance_time(pause_ms).release_touch(0)
    assert [event for event in driver.events if isinstance(event, Fling)] == expected_flings


@pytest.mark.parametrize("two_finger_tap", [False, True])
def test_briefly_overlapping_touches_are_two_taps_not_pinch(two_finger_tap):
    driver = GestureDriver(MOVABLE_BOARD._replace(two_finger_tap=two_finger_tap))
    driver.press_touch(0, 20).advance_time(60).press_touch(1, 300)
    driver.move_touch(0, 8).move_touch(1, 312).advance_time(25)
    assert not driver.recognizer.accept_pinch(driver.time_ms)
    driver.release_touch(0).advance_time(80).release_touch(1)
    assert (driver.cell_gestures, driver.drags) == ([("TAP", 0), ("TAP", 7)], [])


@pytest.mark.parametrize(
    ("lead_ms", "overlap_ms", "trailing_ms"),
    [(0, 90, 0), (30, 20, 90), (60, 90, 90), (90, 20, 9)],
)
def test_simultaneous_presses_or_releases_are_two_finger_tap(lead_ms, overlap_ms, trailing_ms):
    driver = GestureDriver(MOVABLE_BOARD._replace(two_finger_tap=True))
    driver.press_touch(0, 20).advance_time(lead_ms).press_touch(1, 300)
    driver.advance_time(overlap_ms).release_touch(0).advance_time(trailing_ms).release_touch(1)
    assert driver.cell_gestures == [("TWO_FINGER_TAP", NO_CELL)]


@pytest.mark.parametrize("intervals_ms", [(80, 30, 40), (50, 60, 60), (70, 80, 70)])
@pytest.mark.parametrize(("drift_px", "expected"), [(10, [("TAP", 2), ("TAP", 7)]), (30, [])])
def test_long_overlap_on_flat_board_is_two_taps_unless_fingers_spread(
    intervals_ms, drift_px, expected
):
    lead_ms, overlap_ms, trailing_ms = intervals_ms
    driver = GestureDriver().press_touch(0, 100).advance_time(lead_ms).press_touch(1, 300)
    driver.move_touch(0, 100 - drift_px).move_touch(1, 300 + drift_px)
    driver.advance_time(overlap_ms).release_touch(0).advance_time(trailing_ms).release_touch(1)
    assert driver.cell_gestures == expected


def test_remaining_finger_drags_after_pinch():
    driver = GestureDriver().press_touch(0, 20).press_touch(1, 200).move_touch(1, 300)
    driver.release_touch(1).move_touch(0, 120).advance_time(900).release_touch(0)
    assert (driver.drags, driver.cell_gestures) == ([(20, 120)], [])


def test_pinch_produces_no_cell_gesture():
    driver = GestureDriver().press_touch(0, 20).advance_time(90)
    driver.press_touch(1, 300).move_touch(1, 350)
    assert driver.recognizer.accept_pinch(driver.time_ms)
    assert driver.release_touch(0).advance_time(900).release_touch(1).events == [Grab("")] * 2


# Each step is (button or touch ID to toggle, or "move"; x coordinate; preceding delay in ms).
INPUT_STEPS = st.lists(
    st.tuples(
        st.sampled_from([LEFT, RIGHT, MIDDLE, 0, 1, 2, 3, "move"]),
        st.integers(-40, 440),
        st.integers(0, 500),
    ),
    max_size=30,
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(INPUT_STEPS)
def test_random_input_never_plays_during_drag_or_blocks_later_taps(steps):
    driver, touch_ids, has_dragged = GestureDriver(MOVABLE_BOARD), set(), False
    for source, x, delay_ms in steps:
        driver.events = []
        driver.advance_time(delay_ms)
        if not (has_dragged or driver.drags):
            driver.events = []  # a gesture that the timer completed precedes any drag in this step
        if source == "move":
            driver.move_touch(min(touch_ids), x) if touch_ids else driver.move_mouse(x)
        elif isinstance(source, Button):
            was_held = source in driver.held_buttons
            (driver.release_button if was_held else driver.press_button)(source, x)
            has_dragged &= driver.recognizer.phase is GesturePhase.DRAGGING or was_held
        else:
            driver.release_touch(source) if source in touch_ids else driver.press_touch(source, x)
            touch_ids ^= {source}
            has_dragged &= source not in touch_ids
        has_dragged |= bool(driver.drags)
        assert not (has_dragged and driver.cell_gestures)
    for touch_id in touch_ids:
        driver.release_touch(touch_id)
    for button in driver.held_buttons:
        driver.release_button(button, 20)
    driver.advance_time(1000).events = []
    driver.press_button(LEFT, 60).release_button(LEFT, 60).advance_time(500)
    assert driver.press_touch(0, 99).release_touch(0).cell_gestures == [("TAP", 1), ("TAP", 2)]
