"""The sprites of a looping board, with the same colours in 3D, on the ribbon and in images."""

from sweeper_app.artwork import highlights, svg, tiles
from sweeper_app.artwork.themes import Palette
from sweeper_app.rules.board import Tile

_CELL_PATH = svg.build_rect_path(0, 0, 100, 100)


def draw_tile(sprite_index: int, palette: Palette) -> str:
    """Draw a sprite without a background, for the 3D view, whose shader draws the background."""
    palette = palette._replace(
        board="none",
        digits=palette.band_digits or palette.digits,
        dimmed=palette.band_dimmed or palette.dimmed,
    )
    content = tiles.draw_open_content(sprite_index, palette)
    return tiles.draw_tile(sprite_index, palette) if content is None else content


def draw_opaque_tile(sprite_index: int, palette: Palette) -> str:
    """Draw a sprite on the background that strip.vert gives a fully lit cell."""
    if sprite_index != Tile.FLAG and tiles.draw_open_content(sprite_index, palette) is None:
        return tiles.draw_tile(sprite_index, palette)
    background = svg.fill_path(_CELL_PATH, palette.band)
    background += svg.stroke_path(_CELL_PATH, palette.band_rim, 4, 0.3)
    return background + draw_tile(sprite_index, palette)


def draw_highlights(highlight_mask: int, palette: Palette) -> str:
    """Use `band_accent` if it is set, since a dark `accent` is illegible on shaded tiles."""
    return highlights.draw_highlights(
        highlight_mask, palette._replace(accent=palette.band_accent or palette.accent)
    )
