"""Models for the current game and its mode, clock and captions."""
