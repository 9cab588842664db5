"""Tests for trend detection in game outcomes and review summaries."""

from random import Random

import pytest

from sweeper_app.reviews.move_evaluation import LossCause
from sweeper_app.statistics.report import PatternOccurrences, ReviewSummary, build_report
from sweeper_app.statistics.results import GameOutcome
from sweeper_app.statistics.summary import summarize_outcomes
from sweeper_app.statistics.trend import find_recent_change


def test_trend_of_losses_ignores_idle_games():
    losses = [
        GameOutcome(index, False, 1000 * (10 + index), 100, 9, 9, 10 + index) for index in range(30)
    ]
    losses[-2:] = [loss._replace(time_ms=3_600_000) for loss in losses[-2:]]
    assert find_recent_change(losses) == ("cleared", pytest.approx(0.17), pytest.approx(0.32))
    assert {window.speed for window in summarize_outcomes(losses[-9:]).rolling_windows} == {1}


def test_find_recent_change_has_low_false_positive_rate():
    rng = Random(1)

    def create_outcome():
        time_ms = round(20_000 * rng.lognormvariate(0, 0.3))
        return GameOutcome(0, rng.random() < 0.5, time_ms, 40, 9, 9, rng.randrange(40))

    changes = [find_recent_change([create_outcome() for _ in range(40)]) for _ in range(200)]
    assert len(list(filter(None, changes))) <= 10


def test_build_report_detects_decreasing_losses_and_waits():
    early_summary = ReviewSummary(
        LossCause.WRONG_FLAG, None, 300, {"1-1": PatternOccurrences(1, 0, 2000)}
    )
    late_summary = ReviewSummary(None, None, 300, {"1-1": PatternOccurrences(1, 0, 700)})
    report = build_report([early_summary] * 8 + [late_summary] * 8)
    assert (report.causes[LossCause.WRONG_FLAG].trend, report.patterns["1-1"].trend) == (-1, -1)
    assert report.causes[LossCause.BAD_LUCK].trend == 0
