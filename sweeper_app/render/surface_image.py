"""Paints a looping board on its 3D surface as small quads, sorted from back to front."""

import math
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF, QTransform

from sweeper_app.artwork.themes import PALETTES
from sweeper_app.render.rasterization import Mirroring, create_transparent_image, render_cell_grid
from sweeper_app.rules.surface import Surface
from sweeper_app.scene.geometry import SurfaceGeometry
from sweeper_app.scene.shapes import get_geometry
from sweeper_app.scene.vectors import Vector, dot, euler_to_rotation, rotate_vector

_PATCH_COLUMNS, _TUBE_PATCH_ROWS, _BAND_PATCH_ROWS = 80, 20, 8
_LIGHT_DIRECTION = (-0.3, 0.45, 0.84)
_MAX_SHADE_ALPHA = 120
# An image up to this width is antialiased by painting it at twice the size and downscaling.
_MAX_SUPERSAMPLED_WIDTH_PX = 1000


class _Patch(NamedTuple):
    depth: float
    column: int
    row: int
    # Maps the unit square to the patch's projected quad.
    transform: QTransform
    shade: QColor


class _PatchMesh(NamedTuple):
    patches: list[_Patch]
    column_count: int
    row_count: int
    bounds: QRectF
    # The mirroring of each cell's sprite that cancels the mirroring of its projection.
    mirrorings: list[Mirroring]


def paint_surface(
    painter: QPainter, surface: Surface, visible_tiles: bytes, theme: str, size: QSize
) -> bool:
    """Return False without painting if the geometry is degenerate, as such a board is unrolled."""
    if get_geometry(surface).is_degenerate:
        return False
    mesh = _build_patch_mesh(surface)
    supersampling = 2 if size.width() <= _MAX_SUPERSAMPLED_WIDTH_PX else 1
    supersampled = create_transparent_image(size * supersampling)
    scale = 0.98 * min(
        supersampled.width() / mesh.bounds.width(), supersampled.height() / mesh.bounds.height()
    )
    view_transform = QTransform.fromTranslate(supersampled.width() / 2, supersampled.height() / 2)
    view_transform.scale(scale, scale)
    view_transform.translate(-mesh.bounds.center().x(), -mesh.bounds.center().y())
    centred_tiles = _centre_tiles(surface, visible_tiles)
    texture = _render_texture(surface, centred_tiles, theme, math.ceil(scale) + 1, mesh.mirrorings)
    width, height = texture.width() / mesh.column_count, texture.height() / mesh.row_count
    # Patches overlap by 2%; otherwise rounding would leave gaps between them.
    unit_rect = QRectF(-0.02, -0.02, 1.04, 1.04)
    with QPainter(supersampled) as patch_painter:
        patch_painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for _, column, row, transform, shade in mesh.patches:
            patch_painter.setTransform(transform * view_transform)
            patch_painter.drawImage(
                unit_rect, texture, QRectF(column * width, row * height, width, height)
            )
            patch_painter.fillRect(unit_rect, shade)
    painter.drawImage(QRectF(0, 0, size.width(), size.height()), supersampled)
    return True


def _centre_tiles(surface: Surface, visible_tiles: bytes) -> bytes:
    """Reorder `visible_tiles` by surface column, with the board's centre column at the front."""
    first_column = round(get_geometry(surface).last_column - surface.cols / 2)
    if not first_column:
        return visible_tiles
    positions = product(range(surface.rows), range(first_column, first_column + surface.cols))
    return bytes(visible_tiles[surface.topology.get_cell(*position) or 0] for position in positions)


def _render_texture(
    surface: Surface,
    visible_tiles: bytes,
    theme: str,
    cell_size_px: int,
    mirrorings: list[Mirroring],
) -> QImage:
    """Render the cell grid, with coloured top and bottom edges unless the rows wrap."""
    texture = render_cell_grid(surface, visible_tiles, theme, cell_size_px, mirrorings)
    if not surface.topology.wraps_rows:
        edge_width_px = max(2, round(texture.width() / 700))
        edge_colour = QColor(PALETTES[theme].secondary_accent)
        with QPainter(texture) as painter:
            for top in (0, texture.height() - edge_width_px):
                painter.fillRect(0, top, texture.width(), edge_width_px, edge_colour)
    return texture


@lru_cache(maxsize=16)
def _build_patch_mesh(surface: Surface) -> _PatchMesh:
    geometry = get_geometry(surface)
    column_count = _PATCH_COLUMNS
    row_count = _TUBE_PATCH_ROWS if geometry.is_tube else _BAND_PATCH_ROWS
    first_column = geometry.last_column - geometry.cols
    rotation = euler_to_rotation(geometry.default_yaws[0], geometry.pitch, 0)
    patch_width, patch_height = geometry.cols / column_count, geometry.rows / row_count
    points = {
        (x, y): rotate_vector(
            rotation, geometry.compute_point(first_column + x * patch_width, y * patch_height)
        )
        for x, y in product(range(column_count + 1), range(row_count + 1))
    }
    projected_points = {index: _project_point(geometry, point) for index, point in points.items()}
    patches, patch_mirrorings = [], {}
    for x, y in product(range(column_count), range(row_count)):
        corner_indices = (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)
        corners_3d = [points[index] for index in corner_indices]
        corners = [projected_points[index] for index in corner_indices]
        column_edge, row_edge = corners[1] - corners[0], corners[3] - corners[0]
        is_mirrored = _compute_cross_product(column_edge, row_edge) < 0
        runs_leftwards = column_edge.x() < 0
        patch_mirrorings[x, y] = (runs_leftwards, runs_leftwards != is_mirrored)
        shade = QColor(0, 0, 0, round(_MAX_SHADE_ALPHA * (1 - _compute_illumination(corners_3d))))
        depth = sum(corner[2] for corner in corners_3d)
        patches.append(_Patch(depth, x, y, _compute_quad_transform(corners), shade))
    patches.sort(key=lambda patch: patch.depth)
    cell_mirrorings = [
        patch_mirrorings[int((col + 0.5) / patch_width), int((row + 0.5) / patch_height)]
        for row, col in product(range(geometry.rows), range(geometry.cols))
    ]
    bounds = QPolygonF(list(projected_points.values())).boundingRect()
    return _PatchMesh(patches, column_count, row_count, bounds, cell_mirrorings)


def _compute_quad_transform(corners: list[QPointF]) -> QTransform:
    """Use an affine approximation for a nearly edge-on patch, whose perspective is singular."""
    a, b, c, d = corners
    areas = [
        _compute_cross_product(column_edge, row_edge)
        for column_edge in (b - a, c - d)
        for row_edge in (d - a, c - b)
    ]
    transform = QTransform()
    if min(areas) * max(areas) > 0.5 * max(area * area for area in areas):
        QTransform.squareToQuad(QPolygonF(corners), transform)
        return transform
    column_edge, row_edge = (b - a + c - d) * 0.6, (d - a + c - b) * 0.55
    origin = (a + b + c + d) / 4 - (column_edge + row_edge) / 2
    return QTransform(
        column_edge.x(), column_edge.y(), row_edge.x(), row_edge.y(), origin.x(), origin.y()
    )


def _compute_cross_product(first: QPointF, second: QPointF) -> float:
    return first.x() * second.y() - first.y() * second.x()


def _project_point(geometry: SurfaceGeometry, point: Vector) -> QPointF:
    x, y, z = point
    return QPointF(x, -y) / (1 - z / (geometry.camera_distance * geometry.bounding_radius))


def _compute_illumination(corners: list[Vector]) -> float:
    """Return the diffuse light on the quad `corners`, from 0 to 1 and equal for both faces."""
    a, b = ([q - p for p, q in zip(corners[i], corners[i + 2], strict=True)] for i in (0, 1))
    normal = (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])
    return min(1, abs(dot(normal, _LIGHT_DIRECTION)) / (math.hypot(*normal) or 1))
