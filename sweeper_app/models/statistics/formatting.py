"""Formats board names, dates and metrics for the Progress page."""

from PySide6.QtCore import QDateTime, QLocale

from sweeper_app.language import format_message, translate
from sweeper_app.models.formatting import (
    format_clock_time,
    format_exact_time,
    get_level_title,
    get_shape_title,
)
from sweeper_app.models.regional_formats import get_regional_locale
from sweeper_app.rules.kinds import RANDOM
from sweeper_app.rules.levels import Level
from sweeper_app.rules.registry import SHAPES, list_game_shapes
from sweeper_app.statistics.results import BoardSize, GameOutcome, get_board_size
from sweeper_app.statistics.trend import MetricChange


def format_size_title(size: Level | BoardSize) -> str:
    if isinstance(size, Level):
        return get_level_title(size)
    text = translate("History", "%1 × %2, %n mine(s)", "", size.mine_count)
    return format_message(text, size.rows, size.cols)


def format_board_name(board: Level | BoardSize) -> str:
    """Return the size title, prefixed by the shape title if the game has several shapes."""
    shape, title = SHAPES[get_board_size(board, RANDOM).surface], format_size_title(board)
    return (
        f"{get_shape_title(shape.name)} · {title}"
        if len(list_game_shapes(shape.game)) > 1
        else title
    )


def format_size_key(size: Level | BoardSize) -> str:
    return size.name if isinstance(size, Level) else f"{size.rows}x{size.cols}x{size.mine_count}"


def format_count(count: float | None) -> str:
    return "" if count is None else get_regional_locale().toString(round(count))


def format_time(time_ms: float | None) -> str:
    return "" if time_ms is None else format_exact_time(int(time_ms))


def format_speed(speed: float | None) -> str:
    return "" if speed is None else get_regional_locale().toString(float(speed), "f", 2)


def format_seconds(time_ms: float) -> str:
    return format_message(
        translate("History", "%1 s"), get_regional_locale().toString(time_ms / 1000, "f", 1)
    )


def format_percent(fraction: float | None) -> str:
    if fraction is None:
        return ""
    return format_message(translate("History", "%1%"), round(fraction * 100))


def describe_change(change: MetricChange) -> str:
    if change.metric == "speed":
        text = translate("History", "You have become %1 faster.")
        if change.current < change.previous:
            text = translate("History", "You have become %1 slower.")
        return format_message(text, format_percent(abs(change.current / change.previous - 1)))
    text = translate("History", "Your win rate has gone from %1 to %2.")
    if change.metric == "cleared":
        text = translate("History", "You used to clear %1 of a board, and now you clear %2.")
    return format_message(text, format_percent(change.previous), format_percent(change.current))


def format_bbbv(outcome: GameOutcome) -> str:
    """Return the total 3BV, or `solved/total` for a loss."""
    total_text = format_count(outcome.bbbv)
    if outcome.won or outcome.completed_bbbv is None:
        return total_text
    return f"{format_count(outcome.completed_bbbv)}/{total_text}"


def list_outcome_notes(outcome: GameOutcome) -> list[str]:
    """Describe the optional metrics: estimated winning time, and throughput without clicks."""
    notes = []
    if outcome.estimated_ms:
        text = translate("History", "At this pace, a win in %1")
        notes.append(format_message(text, format_clock_time(int(outcome.estimated_ms))))
    if outcome.clicks is None and outcome.throughput is not None:
        text = translate("History", "Efficiency without wasted clicks: %1")
        notes.append(format_message(text, format_percent(outcome.throughput)))
    return notes


def format_date(timestamp_ms: int) -> str:
    pattern = translate("History", "d MMM yyyy", "a date, in the letters of QLocale.toString")
    return QLocale().toString(QDateTime.fromMSecsSinceEpoch(timestamp_ms), pattern)


def format_date_time(timestamp_ms: int) -> str:
    time = QDateTime.fromMSecsSinceEpoch(timestamp_ms).time()
    time_text = get_regional_locale().toString(time, QLocale.FormatType.ShortFormat)
    return f"{format_date(timestamp_ms)}, {time_text}"
