"""Tests for the repair of corrupt INI data."""

from sweeper_app.storage.ini_sanitizer import sanitize_ini


def test_sanitize_ini_keeps_entries_after_leading_nul_bytes():
    assert sanitize_ini(bytes(512) + b"\nbest_times={}\n") == (b"[General]\nbest_times={}\n", True)
