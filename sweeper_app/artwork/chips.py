"""The circuit board skin: cells drawn as chips, and a robot face."""

import math

from sweeper_app.artwork import stroke_font, svg
from sweeper_app.artwork.themes import Palette

_BODY = svg.build_rect_path(11.5, 5, 77, 87, 7)
_PINS = "".join(svg.build_rect_path(3, top, 94, 8, 1.5) for top in (17, 35.5, 54, 72.5))
_CROSS = "M22 22L78 78M78 22L22 78"
_CHECK_MARK = "M39 50L47 58L62 42"
_DARK_MINE_COLOUR = "#14080a"
_FLAME_COLOURS = ("#ff9a1f", "#ffe866")
# The stroke path of the eyes and mouth, by expression.
_FACES = {
    "calm": "M36 45V54M64 45V54M41 68Q50 73 59 68",
    "tense": "M28 43L41 49L28 55M72 43L59 49L72 55M36 70L43 66L50 70L57 66L64 70",
    "dead": "M29 42L42 55M42 42L29 55M58 42L71 55M71 42L58 55M39 72Q50 63 61 72",
    "triumphant": "M28 51L35.5 42L43 51M57 51L64.5 42L72 51M35 62H65Q62 75 50 75Q38 75 35 62Z",
}


def draw_closed(palette: Palette) -> str:
    dot = svg.fill_path(svg.build_circle_path(24, 19, 3.4), palette.chip_edge, 0.4)
    return draw_chip(palette.chip_top, palette.chip, palette.chip_edge, palette.pin) + dot


def draw_coloured_tile(body_colour: str, edge_colour: str, trim_colour: str) -> str:
    return draw_chip(body_colour, body_colour, edge_colour, trim_colour)


def draw_flagged(palette: Palette) -> str:
    return _draw_marked_chip(palette.flag, palette) + _draw_flag(palette.flag, palette)


def draw_question_mark(palette: Palette) -> str:
    glyph = stroke_font.draw_glyph("?", palette.question, 0.72)
    return _draw_marked_chip(palette.pin, palette) + glyph


def draw_exploded(palette: Palette) -> str:
    return svg.fill_path(svg.build_rect_path(2, 2, 96, 96, 8), palette.exploded) + _draw_explosion()


def draw_clue(count: int, colour: str, dimmed: bool) -> str:
    return stroke_font.draw_glyph(str(count), colour, *((0.6, 9) if dimmed else (0.78, 12)))


def draw_mine(palette: Palette) -> str:
    return _draw_mine_shape(palette.danger, palette.open)


def draw_dark_mine(palette: Palette) -> str:
    return _draw_mine_shape(_DARK_MINE_COLOUR, palette.exploded)


def draw_wrong_flag(palette: Palette) -> str:
    cross = svg.stroke_path(_CROSS, palette.open, 16) + svg.stroke_path(_CROSS, palette.danger, 8)
    return _draw_flag(palette.muted, palette) + cross


def draw_hover_tint(palette: Palette) -> str:
    return svg.fill_path(svg.build_rect_path(4, 4, 92, 92, 9), palette.accent, 0.07)


def draw_spark(palette: Palette) -> str:
    return svg.fill_path(_BODY, palette.accent, 0.85)


def draw_counter(text: str, colour: str) -> str:
    return stroke_font.draw_line_document(text, colour)


def measure_counter_width(text: str) -> int:
    return stroke_font.measure_line_width(text)


def draw_face(expression: str, palette: Palette) -> str:
    colour = {
        "calm": palette.accent,
        "tense": palette.digits[4],
        "dead": palette.danger,
        "triumphant": palette.success,
    }[expression]
    head = "M24 22H76L88 34V76L76 88H24L12 76V34Z"
    antenna, tip = ("M50 22V16L58 11", (61, 10)) if expression == "dead" else ("M50 22V12", (50, 9))
    return svg.build_document(
        svg.stroke_path(antenna + "M5 47V63M95 47V63", colour, 4.5, 0.8)
        + svg.fill_path(svg.build_circle_path(*tip, 5), colour)
        + svg.fill_path(head, palette.panel)
        + svg.draw_glow(50, 56, 38, colour, 0.25)
        + svg.stroke_path(head, colour, 4)
        + svg.stroke_path(_FACES[expression], colour, 6.5 if expression == "calm" else 5)
    )


def draw_open_background(palette: Palette) -> str:
    outline = svg.build_rect_path(2.5, 2.5, 95, 95, 7)
    border = svg.stroke_path(outline, palette.open_shade, 2.2, 0.9)
    return svg.fill_path(outline, palette.open) + border


def draw_chip(top_colour: str, bottom_colour: str, edge_colour: str, pin_colour: str) -> str:
    return (
        svg.fill_path(_PINS, pin_colour, 0.9)
        + svg.fill_path(svg.build_rect_path(10, 9, 80, 87.5, 8), "#000000", 0.4)
        + svg.fill_gradient(_BODY, top_colour, bottom_colour)
        + svg.stroke_path(_BODY, edge_colour, 1.4, 0.28)
        + svg.stroke_path("M13.5 11Q14.5 6.6 20 6.4H80Q85.5 6.6 86.5 11", edge_colour, 2.4, 0.75)
    )


def draw_pressed(palette: Palette) -> str:
    """Draw a smaller, darker chip on the background of an open cell."""
    body = svg.build_rect_path(15, 13, 70, 76, 7)
    shade = svg.blend_colours((palette.chip, palette.open), 0.45)
    return (
        draw_open_background(palette)
        + svg.fill_gradient(body, shade, palette.chip)
        + svg.stroke_path("M17 19Q18 14.6 23 14.4H77Q82 14.6 83 19", "#000000", 3.5, 0.4)
    )


def _draw_marked_chip(pin_colour: str, palette: Palette) -> str:
    return draw_chip(palette.marked, palette.marked, pin_colour, pin_colour)


def _draw_flag(pennant_colour: str, palette: Palette) -> str:
    pennant = "M38 24L73 38.5L38 53Z"
    pole_colour = palette.question if pennant_colour == palette.flag else pennant_colour
    return (
        svg.draw_glow(50, 42, 38, pennant_colour, 0.25)
        + svg.stroke_path("M37 25V75M28 76H52", pole_colour, 6)
        + svg.fill_path(pennant, pennant_colour)
        + svg.stroke_path(pennant, pennant_colour, 6)
    )


def _draw_mine_shape(colour: str, core_colour: str) -> str:
    spikes = "M50 17V83M17 50H83M28 28L72 72M72 28L28 72"
    return (
        svg.draw_glow(50, 50, 50, colour, 0.55)
        + svg.stroke_path(spikes, colour, 7)
        + svg.fill_path(svg.build_circle_path(50, 50, 23), colour)
        + svg.stroke_path(svg.build_circle_path(50, 50, 10), core_colour, 5)
    )


def draw_secured(palette: Palette) -> str:
    """Draw a shield in `palette.flag`, which differs from every digit's colour."""
    shield = "M50 21L75 30V50Q75 71 50 81Q25 71 25 50V30Z"
    return (
        svg.draw_glow(50, 50, 48, palette.flag, 0.35)
        + svg.stroke_path(shield, palette.marked, 6)
        + svg.fill_gradient(
            shield, palette.flag, svg.blend_colours((palette.flag, _FLAME_COLOURS[0]), 0.7)
        )
        + svg.stroke_path(_CHECK_MARK, palette.marked, 7)
    )


def _draw_explosion() -> str:
    """Draw the two halves of a dark mine over flames."""
    corners = []
    for index, tip_radius in enumerate((49, 38, 52, 40, 46, 53, 37, 47, 54)):
        for angle_step, radius in ((index, tip_radius), (index + 0.5, 23)):
            angle = math.radians(40 * angle_step - 92)
            corners.append(f"{radius * math.cos(angle):.1f} {radius * math.sin(angle):.1f}")
    flames = "M" + "L".join(corners) + "Z"
    crack = "L-5 9L4 1L-4 -8Z"
    left_half = svg.fill_path("M0 -19A19 19 0 0 0 0 19" + crack, _DARK_MINE_COLOUR)
    left_half += svg.stroke_path("M-12 0H-26M-10 -10L-18 -18M-10 10L-18 18", _DARK_MINE_COLOUR, 6)
    left_half += svg.fill_path(svg.build_circle_path(-9, -7, 3), "#ffffff", 0.8)
    right_half = svg.fill_path("M0 -19A19 19 0 0 1 0 19" + crack, _DARK_MINE_COLOUR)
    right_half += svg.stroke_path("M12 0H26M10 -10L18 -18M10 10L18 18", _DARK_MINE_COLOUR, 6)
    return (
        svg.apply_transform(svg.fill_path(flames, _FLAME_COLOURS[0]), 50, 50, 0.94)
        + svg.apply_transform(svg.fill_path(flames, _FLAME_COLOURS[1]), 50, 50, 0.7)
        + svg.apply_transform(left_half, 47.5, 53, rotation_degrees=-9)
        + svg.apply_transform(right_half, 52.5, 53, rotation_degrees=9)
    )


def draw_flag_badge(palette: Palette) -> str:
    disc = svg.fill_path(svg.build_circle_path(50, 50, 50), palette.marked)
    return svg.apply_transform(disc + _draw_flag(palette.flag, palette), 64, -1, 0.36)
