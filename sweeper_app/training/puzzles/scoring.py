"""Scores a mine layout against a `PuzzleSpec`, and estimates its solving time."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from sweeper_app.solver.bitmask import list_cells
from sweeper_app.solver.deduction import deduce_cells
from sweeper_app.solver.steps.clue_set import ClueSet
from sweeper_app.solver.steps.patterns import classify_step
from sweeper_app.solver.steps.search import SearchGoal, find_simplest_chain
from sweeper_app.solver.steps.step import DeductionState, Rule
from sweeper_app.solver.steps.step_finder import StepFinder, StepTier
from sweeper_app.solver.work_limit import WorkLimit, return_false
from sweeper_app.training.puzzles.puzzle_solver import (
    Deduction,
    PuzzleSolver,
    PuzzleStall,
    Technique,
)
from sweeper_app.training.puzzles.specs import PuzzleSpec

MIN_DEEP_STALLS = 4
MAX_CHAIN_STEPS = 8
# The maximum number of cells that single-clue deductions may open before the first stall.
MAX_CELLS_BEFORE_STALL = 2
# Rough estimates of a learner's solving time, used only to sort puzzles.
_SECONDS_PER_CELL = 2
# Added for a surface whose rows wrap, because half of it is always hidden.
_ROTATION_SECONDS = 45
_SECONDS_BY_TECHNIQUE = {
    Technique.ONE_ONE: 10,
    Technique.ONE_TWO: 15,
    Technique.GENERAL_PAIR: 20,
    Technique.GROUPS: 15,
    Technique.COUNT: 15,
    Technique.TRIAL: 25,
}


class LayoutEvaluation(NamedTuple):
    score: float
    # Whether the layout is solvable and requires its chapter's technique.
    is_valid: bool = False
    # Whether the layout is valid and has at least `PuzzleSpec.key_stall_count` key stalls.
    is_complete: bool = False
    # The mask of cells where a mutation is most likely to raise `score`, or 0 for no preference.
    problem_cells: int = 0


def evaluate_layout(solver: PuzzleSolver, spec: PuzzleSpec, mines: int) -> LayoutEvaluation:
    solver.work += 3
    # A border cell with no adjacent mine would open cells that the template keeps closed.
    if zero_cells := [
        cell for cell in solver.border_cells if not solver.adjacent_masks[cell] & mines
    ]:
        return LayoutEvaluation(
            -1000 - 10 * len(zero_cells), problem_cells=solver.adjacent_masks[zero_cells[0]]
        )
    if spec.max_technique is Technique.NUMBER:
        return _evaluate_single_clue_layout(solver, mines)
    if (initial_cell_count := solver.count_cells_before_stall(mines)) > MAX_CELLS_BEFORE_STALL:
        return LayoutEvaluation(-200 - initial_cell_count)
    if spec.requires_deep_stalls:
        # `count_deep_stalls` is faster than `solve` and rejects most layouts, so it runs first.
        deep_count, unknown = solver.count_deep_stalls(mines)
        missing_count = max(0, MIN_DEEP_STALLS - deep_count)
        unsolved_count = (unknown & ~mines).bit_count()
        if missing_count or unsolved_count:
            score = -20 - 10 * missing_count - unsolved_count / 2 - 3 * bool(unsolved_count)
            return LayoutEvaluation(
                score, problem_cells=unsolved_count and _find_frontier(solver, mines, unknown)
            )
    stalls, unknown = solver.solve(mines)
    key_stalls = [stall for stall in stalls if _is_key_stall(spec, stall)]
    has_pattern = not spec.pattern or any(
        _has_pattern(solver, mines, stall, spec.pattern) for stall in key_stalls
    )
    score = _score_stalls(spec, stalls, key_stalls) + 15 * has_pattern - 2 * initial_cell_count
    score -= _compute_trivial_click_penalty(
        solver, mines, [*(stall.unknown for stall in stalls), unknown]
    )
    score -= _compute_enclosed_mine_penalty(solver, mines)
    if unsolved_count := (unknown & ~mines).bit_count():
        return LayoutEvaluation(
            score - 12 - 1.5 * unsolved_count, problem_cells=_find_frontier(solver, mines, unknown)
        )
    is_valid = bool(key_stalls) and has_pattern
    return LayoutEvaluation(score, is_valid, is_valid and len(key_stalls) >= spec.key_stall_count)


def _find_frontier(solver: PuzzleSolver, mines: int, unknown: int) -> int:
    return unknown & solver.find_adjacent_cells(
        solver.find_adjacent_cells(unknown) & ~unknown & ~mines
    )


def _score_stalls(
    spec: PuzzleSpec, stalls: Sequence[PuzzleStall], key_stalls: Sequence[PuzzleStall]
) -> float:
    """Score `key_stalls` highest, with a bonus if the first stall is a key stall."""
    score = sum(9 + stall.deduction.clue_count / 2 for stall in key_stalls[: spec.key_stall_count])
    score -= 0 if spec.requires_deep_stalls else 3 * len(key_stalls[spec.key_stall_count :])
    other_count = len(stalls) - len(key_stalls)
    # Few stalls can involve the seam, so a seam puzzle gets more credit for other stalls.
    score += (
        4 * min(other_count, spec.closed_count // 5)
        if spec.requires_seam
        else 2 * min(other_count, spec.key_stall_count)
    )
    score += 4 * (bool(key_stalls) and key_stalls[0] is stalls[0])
    techniques = {
        stall.deduction.technique for stall in (key_stalls if spec.requires_deep_stalls else stalls)
    }
    return score + (
        6 * len(techniques) if spec.requires_deep_stalls else 4 * (spec.max_technique in techniques)
    )


def _compute_enclosed_mine_penalty(solver: PuzzleSolver, mines: int) -> int:
    """Penalize each mine that has only mines as neighbours, because no clue constrains it."""
    return 3 * sum(not solver.adjacent_masks[mine] & ~mines for mine in list_cells(mines))


def _compute_trivial_click_penalty(
    solver: PuzzleSolver, mines: int, unknowns: Sequence[int]
) -> float:
    """Penalize each run of clicks between two stalls, quadratically in its length above 3."""
    zero_cells = solver.template.closed & ~mines & ~solver.find_adjacent_cells(mines)
    clicked_cells = ~mines & ~solver.find_adjacent_cells(zero_cells)
    run_lengths = (
        ((before ^ after) & clicked_cells).bit_count() for before, after in pairwise(unknowns)
    )
    return sum(max(0, run_length - 3) ** 2 for run_length in run_lengths) / 12


def _evaluate_single_clue_layout(solver: PuzzleSolver, mines: int) -> LayoutEvaluation:
    """Score a layout without stalls by its number of sequential single-clue passes."""
    batches = list(solver.iter_single_clue_batches(mines))
    unknown = solver.template.closed - sum(batches)
    if unsolved_count := (unknown & ~mines).bit_count():
        return LayoutEvaluation(len(batches) - 5 - 2 * unsolved_count)
    numbers = {(solver.adjacent_masks[cell] & mines).bit_count() for cell in solver.border_cells}
    return LayoutEvaluation(
        2 * len(batches) + len(numbers) - _compute_enclosed_mine_penalty(solver, mines),
        is_valid=True,
        is_complete=True,
    )


def _is_key_stall(spec: PuzzleSpec, stall: PuzzleStall) -> bool:
    deduction = stall.deduction
    if spec.requires_seam:
        return stall.needs_seam
    # A deduction from the mine count alone is too trivial to be a key stall.
    if deduction.clue_count == 0:
        return False
    return (
        deduction.technique >= Technique.GROUPS
        if spec.requires_deep_stalls
        else deduction.technique is spec.max_technique and deduction.is_required
    )


def _has_pattern(solver: PuzzleSolver, mines: int, stall: PuzzleStall, pattern: str) -> bool:
    """Return whether a step at `stall` is classified as `pattern` and subtracts no known mine."""
    clue_set = ClueSet(solver.build_position(mines, stall.unknown))
    state = DeductionState(stall.unknown, mines & ~stall.unknown)
    unreduced_clues = [
        cell
        for cell in clue_set.find_adjacent_clues(stall.deduction.mines)
        if not solver.adjacent_masks[cell] & state.mines
    ]
    solver.work += 10 * len(unreduced_clues)
    steps = StepFinder(clue_set, WorkLimit()).find_steps(StepTier.PAIR, state, unreduced_clues)[0]
    matching_steps = [step for step in steps if classify_step(clue_set, step, state) == pattern]
    # A complete pattern gives one step from each of its two ends.
    return len([step for step in matching_steps if set(step.clues) <= set(unreduced_clues)]) > 1


def can_explain_stalls(solver: PuzzleSolver, mines: int) -> bool:
    """Return whether each deep stall has a hint of at most `MAX_CHAIN_STEPS` and one trial."""
    for stall in solver.solve(mines).stalls:
        if stall.deduction.technique >= Technique.GROUPS:
            position = solver.build_position(mines, stall.unknown)
            safe, proved_mines = deduce_cells(
                list(position.clues.values()), position.closed, mines.bit_count()
            )
            distances = position.compute_distances(list_cells(stall.unknown)[0])
            goal = SearchGoal((safe | proved_mines) & stall.unknown, safe, proved_mines, distances)
            chain = find_simplest_chain(position, mines & ~stall.unknown, goal, return_false)
            if not chain or len(chain.steps) > MAX_CHAIN_STEPS:
                return False
            if sum(step.rule is Rule.SUPPOSE for step in chain.steps) > 1:
                return False
    return True


def estimate_solve_seconds(solver: PuzzleSolver, mines: int) -> int:
    stalls = solver.solve(mines).stalls
    if stalls:
        reasoning_s = sum(_estimate_deduction_seconds(stall.deduction) for stall in stalls)
    else:
        reasoning_s = 2 * len(list(solver.iter_single_clue_batches(mines)))
    rotation_s = _ROTATION_SECONDS * solver.template.surface.topology.wraps_rows
    return reasoning_s + rotation_s + _SECONDS_PER_CELL * solver.template.closed.bit_count()


def _estimate_deduction_seconds(deduction: Deduction) -> int:
    return _SECONDS_BY_TECHNIQUE[deduction.technique] * (
        max(1, deduction.clue_count) if deduction.technique >= Technique.GROUPS else 1
    )
