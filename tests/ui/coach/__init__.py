"""UI tests for hints, probabilities, the position editor and pencil marks."""
