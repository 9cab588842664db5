"""Palm rejection: forwards only finger touches to `GestureRecognizer`.

A touch outside the board may be a palm, a drag or one finger of a pinch. Such a touch stays
unclassified until it moves, or until it forms a gesture with a finger pressed at the same time.
"""

from enum import Enum, auto
from typing import override

from sweeper_app.input.events import Grab, InputIntent, Pinch, PointerSample, PressContext
from sweeper_app.input.gestures import GesturePhase, GestureRecognizer
from sweeper_app.input.press import Press
from sweeper_app.rules.topology import NO_CELL

# The maximum interval between the presses, or between the releases, of one gesture's fingers.
_SIMULTANEOUS_WINDOW_MS = 200
# A touch that stays within `_JITTER_PX` for the idle timeout is superseded by the next touch.
_JITTER_PX = 8
_OFF_BOARD_IDLE_MS, _ON_CELL_IDLE_MS = 300, 1500
# A palm often registers as several intermittent touches within this distance of each other.
_PALM_SIZE_PX = 120
# 23 to 32 mm at the usual display scales. A flat thumb is about 20 mm long.
MIN_PALM_DIAMETER_PX = 120


class TouchRole(Enum):
    FINGER = auto()
    UNCLASSIFIED = auto()
    PALM = auto()


class Touch(Press):
    def __init__(self, touch_id: int, start: PointerSample, context: PressContext) -> None:
        super().__init__(start, context, is_touch=True)
        self.touch_id = touch_id
        self.role = TouchRole.UNCLASSIFIED
        self._last_movement = start

    @override
    def add_sample(self, sample: PointerSample) -> None:
        super().add_sample(sample)
        if sample.distance_to(self._last_movement) > _JITTER_PX:
            self._last_movement = sample

    def is_idle(self, time_ms: float) -> bool:
        idle_threshold_ms = _OFF_BOARD_IDLE_MS if self.start.cell == NO_CELL else _ON_CELL_IDLE_MS
        return time_ms - self._last_movement.time_ms >= idle_threshold_ms


class PalmFilter:
    def __init__(self, recognizer: GestureRecognizer) -> None:
        self._recognizer = recognizer
        self._active_touches: dict[int, Touch] = {}
        # A released finger and its release time. If the simultaneous touch stays down for another
        # `_SIMULTANEOUS_WINDOW_MS`, that touch is a palm and the release is a single tap.
        self._pending_release: tuple[Touch, float] | None = None
        # The positions of both fingers at the previous `Pinch` intent.
        self._last_pinch_samples: tuple[PointerSample, PointerSample] | None = None

    @property
    def deadline_ms(self) -> float | None:
        return (
            self._pending_release[1] + _SIMULTANEOUS_WINDOW_MS
            if self._pending_release
            else self._recognizer.deadline_ms
        )

    def advance_time(self, time_ms: float) -> list[InputIntent]:
        if self._pending_release and time_ms < self._pending_release[1] + _SIMULTANEOUS_WINDOW_MS:
            return []
        return self._flush_pending_release() + self._recognizer.advance_time(time_ms)

    def handle_palm_down(self, touch_id: int, sample: PointerSample, context: PressContext) -> None:
        """Register a touch that is palm-sized when it is pressed."""
        touch = self._active_touches[touch_id] = Touch(touch_id, sample, context)
        touch.role = TouchRole.PALM

    def reject_palm_touch(self, touch_id: int, time_ms: float) -> list[InputIntent]:
        """Reject a touch that has grown to palm size, unless it is a drag, which plays no move."""
        touch = self._active_touches.get(touch_id)
        if touch is None or touch.role is TouchRole.PALM or touch.exceeds_drag_threshold:
            return []
        self.handle_touch_cancel(touch_id)
        intents = self.handle_touch_up(touch_id, time_ms)
        self.handle_palm_down(touch_id, touch.latest, touch.context)
        return intents

    def handle_touch_down(
        self, touch_id: int, sample: PointerSample, context: PressContext
    ) -> list[InputIntent]:
        intents = self._flush_pending_release()
        fingers = self._select_by_role(TouchRole.FINGER)
        if fingers and all(finger.is_idle(sample.time_ms) for finger in fingers):
            self._recognizer.clear_fingers()
            for finger in fingers:  # an idle finger can still join a pinch if it moves again
                pan_only_context = finger.context._replace(can_play=False)
                current_sample = finger.latest._replace(time_ms=finger.start.time_ms)
                self._active_touches[finger.touch_id] = Touch(
                    finger.touch_id, current_sample, pan_only_context
                )
            fingers = []
        touch = self._active_touches[touch_id] = Touch(touch_id, sample, context)
        is_near_palm = any(
            sample.distance_to(palm.latest) < _PALM_SIZE_PX
            for palm in self._select_by_role(TouchRole.PALM)
        )
        if len(fingers) == 2 or (sample.cell == NO_CELL and is_near_palm):
            touch.role = TouchRole.PALM
        elif sample.cell != NO_CELL:
            intents += [*self._promote_to_finger(touch), Grab(context.view_name)]
        elif len(self._select_by_role(TouchRole.UNCLASSIFIED)) > 2:
            self._reject_unclassified_touches()
        elif not fingers and not self._recognizer.is_pressed:
            intents.append(Grab(context.view_name))
        return intents

    def handle_touch_move(self, touch_id: int, sample: PointerSample) -> list[InputIntent]:
        touch = self._active_touches.get(touch_id)
        if touch is None:
            return []
        touch.add_sample(sample)
        intents: list[InputIntent] = []
        if touch.exceeds_drag_threshold and touch.role is not TouchRole.PALM:
            intents = self._flush_pending_release()
            if touch.role is TouchRole.UNCLASSIFIED and self._can_promote(touch):
                intents += [*self._promote_to_finger(touch), Grab(touch.context.view_name)]
            intents += self._promote_partner(touch)
        if touch.role is TouchRole.FINGER:
            intents += self._recognizer.handle_finger_move(touch_id, sample)
            fingers = self._select_by_role(TouchRole.FINGER)
            # Qt detects a pinch only in the first two touches, so a palm can mask the fingers.
            is_pinching = self._recognizer.phase is GesturePhase.PINCHING
            if is_pinching and len(fingers) == 2 < len(self._active_touches):
                intents += self._update_pinch(fingers[0].latest, fingers[1].latest)
        return intents

    def handle_touch_up(self, touch_id: int, time_ms: float) -> list[InputIntent]:
        touch = self._active_touches.get(touch_id)
        if touch is None:
            return []
        intents: list[InputIntent] = []
        if touch.role is TouchRole.UNCLASSIFIED and self._is_tap(touch, time_ms):
            intents = self._promote_to_finger(touch) + self._promote_partner(touch)
        intents += self._flush_pending_release() if touch.role is TouchRole.FINGER else []
        partner = self._find_partner(touch)
        del self._active_touches[touch_id]
        if touch.role is TouchRole.FINGER:
            self._pending_release = touch, time_ms
            if partner is None or self._recognizer.phase is not GesturePhase.PRESSED:
                intents += self._flush_pending_release()
        return intents

    def handle_touch_cancel(self, touch_id: int) -> None:
        """Discard a touch that the OS cancelled. The caller then calls `handle_touch_up`."""
        if (touch := self._active_touches.get(touch_id)) and touch.role is TouchRole.FINGER:
            self._recognizer.cancel()
        elif touch:
            touch.role = TouchRole.PALM

    def handle_pinch(self, first: PointerSample, second: PointerSample) -> list[InputIntent]:
        """Handle a pinch that Qt detected between the touches at `first` and `second`."""
        has_two_fingers_only = (
            len(self._select_by_role(TouchRole.FINGER)) == len(self._active_touches) == 2
        )
        if has_two_fingers_only and self._recognizer.accept_pinch(first.time_ms):
            return self._update_pinch(first, second)
        return []

    def _select_by_role(self, role: TouchRole) -> list[Touch]:
        return [touch for touch in self._active_touches.values() if touch.role is role]

    def _find_partner(self, touch: Touch) -> Touch | None:
        """Return the only unclassified touch simultaneous with `touch`. Several indicate a palm."""
        partners = [
            candidate
            for candidate in self._select_by_role(TouchRole.UNCLASSIFIED)
            if candidate is not touch and _are_simultaneous(candidate, touch)
        ]
        return partners[0] if len(partners) == 1 else None

    def _can_promote(self, touch: Touch) -> bool:
        """Return False if `touch` may be a moving palm that would interrupt a tap or a hold."""
        fingers = self._select_by_role(TouchRole.FINGER)
        return len(fingers) < 2 and all(
            finger.exceeds_drag_threshold or _are_simultaneous(finger, touch) for finger in fingers
        )

    def _is_tap(self, touch: Touch, time_ms: float) -> bool:
        """Return whether the off-board `touch` is a tap or part of a two-finger tap."""
        other_touches = [
            candidate
            for candidate in self._active_touches.values()
            if candidate is not touch and candidate.role is not TouchRole.PALM
        ]
        other_touches += [self._pending_release[0]] if self._pending_release else []
        is_mouse_pressed = self._recognizer.is_pressed and not self._recognizer.has_fingers_down
        if is_mouse_pressed:
            return False
        is_quick = time_ms - touch.start.time_ms < 3 * _SIMULTANEOUS_WINDOW_MS
        return (
            is_quick
            and len(other_touches) < 2
            and all(_are_simultaneous(candidate, touch) for candidate in other_touches)
        )

    def _promote_to_finger(self, touch: Touch) -> list[InputIntent]:
        touch.role = TouchRole.FINGER
        fingers = self._select_by_role(TouchRole.FINGER)
        if len(fingers) == 2:
            other_finger = fingers[fingers[0] is touch]
            is_dragging = self._recognizer.phase is GesturePhase.DRAGGING
            self._last_pinch_samples = (
                touch.start,
                other_finger.latest if is_dragging else other_finger.start,
            )
        return self._recognizer.handle_finger_down(touch.touch_id, touch.start, touch.context)

    def _promote_partner(self, touch: Touch) -> list[InputIntent]:
        is_only_finger = (
            self._select_by_role(TouchRole.FINGER) == [touch] and not self._pending_release
        )
        partner = self._find_partner(touch)
        return self._promote_to_finger(partner) if is_only_finger and partner else []

    def _flush_pending_release(self) -> list[InputIntent]:
        if self._pending_release is None:
            return []
        (touch, time_ms), self._pending_release = self._pending_release, None
        self._reject_unclassified_touches()  # a touch that outlasts a whole gesture is a palm
        return self._recognizer.handle_finger_up(touch.touch_id, time_ms)

    def _reject_unclassified_touches(self) -> None:
        for touch in self._select_by_role(TouchRole.UNCLASSIFIED):
            touch.role = TouchRole.PALM

    def _update_pinch(self, first: PointerSample, second: PointerSample) -> list[InputIntent]:
        if self._last_pinch_samples is None or not first.distance_to(second):
            return []
        previous_first, previous_second = self._last_pinch_samples
        self._last_pinch_samples = first, second
        previous_distance = previous_first.distance_to(previous_second)
        factor = first.distance_to(second) / previous_distance if previous_distance else 1
        previous_midpoint = previous_first.compute_midpoint(previous_second)
        return [Pinch(previous_midpoint, first.compute_midpoint(second), factor)]


def _are_simultaneous(first: Touch, second: Touch) -> bool:
    return abs(first.start.time_ms - second.start.time_ms) <= _SIMULTANEOUS_WINDOW_MS
