"""Draws a chapter as a small board with one cell per puzzle, coloured by the puzzle's state."""

from sweeper_app.artwork import chips, icons, stroke_font, svg
from sweeper_app.artwork.themes import Palette

NOT_STARTED, STARTED, SOLVED, PERFECT = "ubsp"
_COLUMN_COUNT = 4
_MARGIN = 26
_DOCUMENT_SIZE = 100 * _COLUMN_COUNT + 2 * _MARGIN
_STAR = "M50 20Q54 46 80 50Q54 54 50 80Q46 54 20 50Q46 46 50 20Z"
# Bright colours, for `_BACKGROUND_COLOUR`, which is dark in every theme.
_CHAPTER_COLOURS = (
    *("#2ee6e6", "#4dc3ff", "#7aa2ff", "#a88cff", "#e07cff"),
    *("#ff7cc0", "#ff7d7d", "#ffa94d", "#b6e84d", "#3ddc84"),
    "#ffd24d",
)
_BACKGROUND_COLOUR = "#06121c"
# One per chapter: a stroke path in a 24 x 24 box if it starts with "M", and otherwise text.
_EMBLEMS = (
    "1",
    "11",
    "121",
    "M2 8Q7 6 12 9Q17 6 22 8Q22 17 16.5 17Q14 17 12 14.5Q10 17 7.5 17Q2 17 2 8Z"
    "M6 11.3L8.7 12.3M18 11.3L15.3 12.3",
    svg.build_circle_path(12, 8, 5.5)
    + svg.build_circle_path(7.5, 15.5, 5.5)
    + svg.build_circle_path(16.5, 15.5, 5.5),
    "M6 5V19M10 5V19M14 5V19M18 5V19M2.5 16L21.5 8",
    "?",
    icons.ICONS["loop"],
    "M1.5 12A10.5 7.5 0 1 0 22.5 12A10.5 7.5 0 1 0 1.5 12M6.5 10.5Q12 16 17.5 10.5"
    "M8.5 12Q12 8.5 15.5 12",
    icons.ICONS["trophy"],
    svg.build_rect_path(3, 3, 18, 18, 4)
    + "".join(svg.build_circle_path(offset, offset, 0.8) for offset in (8, 12, 16)),
)


def get_chapter_colour(chapter: int) -> str:
    return _CHAPTER_COLOURS[chapter - 1]


def draw_chapter_board(puzzle_states: str, chapter: int, palette: Palette) -> str:
    """Return an SVG document. `puzzle_states` has one letter per puzzle, such as `SOLVED`."""
    colour = get_chapter_colour(chapter)
    panel_size = _DOCUMENT_SIZE - 2 * _MARGIN + 28
    panel_path = svg.build_rect_path(_MARGIN - 14, _MARGIN - 14, panel_size, panel_size, 26)
    is_complete = not set(puzzle_states) & {NOT_STARTED, STARTED}
    border = (
        svg.stroke_path(panel_path, colour, 7)
        if is_complete
        else svg.stroke_path(panel_path, palette.line, 3)
    )
    unsolved_cells = solved_cells = glows = ""
    for index, state in enumerate(puzzle_states):
        x, y = _MARGIN + 100 * (index % _COLUMN_COUNT), _MARGIN + 100 * (index // _COLUMN_COUNT)
        if state in (SOLVED, PERFECT):
            solved_cells += svg.apply_transform(
                _draw_solved_cell(colour, is_perfect=state == PERFECT), x, y
            )
            glows += svg.draw_glow(x + 50, y + 50, 76, colour, 0.4)
        else:
            unsolved_cells += svg.apply_transform(
                _draw_unsolved_cell(colour, is_started=state == STARTED), x, y
            )
    # The emblem is drawn over the unsolved cells and under the solved cells.
    emblem_colour = svg.blend_colours((colour, _BACKGROUND_COLOUR), 0.12)
    emblem = _draw_emblem(chapter, _BACKGROUND_COLOUR, 2.2) + _draw_emblem(chapter, emblem_colour)
    emblem = "" if is_complete else svg.apply_transform(emblem, _MARGIN + 50, _MARGIN + 50, 3)
    panel = svg.fill_path(panel_path, _BACKGROUND_COLOUR) + border
    body = panel + unsolved_cells + emblem + glows + solved_cells
    return svg.build_document(body, _DOCUMENT_SIZE, _DOCUMENT_SIZE)


def _draw_emblem(chapter: int, colour: str, weight_factor: float = 1) -> str:
    emblem = _EMBLEMS[chapter - 1]
    if emblem.startswith("M"):
        return svg.apply_transform(
            svg.stroke_path(emblem, colour, 1.6 * weight_factor), 0, 0, 100 / 24
        )
    width = stroke_font.measure_line_width(emblem)
    scale = min(106 / width, 1.15)
    strokes = stroke_font.draw_text(emblem, colour, 6.8 * weight_factor / scale)
    return svg.apply_transform(
        strokes, 50 - scale * width / 2, 50 - scale * stroke_font.LINE_HEIGHT / 2, scale
    )


def _draw_solved_cell(colour: str, is_perfect: bool) -> str:
    star = (
        svg.fill_path(_STAR, "#ffffff") + svg.stroke_path(_STAR, _BACKGROUND_COLOUR, 2.5, 0.55)
        if is_perfect
        else ""
    )
    top_colour = svg.blend_colours((colour, "#ffffff"), 0.4)
    return chips.draw_chip(top_colour, colour, "#ffffff", colour) + star


def _draw_unsolved_cell(colour: str, is_started: bool) -> str:
    blend_fractions = (0.55, 0.35, 0.99, 0.7) if is_started else (0.24, 0.15, 0.55, 0.3)
    return chips.draw_chip(
        *(svg.blend_colours((_BACKGROUND_COLOUR, colour), fraction) for fraction in blend_fractions)
    )
