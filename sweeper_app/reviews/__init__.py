"""Post-game analysis: move evaluation, board difficulty and timeline data."""
