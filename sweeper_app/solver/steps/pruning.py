"""Removal of the steps that the last step of a chain does not depend on."""

from collections.abc import Iterator, Sequence

from sweeper_app.solver.steps.clue_set import ClueSet
from sweeper_app.solver.steps.step import DeductionState, Rule, Step

# Steps found in the same state, which can be applied in any order.
StepBatch = Sequence[Step]


def iter_step_states(
    steps: Sequence[Step], state: DeductionState
) -> Iterator[tuple[Step, DeductionState]]:
    """Yield each step with the state before that step."""
    trial_states = []
    for step in steps:
        yield step, state
        if step.rule is Rule.SUPPOSE:
            trial_states.append(state)
        state = (trial_states.pop() if step.rule is Rule.CONTRADICTION else state).apply_step(step)


def collect_supporting_steps(
    clue_set: ClueSet, batches: Sequence[StepBatch], last_step: Step
) -> list[Step]:
    """Return the transitive dependencies of `last_step` in `batches`, then `last_step`."""
    required_steps, required_cells = [last_step], clue_set.get_input_cells(last_step)
    # A stack with one entry per trial entered in reverse: whether its result is required.
    trial_usage = [True] * (last_step.rule is Rule.CONTRADICTION)
    for batch in reversed(batches):
        if batch[0].rule is Rule.SUPPOSE:
            required_steps += batch[: trial_usage.pop()]
            continue
        uncovered_cells = required_cells if all(trial_usage) else 0
        if batch[0].rule is Rule.CONTRADICTION:
            trial_usage.append(bool(batch[0].resolved_cells & uncovered_cells))
        while batch := [
            candidate for candidate in batch if (candidate.mines | candidate.safe) & uncovered_cells
        ]:
            gains = [
                (candidate.resolved_cells & uncovered_cells).bit_count() for candidate in batch
            ]
            step = batch[gains.index(max(gains))]
            required_steps.append(step)
            uncovered_cells &= ~step.resolved_cells
            required_cells |= clue_set.get_input_cells(step)
    return required_steps[::-1]


def prune_steps(
    clue_set: ClueSet, steps: Sequence[Step], start_state: DeductionState, goal_cells: int
) -> list[Step]:
    """Remove each redundant step. The last remaining step resolves one of `goal_cells`."""
    required_steps = _replay_steps(clue_set, steps, start_state, goal_cells) or []
    index = len(required_steps) - 2
    while index >= 0:
        if required_steps[index].rule not in (Rule.SUPPOSE, Rule.CONTRADICTION):
            required_steps = (
                _replay_steps(
                    clue_set,
                    required_steps[:index] + required_steps[index + 1 :],
                    start_state,
                    goal_cells,
                )
                or required_steps
            )
        index = min(index, len(required_steps) - 1) - 1
    return required_steps


def _replay_steps(
    clue_set: ClueSet, steps: Sequence[Step], state: DeductionState, goal_cells: int
) -> list[Step] | None:
    """Re-evaluate `steps` from `state`. Return None if they resolve none of `goal_cells`."""
    applied_steps: list[Step] = []
    trials: list[tuple[Step, DeductionState]] = []
    for planned_step in steps:
        step: Step | None = planned_step
        if planned_step.rule is Rule.SUPPOSE:
            if not planned_step.resolved_cells & state.unknown:
                return None
            trials.append((planned_step, state))
        elif planned_step.rule is Rule.CONTRADICTION:
            if not (
                (comparison := clue_set.compare_clues(planned_step, state))
                and comparison.is_contradiction
            ):
                return None
            assumption, state = trials.pop()
            step = planned_step._replace(mines=assumption.safe, safe=assumption.mines)
        else:
            step = clue_set.evaluate_step(planned_step, state)
        if step:
            applied_steps.append(step)
            state = state.apply_step(step)
            if not trials and step.resolved_cells & goal_cells:
                return applied_steps
    return None
