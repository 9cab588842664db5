"""Audible feedback: sound effects and screen reader announcements."""
