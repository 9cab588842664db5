"""Interpolates the board positions that a painting drag crosses."""

import math

from sweeper_app.input.events import PointerSample
from sweeper_app.rules.topology import NO_CELL

# The minimum width of a clickable cell. A segment that spans more cells than fit at this width
# has crossed a gap between two parts of a 3D surface, and is not interpolated.
_MIN_CELL_WIDTH_PX = 8


def interpolate_positions(start: PointerSample, end: PointerSample) -> list[tuple[int, int]]:
    """Return the unrolled (row, column) of each cell from `start` to `end`, without gaps."""
    points = [
        (sample.unrolled_row, sample.unrolled_column)
        for sample in (start, end)
        if sample.cell != NO_CELL
    ]
    if len(points) == 2:
        row_delta = end.unrolled_row - start.unrolled_row
        column_delta = end.unrolled_column - start.unrolled_column
        segment_count = math.ceil(max(abs(row_delta), abs(column_delta)))
        if segment_count <= start.distance_to(end) / _MIN_CELL_WIDTH_PX:
            fractions = (index / segment_count for index in range(1, segment_count))
            points[1:1] = [
                (
                    start.unrolled_row + fraction * row_delta,
                    start.unrolled_column + fraction * column_delta,
                )
                for fraction in fractions
            ]
    return list(dict.fromkeys((math.floor(row), math.floor(column)) for row, column in points))
