"""Exports the history as CSV."""

import csv
from collections.abc import Iterable
from datetime import datetime, timedelta
from pathlib import Path

from sweeper_app.rules.registry import SHAPES
from sweeper_app.statistics.results import GameResult
from sweeper_app.storage.atomic_write import replace_atomically

COLUMNS = (
    *("ended_utc", "game", "level", "rows", "columns", "mines", "kind", "daily", "result"),
    *("seconds", "3bv", "clicks", "3bv_per_second", "efficiency", "id"),
    *("all_clicks", "throughput", "solved_3bv", "estimated_seconds", "surface"),
)


def write_csv(path: Path, results: Iterable[GameResult], decimal_comma: bool = False) -> int:
    """Write `results` to `path`, and return the number of data rows.

    With `decimal_comma` the delimiter is a semicolon, as spreadsheets in such locales expect.
    """

    def format_decimal(value: float | None) -> str:
        return "" if value is None else f"{value:.3f}".replace(".", "," if decimal_comma else ".")

    row_count = 0
    with (
        replace_atomically(path) as temporary_path,
        temporary_path.open("w", encoding="utf-8-sig", newline="") as stream,
    ):
        writer = csv.writer(stream, delimiter=";" if decimal_comma else ",")
        writer.writerow(COLUMNS)
        for game_id, size, kind, daily, outcome in results:
            ended_at = datetime(1970, 1, 1) + timedelta(seconds=outcome.ended_ms // 1000)
            standard_level = size.get_level(kind)
            level_name = standard_level.name if standard_level else "custom"
            row = (
                ended_at,
                SHAPES[size.surface].game,
                level_name,
                size.rows,
                size.cols,
                size.mine_count,
                kind,
                daily,
                "won" if outcome.won else "lost",
                format_decimal(outcome.time_ms / 1000),
                outcome.bbbv,
                outcome.move_count,
                format_decimal(outcome.speed),
                format_decimal(outcome.efficiency),
                # Without the prefix, a spreadsheet parses an id such as 12e345 as a number.
                f"game-{game_id}",
                outcome.clicks,
                format_decimal(outcome.throughput),
                outcome.completed_bbbv,
                format_decimal(outcome.estimated_ms and outcome.estimated_ms / 1000),
                size.surface,
            )
            writer.writerow(row)
            row_count += 1
    return row_count
