"""Deduction of safe cells and mines from `Clue` constraints, independent of board geometry."""

from collections.abc import Sequence

from sweeper_app.solver.cancellation import check_cancelled
from sweeper_app.solver.frontier import (
    Clue,
    ConnectedComponent,
    build_component,
    split_into_components,
)
from sweeper_app.solver.work_meter import record_work

# A component with more transitions is skipped, which can miss deductions but never makes a wrong
# one. Standard levels stay far below this limit.
MAX_TRANSITIONS = 50_000
_WORK_PER_CLUE = 28


def deduce_from_pair(first: Clue, second: Clue) -> tuple[int, int]:
    """Return the (safe, mines) masks that `first` and `second` prove together."""
    only_first, only_second = first[0] & ~second[0], second[0] & ~first[0]
    mine_difference = first[1] - second[1]
    if mine_difference == only_first.bit_count():
        return only_second, only_first
    if -mine_difference == only_second.bit_count():
        return only_first, only_second
    return 0, 0


def deduce_cells(
    clues: Sequence[Clue], unknown: int, remaining_mines: int | None
) -> tuple[int, int]:
    """Return the (safe, mines) masks proved by `clues` and, unless None, `remaining_mines`.

    `clues` must be satisfiable.
    """
    record_work(_WORK_PER_CLUE * len(clues))
    components = []
    unconstrained_cells = unknown
    for cells, component_clues in split_into_components(clues):
        if component := build_component(component_clues, MAX_TRANSITIONS, record_work):
            components.append(component)
            unconstrained_cells &= ~cells

    # `counts` is a bitmask too: bit n is set if the components so far can hold n mines.
    counts = 1
    reachable_counts = []
    for component in components:
        counts, counts_by_layer = _compute_reachable_counts(component, counts)
        reachable_counts.append(counts_by_layer)
    safe = mines = 0
    if remaining_mines is not None:
        min_mines = max(0, remaining_mines - unconstrained_cells.bit_count())
        counts &= (2 << remaining_mines) - (1 << min_mines)
        safe = unconstrained_cells if counts == 1 << remaining_mines else 0
        mines = (
            unconstrained_cells
            if counts << unconstrained_cells.bit_count() == 1 << remaining_mines
            else 0
        )
    for component, counts_by_layer in zip(
        reversed(components), reversed(reachable_counts), strict=True
    ):
        viable = {0: counts}
        for index in reversed(range(len(component.layers))):
            check_cancelled()
            viable_before: dict[int, int] = {}
            group_counts = 0
            for state, group_mines, next_state in component.layers[index]:
                if (
                    viable_counts := viable.get(next_state, 0) >> group_mines
                    & counts_by_layer[index][state]
                ):
                    viable_before[state] = viable_before.get(state, 0) | viable_counts
                    group_counts |= 1 << group_mines
            group = component.groups[index]
            if group_counts == 1:
                safe |= group
            elif group_counts == 1 << group.bit_count():
                mines |= group
            viable = viable_before
        counts = viable[component.start_state]
    return safe, mines


def compute_possible_totals(clues: Sequence[Clue]) -> int:
    """Return a bitmask in which bit n is set if the cells of `clues` can hold n mines."""
    counts = 1
    for _, component_clues in split_into_components(clues):
        if component := build_component(component_clues, MAX_TRANSITIONS):
            counts = _compute_reachable_counts(component, counts)[0] if component.layers[-1] else 0
    return counts


def _compute_reachable_counts(
    component: ConnectedComponent, counts: int
) -> tuple[int, list[dict[int, int]]]:
    """Return the mine count bitmask after `component`, and one per state before each layer."""
    counts_by_layer = []
    current_counts = {component.start_state: counts}
    for layer in component.layers:
        check_cancelled()
        counts_by_layer.append(current_counts)
        next_counts: dict[int, int] = {}
        for state, group_mines, next_state in layer:
            next_counts[next_state] = (
                next_counts.get(next_state, 0) | current_counts[state] << group_mines
            )
        current_counts = next_counts
    return current_counts[0], counts_by_layer
