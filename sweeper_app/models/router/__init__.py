"""Routes key events and button clicks to command handlers."""
