"""The cell overlays of a guess: percentage labels, a hypothetical clue and the dead cell mark."""

from sweeper_app.artwork import icons, stroke_font, svg
from sweeper_app.artwork.themes import Palette

_WHITE, _GOLD, _RED, _GREEN = "#ffffff", "#ffd24d", "#ff8d8d", "#6ff0a6"
_PERCENT_SIGN = "M34 8L4 60M7 14V15M31 53V54"
_GLYPH_ADVANCE = 56


def draw_risk_label(percent: int, is_ringed: bool, palette: Palette) -> str:
    spikes = svg.stroke_path("M12 1V23M1 12H23M4.5 4.5L19.5 19.5M19.5 4.5L4.5 19.5", _RED, 2.4)
    mine = spikes + svg.fill_path(svg.build_circle_path(12, 12, 7.5), _RED)
    return _draw_percent_label(mine, percent, is_ringed, palette)


def draw_win_label(percent: int, is_ringed: bool, palette: Palette) -> str:
    trophy = icons.ICONS["trophy"]
    cup = svg.fill_path("M7.5 4H16.5V10A4.5 4.5 0 0 1 7.5 10Z", _GOLD)
    icon = svg.apply_transform(cup + svg.stroke_path(trophy, _GOLD, 2), -2.4, -2.4, 1.2)
    return _draw_percent_label(icon, percent, is_ringed, palette)


def draw_progress_label(percent: int, is_ringed: bool, palette: Palette) -> str:
    """The icon is an arrow that points at the check mark of a safe cell."""
    icon = svg.stroke_path("M-7 13H6M1 7L7 13L1 19M13 13L19 20L30 5", _GREEN, 3.4)
    return _draw_percent_label(icon, percent, is_ringed, palette)


def draw_assumed_clue(value: int, palette: Palette) -> str:
    """Draw the clue `value` that a closed cell would show, in a dashed frame."""
    frame = svg.build_rect_path(17, 17, 66, 66, 14)
    return (
        svg.fill_path(svg.build_rect_path(12, 12, 76, 76, 18), palette.tint_edge)
        + svg.stroke_path(frame, _WHITE, 3, dashes="11 9")
        + stroke_font.draw_glyph(str(value), _WHITE, 0.68)
    )


def draw_dead_mark(is_badge: bool, palette: Palette) -> str:
    """Draw a crossed-out eye, in the top right corner if `is_badge`."""
    eye = "M18 50Q50 16 82 50Q50 84 18 50Z"
    body = (
        svg.fill_path(svg.build_circle_path(50, 50, 46), palette.tint_edge)
        + svg.stroke_path(eye, _WHITE, 7)
        + svg.fill_path(svg.build_circle_path(50, 50, 10), _WHITE)
        + svg.stroke_path("M26 76L74 24", palette.tint_edge, 18)
        + svg.stroke_path("M26 76L74 24", _WHITE, 8)
    )
    return svg.apply_transform(body, *((62, -1, 0.39) if is_badge else (19, 19, 0.62)))


def _draw_percent_label(icon: str, percent: int, is_ringed: bool, palette: Palette) -> str:
    """Draw `icon`, which has a 24 x 24 box, above `percent`."""
    paths = [*(stroke_font.GLYPHS[digit] for digit in str(percent)), _PERCENT_SIGN]
    text = "".join(
        svg.apply_transform(svg.stroke_path(path, _WHITE, 12), _GLYPH_ADVANCE * index, 0)
        for index, path in enumerate(paths)
    )
    text_width = _GLYPH_ADVANCE * len(paths) - 18
    scale = min(0.41, 62 / text_width)
    background = (
        svg.build_circle_path(50, 50, 43) if is_ringed else svg.build_rect_path(8, 8, 84, 84, 14)
    )
    return (
        svg.fill_path(background, palette.tint_edge)
        + svg.apply_transform(icon, 36.2, 14, 1.15)
        + svg.apply_transform(text, 50 - text_width * scale / 2, 47, scale)
    )
