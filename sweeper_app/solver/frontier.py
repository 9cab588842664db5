"""The mine assignments of the frontier cells, represented as a layered graph.

Cells constrained by the same clues form a group, and each layer assigns one group. Partial
assignments that leave every clue the same remaining mine count share a state. The cost is therefore
roughly linear in the frontier length, whereas enumeration is exponential.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sweeper_app.solver.cancellation import check_cancelled

# (cell mask, mine count): the cells contain exactly that many mines.
Clue = tuple[int, int]
# (state, mines placed in the group, next state)
Transition = tuple[int, int, int]

_MINE_COUNT_BITS = 4
_MINE_COUNT_MASK = (1 << _MINE_COUNT_BITS) - 1


@dataclass(frozen=True)
class ConnectedComponent:
    """The graph of connected clues. Each path from `start_state` to state 0 satisfies them."""

    start_state: int
    groups: list[int]
    layers: list[list[Transition]]


def split_into_components(clues: Sequence[Clue]) -> list[tuple[int, list[Clue]]]:
    """Partition `clues` into connected components, each returned as (cell mask, clues)."""
    components: list[tuple[int, list[Clue]]] = []
    seen_cells = 0
    for clue in clues:
        check_cancelled()
        cells = clue[0]
        component_clues: list[Clue] = []
        shared_cells = cells & seen_cells
        seen_cells |= cells
        # Clues are in board order, so an overlapping component is usually near the end of the list.
        index = len(components)
        while shared_cells:
            index -= 1
            if overlap := components[index][0] & shared_cells:
                shared_cells ^= overlap
                component = components.pop(index)
                cells |= component[0]
                component_clues += component[1]
        component_clues.append(clue)
        components.append((cells, component_clues))
    return components


def build_component(
    clues: Sequence[Clue], max_transitions: int, consume_work: Callable[[int], None] | None = None
) -> ConnectedComponent | None:
    """Build the graph of connected `clues`, or return None if it exceeds `max_transitions`.

    `consume_work` is called with each layer's transition count, and may raise to abort.
    """
    unassigned_counts = [cells.bit_count() for cells, _ in clues]
    start_state = sum(
        required_mines << _MINE_COUNT_BITS * index
        for index, (_, required_mines) in enumerate(clues)
    )
    component = ConnectedComponent(start_state, [], [])
    states = {start_state}
    for cells, clue_indices in _sort_groups(_group_cells(clues), len(clues)):
        check_cancelled()
        size = cells.bit_count()
        state_decrement = 0
        limits = []
        for index in clue_indices:
            unassigned_counts[index] -= size
            state_decrement |= 1 << _MINE_COUNT_BITS * index
            limits.append((_MINE_COUNT_BITS * index, unassigned_counts[index]))
        layer = []
        for state in states:
            min_mines, max_mines = 0, size
            for shift, unassigned_count in limits:
                required_mines = state >> shift & _MINE_COUNT_MASK
                if required_mines < max_mines:
                    max_mines = required_mines
                if required_mines - unassigned_count > min_mines:
                    min_mines = required_mines - unassigned_count
            for mines in range(min_mines, max_mines + 1):
                layer.append((state, mines, state - mines * state_decrement))
        max_transitions -= len(layer)
        if max_transitions < 0:
            return None
        if consume_work:
            consume_work(len(layer))
        states = {transition[2] for transition in layer}
        component.groups.append(cells)
        component.layers.append(layer)
    return component


def _group_cells(clues: Sequence[Clue]) -> list[tuple[int, tuple[int, ...]]]:
    """Group the cells by the clues that constrain them. Return (cell mask, clue indices) pairs."""
    clues_by_cell: dict[int, tuple[int, ...]] = {}
    for index, (cells, _) in enumerate(clues):
        check_cancelled()
        while cells:
            cell = cells.bit_length() - 1
            cells ^= 1 << cell
            clues_by_cell[cell] = (*clues_by_cell.get(cell, ()), index)
    groups: dict[tuple[int, ...], int] = {}
    for cell, clue_indices in clues_by_cell.items():
        groups[clue_indices] = groups.get(clue_indices, 0) | 1 << cell
    return [(cells, clue_indices) for clue_indices, cells in groups.items()]


def _sort_groups(
    groups: list[tuple[int, tuple[int, ...]]], clue_count: int
) -> list[tuple[int, tuple[int, ...]]]:
    """Order `groups` to complete the clue with the fewest pending groups first.

    This order keeps few clues partially assigned, which keeps the state count low.
    """
    pending_groups: list[list[int]] = [[] for _ in range(clue_count)]
    for group_index, (_, clue_indices) in enumerate(groups):
        for index in clue_indices:
            pending_groups[index].append(group_index)
    order = []
    pending_counts = {0: len(pending_groups[0])}
    while pending_counts:
        check_cancelled()
        next_group = pending_groups[min(pending_counts, key=pending_counts.__getitem__)][0]
        order.append(groups[next_group])
        for index in groups[next_group][1]:
            pending_groups[index].remove(next_group)
            if pending_groups[index]:
                pending_counts[index] = len(pending_groups[index])
            else:
                pending_counts.pop(index, None)
    return order
