"""Enumeration of the applicable steps and the contradictions in a `DeductionState`."""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from itertools import islice

from sweeper_app.solver.frontier import Clue
from sweeper_app.solver.steps.clue_set import ClueSet, count_forced, is_unresolved
from sweeper_app.solver.steps.step import DeductionState, Rule, Step
from sweeper_app.solver.work_limit import WorkLimit

# Limits a step to the number of clues that a player can compare at once.
MAX_CLUES_PER_STEP = 4
# Summing disjoint clues is easier than comparing clues, so this limit is higher.
_MAX_CLUES_PER_COUNT_STEP = 12
_MAX_PACKING_ATTEMPTS = 2000
_MAX_PACKINGS = 3

# (clue cell, mask of its unknown cells, count that it forces in the primary clue)
_WeightedClue = tuple[int, int, int]


class StepTier(IntEnum):
    NUMBER = 0
    PAIR = 1
    GROUPS = 2
    # Compare the mine count with up to `MAX_CLUES_PER_STEP` or `_MAX_CLUES_PER_COUNT_STEP` clues.
    COUNT = 3
    WIDE_COUNT = 4


class StepFinder:
    def __init__(
        self, clue_set: ClueSet, work_limit: WorkLimit, uses_mine_count: bool = True
    ) -> None:
        self.clue_set = clue_set
        self._work_limit = work_limit
        self._uses_mine_count = uses_mine_count

    def find_steps(
        self, tier: StepTier, state: DeductionState, clue_cells: Iterable[int]
    ) -> tuple[list[Step], Step | None]:
        """Return the steps of `tier` involving `clue_cells`, and the smallest contradiction."""
        steps, contradictions = [], []
        for candidate in self._iter_candidates(tier, state, clue_cells):
            if step := self.clue_set.evaluate_step(candidate, state):
                steps.append(step)
            elif (
                comparison := self.clue_set.compare_clues(candidate, state)
            ) and comparison.is_contradiction:
                contradictions.append(candidate._replace(rule=Rule.CONTRADICTION))
        return steps, min(
            contradictions,
            key=lambda contradiction: (contradiction.uses_mine_count, len(contradiction.clues)),
            default=None,
        )

    def _iter_candidates(
        self, tier: StepTier, state: DeductionState, clue_cells: Iterable[int]
    ) -> Iterator[Step]:
        clue_set = self.clue_set
        self._work_limit.consume(1)
        if tier is StepTier.NUMBER:
            yield from (
                Step(Rule.NUMBER, (cell,))
                for cell in clue_cells
                if not self._is_unresolved(cell, state)
            )
            if self._uses_mine_count and not is_unresolved(clue_set.get_mine_count_clue(state)):
                yield Step(Rule.NUMBER, uses_mine_count=True)
        elif tier < StepTier.COUNT:
            active_clues = [cell for cell in clue_cells if self._is_unresolved(cell, state)]
            for primary_cell in sorted(
                {
                    cell
                    for clue_cell in active_clues
                    for cell in (clue_cell, *clue_set.find_overlapping_clues(clue_cell))
                }
            ):
                if is_unresolved(clue := clue_set.get_residual_clue(primary_cell, state)):
                    yield from self._iter_local_steps(primary_cell, clue, tier, state)
        elif self._uses_mine_count:
            max_clues = MAX_CLUES_PER_STEP if tier is StepTier.COUNT else _MAX_CLUES_PER_COUNT_STEP
            for members in self._iter_forcing_sets(
                clue_set.get_mine_count_clue(state), clue_set.clues, state, max_clues
            ):
                yield Step(Rule.GROUPS, members, uses_mine_count=True)

    def _iter_local_steps(
        self, primary_cell: int, clue: Clue, tier: StepTier, state: DeductionState
    ) -> Iterator[Step]:
        overlapping_clues = self.clue_set.find_overlapping_clues(primary_cell)
        self._work_limit.consume(len(overlapping_clues))
        if tier is StepTier.GROUPS:
            for members in self._iter_forcing_sets(
                clue, overlapping_clues, state, MAX_CLUES_PER_STEP - 1
            ):
                if len(members) > 1:
                    yield Step(Rule.GROUPS, (primary_cell, *members))
            return
        # Test only `as_mines=True`: the safe-cell case is the same pair with the clues swapped.
        for other in overlapping_clues:
            if (
                count_forced(self.clue_set.get_residual_clue(other, state), clue[0], as_mines=True)
                >= clue[1]
            ):
                yield Step(Rule.PAIR, (primary_cell, other))

    def _iter_forcing_sets(
        self, primary_clue: Clue, other_cells: Iterable[int], state: DeductionState, max_clues: int
    ) -> Iterator[tuple[int, ...]]:
        """Yield sets of clues that force all mines, or all safe cells, of `primary_clue`."""
        cells, required_mines = primary_clue
        target_counts = {True: required_mines, False: cells.bit_count() - required_mines}
        if min(target_counts.values()) > 7 * max_clues:
            return
        # Deduplicate identical residual clues.
        clues = {
            clue: cell
            for cell in other_cells
            if is_unresolved(clue := self.clue_set.get_residual_clue(cell, state))
        }
        for as_mines, target_count in target_counts.items():
            members = [
                (cell, clue[0], count_forced(clue, cells, as_mines)) for clue, cell in clues.items()
            ]
            members = [member for member in members if member[2] > 0]
            if target_count > 0 and sum(member[2] for member in members) >= target_count:
                members.sort(key=lambda member: (-member[2], member[1].bit_count()))
                packings = _iter_packings(
                    members, target_count, max_clues, iter(range(_MAX_PACKING_ATTEMPTS))
                )
                self._work_limit.consume(len(members))
                yield from islice(packings, _MAX_PACKINGS)

    def _is_unresolved(self, clue_cell: int, state: DeductionState) -> bool:
        return is_unresolved(self.clue_set.get_residual_clue(clue_cell, state))


def _iter_packings(
    members: Sequence[_WeightedClue], target_count: int, max_clues: int, attempts: Iterator[int]
) -> Iterator[tuple[int, ...]]:
    """Yield disjoint subsets of `members` whose weights sum to at least `target_count`.

    `members` must be sorted by descending weight.
    """
    for index, (clue_cell, cells, weight) in enumerate(members):
        if (
            next(attempts, None) is None
            or sum(member[2] for member in members[index : index + max_clues]) < target_count
        ):
            return
        if weight >= target_count:
            yield (clue_cell,)
        else:
            disjoint_members = [member for member in members[index + 1 :] if not member[1] & cells]
            yield from (
                (clue_cell, *packing)
                for packing in _iter_packings(
                    disjoint_members, target_count - weight, max_clues - 1, attempts
                )
            )
