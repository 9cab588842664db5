"""Aggregates reviews into loss causes, pattern timings and the player's main weakness."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple

from sweeper_app.reviews.game_review import Review
from sweeper_app.reviews.move_evaluation import NUMBER, PROVED, LossCause
from sweeper_app.solver.steps.patterns import (
    ONE_ONE,
    ONE_TWO,
    ONE_TWO_ONE,
    ONE_TWO_TWO_ONE,
    PATTERNS,
)
from sweeper_app.statistics.trend import detect_trend

# A report covers the latest `MAX_REPORT_GAMES`, and needs `MIN_REPORT_GAMES` to name a weakness.
MAX_REPORT_GAMES = 100
MIN_REPORT_GAMES = 5
LOSES, MISSED, SLOW = "loses", "missed", "slow"
_MIN_LOSSES = 3
_MIN_MISSES = 5
# The minimum number of timed games for computing a median wait.
_MIN_TIMED_GAMES = 3
# A strong player's wait before a pattern, as a multiple of the wait before a single-clue move.
_PAIR_WAIT_FACTOR, _DEEP_WAIT_FACTOR = 3, 6
_PAIR_PATTERNS = (ONE_ONE, ONE_TWO, ONE_TWO_ONE, ONE_TWO_TWO_ONE)
_SLOW_FACTOR = 1.5


class PatternOccurrences(NamedTuple):
    """One pattern's counts in one game. `wait_ms` is the median wait, or 0 if none was timed."""

    used_count: int
    missed_count: int
    wait_ms: int


@dataclass(frozen=True)
class ReviewSummary:
    """The subset of a `Review` that `build_report` uses."""

    cause: LossCause | None = None
    # The pattern that would have avoided the loss.
    loss_pattern: str | None = None
    # The median wait before a single-clue move, or 0 if none was timed.
    baseline_wait_ms: int = 0
    patterns: dict[str, PatternOccurrences] = field(default_factory=dict)


class CauseStatistics(NamedTuple):
    cause: LossCause
    loss_count: int
    # The result of `detect_trend` for the fraction of games lost to `cause`.
    trend: int


class PatternStatistics(NamedTuple):
    pattern: str
    occurrence_count: int
    missed_count: int
    wait_ms: float | None
    trend: int


class Weakness(NamedTuple):
    """A pattern or cause with `kind` `LOSES`, or a pattern with `kind` `MISSED` or `SLOW`."""

    kind: str
    pattern: str | None
    cause: LossCause | None = None
    # `total_count` counts all losses for `LOSES`, and all occurrences of `pattern` for `MISSED`.
    occurrence_count: int = 0
    total_count: int = 0


@dataclass(frozen=True)
class Report:
    game_count: int
    loss_count: int
    causes: dict[LossCause, CauseStatistics]
    patterns: dict[str, PatternStatistics]
    baseline_wait_ms: float | None
    weakness: Weakness | None

    @property
    def is_mostly_bad_luck(self) -> bool:
        """Whether `BAD_LUCK` caused more than half of the losses, and at least `_MIN_LOSSES`."""
        count = self.causes[LossCause.BAD_LUCK].loss_count
        return count >= _MIN_LOSSES and 2 * count > self.loss_count

    @property
    def weakest_pattern(self) -> str | None:
        """The pattern of `weakness`, else the most often missed pattern, else the slowest."""
        if self.weakness and self.weakness.pattern:
            return self.weakness.pattern
        if self.game_count < MIN_REPORT_GAMES or not self.patterns:
            return None
        return max(
            self.patterns.values(), key=lambda entry: (entry.missed_count, _normalize_wait(entry))
        ).pattern


def summarize_review(review: Review) -> ReviewSummary:
    waits: dict[str | None, list[int]] = defaultdict(list)
    for move in review.timed_moves:
        if move.verdict == PROVED and (move.pattern or move.rule == NUMBER):
            waits[move.pattern].append(move.waited_ms)
    median_waits = {name: round(median(pattern_waits)) for name, pattern_waits in waits.items()}
    used_counts = Counter(move.pattern for move in review.moves)
    missed_counts = Counter(review.missed.values())
    patterns = {
        pattern: PatternOccurrences(
            used_counts[pattern], missed_counts[pattern], median_waits.get(pattern, 0)
        )
        for pattern in PATTERNS
        if used_counts[pattern] or missed_counts[pattern]
    }
    loss_pattern = review.moments[0].pattern if review.cause else None
    return ReviewSummary(review.cause, loss_pattern, median_waits.get(None, 0), patterns)


def build_report(summaries: Sequence[ReviewSummary]) -> Report:
    """`summaries` must be in chronological order."""
    causes = {}
    for cause in LossCause:
        loss_flags = [summary.cause is cause for summary in summaries]
        causes[cause] = CauseStatistics(cause, sum(loss_flags), detect_trend(loss_flags))
    patterns = {}
    for name in PATTERNS:
        if occurrences := [
            summary.patterns[name] for summary in summaries if name in summary.patterns
        ]:
            waits = [entry.wait_ms for entry in occurrences if entry.wait_ms]
            used_count = sum(entry.used_count for entry in occurrences)
            missed_count = sum(entry.missed_count for entry in occurrences)
            patterns[name] = PatternStatistics(
                name,
                used_count + missed_count,
                missed_count,
                _compute_median_wait(waits),
                detect_trend(waits),
            )
    baseline_wait_ms = _compute_median_wait(
        [summary.baseline_wait_ms for summary in summaries if summary.baseline_wait_ms]
    )
    pattern_statistics, weakness = list(patterns.values()), None
    if len(summaries) >= MIN_REPORT_GAMES:
        weakness = (
            _find_loss_weakness(summaries)
            or _find_missed_pattern(pattern_statistics)
            or _find_slow_pattern(pattern_statistics, baseline_wait_ms)
        )
    loss_count = sum(entry.loss_count for entry in causes.values())
    return Report(len(summaries), loss_count, causes, patterns, baseline_wait_ms, weakness)


def _compute_median_wait(waits: Sequence[int]) -> float | None:
    return median(waits) if len(waits) >= _MIN_TIMED_GAMES else None


def _find_loss_weakness(summaries: Sequence[ReviewSummary]) -> Weakness | None:
    losses = [summary for summary in summaries if summary.cause]
    avoidable_losses = [summary for summary in losses if summary.cause is not LossCause.BAD_LUCK]
    if len(avoidable_losses) < max(_MIN_LOSSES, len(losses) / 3):
        return None
    # The 1-2-1 and 1-2-2-1 patterns consist of 1-2 patterns, so all three count as `ONE_TWO`.
    loss_counts = Counter(
        ONE_TWO if summary.loss_pattern in _PAIR_PATTERNS[1:] else summary.loss_pattern
        for summary in avoidable_losses
    )
    pattern, count = loss_counts.most_common(1)[0]
    if pattern and count >= max(_MIN_LOSSES, len(avoidable_losses) / 2):
        return Weakness(LOSES, pattern, None, count, len(losses))
    cause, count = Counter(summary.cause for summary in avoidable_losses).most_common(1)[0]
    return Weakness(LOSES, None, cause, count, len(losses)) if count >= _MIN_LOSSES else None


def _find_missed_pattern(patterns: Sequence[PatternStatistics]) -> Weakness | None:
    """Consider pair patterns only: strong players skip deeper logic deliberately to save time."""
    pair_patterns = [entry for entry in patterns if entry.pattern in _PAIR_PATTERNS]
    missed_patterns = [
        entry
        for entry in pair_patterns
        if entry.missed_count >= max(_MIN_MISSES, entry.occurrence_count * 2 / 3)
    ]
    worst = max(missed_patterns, key=lambda entry: entry.missed_count, default=None)
    return (
        Weakness(MISSED, worst.pattern, None, worst.missed_count, worst.occurrence_count)
        if worst
        else None
    )


def _normalize_wait(entry: PatternStatistics) -> float:
    """Scale `entry.wait_ms` to the equivalent single-clue wait of a strong player."""
    return (entry.wait_ms or 0) / (
        _PAIR_WAIT_FACTOR if entry.pattern in _PAIR_PATTERNS else _DEEP_WAIT_FACTOR
    )


def _find_slow_pattern(
    patterns: Sequence[PatternStatistics], baseline_wait_ms: float | None
) -> Weakness | None:
    """Of the patterns that are slow relative to `baseline_wait_ms`, select the most costly.

    A pattern's cost is its occurrence count times its median wait.
    """
    slow_patterns = [
        entry
        for entry in patterns
        if baseline_wait_ms and _normalize_wait(entry) >= _SLOW_FACTOR * baseline_wait_ms
    ]
    worst = max(
        slow_patterns, key=lambda entry: entry.occurrence_count * (entry.wait_ms or 0), default=None
    )
    return Weakness(SLOW, worst.pattern) if worst else None
