"""Solves a puzzle with the simplest applicable technique, to find the techniques it requires.

Single-clue and pair deductions use bit masks, because one search solves thousands of layouts.
"""

from collections.abc import Iterator
from enum import IntEnum
from itertools import combinations
from typing import NamedTuple

from sweeper_app.rules.board import Tile
from sweeper_app.solver.bitmask import get_neighbour_masks, list_cells, to_mask
from sweeper_app.solver.deduction import deduce_cells, deduce_from_pair
from sweeper_app.solver.frontier import Clue
from sweeper_app.solver.grading import deduce_from_all_pairs
from sweeper_app.solver.position import Position
from sweeper_app.solver.single_clues import propagate_single_clues
from sweeper_app.solver.steps.clue_set import ClueSet
from sweeper_app.solver.steps.step import DeductionState
from sweeper_app.solver.steps.step_finder import StepFinder, StepTier
from sweeper_app.solver.work_limit import WorkLimit
from sweeper_app.training.puzzles.templates import PuzzleTemplate

# The work per clue of a search for a deep deduction. A search for pairs costs 1 per clue.
_DEEP_WORK_PER_CLUE = 8


class Technique(IntEnum):
    """The deduction techniques of chapters 1 to 7, simplest first."""

    NUMBER = 1
    ONE_ONE = 2
    ONE_TWO = 3
    GENERAL_PAIR = 4
    GROUPS = 5
    COUNT = 6
    TRIAL = 7


class Deduction(NamedTuple):
    """All cells that one technique resolves at a stall."""

    technique: Technique
    safe: int
    mines: int
    # The number of clues in the deduction's smallest step.
    clue_count: int
    # False if a kind of step that `PuzzleSolver` skips would also resolve the stall.
    is_required: bool = True


class PuzzleStall(NamedTuple):
    deduction: Deduction
    unknown: int
    # Whether every deduction needs a clue that has an unknown neighbour across a seam.
    needs_seam: bool


class SolveTrace(NamedTuple):
    stalls: list[PuzzleStall]
    # The mask of unresolved cells at the end. It contains only mines if the puzzle was solved.
    unknown: int


class PuzzleSolver:
    """Solves mine layouts of one `template`, using no technique above `max_technique`.

    If `checks_seam` is False, `PuzzleStall.needs_seam` is not computed and is always False.
    """

    def __init__(
        self,
        template: PuzzleTemplate,
        max_technique: Technique,
        max_trial_length: int,
        checks_seam: bool,
    ) -> None:
        self.template = template
        self._max_technique = max_technique
        self._max_trial_length = max_trial_length
        surface = template.surface
        neighbour_masks = get_neighbour_masks(surface.neighbours)
        self.adjacent_masks = neighbour_masks.adjacent
        self._overlap_masks = neighbour_masks.overlapping
        # The initially open cells that are adjacent to a closed cell.
        self.border_mask = self.find_adjacent_cells(template.closed) & ~template.closed
        self.border_cells = list_cells(self.border_mask)
        self._seam_neighbours = [
            to_mask(
                neighbour for neighbour in cells if surface.topology.is_across_seam(cell, neighbour)
            )
            for cell, cells in enumerate(surface.neighbours)
        ]
        self._checks_seam = checks_seam
        self._deep_deduction_cache: dict[tuple[object, ...], Deduction | None] = {}
        self._proof_cache: dict[tuple[object, ...], tuple[int, int]] = {}
        self.work = 0

    def find_adjacent_cells(self, cells: int) -> int:
        adjacent_cells = 0
        for cell in list_cells(cells):
            adjacent_cells |= self.adjacent_masks[cell]
        return adjacent_cells

    def count_cells_before_stall(self, mines: int) -> int:
        """Count the cells that single-clue deductions open before the first stall."""
        closed = self.template.closed
        unknown, _ = self._propagate_clues(mines, self.border_mask, closed, 0)
        return (closed & ~mines & ~unknown).bit_count()

    def solve(self, mines: int) -> SolveTrace:
        stalls = []
        unknown, active_clues = self._propagate_clues(
            mines, self.border_mask, self.template.closed, 0
        )
        while unknown & ~mines and self._max_technique > Technique.NUMBER:
            clues = self._build_clues(mines, unknown, active_clues)
            deduction = self._find_pair_deduction(mines, unknown, clues)
            deduction = deduction or self._get_deep_deduction(mines, unknown, clues)
            if not deduction:
                break
            stalls.append(PuzzleStall(deduction, unknown, self._needs_seam(mines, unknown, clues)))
            unknown, active_clues = self._resolve_cells(
                mines, deduction.safe | deduction.mines, unknown, active_clues
            )
        return SolveTrace(stalls, unknown)

    def count_deep_stalls(self, mines: int) -> tuple[int, int]:
        """Return the number of deep stalls, and the mask of cells left unresolved.

        As in grading, each deep stall opens every provably safe cell.
        """
        count = 0
        unknown, active_clues = self._propagate_clues(
            mines, self.border_mask, self.template.closed, 0
        )
        while unknown & ~mines:
            clues = self._build_clues(mines, unknown, active_clues)
            if not (cells := sum(deduce_from_all_pairs(self._overlap_masks, clues))):
                remaining_mines = (unknown & mines).bit_count()
                cells, _ = self._deduce_cached(list(clues.values()), unknown, remaining_mines)
                if not cells:
                    break
                count += 1
            unknown, active_clues = self._resolve_cells(mines, cells, unknown, active_clues)
        return count, unknown

    def iter_single_clue_batches(self, mines: int) -> Iterator[int]:
        """Yield, for each pass, the mask of all cells that single clues resolve in that pass."""
        unknown, nearby_cells = self.template.closed, self.border_mask
        while unknown & ~mines:
            clues = self._build_clues(mines, unknown, nearby_cells & ~unknown & ~mines).values()
            batch = 0
            for cells, required_mines in clues:
                batch |= cells if required_mines in (0, cells.bit_count()) else 0
            if not batch:
                return
            yield batch
            unknown ^= batch
            nearby_cells = batch | self.find_adjacent_cells(batch)

    def build_position(self, mines: int, unknown: int) -> Position:
        """Build the position in which `unknown` and all `mines` are closed, with no flags."""
        surface, closed = self.template.surface, unknown | mines
        tiles = bytearray(surface.size)
        for cell in list_cells(self.border_mask | self.template.closed):
            number = (self.adjacent_masks[cell] & mines).bit_count()
            tiles[cell] = Tile.CLOSED if closed >> cell & 1 else number
        return Position(surface.neighbours, bytes(tiles), mines.bit_count())

    def _propagate_clues(
        self, mines: int, pending_clues: int, unknown: int, active_clues: int
    ) -> tuple[int, int]:
        unknown, active_clues, _, read_count = propagate_single_clues(
            self.adjacent_masks, self._overlap_masks, mines, pending_clues, unknown, active_clues
        )
        self.work += 1 + read_count // 6
        return unknown, active_clues

    def _resolve_cells(
        self, mines: int, cells: int, unknown: int, active_clues: int
    ) -> tuple[int, int]:
        return self._propagate_clues(
            mines,
            cells & ~mines | self.find_adjacent_cells(cells) & active_clues,
            unknown ^ cells,
            active_clues,
        )

    def _build_clues(self, mines: int, unknown: int, clue_cells: int) -> dict[int, Clue]:
        self.work += clue_cells.bit_count()
        return {
            cell: (cells := self.adjacent_masks[cell] & unknown, (cells & mines).bit_count())
            for cell in list_cells(clue_cells)
        }

    def _find_pair_deduction(
        self, mines: int, unknown: int, clues: dict[int, Clue]
    ) -> Deduction | None:
        if self._max_technique > Technique.GENERAL_PAIR:
            safe, proved_mines = deduce_from_all_pairs(self._overlap_masks, clues)
            return (
                Deduction(Technique.GENERAL_PAIR, safe, proved_mines, 2)
                if safe | proved_mines
                else None
            )
        cells_by_technique: dict[Technique, int] = {}
        has_one_one = False
        for (first_cell, first_clue), (second_cell, second_clue) in combinations(clues.items(), 2):
            if first_clue[0] & second_clue[0] and (
                cells := sum(deduce_from_pair(first_clue, second_clue))
            ):
                has_one_one |= first_clue[1] == second_clue[1]
                technique = (
                    Technique.ONE_ONE if first_clue[1] == second_clue[1] else Technique.ONE_TWO
                )
                known_mines = (
                    (self.adjacent_masks[first_cell] | self.adjacent_masks[second_cell])
                    & mines
                    & ~unknown
                )
                if known_mines or not self._is_straight_wall(
                    first_cell, second_cell, first_clue[0] | second_clue[0]
                ):
                    technique = Technique.GENERAL_PAIR
                cells_by_technique[technique] = cells_by_technique.get(technique, 0) | cells
        if not cells_by_technique or (technique := min(cells_by_technique)) > self._max_technique:
            return None
        is_required = technique is not Technique.ONE_TWO or not has_one_one
        return Deduction(
            technique,
            cells_by_technique[technique] & ~mines,
            cells_by_technique[technique] & mines,
            2,
            is_required,
        )

    def _is_straight_wall(self, first_cell: int, second_cell: int, cells: int) -> bool:
        """Return whether the two clues are side by side and `cells` form one parallel line."""
        cols = self.template.surface.cols
        if abs(first_cell - second_cell) == cols:
            return len({cell % cols for cell in list_cells(cells)}) == 1
        return (
            abs(first_cell - second_cell) == 1
            and len({cell // cols for cell in list_cells(cells)}) == 1
        )

    def _get_deep_deduction(
        self, mines: int, unknown: int, clues: dict[int, Clue]
    ) -> Deduction | None:
        if self._max_technique < Technique.GROUPS:
            return None
        # Cached, because a mutation leaves most of a layout's stalls unchanged.
        key = (unknown, (unknown & mines).bit_count(), *clues.items())
        if key not in self._deep_deduction_cache:
            self.work += _DEEP_WORK_PER_CLUE * len(clues)
            self._deep_deduction_cache[key] = self._find_deep_deduction(mines, unknown, clues)
        return self._deep_deduction_cache[key]

    def _find_deep_deduction(
        self, mines: int, unknown: int, clues: dict[int, Clue]
    ) -> Deduction | None:
        finder = StepFinder(ClueSet(self.build_position(mines, unknown)), WorkLimit())
        state = DeductionState(unknown, mines & ~unknown)

        def find_deduction(technique: Technique, tier: StepTier) -> Deduction | None:
            steps, cells = finder.find_steps(tier, state, clues)[0], 0
            for step in steps:
                cells |= step.resolved_cells
            clue_count = min((len(candidate.clues) for candidate in steps), default=0)
            return (
                Deduction(technique, cells & ~mines, cells & mines, clue_count) if steps else None
            )

        deduction = find_deduction(Technique.GROUPS, StepTier.GROUPS)
        if deduction or self._max_technique is Technique.GROUPS:
            return deduction
        deduction = find_deduction(Technique.COUNT, StepTier.NUMBER)
        deduction = deduction or find_deduction(Technique.COUNT, StepTier.COUNT)
        if self._max_technique is Technique.COUNT:
            return deduction and deduction._replace(
                is_required=not any(self._deduce_cached(list(clues.values()), unknown, None))
            )
        if not deduction and (deduction := self._find_trial_deduction(mines, unknown, clues)):
            return deduction._replace(
                is_required=not find_deduction(Technique.COUNT, StepTier.WIDE_COUNT)
            )
        return deduction

    def _find_trial_deduction(
        self, mines: int, unknown: int, clues: dict[int, Clue]
    ) -> Deduction | None:
        distinct_clues = list(dict.fromkeys(clues.values()))
        lengths = {
            cell: length
            for cell in list_cells(sum(self._deduce_cached(distinct_clues, unknown, None)))
            if (
                length := _measure_refutation(
                    distinct_clues, 1 << cell, mines, self._max_trial_length
                )
            )
        }
        if not lengths:
            return None
        cells = to_mask(lengths)
        return Deduction(Technique.TRIAL, cells & ~mines, cells & mines, min(lengths.values()))

    def _deduce_cached(
        self, clues: list[Clue], unknown: int, remaining_mines: int | None
    ) -> tuple[int, int]:
        key = (unknown, remaining_mines, *clues)
        if key not in self._proof_cache:
            self.work += _DEEP_WORK_PER_CLUE * len(clues)
            self._proof_cache[key] = deduce_cells(
                list(dict.fromkeys(clues)), unknown, remaining_mines
            )
        return self._proof_cache[key]

    def _needs_seam(self, mines: int, unknown: int, clues: dict[int, Clue]) -> bool:
        if not self._checks_seam:
            return False
        other_clues = {
            cell: clue for cell, clue in clues.items() if not clue[0] & self._seam_neighbours[cell]
        }
        if len(other_clues) == len(clues) or any(
            deduce_from_all_pairs(self._overlap_masks, other_clues)
        ):
            return False
        return not any(
            self._deduce_cached(list(other_clues.values()), unknown, (unknown & mines).bit_count())
        )


def _measure_refutation(clues: list[Clue], cell_mask: int, layout: int, max_length: int) -> int:
    """Count the clues that refute the wrong assumption about the cell in `cell_mask`.

    Return 0 if no contradiction follows from at most `max_length` clues.
    """
    # Maps each mask of resolved cells to the mask of the clue indices that it depends on.
    clues_by_cells = {cell_mask: 0}
    resolved_cells, mines, changed_cells = cell_mask, cell_mask & ~layout, cell_mask
    while changed_cells:
        previous_resolved, previous_mines = resolved_cells, mines
        for index, (cells, required_mines) in enumerate(clues):
            if not cells & changed_cells:
                continue
            unresolved_cells = cells & ~previous_resolved
            required_mines -= (cells & previous_mines).bit_count()
            if 0 < required_mines < unresolved_cells.bit_count():
                continue
            used_clues = 1 << index
            for derived_cells, supporting_clues in clues_by_cells.items():
                used_clues |= supporting_clues if derived_cells & cells & previous_resolved else 0
            if used_clues.bit_count() > max_length:
                continue
            if not 0 <= required_mines <= unresolved_cells.bit_count():
                return used_clues.bit_count()
            if newly_resolved := unresolved_cells & ~resolved_cells:
                clues_by_cells[newly_resolved] = used_clues
                resolved_cells |= newly_resolved
                mines |= newly_resolved if required_mines else 0
        changed_cells = resolved_cells ^ previous_resolved
    return 0
