"""The models of the menu and of its daily, custom board and unfinished games pages."""
