"""Tests for the training models and modes."""
