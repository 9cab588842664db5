"""Metrics and histograms computed from game outcomes."""

from sweeper_app.statistics.summary import GameOutcome, summarize_outcomes


def test_summarize_outcomes_computes_counts_streaks_times_and_rates():
    times = [4000, None, 2000, 8000, 0, None, 5000]
    summary = summarize_outcomes(
        [GameOutcome(0, time_ms is not None, time_ms or 0, 20, 30, 40) for time_ms in times]
    )
    assert summary.game_count == 7
    assert summary.win_count == 5
    assert summary.streak == 1
    assert summary.best_streak == 3
    assert (summary.best_ms, summary.median_ms) == (0, 4000)
    assert (summary.speed, summary.best_speed, summary.efficiency) == (4.5, 10, 0.5)


def test_histogram_puts_outlier_in_open_ended_bin():
    times = [*range(10_000, 30_000, 500), 9_000_000]
    histogram = summarize_outcomes(
        [GameOutcome(0, True, time_ms, 1, 1) for time_ms in times]
    ).histogram
    assert sum(histogram.counts) == len(times)
    assert histogram.counts[-1] == 1
    assert histogram.open_ended is True
    assert histogram.width_ms <= 5000


def test_loss_has_estimated_time_and_throughput_is_separate_from_efficiency():
    loss = GameOutcome(0, False, 5000, 40, 12, 20, 10)
    assert (loss.speed, loss.estimated_ms) == (2, 20_000)
    summary = summarize_outcomes(
        [loss, GameOutcome(0, True, 1, 8, 10), GameOutcome(0, True, 1, 8, 8, 16, 8)]
    )
    assert (summary.best_efficiency, summary.throughput) == (0.5, 0.8)
