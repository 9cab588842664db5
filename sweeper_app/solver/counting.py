"""Exact layout counting: per component by mine count, then combined under the total."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb

from sweeper_app.solver.cancellation import check_cancelled
from sweeper_app.solver.frontier import Clue, ConnectedComponent, build_component
from sweeper_app.solver.work_limit import WorkLimit

# Maps a mine count to the number of layouts with that count, or to their weight.
CountsByMineCount = dict[int, int]

_BINOMIALS = [[comb(size, mines) for mines in range(size + 1)] for size in range(9)]
_MAX_COMPONENT_BYTES = 48 << 20
_ENTRY_BYTES = 80


@dataclass(frozen=True)
class CountedComponent:
    """A component with its layout counts.

    `prefix_counts[layer][state]` counts the partial layouts that reach `state` before `layer`.
    `layout_counts` counts the complete layouts of the component.
    """

    cells: int
    clues: Sequence[Clue]
    component: ConnectedComponent
    prefix_counts: list[dict[int, CountsByMineCount]]
    layout_counts: CountsByMineCount
    size_bytes: int  # estimated memory usage


@dataclass(frozen=True)
class LayoutCounts:
    """The total `layout_count` and the per-cell counts.

    Each entry of `mine_counts` is (cell mask, number of layouts with a mine on a given cell of that
    mask).
    """

    layout_count: int
    mine_counts: list[tuple[int, int]]
    unconstrained_cells: int  # the mask of the cells in no component


def count_component(
    cells: int, clues: Sequence[Clue], work_limit: WorkLimit
) -> CountedComponent | None:
    """Count the layouts of connected `clues`. Return None if the memory limit is exceeded."""
    # A state's size is proportional to the number of clues, a count's to the number of cells.
    transition_bytes = 3 * _ENTRY_BYTES + len(clues) // 2
    count_bytes = _ENTRY_BYTES + cells.bit_count() // 8
    component = build_component(clues, _MAX_COMPONENT_BYTES // transition_bytes, work_limit.consume)
    if component is None:
        return None
    prefix_counts = []
    size_bytes = 0
    current_counts = {component.start_state: {0: 1}}
    for group, layer in zip(component.groups, component.layers, strict=True):
        prefix_counts.append(current_counts)
        binomials = _BINOMIALS[group.bit_count()]
        next_counts: dict[int, CountsByMineCount] = {}
        work = 0
        for state, group_mines, next_state in layer:
            state_counts, combination_count = current_counts[state], binomials[group_mines]
            work += len(state_counts)
            counts = next_counts.get(next_state)
            if counts is None:
                counts = next_counts[next_state] = {}
            for mines, layout_count in state_counts.items():
                counts[mines + group_mines] = (
                    counts.get(mines + group_mines, 0) + layout_count * combination_count
                )
        work_limit.consume(work)
        size_bytes += (
            sum(map(len, next_counts.values())) * count_bytes + len(layer) * transition_bytes
        )
        if size_bytes > 2 * _MAX_COMPONENT_BYTES:
            return None
        current_counts = next_counts
    return CountedComponent(
        cells, clues, component, prefix_counts, current_counts.get(0, {}), size_bytes
    )


def compute_cumulative_counts(
    components: Sequence[CountedComponent], work_limit: WorkLimit
) -> list[CountsByMineCount]:
    """Return a list whose entry n has the combined layout counts of `components[:n]`."""
    cumulative_counts = [{0: 1}]
    for counted_component in components:
        previous_counts = cumulative_counts[-1]
        work_limit.consume(len(previous_counts) * len(counted_component.layout_counts))
        next_counts: CountsByMineCount = {}
        for component_mines, combination_count in counted_component.layout_counts.items():
            check_cancelled()
            for mines, layout_count in previous_counts.items():
                next_counts[mines + component_mines] = (
                    next_counts.get(mines + component_mines, 0) + layout_count * combination_count
                )
        cumulative_counts.append(next_counts)
    return cumulative_counts


def count_layouts(
    components: Sequence[CountedComponent],
    unconstrained_cells: int,
    remaining_mines: int,
    work_limit: WorkLimit,
) -> LayoutCounts:
    """Count the layouts of `remaining_mines` over `components` and `unconstrained_cells`."""
    # A component with a fixed mine count is independent of the other components.
    fixed_components, variable_components, factor = [], [], 1
    for counted_component in components:
        if len(counted_component.layout_counts) == 1:
            [(mines, combination_count)] = counted_component.layout_counts.items()
            remaining_mines -= mines
            factor *= combination_count
            fixed_components.append(counted_component)
        else:
            variable_components.append(counted_component)
    cumulative_counts = compute_cumulative_counts(variable_components, work_limit)
    unconstrained_count = unconstrained_cells.bit_count()
    weights = count_unconstrained_layouts(
        cumulative_counts[-1], unconstrained_count, remaining_mines
    )
    layout_count = unconstrained_mine_total = 0
    for mines, weight in weights.items():
        work_limit.consume(1 + unconstrained_count // 500)
        weight *= cumulative_counts[-1][mines]
        layout_count += weight
        unconstrained_mine_total += weight * (remaining_mines - mines)
    if not layout_count:
        return LayoutCounts(0, [], unconstrained_cells)
    mine_counts = (
        [(unconstrained_cells, unconstrained_mine_total * factor // unconstrained_count)]
        if unconstrained_count
        else []
    )
    for counted_component, previous_counts in zip(
        reversed(variable_components), cumulative_counts[-2::-1], strict=True
    ):
        component_weights: CountsByMineCount = {}
        previous_weights = dict.fromkeys(previous_counts, 0)
        for component_mines, combination_count in counted_component.layout_counts.items():
            work_limit.consume(len(previous_counts))
            total = 0
            for mines, previous_count in previous_counts.items():
                if weight := weights.get(mines + component_mines, 0):
                    total += previous_count * weight
                    previous_weights[mines] += combination_count * weight
            component_weights[component_mines] = total
        mine_counts += _count_group_mines(counted_component, component_weights, factor, work_limit)
        weights = previous_weights
    layout_count *= factor
    for counted_component in fixed_components:
        [(mines, combination_count)] = counted_component.layout_counts.items()
        mine_counts += _count_group_mines(
            counted_component, {mines: 1}, layout_count // combination_count, work_limit
        )
    return LayoutCounts(layout_count, mine_counts, unconstrained_cells)


def count_unconstrained_layouts(
    counts: CountsByMineCount, unconstrained_count: int, remaining_mines: int
) -> CountsByMineCount:
    """Map each mine total in `counts` to the number of layouts of the unconstrained cells."""
    if not counts:
        return {}
    min_mines = max(0, remaining_mines - max(counts))
    max_mines = min(unconstrained_count, remaining_mines - min(counts))
    weights = {}
    combination_count = comb(unconstrained_count, min_mines)
    for unconstrained_mines in range(min_mines, max_mines + 1):
        if remaining_mines - unconstrained_mines in counts:
            weights[remaining_mines - unconstrained_mines] = combination_count
        combination_count = (
            combination_count
            * (unconstrained_count - unconstrained_mines)
            // (unconstrained_mines + 1)
        )
    return weights


def _count_group_mines(
    counted_component: CountedComponent,
    weights: CountsByMineCount,
    factor: int,
    work_limit: WorkLimit,
) -> list[tuple[int, int]]:
    """Run the backward pass, and return the `LayoutCounts.mine_counts` entry of each group."""
    component = counted_component.component
    mine_counts = []
    suffix_weights = {0: weights}
    for index in reversed(range(len(component.layers))):
        group, prefix_counts = component.groups[index], counted_component.prefix_counts[index]
        size = group.bit_count()
        binomials = _BINOMIALS[size]
        previous_weights: dict[int, CountsByMineCount] = {}
        total = work = 0
        for state, group_mines, next_state in component.layers[index]:
            next_weights = suffix_weights.get(next_state)
            if next_weights is None:
                continue
            state_weights = previous_weights.get(state)
            if state_weights is None:
                state_weights = previous_weights[state] = {}
            combination_count = binomials[group_mines]
            for mines, layout_count in prefix_counts[state].items():
                work += 1
                if weight := next_weights.get(mines + group_mines, 0) * combination_count:
                    state_weights[mines] = state_weights.get(mines, 0) + weight
                    if group_mines:
                        total += layout_count * weight * group_mines
        work_limit.consume(work)
        mine_counts.append((group, total // size * factor))
        suffix_weights = previous_weights
    return mine_counts
