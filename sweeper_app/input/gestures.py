"""State machine that recognises clicks, taps, holds, chords, drags and pinches.

Each event handler returns the intents that the event completes. Deadlines expire only in
`advance_time`, so a release that was queued during a slow frame still counts as a tap.
"""

from enum import Enum, auto

from sweeper_app.input.events import (
    Button,
    CellGesture,
    Drag,
    Gesture,
    InputIntent,
    OffBoardGesture,
    PaintStroke,
    PointerSample,
    PressContext,
)
from sweeper_app.input.press import Press
from sweeper_app.rules.topology import NO_CELL

# Two overlapping touches are separate taps if they are pressed and released in the same order,
# with at least this interval between the presses and between the releases.
_MIN_TAP_GAP_MS = 35
# The minimum interval between the presses if `PressContext.two_finger_tap` is set.
_MIN_STRICT_TAP_GAP_MS = 50
# Two touches become a pinch when their distance changes by more than this threshold.
_PINCH_THRESHOLD_PX = 30
# For this duration, two touches below the drag threshold may still be taps and must not zoom.
_MAX_TAP_OVERLAP_MS = 200
# Windows synthesises a right click when a long touch ends. These limits identify that click.
_SYNTHETIC_CLICK_WINDOW_MS, _SYNTHETIC_CLICK_RADIUS_PX = 300, 40


class GesturePhase(Enum):
    IDLE = auto()
    PRESSED = auto()
    CHORDING = auto()
    DRAGGING = auto()
    PAINTING = auto()
    TWO_FINGERS = auto()
    PINCHING = auto()
    # The gesture is complete or cancelled. Events are ignored until the next press.
    FINISHED = auto()


class GestureRecognizer:
    def __init__(self) -> None:
        self.phase = GesturePhase.IDLE
        self.press: Press | None = None
        self._fingers: dict[int, Press] = {}
        # In `TWO_FINGERS`: the finger released first, and whether its touch may be a separate tap.
        self._released_finger: Press | None = None
        self._is_tap_rollover = False
        self._long_touch_end: PointerSample | None = None

    @property
    def has_fingers_down(self) -> bool:
        return bool(self._fingers)

    @property
    def is_pressed(self) -> bool:
        return self.phase in (GesturePhase.PRESSED, GesturePhase.CHORDING)

    @property
    def pressed_cell(self) -> int:
        """The cell that a release would act on, or `NO_CELL`."""
        if self.is_pressed and self.press and self.press.context.can_play:
            return self.press.target.cell
        return NO_CELL

    @property
    def is_hold_pending(self) -> bool:
        return self.phase is GesturePhase.PRESSED and self.press is not None and self.press.can_hold

    @property
    def deadline_ms(self) -> float | None:
        """The earliest time at which `advance_time` changes the state, or None."""
        if (
            self.phase is GesturePhase.TWO_FINGERS
            and self._released_finger
            and self._is_tap_rollover
        ):
            return self._released_finger.latest.time_ms + _MIN_TAP_GAP_MS
        if self.phase is not GesturePhase.PRESSED or self.press is None:
            return None
        if (slow_drag_ms := self.press.drag_deadline_ms) is not None:
            return slow_drag_ms
        return self.press.next_stage_ms if self.is_hold_pending else None

    def advance_time(self, time_ms: float) -> list[InputIntent]:
        intents: list[InputIntent] = []
        while self.press and (deadline := self.deadline_ms) is not None and deadline <= time_ms:
            if self._released_finger:
                intents += _create_cell_intents(Gesture.TAP, self._released_finger)
                self._enter_phase(GesturePhase.PRESSED, *self._fingers.values())
            elif self.press.drag_deadline_ms is not None:
                intents += self._begin_drag(self.press)
            elif self.press.ring_half_full:
                self.phase = GesturePhase.FINISHED
                intents += _create_cell_intents(Gesture.HOLD, self.press)
            else:
                self.press.ring_half_full = True
        return intents

    def cancel(self) -> None:
        """Cancel the current gesture. Buttons and fingers that are down produce no more intents."""
        self.phase = GesturePhase.FINISHED if self._fingers else GesturePhase.IDLE

    def clear_fingers(self) -> None:
        """Stop tracking all fingers, although they have not been released."""
        self._fingers.clear()
        self.phase, self._released_finger = GesturePhase.IDLE, None

    def handle_button_down(
        self, button: Button, held_buttons: Button, sample: PointerSample, context: PressContext
    ) -> list[InputIntent]:
        """`held_buttons` includes `button`."""
        if self._fingers or self._is_synthetic_right_click(button, sample):
            return []
        if self.phase is GesturePhase.DRAGGING and held_buttons != button:
            return []
        # The left button paints, so the middle button pans.
        if context.can_paint and held_buttons == Button.MIDDLE:
            held_buttons, context = Button.LEFT, context._replace(can_play=False)
        press = Press(sample, context, is_touch=False)
        if held_buttons == Button.RIGHT:
            self._enter_phase(GesturePhase.FINISHED, press)
            return _create_cell_intents(Gesture.RIGHT_CLICK, press)
        self._enter_phase(
            GesturePhase.PRESSED if held_buttons == Button.LEFT else GesturePhase.CHORDING, press
        )
        return []

    def handle_mouse_move(self, sample: PointerSample) -> list[InputIntent]:
        if self.press is None or self.press.is_touch:
            return []
        return self._handle_move(self.press, sample)

    def handle_button_up(self, held_buttons: Button, sample: PointerSample) -> list[InputIntent]:
        """`held_buttons` excludes the released button."""
        if self.press is None or self.press.is_touch:
            return []
        if self.phase is GesturePhase.DRAGGING and Button.LEFT in held_buttons:
            return []
        intents = self._handle_release(self.press, sample)
        self.phase = GesturePhase.FINISHED if held_buttons else GesturePhase.IDLE
        return intents

    def handle_finger_down(
        self, touch_id: int, sample: PointerSample, context: PressContext
    ) -> list[InputIntent]:
        intents = (
            self.advance_time(sample.time_ms + _MIN_TAP_GAP_MS) if self._released_finger else []
        )
        press = self._fingers[touch_id] = Press(sample, context, is_touch=True)
        if len(self._fingers) == 1:
            self._enter_phase(GesturePhase.PRESSED, press)
        elif self.phase is GesturePhase.PRESSED:
            self.phase = GesturePhase.TWO_FINGERS
        else:
            self._enter_phase(GesturePhase.PINCHING, press)
        return intents

    def handle_finger_move(self, touch_id: int, sample: PointerSample) -> list[InputIntent]:
        if touch_id not in self._fingers:
            return []
        return self._handle_move(self._fingers[touch_id], sample)

    def handle_finger_up(self, touch_id: int, time_ms: float) -> list[InputIntent]:
        if (press := self._fingers.pop(touch_id, None)) is None:
            return []
        sample = press.latest._replace(time_ms=time_ms)
        self._long_touch_end = (
            sample if time_ms - press.start.time_ms > _SYNTHETIC_CLICK_WINDOW_MS else None
        )
        if self.phase is GesturePhase.PINCHING and len(self._fingers) == 1:
            # The remaining finger may continue as a drag.
            ((remaining_id, remaining_press),) = self._fingers.items()
            drag_only_context = remaining_press.context._replace(can_pan=True, can_play=False)
            self._fingers[remaining_id] = Press(
                remaining_press.latest, drag_only_context, is_touch=True
            )
            self._enter_phase(GesturePhase.PRESSED, self._fingers[remaining_id])
            return []
        if self.phase is not GesturePhase.TWO_FINGERS:
            intents = self._handle_release(press, sample)
        elif self._released_finger:
            intents = self._resolve_two_finger_release(self._released_finger, press, time_ms)
        else:
            press.add_sample(sample)
            self._released_finger = press
            self._is_tap_rollover = _detect_tap_rollover(press, *self._fingers.values())
            return []
        self._released_finger = None
        self.cancel()
        return intents

    def accept_pinch(self, time_ms: float) -> bool:
        """Handle a pinch on the touchscreen or touchpad, and return whether it may zoom."""
        if self.phase is GesturePhase.TWO_FINGERS:
            last_down_ms = max(press.start.time_ms for press in self._fingers.values())
            if self._released_finger or time_ms - last_down_ms < _MAX_TAP_OVERLAP_MS:
                return False
        self.phase = GesturePhase.PINCHING if self._fingers else GesturePhase.IDLE
        return True

    def _enter_phase(self, phase: GesturePhase, press: Press) -> None:
        self.phase, self.press, self._released_finger = phase, press, None

    def _handle_move(self, press: Press, sample: PointerSample) -> list[InputIntent]:
        previous = press.latest
        press.add_sample(sample)
        if self.phase is GesturePhase.DRAGGING:
            return [Drag(previous, sample)] if previous.distance_to(sample) else []
        if self.phase is GesturePhase.PAINTING:
            return [PaintStroke(previous, sample)]
        if self.phase is GesturePhase.TWO_FINGERS and (
            press.exceeds_drag_threshold or self._measure_spread_change() > _PINCH_THRESHOLD_PX
        ):
            self._enter_phase(GesturePhase.PINCHING, press)
        elif self.phase is GesturePhase.PRESSED and press.exceeds_drag_threshold:
            return self._begin_drag(press)
        return []

    def _begin_drag(self, press: Press) -> list[InputIntent]:
        if press.is_painting:
            self.phase = GesturePhase.PAINTING
            return [PaintStroke(press.start, press.latest, is_first=True)]
        if press.context.can_pan:
            self.phase = GesturePhase.DRAGGING
            is_animated = not press.is_touch and press.start.cell != NO_CELL
            return [Drag(press.start, press.latest, animated=is_animated)]
        self.phase = GesturePhase.FINISHED
        return []

    def _handle_release(self, press: Press, sample: PointerSample) -> list[InputIntent]:
        if self.phase is GesturePhase.DRAGGING:
            return [fling] if (fling := press.compute_fling(sample.time_ms)) else []
        press.add_sample(sample)
        if self.phase is GesturePhase.CHORDING:
            return _create_cell_intents(Gesture.CHORD, press)
        if self.phase is GesturePhase.PRESSED and not press.exceeds_drag_threshold:
            is_incomplete_hold = press.is_touch and press.ring_half_full
            return _create_cell_intents(
                Gesture.INCOMPLETE_HOLD if is_incomplete_hold else Gesture.TAP, press
            )
        return []

    def _resolve_two_finger_release(
        self, first: Press, second: Press, time_ms: float
    ) -> list[InputIntent]:
        if self._is_tap_rollover and time_ms - first.latest.time_ms >= _MIN_TAP_GAP_MS:
            first_intents = _create_cell_intents(Gesture.TAP, first)
            return first_intents + _create_cell_intents(Gesture.TAP, second)
        midpoint = first.start.compute_midpoint(second.start)
        return [CellGesture(Gesture.TWO_FINGER_TAP, midpoint, first.context)]

    def _measure_spread_change(self) -> float:
        first, second = *self._fingers.values(), *filter(None, [self._released_finger])
        return abs(first.latest.distance_to(second.latest) - first.start.distance_to(second.start))

    def _is_synthetic_right_click(self, button: Button, sample: PointerSample) -> bool:
        touch_end = self._long_touch_end
        if button is not Button.RIGHT or touch_end is None:
            return False
        return (
            sample.time_ms - touch_end.time_ms < _SYNTHETIC_CLICK_WINDOW_MS
            and sample.distance_to(touch_end) < _SYNTHETIC_CLICK_RADIUS_PX
        )


def _create_cell_intents(gesture: Gesture, press: Press) -> list[InputIntent]:
    if not press.context.can_play:
        return []
    if press.target.cell == NO_CELL:
        return [] if press.context.tap_zooms else [OffBoardGesture(gesture)]
    return [CellGesture(gesture, press.target, press.context, press.is_touch)]


def _detect_tap_rollover(released: Press, other: Press) -> bool:
    """Return whether `released` was a short touch that began early enough before `other`."""
    lead_ms = other.start.time_ms - released.start.time_ms
    overlap_ms = released.latest.time_ms - other.start.time_ms
    is_quick = not released.ring_half_full and overlap_ms < _MAX_TAP_OVERLAP_MS
    min_lead_ms = (
        max(_MIN_STRICT_TAP_GAP_MS, overlap_ms)
        if released.context.two_finger_tap
        else _MIN_TAP_GAP_MS
    )
    return is_quick and lead_ms >= min_lead_ms
