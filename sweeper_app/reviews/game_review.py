"""Reviews one game: evaluates every move and selects its key moments."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from sweeper_app.coach.refutation import find_move_targets
from sweeper_app.play.clock import Clock
from sweeper_app.play.record import Move, Record
from sweeper_app.play.session import GameSession
from sweeper_app.reviews.moments import MomentSelector, ReviewMoment
from sweeper_app.reviews.move_evaluation import (
    FORCED,
    PROVED,
    UNKNOWN,
    LossCause,
    MoveEvaluator,
)
from sweeper_app.reviews.reviewed_move import ReviewedMove
from sweeper_app.rules.board import Action, Status
from sweeper_app.rules.zini import compute_zini
from sweeper_app.solver.bitmask import list_cells, to_mask
from sweeper_app.solver.cancellation import check_cancelled, enable_cancellation
from sweeper_app.solver.deadline import create_deadline_check
from sweeper_app.solver.guess_evaluation import GuessCategory, GuessEvaluation
from sweeper_app.solver.work_meter import measure_work

DEFAULT_TIMEOUT_S = 20.0
MAX_STORED_REVIEW_WORK = 30_000_000
# A wait above this threshold counts as idle time and is excluded from timing statistics.
IDLE_THRESHOLD_MS = 120_000
# A move that opens more cells than a chord can has revealed an opening, which takes time to read.
_MIN_OPENING_CELLS = 8
# A forced guess that the player survived is a moment only if it gave up this much probability.
_MIN_POOR_GUESS_COST = 0.05


@dataclass(frozen=True)
class Review:
    status: Status
    zini: int | None
    moves: tuple[ReviewedMove, ...]
    # The losing move comes first, then the other mistakes by kind, then the longest waits.
    moments: tuple[ReviewMoment, ...]
    # None unless the game was lost and the loss was classified within the step limit.
    cause: LossCause | None
    # Indices of moves whose wait is synthetic, shared by a multi-move click, or idle time.
    untimed: frozenset[int]
    # The overlooked pattern of each avoidable unproved move, by move index. None is a single clue.
    missed: Mapping[int, str | None]
    # The probability of surviving all the guesses that were made, or None if not `complete`.
    survival_chance: float | None

    @property
    def complete(self) -> bool:
        return all(move.verdict != UNKNOWN for move in self.moves)

    @property
    def timed_moves(self) -> list[ReviewedMove]:
        """The moves whose `waited_ms` is valid for timing statistics."""
        return [move for move in self.moves if move.move not in self.untimed]


def review(
    record: Record,
    cancelled: Callable[[], bool] = lambda: False,
    *,
    budget_s: float = DEFAULT_TIMEOUT_S,
) -> Review:
    """Evaluate every move of `record`.

    After `budget_s` seconds, a move that no single clue proves gets the verdict `unknown`.
    """
    GameSession.from_record(record, Clock())  # Raises if a move is invalid.
    with enable_cancellation(cancelled):
        return review_valid_record(record, create_deadline_check(budget_s))


def review_for_storage(record: Record, is_cancelled: Callable[[], bool]) -> Review:
    """Like `review`, but limited by work, so that every machine computes the same result."""
    GameSession.from_record(record, Clock())  # Raises if a move is invalid.
    with enable_cancellation(is_cancelled), measure_work() as meter:
        return review_valid_record(record, lambda: meter.step_count > MAX_STORED_REVIEW_WORK)


def review_valid_record(record: Record, should_stop: Callable[[], bool]) -> Review:
    """Review an already validated `record`. A loss is classified even if `should_stop()`."""
    surface, board = record.surface, GameSession.from_record(record.truncate(0), Clock()).board
    evaluator = MoveEvaluator(board, record.fair, should_stop)
    forgiven_moves = set(record.forgiven if record.fair else ())
    mines = to_mask(board.mines or ())
    moves: list[ReviewedMove] = []
    cause, survival_chance, follows_opening = None, 1.0, True
    selector = MomentSelector(surface)
    provable_cells = selector.provable_cells
    # A Fair game's final layout is consistent with every earlier position, so replaying the moves
    # on that layout reproduces the clues that the player saw.
    for move_index, move in enumerate(record.moves):
        check_cancelled()
        action, cell = Action(move.action), surface.cell(move.row, move.col)
        if board.status is Status.PLAYING and (cells := find_move_targets(board, action, cell)):
            verdict, risk, rule, provable_cell, guess = evaluator.evaluate_move(
                cells, action is Action.FLAG, cell
            )
            waited_ms = move.time_ms - record.moves[move_index - 1].time_ms
            pattern = provable_cell.pattern if provable_cell and verdict == PROVED else None
            reviewed_move = ReviewedMove(
                move=move_index,
                action=action.value,
                cell=(move.row, move.col),
                waited_ms=waited_ms,
                risk=risk,
                verdict=verdict,
                rule=rule,
                pattern=pattern,
                forgiven=move_index in forgiven_moves,
            )
            if guess:
                reviewed_move = _add_guess_fields(reviewed_move, guess)
                # A Fair game forgives every forced guess.
                if not (record.fair and verdict == FORCED):
                    survival_chance *= guess.survival_chance
                if _is_poor_guess(guess):
                    selector.poor_guesses.add(move_index)
            moves.append(reviewed_move)
            if follows_opening:
                selector.moves_after_opening.add(move_index)
                follows_opening = False
            if action is not Action.FLAG and cells & mines:
                cause, provable_cell, wrong_flags = evaluator.classify_loss(cell, cells, mines)
                selector.fatal_flags.update(map(surface.position, list_cells(wrong_flags)))
            if provable_cell:
                provable_cells[move_index] = provable_cell
        if (rings := board.apply(action, cell)) and not board.is_finished:
            evaluator.solver.update_cells(changed_cell for ring in rings for changed_cell in ring)
            follows_opening |= sum(map(len, rings)) >= _MIN_OPENING_CELLS
            if moves and (moves[-1].move + 1, moves[-1].cell) == (move_index, (move.row, move.col)):
                selector.corrected_flags.add(move_index - 1)

    untimed = frozenset(_iter_untimed_moves(record.moves))
    missed = {
        reviewed_move.move: provable_cells[reviewed_move.move].pattern
        for reviewed_move in moves
        if reviewed_move.verdict != PROVED and reviewed_move.move in provable_cells
    }
    zini_count = None if board.mines is None else compute_zini(surface, board.mines)
    moments = selector.select_moments(moves, cause, untimed)
    result = Review(board.status, zini_count, tuple(moves), moments, cause, untimed, missed, None)
    return replace(result, survival_chance=survival_chance) if result.complete else result


def _add_guess_fields(move: ReviewedMove, guess: GuessEvaluation) -> ReviewedMove:
    return replace(
        move,
        sound=guess.category is GuessCategory.BAD_LUCK,
        fifty_fifty=guess.is_fifty_fifty,
        win_chance=guess.win_chance,
        best_win_chance=guess.best_win_chance,
    )


def _is_poor_guess(guess: GuessEvaluation) -> bool:
    if guess.category is not GuessCategory.BETTER_ODDS:
        return False
    if guess.win_chance is None or guess.best_win_chance is None:
        return 1 - guess.survival_chance - guess.better_probability >= _MIN_POOR_GUESS_COST
    return guess.best_win_chance - guess.win_chance >= _MIN_POOR_GUESS_COST


def _iter_untimed_moves(moves: Sequence[Move]) -> Iterator[int]:
    first_open_index = next(
        (index for index, move in enumerate(moves) if move.action == Action.OPEN), len(moves)
    )
    waits = {
        index: moves[index].time_ms - moves[index - 1].time_ms
        for index in range(first_open_index + 1, len(moves))
    }
    # A Tatham's Mines save stores only the total time, which the importer splits evenly over moves.
    has_uniform_waits = max(waits.values(), default=0) - min(waits.values(), default=0) <= 1
    for index, waited_ms in waits.items():
        is_same_click = waits.get(index + 1) == 0 and moves[index].action == moves[index + 1].action
        if has_uniform_waits or is_same_click or not 0 < waited_ms <= IDLE_THRESHOLD_MS:
            yield index
