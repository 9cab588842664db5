"""The Classic theme's skin: square bevelled tiles, a round face and seven-segment counters."""

from sweeper_app.artwork import seven_segment, stroke_font, svg
from sweeper_app.artwork.themes import Palette

_SQUARE = svg.build_rect_path(0, 0, 100, 100)
_BEVEL_WIDTH = 11
_PENNANT = "M58 17V56L21 36.5Z"
_BLACK, _WHITE, _YELLOW = "#000000", "#ffffff", "#ffe21f"
# Stroke paths in a 40 x 60 box. They replace the glyphs that are illegible at a bold weight.
_BOLD_GLYPHS = stroke_font.GLYPHS | {
    "1": "M5 13L18 0H21V60M2 60H40",
    "2": "M0 8L8 0H32L40 8V21L0 47V60H40",
    "3": "M0 0H32L40 8V22L32 30H16M32 30L40 38V52L32 60H0",
    "4": "M7 0L0 32V37H42M33 0V60",
    "5": "M39 0H1V27H32L40 35V52L32 60H0",
    "6": "M34 0H9L0 9V52L8 60H32L40 52V36L32 28H0",
    "?": "M1 8L9 0H31L39 8V18L20 31V35M20 60V61",
}
_EYES = svg.fill_path(
    svg.build_rect_path(35, 35, 8, 12, 3) + svg.build_rect_path(57, 35, 8, 12, 3), _BLACK
)
_SMILE = svg.stroke_path("M34 60Q50 77 66 60", _BLACK, 4.5)
_FACES = {
    "calm": _EYES + _SMILE,
    "tense": svg.fill_path(
        svg.build_circle_path(38, 41, 6) + svg.build_circle_path(62, 41, 6), _BLACK
    )
    + svg.stroke_path(svg.build_circle_path(50, 65, 7), _BLACK, 4.5),
    "dead": svg.stroke_path("M32 35l12 12m0 -12l-12 12M56 35l12 12m0 -12l-12 12", _BLACK, 4.5)
    + svg.stroke_path("M36 69Q50 55 64 69", _BLACK, 4.5),
    "triumphant": svg.fill_path("M25 35H75V44L69 52H58L52 42H48L42 52H31L25 44Z", _BLACK)
    + svg.stroke_path("M18 42L26 37M82 42L74 37", _BLACK, 3.5)
    + svg.stroke_path("M31 44L35 39M58 44L62 39", _WHITE, 2.2)
    + svg.stroke_path("M37 64Q53 75 66 61", _BLACK, 4.5),
}


def draw_closed(palette: Palette) -> str:
    return _draw_bevelled_square(palette.chip, palette.chip_edge, palette.pin)


def draw_pressed(palette: Palette) -> str:
    return _draw_bevelled_square(palette.chip, palette.pin, palette.open)


def draw_coloured_tile(body_colour: str, edge_colour: str, trim_colour: str) -> str:
    return _draw_bevelled_square(
        body_colour,
        svg.blend_colours((body_colour, edge_colour), 0.55),
        svg.blend_colours((body_colour, _BLACK), 0.5),
    )


def draw_flagged(palette: Palette) -> str:
    return draw_closed(palette) + _draw_flag(palette.flag)


def draw_question_mark(palette: Palette) -> str:
    return draw_closed(palette) + _draw_glyph("?", _BLACK, 0.68, 15)


def draw_open_background(palette: Palette) -> str:
    return svg.fill_path(_SQUARE, palette.open) + _draw_grid_lines(palette)


def draw_exploded(palette: Palette) -> str:
    return svg.fill_path(_SQUARE, palette.flag) + _draw_grid_lines(palette) + draw_mine(palette)


def draw_clue(count: int, colour: str, dimmed: bool) -> str:
    return _draw_glyph(str(count), colour, *((0.62, 9) if dimmed else (0.8, 17)))


def draw_mine(palette: Palette) -> str:
    spikes = svg.stroke_path("M50 17V83M17 50H83", _BLACK, 7, square=True)
    spikes += svg.stroke_path("M27 27L73 73M73 27L27 73", _BLACK, 7)
    reflection = svg.fill_path(svg.build_circle_path(41, 41, 7), _WHITE)
    return svg.apply_transform(
        spikes + svg.fill_path(svg.build_circle_path(50, 50, 26), _BLACK) + reflection, 2, 2
    )


draw_dark_mine = draw_mine


def draw_wrong_flag(palette: Palette) -> str:
    cross = "M22 22L82 82M82 22L22 82"
    return _draw_flag(palette.pin) + svg.stroke_path(cross, palette.flag, 9, square=True)


def draw_secured(palette: Palette) -> str:
    """Draw a flag with a white outline on a gold tile."""
    outlined_pennant = svg.stroke_path(_PENNANT, _WHITE, 6) + svg.fill_path(_PENNANT, palette.flag)
    return (
        _draw_bevelled_square(_YELLOW, _WHITE, svg.blend_colours((_YELLOW, _BLACK), 0.75))
        + _draw_flag("none")
        + outlined_pennant
    )


def draw_flag_badge(palette: Palette) -> str:
    flag = svg.apply_transform(_draw_flag(palette.flag), -15, -15, 1.3)
    return svg.apply_transform(svg.fill_path(_SQUARE, _WHITE) + flag, 68, 0, 0.32)


def draw_hover_tint(palette: Palette) -> str:
    """Tint only the border, because a full tint would reduce the digits' contrast too far."""
    return svg.stroke_path(svg.build_rect_path(6, 6, 88, 88), palette.accent, 12, 0.16, square=True)


def draw_spark(palette: Palette) -> str:
    return svg.fill_path(_SQUARE, _WHITE, 0.85)


def draw_face(expression: str, palette: Palette) -> str:
    head = svg.build_circle_path(50, 50, 34)
    return svg.build_document(
        _draw_bevelled_square(palette.chip, palette.chip_edge, palette.pin, 7)
        + svg.stroke_path(_SQUARE, palette.pin, 4, square=True)
        + svg.fill_path(head, _YELLOW)
        + svg.stroke_path(head, _BLACK, 3.5)
        + _FACES[expression]
    )


def draw_counter(text: str, colour: str) -> str:
    return seven_segment.draw_line_document(_pad_counter_text(text), colour)


def measure_counter_width(text: str) -> int:
    return stroke_font.measure_line_width(_pad_counter_text(text))


def _pad_counter_text(text: str) -> str:
    """Zero-pad an integer to three characters. Other text, such as a time, is unchanged."""
    return text.zfill(3) if text.lstrip("-").isdigit() else text


def _draw_bevelled_square(
    body_colour: str, light_colour: str, shadow_colour: str, bevel_width: int = _BEVEL_WIDTH
) -> str:
    inner_size = 100 - 2 * bevel_width
    inner_square = svg.build_rect_path(bevel_width, bevel_width, inner_size, inner_size)
    return (
        svg.fill_path(_SQUARE, shadow_colour)
        + svg.fill_path("M0 0H100L0 100Z", light_colour)
        + svg.fill_path(inner_square, body_colour)
    )


def _draw_grid_lines(palette: Palette) -> str:
    return svg.fill_path("M0 0H100V4H4V100H0Z", palette.open_shade)


def _draw_glyph(char: str, colour: str, scale: float, weight: float) -> str:
    glyph = svg.stroke_path(_BOLD_GLYPHS[char], colour, weight, square=True)
    return svg.apply_transform(glyph, 51 - 20 * scale, 51 - 30 * scale, scale)


def _draw_flag(pennant_colour: str) -> str:
    pole = "M51 20H58V64H62L74 74V80H28V74L42 64H51Z"
    return svg.fill_path(pole, _BLACK) + svg.fill_path(_PENNANT, pennant_colour)
