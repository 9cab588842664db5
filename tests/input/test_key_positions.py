"""Tests for mapping physical keys to US-layout characters."""

import pytest

from sweeper_app.input.key_positions import get_us_layout_key


@pytest.mark.parametrize(
    ("key", "scan_code", "virtual_key"),
    [("F", 0x21, 0x03), ("P", 0x19, 0x23), ("M", 0x32, 0x2E), ("0", 0x0B, 0x1D)],
)
def test_get_us_layout_key_agrees_across_platforms(key, scan_code, virtual_key):
    actual = (
        get_us_layout_key("win32", scan_code, 0),
        get_us_layout_key("linux", scan_code + 8, 0),
        get_us_layout_key("darwin", 0, virtual_key),
    )
    assert actual == (key, key, key)


def test_get_us_layout_key_returns_empty_string_for_non_character_key():
    assert (get_us_layout_key("linux", 0, 0), get_us_layout_key("darwin", 0, 0x24)) == ("", "")
