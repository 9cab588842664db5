"""A solver that tests whether a layout is solvable without guessing."""

from collections.abc import Callable

from sweeper_app.solver.bitmask import NeighbourMasks, list_cells
from sweeper_app.solver.deduction import deduce_cells, deduce_from_pair
from sweeper_app.solver.frontier import Clue
from sweeper_app.solver.single_clues import propagate_single_clues
from sweeper_app.solver.work_meter import record_work

# The work per changed clue covers its later pair comparisons.
_WORK_PER_PROPAGATION, _WORK_PER_CHANGED_CLUE = 20, 4


class NoGuessSolver:
    """Reads `mines` only through the clue values of the cells that it has opened.

    The single-clue and pair rules are fast paths before a complete search, so tuning them cannot
    change which layouts are solvable. It does change the recorded work, and so dense seeded boards.
    """

    def __init__(self, neighbour_masks: NeighbourMasks, mines: int, first_cell: int) -> None:
        self._neighbour_masks = neighbour_masks
        self.mines = mines
        self.unknown = neighbour_masks.all_cells ^ 1 << first_cell
        self._pending_clues = 1 << first_cell
        self._active_clues = 0  # open cells that still have unknown neighbours
        self._uncompared_clues = 0
        self._last_pair_cells = 0  # the cells of the last clue pair that gave a deduction

    def solve(self, is_over_limit: Callable[[], bool] = lambda: False) -> bool:
        """Deduce until no rule applies, and return whether the board is solved."""
        while True:
            self._propagate_clues()
            if not self.unknown & ~self.mines:
                return True
            safe, mines = self._deduce_by_pairs()
            if not safe | mines:
                if is_over_limit():
                    return False
                remaining_mines = (self.unknown & self.mines).bit_count()
                safe, mines = deduce_cells(self.list_clues(), self.unknown, remaining_mines)
                if not safe:
                    return False
            self._apply_deductions(safe, mines)

    def list_clues(self) -> list[Clue]:
        return list(dict.fromkeys(self._get_clue(cell) for cell in list_cells(self._active_clues)))

    def remove_mine(self, cell: int) -> None:
        """Remove the mine at `cell` from the layout, and mark `cell` as proved safe."""
        self.mines ^= 1 << cell
        self.unknown |= 1 << cell
        self._apply_deductions(1 << cell, 0)

    def _get_clue(self, cell: int) -> Clue:
        cells = self._neighbour_masks.adjacent[cell] & self.unknown
        return cells, (cells & self.mines).bit_count()

    def _apply_deductions(self, safe: int, mines: int) -> None:
        self.unknown &= ~(safe | mines)
        self._pending_clues |= safe
        for cell in list_cells(safe | mines):
            self._pending_clues |= self._neighbour_masks.adjacent[cell] & self._active_clues

    def _propagate_clues(self) -> None:
        neighbour_masks = self._neighbour_masks
        self.unknown, self._active_clues, changed_clues, read_count = propagate_single_clues(
            neighbour_masks.adjacent,
            neighbour_masks.overlapping,
            self.mines,
            self._pending_clues,
            self.unknown,
            self._active_clues,
        )
        self._pending_clues = 0
        self._uncompared_clues |= changed_clues
        record_work(
            _WORK_PER_PROPAGATION + read_count + _WORK_PER_CHANGED_CLUE * changed_clues.bit_count()
        )

    def _deduce_by_pairs(self) -> tuple[int, int]:
        adjacent_masks = self._neighbour_masks.adjacent
        self._uncompared_clues &= self._active_clues
        while self._uncompared_clues:
            cell = self._uncompared_clues.bit_length() - 1
            clue = self._get_clue(cell)
            for other in list_cells(
                self._neighbour_masks.overlapping[cell]
                & self._active_clues
                & ~self._uncompared_clues
            ):
                if adjacent_masks[other] & clue[0]:
                    safe, mines = deduce_from_pair(clue, self._get_clue(other))
                    if safe | mines:
                        self._last_pair_cells = clue[0] | adjacent_masks[other] & self.unknown
                        return safe, mines
            self._uncompared_clues ^= 1 << cell
        return 0, 0
