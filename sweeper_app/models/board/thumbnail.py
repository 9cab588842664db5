"""Board thumbnails: image IDs for QML, and rendering at one pixel per cell."""

from PySide6.QtGui import QColor, QImage

from sweeper_app.artwork.themes import PALETTES
from sweeper_app.rules.board import Tile
from sweeper_app.rules.surface import Surface

# The tile value of an open cell whose clue is hidden.
MASKED_CLUE = 255
_CLUE_MASK_TABLE = bytes(MASKED_CLUE if 0 < tile < Tile.CLOSED else tile for tile in range(256))


def encode_board_image_id(surface: Surface, tiles: bytes, mask_clues: bool = False) -> str:
    """Set `mask_clues` for an unfinished game, so that it cannot be studied off the clock."""
    visible_tiles = bytes(tiles).translate(_CLUE_MASK_TABLE if mask_clues else None)
    return f"{surface.kind}-{surface.cols}-{visible_tiles.hex()}"


def decode_board_image_id(image_id: str) -> tuple[Surface, bytes]:
    shape, cols, hex_tiles = image_id.rsplit("-", 2)
    tiles = bytes.fromhex(hex_tiles)
    return Surface(shape, len(tiles) // int(cols), int(cols)), tiles


def render_thumbnail(surface: Surface, tiles: bytes, theme: str) -> QImage:
    palette = PALETTES[theme]
    tile_colours: dict[int, str] = {
        Tile.CLOSED: palette.overview_closed or palette.chip_top,
        Tile.QUESTION: palette.question,
        **dict.fromkeys((Tile.EXPLODED, Tile.MINE, Tile.FLAGGED_MINE), palette.danger),
        **dict.fromkeys((Tile.FLAG, Tile.WRONG_FLAG, Tile.SECURED), palette.flag),
    }
    dimensions = (surface.cols, surface.rows, surface.cols)
    image = QImage(tiles, *dimensions, QImage.Format.Format_Indexed8).copy()
    image.setColorTable(
        [QColor(tile_colours.get(tile, palette.band)).rgb() for tile in range(max(Tile) + 1)]
    )
    return image
