"""Queries on the database of finished games. Each may raise `HistoryUnavailableError`."""

import contextlib
import json
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from sweeper_app.formats.record import deserialize_record
from sweeper_app.play.clock import Clock
from sweeper_app.play.record import Record
from sweeper_app.play.session import GameSession
from sweeper_app.rules.errors import SweeperError
from sweeper_app.rules.kinds import HELPED, KINDS, RANDOM
from sweeper_app.rules.levels import Level
from sweeper_app.statistics.results import (
    MAX_FUTURE_OFFSET_MS,
    BoardSize,
    GameOutcome,
    GameResult,
    HistoryQuery,
    compute_outcome,
    get_board_size,
    get_level_or_size,
    list_mine_counts,
)
from sweeper_app.storage import history_schema as schema
from sweeper_app.storage.errors import StorageErrorEvent
from sweeper_app.storage.finished_game import (
    FinishedGame,
    decompress_record,
    decompress_record_text,
)
from sweeper_app.storage.history_file import HistoryFile
from sweeper_app.storage.history_recovery import recover_games
from sweeper_app.storage.history_schema import OUTCOME_COLUMNS, RESULT_COLUMNS, SIZE_COLUMNS
from sweeper_app.storage.write_guard import WriteGuard

_BATCH_SIZE = 500
_SELECT_RECORD = "SELECT record FROM games JOIN records USING (number) WHERE id = ?"
# Time, speed and efficiency are NULL for a loss, so losses sort last in both directions.
_SORT_EXPRESSIONS = {
    "time": "CASE WHEN won THEN time_ms END",
    "bbbv": "bbbv",
    "speed": "CASE WHEN won THEN 1.0 * bbbv / time_ms END",
    "efficiency": "CASE WHEN won THEN 1.0 * bbbv / all_clicks END",
}


class WinRanking(NamedTuple):
    """A win's ranks among the wins of the same level and kind.

    Ties share a rank.
    """

    # The number of wins on all boards.
    total_win_count: int
    win_count: int
    speed_rank: int
    # The rank among the wins that have a click count.
    efficiency_rank: int


class History:
    def __init__(
        self,
        profile_directory: Path,
        on_error: Callable[[StorageErrorEvent], None],
        write_guard: WriteGuard | None = None,
        wall_time: Callable[[], float] = time.time,
    ) -> None:
        self._wall_time = wall_time
        self._file = HistoryFile(profile_directory, on_error, write_guard or WriteGuard())

    def import_games(self, games: Iterable[FinishedGame]) -> int:
        """Insert the new `games` and return their count. If iteration raises, insert none."""
        # Stage `games` in a temporary database, so that a slow iterable is neither buffered in
        # memory nor consumed under the history's lock.
        with contextlib.closing(sqlite3.connect("")) as staging_database:
            try:
                staging_database.executescript(schema.SCHEMA)
                schema.insert_games(staging_database, games)
            except sqlite3.Error as error:
                raise OSError(str(error)) from None

            def copy_staged_games(database: sqlite3.Connection) -> int:
                rows = staging_database.execute(schema.SELECT_GAMES_WITH_RECORDS)
                return schema.insert_games(database, map(schema.parse_game_row, rows))

            return self._file.run_operation(copy_staged_games, for_writing=True)

    def add_games(self, games: list[FinishedGame]) -> int:
        return self._file.run_operation(partial(schema.insert_games, games=games), for_writing=True)

    def replace_games(self, old_ids: list[str], games: list[FinishedGame]) -> None:
        """Delete the games with `old_ids` and insert `games`, in one transaction."""

        def delete_and_insert(database: sqlite3.Connection) -> None:
            rows = [(game_id,) for game_id in old_ids]
            sql = "DELETE FROM records WHERE number IN (SELECT number FROM games WHERE id = ?)"
            database.executemany(sql, rows)
            database.executemany("DELETE FROM games WHERE id = ?", rows)
            schema.insert_games(database, games)  # commits

        self._file.run_operation(delete_and_insert, for_writing=True)

    def merge_fallback_files(self) -> None:
        """Insert the games from the fallback files of earlier releases, without changing those."""
        if paths := self._file.list_fallback_files():
            known_ids = self.list_game_ids()
            for path in paths:
                with contextlib.suppress(sqlite3.Error):
                    if games := list(recover_games(path, known_ids)):
                        self.add_games(games)

    def list_game_ids(self) -> set[str]:
        return set(self._fetch_rows(lambda row: row[0], "SELECT id FROM games"))

    def list_latest_ids(self, query: HistoryQuery, count: int) -> list[str]:
        """Return the ids of the latest `count` games that match `query`, newest first."""
        where_clause, parameters = _build_where_clause(query)
        order = self._build_date_order("DESC")
        sql = f"SELECT id FROM games {where_clause} ORDER BY {order} LIMIT :count"
        parameters["count"] = count
        return self._file.run_operation(
            lambda database: [str(row[0]) for row in database.execute(sql, parameters)]
        )

    def find_missing_ids(self, game_ids: Iterable[str]) -> set[str]:
        sql = "SELECT value FROM json_each(?) WHERE value NOT IN (SELECT id FROM games)"
        return set(self._fetch_rows(lambda row: row[0], sql, json.dumps(list(game_ids))))

    def count_games_by_board(self) -> dict[tuple[BoardSize, str], int]:
        """Return the number of games for each (board size, kind)."""
        sql = f"SELECT {SIZE_COLUMNS}, kind, count(*) FROM games GROUP BY {SIZE_COLUMNS}, kind"
        return dict(self._fetch_rows(lambda row: ((schema.parse_size(row), row[4]), row[5]), sql))

    def list_outcomes(self, query: HistoryQuery, limit: int = -1) -> list[GameOutcome]:
        """Return the latest `limit` outcomes for `query` (all if -1), oldest first."""
        where_clause, parameters = _build_where_clause(query)
        sql = (
            f"SELECT {OUTCOME_COLUMNS} FROM games {where_clause} "
            f"ORDER BY {self._build_date_order('DESC')} LIMIT :limit"
        )
        parameters["limit"] = limit
        return self._file.run_operation(
            lambda database: schema.parse_outcomes(database.execute(sql, parameters))
        )[::-1]

    def list_daily_results(self) -> list[GameResult]:
        sql = f"SELECT {RESULT_COLUMNS} FROM games WHERE daily != ''"
        return self._fetch_rows(schema.parse_result, sql)

    def compute_ranking(self, result: GameResult) -> WinRanking:
        where_clause, parameters = _build_where_clause(
            HistoryQuery(size=get_level_or_size(result.size, result.kind), kind=result.kind)
        )
        sql = f"""
            SELECT (SELECT total(won) FROM games), total(won),
                1 + total(won AND time_ms > 0 AND bbbv * :time_ms > :bbbv * time_ms),
                1 + total(won AND bbbv * :clicks > :bbbv * all_clicks)
            FROM games {where_clause}"""
        outcome = result.outcome
        parameters |= {
            "time_ms": outcome.time_ms,
            "bbbv": outcome.bbbv,
            "clicks": outcome.clicks,
        }
        row = self._file.run_operation(
            lambda database: database.execute(sql, parameters).fetchone()
        )
        return WinRanking(*map(int, row))

    def count_games(self, query: HistoryQuery) -> int:
        where_clause, parameters = _build_where_clause(query)
        sql = f"SELECT count(*) FROM games {where_clause}"
        return self._file.run_operation(
            lambda database: int(database.execute(sql, parameters).fetchone()[0])
        )

    def list_results(self, query: HistoryQuery, offset: int, limit: int) -> list[GameResult]:
        where_clause, parameters = _build_where_clause(query)
        direction = "DESC" if query.descending else "ASC"
        order = (
            self._build_date_order(direction)
            if query.order == "date"
            else f"{_SORT_EXPRESSIONS[query.order]} {direction} NULLS LAST"
        )
        sql = (
            f"SELECT {RESULT_COLUMNS} FROM games {where_clause} "
            f"ORDER BY {order}, number {direction} LIMIT :limit OFFSET :offset"
        )
        parameters |= {"limit": limit, "offset": offset}
        results = self._file.run_operation(
            lambda database: list(map(schema.parse_result, database.execute(sql, parameters)))
        )
        return self._fill_missing_solved_bbbv(results)

    def load_record(self, game_id: str) -> Record | None:
        """Return None if the history has no game with `game_id`."""
        records = self._fetch_rows(
            lambda row: deserialize_record(decompress_record(row[0])), _SELECT_RECORD, game_id
        )
        return next(iter(records), None)

    def list_games_by_prefix(self, id_prefix: str) -> list[FinishedGame]:
        # "~" sorts after every letter and digit.
        sql = f"{schema.SELECT_GAMES_WITH_RECORDS} WHERE id BETWEEN ?1 AND ?1 || '~'"
        return self._fetch_rows(_parse_valid_game, sql, id_prefix)

    def iter_results(self) -> Iterator[GameResult]:
        results = self._iter_in_batches(schema.parse_result, f"SELECT {RESULT_COLUMNS} FROM games")
        while batch := list(islice(results, _BATCH_SIZE)):
            yield from self._fill_missing_solved_bbbv(batch)

    def iter_games(self) -> Iterator[FinishedGame]:
        return self._iter_in_batches(_parse_valid_game, schema.SELECT_GAMES_WITH_RECORDS)

    def _build_date_order(self, direction: str) -> str:
        """Return chronological ORDER BY terms, in which games with a future date are the oldest.

        Otherwise such a game would stay the latest, and fix the win streak, until that date.
        """
        max_ended_ms = round(self._wall_time() * 1000) + MAX_FUTURE_OFFSET_MS
        sql = "SELECT 1 FROM games WHERE ended_ms > ? LIMIT 1"
        # The first term cannot use an index, so it is added only if it changes the order.
        if self._fetch_rows(bool, sql, max_ended_ms):
            return f"ended_ms <= {max_ended_ms} {direction}, ended_ms {direction}"
        return f"ended_ms {direction}"

    def _fill_missing_solved_bbbv(self, results: list[GameResult]) -> list[GameResult]:
        """Fill in `solved_bbbv` for losses from schema version 1, which did not store it."""
        incomplete_ids = [
            result.game_id for result in results if result.outcome.completed_bbbv is None
        ]
        backfill = partial(_backfill_solved_bbbv, game_ids=incomplete_ids)
        solved_by_id = self._file.run_operation(backfill) if incomplete_ids else {}
        return [
            result._replace(
                outcome=result.outcome._replace(solved_bbbv=solved_by_id[result.game_id])
            )
            if result.game_id in solved_by_id
            else result
            for result in results
        ]

    def _iter_in_batches[T](self, parse: Callable[[Any], T], select: str) -> Iterator[T]:
        """Yield rows oldest first. The lock is released between batches, to allow inserts."""
        where_clause = "WHERE (ended_ms, id) > (?, ?)"
        sql = f"{select} {where_clause} ORDER BY ended_ms, id LIMIT {_BATCH_SIZE}"
        last_key = (-1, "")
        while batch := self._fetch_rows(lambda row: ((row[7], row[0]), parse(row)), sql, *last_key):
            yield from (item for _, item in batch)
            last_key = batch[-1][0]

    def _fetch_rows[T](self, parse: Callable[[Any], T], sql: str, *parameters: object) -> list[T]:
        return self._file.run_operation(
            lambda database: list(map(parse, database.execute(sql, parameters)))
        )


def _parse_valid_game(row: Any) -> FinishedGame:
    decompress_record_text(row[-1])
    return schema.parse_game_row(row)


def _backfill_solved_bbbv(
    database: sqlite3.Connection, game_ids: list[str]
) -> dict[str, int | None]:
    solved_by_id = {}
    for game_id in game_ids:
        for (compressed_record,) in database.execute(_SELECT_RECORD, (game_id,)).fetchall():
            with contextlib.suppress(SweeperError):
                session = GameSession.from_record(
                    deserialize_record(decompress_record(compressed_record)), Clock()
                )
                solved_by_id[game_id] = compute_outcome(session, 0).solved_bbbv
    # The update fails on a read-only or unmigrated file. The next query recomputes the values.
    with contextlib.suppress(sqlite3.OperationalError), database:
        parameters = [(solved_bbbv, game_id) for game_id, solved_bbbv in solved_by_id.items()]
        database.executemany("UPDATE games SET solved_bbbv = ? WHERE id = ?", parameters)
    return solved_by_id


def _build_where_clause(query: HistoryQuery) -> tuple[str, dict[str, object]]:
    """Return the SQL WHERE clause for `query`, and its named parameters."""
    filters: dict[str, object] = {"surface": query.surface, "kind": query.kind, "won": query.won}
    board, conditions = query.size, []
    if board:
        surface, rows, cols, mine_count = get_board_size(board, RANDOM)
        filters |= {"surface": surface, "rows": rows, "cols": cols, "mine_count": mine_count}
    if isinstance(board, Level):
        del filters["mine_count"]
        conditions.append(_build_mine_count_condition(board, query.kind))
    parameters: dict[str, object] = {
        name: value for name, value in filters.items() if value is not None
    }
    conditions += (f"{name} = :{name}" for name in parameters)
    if not query.include_assisted:
        conditions.append(f"kind != '{HELPED}'")
    return f"WHERE {' AND '.join(conditions)}" if conditions else "", parameters


def _build_mine_count_condition(level: Level, kind: str | None) -> str:
    def build_in_condition(allowed_counts: Iterable[int]) -> str:
        return f"mine_count IN ({', '.join(map(str, allowed_counts))})"

    if kind:
        return build_in_condition(list_mine_counts(level, kind))
    cases = (
        f"WHEN '{kind_name}' THEN {build_in_condition(list_mine_counts(level, kind_name))}"
        for kind_name in KINDS
    )
    return f"CASE kind {' '.join(cases)} END"
