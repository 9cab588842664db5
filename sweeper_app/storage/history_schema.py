"""The history's SQL schema and migration, and conversion between rows and games."""

import sqlite3
from collections.abc import Iterable, Sequence
from typing import Any

from sweeper_app.formats.save import validate_daily_date
from sweeper_app.language import translate
from sweeper_app.rules.errors import FormatError
from sweeper_app.rules.kinds import KINDS
from sweeper_app.rules.registry import SHAPES
from sweeper_app.statistics.results import BoardSize, GameOutcome, GameResult
from sweeper_app.storage.finished_game import MAX_TIMESTAMP_MS, FinishedGame
from sweeper_app.storage.history_version import APPLICATION_ID, VERSION
from sweeper_app.storage.row_table import COLUMN_DEFINITIONS

SIZE_COLUMNS = "surface, rows, cols, mine_count"
# The `clicks` column is `GameOutcome.move_count`; `all_clicks` is `GameOutcome.clicks`.
OUTCOME_COLUMNS = "ended_ms, won, time_ms, bbbv, clicks, all_clicks, solved_bbbv"
RESULT_COLUMNS = f"id, {SIZE_COLUMNS}, kind, daily, {OUTCOME_COLUMNS}"
SELECT_GAMES_WITH_RECORDS = (
    f"SELECT {RESULT_COLUMNS}, record FROM games JOIN records USING (number)"
)

# Records are in a separate table, so that a scan of `games` reads few database pages.
SCHEMA = f"""
BEGIN;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    surface TEXT NOT NULL,
    rows INTEGER NOT NULL,
    cols INTEGER NOT NULL,
    mine_count INTEGER NOT NULL,
    kind TEXT NOT NULL,
    daily TEXT NOT NULL,
    ended_ms INTEGER NOT NULL,
    won INTEGER NOT NULL,
    time_ms INTEGER NOT NULL,
    bbbv INTEGER NOT NULL,
    clicks INTEGER NOT NULL,
    all_clicks INTEGER,
    solved_bbbv INTEGER
);
CREATE TABLE records (number INTEGER PRIMARY KEY, record BLOB NOT NULL);
CREATE INDEX by_level ON games ({SIZE_COLUMNS}, kind, {OUTCOME_COLUMNS});
CREATE INDEX by_end ON games (ended_ms);
CREATE INDEX dailies ON games (daily) WHERE daily != '';
CREATE TABLE entries ({COLUMN_DEFINITIONS});
COMMIT;
"""

_MIGRATE_V1 = f"""
ALTER TABLE games ADD COLUMN all_clicks INTEGER;
ALTER TABLE games ADD COLUMN solved_bbbv INTEGER;
DROP INDEX by_level;
CREATE INDEX by_level ON games ({SIZE_COLUMNS}, kind, {OUTCOME_COLUMNS});
"""
_MIGRATE_V2 = f"CREATE TABLE entries ({COLUMN_DEFINITIONS});"
# A temporary view that lets one connection query a version 1 file without migrating it.
VIEW_V1 = """
CREATE TEMP VIEW games AS SELECT *, NULL AS all_clicks, NULL AS solved_bbbv FROM main.games
"""


def migrate_schema(database: sqlite3.Connection, version: int) -> None:
    """Migrate `database` from `version` to `VERSION` in one transaction."""
    if steps := "".join((_MIGRATE_V1, _MIGRATE_V2)[version - 1 :]):
        database.executescript(f"BEGIN IMMEDIATE; {steps} PRAGMA user_version = {VERSION}; COMMIT;")


def emulate_current_schema(database: sqlite3.Connection, version: int) -> None:
    """Create temporary objects, so that this connection can query a file of `version` unchanged."""
    for statement in (VIEW_V1, f"CREATE TEMP TABLE entries ({COLUMN_DEFINITIONS})")[version - 1 :]:
        database.execute(statement)


def insert_games(database: sqlite3.Connection, games: Iterable[FinishedGame]) -> int:
    """Insert the `games` with new ids in one transaction, and return the number inserted."""
    inserted_count = 0
    with database:
        for (game_id, size, kind, daily, outcome), compressed_record in games:
            cursor = database.execute(
                f"INSERT OR IGNORE INTO games ({RESULT_COLUMNS}) VALUES (?{', ?' * 13})",
                (game_id, *size, kind, daily, *outcome),
            )
            if cursor.rowcount:
                inserted_count += 1
                database.execute(
                    "REPLACE INTO records VALUES (?, ?)", (cursor.lastrowid, compressed_record)
                )
    return inserted_count


def parse_size(row: Sequence[Any]) -> BoardSize:
    if row[0] not in SHAPES or {*map(type, row[1:4])} != {int}:
        raise FormatError(translate("Errors", "the history is damaged"))
    return BoardSize(*row[:4])


def parse_outcomes(rows: Iterable[Sequence[Any]]) -> list[GameOutcome]:
    outcomes = list(map(GameOutcome._make, rows))
    try:
        is_valid = all(
            0 <= ended_ms <= MAX_TIMESTAMP_MS
            and won | time_ms | bbbv | (move_count - 1) >= 0
            and (click_count or 0) | (solved_bbbv or 0) >= 0
            for ended_ms, won, time_ms, bbbv, move_count, click_count, solved_bbbv in outcomes
        )
    except TypeError:
        is_valid = False
    if not is_valid:
        raise FormatError(translate("Errors", "the history is damaged"))
    return outcomes


def parse_result(row: Sequence[Any]) -> GameResult:
    game_id, kind, daily = row[0], row[5], row[6]
    if kind not in KINDS or not isinstance(daily, str) or not str(game_id).isalnum():
        raise FormatError(translate("Errors", "the history is damaged"))
    outcome = parse_outcomes([row[7:14]])[0]
    return GameResult(game_id, parse_size(row[1:5]), kind, validate_daily_date(daily), outcome)


def parse_game_row(row: Sequence[Any]) -> FinishedGame:
    return FinishedGame(parse_result(row), row[14])
