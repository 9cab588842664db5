"""Tests for the tutorial, lesson and drill logic."""
