"""Generation of random and No-Guess layouts."""

from collections.abc import Callable, Iterator
from itertools import chain, islice
from random import Random

from sweeper_app.rules.kinds import Kind
from sweeper_app.rules.layout import (
    Layout,
    draw_integer_below,
    iter_random_layouts,
    list_mine_candidates,
)
from sweeper_app.rules.surface import NeighbourTable
from sweeper_app.rules.unseeded_random import UnseededRandom
from sweeper_app.solver.bitmask import NeighbourMasks, get_neighbour_masks, list_cells, to_mask
from sweeper_app.solver.cancellation import check_cancelled, enable_cancellation
from sweeper_app.solver.dense_generation import swap_until_solvable
from sweeper_app.solver.frontier import split_into_components
from sweeper_app.solver.indistinguishable_layouts import get_ambiguity_detector
from sweeper_app.solver.no_guess_solver import NoGuessSolver
from sweeper_app.solver.work_limit import return_false
from sweeper_app.solver.work_meter import WorkMeter, measure_work, record_work

MAX_RANDOM_ATTEMPTS = 200
UNFILTERED_ATTEMPTS = 2
# About 2 s. This and the following constants determine dense seeded boards: do not change them.
MAX_WORK = 4_000_000
# Steps operate on masks of the whole board, so a step costs twice as much at this cell count.
_DOUBLE_COST_CELL_COUNT = 8000
# Percentages of the work limit: when the fallback search starts, and the most that it may use.
_FALLBACK_START_PERCENT, _FALLBACK_MAX_PERCENT = 50, 35


def generate_layout(
    neighbours: NeighbourTable,
    mine_count: int,
    first_cell: int,
    rng: Random,
    no_guess: bool = False,
    is_cancelled: Callable[[], bool] = return_false,
) -> Layout:
    """Generate a layout. If the `no_guess` search exceeds `MAX_WORK`, its `kind` is random."""
    if not no_guess:
        return Layout(frozenset(next(iter_random_layouts(neighbours, mine_count, first_cell, rng))))
    with enable_cancellation(is_cancelled), measure_work() as meter:
        return _generate_no_guess_layout(neighbours, mine_count, first_cell, rng, meter)


def _generate_no_guess_layout(
    neighbours: NeighbourTable,
    mine_count: int,
    first_cell: int,
    rng: Random,
    meter: WorkMeter,
) -> Layout:
    max_work = MAX_WORK * _DOUBLE_COST_CELL_COUNT // (_DOUBLE_COST_CELL_COUNT + len(neighbours))
    layouts = iter_random_layouts(neighbours, mine_count, first_cell, rng)
    random_mines = next(layouts)

    def is_over_limit() -> bool:
        check_cancelled()
        return meter.step_count > max_work

    neighbour_masks = get_neighbour_masks(neighbours)
    # Rejection sampling is uniform over the solvable layouts.
    detector = None
    for attempt, mines in enumerate(islice(chain([random_mines], layouts), MAX_RANDOM_ATTEMPTS)):
        # Building the detector costs about as much as a few attempts.
        if attempt == UNFILTERED_ATTEMPTS:
            detector = get_ambiguity_detector(neighbours)
        record_work(mine_count // 2)
        layout = to_mask(mines)
        is_ambiguous = detector is not None and detector.is_ambiguous(layout)
        if not is_ambiguous and NoGuessSolver(neighbour_masks, layout, first_cell).solve(
            is_over_limit
        ):
            return Layout(frozenset(mines), Kind(no_guess=True))
        if is_over_limit():
            break

    def run_swap_search(limit: int) -> int | None:
        return swap_until_solvable(
            neighbour_masks,
            to_mask(random_mines),
            first_cell,
            lambda: meter.step_count > limit,
        )

    # A seed's board is defined as the repair's result if the repair converges, so it runs first.
    is_seeded = not isinstance(rng, UnseededRandom)
    removed_counts: list[int] = []
    solvable_layout, has_tried_fallback = None, False
    for layout in _iter_repair_rounds(neighbours, random_mines, first_cell, rng, is_over_limit):
        removed_counts.append(mine_count - layout.bit_count())
        if not removed_counts[-1]:
            solvable_layout = layout
            break
        if (
            _is_repair_diverging(removed_counts, mine_count, len(neighbours))
            if is_seeded
            else removed_counts[-1] * 8 > mine_count
        ):
            solvable_layout = run_swap_search(max_work)
            break
        if has_tried_fallback or not _is_repair_stalled(removed_counts):
            continue
        if not is_seeded or meter.step_count > max_work * _FALLBACK_START_PERCENT // 100:
            fallback_limit = meter.step_count + max_work * _FALLBACK_MAX_PERCENT // 100
            solvable_layout = run_swap_search(min(max_work, fallback_limit))
            has_tried_fallback = True
            if solvable_layout is not None and not is_seeded:
                break
    if solvable_layout is None:
        return Layout(frozenset(random_mines))
    return Layout(frozenset(list_cells(solvable_layout)), Kind(no_guess=True))


def find_first_solvable_layout(
    neighbours: NeighbourTable, mine_count: int, first_cell: int, rng: Random
) -> list[int]:
    """Return the first solvable random layout. There is no work limit: use on sparse boards."""
    neighbour_masks = get_neighbour_masks(neighbours)
    layouts = iter_random_layouts(neighbours, mine_count, first_cell, rng)
    return next(
        mines
        for mines in layouts
        if NoGuessSolver(neighbour_masks, to_mask(mines), first_cell).solve()
    )


def _iter_repair_rounds(
    neighbours: NeighbourTable,
    mines: list[int],
    first_cell: int,
    rng: Random,
    is_over_limit: Callable[[], bool],
) -> Iterator[int]:
    """Yield a solvable layout per round. The repair is complete when a round removes no mine."""
    neighbour_masks = get_neighbour_masks(neighbours)
    candidate_cells = list_mine_candidates(neighbours, first_cell)
    layout = to_mask(mines)
    while not is_over_limit():
        reduced_layout = _remove_blocking_mines(
            neighbour_masks, layout, first_cell, rng, is_over_limit
        )
        if reduced_layout is not None:
            yield reduced_layout
            layout = _refill_mines(reduced_layout, len(mines), candidate_cells, rng)


def _is_repair_diverging(removed_counts: list[int], mine_count: int, cell_count: int) -> bool:
    """Return whether the first 12 rounds removed too many mines for the repair to converge.

    The removed count stabilizes within a few rounds and then varies by about 5, or by far more on a
    nearly full board. The result determines a seed's board, so the thresholds must not change.
    """
    if len(removed_counts) != 12 or mine_count > 0.8 * cell_count:
        return False
    return sum(removed_counts[2:]) / 10 >= max(33, mine_count / 5)


def _is_repair_stalled(removed_counts: list[int]) -> bool:
    """Return whether the last 8 rounds failed to lower the minimum of `removed_counts`."""
    return len(removed_counts) > 8 and min(removed_counts[-8:]) >= min(removed_counts[:-8])


def _remove_blocking_mines(
    neighbour_masks: NeighbourMasks,
    layout: int,
    first_cell: int,
    rng: Random,
    is_over_limit: Callable[[], bool],
) -> int | None:
    """Solve `layout`, removing a mine wherever deduction stalls. Return None if over the limit."""
    solver = NoGuessSolver(neighbour_masks, layout, first_cell)
    while not solver.solve(is_over_limit):
        if is_over_limit():
            return None
        components = split_into_components(solver.list_clues())
        stalled_components = [cells for cells, _ in components]
        for cells in stalled_components or [_find_enclosing_cells(neighbour_masks, solver)]:
            mines = list_cells(cells & solver.mines)
            solver.remove_mine(mines[draw_integer_below(rng, len(mines))])
    return solver.mines


def _find_enclosing_cells(neighbour_masks: NeighbourMasks, solver: NoGuessSolver) -> int:
    """Return the mask of the resolved cells that are adjacent to `solver.unknown`."""
    adjacent_cells = 0
    for cell in list_cells(solver.unknown):
        adjacent_cells |= neighbour_masks.adjacent[cell]
    return adjacent_cells & ~solver.unknown


def _refill_mines(layout: int, mine_count: int, candidate_cells: list[int], rng: Random) -> int:
    # Sample from the whole board, so that repairs do not bias the mine density by region.
    while layout.bit_count() < mine_count:
        layout |= 1 << candidate_cells[draw_integer_below(rng, len(candidate_cells))]
    return layout
