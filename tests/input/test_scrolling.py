"""Tests for `ScrollInterpreter`."""

import pytest

from sweeper_app.input.scrolling import (
    Pan,
    ScrollEvent,
    ScrollInterpreter,
    ScrollPhase,
    Slide,
    Zoom,
)


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        (ScrollEvent(0, (0, 120)), Zoom(1.2)),
        (ScrollEvent(0, (0, 120), (0, 120)), Zoom(1.2)),  # X11 sets `pixel_delta` for wheels too
        (ScrollEvent(0, (0, -30)), Zoom(1.2**-0.25)),
        (ScrollEvent(0, (0, -120), shift_held=True), Slide(1)),
        (ScrollEvent(0, (120, 0)), Slide(-1)),
        (ScrollEvent(0, (0, 14)), Pan(0, 7)),
        (ScrollEvent(0, (30, 60)), Pan(15, 30)),
        (ScrollEvent(0, (6, 120), (3, 60), ScrollPhase.UPDATE), Pan(3, 60)),
        (ScrollEvent(0, (0, 120), (0, 60), ScrollPhase.UPDATE, control_held=True), Zoom(1.2)),
        (ScrollEvent(0, (0, 0), phase=ScrollPhase.BEGIN), None),
    ],
)
def test_wheel_event_zooms_and_touchpad_event_pans(event, expected):
    actual = ScrollInterpreter().interpret_event(event)
    assert (type(actual), actual) == (type(expected), expected)


def test_whole_notch_delta_pans_within_touchpad_timeout():
    scrolling = ScrollInterpreter()
    events = (ScrollEvent(0, (0, 7)), ScrollEvent(16, (0, 120)), ScrollEvent(900, (0, 120)))
    assert [type(scrolling.interpret_event(event)) for event in events] == [Pan, Pan, Zoom]


def test_stop_momentum_drops_momentum_events_until_next_scroll():
    scrolling, momentum_event = (
        ScrollInterpreter(),
        ScrollEvent(0, (0, 8), (0, 4), ScrollPhase.MOMENTUM),
    )
    scrolling.stop_momentum()
    events = (momentum_event, momentum_event._replace(phase=ScrollPhase.UPDATE), momentum_event)
    assert [scrolling.interpret_event(event) for event in events] == [None, Pan(0, 4), Pan(0, 4)]
