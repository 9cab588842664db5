"""Models that start a game and display its result."""
