"""A stroke font for the digits and the wordmark's letters, independent of installed fonts."""

from collections.abc import Callable

from sweeper_app.artwork import svg

# Stroke paths in a 40 x 60 box, unless `_GLYPH_WIDTHS` gives another width.
GLYPHS = {
    "0": "M10 0H30L40 10V50L30 60H10L0 50V10Z",
    "1": "M6 13L19 0H23V60",
    "2": "M0 10L10 0H30L40 10V22L0 50V60H40",
    "3": "M1 8L9 0H30L39 9V20L30 29H16M30 29L40 39V50L30 60H8L0 52",
    "4": "M31 60V0H26L-1 38V43H41",
    "5": "M37 0H3V26H30L40 36V50L30 60H8L0 52",
    "6": "M33 0H15L0 15V50L10 60H30L40 50V35L30 25H0",
    "7": "M0 0H40V8L16 47V60",
    "8": "M11 0H29L38 9V20L29 29H11L2 20V9ZM11 29L0 39V50L10 60H30L40 50V39L29 29",
    "9": "M7 60H25L40 45V10L30 0H10L0 10V25L10 35H40",
    "?": "M2 10L12 0H29L38 9V20L20 33V40M20 59V60",
    "-": "M6 30H34",
    ":": "M4 17V18M4 44V45",
    ".": "M4 59V60",
    ",": "M6 54V58L1 63",
    "~": "M0 34L8 26L18 34L26 26",
    "S": "M39 7L32 0H9L0 9V21L9 30H31L40 39V51L31 60H8L1 53",
    "W": "M0 0V50L10 60H19L29 50V18M29 50L39 60H48L58 50V0",
    "E": "M39 0H10L0 10V50L10 60H39M0 30H30",
    "P": "M0 60V0H30L40 10V26L30 36H0",
    "R": "M0 60V0H30L40 10V24L30 34H0M20 34L40 54V60",
}
_GLYPH_WIDTHS = {":": 8, ".": 8, ",": 8, "~": 26, "W": 58}
_LETTER_SPACING = 19
_MARGIN = 8
LINE_HEIGHT = 60 + 2 * _MARGIN


def draw_glyph(char: str, colour: str, scale: float, weight: float = 12) -> str:
    """Draw `char` centred in a 100 x 100 tile."""
    return svg.apply_transform(
        svg.stroke_path(GLYPHS[char], colour, weight), 50 - 20 * scale, 50 - 30 * scale, scale
    )


def can_draw(text: str) -> bool:
    return bool(text) and all(char in GLYPHS for char in text)


def measure_line_width(text: str) -> int:
    advance = sum(_GLYPH_WIDTHS.get(char, 40) + _LETTER_SPACING for char in text)
    return advance - _LETTER_SPACING + 2 * _MARGIN


def draw_line_document(text: str, colour: str) -> str:
    return svg.build_document(draw_text(text, colour, 9), measure_line_width(text), LINE_HEIGHT)


def draw_text(text: str, colour: str, weight: float) -> str:
    return layout_glyphs(text, lambda char: svg.stroke_path(GLYPHS[char], colour, weight))


def layout_glyphs(text: str, draw_character: Callable[[str], str]) -> str:
    body, x = "", _MARGIN
    for char in text:
        body += svg.apply_transform(draw_character(char), x, _MARGIN)
        x += _GLYPH_WIDTHS.get(char, 40) + _LETTER_SPACING
    return body
