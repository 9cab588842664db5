"""Classifies the background under each cell's sprite in the 3D view, for strip.vert."""

from enum import IntEnum
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from sweeper_app.artwork import tiles
from sweeper_app.artwork.themes import DARK
from sweeper_app.rules.board import Tile
from sweeper_app.rules.surface import Surface


class CellBackground(IntEnum):
    CLOSED = 0
    # A closed cell adjacent to an open cell. The shader lights it more brightly.
    FRONTIER = 1
    # A flagged cell is resolved, so its background has the colour of the open cells.
    FLAGGED = 2
    OPEN = 3


def _classify_sprite(sprite_index: int) -> CellBackground:
    if sprite_index == Tile.FLAG:
        return CellBackground.FLAGGED
    is_open = tiles.draw_open_content(sprite_index, DARK) is not None
    return CellBackground.OPEN if is_open else CellBackground.CLOSED


_BACKGROUND_TABLE = bytes(map(_classify_sprite, range(256)))


def compute_backgrounds(surface: Surface, sprite_indices: bytes, visible_tiles: bytes) -> bytes:
    """Return a `CellBackground` per cell. `sprite_indices` may include probability sprites."""
    backgrounds = np.frombuffer(sprite_indices.translate(_BACKGROUND_TABLE), np.uint8).copy()
    is_open = np.frombuffer(visible_tiles, np.uint8) < Tile.CLOSED
    has_open_neighbour = is_open[_build_neighbour_array(surface)].any(0)
    is_frontier = has_open_neighbour & (backgrounds == CellBackground.CLOSED)
    backgrounds[is_frontier] = CellBackground.FRONTIER
    return backgrounds.tobytes()


@lru_cache(maxsize=1)
def _build_neighbour_array(surface: Surface) -> NDArray[np.intp]:
    """Return an array of shape (8, cell count). A cell's own index pads missing neighbours."""
    table = [(*neighbours, *[cell] * 8)[:8] for cell, neighbours in enumerate(surface.neighbours)]
    return np.array(table, np.intp).T.copy()
