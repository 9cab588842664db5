"""Tests for `KeyRepeatDetector`."""

import pytest

from sweeper_app.input.key_repeat import KeyRepeatDetector


@pytest.mark.parametrize(
    ("released_ms", "pressed_ms", "expected"), [(500, 500, True), (500, 560, False), (2, 2, False)]
)
def test_press_is_repeat_only_with_timestamp_of_held_key_release(released_ms, pressed_ms, expected):
    detector = KeyRepeatDetector()
    assert not detector.handle_press(41, 0, is_auto_repeat=False)
    detector.handle_release(41, released_ms)
    assert detector.handle_press(41, pressed_ms, is_auto_repeat=False) == expected
