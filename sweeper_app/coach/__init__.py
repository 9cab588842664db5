"""Text generation for hints and loss explanations, with no Qt dependency."""
