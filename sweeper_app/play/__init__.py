"""Game sessions, with their clock, moves and record. This package does not import Qt."""
