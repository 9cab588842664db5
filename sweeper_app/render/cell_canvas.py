"""Paints the visible cells as one image, for boards too large for one QML item per cell."""

import math
from functools import lru_cache
from typing import override

from PySide6.QtCore import QObject, QRectF, QSize, Slot
from PySide6.QtGui import QImage, QPainter
from PySide6.QtQuick import QQuickItem, QQuickPaintedItem
lazy import numpy as np
lazy from numpy import uint32, uint64
lazy from numpy.typing import NDArray

from sweeper_app.artwork import highlights, loop_tiles, svg, tiles
from sweeper_app.artwork.highlights import Highlight
from sweeper_app.artwork.themes import PALETTES
from sweeper_app.models.board.board_model import BoardModel
from sweeper_app.models.registration import clear_attributes_on_destroy
from sweeper_app.render.rasterization import rasterize_svg
from sweeper_app.rules.board import Tile

# How long a cell shows `Highlight.SPARK`, as a fraction of the flood animation.
_SPARK_DURATION = 0.15


class CellCanvas(QQuickPaintedItem):
    def __init__(self, parent: QQuickItem | None = None) -> None:
        super().__init__(parent)
        clear_attributes_on_destroy(self)
        self._board: BoardModel | None = None
        self._theme = "dark"
        self._origin_cell_rect = QRectF(0, 0, 1, 1)
        self._transposed = False
        self._flood_progress = math.inf

    @Slot(QObject)
    def setBoard(self, board: BoardModel) -> None:
        self._board = board
        board.cellsChanged.connect(self._redraw)
        board.shapeChanged.connect(self._redraw)

    @Slot(QRectF, bool, str, float)
    def setViewport(
        self, origin_cell_rect: QRectF, transposed: bool, theme: str, flood_progress: float
    ) -> None:
        """Set the view and repaint. `origin_cell_rect` is the cell at unrolled row 0, column 0."""
        self._origin_cell_rect, self._transposed = QRectF(origin_cell_rect), transposed
        self._theme, self._flood_progress = theme, flood_progress
        self._redraw()

    @Slot()
    def _redraw(self) -> None:
        self.update()

    @override
    def paint(self, painter: QPainter) -> None:
        if (board := self._board) is None:
            return
        surface, cell_size = board.surface, self._origin_cell_rect.width()
        left, top = self._origin_cell_rect.x(), self._origin_cell_rect.y()
        x_indices = np.arange(
            math.floor(-left / cell_size), math.ceil((self.width() - left) / cell_size)
        )
        y_indices = np.arange(
            math.floor(-top / cell_size), math.ceil((self.height() - top) / cell_size)
        )
        unrolled_columns, unrolled_rows = (
            (y_indices, x_indices) if self._transposed else (x_indices, y_indices)
        )
        topology = surface.topology
        unrolled_rows = unrolled_rows[topology.contains_row(unrolled_rows)]
        unrolled_columns = unrolled_columns[topology.contains_column(unrolled_columns)]
        if not unrolled_rows.size or not unrolled_columns.size:
            return
        cells = topology.map_to_cells(unrolled_rows[:, None], unrolled_columns)
        x_indices, y_indices = (
            (unrolled_rows, unrolled_columns)
            if self._transposed
            else (unrolled_columns, unrolled_rows)
        )

        visible_keys = self._compute_sprite_keys(board)[cells.T if self._transposed else cells]
        unique_keys, key_indices = np.unique(visible_keys, return_inverse=True)
        sprite_size_px = _quantize_sprite_size(cell_size * painter.device().devicePixelRatioF())
        sprites = np.stack(
            [
                _render_sprite(int(key), sprite_size_px, self._theme, topology.wraps_columns)
                for key in unique_keys
            ]
        )
        pixels = np.ascontiguousarray(
            sprites[key_indices.reshape(visible_keys.shape)].swapaxes(1, 2)
        )
        width, height = len(x_indices) * sprite_size_px, len(y_indices) * sprite_size_px
        image = QImage(pixels.data, width, height, 4 * width, QImage.Format.Format_RGB32)
        x, y = left + int(x_indices[0]) * cell_size, top + int(y_indices[0]) * cell_size
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(
            QRectF(x, y, len(x_indices) * cell_size, len(y_indices) * cell_size), image
        )

    def _compute_sprite_keys(self, board: BoardModel) -> NDArray[uint64]:
        """Return `sprite_index + 256 * highlight_mask` for each cell."""
        sprite_keys = np.frombuffer(board.sprites, np.uint8).astype(np.uint64)
        for cell, highlight in board.highlights.items():
            sprite_keys[cell] += 256 * highlight
        if board.wave_times and self._flood_progress < board.flood_count + 1 + _SPARK_DURATION:
            cells = np.fromiter(board.wave_times, np.intp)
            elapsed = self._flood_progress - np.fromiter(board.wave_times.values(), np.float64)
            sprite_keys[cells[elapsed < _SPARK_DURATION]] = Tile.CLOSED + 256 * Highlight.SPARK
            sprite_keys[cells[elapsed < 0]] = Tile.CLOSED
        return sprite_keys


def _quantize_sprite_size(size_px: float) -> int:
    """Round sizes above 32 px up to a power of 1.2, so that zooming reuses cached sprites."""
    return math.ceil(size_px if size_px <= 32 else 1.2 ** math.ceil(math.log(size_px, 1.2)))


@lru_cache(maxsize=400)
def _render_sprite(sprite_key: int, size_px: int, theme: str, is_looping: bool) -> NDArray[uint32]:
    highlight_mask, sprite_index = divmod(sprite_key, 256)
    palette = PALETTES[theme]
    body = (loop_tiles.draw_opaque_tile if is_looping else tiles.draw_tile)(sprite_index, palette)
    body += highlights.draw_highlights(highlight_mask, palette)
    image = rasterize_svg(svg.build_document(body), QSize(size_px, size_px))
    return np.frombuffer(image.constBits(), np.uint32).reshape(size_px, size_px).copy()
