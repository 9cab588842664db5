"""No-Guess generation for dense boards: swap a mine and a safe cell where deduction stalls.

The mine count is constant and most swaps are local, so the distribution stays close to the initial
random one. Seeded boards must stay reproducible, so the RNG calls and the swap rules must not
change.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from sweeper_app.rules.layout import draw_integer_below
from sweeper_app.solver.bitmask import NeighbourMasks, list_cells
from sweeper_app.solver.cancellation import check_cancelled
from sweeper_app.solver.no_guess_solver import NoGuessSolver
from sweeper_app.solver.work_meter import record_work

# The probabilities that a swap starts at a clue's neighbour, and that its range is unlimited.
_CLUE_SWAP_PROBABILITY = 0.6
_DISTANT_SWAP_PROBABILITY = 0.15
# After this many swaps without progress, a swap is accepted even if it is a regression.
_MAX_SWAPS_WITHOUT_PROGRESS = 40
# The maximum number of swaps sampled to find one that keeps the distance rings balanced.
_MAX_SWAP_CANDIDATES = 10
# A walk to the open region is random for this many cells, then moves towards the first cell.
_MAX_RANDOM_WALK_LENGTH = 60


def swap_until_solvable(
    neighbour_masks: NeighbourMasks, layout: int, first_cell: int, is_over_limit: Callable[[], bool]
) -> int | None:
    """Return a solvable layout with the mine count of `layout`, or None once `is_over_limit()`.

    The result is deterministic, because `layout` also seeds the RNG.
    """
    rng = Random(f"sweeper/dense/{layout:x}")
    movable = neighbour_masks.all_cells & ~(neighbour_masks.adjacent[first_cell] | 1 << first_cell)
    solver = _SwappingSolver(neighbour_masks, layout, first_cell)
    rings = _DistanceRings(neighbour_masks, layout, first_cell)
    failed_swap_count = dead_end_count = 0
    while unreached_count := solver.get_unreached_cells().bit_count():
        check_cancelled()
        if is_over_limit():
            return None
        previous_state = solver.capture_state()
        for _ in range(_MAX_SWAP_CANDIDATES):
            cells = _choose_swap(neighbour_masks, rings, solver, movable, rng)
            # Some boards have no balanced layout, so each dead end raises the allowed imbalance.
            if rings.compute_imbalance(solver.mines, cells) <= dead_end_count:
                break
        solver.swap_cells(cells)
        new_unreached_count = solver.get_unreached_cells().bit_count()
        failed_swap_count = 0 if new_unreached_count < unreached_count else failed_swap_count + 1
        if failed_swap_count == _MAX_SWAPS_WITHOUT_PROGRESS:
            failed_swap_count = 0
            dead_end_count += 1
        elif new_unreached_count > unreached_count:
            solver.restore_state(previous_state)
    return solver.mines


class _DistanceRings:
    """The cells grouped by distance from `first_cell`.

    Without balancing per ring, swaps move mines outwards until they accumulate at the far edge.
    """

    def __init__(self, neighbour_masks: NeighbourMasks, layout: int, first_cell: int) -> None:
        self._layout = layout
        self._ring_by_cell: dict[int, int] = {}
        self.inner_ring_by_cell: dict[int, int] = {}  # the next ring towards `first_cell`
        inner_ring, ring = 0, 1 << first_cell
        while ring:
            adjacent_cells = 0
            for cell in list_cells(ring):
                self._ring_by_cell[cell], self.inner_ring_by_cell[cell] = ring, inner_ring
                adjacent_cells |= neighbour_masks.adjacent[cell]
            inner_ring, ring = ring, adjacent_cells & ~(inner_ring | ring)

    def compute_imbalance(self, mines: int, cells: int) -> int:
        """Return a positive value if swapping `cells` moves two rings from their initial counts."""
        source_ring = self._ring_by_cell[(cells & mines).bit_length() - 1]
        target_ring = self._ring_by_cell[(cells & ~mines).bit_length() - 1]
        if source_ring == target_ring:
            return 0
        return (
            self._count_excess_mines(mines, target_ring)
            - self._count_excess_mines(mines, source_ring)
            + 1
        )

    def _count_excess_mines(self, mines: int, ring: int) -> int:
        return (mines & ring).bit_count() - (self._layout & ring).bit_count()


class _Checkpoint(NamedTuple):
    """A snapshot of the solver's deduction state."""

    unknown: int
    pending_clues: int
    active_clues: int
    # The unknown cells that no deduction so far depends on. Swapping them keeps the snapshot valid.
    free_cells: int


class _SwappingSolver(NoGuessSolver):
    """A solver that resumes after a swap from the last checkpoint that is still valid.

    The complete search is omitted, because it costs more than the swaps that it would save.
    """

    def __init__(self, neighbour_masks: NeighbourMasks, mines: int, first_cell: int) -> None:
        super().__init__(neighbour_masks, mines, first_cell)
        self._checkpoints = [_Checkpoint(self.unknown, self._pending_clues, 0, self.unknown)]
        self._resume_solving()

    def get_unreached_cells(self) -> int:
        """Return the mask of the safe cells that are not yet deduced."""
        # Once every mine is found, the mine count proves that the remaining cells are safe.
        return self.unknown & ~self.mines if self.unknown & self.mines else 0

    def get_active_clues(self) -> int:
        return self._active_clues

    def swap_cells(self, cells: int) -> None:
        self.mines ^= cells
        checkpoint_count = len(self._checkpoints)
        while cells & ~self._checkpoints[checkpoint_count - 1].free_cells:
            checkpoint_count -= 1
        self.restore_state((self.mines, self._checkpoints[:checkpoint_count]))
        self._resume_solving()

    def capture_state(self) -> tuple[int, list[_Checkpoint]]:
        return self.mines, self._checkpoints

    def restore_state(self, state: tuple[int, list[_Checkpoint]]) -> None:
        self.mines, self._checkpoints = state
        self.unknown, self._pending_clues, self._active_clues, _ = self._checkpoints[-1]

    def _resume_solving(self) -> None:
        free_cells = self._checkpoints[-1].free_cells
        # Swaps since the last checkpoint may have changed the value of any active clue.
        self._pending_clues |= self._active_clues
        while True:
            self._propagate_clues()
            free_cells &= self.unknown
            # Of two checkpoints with equal `free_cells`, only the later one is needed.
            if free_cells == self._checkpoints[-1].free_cells and len(self._checkpoints) > 1:
                self._checkpoints.pop()
            self._checkpoints.append(_Checkpoint(self.unknown, 0, self._active_clues, free_cells))
            safe, mines = self._deduce_by_pairs()
            if not safe | mines:
                return
            free_cells &= ~self._last_pair_cells
            self._apply_deductions(safe, mines)


def _choose_swap(
    neighbour_masks: NeighbourMasks,
    rings: _DistanceRings,
    solver: _SwappingSolver,
    movable: int,
    rng: Random,
) -> int:
    """Return a mask of one mine and one safe cell, at least one of them on the frontier."""
    adjacent_masks, unknown, mines = neighbour_masks.adjacent, solver.unknown, solver.mines
    if solver.get_active_clues() and rng.random() < _CLUE_SWAP_PROBABILITY:
        cell = _choose_cell(
            adjacent_masks[_choose_cell(solver.get_active_clues(), rng)] & unknown, rng
        )
    else:
        cell = _choose_frontier_cell(neighbour_masks, rings, solver, rng)
    opposite_cells = ~mines if mines >> cell & 1 else mines
    nearby_cells = neighbour_masks.overlapping[cell] & opposite_cells & unknown
    if nearby_cells and rng.random() >= _DISTANT_SWAP_PROBABILITY:
        return 1 << cell | 1 << _choose_cell(nearby_cells, rng)
    candidate_cells = movable if rng.random() < _DISTANT_SWAP_PROBABILITY else unknown
    return 1 << cell | 1 << _choose_cell(opposite_cells & candidate_cells, rng)


def _choose_frontier_cell(
    neighbour_masks: NeighbourMasks, rings: _DistanceRings, solver: _SwappingSolver, rng: Random
) -> int:
    """Walk from a random unreached safe cell, and return the first cell next to an open one."""
    open_cells = neighbour_masks.all_cells & ~(solver.unknown | solver.mines)
    cell = _choose_cell(solver.get_unreached_cells(), rng)
    visited_cells = 1 << cell
    while not neighbour_masks.adjacent[cell] & open_cells:
        next_cells = (
            neighbour_masks.adjacent[cell] & ~visited_cells
            if visited_cells.bit_count() < _MAX_RANDOM_WALK_LENGTH
            else 0
        )
        cell = _choose_cell(
            next_cells or neighbour_masks.adjacent[cell] & rings.inner_ring_by_cell[cell], rng
        )
        visited_cells |= 1 << cell
    return cell


def _choose_cell(cells: int, rng: Random) -> int:
    choices = list_cells(cells)
    record_work(3 + len(choices) // 3)
    return choices[draw_integer_below(rng, len(choices))]
