"""Renders a static image of any board without a GPU: flat in a frame, or on its 3D surface."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from sweeper_app.artwork import svg
from sweeper_app.artwork.themes import PALETTES
from sweeper_app.models.board.thumbnail import decode_board_image_id
from sweeper_app.render.rasterization import create_transparent_image, render_cell_grid
from sweeper_app.rules.surface import Surface
lazy from sweeper_app.render.surface_image import paint_surface

_MIN_CELL_PX = 6


def render_board_image(image_id: str, theme: str, size: QSize) -> QImage:
    """Render the board encoded in `image_id`, centred and fitted in a transparent image."""
    surface, visible_tiles = decode_board_image_id(image_id)
    image = create_transparent_image(size)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        if surface.shape.mesh and paint_surface(painter, surface, visible_tiles, theme, size):
            return image
        _paint_flat_board(painter, surface, visible_tiles, theme, size)
    return image


def _paint_flat_board(
    painter: QPainter, surface: Surface, visible_tiles: bytes, theme: str, size: QSize
) -> None:
    border_px = max(2, min(size.width(), size.height()) // 50)
    fit_size_px = min(
        (size.width() - 2 * border_px) / surface.cols,
        (size.height() - 2 * border_px) / surface.rows,
    )
    if fit_size_px <= 0:
        return
    # An integer size keeps cells sharp. Cells below `_MIN_CELL_PX` are supersampled instead.
    cell_size_px = int(fit_size_px) if fit_size_px >= _MIN_CELL_PX else int(2 * fit_size_px) + 1
    width, height = (
        count * min(cell_size_px, fit_size_px) for count in (surface.cols, surface.rows)
    )
    board_rect = QRectF((size.width() - width) // 2, (size.height() - height) // 2, width, height)
    # The frame is SVG, because a `QPen` would make PySide initialize the `Qt` namespace at startup.
    frame = board_rect.adjusted(-border_px, -border_px, border_px, border_px)
    palette = PALETTES[theme]
    outline = svg.build_rect_path(0.5, 0.5, frame.width() - 1, frame.height() - 1, 1.5 * border_px)
    body = svg.fill_path(outline, palette.board) + svg.stroke_path(outline, palette.line, 1)
    document = svg.build_document(body, frame.width(), frame.height())
    QSvgRenderer(document.encode()).render(painter, frame)
    painter.drawImage(board_rect, render_cell_grid(surface, visible_tiles, theme, cell_size_px))
