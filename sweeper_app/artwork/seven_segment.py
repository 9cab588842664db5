"""Seven-segment digits with the same metrics as `stroke_font`."""

from sweeper_app.artwork import stroke_font, svg

# The endpoints (x1, y1, x2, y2) of each segment: clockwise from the top, then the middle segment.
_SEGMENTS = {
    "a": (3, 0, 37, 0),
    "b": (37, 0, 37, 30),
    "c": (37, 30, 37, 60),
    "d": (3, 60, 37, 60),
    "e": (3, 30, 3, 60),
    "f": (3, 0, 3, 30),
    "g": (3, 30, 37, 30),
}
_SEGMENTS_BY_CHARACTER = {
    "0": "abcdef",
    "1": "bc",
    "2": "abged",
    "3": "abgcd",
    "4": "fgbc",
    "5": "afgcd",
    "6": "afgecd",
    "7": "abc",
    "8": "abcdefg",
    "9": "abcdfg",
    "-": "g",
}
_HALF_WIDTH = 6
_GAP = 1
_INACTIVE_OPACITY = 0.15


def draw_line_document(text: str, colour: str) -> str:
    """Return an SVG document. Characters without a segment pattern use `stroke_font` glyphs."""
    body = stroke_font.layout_glyphs(text, lambda char: _draw_character(char, colour))
    return svg.build_document(body, stroke_font.measure_line_width(text), stroke_font.LINE_HEIGHT)


def _draw_character(char: str, colour: str) -> str:
    if char not in _SEGMENTS_BY_CHARACTER:
        return svg.stroke_path(stroke_font.GLYPHS[char], colour, 10, square=True)
    return "".join(
        svg.fill_path(
            _build_segment_path(*endpoints),
            colour,
            1 if name in _SEGMENTS_BY_CHARACTER[char] else _INACTIVE_OPACITY,
        )
        for name, endpoints in _SEGMENTS.items()
    )


def _build_segment_path(left: float, top: float, right: float, bottom: float) -> str:
    """Return the path of a horizontal or vertical bar with pointed ends."""
    tip = _HALF_WIDTH
    length = right - left + bottom - top - 2 * (_GAP + tip)
    if top == bottom:
        return f"M{left + _GAP} {top}l{tip} {-tip}h{length}l{tip} {tip}l{-tip} {tip}h{-length}z"
    return f"M{left} {top + _GAP}l{tip} {tip}v{length}l{-tip} {tip}l{-tip} {-tip}v{-length}z"
