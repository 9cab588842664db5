"""Assertion helpers for `Viewport`."""


def is_in_viewport(viewport, point):
    return 0 <= point[0] <= viewport.width and 0 <= point[1] <= viewport.height
