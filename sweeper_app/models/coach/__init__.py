"""Qt models for hints, mine probabilities, loss verdicts and the position editor."""
