"""Boundary conditions of a board. Only this module implements mirroring at a seam.

An unrolled position is a (row, column) on the board tiled over the plane. Along a wrapped axis the
coordinate is unbounded, and each period repeats the same cells.
"""

from enum import Enum, auto
from typing import Any, NamedTuple

NO_CELL = -1


class Join(Enum):
    """The boundary condition at the end of an axis."""

    OPEN = auto()
    WRAPPED = auto()
    # Wrapped, with the other axis mirrored.
    FLIPPED = auto()


class Topology(NamedTuple):
    rows: int
    cols: int
    # The boundary conditions after the last row and after the last column.
    row_join: Join
    column_join: Join

    @property
    def wraps_rows(self) -> bool:
        return self.row_join is not Join.OPEN

    @property
    def wraps_columns(self) -> bool:
        return self.column_join is not Join.OPEN

    def contains_row[Integer: Any](self, unrolled_row: Integer) -> Any:
        return (unrolled_row >= 0) & (unrolled_row < self.rows) | self.wraps_rows

    def contains_column[Integer: Any](self, unrolled_column: Integer) -> Any:
        return (unrolled_column >= 0) & (unrolled_column < self.cols) | self.wraps_columns

    def get_cell(self, unrolled_row: int, unrolled_column: int) -> int | None:
        """Return the cell at an unrolled position, or None beyond an open edge."""
        return (
            self.map_to_cells(unrolled_row, unrolled_column)
            if self.contains_row(unrolled_row) and self.contains_column(unrolled_column)
            else None
        )

    def map_to_cells[Integer: Any](
        self, unrolled_row: Integer, unrolled_column: Integer
    ) -> Integer:
        """Map in-bounds unrolled positions to cells. Accepts integers or NumPy arrays."""
        row, col = unrolled_row % self.rows, unrolled_column % self.cols
        row = row + self.are_rows_mirrored(unrolled_column) * (self.rows - 1 - 2 * row)
        col = col + self.are_columns_mirrored(unrolled_row) * (self.cols - 1 - 2 * col)
        cell: Integer = row * self.cols + col
        return cell

    def are_rows_mirrored[Integer: Any](self, unrolled_column: Integer) -> Any:
        return unrolled_column // self.cols % 2 * (self.column_join is Join.FLIPPED)

    def are_columns_mirrored[Integer: Any](self, unrolled_row: Integer) -> Any:
        return unrolled_row // self.rows % 2 * (self.row_join is Join.FLIPPED)

    def find_nearest_position(
        self, cell: int, unrolled_row: float, unrolled_column: float
    ) -> tuple[int, int]:
        """Return the unrolled position of `cell` whose centre is nearest to the given point."""
        row, col = divmod(cell, self.cols)
        positions = []
        for top in _list_nearby_period_starts(unrolled_row, self.rows, self.wraps_rows):
            for left in _list_nearby_period_starts(unrolled_column, self.cols, self.wraps_columns):
                # Mirroring is self-inverse, so `map_to_cells` also gives the offset in this period.
                row_offset, column_offset = divmod(
                    self.map_to_cells(top + row, left + col), self.cols
                )
                positions.append((top + row_offset, left + column_offset))
        # Column distance has priority, because views scroll along the column axis.
        return min(
            positions,
            key=lambda position: (
                abs(position[1] + 0.5 - unrolled_column),
                abs(position[0] + 0.5 - unrolled_row),
            ),
        )

    def clamp_position(self, unrolled_row: int, unrolled_column: int) -> tuple[int, int]:
        """Clamp an unrolled position to the board along each axis that does not wrap."""
        return (
            unrolled_row if self.wraps_rows else max(0, min(unrolled_row, self.rows - 1)),
            unrolled_column if self.wraps_columns else max(0, min(unrolled_column, self.cols - 1)),
        )

    def list_seam_cells(self) -> list[int]:
        """Return the cells on one side of each seam."""
        first_col = range(0, self.rows * self.cols, self.cols) if self.wraps_columns else ()
        return [*first_col, *(range(self.cols) if self.wraps_rows else ())]

    def is_across_seam(self, cell: int, neighbour: int) -> bool:
        (row, col), (other_row, other_col) = divmod(cell, self.cols), divmod(neighbour, self.cols)
        return abs(row - other_row) > 1 or abs(col - other_col) > 1


def _list_nearby_period_starts(coordinate: float, length: int, wraps: bool) -> list[int]:
    """Return the start of the period containing `coordinate` and of both adjacent periods."""
    return (
        [(int(coordinate // length) + offset) * length for offset in (0, -1, 1)] if wraps else [0]
    )
