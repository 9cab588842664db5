"""Uniform sampling of a layout that satisfies a set of clues."""

from collections.abc import Sequence
from math import comb
from random import Random

from sweeper_app.rules.layout import draw_integer_below
from sweeper_app.solver.bitmask import list_cells, to_mask
from sweeper_app.solver.cancellation import check_cancelled
from sweeper_app.solver.counting import (
    CountedComponent,
    compute_cumulative_counts,
    count_component,
    count_unconstrained_layouts,
)
from sweeper_app.solver.frontier import Clue, split_into_components
from sweeper_app.solver.probability import MAX_MEMORY_BYTES
from sweeper_app.solver.work_limit import WorkLimit, WorkLimitExceededError

_BITS_PER_DRAW = 48


def sample_layout(
    clues: Sequence[Clue], cells: int, mine_count: int, rng: Random, work_limit: WorkLimit
) -> int | None:
    """Sample a layout of `mine_count` mines within `cells`, or return None if none exists.

    `clues` must constrain only `cells`. Raise `WorkLimitExceededError` if `work_limit` or the
    memory limit is exceeded.
    """
    if any(
        not 0 <= required_mines <= clue_cells.bit_count() for clue_cells, required_mines in clues
    ):
        return None
    components, unconstrained_cells, remaining_bytes = [], cells, MAX_MEMORY_BYTES
    for component_cells, component_clues in split_into_components(
        [clue for clue in clues if clue[0]]
    ):
        component = count_component(component_cells, component_clues, work_limit)
        if component is None or (remaining_bytes := remaining_bytes - component.size_bytes) < 0:
            raise WorkLimitExceededError
        components.append(component)
        unconstrained_cells ^= component_cells
    # Sort by the number of possible mine counts, which keeps `cumulative_counts` small.
    components.sort(key=lambda counted_component: len(counted_component.layout_counts))
    cumulative_counts = compute_cumulative_counts(components, work_limit)
    weights = count_unconstrained_layouts(
        cumulative_counts[-1], unconstrained_cells.bit_count(), mine_count
    )
    if not weights:
        return None
    remaining_mines = _choose_weighted(
        {
            mines: combination_count * cumulative_counts[-1][mines]
            for mines, combination_count in weights.items()
        },
        rng,
    )
    layout = _sample_cells(unconstrained_cells, mine_count - remaining_mines, rng)
    for component, previous_counts in zip(
        reversed(components), cumulative_counts[-2::-1], strict=True
    ):
        component_weights = {
            mines: combination_count * previous_counts.get(remaining_mines - mines, 0)
            for mines, combination_count in component.layout_counts.items()
        }
        mines = _choose_weighted(component_weights, rng)
        layout |= _sample_component(component, mines, rng)
        remaining_mines -= mines
    return layout


def _sample_component(counted_component: CountedComponent, mines: int, rng: Random) -> int:
    """Traverse the graph backwards, weighting each transition by its layout count."""
    component, layout, state = counted_component.component, 0, 0
    for index in reversed(range(len(component.layers))):
        check_cancelled()
        group, prefix_counts = component.groups[index], counted_component.prefix_counts[index]
        previous_states = {
            group_mines: source_state
            for source_state, group_mines, next_state in component.layers[index]
            if next_state == state
        }
        weights = {
            group_mines: prefix_counts[previous_state].get(mines - group_mines, 0)
            * comb(group.bit_count(), group_mines)
            for group_mines, previous_state in previous_states.items()
        }
        group_mines = _choose_weighted(weights, rng)
        layout |= _sample_cells(group, group_mines, rng)
        state, mines = previous_states[group_mines], mines - group_mines
    return layout


def _sample_cells(cells: int, count: int, rng: Random) -> int:
    pool = list_cells(cells)
    for index in range(count):
        swap_index = index + draw_integer_below(rng, len(pool) - index)
        pool[index], pool[swap_index] = pool[swap_index], pool[index]
    return to_mask(pool[:count])


def _choose_weighted(weights: dict[int, int], rng: Random) -> int:
    """Choose a key by weight. Weights can exceed float precision, so sample bits in chunks."""
    total = sum(weights.values())
    random_value = 0
    for _ in range(total.bit_length() // _BITS_PER_DRAW + 2):
        random_value = random_value << _BITS_PER_DRAW | draw_integer_below(rng, 1 << _BITS_PER_DRAW)
    random_value %= total
    return next(key for key in sorted(weights) if (random_value := random_value - weights[key]) < 0)
