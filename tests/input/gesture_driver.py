"""Test driver that sends mouse and touch events to `GestureRecognizer` and `PalmFilter`."""

import math

from sweeper_app.input.events import Button, CellGesture, Drag, Pinch, PointerSample, PressContext
from sweeper_app.input.gestures import GestureRecognizer
from sweeper_app.input.palm_rejection import PalmFilter
from sweeper_app.rules.topology import NO_CELL

LEFT, RIGHT, MIDDLE = Button.LEFT, Button.RIGHT, Button.MIDDLE
FIXED_BOARD = PressContext(cell_size_px=40, hold_ms=450)
MOVABLE_BOARD = FIXED_BOARD._replace(can_pan=True)


class GestureDriver:
    """Simulates input on one row of ten 40-pixel cells, and collects the intents in `events`."""

    def __init__(self, context=FIXED_BOARD):
        self.recognizer, self.context = GestureRecognizer(), context
        self.touch_filter = PalmFilter(self.recognizer)
        self.time_ms, self.held_buttons, self.events = 0, Button.NONE, []

    def create_sample(self, x):
        return PointerSample(self.time_ms, x, 0, x // 40 if 0 <= x < 400 else NO_CELL)

    def record_events(self, events):
        self.events += events
        return self

    def advance_time(self, duration_ms):
        self.time_ms += duration_ms
        return self.record_events(self.touch_filter.advance_time(self.time_ms))

    def press_button(self, button, x):
        self.held_buttons |= button
        return self.record_events(
            self.recognizer.handle_button_down(
                button, self.held_buttons, self.create_sample(x), self.context
            )
        )

    def move_mouse(self, x):
        return self.record_events(self.recognizer.handle_mouse_move(self.create_sample(x)))

    def release_button(self, button, x):
        self.held_buttons &= ~button
        return self.move_mouse(x).record_events(
            self.recognizer.handle_button_up(self.held_buttons, self.create_sample(x))
        )

    def press_touch(self, touch_id, x):
        return self.record_events(
            self.touch_filter.handle_touch_down(touch_id, self.create_sample(x), self.context)
        )

    def move_touch(self, touch_id, x):
        return self.record_events(
            self.touch_filter.handle_touch_move(touch_id, self.create_sample(x))
        )

    def release_touch(self, touch_id):
        return self.record_events(self.touch_filter.handle_touch_up(touch_id, self.time_ms))

    @property
    def cell_gestures(self):
        return [
            (event.gesture.name, event.sample.cell)
            for event in self.events
            if isinstance(event, CellGesture)
        ]

    @property
    def drags(self):
        return [(event.start.x, event.end.x) for event in self.events if isinstance(event, Drag)]

    @property
    def zoom_factor(self):
        return math.prod(event.factor for event in self.events if isinstance(event, Pinch))
