"""Aggregates game outcomes into totals, medians, rolling windows and a time histogram."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from sweeper_app.statistics.results import GameOutcome

MIN_TREND_GAMES = 5
_MAX_WINDOWS = 40
# A loss with less solved 3BV is too short to be a speed sample.
_MIN_SOLVED_BBBV = 5
# A game slower than the median by more than this factor is assumed to include idle time.
_IDLE_SLOWDOWN_FACTOR = 5
_MAX_BINS = 24
_BIN_WIDTHS_MS = (
    100,
    200,
    500,
    *(1000 * seconds for seconds in (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800)),
)


class RollingWindow(NamedTuple):
    """Consecutive games aggregated into one plot point. `time_ms` is the median of the wins."""

    first_game_number: int
    game_count: int
    win_count: int
    ended_ms: int
    time_ms: float | None
    speed: float | None
    efficiency: float | None
    cleared_fraction: float | None


class TimeHistogram(NamedTuple):
    """Win counts in equal-width time bins. If `open_ended`, the last bin has no upper bound."""

    start_ms: int
    width_ms: int
    counts: list[int]
    open_ended: bool


@dataclass(frozen=True)
class Summary:
    game_count: int
    win_count: int
    streak: int
    best_streak: int
    best_ms: int | None
    median_ms: float | None
    bbbv: float | None
    speed: float | None
    best_speed: float | None
    efficiency: float | None
    best_efficiency: float | None
    # The median 3BV per move of the wins that have no click count.
    throughput: float | None
    rolling_windows: list[RollingWindow]
    histogram: TimeHistogram


def summarize_outcomes(outcomes: Sequence[GameOutcome]) -> Summary:
    """`outcomes` must be in chronological order."""
    wins = [outcome for outcome in outcomes if outcome.won]
    times, speeds, efficiencies = _compute_sorted_metrics(wins)
    win_streaks = [
        len(list(run)) if won else 0 for won, run in groupby(outcome.won for outcome in outcomes)
    ]
    return Summary(
        game_count=len(outcomes),
        win_count=len(wins),
        streak=win_streaks[-1] if win_streaks else 0,
        best_streak=max(win_streaks, default=0),
        best_ms=min(times, default=None),
        median_ms=_get_sorted_median(times),
        bbbv=_get_sorted_median(sorted(outcome.bbbv for outcome in wins)),
        speed=_get_sorted_median(speeds),
        best_speed=max(speeds, default=None),
        efficiency=_get_sorted_median(efficiencies),
        best_efficiency=max(efficiencies, default=None),
        throughput=_get_sorted_median(
            sorted(outcome.bbbv / outcome.move_count for outcome in wins if outcome.clicks is None)
        ),
        rolling_windows=_compute_rolling_windows(outcomes),
        histogram=_compute_histogram(times),
    )


def filter_speed_samples(outcomes: Iterable[GameOutcome]) -> list[GameOutcome]:
    """Return the outcomes with a representative speed: no early losses and no idle games."""
    candidates = [
        outcome
        for outcome in outcomes
        if outcome.time_ms and (outcome.won or (outcome.completed_bbbv or 0) >= _MIN_SOLVED_BBBV)
    ]
    median_speed = _compute_median(outcome.speed for outcome in candidates) or 0
    return [
        outcome
        for outcome in candidates
        if (outcome.speed or 0) * _IDLE_SLOWDOWN_FACTOR >= median_speed
    ]


def _compute_sorted_metrics(
    wins: Sequence[GameOutcome],
) -> tuple[Sequence[int], Sequence[float], Sequence[float]]:
    return (
        sorted(win.time_ms for win in wins),
        sorted(win.bbbv * 1000 / win.time_ms for win in wins if win.time_ms),
        sorted(win.bbbv / win.clicks for win in wins if win.clicks),
    )


def _get_sorted_median(sorted_values: Sequence[float]) -> float | None:
    half = len(sorted_values) // 2
    return (sorted_values[half] + sorted_values[~half]) / 2 if sorted_values else None


def _compute_median(values: Iterable[float | None]) -> float | None:
    return _get_sorted_median(sorted(value for value in values if value is not None))


def _compute_rolling_windows(outcomes: Sequence[GameOutcome]) -> list[RollingWindow]:
    """Aggregate overlapping windows of `outcomes`, to smooth out the variance between games."""
    game_count = len(outcomes)
    if game_count < MIN_TREND_GAMES:
        return []
    window_size = max(3, min(game_count // 3, max(200, game_count // 20)))
    step_count = min(game_count - window_size, _MAX_WINDOWS - 1)
    speed_samples = set(filter_speed_samples(outcomes))
    metric_rows = [
        (outcome.time_ms if outcome.won else None, outcome.speed, outcome.efficiency)
        if outcome in speed_samples
        else (None,) * 3
        for outcome in outcomes
    ]
    cleared_fractions = [outcome.cleared_fraction for outcome in outcomes]

    def create_window(start_index: int) -> RollingWindow:
        window = slice(start_index, start_index + window_size)
        time_ms, speed, efficiency = map(_compute_median, zip(*metric_rows[window], strict=True))
        fractions = [fraction for fraction in cleared_fractions[window] if fraction is not None]
        win_count = sum(outcome.won for outcome in outcomes[window])
        ended_ms = outcomes[window][-1].ended_ms
        mean_fraction = sum(fractions) / len(fractions) if fractions else None
        return RollingWindow(
            start_index + 1,
            window_size,
            win_count,
            ended_ms,
            time_ms,
            speed,
            efficiency,
            mean_fraction,
        )

    return [
        create_window(step * (game_count - window_size) // step_count)
        for step in range(step_count + 1)
    ]


def _compute_histogram(times: Sequence[int]) -> TimeHistogram:
    if not times:
        return TimeHistogram(0, _BIN_WIDTHS_MS[0], [], False)
    # Exclude outliers from the range, or one idle game would put all other wins in a single bin.
    lower_quartile, upper_quartile = times[len(times) // 4], times[(len(times) - 1) * 3 // 4]
    upper_limit_ms = (
        min(times[-1], upper_quartile + 3 * (upper_quartile - lower_quartile))
        if len(times) >= 8
        else times[-1]
    )
    max_bins = min(_MAX_BINS, 6 + len(times) // 3)
    valid_widths = (
        bin_width
        for bin_width in _BIN_WIDTHS_MS
        if upper_limit_ms // bin_width - times[0] // bin_width < max_bins - 1
    )
    width = next(valid_widths, (upper_limit_ms // (max_bins - 2) // 60_000 + 1) * 60_000)
    first_bin = times[0] // width
    last_bin = min(upper_limit_ms // width + 1, times[-1] // width)
    counts = [0] * (last_bin - first_bin + 1)
    for time_ms in times:
        counts[min(time_ms // width, last_bin) - first_bin] += 1
    return TimeHistogram(first_bin * width, width, counts, times[-1] // width > last_bin)
