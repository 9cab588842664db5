"""The best guess with its reason, and the candidates that it is compared with."""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from sweeper_app.solver.bitmask import get_neighbour_masks, list_cells, to_mask
from sweeper_app.solver.fifty_fifty import FiftyFifty
from sweeper_app.solver.guess import GuessReason, GuessSearch
from sweeper_app.solver.work_limit import WorkLimitExceededError

# The minimum advantage in `progress_chance` that is reported between equally safe cells.
_MIN_PROGRESS_ADVANTAGE = 0.005
_MAX_COMPARED_TIES = 8
_MAX_FEW_CELLS = 12


class Candidate(NamedTuple):
    cell: int
    risk: float
    # True if the cell is proved to have only one possible clue value.
    is_dead: bool
    # The exact probability of winning with optimal play, or None if a search limit is exceeded.
    win_chance: float | None
    # The probability that the cell is safe and the next move needs no guess, or None if unknown.
    progress_chance: float | None


@dataclass(frozen=True)
class Guess:
    reason: GuessReason
    # The best guess, then up to two alternatives. One of the candidates has the minimum risk.
    candidates: tuple[Candidate, ...]
    # Whether the risks are exact.
    exact: bool
    # The mask of the cells that have the minimum risk.
    safest_cells: int
    dead_cells: int = 0
    # Set if and only if `reason` is `FIFTY_FIFTY`.
    fifty_fifty: FiftyFifty | None = None
    # The number of consistent layouts in an endgame, otherwise None.
    layout_count: int | None = None

    @property
    def cell(self) -> int:
        return self.candidates[0].cell

    @property
    def probability(self) -> float:
        return self.candidates[0].risk

    @property
    def min_probability(self) -> float:
        return min(candidate.risk for candidate in self.candidates)


def explain_guess(search: GuessSearch) -> Guess:
    """Explain `search.best_cell`. The position must have no provably safe cell."""
    cell, risks, exact = search.best_cell, search.risks, search.probabilities.exact
    cells = list_cells(search.unknown or search.position.closed)
    min_risk = min(risks[other] for other in cells)
    safest_cells = to_mask(other for other in cells if risks[other] == min_risk)
    if search.is_first_move or not search.unknown:
        candidate = Candidate(cell, risks[cell], False, None, None)
        return Guess(GuessReason.SAFEST, (candidate,), exact, safest_cells)
    fifty_fifty = search.find_fifty_fifty(cell)
    # The best cell is searched first, since all cells share one step limit.
    search.compute_win_chance(cell)
    candidates = tuple(
        _evaluate_candidate(search, other)
        for other in (cell, *_select_alternatives(search, safest_cells, fifty_fifty))
    )
    best, *alternatives = candidates
    if fifty_fifty:
        reason = GuessReason.FIFTY_FIFTY
    elif search.best_endgame_cell is not None:
        reason = GuessReason.ENDGAME
    elif best.risk > min_risk or any(
        other.risk == min_risk and _has_more_progress(best, other) for other in alternatives
    ):
        reason = GuessReason.PROGRESS
    else:
        reason = GuessReason.SAFEST
    dead_cells = find_dead_cells(search) | to_mask(
        candidate.cell for candidate in candidates if candidate.is_dead
    )
    layout_count = search.endgame.layout_count if search.endgame else None
    return Guess(reason, candidates, exact, safest_cells, dead_cells, fifty_fifty, layout_count)


def find_dead_cells(search: GuessSearch) -> int:
    """Return the mask of dead cells. Outside an endgame, a step limit may omit risky ones."""
    cells = search.sort_by_risk(list_cells(search.unknown))
    if endgame := search.endgame:
        return to_mask(filter(endgame.is_dead, cells))
    dead_cells = 0
    if lookahead := search.create_lookahead():
        adjacent_masks = get_neighbour_masks(search.position.neighbours).adjacent
        unconstrained_cells = lookahead.unconstrained_cells
        has_few_unconstrained = unconstrained_cells.bit_count() <= _MAX_FEW_CELLS
        with suppress(WorkLimitExceededError):
            for cell in cells:
                # A mine can move between two unconstrained cells, which changes the clue value if
                # only one of them is adjacent. With few such cells, all may be mines or none.
                if not unconstrained_cells & adjacent_masks[cell] or has_few_unconstrained:
                    dead_cells |= lookahead.is_dead(cell, search.risks) << cell
    return dead_cells


def _select_alternatives(
    search: GuessSearch, safest_cells: int, fifty_fifty: FiftyFifty | None
) -> list[int]:
    """Return up to two cells to compare with the best, with different risks where possible."""
    cell, risks = search.best_cell, search.risks
    others = [
        other
        for other in dict.fromkeys(
            search.candidate_cells + search.sort_by_risk(list_cells(search.unknown))
        )
        if other != cell
    ]
    others.sort(key=risks.__getitem__)
    if fifty_fifty:
        first_side, second_side, _ = fifty_fifty
        opposite_side = second_side if first_side >> cell & 1 else first_side
        outside_cells = [other for other in others if not fifty_fifty.cells >> other & 1]
        return [opposite_side.bit_length() - 1, *outside_cells[:1]]
    if not others:
        return []
    first = others[0]
    if (endgame := search.endgame) and not safest_cells >> cell & 1:
        # The best guess is compared with the strongest of the safest cells.
        with suppress(WorkLimitExceededError):
            first = endgame.find_best_cell(search.sort_by_risk(list_cells(safest_cells)))
    elif not endgame and safest_cells >> cell & 1:
        # Of the equally safe cells, prefer one that shows why the best guess was selected.
        best = _evaluate_candidate(search, cell)
        ties = [other for other in others[:_MAX_COMPARED_TIES] if safest_cells >> other & 1]
        first = next(
            (tie for tie in ties if _has_more_progress(best, _evaluate_candidate(search, tie))),
            first,
        )
    others.remove(first)
    riskier_cells = [other for other in others if risks[other] > risks[first]]
    return [first, *(riskier_cells or others)[:1]]


def _evaluate_candidate(search: GuessSearch, cell: int) -> Candidate:
    is_dead, progress_chance = False, None
    if lookahead := search.create_lookahead():
        with suppress(WorkLimitExceededError):
            is_dead = lookahead.is_dead(cell, search.risks)
            progress_chance = lookahead.compute_progress_chance(cell, search.risks)
    win_chance = search.compute_win_chance(cell)
    return Candidate(cell, search.risks[cell], is_dead, win_chance, progress_chance)


def _has_more_progress(best: Candidate, other: Candidate) -> bool:
    return (
        best.progress_chance is not None
        and other.progress_chance is not None
        and best.progress_chance >= other.progress_chance + _MIN_PROGRESS_ADVANTAGE
    )
