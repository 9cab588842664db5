"""Detects statistically significant changes in a player's results."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from statistics import fmean, median, pvariance
from typing import NamedTuple

from sweeper_app.statistics.results import GameOutcome
from sweeper_app.statistics.summary import filter_speed_samples

MIN_SAMPLE_SIZE = 12
_RECENT_GAME_COUNT = 200
# In standard errors. The two-sided false-positive rate is about 1%.
_Z_THRESHOLD = 2.5


class MetricChange(NamedTuple):
    """`metric` is `wins`, `cleared` or `speed`. A higher value is better for each."""

    metric: str
    previous: float
    current: float


def detect_trend(values: Sequence[float]) -> int:
    """Compare the two halves of `values` with a rank-sum test.

    Return 1 if the second half is significantly higher, -1 if significantly lower, and else 0.
    """
    count, half, sorted_values = len(values), len(values) // 2, sorted(values)
    if count < MIN_SAMPLE_SIZE:
        return 0
    ranks = [
        bisect_left(sorted_values, value) + bisect_right(sorted_values, value) for value in values
    ]
    standard_error = math.sqrt(pvariance(ranks) * (1 / half + 1 / (count - half)))
    rank_difference = fmean(ranks[half:]) - fmean(ranks[:half])
    return (rank_difference > _Z_THRESHOLD * standard_error) - (
        rank_difference < -_Z_THRESHOLD * standard_error
    )


def find_recent_change(outcomes: Sequence[GameOutcome]) -> MetricChange | None:
    """Find a significant change in the latest `outcomes`, preferring an improvement.

    `outcomes` must all be of one level and kind.
    """
    recent_outcomes = outcomes[-_RECENT_GAME_COUNT:]
    fractions = [outcome.cleared_fraction for outcome in recent_outcomes]
    changes = []
    for metric, values in (
        ("wins", [float(outcome.won) for outcome in recent_outcomes]),
        ("speed", [outcome.speed or 0.0 for outcome in filter_speed_samples(recent_outcomes)]),
        ("cleared", [fraction for fraction in fractions if fraction is not None]),
    ):
        if direction := detect_trend(values):
            half, average = len(values) // 2, median if metric == "speed" else fmean
            change = MetricChange(metric, average(values[:half]), average(values[half:]))
            if (change.current - change.previous) * direction >= 0.02:
                changes.append(change)
    return max(changes, key=lambda candidate: candidate.current > candidate.previous, default=None)
