"""Enumeration of every layout that is consistent with a counted position."""

from collections.abc import Sequence
from itertools import combinations

from sweeper_app.solver.bitmask import list_cells, to_mask
from sweeper_app.solver.counting import CountedComponent
from sweeper_app.solver.work_limit import WorkLimit


def list_layouts(
    components: Sequence[CountedComponent],
    unconstrained_cells: int,
    remaining_mines: int,
    work_limit: WorkLimit,
) -> list[int]:
    """Return every consistent layout as a mine bitmask."""
    # Bit n of `possible_totals[index]` is set if `components[:index]` can hold n mines.
    possible_totals = [1]
    for counted_component in components:
        totals_mask = 0
        for mines in counted_component.layout_counts:
            totals_mask |= possible_totals[-1] << mines
        possible_totals.append(totals_mask)
    layouts = [
        (subset, remaining_mines - unconstrained_mines)
        for unconstrained_mines in range(min(remaining_mines, unconstrained_cells.bit_count()) + 1)
        if possible_totals[-1] >> remaining_mines - unconstrained_mines & 1
        for subset in _list_subsets(unconstrained_cells, unconstrained_mines)
    ]
    for counted_component, totals_mask in zip(
        reversed(components), possible_totals[-2::-1], strict=True
    ):
        layouts_by_mine_count: dict[int, list[int]] = {}
        extended_layouts = []
        for layout, mines_to_assign in layouts:
            for mines in counted_component.layout_counts:
                if mines <= mines_to_assign and totals_mask >> mines_to_assign - mines & 1:
                    if mines not in layouts_by_mine_count:
                        layouts_by_mine_count[mines] = _list_component_layouts(
                            counted_component, mines, work_limit
                        )
                    extended_layouts += [
                        (layout | subset, mines_to_assign - mines)
                        for subset in layouts_by_mine_count[mines]
                    ]
        layouts = extended_layouts
    return [layout for layout, _ in layouts]


def _list_subsets(cells: int, size: int) -> list[int]:
    return [to_mask(subset) for subset in combinations(list_cells(cells), size)]


def _list_component_layouts(
    counted_component: CountedComponent, mines: int, work_limit: WorkLimit
) -> list[int]:
    """Return the component's layouts with `mines` mines, pruned by `prefix_counts`."""
    component = counted_component.component
    suffixes = {0: [(0, mines)]}
    for index in reversed(range(len(component.layers))):
        work_limit.consume(len(component.layers[index]))
        extended_suffixes: dict[int, list[tuple[int, int]]] = {}
        for state, group_mines, next_state in component.layers[index]:
            if next_state in suffixes:
                choices = _list_subsets(component.groups[index], group_mines)
                extended_suffixes.setdefault(state, []).extend(
                    (layout | subset, mines_to_assign - group_mines)
                    for layout, mines_to_assign in suffixes[next_state]
                    if mines_to_assign - group_mines
                    in counted_component.prefix_counts[index][state]
                    for subset in choices
                )
        suffixes = extended_suffixes
    return [layout for layout, _ in suffixes[component.start_state]]
