"""Evaluates a game's moves in order, each against the position visible before the move."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from sweeper_app.coach.hints import MAX_PROBABILITY_STEPS, compute_game_probabilities
from sweeper_app.coach.loss_cause import analyze_loss
from sweeper_app.rules.board import Board
from sweeper_app.solver.bitmask import list_cells
from sweeper_app.solver.guess import GuessSearch
from sweeper_app.solver.guess_evaluation import GuessCategory, GuessEvaluation, evaluate_guess
from sweeper_app.solver.hints import explain_cells
from sweeper_app.solver.incremental_solver import IncrementalSolver
from sweeper_app.solver.position import Position
from sweeper_app.solver.probability import MineProbabilities, compute_probabilities
from sweeper_app.solver.steps.patterns import find_hardest_pattern
from sweeper_app.solver.work_meter import record_work

# The values of `MoveEvaluation.verdict`.
PROVED = "proved"
UNPROVED = "unproved"
MINE = "mine"
NEEDLESS = "needless"
FORCED = "forced"
UNKNOWN = "unknown"
GUESS_VERDICTS = MINE, NEEDLESS, FORCED
RULES = NUMBER, PAIR, DEEP = "number", "pair", "deep"
# The cost of building a position and its clue set, which no `WorkLimit` counts.
_WORK_PER_CELL = 8


class LossCause(StrEnum):
    BAD_LUCK = GuessCategory.BAD_LUCK.value
    BETTER_ODDS = GuessCategory.BETTER_ODDS.value
    NEEDLESS_GUESS = GuessCategory.NEEDLESS_GUESS.value
    PROVABLE_MINE = GuessCategory.PROVABLE_MINE.value
    WRONG_FLAG = "wrong-flag"


class ProvableCell(NamedTuple):
    """A provable cell, and the hardest pattern in its proof."""

    cell: int
    pattern: str | None


class MoveEvaluation(NamedTuple):
    verdict: str
    risk: float | None = None
    rule: str | None = None
    # For a proved move, its target cell. Otherwise the simplest refutation or safe alternative.
    provable_cell: ProvableCell | None = None
    # Set if `verdict` is `NEEDLESS` or `FORCED`.
    guess: GuessEvaluation | None = None


class LossEvaluation(NamedTuple):
    cause: LossCause | None = None
    # A cell whose proof would have avoided the loss.
    provable_cell: ProvableCell | None = None
    # The mask of the wrong flags that led to the loss.
    wrong_flags: int = 0


class MoveEvaluator:
    """Evaluates moves on `board`. Call `solver.update_cells` after applying each move.

    Once `should_stop()` is true, only moves that a single clue proves are evaluated.
    """

    def __init__(self, board: Board, fair: bool, should_stop: Callable[[], bool]) -> None:
        self._board, self._fair, self._should_stop = board, fair, should_stop
        # The search of the latest guess, which `classify_loss` reuses.
        self._guess_search: GuessSearch | None = None
        self.solver = IncrementalSolver(board)
        # Marks do not affect probabilities, so the caches stay valid until a cell is opened.
        self._remaining_safe_count = -1
        self._probabilities: MineProbabilities | None = None
        self._evaluation_cache: dict[tuple[int, bool, int, int], MoveEvaluation] = {}

    def evaluate_move(self, cells: int, as_mines: bool, reference_cell: int) -> MoveEvaluation:
        """Evaluate opening the cells in the mask `cells`, or flagging them if `as_mines`."""
        if self._board.remaining_safe_count != self._remaining_safe_count:
            self._remaining_safe_count = self._board.remaining_safe_count
            self._probabilities = None
            self._evaluation_cache = {}
        cache_key = cells, as_mines, reference_cell, self.solver.flags
        if cache_key not in self._evaluation_cache:
            self._evaluation_cache[cache_key] = self._compute_evaluation(
                cells, as_mines, reference_cell
            )
        return self._evaluation_cache[cache_key]

    def _compute_evaluation(
        self, cells: int, as_mines: bool, reference_cell: int
    ) -> MoveEvaluation:
        solver = self.solver
        single_clue_evaluation = MoveEvaluation(
            PROVED, 0.0, NUMBER, ProvableCell(cells.bit_length() - 1, None)
        )
        if not cells & ~solver.single_clue_deductions[as_mines]:
            return single_clue_evaluation
        if self._should_stop():
            return MoveEvaluation(UNKNOWN)
        record_work(_WORK_PER_CELL * len(self._board.neighbours))
        position, pair_deductions = Position.from_board(self._board), solver.deduce_by_pairs()
        probabilities = MineProbabilities([], False, *pair_deductions)
        if cells & ~pair_deductions[as_mines] or solver.flags & ~solver.proved_mines:
            probabilities = self._probabilities = self._probabilities or compute_probabilities(
                position, self._should_stop, MAX_PROBABILITY_STEPS
            )
        solver.add_proved_mines(probabilities.mines)
        if not cells & ~solver.single_clue_deductions[as_mines]:
            return single_clue_evaluation
        pair_deductions = solver.deduce_by_pairs()
        deductions = (
            probabilities.safe | pair_deductions[0],
            probabilities.mines | pair_deductions[1] | solver.proved_mines,
        )
        probabilities = MineProbabilities(probabilities.by_cell, probabilities.exact, *deductions)
        if cells & ~deductions[as_mines]:
            return self._evaluate_unproved_move(
                position, probabilities, cells, as_mines, reference_cell
            )
        rule = DEEP if cells & ~pair_deductions[as_mines] else PAIR
        provable_cell = self._find_provable_cell(position, probabilities, cells, reference_cell)
        return MoveEvaluation(PROVED, 0.0, rule, provable_cell)

    def classify_loss(self, cell: int, cells: int, mines: int) -> LossEvaluation:
        """Classify the move at `cell` that opens the mask `cells`, before it is applied."""
        position, search = Position.from_board(self._board), self._guess_search
        if not search or search.position != position or self._should_stop():
            search = GuessSearch(position, compute_game_probabilities(position, self._fair))
        loss = analyze_loss(search, cell, cells, mines, self._fair)
        cause = LossCause.WRONG_FLAG if loss.wrong_flags else LossCause(loss.evaluation.category)
        if not loss.evaluation.exact and cause in (LossCause.BAD_LUCK, LossCause.BETTER_ODDS):
            return LossEvaluation()  # Inexact probabilities may omit a provable cell.
        provable_cell = self._find_provable_cell(
            position, search.probabilities, loss.provable_cells, cell
        )
        return LossEvaluation(cause, provable_cell, loss.wrong_flags)

    def _evaluate_unproved_move(
        self,
        position: Position,
        probabilities: MineProbabilities,
        cells: int,
        as_mines: bool,
        reference_cell: int,
    ) -> MoveEvaluation:
        refuted_cells = cells & (probabilities.safe if as_mines else probabilities.mines)
        if not refuted_cells and not probabilities.exact:
            return MoveEvaluation(UNKNOWN)
        max_probability = max(probabilities.by_cell[cell] or 0.0 for cell in list_cells(cells))
        risk = 1.0 if refuted_cells else 1 - max_probability if as_mines else max_probability
        guess, proof_cells = None, refuted_cells
        if as_mines or refuted_cells:
            verdict = UNPROVED if as_mines else MINE
        else:
            self._guess_search = GuessSearch(position, probabilities, should_stop=self._should_stop)
            guess = evaluate_guess(self._guess_search, cells, self._fair)
            if self._should_stop():  # An aborted search may have missed that the guess is sound.
                return MoveEvaluation(UNKNOWN)
            verdict = NEEDLESS if guess.category is GuessCategory.NEEDLESS_GUESS else FORCED
            proof_cells = probabilities.safe if verdict == NEEDLESS else 0
        provable_cell = self._find_provable_cell(
            position, probabilities, proof_cells, reference_cell
        )
        return MoveEvaluation(verdict, risk, provable_cell=provable_cell, guess=guess)

    def _find_provable_cell(
        self, position: Position, probabilities: MineProbabilities, cells: int, reference_cell: int
    ) -> ProvableCell | None:
        if not cells:
            return None
        chain = explain_cells(position, probabilities, cells, reference_cell, self._should_stop)
        return ProvableCell(chain.cell, find_hardest_pattern(position, chain))
