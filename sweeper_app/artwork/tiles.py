"""The cell sprites that all board views share, each in a 100 x 100 box."""

from collections.abc import Callable

from sweeper_app.artwork import stroke_font, svg
from sweeper_app.artwork.skins import get_skin
from sweeper_app.artwork.themes import Palette
from sweeper_app.rules.board import Tile

PRESSED = max(Tile) + 1
# Sprite indices continue after `PRESSED` with the dimmed clues 1 to 8.
_FIRST_DIMMED = PRESSED + 1
# The last sprites are the probabilities 0% to 100%: first the exact ones, then the estimates.
FIRST_PROBABILITY = _FIRST_DIMMED + 8
SPRITE_COUNT = FIRST_PROBABILITY + 2 * 101

_CHECK_MARK = "M31.3 50L44.9 63.6L70.4 36.4"


def get_probability_sprite(percent: int, exact: bool) -> int:
    return FIRST_PROBABILITY + percent + (0 if exact else 101)


def get_dimmed_sprite(clue: int) -> int:
    return _FIRST_DIMMED + clue - 1


def draw_tile(sprite_index: int, palette: Palette) -> str:
    background = svg.fill_path(svg.build_rect_path(0, 0, 100, 100), palette.board)
    skin = get_skin(palette)
    if (content := draw_open_content(sprite_index, palette)) is not None:
        return background + skin.draw_open_background(palette) + content
    if sprite_index < FIRST_PROBABILITY:
        draw_functions: dict[int, Callable[[Palette], str]] = {
            Tile.CLOSED: skin.draw_closed,
            Tile.FLAG: skin.draw_flagged,
            Tile.QUESTION: skin.draw_question_mark,
            Tile.EXPLODED: skin.draw_exploded,
            PRESSED: skin.draw_pressed,
        }
        return background + draw_functions[sprite_index](palette)
    is_estimate, percent = divmod(sprite_index - FIRST_PROBABILITY, 101)
    return background + _draw_probability(percent, bool(is_estimate), palette)


def draw_open_content(tile: int, palette: Palette) -> str | None:
    """Draw an open cell's symbol without a background. Return None if `tile` fills its cell."""
    skin = get_skin(palette)
    match tile:
        case 0:
            return ""
        case Tile.MINE:
            return skin.draw_mine(palette)
        case Tile.FLAGGED_MINE:
            return skin.draw_mine(palette) + skin.draw_flag_badge(palette)
        case Tile.WRONG_FLAG:
            return skin.draw_wrong_flag(palette)
        case Tile.SECURED:
            return skin.draw_secured(palette)
        case _ if tile <= len(palette.digits):
            return skin.draw_clue(int(tile), palette.digits[tile - 1], False)
        case _ if _FIRST_DIMMED <= tile < FIRST_PROBABILITY:
            return skin.draw_clue(tile - _FIRST_DIMMED + 1, palette.dimmed, True)
        case _:
            return None


def draw_shard(index: int, colour: str) -> str:
    """Draw fragment `index` (0 to 5) of an exploding mine, at its position in the intact mine."""
    wedge = svg.fill_path("M0 0L21 -12A24 24 0 0 1 21 12Z", colour)
    wedge += svg.stroke_path("M22 0H32", colour, 7)
    return svg.apply_transform(wedge, 50, 50, rotation_degrees=60 * index + 15)


def _draw_probability(percent: int, is_estimate: bool, palette: Palette) -> str:
    """Draw a bright tile with a symbol for 0% or 100%, and otherwise a dark tile with a label."""
    text_colour, skin = palette.question, get_skin(palette)
    if percent == 0:
        check_mark = svg.stroke_path(_CHECK_MARK, text_colour, 10.2)
        return (
            skin.draw_coloured_tile(palette.proven_safe, text_colour, palette.success) + check_mark
        )
    if percent == 100:
        mine = svg.apply_transform(skin.draw_dark_mine(palette), 10, 9, 0.8)
        return skin.draw_coloured_tile(palette.exploded, text_colour, palette.danger) + mine
    body_colour = svg.blend_colours(palette.probability_gradient, percent / 100)
    text = ("~" if is_estimate else "") + str(percent)
    scale = 0.42 if len(text) < 3 else 0.3
    width = scale * stroke_font.measure_line_width(text)
    left, top = 43 - width / 2, 52 - scale * stroke_font.LINE_HEIGHT / 2
    # Without the percent sign, the label could be mistaken for a clue.
    percent_sign = svg.stroke_path("M1.5 1.5v.1M12 0L0 17M10.5 15.5v.1", text_colour, 3.6)
    label = svg.apply_transform(stroke_font.draw_text(text, text_colour, 12), left, top, scale)
    label += svg.apply_transform(percent_sign, left + width + 2, 35 + 30 * scale)
    gauge = svg.stroke_path("M22 82h56", text_colour, 4, 0.2)
    gauge += svg.stroke_path(f"M22 82h{0.56 * percent}", text_colour, 4)
    return skin.draw_coloured_tile(body_colour, palette.chip_edge, palette.pin) + label + gauge
