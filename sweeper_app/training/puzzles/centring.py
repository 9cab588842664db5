"""Finds the centre of a puzzle's non-blank region, for positioning the view."""

from itertools import groupby

from sweeper_app.rules.surface import Surface


def find_puzzle_centre(surface: Surface, tiles: bytes) -> tuple[float, float]:
    """Return the unrolled row and column of the centre, ignoring blank runs on a wrapping axis."""
    row_range, column_range, topology = range(surface.rows), range(surface.cols), surface.topology
    if topology.wraps_columns:
        column_range = _find_occupied_range(
            [any(tiles[col :: surface.cols]) for col in column_range]
        )
    if topology.wraps_rows:
        row_range = _find_occupied_range(
            [
                any(
                    tiles[topology.map_to_cells(unrolled_row, unrolled_column)]
                    for unrolled_column in column_range
                )
                for unrolled_row in row_range
            ]
        )
    return (row_range.start + row_range.stop) / 2, (column_range.start + column_range.stop) / 2


def _find_occupied_range(occupancy: list[bool]) -> range:
    """Return the unrolled range of the cyclic list `occupancy` without its longest blank run.

    If no entry or every entry is blank, return one full lap centred on the seam.
    """
    length = len(occupancy)
    runs = groupby(range(-length, length), key=occupancy.__getitem__)
    longest_gap = max(
        (list(run) for is_occupied, run in runs if not is_occupied), key=len, default=[]
    )
    if not (longest_gap and any(occupancy)):
        return range(-(length // 2), length - length // 2)
    start = longest_gap[-1] + 1
    if (start := start % length) + length - len(longest_gap) > length:
        start -= length
    return range(start, start + length - len(longest_gap))
