"""Fair mode: relocation of hidden mines so that a forced guess is safe.

Only a guess that hits a mine needs a new layout. The current layout is uniform among the consistent
layouts, so if the guess is safe, it is also uniform among those where the guess is safe.
"""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from sweeper_app.solver.bitmask import list_cells, to_mask
from sweeper_app.solver.cancellation import enable_cancellation
from sweeper_app.solver.deduction import deduce_cells
from sweeper_app.solver.local_search import find_nearby_layout
from sweeper_app.solver.position import Position
from sweeper_app.solver.reduction import ReducedPosition, reduce_position
from sweeper_app.solver.sampling import sample_layout
from sweeper_app.solver.work_limit import WorkLimit, WorkLimitExceededError, return_false

# Step limits, unlike timeouts, make a seeded game identical on every machine.
MAX_COUNTING_STEPS = 1_500_000
MAX_LOCAL_SEARCH_STEPS = 5_000_000


def relocate_mines(
    position: Position,
    mines: frozenset[int],
    opened_cells: list[int],
    rng: Random,
    is_cancelled: Callable[[], bool] = return_false,
) -> frozenset[int] | None:
    """Return a layout consistent with `position` in which `opened_cells` are safe.

    Return None if the guess was not forced or no such layout was found.
    """
    with enable_cancellation(is_cancelled):
        reduced, guess_mask = reduce_position(position), to_mask(opened_cells)
        if reduced.safe or reduced.mines & guess_mask:
            return None
        safe, proved_mines = find_proved_cells(position, reduced)
        if safe or proved_mines & guess_mask:
            return None
        current_layout, clues = to_mask(mines), list(reduced.clues)
        remaining_clues = [(cells & ~guess_mask, required_mines) for cells, required_mines in clues]
        remaining_mines = position.mine_count - reduced.mines.bit_count()
        new_layout = None
        try:
            work_limit = WorkLimit(max_steps=MAX_COUNTING_STEPS)
            new_layout = sample_layout(
                remaining_clues, reduced.unknown & ~guess_mask, remaining_mines, rng, work_limit
            )
        except WorkLimitExceededError:
            # Uniform sampling is too expensive, so favour the player: accept any consistent layout.
            with suppress(WorkLimitExceededError):
                work_limit = WorkLimit(max_steps=MAX_LOCAL_SEARCH_STEPS)
                new_layout = find_nearby_layout(
                    clues, reduced.unknown, current_layout, guess_mask, rng, work_limit
                )
        return None if new_layout is None else frozenset(list_cells(new_layout | reduced.mines))


def find_proved_cells(position: Position, reduced: ReducedPosition) -> tuple[int, int]:
    """Return the (safe, mines) masks that Fair mode expects the player to deduce."""
    remaining_mines = position.mine_count - reduced.mines.bit_count()
    safe, mines = deduce_cells(list(reduced.clues), reduced.unknown, remaining_mines)
    return safe | reduced.safe, mines | reduced.mines
