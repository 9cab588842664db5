"""Local search for a consistent layout, for positions too complex for exact counting."""

from collections.abc import Sequence
from random import Random

from sweeper_app.solver.bitmask import list_cells, to_mask
from sweeper_app.solver.frontier import Clue
from sweeper_app.solver.work_limit import WorkLimit

# Iterative deepening limits. Each toggled cell adds one level of recursion.
_DEPTH_LIMITS = (4, 6, 9, 13, 20, 30, 50, 100, 400)
_STEPS_PER_CLUE = 2


def find_nearby_layout(
    clues: Sequence[Clue],
    unknown: int,
    layout: int,
    required_safe: int,
    rng: Random,
    work_limit: WorkLimit,
) -> int | None:
    """Toggle few `unknown` cells of `layout` so that `required_safe` contains no mine.

    The result satisfies `clues` and has the same mine count. Return None if none is found. Raise
    `WorkLimitExceededError` if `work_limit` is exceeded.
    """
    mine_count = layout.bit_count()
    clues_by_cell: dict[int, list[Clue]] = {}
    for clue in clues:
        for cell in list_cells(clue[0]):
            clues_by_cell.setdefault(cell, []).append(clue)
    # Unconstrained cells sort first: they can adjust the mine count without violating a clue.
    adjustment_order = sorted(
        list_cells(unknown), key=lambda candidate: (candidate in clues_by_cell, rng.random())
    )
    unconstrained_cells = unknown & ~to_mask(clues_by_cell)

    def repair_layout(
        mines: int, free_cells: int, affected_clues: list[Clue], remaining_depth: int
    ) -> int | None:
        """Branch on the violated clue with the least slack, then correct the mine count."""
        work_limit.consume(1 + _STEPS_PER_CLUE * len(affected_clues))
        violated_clues, options, slack = [], 0, 9
        for cells, required_mines in affected_clues:
            if excess_mines := (cells & mines).bit_count() - required_mines:
                violated_clues.append((cells, required_mines))
                flippable_cells = cells & free_cells & (mines if excess_mines > 0 else ~mines)
                if (clue_slack := flippable_cells.bit_count() - abs(excess_mines)) < slack:
                    options, slack = flippable_cells, clue_slack
        if violated_clues:
            choices = list_cells(options) if slack >= 0 else []
        elif excess_mines := mines.bit_count() - mine_count:
            work_limit.consume(len(adjustment_order))
            options = free_cells & (mines if excess_mines > 0 else ~mines)
            choices = [candidate for candidate in adjustment_order if options >> candidate & 1]
            if (options & unconstrained_cells).bit_count() >= abs(excess_mines):
                return mines ^ to_mask(choices[: abs(excess_mines)])
        else:
            return mines
        for cell in choices if remaining_depth else ():
            free_cells ^= 1 << cell  # fixed in this branch and in all later branches
            next_clues = list(dict.fromkeys(violated_clues + clues_by_cell.get(cell, [])))
            next_mines = mines ^ 1 << cell
            repaired_layout = repair_layout(next_mines, free_cells, next_clues, remaining_depth - 1)
            if repaired_layout is not None:
                return repaired_layout
        return None

    initial_clues = [clue for clue in clues if clue[0] & required_safe]
    attempts = (
        repair_layout(layout & ~required_safe, unknown & ~required_safe, initial_clues, depth_limit)
        for depth_limit in _DEPTH_LIMITS
    )
    return next((attempt for attempt in attempts if attempt is not None), None)
