"""Application startup, from the launch options to the first frame."""
