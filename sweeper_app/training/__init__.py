"""The content and logic of the tutorial, lessons, puzzles and drills, without Qt."""
