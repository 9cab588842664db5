"""UI tests for the tutorial and the puzzle course."""
