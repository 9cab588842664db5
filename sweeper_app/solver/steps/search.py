"""Search for the simplest chain of steps that resolves one of the goal cells."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from sweeper_app.solver.bitmask import list_cells
from sweeper_app.solver.position import Position
from sweeper_app.solver.steps.clue_set import ClueSet
from sweeper_app.solver.steps.pruning import StepBatch, collect_supporting_steps, prune_steps
from sweeper_app.solver.steps.step import DeductionState, Rule, Step
from sweeper_app.solver.steps.step_finder import StepFinder, StepTier
from sweeper_app.solver.work_limit import WorkLimit, WorkLimitExceededError, return_false

MAX_STEPS = 30
# A work limit, unlike a timeout, gives the same hint on every machine.
_MAX_WORK = 120_000
_MAX_PRUNED_CHAINS = 6
_MAX_TRIAL_CELLS = 24
_MAX_TRIAL_ITERATIONS = 16
_NARROW_TIERS = tuple(StepTier)[:-1]


class StepChain(NamedTuple):
    cell: int
    is_mine: bool
    # The mask of the mines that `steps` assume as premises.
    known_mines: int
    steps: tuple[Step, ...]


class SearchGoal(NamedTuple):
    # The chain ends when any cell of this mask is resolved.
    cells: int
    # All provable cells. Trials are run only on these cells.
    safe: int
    mines: int
    # Each cell's distance from the hint's reference cell.
    distances: Sequence[int]


def find_simplest_chain(
    position: Position, flags: int, goal: SearchGoal, should_stop: Callable[[], bool] = return_false
) -> StepChain | None:
    """Return the chain that minimizes hardest rule, then step count, then distance.

    Every cell in `flags` must be a mine.
    """
    clue_set = ClueSet(position)
    finder, known_mines = StepFinder(clue_set, WorkLimit(should_stop, _MAX_WORK)), flags
    search = _ChainSearch(finder, known_mines, goal)
    with suppress(WorkLimitExceededError):
        search.advance_state((StepTier.NUMBER,))
        # A mine count step depends on every mine, so the trivial ones become premises.
        if not search.chains or any(step.uses_mine_count for step in search.select_best_chain()):
            known_mines |= find_trivial_mines(position)
            search = _ChainSearch(finder, known_mines, goal)
            search.run()
    if not search.chains or len(steps := search.select_best_chain()) > MAX_STEPS:
        return None
    cell, input_cells = search.select_target_cell(steps), 0
    for step in steps:
        input_cells |= clue_set.get_input_cells(step)
    return StepChain(
        cell, bool(steps[-1].mines >> cell & 1), known_mines & input_cells, tuple(steps)
    )


def find_trivial_mines(position: Position) -> int:
    """Return the mines of the clues whose value equals their closed neighbour count."""
    mines = 0
    for cells, required_mines in position.clues.values():
        if cells.bit_count() == required_mines:
            mines |= cells
    return mines


class _ChainSearch:
    def __init__(self, finder: StepFinder, known_mines: int, goal: SearchGoal) -> None:
        self._finder, self._clue_set, self._goal = finder, finder.clue_set, goal
        self._start_state = self._state = self._clue_set.create_initial_state(known_mines)
        self._batches: list[StepBatch] = []
        self.chains: list[list[Step]] = []

    def run(self) -> None:
        """Try simple steps, then trials, then `WIDE_COUNT` steps, then nested trials."""
        while not self.chains and (
            self.advance_state(_NARROW_TIERS)
            or self._run_trials(_NARROW_TIERS, depth=1)
            or self.advance_state((StepTier.WIDE_COUNT,))
            or self._run_trials(tuple(StepTier), depth=1)
            or self._run_trials(_NARROW_TIERS, depth=2)
        ):
            pass

    def advance_state(self, tiers: Sequence[StepTier]) -> bool:
        """Apply the simplest steps of `tiers` up to the goal. Return whether the state changed."""
        previous_state, clue_set = self._state, self._clue_set
        while not self.chains:
            active_clues = [
                clue_cell
                for clue_cell, (cells, _) in clue_set.clues.items()
                if cells & self._state.unknown
            ]
            active_clues.sort(key=self._goal.distances.__getitem__)
            steps_by_tier = (
                self._finder.find_steps(tier, self._state, active_clues)[0] for tier in tiers
            )
            if not (steps := next(filter(None, steps_by_tier), None)):
                break
            self._collect_chains(
                self._batches,
                [candidate for candidate in steps if candidate.resolved_cells & self._goal.cells],
            )
            if steps[0].rule is Rule.NUMBER:
                # Among the steps that resolve the same cells, keep only the nearest.
                step_by_cells = {step.resolved_cells: step for step in reversed(steps)}
                steps = list(step_by_cells.values())[::-1]
                self._batches.append(steps)
                for step in steps:
                    self._state = self._state.apply_step(step)
            else:
                self._state = self._apply_steps(steps, self._state, self._batches)
        return self._state != previous_state

    def select_best_chain(self) -> list[Step]:
        return min(self.chains, key=self.compute_sort_key)

    def select_target_cell(self, steps: Sequence[Step]) -> int:
        """Return the nearest goal cell of the last step, preferring a safe cell to a mine."""
        last_step, cells = steps[-1], self._goal.cells
        return min(
            list_cells(last_step.safe & cells or last_step.mines & cells),
            key=self._get_distance_key,
        )

    def compute_sort_key(self, steps: Sequence[Step]) -> tuple[int, ...]:
        hardest_rule = max(list(Rule).index(step.rule) for step in steps)
        uses_mine_count = any(step.uses_mine_count for step in steps)
        distance, cell = self._get_distance_key(self.select_target_cell(steps))
        return (
            hardest_rule,
            len(steps),
            uses_mine_count,
            distance,
            sum(len(step.clues) for step in steps),
            cell,
        )

    def _get_distance_key(self, cell: int) -> tuple[int, int]:
        return self._goal.distances[cell], cell

    def _collect_chains(self, batches: Sequence[StepBatch], last_steps: Iterable[Step]) -> None:
        chains = sorted(
            (
                collect_supporting_steps(self._clue_set, batches, last_step)
                for last_step in last_steps
            ),
            key=self.compute_sort_key,
        )
        for chain in chains[:_MAX_PRUNED_CHAINS]:
            if steps := prune_steps(self._clue_set, chain, self._start_state, self._goal.cells):
                self.chains.append(steps)

    def _apply_steps(
        self, steps: Iterable[Step], state: DeductionState, batches: list[StepBatch]
    ) -> DeductionState:
        for planned_step in steps:
            if step := self._clue_set.evaluate_step(planned_step, state):
                batches.append([step])
                state = state.apply_step(step)
        return state

    def _run_trials(self, tiers: Sequence[StepTier], depth: int) -> bool:
        """Prove cells by contradiction, and return whether any cell was resolved."""
        goal, state = self._goal, self._state
        provable_cells = list_cells((goal.safe | goal.mines) & state.unknown)
        # Unconstrained cells are equivalent, so only the nearest one is tried.
        frontier_cells = [
            candidate
            for candidate in provable_cells
            if self._clue_set.find_adjacent_clues(1 << candidate)
        ]
        unconstrained_cells = sorted(
            set(provable_cells).difference(frontier_cells), key=self._get_distance_key
        )[:1]
        cells = sorted(
            frontier_cells + unconstrained_cells,
            key=lambda candidate: (~goal.cells >> candidate & 1, self._get_distance_key(candidate)),
        )
        shortest_trial: list[StepBatch] = []
        for cell in cells[:_MAX_TRIAL_CELLS]:
            assumption = _create_assumption(cell, as_mine=bool(goal.safe >> cell & 1))
            for eager in (False, True)[: 3 - depth]:
                trial = self._refute_assumption(assumption, state, tiers, depth, eager)
                if not trial:
                    break
                self._collect_trial_chains(trial)
                shortest_trial = min(shortest_trial or trial, trial, key=len)
        if shortest_trial:
            self._batches += shortest_trial
            self._state = state.apply_step(shortest_trial[-1][0])
        return bool(shortest_trial)

    def _collect_trial_chains(self, trial: list[StepBatch]) -> None:
        """Collect the chains in which `trial` resolves a goal cell, directly or with one step."""
        result, batches = trial[-1][0], self._batches + trial
        if result.resolved_cells & self._goal.cells:
            self._collect_chains(batches[:-1], [result])
            return
        state = self._state.apply_step(result)
        nearby_clues = self._clue_set.find_adjacent_clues(result.resolved_cells)
        for tier in (StepTier.NUMBER, StepTier.PAIR):
            steps = self._finder.find_steps(tier, state, nearby_clues)[0]
            self._collect_chains(
                batches, [step for step in steps if step.resolved_cells & self._goal.cells][:1]
            )

    def _refute_assumption(
        self,
        assumption: Step,
        start_state: DeductionState,
        tiers: Sequence[StepTier],
        depth: int,
        eager: bool,
    ) -> list[StepBatch]:
        """Return the batches from `assumption` to a contradiction, or an empty list.

        If `eager` is true, each iteration applies all tiers instead of only the simplest.
        """
        batches: list[StepBatch] = [[assumption]]
        state = start_state.apply_step(assumption)
        for _ in range(_MAX_TRIAL_ITERATIONS):
            nearby_clues = self._clue_set.find_adjacent_clues(start_state.unknown ^ state.unknown)
            steps: list[Step] = []
            for tier in tiers:
                tier_steps, contradiction = self._finder.find_steps(tier, state, nearby_clues)
                if contradiction:
                    return [
                        *batches,
                        [contradiction._replace(mines=assumption.safe, safe=assumption.mines)],
                    ]
                steps += tier_steps if eager or not steps else []
                if steps and not eager and tier >= StepTier.PAIR:
                    break
            if steps:
                state = self._apply_steps(steps, state, batches)
            elif depth > 1 and (
                nested_trial := self._find_nested_trial(state, nearby_clues, tiers)
            ):
                batches += nested_trial
                state = state.apply_step(nested_trial[-1][0])
            else:
                break
        return []

    def _find_nested_trial(
        self, state: DeductionState, nearby_clues: list[int], tiers: Sequence[StepTier]
    ) -> list[StepBatch]:
        cells = sorted(
            {
                unknown_cell
                for clue_cell in nearby_clues
                for unknown_cell in list_cells(
                    self._clue_set.get_residual_clue(clue_cell, state)[0]
                )
            }
        )
        assumptions = (
            _create_assumption(cell, as_mine) for cell in cells for as_mine in (True, False)
        )
        trials = (
            self._refute_assumption(assumption, state, tiers, depth=1, eager=False)
            for assumption in assumptions
        )
        return min(filter(None, trials), key=len, default=[])


def _create_assumption(cell: int, as_mine: bool) -> Step:
    return Step(Rule.SUPPOSE, mines=as_mine << cell, safe=(not as_mine) << cell)
