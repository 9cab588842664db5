"""Tracks one mouse button or touch from press to release."""

import math
from collections import deque

from sweeper_app.input.events import Fling, PointerSample, PressContext
from sweeper_app.rules.topology import NO_CELL

_FLING_WINDOW_MS = 100
_MIN_FLING_SPEED, _MAX_FLING_SPEED = 150, 3000
# The mouse drag threshold is at most the maximum, and drops to the minimum at `_QUICK_CLICK_MS`.
_MIN_DRAG_THRESHOLD_PX, _MAX_DRAG_THRESHOLD_PX, _QUICK_CLICK_MS = 16, 32, 150


def compute_ring_delay_ms(hold_ms: float) -> float:
    """Return the delay before the hold ring appears, which keeps it hidden in ordinary clicks."""
    return min(150, hold_ms / 3)


class Press:
    def __init__(self, start: PointerSample, context: PressContext, is_touch: bool) -> None:
        self.start = start
        self.context = context
        self.is_touch = is_touch
        self.can_hold = context.hold_ms is not None and context.can_play
        self.ring_half_full = False
        self._samples = deque([start], maxlen=128)
        # The maximum distance from `start`, so that a drag back to `start` is not a click.
        self._max_distance_px = 0.0

    @property
    def latest(self) -> PointerSample:
        return self._samples[-1]

    @property
    def target(self) -> PointerSample:
        """The latest sample for a mouse, but `start` for a touch, which drifts on release."""
        return self.start if self.is_touch else self.latest

    @property
    def next_stage_ms(self) -> float:
        """The time at which the hold ring is half full or, once `ring_half_full` is set, full."""
        hold_ms = self.context.hold_ms or 0
        half_ms = (compute_ring_delay_ms(hold_ms) + hold_ms) / 2
        return self.start.time_ms + (hold_ms if self.ring_half_full else half_ms)

    @property
    def exceeds_drag_threshold(self) -> bool:
        duration_ms = self.latest.time_ms - self.start.time_ms
        return self._max_distance_px >= self._compute_drag_threshold(duration_ms)

    @property
    def drag_deadline_ms(self) -> float | None:
        """The time at which the press becomes a drag without further movement, or None."""
        if self._max_distance_px < self._compute_drag_threshold(_QUICK_CLICK_MS):
            return None
        return self.start.time_ms + _QUICK_CLICK_MS

    @property
    def is_painting(self) -> bool:
        return self.context.can_paint and self.context.can_play and self.start.cell != NO_CELL

    def add_sample(self, sample: PointerSample) -> None:
        self._samples.append(sample)
        self._max_distance_px = max(self._max_distance_px, self.start.distance_to(sample))
        if not self.is_touch and sample.cell != self.start.cell:
            self.can_hold = False

    def compute_fling(self, time_ms: float) -> Fling | None:
        recent_samples = [
            sample for sample in self._samples if time_ms - sample.time_ms <= _FLING_WINDOW_MS
        ]
        # A fast click that barely exceeds the drag threshold must not start a fling.
        if len(recent_samples) < 2 or (
            not self.is_touch and self._max_distance_px < 2 * _MAX_DRAG_THRESHOLD_PX
        ):
            return None
        first, last = recent_samples[0], recent_samples[-1]
        # The 40 ms minimum keeps a burst of queued events from inflating the velocity.
        duration_s = max(time_ms - first.time_ms, 40) / 1000
        velocity_x, velocity_y = (last.x - first.x) / duration_s, (last.y - first.y) / duration_s
        speed = math.hypot(velocity_x, velocity_y)
        if speed < _MIN_FLING_SPEED:
            return None
        scale = min(1, _MAX_FLING_SPEED / speed)
        return Fling(velocity_x * scale, velocity_y * scale)

    def _compute_drag_threshold(self, duration_ms: float) -> float:
        cell_size_px, can_pan = self.context.cell_size_px, self.context.can_pan
        if self.is_painting:
            return max(_MIN_DRAG_THRESHOLD_PX, min(0.6 * cell_size_px, _MAX_DRAG_THRESHOLD_PX))
        if self.is_touch:
            return max(16, min(cell_size_px / 2, 24)) if can_pan else max(24, min(cell_size_px, 40))
        if not can_pan:
            return math.inf
        if self.start.cell == NO_CELL:
            return 1
        if duration_ms >= _QUICK_CLICK_MS:
            return _MIN_DRAG_THRESHOLD_PX
        return max(_MIN_DRAG_THRESHOLD_PX, min(1.5 * cell_size_px, _MAX_DRAG_THRESHOLD_PX))
