"""The colour palettes, and the SVG drawings that use them. Does not import Qt."""
