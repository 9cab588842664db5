"""Qt models for the game history, the Progress page and profile transfer."""
