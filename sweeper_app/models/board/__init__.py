"""The board's list model and the models derived from it."""
