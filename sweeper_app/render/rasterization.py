"""Rasterizes SVG documents and grids of cells. Imports no other module of `render`."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter, QTransform
from PySide6.QtSvg import QSvgRenderer

from sweeper_app.artwork import loop_tiles, svg, tiles
from sweeper_app.artwork.themes import PALETTES, Palette
from sweeper_app.models.board.thumbnail import MASKED_CLUE
from sweeper_app.rules.surface import Surface

# Whether a cell's sprite is mirrored (horizontally, vertically).
type Mirroring = tuple[bool, bool]


def rasterize_svg(document: str, size: QSize) -> QImage:
    image = create_transparent_image(size)
    with QPainter(image) as painter:
        QSvgRenderer(document.encode()).render(painter)
    return image


def create_transparent_image(size: QSize) -> QImage:
    # `QImage.fill` would make PySide initialize the `Qt` namespace, which slows down startup.
    pixels = bytes(4 * size.width() * size.height())
    image_format = QImage.Format.Format_ARGB32_Premultiplied
    return QImage(pixels, size.width(), size.height(), image_format).copy()


def render_cell_grid(
    surface: Surface,
    visible_tiles: bytes,
    theme: str,
    cell_size_px: int,
    mirrorings: Sequence[Mirroring] = (),
) -> QImage:
    """Render all cells as one opaque image. `mirrorings` is empty or has one entry per cell."""
    width, height = surface.cols * cell_size_px, surface.rows * cell_size_px
    image = QImage(width, height, QImage.Format.Format_RGB32)
    mirrorings = mirrorings or [(False, False)] * len(visible_tiles)
    variants = list(zip(visible_tiles, mirrorings, strict=True))
    is_looping = surface.topology.wraps_columns
    cell_images = {
        variant: _render_cell(*variant, theme, is_looping, cell_size_px)
        for variant in set(variants)
    }
    with QPainter(image) as painter:
        for cell, variant in enumerate(variants):
            row, col = divmod(cell, surface.cols)
            painter.drawImage(col * cell_size_px, row * cell_size_px, cell_images[variant])
    return image


@lru_cache(maxsize=200)
def _render_cell(
    tile: int, mirroring: Mirroring, theme: str, is_looping: bool, cell_size_px: int
) -> QImage:
    document = svg.build_document(_draw_cell(tile, PALETTES[theme], is_looping))
    image = rasterize_svg(document, QSize(cell_size_px, cell_size_px))
    transform = QTransform.fromScale(*(-1 if is_mirrored else 1 for is_mirrored in mirroring))
    return image.transformed(transform) if any(mirroring) else image


def _draw_cell(tile: int, palette: Palette, is_looping: bool) -> str:
    if tile == MASKED_CLUE:
        colour = palette.band_accent or palette.accent if is_looping else palette.accent
        glow = svg.draw_glow(50, 50, 42, colour, 0.4)
        ring = svg.stroke_path(svg.build_circle_path(50, 50, 11), colour, 8)
        return _draw_cell(0, palette, is_looping) + glow + ring
    return (loop_tiles.draw_opaque_tile if is_looping else tiles.draw_tile)(tile, palette)
