"""Management of unfinished games, and of games derived from another game. No Qt imports."""
