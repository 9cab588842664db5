"""File and text formats. This package does not import Qt."""
