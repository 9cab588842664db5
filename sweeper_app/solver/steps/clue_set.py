"""The clues of a position, and the evaluation of a `Step` against them."""

from collections.abc import Sequence
from typing import NamedTuple

from sweeper_app.solver.bitmask import list_cells
from sweeper_app.solver.frontier import Clue
from sweeper_app.solver.position import Position
from sweeper_app.solver.steps.step import DeductionState, Rule, Step


class ClueComparison(NamedTuple):
    """A primary clue compared with a set of mutually disjoint secondary clues."""

    required_mines: int
    # The bounds that the secondary clues imply for the mine count of the shared cells.
    min_shared_mines: int
    max_shared_mines: int
    # The cells of only the primary clue, and the cells of only the secondary clues.
    exclusive_cells: int
    outside_cells: int

    @property
    def has_too_many_mines(self) -> bool:
        return self.min_shared_mines > self.required_mines

    @property
    def has_too_few_mines(self) -> bool:
        return self.max_shared_mines + self.exclusive_cells.bit_count() < self.required_mines

    @property
    def is_contradiction(self) -> bool:
        return self.has_too_many_mines or self.has_too_few_mines


class ClueSet:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.clues = position.clues
        self._overlap_cache: dict[int, list[int]] = {}

    def create_initial_state(self, known_mines: int) -> DeductionState:
        return DeductionState(self.position.closed & ~known_mines, known_mines)

    def get_residual_clue(self, clue_cell: int, state: DeductionState) -> Clue:
        """Return the unknown cells and the remaining mine count of `clue_cell` in `state`."""
        cells, required_mines = self.clues[clue_cell]
        return cells & state.unknown, required_mines - (cells & state.mines).bit_count()

    def get_mine_count_clue(self, state: DeductionState) -> Clue:
        return state.unknown, self.position.mine_count - state.mines.bit_count()

    def find_adjacent_clues(self, cells: int) -> list[int]:
        neighbours = self.position.neighbours
        return sorted(
            {
                neighbour
                for cell in list_cells(cells)
                for neighbour in neighbours[cell]
                if neighbour in self.clues
            }
        )

    def find_overlapping_clues(self, clue_cell: int) -> list[int]:
        """Return the other clues that share a closed cell with `clue_cell`."""
        if clue_cell not in self._overlap_cache:
            self._overlap_cache[clue_cell] = [
                other
                for other in self.find_adjacent_clues(self.clues[clue_cell][0])
                if other != clue_cell
            ]
        return self._overlap_cache[clue_cell]

    def get_input_cells(self, step: Step) -> int:
        """Return the mask of the closed cells that `step` depends on."""
        cells = self.position.closed if step.uses_mine_count else 0
        for clue_cell in step.clues:
            cells |= self.clues[clue_cell][0]
        return cells

    def compare_clues(self, step: Step, state: DeductionState) -> ClueComparison | None:
        """Compare the clues of `step`. Return None if one is trivial, unrelated or not disjoint."""
        clues = [self.get_residual_clue(clue_cell, state) for clue_cell in step.clues]
        primary_clue, *other_clues = (
            [self.get_mine_count_clue(state), *clues] if step.uses_mine_count else clues
        )
        if other_clues and not all(map(is_unresolved, clues)):
            return None
        return _compare_clues(primary_clue, other_clues)

    def evaluate_step(self, step: Step, state: DeductionState) -> Step | None:
        """Return `step` with its deductions in `state`, or None if there are none."""
        comparison = self.compare_clues(step, state)
        if comparison is None or comparison.is_contradiction:
            return None
        # A `GROUPS` step deduces either mines or safe cells, so that one sentence describes it.
        outside_cells = (
            0
            if step.rule is Rule.GROUPS and comparison.exclusive_cells
            else comparison.outside_cells
        )
        if comparison.min_shared_mines == comparison.required_mines and self._are_all_clues_forcing(
            step, state, as_mines=True
        ):
            mines, safe = outside_cells, comparison.exclusive_cells
        elif (
            comparison.max_shared_mines + comparison.exclusive_cells.bit_count()
            == comparison.required_mines
            and self._are_all_clues_forcing(step, state, False)
        ):
            mines, safe = comparison.exclusive_cells, outside_cells
        else:
            return None
        return step._replace(mines=mines, safe=safe) if mines | safe else None

    def _are_all_clues_forcing(self, step: Step, state: DeductionState, as_mines: bool) -> bool:
        """Return whether each secondary clue forces a mine (or safe cell) in the primary clue."""
        primary_cells = (
            state.unknown
            if step.uses_mine_count
            else self.get_residual_clue(step.clues[0], state)[0]
        )
        other_clues = step.clues if step.uses_mine_count else step.clues[1:]
        return all(
            count_forced(self.get_residual_clue(clue_cell, state), primary_cells, as_mines) > 0
            for clue_cell in other_clues
        )


def is_unresolved(clue: Clue) -> bool:
    return 0 < clue[1] < clue[0].bit_count()


def count_forced(clue: Clue, cells: int, as_mines: bool) -> int:
    """Return the minimum number of mines (safe cells if not `as_mines`) of `clue` in `cells`."""
    clue_cells, required_mines = clue
    total_count = required_mines if as_mines else clue_cells.bit_count() - required_mines
    return total_count - (clue_cells & ~cells).bit_count()


def _compare_clues(primary_clue: Clue, other_clues: Sequence[Clue]) -> ClueComparison | None:
    cells, required_mines = primary_clue
    min_shared_mines = max_shared_mines = covered_cells = 0
    for other in other_clues:
        if other[0] & covered_cells or not other[0] & cells:
            return None
        covered_cells |= other[0]
        min_shared_mines += max(0, count_forced(other, cells, as_mines=True))
        max_shared_mines += min(other[1], (other[0] & cells).bit_count())
    return ClueComparison(
        required_mines,
        min_shared_mines,
        max_shared_mines,
        cells & ~covered_cells,
        covered_cells & ~cells,
    )
