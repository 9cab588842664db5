"""Selects a review's key moments: the loss, then the other mistakes by kind, then long waits."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from statistics import median

from sweeper_app.reviews.move_evaluation import FORCED, NEEDLESS, UNPROVED, LossCause, ProvableCell
from sweeper_app.reviews.reviewed_move import Cell, ReviewedMove
from sweeper_app.rules.surface import Surface

WAIT = "wait"
MAX_MOMENTS = 3
# A long wait is at least `_LONG_WAIT_FACTOR` times the median, and at least `_MIN_LONG_WAIT_MS`.
_LONG_WAIT_FACTOR = 4
_MIN_LONG_WAIT_MS = 1000
# In descending priority.
_MISTAKE_KINDS = (LossCause.WRONG_FLAG, LossCause.NEEDLESS_GUESS, LossCause.BETTER_ODDS)


@dataclass(frozen=True)
class ReviewMoment:
    """A key position of a game. `kind` is `WAIT` or a `LossCause` value.

    `answer` is a cell that `pattern` proved before the move, or None if no cell was provable.
    `count` is the number of mistakes of this kind in the game. `move` is the one that lost, or
    else the riskiest.
    """

    kind: str
    move: int
    waited_ms: int
    answer: Cell | None
    pattern: str | None
    count: int = 1


class MomentSelector:
    """Collects the facts that moments depend on while a game is replayed. Keys are move indices."""

    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self.provable_cells: dict[int, ProvableCell] = {}
        # Forced guesses that were clearly worse than the best guess.
        self.poor_guesses: set[int] = set()
        # Flags that the next move changed, which are treated as misclicks.
        self.corrected_flags: set[int] = set()
        # The first move after each opening. Its wait was spent reading the new clues.
        self.moves_after_opening: set[int] = set()
        # The cells of the wrong flags that led to the loss.
        self.fatal_flags: set[Cell] = set()

    def select_moments(
        self, moves: Sequence[ReviewedMove], cause: LossCause | None, untimed: Container[int]
    ) -> tuple[ReviewMoment, ...]:
        """If `cause` is given, the last of `moves` lost the game."""
        kind_by_move = {
            move.move: kind
            for move in (moves[:-1] if cause else moves)
            if (kind := self._classify_mistake(move))
        }
        moments = []
        if cause:
            count = self._count_loss_mistakes(moves, cause, kind_by_move)
            moments.append(self._create_moment(cause.value, moves[-1], count))
        for kind in _MISTAKE_KINDS:
            mistakes = [move for move in moves if kind_by_move.get(move.move) is kind]
            notable_mistakes = [
                move
                for move in mistakes
                if move.verdict != FORCED or move.move in self.poor_guesses
            ]
            if notable_mistakes and kind is not cause:
                riskiest = max(notable_mistakes, key=lambda move: move.risk or 0)
                moments.append(self._create_moment(kind.value, riskiest, len(mistakes)))
        moments += [
            self._create_moment(WAIT, move, 1)
            for move in _find_long_waits([move for move in moves if move.move not in untimed])
            if move.move in self.provable_cells
            and move.move not in kind_by_move
            and move.move not in self.moves_after_opening
            and not (cause and move is moves[-1])
        ]
        return tuple(moments[:MAX_MOMENTS])

    def _classify_mistake(self, move: ReviewedMove) -> LossCause | None:
        if move.verdict == NEEDLESS:
            return LossCause.NEEDLESS_GUESS
        if move.verdict == UNPROVED and move.risk == 1 and move.move not in self.corrected_flags:
            return LossCause.WRONG_FLAG
        return LossCause.BETTER_ODDS if move.verdict == FORCED and not move.sound else None

    def _count_loss_mistakes(
        self, moves: Sequence[ReviewedMove], cause: LossCause, kinds: Mapping[int, LossCause]
    ) -> int:
        mistakes = [move for move in moves if kinds.get(move.move) is cause]
        if cause is LossCause.WRONG_FLAG:
            # The mistake is the flag, not the losing move.
            return len({move.cell for move in mistakes} | self.fatal_flags)
        return len(mistakes) + 1

    def _create_moment(self, kind: str, move: ReviewedMove, count: int) -> ReviewMoment:
        provable_cell = self.provable_cells.get(move.move)
        answer = self._surface.position(provable_cell.cell) if provable_cell else None
        pattern = provable_cell.pattern if provable_cell else None
        return ReviewMoment(kind, move.move, move.waited_ms, answer, pattern, count)


def _find_long_waits(moves: Sequence[ReviewedMove]) -> list[ReviewedMove]:
    """Return the moves that follow a long wait, in descending order of `waited_ms`."""
    median_wait_ms = median(move.waited_ms for move in moves) if moves else 0
    threshold_ms = max(_MIN_LONG_WAIT_MS, _LONG_WAIT_FACTOR * median_wait_ms)
    return sorted(
        (move for move in moves if move.waited_ms >= threshold_ms), key=lambda move: -move.waited_ms
    )
