"""Persistence of the profile: saves, preferences, progress, best times and the history."""
