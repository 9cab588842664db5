"""Builds the data for `Plot.qml`: labelled `points` in the unit square, and `ticks`."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from sweeper_app.language import format_message, translate
from sweeper_app.models.formatting import format_clock_time, format_exact_time
from sweeper_app.models.statistics import formatting
from sweeper_app.statistics.summary import RollingWindow, Summary

Plot = dict[str, Any]
_CLOCK_STEPS_MS = [
    1000 * seconds for seconds in (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600)
]
_MAX_TICK_INTERVALS = 4


def build_progress_plot(summary: Summary, metric: str) -> Plot:
    samples = [
        (window, value)
        for window in summary.rolling_windows
        if (value := _get_metric(window, metric)) is not None
    ]
    if not samples:
        return _build_plot([], [], "", "")
    format_value: Callable[[float], str] = {
        "time": formatting.format_time,
        "speed": formatting.format_speed,
    }.get(metric, formatting.format_percent)
    values = [value for _, value in samples]
    steps = _CLOCK_STEPS_MS if metric == "time" else [0.05, 0.1, 0.25, 0.5]
    tick_values = _compute_ticks(min(values), max(values), steps)
    span = tick_values[-1] - tick_values[0]
    points = [
        {
            "x": index / (len(samples) - 1) if len(samples) > 1 else 0.5,
            "y": (value - tick_values[0]) / span,
            "value": format_value(value) + (" 3BV/s" if metric == "speed" else ""),
            "text": _describe_window(window),
        }
        for index, (window, value) in enumerate(samples)
    ]
    ticks = [
        _format_axis_time(tick) if metric == "time" else format_value(tick) for tick in tick_values
    ]
    first_label, last_label = (formatting.format_date(samples[end][0].ended_ms) for end in (0, -1))
    return _build_plot(points, ticks, first_label, last_label)


def build_time_histogram(summary: Summary) -> Plot:
    start_ms, bin_width_ms, counts, open_ended = summary.histogram
    if not counts:
        return _build_plot([], [], "", "")
    tick_values = _compute_ticks(0, max(counts), [1])
    points = []
    for index, count in enumerate(counts):
        low, high = (_format_axis_time(start_ms + (index + end) * bin_width_ms) for end in (0, 1))
        text = translate("History", "%1 to %2")
        if open_ended and index == len(counts) - 1:
            text = translate("History", "%1 or more")
        points.append(
            {
                "x": (index + 0.5) / len(counts),
                "y": count / tick_values[-1],
                "value": translate("History", "%n win(s)", "", count),
                "text": format_message(text, low, high),
            }
        )
    ticks = [formatting.format_count(tick) for tick in tick_values]
    plot = _build_plot(
        points, ticks, _format_axis_time(start_ms), f"{low}+" if open_ended else high
    )
    median_bin = int((summary.median_ms or 0) - start_ms) // bin_width_ms
    return plot | {"defaultIndex": min(len(counts) - 1, median_bin)}


def _build_plot(
    points: list[dict[str, Any]], ticks: list[str], first_label: str, last_label: str
) -> Plot:
    """`defaultIndex` is the point whose value is displayed until the player selects another."""
    return {
        "points": points,
        "ticks": ticks,
        "firstLabel": first_label,
        "lastLabel": last_label,
        "defaultIndex": len(points) - 1,
    }


def _get_metric(window: RollingWindow, metric: str) -> float | None:
    return {
        "time": window.time_ms,
        "speed": window.speed,
        "efficiency": window.efficiency,
        "cleared": window.cleared_fraction,
        "wins": window.win_count / window.game_count,
    }[metric]


def _describe_window(window: RollingWindow) -> str:
    text = translate("History", "games %1 to %2, until %3")
    first = formatting.format_count(window.first_game_number)
    last = formatting.format_count(window.first_game_number + window.game_count - 1)
    return format_message(text, first, last, formatting.format_date(window.ended_ms))


def _format_axis_time(time_ms: float) -> str:
    """Format `time_ms` as a tick label, without trailing zeros in the fraction."""
    whole_ms = int(time_ms)
    return (
        format_exact_time(whole_ms).rstrip("0") if whole_ms % 1000 else format_clock_time(whole_ms)
    )


def _compute_ticks(low: float, high: float, steps: Sequence[float]) -> list[float]:
    """Return evenly spaced multiples of a round step that cover the range `low` to `high`."""
    larger_steps = (steps[-1] * factor * 10**power for power in range(20) for factor in (2, 5, 10))
    for step in (*steps, *larger_steps):
        first, last = math.floor(low / step), math.ceil(high / step)
        if last - first <= _MAX_TICK_INTERVALS:
            break
    if first == last:
        first, last = (first - 1, last) if first else (0, 1)
    return [step * multiple for multiple in range(first, last + 1)]
