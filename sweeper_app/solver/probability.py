"""The mine probability of each closed cell, with all consistent layouts equally likely."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from sweeper_app.language import format_message, translate
from sweeper_app.solver.bitmask import list_cells
from sweeper_app.solver.counting import (
    CountedComponent,
    LayoutCounts,
    count_component,
    count_layouts,
)
from sweeper_app.solver.estimate import estimate_probabilities
from sweeper_app.solver.frontier import split_into_components
from sweeper_app.solver.position import Position
from sweeper_app.solver.reduction import (
    ImpossiblePositionError,
    ReducedPosition,
    create_clue_error,
    reduce_position,
)
from sweeper_app.solver.work_limit import WorkLimit, WorkLimitExceededError, return_false

__all__ = ["ImpossiblePositionError", "MineProbabilities", "compute_probabilities", "return_false"]

MAX_MEMORY_BYTES = 128 << 20
# The step limit after a timeout. It is enough to count small components in tens of ms.
GRACE_STEPS = 20_000
# Estimates are clamped so that they never round to 0% or 100%.
_MIN_ESTIMATE = 0.01
_ABOVE_ZERO, _BELOW_ONE = math.nextafter(0, 1), math.nextafter(1, 0)


@dataclass(frozen=True)
class MineProbabilities:
    """`by_cell` has each cell's mine probability, or None if open. Only proved cells have 0 or 1.

    `safe` and `mines` are the masks of the proved cells, and are complete if `exact` is true.
    """

    by_cell: list[float | None]
    exact: bool
    safe: int
    mines: int


def compute_probabilities(
    position: Position,
    is_timed_out: Callable[[], bool] = return_false,
    max_steps: float = math.inf,
) -> MineProbabilities:
    """Return exact probabilities, or estimates if the time, step or memory limit is exceeded.

    Raise `ImpossiblePositionError` if no layout is consistent. Estimation may not detect that.
    """
    reduced = reduce_position(position)
    components: list[CountedComponent] = []
    work_limit = WorkLimit(is_timed_out, max_steps)
    try:
        is_complete = _count_components(position, reduced, components, work_limit)
        counts = _count_position_layouts(position, reduced, components, is_complete, work_limit)
    except WorkLimitExceededError:
        is_complete = False
        counts = _count_partial_layouts(position, reduced)

    cell_probabilities: list[float | None] = [None] * len(position.tiles)
    safe, mines = reduced.safe, reduced.mines
    for cells, layout_count in counts.mine_counts:
        if not layout_count:
            safe |= cells
        elif layout_count == counts.layout_count:
            mines |= cells
        else:
            _set_probability(
                cell_probabilities,
                cells,
                min(max(layout_count / counts.layout_count, _ABOVE_ZERO), _BELOW_ONE),
            )
    if not is_complete:
        _estimate_remaining_cells(cell_probabilities, position, reduced, counts, safe, mines)
    _set_probability(cell_probabilities, safe, 0.0)
    _set_probability(cell_probabilities, mines, 1.0)
    return MineProbabilities(cell_probabilities, is_complete, safe, mines)


def _set_probability(
    cell_probabilities: list[float | None], cells: int, probability: float
) -> None:
    if cells.bit_count() < 12:
        for cell in list_cells(cells):
            cell_probabilities[cell] = probability
    else:  # For a large mask, scanning its binary string is faster than `list_cells`.
        for cell, digit in enumerate(bin(cells)[:1:-1]):
            if digit == "1":
                cell_probabilities[cell] = probability


def _count_components(
    position: Position,
    reduced: ReducedPosition,
    components: list[CountedComponent],
    work_limit: WorkLimit,
) -> bool:
    """Append to `components`, smallest first. Return whether all fit in `MAX_MEMORY_BYTES`."""
    remaining_bytes, is_complete = MAX_MEMORY_BYTES, True
    work_limit.consume(0)
    for cells, clues in sorted(
        split_into_components(list(reduced.clues)), key=lambda component: len(component[1])
    ):
        counted_component = count_component(cells, clues, work_limit)
        if counted_component is None or counted_component.size_bytes > remaining_bytes:
            is_complete = False
        elif counted_component.layout_counts:
            remaining_bytes -= counted_component.size_bytes
            components.append(counted_component)
        else:
            component = counted_component.component
            unsatisfiable_group = component.groups[component.layers.index([])]
            raise create_clue_error(
                position,
                next(reduced.clues[clue] for clue in clues if clue[0] & unsatisfiable_group),
            )
    return is_complete


def _count_position_layouts(
    position: Position,
    reduced: ReducedPosition,
    components: list[CountedComponent],
    is_complete: bool,
    work_limit: WorkLimit,
) -> LayoutCounts:
    """Count layouts, treating omitted components as unconstrained, which keeps proofs valid."""
    unconstrained_cells = reduced.unknown
    total_range = entry_count = 0
    for counted_component in components:
        unconstrained_cells ^= counted_component.cells
        if len(counted_component.layout_counts) > 1:
            total_range += len(counted_component.layout_counts)
            entry_count += total_range
    if entry_count * (100 + reduced.unknown.bit_count() // 8) > 4 * MAX_MEMORY_BYTES:
        raise WorkLimitExceededError
    known_mine_count = reduced.mines.bit_count()
    counts = count_layouts(
        components, unconstrained_cells, position.mine_count - known_mine_count, work_limit
    )
    if counts.layout_count:
        return counts
    min_mines = known_mine_count + sum(
        min(counted_component.layout_counts) for counted_component in components
    )
    max_mines = (
        known_mine_count
        + sum(max(counted_component.layout_counts) for counted_component in components)
        + unconstrained_cells.bit_count()
    )
    if not is_complete:
        range_text = (
            format_message(translate("Errors", "at least %1"), min_mines)
            if position.mine_count < min_mines
            else format_message(translate("Errors", "at most %1"), max_mines)
        )
    else:
        range_text = (
            format_message(translate("Errors", "%1 to %2"), min_mines, max_mines)
            if min_mines < max_mines
            else format_message(translate("Errors", "exactly %1"), max_mines)
        )
    if min_mines < position.mine_count < max_mines:
        range_text = format_message(
            translate("Errors", "only some totals from %1 to %2"), min_mines, max_mines
        )
    raise ImpossiblePositionError(
        format_message(
            translate("Errors", "no layout fits a mine count of %1: the position allows %2"),
            position.mine_count,
            range_text,
        )
    )


def _count_partial_layouts(position: Position, reduced: ReducedPosition) -> LayoutCounts:
    components: list[CountedComponent] = []
    with suppress(WorkLimitExceededError):
        _count_components(position, reduced, components, WorkLimit(max_steps=GRACE_STEPS))
    try:
        return _count_position_layouts(
            position, reduced, components, False, WorkLimit(max_steps=3 * GRACE_STEPS)
        )
    except WorkLimitExceededError:
        return _count_position_layouts(position, reduced, [], False, WorkLimit())


def _estimate_remaining_cells(
    cell_probabilities: list[float | None],
    position: Position,
    reduced: ReducedPosition,
    counts: LayoutCounts,
    safe: int,
    mines: int,
) -> None:
    """Estimate the cells outside the counted components, and clamp by `_MIN_ESTIMATE`."""
    uncounted_cells = counts.unconstrained_cells & ~(safe | mines)
    counted_cells = list_cells(reduced.unknown & ~(uncounted_cells | safe | mines))
    probabilities = {cell: cell_probabilities[cell] or 0.0 for cell in counted_cells}
    remaining_mines = position.mine_count - mines.bit_count() - sum(probabilities.values())
    probabilities |= estimate_probabilities(
        [clue for clue in reduced.clues if clue[0] & uncounted_cells],
        uncounted_cells,
        remaining_mines,
    )
    for cell, probability in probabilities.items():
        cell_probabilities[cell] = min(max(probability, _MIN_ESTIMATE), 1 - _MIN_ESTIMATE)
