"""The regions of closed cells that a step counts, each with a bound on its mine count."""

from enum import Enum, auto
from typing import NamedTuple

from sweeper_app.solver.frontier import Clue


class Bound(Enum):
    EXACT = auto()
    AT_MOST = auto()
    AT_LEAST = auto()


class CountedRegion(NamedTuple):
    cells: int
    bound: Bound
    mine_count: int
    # The clue that implies the bound, or None if the board's mine count does.
    clue_cell: int | None


def count_all_mines(cells: int, clue_cell: int | None) -> CountedRegion:
    return CountedRegion(cells, Bound.EXACT, cells.bit_count(), clue_cell)


def count_no_mines(cells: int, clue_cell: int | None) -> CountedRegion:
    return CountedRegion(cells, Bound.EXACT, 0, clue_cell)


def count_capacity(cells: int, clue_cell: int | None) -> CountedRegion:
    return CountedRegion(cells, Bound.AT_MOST, cells.bit_count(), clue_cell)


def count_max_shared(clue: Clue, clue_cell: int, other_cells: int) -> CountedRegion:
    """Return the upper bound that `clue` implies for its intersection with `other_cells`."""
    cells, required_mines = clue
    shared_cells = cells & other_cells
    bound = Bound.EXACT if shared_cells == cells else Bound.AT_MOST
    return CountedRegion(
        shared_cells, bound, min(required_mines, shared_cells.bit_count()), clue_cell
    )


def count_min_shared(clue: Clue, clue_cell: int, other_cells: int) -> CountedRegion:
    """Return the lower bound that `clue` implies for its intersection with `other_cells`."""
    cells, required_mines = clue
    outside_count = (cells & ~other_cells).bit_count()
    bound = Bound.AT_LEAST if outside_count else Bound.EXACT
    return CountedRegion(
        cells & other_cells, bound, max(0, required_mines - outside_count), clue_cell
    )
