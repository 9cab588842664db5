"""Qt models and modes for the tutorial, lessons, puzzles and drills."""
