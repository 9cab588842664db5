"""Statistics over finished games: results, summaries, trends and the weakness report."""
