"""The cause of a loss, shared by the coach's explanation and the review."""

from typing import NamedTuple

from sweeper_app.solver.guess import GuessSearch
from sweeper_app.solver.guess_evaluation import GuessCategory, GuessEvaluation, evaluate_guess
from sweeper_app.solver.position import Position


class LossAnalysis(NamedTuple):
    evaluation: GuessEvaluation
    # The masks of the wrong flags that led to the move, and of the clues that they made look
    # satisfied. Both are 0 if no flag caused the loss.
    wrong_flags: int
    misleading_clues: int
    # The mask of the cells whose proof would have avoided the loss.
    provable_cells: int


def analyze_loss(
    search: GuessSearch, cell: int, cells: int, mines: int, fair: bool
) -> LossAnalysis:
    """Analyse the open or chord at `cell` that opens the mask `cells`, given the true `mines`."""
    position, probabilities = search.position, search.probabilities
    evaluation = evaluate_guess(search, cells, fair)
    # A flag on one side of a 50:50 is part of a sound guess, not a mistake.
    if evaluation.category is GuessCategory.BAD_LUCK and not fair:
        return LossAnalysis(evaluation, 0, 0, 0)
    wrong_flags = misleading_clues = 0
    is_chord = not position.closed >> cell & 1
    for clue_cell in [cell] if is_chord else position.neighbours[cell]:
        if flags := _find_misleading_flags(position, clue_cell, mines):
            wrong_flags |= flags
            misleading_clues |= 1 << clue_cell
    provable_cells = (
        wrong_flags & probabilities.safe or cells & probabilities.mines or probabilities.safe
    )
    return LossAnalysis(evaluation, wrong_flags, misleading_clues, provable_cells)


def _find_misleading_flags(position: Position, clue_cell: int, mines: int) -> int:
    """Return the wrong flags around `clue_cell` if its flag count equals its value, else 0."""
    cells, number = position.clues.get(clue_cell, (0, 0))
    flags = cells & position.flags
    return flags & ~mines if flags.bit_count() == number else 0
