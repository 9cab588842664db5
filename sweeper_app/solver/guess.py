"""Selection of the guess with the highest win rate, which is not always the safest cell.

Every search is limited by steps, not time, so results are the same on every machine.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from sweeper_app.solver.bitmask import get_neighbour_masks, list_cells
from sweeper_app.solver.endgame import EndgameSearch
from sweeper_app.solver.fifty_fifty import FiftyFifty, iter_even_fifty_fifties, iter_symmetric_pairs
from sweeper_app.solver.first_move import choose_first_cell
from sweeper_app.solver.frontier import Clue
from sweeper_app.solver.layout_enumeration import list_layouts
from sweeper_app.solver.lookahead import Lookahead
from sweeper_app.solver.position import Position
from sweeper_app.solver.probability import MineProbabilities
from sweeper_app.solver.work_limit import WorkLimit, WorkLimitExceededError, return_false

MAX_ENDGAME_LAYOUTS = 8_000
MAX_ENDGAME_STEPS = 12_000_000
MAX_LOOKAHEAD_STEPS = 150_000
# A cell is scored only if its safety is at least this fraction of the safest cell's.
MIN_RELATIVE_SAFETY = 0.9
MAX_FRONTIER_CANDIDATES = 16
MAX_UNCONSTRAINED_CANDIDATES = 10


class GuessReason(StrEnum):
    FIFTY_FIFTY = "fifty-fifty"
    ENDGAME = "endgame"
    PROGRESS = "progress"
    SAFEST = "safest"


class ScoredCell(NamedTuple):
    cell: int
    # The result of `Lookahead.score_cell`, or 0 if no cell was scored.
    score: float


class GuessSearch:
    """The guess searches of one position. Each runs on first use, and its result is cached.

    A flag only breaks ties: an unflagged cell is preferred to an equally good flagged one.
    `should_stop` aborts the endgame search, as `max_endgame_steps` does.
    """

    def __init__(
        self,
        position: Position,
        probabilities: MineProbabilities,
        max_endgame_steps: int = MAX_ENDGAME_STEPS,
        should_stop: Callable[[], bool] = return_false,
    ) -> None:
        self.position, self.probabilities = position, probabilities
        self.risks = [probability or 0.0 for probability in probabilities.by_cell]
        # The closed cells that are not proved mines.
        self.unknown = position.closed & ~probabilities.mines
        self._adjacent_masks = get_neighbour_masks(position.neighbours).adjacent
        self._clues = _list_unresolved_clues(position, self.unknown, probabilities.mines)
        self._remaining_mines = position.mine_count - probabilities.mines.bit_count()
        self._endgame_limit = WorkLimit(should_stop, max_endgame_steps)

    @cached_property
    def is_first_move(self) -> bool:
        return self.position.closed.bit_count() == len(self.position.tiles)

    @cached_property
    def best_cell(self) -> int:
        if self.is_first_move:
            return choose_first_cell(self.position.neighbours)
        if self.probabilities.safe or not self.unknown:
            return (self.probabilities.safe or self.position.closed).bit_length() - 1
        if self.fifty_fifties:
            cells = self.fifty_fifties[0].cells
            # All its cells are equally good. The endgame search breaks ties by the lowest index.
            tied_cells = list_cells(cells & ~self.position.flags or cells)
            return min(tied_cells) if self.endgame else max(tied_cells)
        if self.best_endgame_cell is not None:
            return self.best_endgame_cell
        return self.best_lookahead_cell.cell

    @cached_property
    def fifty_fifties(self) -> list[FiftyFifty]:
        """The unavoidable 50:50s, even ones first. Opening any of their cells is optimal."""
        mines, found = self.probabilities.mines, []
        if lookahead := self.create_lookahead():
            with suppress(WorkLimitExceededError):
                for fifty_fifty in iter_even_fifty_fifties(
                    self._adjacent_masks, self.risks, mines, lookahead
                ):
                    found.append(fifty_fifty)  # keeps a partial result
        found += iter_symmetric_pairs(self._adjacent_masks, self._clues, mines)
        by_cells: dict[int, FiftyFifty] = {}
        for fifty_fifty in found:
            if not fifty_fifty.cells & self.probabilities.safe:
                by_cells.setdefault(fifty_fifty.cells, fifty_fifty)
        return sorted(by_cells.values(), key=lambda fifty_fifty: not fifty_fifty.is_even)

    def find_fifty_fifty(self, cell: int) -> FiftyFifty | None:
        return next((found for found in self.fifty_fifties if found.cells >> cell & 1), None)

    @cached_property
    def endgame(self) -> EndgameSearch | None:
        """The exact search, or None if there are more than `MAX_ENDGAME_LAYOUTS` layouts."""
        lookahead = self.create_lookahead()
        if self.is_first_move or not lookahead or lookahead.layout_count > MAX_ENDGAME_LAYOUTS:
            return None
        work_limit = self._endgame_limit
        with suppress(WorkLimitExceededError):
            layouts = list_layouts(
                lookahead.components,
                lookahead.unconstrained_cells,
                self._remaining_mines,
                work_limit,
            )
            return EndgameSearch(
                self._adjacent_masks, layouts, self.unknown, self.probabilities.mines, work_limit
            )
        return None

    @cached_property
    def best_endgame_cell(self) -> int | None:
        """The safest of the optimal cells, or None if the exact search is not possible."""
        if not (endgame := self.endgame):
            return None
        cells = self.sort_by_risk(list_cells(self.unknown))
        with suppress(WorkLimitExceededError):
            return endgame.find_best_cell(
                [cell for cell in cells if not endgame.is_dead(cell)] or cells[:1]
            )
        return None

    def compute_win_chance(self, cell: int) -> float | None:
        """Return the exact win chance of opening `cell`, or None if a search limit is exceeded."""
        # A partial search may have counted some cells, but `best_cell` may then not be optimal.
        if (endgame := self.endgame) and (
            self.probabilities.safe or self.fifty_fifties or self.best_endgame_cell is not None
        ):
            if not self.unknown >> cell & 1:
                return 0.0
            with suppress(WorkLimitExceededError):
                return endgame.count_wins(cell) / endgame.layout_count
        return None

    def sort_by_risk(self, cells: Iterable[int]) -> list[int]:
        flags = self.position.flags
        return sorted(cells, key=lambda cell: (self.risks[cell], flags >> cell & 1, cell))

    @cached_property
    def candidate_cells(self) -> list[int]:
        """A bounded list of cells to score, in ascending order of mine probability."""
        flagged_cells = self.unknown & self.position.flags
        unflagged_risks = {self.risks[cell] for cell in list_cells(self.unknown & ~flagged_cells)}
        cells = self.unknown
        for cell in list_cells(flagged_cells):
            if self.risks[cell] in unflagged_risks:
                cells ^= 1 << cell
        return _select_candidates(
            self._adjacent_masks, self._clues, self.unknown, cells, self.risks
        )

    @cached_property
    def best_lookahead_cell(self) -> ScoredCell:
        best = ScoredCell(self.candidate_cells[0], 0.0)
        if lookahead := self.create_lookahead():
            min_safety = (1 - self.risks[best.cell]) * MIN_RELATIVE_SAFETY
            with suppress(WorkLimitExceededError):
                for cell in self.candidate_cells:
                    # Try riskier cells only if no safer one gives information.
                    if best.score and 1 - self.risks[cell] < min_safety:
                        break
                    if (score := lookahead.score_cell(cell, self.risks, best.score)) > best.score:
                        best = ScoredCell(cell, score)
        return best

    def create_lookahead(self) -> Lookahead | None:
        """Return a `Lookahead` with a new step limit, or None if layouts cannot be counted."""
        if self._lookahead is None:
            return None
        return self._lookahead.with_work_limit(WorkLimit(max_steps=MAX_LOOKAHEAD_STEPS))

    @cached_property
    def _lookahead(self) -> Lookahead | None:
        if self.probabilities.exact:
            with suppress(WorkLimitExceededError):
                return Lookahead(
                    self._adjacent_masks,
                    self._clues,
                    self.unknown,
                    self._remaining_mines,
                    WorkLimit(max_steps=MAX_LOOKAHEAD_STEPS),
                )
        return None


def find_best_guess(position: Position, probabilities: MineProbabilities) -> int:
    return GuessSearch(position, probabilities).best_cell


def _list_unresolved_clues(position: Position, unknown: int, mines: int) -> list[Clue]:
    return list(
        dict.fromkeys(
            (cells & unknown, number - (cells & mines).bit_count())
            for cells, number in position.clues.values()
            if cells & unknown
        )
    )


def _select_candidates(
    adjacent_masks: Sequence[int],
    clues: Sequence[Clue],
    unknown: int,
    allowed_cells: int,
    probabilities: Sequence[float],
) -> list[int]:
    frontier = 0
    for cells, _ in clues:
        frontier |= cells
    unconstrained_cells = unknown & ~frontier

    def compute_priority(cell: int) -> tuple[float, int, int]:
        # A clue with fewer unconstrained neighbours is more likely to allow a deduction.
        unknown_neighbours = adjacent_masks[cell] & unknown
        return (
            probabilities[cell],
            (unknown_neighbours & unconstrained_cells).bit_count() if unknown_neighbours else 9,
            unknown_neighbours.bit_count(),
        )

    candidates = sorted(list_cells(frontier & allowed_cells), key=compute_priority)
    del candidates[MAX_FRONTIER_CANDIDATES:]
    # Unconstrained cells with the same frontier neighbours and neighbour count are equivalent.
    cell_by_signature = {
        (
            adjacent_masks[cell] & frontier,
            (adjacent_masks[cell] & unconstrained_cells).bit_count(),
        ): cell
        for cell in list_cells(unconstrained_cells & allowed_cells)
    }
    representative_cells = sorted(cell_by_signature.values(), key=compute_priority)
    candidates += representative_cells[:MAX_UNCONSTRAINED_CANDIDATES]
    return sorted(candidates, key=compute_priority)
