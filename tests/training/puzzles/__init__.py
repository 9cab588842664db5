"""Tests for the bundled puzzles and the puzzle generator."""
