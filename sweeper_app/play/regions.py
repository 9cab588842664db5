"""Finds the regions of a board that have unresolved cells, using only the visible tiles.

A region is a block of a fixed grid, so reporting one never identifies an individual cell.
"""

from collections.abc import Iterable
from typing import NamedTuple

from sweeper_app.rules.board import UNOPENED_TILES, Tile
from sweeper_app.rules.surface import NeighbourTable, Surface

# The range to which `max_cols` and `max_rows` of `find_regions` are clamped, in cells.
MAX_REGION_SIDE, MIN_REGION_SIDE = 6, 3


class BoardRegion(NamedTuple):
    """A rectangle of cells. `col` is the first field, so regions sort by column, then by row."""

    col: int
    row: int
    cols: int
    rows: int

    def list_cells(self, surface: Surface) -> list[int]:
        rows, cols = range(self.row, self.row + self.rows), range(self.col, self.col + self.cols)
        return [surface.cell(row, col) for row in rows for col in cols]


def find_regions(
    surface: Surface,
    cells: Iterable[int],
    max_cols: int = MAX_REGION_SIDE,
    max_rows: int = MAX_REGION_SIDE,
) -> list[BoardRegion]:
    """Return the sorted regions that contain at least one of `cells`."""
    column_ranges = _partition_axis(surface.cols, max_cols)
    row_ranges = _partition_axis(surface.rows, max_rows)
    range_pairs = {
        (column_ranges[col], row_ranges[row]) for row, col in map(surface.position, cells)
    }
    return sorted(
        BoardRegion(cols.start, rows.start, len(cols), len(rows)) for cols, rows in range_pairs
    )


def find_unresolved_cells(neighbours: NeighbourTable, tiles: bytes) -> set[int]:
    """Return the closed cells, except those that a single adjacent clue proves to be mines.

    Flags are ignored: some players set none, and a wrong flag must not exclude a safe cell.
    """
    closed_cells = {cell for cell, tile in enumerate(tiles) if tile in UNOPENED_TILES}
    forced_mines: set[int] = set()
    for cell, tile in enumerate(tiles):
        if (
            0 < tile < Tile.CLOSED
            and len(closed_neighbours := closed_cells.intersection(neighbours[cell])) == tile
        ):
            forced_mines |= closed_neighbours
    return closed_cells - forced_mines


def filter_frontier_cells(
    neighbours: NeighbourTable, tiles: bytes, cells: Iterable[int]
) -> set[int]:
    return {
        cell
        for cell in cells
        if any(tiles[neighbour] < Tile.CLOSED for neighbour in neighbours[cell])
    }


def is_nearly_cleared(remaining_safe_count: int, safe_count: int) -> bool:
    """Return whether a game in progress has at most 20, or 10%, of its safe cells closed."""
    threshold = max(20, safe_count // 10)
    return remaining_safe_count < safe_count and 0 < remaining_safe_count <= threshold


def has_open_cell_in_every_column(cols: int, tiles: bytes) -> bool:
    return all(min(tiles[col::cols]) < Tile.CLOSED for col in range(cols))


def _partition_axis(length: int, max_length: int) -> list[range]:
    """Split `range(length)` into nearly equal segments, and return the segment of each index."""
    count = -(-length // max(MIN_REGION_SIDE, min(max_length, MAX_REGION_SIDE)))
    segments = (
        range(length * index // count, length * (index + 1) // count) for index in range(count)
    )
    return [segment for segment in segments for _ in segment]
