"""Distinguishes key auto-repeats from new key presses."""

_MIN_REPEAT_DELAY_MS = 100


class KeyRepeatDetector:
    """X11 sends a repeat as a release and a press with one timestamp; Qt may not flag the pair."""

    def __init__(self) -> None:
        self._last_press = self._last_release = (-1, 0)

    def handle_press(self, scan_code: int, time_ms: int, is_auto_repeat: bool) -> bool:
        """Record the press and return whether it is an auto-repeat."""
        pressed_code, pressed_ms = self._last_press
        is_held = pressed_code == scan_code != 0 and time_ms - pressed_ms >= _MIN_REPEAT_DELAY_MS
        is_repeat = is_auto_repeat or (is_held and self._last_release == (scan_code, time_ms))
        if not is_repeat:
            self._last_press = (scan_code, time_ms)
        return is_repeat

    def handle_release(self, scan_code: int, time_ms: int) -> None:
        self._last_release = (scan_code, time_ms)
