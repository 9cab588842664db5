"""Tests the encoding and rendering of static board images."""

import pytest
from PySide6.QtCore import QSize

from sweeper_app.models.board.thumbnail import (
    MASKED_CLUE,
    decode_board_image_id,
    encode_board_image_id,
)
from sweeper_app.render.board_image import render_board_image
from sweeper_app.rules.board import Tile
from sweeper_app.rules.registry import SHAPES
from sweeper_app.rules.surface import Surface

SIZE = QSize(160, 100)


def test_board_image_id_round_trips_and_masks_clues_on_request():
    surface, tiles = Surface("flat", 2, 3), bytes([0, 1, 8, Tile.CLOSED, Tile.FLAG, 2])
    assert decode_board_image_id(encode_board_image_id(surface, tiles)) == (surface, tiles)
    masked_tiles = bytes([0, MASKED_CLUE, MASKED_CLUE, Tile.CLOSED, Tile.FLAG, MASKED_CLUE])
    masked_id = encode_board_image_id(surface, tiles, mask_clues=True)
    assert decode_board_image_id(masked_id) == (surface, masked_tiles)


def render_tiles(surface, tiles):
    return render_board_image(encode_board_image_id(surface, bytes(tiles)), "dark", SIZE)


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_board_image_fits_requested_size_and_shows_centre_column(qapp, shape):
    level = shape.levels[0]
    for rows, cols in ((level.rows, level.cols), shape.min_size, (3, 320), (320, 8)):
        surface = Surface(shape.name, rows, cols)
        tiles = bytearray([Tile.CLOSED]) * surface.size
        closed_image = render_tiles(surface, tiles)
        tiles[cols // 2 :: cols] = [Tile.FLAG] * rows
        assert render_tiles(surface, tiles) != closed_image
        assert closed_image.size() == SIZE
        assert all(closed_image.pixelColor(x, y).alpha() < 128 for x in (0, 159) for y in (0, 99))
