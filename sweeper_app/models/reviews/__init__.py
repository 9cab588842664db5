"""Qt models for replays, game reviews and board difficulty."""
