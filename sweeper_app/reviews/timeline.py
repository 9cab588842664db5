"""Timeline bars, markers and a time breakdown by the kind of logic that each move required."""

from statistics import median
from typing import NamedTuple

from sweeper_app.play.record import Record
from sweeper_app.reviews import move_evaluation
from sweeper_app.reviews.game_review import Review
from sweeper_app.reviews.reviewed_move import ReviewedMove

GUESS, FORGIVEN, WRONG_FLAG = "guess", "forgiven", "flag"
# In ascending priority: a bar that merges several moves takes the kind with the highest index.
KINDS = (move_evaluation.UNKNOWN, *move_evaluation.RULES, GUESS)
MARKER_KINDS = (
    move_evaluation.MINE,
    move_evaluation.NEEDLESS,
    move_evaluation.FORCED,
    FORGIVEN,
    WRONG_FLAG,
)


class TimelineBar(NamedTuple):
    """The wait before one move, or the merged waits before several consecutive fast moves."""

    start_ms: int
    end_ms: int
    kind: str


class TimeBreakdown(NamedTuple):
    kind: str
    move_count: int
    # Both fields cover timed moves only. `median_ms` is None if no move is timed.
    total_ms: int
    median_ms: float | None


def get_move_kind(move: ReviewedMove) -> str:
    return move.rule or (move.verdict if move.verdict == move_evaluation.UNKNOWN else GUESS)


def build_bars(record: Record, review: Review, max_bars: int) -> list[TimelineBar]:
    min_duration_ms = record.moves[-1].time_ms / max_bars if record.moves else 0
    bars: list[TimelineBar] = []
    for move in review.moves:
        end_ms = record.moves[move.move].time_ms
        bar = TimelineBar(end_ms - move.waited_ms, end_ms, get_move_kind(move))
        if bars and end_ms - bars[-1].start_ms <= min_duration_ms:
            last_bar = bars.pop()
            bar = TimelineBar(
                last_bar.start_ms, end_ms, max(last_bar.kind, bar.kind, key=KINDS.index)
            )
        bars.append(bar)
    return bars


def find_markers(record: Record, review: Review) -> dict[int, str]:
    """Return the marker kind of each guess and wrong flag, by move index."""
    mines, last_relocation = set(record.mines or ()), max(record.forgiven, default=-1)
    markers = {}
    for move in review.moves:
        if move.verdict in move_evaluation.GUESS_VERDICTS or move.forgiven:
            markers[move.move] = FORGIVEN if move.forgiven else move.verdict
        elif move.verdict == move_evaluation.UNPROVED and move.cell not in mines:
            # Fair mode may later have relocated a mine from this cell. Up to `last_relocation`,
            # a flag therefore counts as wrong only if the cell was provably safe.
            is_wrong = move.move > last_relocation or move.risk == 1
            if is_wrong:
                markers[move.move] = WRONG_FLAG
    if review.cause is move_evaluation.LossCause.WRONG_FLAG and review.moves[-1].action == "chord":
        markers[review.moves[-1].move] = WRONG_FLAG
    return markers


def compute_time_breakdown(review: Review) -> list[TimeBreakdown]:
    breakdown = []
    for kind in (*KINDS[1:], move_evaluation.UNKNOWN):
        if moves := [move for move in review.moves if get_move_kind(move) == kind]:
            waits = [move.waited_ms for move in moves if move.move not in review.untimed]
            breakdown.append(
                TimeBreakdown(kind, len(moves), sum(waits), median(waits) if waits else None)
            )
    return breakdown
