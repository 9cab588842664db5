"""Diagnosis of an unsatisfiable position: conflicting clues or an invalid mine count."""

from collections.abc import Callable
from typing import NamedTuple

from sweeper_app.solver.bitmask import list_cells
from sweeper_app.solver.cancellation import check_cancelled
from sweeper_app.solver.deduction import MAX_TRANSITIONS, compute_possible_totals
from sweeper_app.solver.frontier import Clue, build_component, split_into_components
from sweeper_app.solver.position import Position
from sweeper_app.solver.work_limit import return_false

# `_find_smaller_conflict` stops when the number of subsets of one size exceeds this limit.
_MAX_SUBSETS = 5_000


class Contradiction(NamedTuple):
    # The cells of the conflicting clues. Empty if the mine count is the cause.
    clues: tuple[int, ...] = ()
    valid_mine_counts: tuple[int, ...] = ()


def find_contradiction(
    position: Position, should_stop: Callable[[], bool] = return_false
) -> Contradiction | None:
    """Return the contradiction, or None if `position` is satisfiable or too complex to decide."""
    clues = position.clues
    for cell, (cells, required_mines) in clues.items():
        if required_mines > cells.bit_count():
            return Contradiction((cell,))
    components = split_into_components(list(clues.values()))
    unsatisfiable_cells = 0
    for cells, component_clues in components:
        if not compute_possible_totals(component_clues):
            unsatisfiable_cells |= cells
    if unsatisfiable_cells:
        candidate_clues = {
            cell: clue for cell, clue in clues.items() if clue[0] & unsatisfiable_cells
        }
        minimal_clues = _remove_redundant_clues(candidate_clues, should_stop)
        smaller_conflict = _find_smaller_conflict(candidate_clues, len(minimal_clues), should_stop)
        return Contradiction(tuple(sorted(smaller_conflict or minimal_clues)))
    if not all(
        build_component(component_clues, MAX_TRANSITIONS) for _, component_clues in components
    ):
        return None
    totals = compute_possible_totals(list(clues.values()))
    for _ in range(position.closed.bit_count() - sum(cells.bit_count() for cells, _ in components)):
        totals |= totals << 1
    if totals >> position.mine_count & 1:
        return None
    return Contradiction(valid_mine_counts=tuple(sorted(list_cells(totals))))


def _remove_redundant_clues(
    clues: dict[int, Clue], should_stop: Callable[[], bool]
) -> frozenset[int]:
    """Remove each clue without which the remaining clues are still unsatisfiable."""
    required_clues = frozenset(clues)
    for cell in clues:
        if should_stop():
            break
        if not compute_possible_totals([clues[clue_cell] for clue_cell in required_clues - {cell}]):
            required_clues -= {cell}
    return required_clues


def _find_smaller_conflict(
    clues: dict[int, Clue], size_limit: int, should_stop: Callable[[], bool]
) -> frozenset[int]:
    """Return the smallest unsatisfiable subset smaller than `size_limit`, or an empty set.

    A minimal unsatisfiable subset is connected, so only connected subsets are enumerated.
    """
    overlapping_clues: dict[int, list[int]] = {}
    for cell, (cells, _) in clues.items():
        check_cancelled()
        if should_stop():
            return frozenset()
        overlapping_clues[cell] = [other for other, clue in clues.items() if clue[0] & cells]
    subsets = {frozenset({cell}) for cell in clues}
    for _ in range(2, size_limit):
        subsets = {
            subset | {other}
            for subset in subsets
            for cell in subset
            for other in overlapping_clues[cell]
            if other not in subset
        }
        for subset in sorted(subsets, key=sorted):
            if should_stop():
                return frozenset()
            if not compute_possible_totals([clues[clue_cell] for clue_cell in subset]):
                return subset
        if len(subsets) > _MAX_SUBSETS:
            break
    return frozenset()
