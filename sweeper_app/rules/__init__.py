"""Game rules for every surface, with no Qt dependency."""
