"""One-ply lookahead: scoring a guess over each clue value that it can reveal."""

from collections.abc import Iterator, Sequence
from copy import copy
from typing import Self

from sweeper_app.solver.bitmask import list_cells
from sweeper_app.solver.counting import (
    CountedComponent,
    LayoutCounts,
    count_component,
    count_layouts,
)
from sweeper_app.solver.frontier import Clue, split_into_components
from sweeper_app.solver.work_limit import WorkLimit, WorkLimitExceededError

# The score's bonus when the guess leads to a provably safe cell.
PROGRESS_BONUS = 0.1
# The weight of the second-safest cell in the next move's safety.
SECOND_SAFEST_WEIGHT = 0.2
_EPSILON = 1e-12


def count_components(clues: Sequence[Clue], work_limit: WorkLimit) -> list[CountedComponent]:
    components = []
    for cells, component_clues in split_into_components(clues):
        component = count_component(cells, component_clues, work_limit)
        if component is None:
            raise WorkLimitExceededError
        components.append(component)
    return components


class Lookahead:
    """A counted position. Components that a guess does not affect are reused when scoring."""

    def __init__(
        self,
        adjacent_masks: Sequence[int],
        clues: Sequence[Clue],
        unknown: int,
        remaining_mines: int,
        work_limit: WorkLimit,
    ) -> None:
        self._adjacent_masks, self._unknown, self._work_limit = adjacent_masks, unknown, work_limit
        self._remaining_mines = remaining_mines
        self.components = count_components(clues, work_limit)
        self.unconstrained_cells = unknown & ~sum(component.cells for component in self.components)
        self.layout_count = count_layouts(
            self.components, self.unconstrained_cells, remaining_mines, work_limit
        ).layout_count

    def with_work_limit(self, work_limit: WorkLimit) -> Self:
        lookahead = copy(self)
        lookahead._work_limit = work_limit
        return lookahead

    def score_cell(self, cell: int, probabilities: Sequence[float], best_score: float) -> float:
        """Estimate the probability of surviving `cell` and the next move, with a progress bonus.

        Return 0 if `cell` is dead, or if the score cannot exceed `best_score`.
        """
        remaining_probability = safety = 1 - probabilities[cell]
        survival = progress = 0.0
        outcomes = self._iter_outcomes(cell, probabilities)
        while (survival + remaining_probability) * _compute_progress_factor(
            progress + remaining_probability
        ) > best_score:
            if (outcome := next(outcomes, None)) is None:
                return survival * _compute_progress_factor(progress)
            probability, counts = outcome
            if probability > safety - _EPSILON:
                break
            next_safety, has_progress = _evaluate_next_move(counts)
            survival += probability * next_safety
            progress += probability * has_progress
            remaining_probability -= probability
        return 0.0

    def compute_progress_chance(self, cell: int, probabilities: Sequence[float]) -> float:
        """Return the probability that `cell` is safe and that the next move needs no guess."""
        return sum(
            probability
            for probability, counts in self._iter_outcomes(cell, probabilities)
            if not counts.mine_counts or _evaluate_next_move(counts)[1]
        )

    def compute_joint_safety(self, cells: int) -> float:
        """Return the probability that all `cells` are safe. None may be a proved mine."""
        cell = cells.bit_length() - 1
        counts = self._count_after_opening(cell, (cells ^ 1 << cell, 0))
        return counts.layout_count / self.layout_count

    def is_dead(self, cell: int, probabilities: Sequence[float]) -> bool:
        """Return whether `cell` has only one possible clue value."""
        probability, _ = next(self._iter_outcomes(cell, probabilities))
        return probability > 1 - probabilities[cell] - _EPSILON

    def deduce_if_safe(self, cell: int) -> tuple[int, int]:
        """Return the (safe, mines) masks that are proved if `cell` is safe."""
        counts = self._count_after_opening(cell, None)
        safe = sum(cells for cells, count in counts.mine_counts if not count)
        mines = sum(cells for cells, count in counts.mine_counts if count == counts.layout_count)
        return safe | 1 << cell, mines

    def _iter_outcomes(
        self, cell: int, probabilities: Sequence[float]
    ) -> Iterator[tuple[float, LayoutCounts]]:
        """Yield the probability and counts of each possible clue value of `cell`."""
        neighbours = self._adjacent_masks[cell] & self._unknown
        expected_number = sum(probabilities[other] for other in list_cells(neighbours))
        remaining_probability = 1 - probabilities[cell]
        # The most probable clue values come first, so that a caller's bound prunes early.
        for number in sorted(
            range(neighbours.bit_count() + 1), key=lambda value: abs(value - expected_number)
        ):
            counts = self._count_after_opening(cell, (neighbours, number) if neighbours else None)
            if counts.layout_count:
                probability = counts.layout_count / self.layout_count
                yield probability, counts
                remaining_probability -= probability
                if remaining_probability < 1e-9:
                    return

    def _count_after_opening(self, cell: int, clue: Clue | None) -> LayoutCounts:
        """Count the layouts in which `cell` is safe and `clue`, if given, is satisfied."""
        bit = 1 << cell
        affected_cells = bit | clue[0] if clue else bit
        unaffected_components, clues = [], []
        for component in self.components:
            if component.cells & affected_cells:
                clues += [(cells & ~bit, mines) for cells, mines in component.clues if cells != bit]
            else:
                unaffected_components.append(component)
        components = count_components([*clues, clue] if clue else clues, self._work_limit)
        if not all(component.layout_counts for component in components):
            return LayoutCounts(0, [], 0)
        return count_layouts(
            unaffected_components + components,
            self.unconstrained_cells & ~affected_cells,
            self._remaining_mines,
            self._work_limit,
        )


def _compute_progress_factor(progress: float) -> float:
    return 1 + PROGRESS_BONUS * progress


def _evaluate_next_move(counts: LayoutCounts) -> tuple[float, bool]:
    """Return the safety of the next move, and whether that move needs no guess."""
    sorted_counts = sorted(counts.mine_counts, key=lambda entry: entry[1])
    cells, min_count = sorted_counts[0]
    if min_count in (0, counts.layout_count):
        return 1.0, True
    second_count = (
        min_count if cells.bit_count() > 1 or len(sorted_counts) == 1 else sorted_counts[1][1]
    )
    min_risk, second_risk = min_count / counts.layout_count, second_count / counts.layout_count
    risk = (1 - SECOND_SAFEST_WEIGHT) * min_risk + SECOND_SAFEST_WEIGHT * second_risk
    return 1 - risk, False
