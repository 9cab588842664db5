"""Conversion of a stall into a deep stall by swapping mines among its unknown cells.

Each trial evaluates only nearby clues, which is much cheaper than solving the layout again.
"""

from random import Random

from sweeper_app.rules.layout import draw_integer_below
from sweeper_app.solver.bitmask import list_cells
from sweeper_app.solver.deduction import deduce_cells
from sweeper_app.solver.frontier import Clue, split_into_components
from sweeper_app.solver.grading import (
    PAIR_WORK,
    SEARCH_WORK,
    GradingSolver,
    Stall,
    deduce_from_all_pairs,
)

_MAX_TRIALS = 20
_MAX_CONSECUTIVE_FAILURES = 5
_TRIAL_WORK = 15


def choose_cell_mask(cells: int, rng: Random) -> int:
    """Return a mask with one random bit of `cells`, or 0 if `cells` is 0."""
    return cells and 1 << list_cells(cells)[draw_integer_below(rng, cells.bit_count())]


def choose_nearby_swap(
    solver: GradingSolver, mines: int, cause_cells: int, free_cells: int, rng: Random
) -> int:
    """Return a mask of one mine and one safe cell, or 0 if no pair is found.

    One cell is in `cause_cells`, and the other is within distance 2. Both are in `free_cells`.
    """
    if cell := choose_cell_mask(cause_cells & free_cells, rng):
        opposite_cells = free_cells & (~mines if cell & mines else mines)
        if other := choose_cell_mask(
            solver.neighbour_masks.overlapping[cell.bit_length() - 1] & opposite_cells, rng
        ):
            return cell | other
    return 0


def find_deepening_swap(solver: GradingSolver, stall: Stall, movable: int, rng: Random) -> int:
    """Return the cells to swap so that only a complete search resolves `stall`, or 0."""
    adjacent_masks = solver.neighbour_masks.adjacent
    overlap_masks = solver.neighbour_masks.overlapping
    proved_cells = stall.safe | stall.mines
    free_cells = combine_masks(overlap_masks, proved_cells) & stall.unknown & movable
    mutable_clues = combine_masks(adjacent_masks, free_cells) & stall.active_clues
    nearby_clues = combine_masks(overlap_masks, mutable_clues) & stall.active_clues
    frontier = combine_masks(adjacent_masks, mutable_clues) & free_cells
    clues = {
        cell: (cells := adjacent_masks[cell] & stall.unknown, (cells & solver.mines).bit_count())
        for cell in list_cells(nearby_clues)
    }
    solver.work += PAIR_WORK * len(clues)
    mines = solver.mines
    tried_layouts = set()
    failure_count = 0
    for _ in range(_MAX_TRIALS):
        failure_count += 1
        if failure_count > _MAX_CONSECUTIVE_FAILURES:
            break
        cause_cells = (
            combine_masks(overlap_masks, choose_cell_mask(proved_cells, rng)) & frontier or frontier
        )
        swap_mask = choose_nearby_swap(solver, mines, cause_cells, free_cells, rng)
        trial_layout = mines ^ swap_mask
        affected_clues = combine_masks(adjacent_masks, swap_mask) & nearby_clues
        changed_clues = {
            cell: (clues[cell][0], (clues[cell][0] & trial_layout).bit_count())
            for cell in list_cells(affected_clues)
        }
        solver.work += _TRIAL_WORK
        if trial_layout & frontier in tried_layouts or any(
            required_mines in (0, cells.bit_count())
            for cells, required_mines in changed_clues.values()
        ):
            continue
        tried_layouts.add(trial_layout & frontier)
        updated_clues = clues | changed_clues
        # If `proved_cells` is empty, any new deduction must involve a changed clue.
        checked_clues = (
            nearby_clues
            if proved_cells
            else combine_masks(overlap_masks, affected_clues) & nearby_clues
        )
        solver.work += PAIR_WORK * checked_clues.bit_count()
        safe, proved_mines = deduce_from_all_pairs(
            overlap_masks, {cell: updated_clues[cell] for cell in list_cells(checked_clues)}
        )
        if (safe | proved_mines).bit_count() > proved_cells.bit_count():
            continue
        mines, clues = trial_layout, updated_clues
        proved_cells = safe | proved_mines
        failure_count = 0
        if not proved_cells and _can_prove_safe_cell(solver, clues, swap_mask):
            return mines ^ solver.mines
    return 0


def _can_prove_safe_cell(solver: GradingSolver, clues: dict[int, Clue], swap_mask: int) -> bool:
    for cells, component_clues in split_into_components(list(dict.fromkeys(clues.values()))):
        if cells & swap_mask and len(component_clues) > 2:
            solver.work += SEARCH_WORK * len(component_clues)
            if deduce_cells(component_clues, cells, None)[0]:
                return True
    return False


def combine_masks(masks: list[int], cells: int) -> int:
    """Return the union of `masks[cell]` for each cell in the mask `cells`."""
    union = 0
    for cell in list_cells(cells):
        union |= masks[cell]
    return union
