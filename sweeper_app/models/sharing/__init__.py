"""Qt models that import, export and preview boards as files and share codes."""
