"""Translates pointer and key events into input intents and commands. Does not import Qt."""
