"""Hint selection: a `StepChain` if a move is provable, otherwise the best `Guess`."""

from collections.abc import Callable

from sweeper_app.solver.bitmask import list_cells
from sweeper_app.solver.guess import GuessSearch
from sweeper_app.solver.guess_explanation import Guess, explain_guess
from sweeper_app.solver.position import Position
from sweeper_app.solver.probability import MineProbabilities
from sweeper_app.solver.steps.search import SearchGoal, StepChain, find_simplest_chain


def choose_hint(
    position: Position,
    probabilities: MineProbabilities,
    reference_cell: int,
    is_timed_out: Callable[[], bool],
    offer_mines: bool | None = None,
    requested_cells: int = 0,
) -> StepChain | Guess:
    """Choose a hint, preferring a provably wrong flag, then a cell in `requested_cells`.

    If `offer_mines` is None, unflagged mines are offered only if `position` has a flag.
    """
    flags = position.flags
    mines = probabilities.mines & ~flags
    target_cells = probabilities.safe & flags or requested_cells & (probabilities.safe | mines)
    if not target_cells and probabilities.safe:
        target_cells = probabilities.safe | (
            mines if (flags if offer_mines is None else offer_mines) else 0
        )
    if target_cells:
        return explain_cells(position, probabilities, target_cells, reference_cell, is_timed_out)
    return explain_guess(GuessSearch(position, probabilities))


def explain_cells(
    position: Position,
    probabilities: MineProbabilities,
    cells: int,
    reference_cell: int,
    is_timed_out: Callable[[], bool],
) -> StepChain:
    """Return the simplest chain for any of the provable `cells`, with no steps if none is found."""
    distances = position.compute_distances(reference_cell)
    goal = SearchGoal(cells, probabilities.safe, probabilities.mines, distances)
    if chain := find_simplest_chain(
        position, position.flags & probabilities.mines & ~cells, goal, is_timed_out
    ):
        return chain
    cell = min(list_cells(cells & probabilities.safe or cells), key=distances.__getitem__)
    return StepChain(cell, bool(probabilities.mines >> cell & 1), 0, ())
