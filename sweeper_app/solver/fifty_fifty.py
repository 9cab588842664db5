"""Detection of 50:50s that no later clue can resolve. Guessing these early adds no risk."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from sweeper_app.solver.bitmask import list_cells, to_mask
from sweeper_app.solver.cancellation import check_cancelled
from sweeper_app.solver.frontier import Clue
from sweeper_app.solver.lookahead import Lookahead


class FiftyFifty(NamedTuple):
    """Two cell masks that no clue can distinguish. One is all mines and the other all safe.

    If `is_even` is false, each mask is one cell, and both may be safe.
    """

    first_side: int
    second_side: int
    is_even: bool

    @property
    def cells(self) -> int:
        return self.first_side | self.second_side


def iter_even_fifty_fifties(
    adjacent_masks: Sequence[int],
    probabilities: Sequence[float],
    mines: int,
    lookahead: Lookahead,
) -> Iterator[FiftyFifty]:
    """Yield every pair, chain and box with exactly two arrangements, given the proved `mines`."""
    even_cells = to_mask(cell for cell, value in enumerate(probabilities) if value == 0.5)
    for cell in list_cells(even_cells):
        check_cancelled()
        # A possible clue next to one side must be next to the other side too.
        if even_cells >> cell & 1 and all(
            (adjacent_masks[observer] & even_cells).bit_count() > 1
            for observer in list_cells(adjacent_masks[cell] & ~(even_cells | mines))
        ):
            # Both have probability 0.5, so a cell that `cell` determines also determines `cell`.
            safe, implied_mines = lookahead.deduce_if_safe(cell)
            sides = safe & even_cells, implied_mines & even_cells
            even_cells &= ~(safe | implied_mines)
            if _are_indistinguishable(adjacent_masks, *sides, mines):
                yield FiftyFifty(*sides, is_even=True)


def iter_symmetric_pairs(
    adjacent_masks: Sequence[int], clues: Sequence[Clue], mines: int
) -> Iterator[FiftyFifty]:
    """Yield the indistinguishable pairs that share a clue with one remaining mine."""
    for cells, required_mines in clues:
        check_cancelled()
        if required_mines == 1:
            for first, second in combinations(list_cells(cells), 2):
                if _are_indistinguishable(adjacent_masks, 1 << first, 1 << second, mines):
                    yield FiftyFifty(1 << first, 1 << second, is_even=cells.bit_count() == 2)


def _are_indistinguishable(
    adjacent_masks: Sequence[int], first_side: int, second_side: int, mines: int
) -> bool:
    """Return whether the mine count and every outside clue are equal for mines on either side."""
    both_sides = first_side | second_side
    adjacent_cells = 0
    for cell in list_cells(both_sides):
        adjacent_cells |= adjacent_masks[cell]
    return first_side.bit_count() == second_side.bit_count() and all(
        (adjacent_masks[cell] & first_side).bit_count()
        == (adjacent_masks[cell] & second_side).bit_count()
        for cell in list_cells(adjacent_cells & ~(both_sides | mines))
    )
