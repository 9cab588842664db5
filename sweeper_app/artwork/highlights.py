"""The translucent overlays of a cell. Each is one bit of the cell's highlight mask."""

from enum import IntEnum, auto
from typing import override

from sweeper_app.artwork import guess_labels, stroke_font, svg
from sweeper_app.artwork.skins import get_skin
from sweeper_app.artwork.themes import Palette


class Highlight(IntEnum):
    """Bit flags in drawing order. The limit is `_LABEL_FIELDS_SHIFT` members."""

    @staticmethod
    @override
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[int]) -> int:
        return 1 << count

    SPARK = auto()
    NEIGHBOUR = auto()
    HOVERED = auto()
    FAINT_NEIGHBOUR = auto()
    FAINT_HOVERED = auto()
    # `CLUE_n` outlines a clue of a hint step, and `TINT_n` tints that clue's closed neighbours.
    TINT_0 = auto()
    TINT_1 = auto()
    TINT_2 = auto()
    TINT_3 = auto()
    CLUE_0 = auto()
    CLUE_1 = auto()
    CLUE_2 = auto()
    CLUE_3 = auto()
    # Marks for hypothetical cell states. `ASSUMED` and `NEWLY_DEDUCED` only modify their style.
    GHOST_MINE = auto()
    GHOST_SAFE = auto()
    ASSUMED = auto()
    NEWLY_DEDUCED = auto()
    # Fades a cell that a hint step does not involve.
    DIMMED = auto()
    # The labels of a guess, which are mutually exclusive. `encode_guess_label` adds the value.
    RISK_PERCENT = auto()
    WIN_PERCENT = auto()
    PROGRESS_PERCENT = auto()
    ASSUMED_CLUE = auto()
    # Rings around the cells that a hint points out.
    SAFE = auto()
    MINE = auto()
    GUESS = auto()
    # A cell that can show only one clue value.
    DEAD = auto()
    # A prohibition sign on the cell of a wrong move.
    WRONG = auto()
    CURSOR = auto()
    # A flag badge, for a flagged cell that displays its probability.
    FLAGGED = auto()
    # A clue that cannot be satisfied.
    VIOLATED = auto()
    # A badge with the number of mines that a clue still needs.
    NEEDS_0 = auto()
    NEEDS_1 = auto()
    NEEDS_2 = auto()
    NEEDS_3 = auto()
    NEEDS_4 = auto()
    NEEDS_5 = auto()
    NEEDS_6 = auto()
    NEEDS_7 = auto()
    NEEDS_8 = auto()
    # A label with the mine count of a tinted region. `encode_count_label` adds its value.
    COUNT_EXACT = auto()
    COUNT_AT_MOST = auto()
    COUNT_AT_LEAST = auto()


TINT_HIGHLIGHTS, CLUE_HIGHLIGHTS, NEEDS_HIGHLIGHTS, COUNT_HIGHLIGHTS = (
    tuple(highlight for highlight in Highlight if highlight.name.startswith(prefix))
    for prefix in ("TINT", "CLUE", "NEEDS", "COUNT")
)
FAINT_VARIANTS: dict[int, int] = {
    Highlight.NEIGHBOUR: Highlight.FAINT_NEIGHBOUR,
    Highlight.HOVERED: Highlight.FAINT_HOVERED,
}
_GHOST_MASK = Highlight.GHOST_MINE | Highlight.GHOST_SAFE
_PERCENT_LABEL_PAINTERS = {
    Highlight.RISK_PERCENT: guess_labels.draw_risk_label,
    Highlight.WIN_PERCENT: guess_labels.draw_win_label,
    Highlight.PROGRESS_PERCENT: guess_labels.draw_progress_label,
}
_GUESS_LABEL_MASK = sum(_PERCENT_LABEL_PAINTERS) | Highlight.ASSUMED_CLUE
_VIOLATION_COLOUR = "#ff3b52"
_FRAME = svg.build_rect_path(4, 4, 92, 92, 9)
# Each tint has its own dash pattern, so that colour is never the only cue.
_DASH_PATTERNS = ("", "15 14", "0.1 12.6", "24 12 0.1 12")
# QML stores a mask as a double, which has 53 bits. The highest ten hold a count label's fields.
_LABEL_FIELDS_SHIFT = _LABEL_COLOUR_SHIFT = 43
_LABEL_SIZE_SHIFT = 45
_LABEL_COUNT_SHIFT = 48
MAX_LABEL_COUNT = 31
_MAX_LABEL_SIZE = 7
_BOUND_SYMBOLS = {
    Highlight.COUNT_AT_MOST: "M36 0L2 20L36 40M2 60H36",
    Highlight.COUNT_AT_LEAST: "M2 0L36 20L2 40M2 60H36",
}


def encode_guess_label(highlight: Highlight, value: int) -> int:
    """Return the mask for a guess label. `value` occupies the bits of a count label's fields."""
    return highlight | value << _LABEL_FIELDS_SHIFT


def encode_count_label(
    highlight: Highlight, mine_count: int, cell_count: int, tint_index: int
) -> int:
    """Return the mask for one of `COUNT_HIGHLIGHTS`. `mine_count` is at most `MAX_LABEL_COUNT`."""
    size = cell_count if cell_count <= _MAX_LABEL_SIZE else 0
    fields = tint_index << _LABEL_COLOUR_SHIFT | size << _LABEL_SIZE_SHIFT
    return highlight | fields | mine_count << _LABEL_COUNT_SHIFT


def draw_highlights(highlight_mask: int, palette: Palette) -> str:
    return "".join(
        _draw_highlight(highlight, highlight_mask, palette)
        for highlight in Highlight
        if highlight & highlight_mask
    )


def _draw_highlight(highlight: Highlight, highlight_mask: int, palette: Palette) -> str:
    if highlight in TINT_HIGHLIGHTS:
        cell_tints = [tint for tint in TINT_HIGHLIGHTS if tint & highlight_mask]
        return _draw_tint(TINT_HIGHLIGHTS.index(highlight), cell_tints, palette)
    if highlight in CLUE_HIGHLIGHTS:
        if highlight_mask & Highlight.VIOLATED:
            palette = palette._replace(tints=(_VIOLATION_COLOUR,) * len(CLUE_HIGHLIGHTS))
        return _draw_outline(
            svg.build_rect_path(6, 6, 88, 88, 22), CLUE_HIGHLIGHTS.index(highlight), 9, palette
        )
    if highlight in NEEDS_HIGHLIGHTS:
        return _draw_remaining_mines_badge(NEEDS_HIGHLIGHTS.index(highlight), palette)
    if highlight in COUNT_HIGHLIGHTS:
        return _draw_count_label(highlight, highlight_mask, palette)
    if draw_label := _PERCENT_LABEL_PAINTERS.get(highlight):
        is_ringed = bool(highlight_mask & Highlight.GUESS)
        return draw_label(highlight_mask >> _LABEL_FIELDS_SHIFT, is_ringed, palette)
    skin = get_skin(palette)
    match highlight:
        case Highlight.ASSUMED_CLUE:
            return guess_labels.draw_assumed_clue(highlight_mask >> _LABEL_FIELDS_SHIFT, palette)
        case Highlight.DEAD:
            return guess_labels.draw_dead_mark(bool(highlight_mask & _GUESS_LABEL_MASK), palette)
        case Highlight.DIMMED:
            return svg.fill_path(svg.build_rect_path(-4, -4, 108, 108), palette.board, 0.66)
        case Highlight.NEIGHBOUR | Highlight.FAINT_HOVERED:
            return skin.draw_hover_tint(palette) + svg.stroke_path(_FRAME, palette.accent, 3, 0.55)
        case Highlight.HOVERED:
            return skin.draw_hover_tint(palette) + svg.stroke_path(_FRAME, palette.accent, 6)
        case Highlight.FAINT_NEIGHBOUR:
            return skin.draw_hover_tint(palette)
        case Highlight.CURSOR:
            corners = "M6 32V6H32M68 6H94V32M94 68V94H68M32 94H6V68"
            frame_mask = sum((*TINT_HIGHLIGHTS, *CLUE_HIGHLIGHTS, Highlight.VIOLATED))
            has_frame = highlight_mask & frame_mask
            return (
                ("" if has_frame else svg.stroke_path(_FRAME, palette.accent, 4))
                + svg.stroke_path(corners, palette.window, 16)
                + svg.stroke_path(corners, palette.text, 10)
            )
        case Highlight.SPARK:
            return skin.draw_spark(palette)
        case Highlight.FLAGGED:
            return skin.draw_flag_badge(palette)
        case Highlight.WRONG:
            # The diagonal bar has a gap, so that a digit under the sign stays legible.
            symbol = svg.build_circle_path(50, 50, 41) + "M21 79L39 61M61 39L79 21"
            outline = svg.stroke_path(symbol, palette.board, 17)
            return outline + svg.stroke_path(symbol, palette.danger, 10)
        case Highlight.VIOLATED:
            return _draw_violation(bool(highlight_mask & sum(CLUE_HIGHLIGHTS)), palette)
        case Highlight.GHOST_MINE | Highlight.GHOST_SAFE:
            return _draw_ghost_mark(highlight is Highlight.GHOST_MINE, highlight_mask, palette)
        case Highlight.SAFE | Highlight.MINE | Highlight.GUESS:
            return _draw_ring(highlight, bool(highlight_mask & _GHOST_MASK), palette)
        case _:
            return ""


def _draw_outline(path: str, tint_index: int, width: float, palette: Palette) -> str:
    line = svg.stroke_path(
        path, palette.tints[tint_index], width, dashes=_DASH_PATTERNS[tint_index]
    )
    return svg.stroke_path(path, palette.tint_edge, width + 5) + line


def _draw_tint(tint_index: int, cell_tints: list[Highlight], palette: Palette) -> str:
    """A cell with two tints is split diagonally between their colours, with nested outlines."""
    colour = palette.tints[tint_index]
    outer_path = svg.build_rect_path(6, 6, 88, 88, 8)
    if len(cell_tints) == 1:
        fill = svg.fill_path(_FRAME, colour, 0.55)
        return fill + _draw_outline(outer_path, tint_index, 7, palette)
    if TINT_HIGHLIGHTS[tint_index] is cell_tints[0]:
        last_colour = palette.tints[TINT_HIGHLIGHTS.index(cell_tints[-1])]
        fills = svg.fill_path("M6 6H94L6 94Z", colour, 0.7)
        fills += svg.fill_path("M94 94H6L94 6Z", last_colour, 0.7)
        return fills + _draw_outline(outer_path, tint_index, 7, palette)
    return _draw_outline(svg.build_rect_path(17, 17, 66, 66, 5), tint_index, 6, palette)


def _draw_ghost_mark(is_mine: bool, highlight_mask: int, palette: Palette) -> str:
    """Draw a solid disc, or a dashed circle if `highlight_mask` includes `ASSUMED`."""
    colour = palette.exploded if is_mine else palette.proven_safe
    disc = svg.build_circle_path(50, 50, 33)
    body = svg.fill_path(svg.build_circle_path(50, 50, 38), palette.tint_edge)
    if highlight_mask & Highlight.ASSUMED:
        symbol_colour = svg.blend_colours((colour, "#ffffff"), 0.45)
        body += svg.stroke_path(disc, symbol_colour, 4, dashes="22 12.55")
    else:
        symbol_colour = "#ffffff"
        body += svg.fill_path(disc, colour)
    if is_mine:
        spikes = svg.stroke_path("M50 27V73M27 50H73M35 35L65 65M65 35L35 65", symbol_colour, 5)
        body += (
            spikes
            + svg.fill_path(svg.build_circle_path(50, 50, 17), symbol_colour)
            + svg.fill_path(svg.build_circle_path(45, 45, 4), colour)
        )
    else:
        body += svg.stroke_path("M33 51L45 63L67 38", symbol_colour, 9)
    scale = 1 if highlight_mask & Highlight.NEWLY_DEDUCED else 0.78
    return svg.apply_transform(body, 50 - 50 * scale, 50 - 50 * scale, scale)


def _draw_count_label(highlight: Highlight, highlight_mask: int, palette: Palette) -> str:
    """Draw a dark tab with the bound, the count and a mine, above one square per region cell.

    Without the squares, the count would appear to apply to the labelled cell alone.
    """
    colour = palette.tints[highlight_mask >> _LABEL_COLOUR_SHIFT & 3]
    paths = [stroke_font.GLYPHS[digit] for digit in str(highlight_mask >> _LABEL_COUNT_SHIFT)]
    if highlight in _BOUND_SYMBOLS:
        paths.insert(0, _BOUND_SYMBOLS[highlight])
    advance = 56
    content = "".join(
        svg.apply_transform(svg.stroke_path(path, colour, 13), advance * index, 0)
        for index, path in enumerate(paths)
    )
    spikes = svg.stroke_path("M26 4V56M0 30H52M8 12L44 48M44 12L8 48", colour, 7)
    mine = spikes + svg.fill_path(svg.build_circle_path(26, 30, 18), colour)
    content += svg.apply_transform(mine, advance * len(paths), 0)
    content_width = advance * len(paths) + 52
    scale = min(0.46, 78 / content_width)
    left = 50 - content_width * scale / 2
    cell_count = highlight_mask >> _LABEL_SIZE_SHIFT & _MAX_LABEL_SIZE
    pitch = min(21, 78 / max(1, cell_count))
    squares_left = 50 - pitch * cell_count / 2
    squares = "".join(
        svg.build_rect_path(squares_left + pitch * (index + 0.12), 46, pitch * 0.76, 16)
        for index in range(cell_count)
    )
    tab_left = min(left, squares_left) - 8
    tab = svg.build_rect_path(tab_left, 2, 100 - 2 * tab_left, 67 if cell_count else 44, 12)
    return (
        svg.fill_path(tab, palette.tint_edge)
        + svg.stroke_path(tab, colour, 4)
        + (svg.fill_path(squares, colour) if squares else "")
        + svg.apply_transform(content, left, 24 - 30 * scale, scale)
    )


def _draw_ring(ring: Highlight, surrounds_ghost: bool, palette: Palette) -> str:
    colour, symbol = {
        Highlight.SAFE: (palette.success, "M2 34L16 52L42 10"),
        Highlight.MINE: (palette.danger, "M8 54V6L38 19L8 32"),
        Highlight.GUESS: (palette.seam, stroke_font.GLYPHS["?"]),
    }[ring]
    circle = svg.build_circle_path(50, 50, 43)
    if surrounds_ghost:
        outline = svg.stroke_path(circle, palette.tint_edge, 13)
        return outline + svg.stroke_path(circle, "#ffffff", 7)
    # The badge may be tall: rings mark closed cells, whose probability label is lower than a clue.
    badge_symbol = svg.apply_transform(
        svg.stroke_path(symbol, palette.on_accent, 13), 6.2, 5.8, 0.34
    )
    badge = svg.apply_transform(
        svg.fill_path(svg.build_rect_path(0, 0, 26, 32, 7), colour) + badge_symbol, 0, -2, 1.15
    )
    return svg.stroke_path(circle, palette.board, 14) + svg.stroke_path(circle, colour, 8) + badge


def _draw_remaining_mines_badge(count: int, palette: Palette) -> str:
    digit = svg.apply_transform(
        svg.stroke_path(stroke_font.GLYPHS[str(count)], palette.tint_edge, 15), 75, 66, 0.42
    )
    border = svg.fill_path(svg.build_rect_path(66, 57, 34, 43, 11), palette.tint_edge)
    return border + svg.fill_path(svg.build_rect_path(68.5, 59.5, 30, 39, 8), "#ffffff") + digit


def _draw_violation(has_clue_outline: bool, palette: Palette) -> str:
    frame = (
        ""
        if has_clue_outline
        else svg.stroke_path(svg.build_rect_path(5, 5, 90, 90, 9), palette.danger, 6)
    )
    triangle = "M83 6L95 29H71Z"
    return (
        frame
        + svg.stroke_path(triangle, palette.tint_edge, 12)
        + svg.stroke_path(triangle, palette.exploded, 7)
        + svg.fill_path(triangle, palette.exploded)
        + svg.stroke_path("M83 11V19M83 26.5V26.6", "#ffffff", 5)
    )
