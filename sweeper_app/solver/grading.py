"""Grading of a layout by solving it with the simplest rules and recording the stalls."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from sweeper_app.rules.kinds import FIENDISH, GENTLE, TRICKY
from sweeper_app.rules.surface import NeighbourTable
from sweeper_app.rules.topology import Topology
from sweeper_app.solver.bitmask import get_neighbour_masks, list_cells, to_mask
from sweeper_app.solver.cancellation import check_cancelled
from sweeper_app.solver.deduction import MAX_TRANSITIONS, deduce_cells, deduce_from_pair
from sweeper_app.solver.frontier import Clue, build_component, split_into_components
from sweeper_app.solver.single_clues import propagate_single_clues

MIN_STALLS = 3
CELLS_PER_STALL = 200
MIN_DEEP_STALLS = 2
# Work units per clue, relative to 1 for a single-clue evaluation.
PAIR_WORK = 6
SEARCH_WORK = 30


class Stall(NamedTuple):
    """A state with no single-clue deduction. The cell sets are bitmasks."""

    is_deep: bool
    # The cells that are proved when the stall is resolved.
    safe: int
    mines: int
    # Whether fewer cells are proved without the clues that have a closed neighbour across a seam.
    needs_seam: bool
    # The state before resolution: the unknown cells, and the open cells adjacent to them.
    unknown: int
    active_clues: int


def find_stalls(
    neighbours: NeighbourTable,
    mines: Iterable[int],
    first_cell: int,
    topology: Topology | None = None,
) -> list[Stall]:
    """Return the stalls in solving order. `needs_seam` is always false if `topology` is None."""
    solver = GradingSolver(neighbours, to_mask(mines), first_cell, topology)
    solver.solve()
    return solver.stalls


def compute_min_stall_count(cell_count: int) -> int:
    return max(MIN_STALLS, -(-cell_count // CELLS_PER_STALL))


def classify_grade(stalls: Sequence[Stall], cell_count: int) -> str | None:
    """Return the grade of a solvable layout with these `stalls`, or None if it has no grade."""
    if not stalls:
        return GENTLE
    if len(stalls) < compute_min_stall_count(cell_count):
        return None
    deep_count = sum(stall.is_deep for stall in stalls)
    return FIENDISH if deep_count >= MIN_DEEP_STALLS else None if deep_count else TRICKY


def deduce_from_all_pairs(overlap_masks: list[int], clues: dict[int, Clue]) -> tuple[int, int]:
    """Return the (safe, mines) masks proved by all overlapping pairs of `clues`."""
    safe = mines = visited_clues = 0
    for cell, clue in clues.items():
        for other in list_cells(overlap_masks[cell] & visited_clues):
            if clue[0] & clues[other][0]:
                pair_safe, pair_mines = deduce_from_pair(clue, clues[other])
                safe |= pair_safe
                mines |= pair_mines
        visited_clues |= 1 << cell
    return safe, mines


@lru_cache(maxsize=6)
def _map_seam_neighbours(neighbours: NeighbourTable, topology: Topology) -> dict[int, int]:
    """Map each cell adjacent to a seam to the mask of its neighbours across the seam."""
    seam_cells = sorted(
        {
            nearby_cell
            for cell in topology.list_seam_cells()
            for nearby_cell in (cell, *neighbours[cell])
        }
    )
    seam_neighbours = {
        cell: to_mask(
            neighbour for neighbour in neighbours[cell] if topology.is_across_seam(cell, neighbour)
        )
        for cell in seam_cells
    }
    return {cell: cells for cell, cells in seam_neighbours.items() if cells}


class GradingSolver:
    """A solver that applies all deductions of the simplest available rule at once.

    At a deep stall it only opens the safe cells, unless `flags_deep_mines` is true. With
    `ignores_seam`, it does not use the clues adjacent to a seam.
    """

    def __init__(
        self,
        neighbours: NeighbourTable,
        mines: int,
        first_cell: int,
        topology: Topology | None = None,
        flags_deep_mines: bool = False,
        ignores_seam: bool = False,
    ) -> None:
        self.neighbour_masks = get_neighbour_masks(neighbours)
        self._seam_neighbours = _map_seam_neighbours(neighbours, topology) if topology else {}
        self.seam_cells = to_mask(self._seam_neighbours)
        self._clue_masks = self.neighbour_masks.adjacent
        if ignores_seam:
            self._clue_masks = [
                0 if cell in self._seam_neighbours else mask
                for cell, mask in enumerate(self._clue_masks)
            ]
        self.mines = mines
        self.stalls: list[Stall] = []
        self.work = 0
        self._first_cell = first_cell
        self._flags_deep_mines = flags_deep_mines
        self._resume()

    @property
    def is_solved(self) -> bool:
        return not self.unknown & ~self.mines

    def solve(self) -> bool:
        """Deduce until no rule applies, and return whether the board is solved."""
        while not self.is_solved:
            check_cancelled()
            if not self.resolve_stall():
                return False
        return True

    def resolve_stall(self, allow_deep: bool = True) -> bool:
        """Advance to the next stall or to the solved state. Return False if no rule applies."""
        clues = self.build_clues(self.active_clues)
        safe, mines = self._deduce_by_pairs(clues)
        is_deep = not safe | mines
        if is_deep:
            if not allow_deep:
                return False
            safe, mines = self._deduce_by_search(clues)
            if not safe:
                return False
        needs_seam = self._needs_seam(is_deep, safe | mines)
        self.stalls.append(Stall(is_deep, safe, mines, needs_seam, self.unknown, self.active_clues))
        self._apply_stall(self.stalls[-1])
        return True

    def swap_cells(self, cells: int) -> None:
        """Toggle the mines in `cells`, and roll back to the last unaffected stall.

        `cells` must contain equal numbers of mines and safe cells.
        """
        affected_cells = cells
        for cell in list_cells(cells):
            affected_cells |= self.neighbour_masks.adjacent[cell] & ~self.mines
        while self.stalls and affected_cells & ~self.stalls[-1].unknown:
            self.stalls.pop()
        self.mines ^= cells
        self._resume()

    def build_clues(self, clue_cells: int) -> dict[int, Clue]:
        adjacent_masks, unknown, mines = self.neighbour_masks.adjacent, self.unknown, self.mines
        return {
            cell: (cells := adjacent_masks[cell] & unknown, (cells & mines).bit_count())
            for cell in list_cells(clue_cells)
        }

    def is_search_complete(self) -> bool:
        """Return whether every component at every deep stall is within `MAX_TRANSITIONS`."""
        adjacent_masks = self.neighbour_masks.adjacent
        for stall in self.stalls:
            if stall.is_deep:
                clue_masks = dict.fromkeys(
                    adjacent_masks[cell] & stall.unknown for cell in list_cells(stall.active_clues)
                )
                clues = [(cells, (cells & self.mines).bit_count()) for cells in clue_masks]
                if not all(
                    build_component(component_clues, MAX_TRANSITIONS)
                    for _, component_clues in split_into_components(clues)
                ):
                    return False
        return True

    def _resume(self) -> None:
        if self.stalls:
            self._apply_stall(self.stalls[-1])
        else:
            self.unknown = self.neighbour_masks.all_cells ^ 1 << self._first_cell
            self.active_clues = 0
            self._propagate_clues(1 << self._first_cell)

    def _apply_stall(self, stall: Stall) -> None:
        flagged_mines = stall.mines if self._flags_deep_mines or not stall.is_deep else 0
        self.unknown = stall.unknown & ~(stall.safe | flagged_mines)
        self.active_clues = stall.active_clues
        adjacent_cells = 0
        for cell in list_cells(stall.safe | flagged_mines):
            adjacent_cells |= self.neighbour_masks.adjacent[cell]
        self._propagate_clues(stall.safe | adjacent_cells & stall.active_clues)

    def _propagate_clues(self, pending_clues: int) -> None:
        self.unknown, self.active_clues, _, work = propagate_single_clues(
            self._clue_masks,
            self.neighbour_masks.overlapping,
            self.mines,
            pending_clues,
            self.unknown,
            self.active_clues,
        )
        self.work += work

    def _deduce_by_pairs(self, clues: dict[int, Clue]) -> tuple[int, int]:
        self.work += PAIR_WORK * len(clues)
        return deduce_from_all_pairs(self.neighbour_masks.overlapping, clues)

    def _deduce_by_search(self, clues: dict[int, Clue]) -> tuple[int, int]:
        self.work += SEARCH_WORK * len(clues)
        remaining_mines = (self.unknown & self.mines).bit_count()
        return deduce_cells(list(dict.fromkeys(clues.values())), self.unknown, remaining_mines)

    def _needs_seam(self, is_deep: bool, proved_cells: int) -> bool:
        closed = self.unknown | self.mines
        seam_clues = to_mask(
            cell
            for cell in list_cells(self.active_clues & self.seam_cells)
            if self._seam_neighbours[cell] & closed
        )
        if not seam_clues:
            return False
        other_clues = self.build_clues(self.active_clues ^ seam_clues)
        safe, mines = (
            self._deduce_by_search(other_clues) if is_deep else self._deduce_by_pairs(other_clues)
        )
        return safe | mines != proved_cells
