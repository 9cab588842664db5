"""Classification of a guess by its win chance, using only the information visible before it."""

from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from sweeper_app.solver.bitmask import list_cells
from sweeper_app.solver.guess import GuessSearch
from sweeper_app.solver.work_limit import WorkLimitExceededError

# Probabilities that differ by less than this are treated as equal: the UI shows whole percents.
PROBABILITY_TOLERANCE = 0.005


class GuessCategory(StrEnum):
    """The cause of the loss if the guess opens a mine. Only `BAD_LUCK` is a sound guess."""

    PROVABLE_MINE = "provable-mine"
    NEEDLESS_GUESS = "needless-guess"
    BETTER_ODDS = "better-odds"
    BAD_LUCK = "bad-luck"


@dataclass(frozen=True)
class GuessEvaluation:
    category: GuessCategory
    probability: float
    exact: bool
    # The probability that the move opens no mine.
    survival_chance: float = 0.0
    is_fifty_fifty: bool = False
    # The exact win chances of this move and of the best move, or None if either is unknown.
    win_chance: float | None = None
    best_win_chance: float | None = None
    # Set only for `BETTER_ODDS`. In an endgame, `better_probability` may exceed `probability`.
    better_cell: int | None = None
    better_probability: float = 0.0


def evaluate_guess(search: GuessSearch, cells: int, fair: bool) -> GuessEvaluation:
    """Classify opening the mask `cells`, which must include a cell that is not provably safe.

    If `fair`, a guess is sound only if no cell is provably safe, because it is then forgiven.
    """
    probabilities, risks = search.probabilities, search.risks
    if cells & probabilities.mines:
        return GuessEvaluation(GuessCategory.PROVABLE_MINE, 1.0, probabilities.exact)
    cells &= ~probabilities.safe
    cell = max(list_cells(cells), key=risks.__getitem__)
    survival_chance = _compute_survival_chance(search, cell, cells)
    # A chord is equivalent to opening `cell` if the other cells are safe whenever `cell` is.
    is_single_guess = survival_chance > 1 - risks[cell] - 1e-12
    is_sound = not probabilities.safe if fair else is_single_guess and is_sound_guess(search, cell)
    better_cell = win_chance = best_win_chance = None
    if is_sound:
        category = GuessCategory.BAD_LUCK
    elif probabilities.safe:
        category = GuessCategory.NEEDLESS_GUESS
    else:
        category = GuessCategory.BETTER_ODDS
        is_solved = search.compute_win_chance(search.best_cell) is not None
        better_cell = search.best_cell if is_solved else search.best_lookahead_cell.cell
    if is_single_guess and not fair:
        best_win_chance = search.compute_win_chance(search.best_cell)
        win_chance = None if best_win_chance is None else search.compute_win_chance(cell)
    return GuessEvaluation(
        category,
        risks[cell],
        probabilities.exact,
        survival_chance,
        is_sound and search.find_fifty_fifty(cell) is not None,
        win_chance,
        None if win_chance is None else best_win_chance,
        better_cell,
        0.0 if better_cell is None else risks[better_cell],
    )


def is_sound_guess(search: GuessSearch, cell: int) -> bool:
    """Return whether opening `cell` is as good as the move that a hint would suggest."""
    has_safe_cell = bool(search.probabilities.safe)
    if not search.unknown >> cell & 1:
        return False
    if not search.risks[cell] or search.find_fifty_fifty(cell) or cell == search.best_cell:
        return True
    if endgame := search.endgame:
        with suppress(WorkLimitExceededError):
            # While a safe cell remains, a guess that loses even one more layout is needless.
            tolerance = 0 if has_safe_cell else int(PROBABILITY_TOLERANCE * endgame.layout_count)
            threshold = max(0, endgame.count_wins(search.best_cell) - tolerance - 1)
            return endgame.count_wins(cell, threshold) > threshold
    if has_safe_cell:
        return False
    best = search.best_lookahead_cell
    if search.risks[cell] <= search.risks[best.cell] + PROBABILITY_TOLERANCE:
        return True
    if best.score and (lookahead := search.create_lookahead()):
        with suppress(WorkLimitExceededError):
            min_score = max(0.0, best.score - PROBABILITY_TOLERANCE)
            return lookahead.score_cell(cell, search.risks, min_score) > min_score
    return False


def _compute_survival_chance(search: GuessSearch, riskiest_cell: int, cells: int) -> float:
    """Return the probability that all `cells` are safe. It is exact unless a limit is exceeded."""
    if cells.bit_count() > 1 and (lookahead := search.create_lookahead()):
        with suppress(WorkLimitExceededError):
            return lookahead.compute_joint_safety(cells)
    return 1 - search.risks[riskiest_cell]
