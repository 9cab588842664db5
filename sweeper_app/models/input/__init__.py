"""Models for the keyboard cursor, pointer input and the mapping of input to moves."""
