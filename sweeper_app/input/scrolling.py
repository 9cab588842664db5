"""Classifies scroll events: a mouse wheel zooms and a touchpad pans."""

from enum import IntEnum
from typing import NamedTuple

_ANGLE_PER_NOTCH = 120
# High-resolution wheels report multiples of 1/8 notch; touchpads on Windows and X11, any angle.
_MIN_WHEEL_STEP = 15
_PIXELS_PER_NOTCH = 60
_TOUCHPAD_TIMEOUT_MS = 400


class ScrollPhase(IntEnum):
    """The values equal those of `Qt.ScrollPhase`. Only macOS and Wayland report phases."""

    NONE = 0
    BEGIN = 1
    UPDATE = 2
    END = 3
    MOMENTUM = 4


class ScrollEvent(NamedTuple):
    time_ms: float
    angle_delta: tuple[float, float]
    pixel_delta: tuple[float, float] = (0, 0)
    phase: ScrollPhase = ScrollPhase.NONE
    control_held: bool = False
    shift_held: bool = False


class Zoom(NamedTuple):
    factor: float


class Pan(NamedTuple):
    """The displacement of the board on the screen, in pixels."""

    x: float
    y: float


class Slide(NamedTuple):
    """A horizontal scroll in wheel notches. Positive values scroll towards the board's right."""

    notches: float


class ScrollInterpreter:
    def __init__(self) -> None:
        self._touchpad_until_ms = float("-inf")
        self._momentum_stopped = False

    def stop_momentum(self) -> None:
        """Ignore momentum events until the next scroll gesture, so that a press stops the view."""
        self._momentum_stopped = True

    def interpret_event(self, event: ScrollEvent) -> Zoom | Pan | Slide | None:
        x, y = event.angle_delta
        if event.phase is ScrollPhase.MOMENTUM and (self._momentum_stopped or event.control_held):
            return None
        if not any((x, y, *event.pixel_delta)):
            return None
        self._momentum_stopped = False
        if event.control_held:
            return Zoom(1.2 ** (y / _ANGLE_PER_NOTCH))
        if event.phase is not ScrollPhase.NONE and any(event.pixel_delta):
            return Pan(*event.pixel_delta)
        if self._is_touchpad(event):
            return Pan(
                x * _PIXELS_PER_NOTCH / _ANGLE_PER_NOTCH, y * _PIXELS_PER_NOTCH / _ANGLE_PER_NOTCH
            )
        if x or event.shift_held:
            return Slide(-(x or y) / _ANGLE_PER_NOTCH)
        return Zoom(1.2 ** (y / _ANGLE_PER_NOTCH))

    def _is_touchpad(self, event: ScrollEvent) -> bool:
        x, y = event.angle_delta
        is_irregular = x % _MIN_WHEEL_STEP or y % _MIN_WHEEL_STEP or (x and y)
        if is_irregular or event.phase or event.time_ms < self._touchpad_until_ms:
            self._touchpad_until_ms = event.time_ms + _TOUCHPAD_TIMEOUT_MS
            return True
        return False
