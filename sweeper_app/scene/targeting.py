"""Computes the camera's target position on the unrolled board. All lengths are in cells."""

from collections.abc import Sequence
from typing import NamedTuple

from sweeper_app.scene.viewport import Point

# The cursor stays within this fraction of the column radius, and this far from the view's edge.
_DEAD_ZONE_FRACTION = 0.55
_MIN_EDGE_MARGIN = 2.5


class VisibleRadius(NamedTuple):
    """How many columns and rows a view shows on each side of the front position."""

    columns: float
    rows: float


def fits_in_view(positions: Sequence[Point], radius: VisibleRadius, rows_wrap: bool) -> bool:
    """Whether the cells at `positions` can be visible at once. Rows count only if `rows_wrap`."""
    columns, rows = zip(*positions, strict=True)
    rows_fit = not rows_wrap or _fits_in_radius(rows, radius.rows)
    return rows_fit and _fits_in_radius(columns, radius.columns)


def compute_group_target(positions: Sequence[Point], radius: VisibleRadius) -> Point:
    """Return the centre of the bounding box of `positions`.

    On an axis where the box exceeds `radius`, its centre might show none of the cells, so the
    coordinate of `positions[0]` is used instead.
    """
    columns, rows = zip(*positions, strict=True)
    columns_fit = _fits_in_radius(columns, radius.columns)
    rows_fit = _compute_span(rows) <= 2 * radius.rows
    return (
        _compute_midpoint(columns) if columns_fit else columns[0],
        _compute_midpoint(rows) if rows_fit else rows[0],
    )


def compute_follow_column(front_column: float, cursor_column: float, column_radius: float) -> float:
    """Return the column nearest to `front_column` that has the cursor within its dead zone."""
    dead_zone = max(0, min(_DEAD_ZONE_FRACTION * column_radius, column_radius - _MIN_EDGE_MARGIN))
    return max(cursor_column - dead_zone, min(front_column, cursor_column + dead_zone))


def clamp_target_row(row: float, row_radius: float, row_count: int) -> float:
    """Clamp `row` so that a view centred on it does not extend past the top or bottom edge."""
    margin = min(row_radius, row_count / 2)
    return max(margin, min(row, row_count - margin))


def _fits_in_radius(cell_centres: Sequence[float], radius: float) -> bool:
    return _compute_span(cell_centres) < 2 * radius - 1


def _compute_span(coordinates: Sequence[float]) -> float:
    return max(coordinates) - min(coordinates)


def _compute_midpoint(coordinates: Sequence[float]) -> float:
    return (max(coordinates) + min(coordinates)) / 2
