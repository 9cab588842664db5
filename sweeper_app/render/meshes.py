"""Builds the vertex and index arrays of a `SurfaceGeometry`."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sweeper_app.scene.geometry import SurfaceGeometry

FloatArray = NDArray[np.float64]
_SAMPLE_COUNT = 640
_EDGE_SEGMENT_COUNT = 120
_RAIL_SIDE_COUNT = 6
# The rail's distance from the edge, in rail radii. The rail touches the edge but covers no cell.
_RAIL_OFFSET = 0.8
_SPARK_COUNT = 160
_RAY_COUNT = 16


class Mesh(NamedTuple):
    # Each vertex has 7 floats (position, two UV pairs) or 8 (position, normal, one UV pair).
    vertices: NDArray[np.float32]
    triangles: NDArray[np.uint32]


def sample_columns(geometry: SurfaceGeometry) -> FloatArray:
    """Sample one lap, plus one column at each end for the cells that straddle the lap's ends."""
    return np.linspace(
        geometry.last_column - geometry.cols - 1, geometry.last_column + 1, _SAMPLE_COUNT
    )


def compute_cross_sections(geometry: SurfaceGeometry, columns: FloatArray) -> FloatArray:
    """Return an array of shape (columns, 3, 4): each section's vectors, with `compression` as w."""
    sections = map(geometry.compute_cross_section, columns.tolist())
    return np.array(
        [[(*vector, compression) for vector in vectors] for *vectors, compression in sections],
        np.float64,
    )


def build_cell_mesh(geometry: SurfaceGeometry) -> Mesh:
    """Vertex attributes: position, board position, and the cell's column and row.

    Cells share no vertices, so the vertex shader can select each cell's sprite and orientation.
    """
    min_segments = (144, 24) if geometry.is_tube else (160, 8)
    column_segments = -(-min_segments[0] // geometry.cols)
    row_segments = -(-min_segments[1] // geometry.rows)
    row, col, row_segment, column_segment = np.indices(
        (geometry.rows, geometry.cols, row_segments + 1, column_segments + 1), np.float64
    )
    columns, rows = col + column_segment / column_segments, row + row_segment / row_segments
    points = _compute_points(geometry, columns + geometry.last_column - geometry.cols, rows)
    return _triangulate_grids(points, np.stack([columns, rows, col, row], -1))


def build_coarse_mesh(geometry: SurfaceGeometry) -> Mesh:
    """Vertex attributes: position, normal, and surface column and row."""
    rows, columns = np.meshgrid(
        np.linspace(0, geometry.rows, 17 if geometry.is_tube else 3),
        np.linspace(geometry.last_column - geometry.cols, geometry.last_column, 65),
        indexing="ij",
    )
    points = _compute_points(geometry, columns, rows)
    normals = np.cross(np.gradient(points, axis=0), np.gradient(points, axis=1))
    return _triangulate_grids(points, _normalize_vectors(normals), np.stack([columns, rows], -1))


def build_rail_mesh(geometry: SurfaceGeometry) -> Mesh | None:
    """A thin tube along the edge. Vertex attributes: position, normal, and edge fraction."""
    if geometry.is_tube and not geometry.self_intersection:
        return None
    fractions, points, tangents, outward = _sample_edges(geometry)
    angles = np.linspace(0, math.tau, _RAIL_SIDE_COUNT + 1) + math.pi / _RAIL_SIDE_COUNT
    angles = angles[:, None, None]
    binormals, outward = np.cross(tangents, outward)[:, None], outward[:, None]
    normals = np.cos(angles) * outward + np.sin(angles) * binormals
    offsets = _RAIL_OFFSET * outward + normals
    texture_coordinates = np.broadcast_to(fractions[:, None, :, None], (*normals.shape[:-1], 2))
    return _triangulate_grids(
        points[:, None] + _compute_rail_radius(geometry) * offsets, normals, texture_coordinates
    )


def build_glow_mesh(geometry: SurfaceGeometry) -> Mesh | None:
    """A zero-width strip for edge.vert. Attributes: position, tangent, edge fraction and side."""
    if geometry.is_tube and not geometry.self_intersection:
        return None
    fractions, points, tangents, outward = _sample_edges(geometry)
    points = points + _RAIL_OFFSET * _compute_rail_radius(geometry) * outward
    sides = [np.stack([fractions, np.full_like(fractions, side)], -1) for side in (-1, 1)]
    return _triangulate_grids(
        np.stack([points] * 2, 1), np.stack([tangents] * 2, 1), np.stack(sides, 1)
    )


def build_spark_mesh(geometry: SurfaceGeometry) -> Mesh:
    """One quad per star of a win. Attributes: position, normal, corner index and start time."""
    rng = np.random.default_rng(0)
    columns = geometry.last_column - geometry.cols * rng.random(_SPARK_COUNT)
    points = _compute_points(geometry, columns, geometry.rows * rng.random(_SPARK_COUNT))
    fractions = np.abs(columns) / geometry.last_column
    corners, start_times = np.broadcast_arrays(
        np.arange(4.0).reshape(2, 2), fractions[:, None, None]
    )
    starts = np.broadcast_to(points[:, None, None], (_SPARK_COUNT, 2, 2, 3))
    return _triangulate_grids(starts, np.zeros_like(starts), np.stack([corners, start_times], -1))


def build_ray_mesh(geometry: SurfaceGeometry) -> Mesh:
    """A fan of triangles for rays.vert. Vertex attributes: position, normal, and `vRay`."""
    indices, fractions, sides = np.meshgrid(
        np.arange(_RAY_COUNT), (0.0, 1.0), (-1.0, 1.0), indexing="ij"
    )
    angles = math.tau * (indices + 0.5 + 0.3 * sides) / _RAY_COUNT
    radii = geometry.bounding_radius * fractions * np.where(indices % 2, 1.4, 1.8)
    points = np.stack([radii * np.cos(angles), radii * np.sin(angles), np.zeros_like(radii)], -1)
    ray_coordinates = np.stack([sides * fractions, fractions], -1)
    return _triangulate_grids(points, np.zeros_like(points), ray_coordinates)


def _compute_rail_radius(geometry: SurfaceGeometry) -> float:
    return 0.03 * math.pow(geometry.radius, 0.5)


def _sample_edges(
    geometry: SurfaceGeometry,
) -> tuple[FloatArray, FloatArray, FloatArray, FloatArray]:
    """Return fractions, points, tangents and outward vectors of the edges or self-intersection."""
    if geometry.self_intersection:
        ring = np.array([geometry.self_intersection], np.float64)
        directions = np.roll(ring, -1, 1) - np.roll(ring, 1, 1)
        points, tangents, outward = (
            np.concatenate([values, values[:, :1]], 1)
            for values in (ring, directions, ring - ring.mean(1))
        )
        fractions = np.linspace(0, 1, len(geometry.self_intersection) + 1)[None]
        return fractions, points, _normalize_vectors(tangents), _normalize_vectors(outward)
    lap_fractions = np.linspace(0, 1, _EDGE_SEGMENT_COUNT + 1)
    columns = np.stack([geometry.last_column + (lap_fractions - 1) * geometry.cols] * 2)
    rows = np.zeros_like(columns) + np.array([[0], [geometry.rows]])
    # With a half twist, the top and bottom edges are the two halves of a single edge.
    is_single_edge = geometry.topology.are_rows_mirrored(geometry.cols)
    fractions = np.stack(
        [lap_fractions / 2, lap_fractions / 2 + 0.5]
        if is_single_edge
        else [lap_fractions, lap_fractions]
    )
    points = _compute_points(geometry, columns, rows)
    tangents = _normalize_vectors(
        _compute_points(geometry, columns + 0.2, rows)
        - _compute_points(geometry, columns - 0.2, rows)
    )
    return fractions, points, tangents, _normalize_vectors(points - points[::-1])


def _compute_points(geometry: SurfaceGeometry, columns: FloatArray, rows: FloatArray) -> FloatArray:
    """The vectorized equivalent of `SurfaceGeometry.compute_point`."""
    unique_columns, column_indices = np.unique(columns, return_inverse=True)
    fraction = rows / geometry.rows - 0.5
    unique_sections = compute_cross_sections(geometry, unique_columns)
    sections = unique_sections[column_indices.reshape(columns.shape)]
    vectors, compression = sections[..., :3], sections[..., 0, 3]
    angle = math.tau * fraction - compression * np.sin(math.tau * fraction)
    weights = (np.sin(angle), np.cos(angle)) if geometry.is_tube else (2 * fraction, 0 * fraction)
    stacked_weights = np.stack([np.ones_like(fraction), *weights], -1)
    points: FloatArray = (vectors * stacked_weights[..., None]).sum(-2)
    return points


def _normalize_vectors(vectors: FloatArray) -> FloatArray:
    lengths: FloatArray = np.sqrt((vectors * vectors).sum(-1, keepdims=True))
    return vectors / lengths


def _triangulate_grids(*attributes: FloatArray) -> Mesh:
    """Interleave `attributes` and split each quad of the grid on axes -3 and -2 into triangles."""
    vertices = np.concatenate(attributes, -1).astype(np.float32)
    shape = vertices.shape[:-1]
    grid = np.arange(math.prod(shape), dtype=np.uint32).reshape(shape)
    a, b, c, d = grid[..., :-1, :-1], grid[..., :-1, 1:], grid[..., 1:, :-1], grid[..., 1:, 1:]
    return Mesh(vertices.reshape(-1, vertices.shape[-1]), np.stack([a, c, b, b, c, d], -1).ravel())
