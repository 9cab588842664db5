"""Recovers the readable games from a history file without modifying the file."""

import contextlib
import sqlite3
from collections.abc import Iterator, Set
from pathlib import Path, PurePath

from sweeper_app.storage import history_schema as schema
from sweeper_app.storage.finished_game import FinishedGame, decompress_record

# Recovery stops after this many consecutive row numbers without a readable game.
_MAX_GAP = 2000


def recover_games(path: Path, known_ids: Set[str] = frozenset()) -> Iterator[FinishedGame]:
    """Yield each valid game in the database at `path` whose id is not in `known_ids`."""
    uri = build_read_only_uri(path.absolute())
    with contextlib.closing(sqlite3.connect(uri, uri=True)) as database:
        with contextlib.suppress(sqlite3.Error):
            # `writable_schema` lets SQLite read a file that is shorter than its header declares.
            database.execute("PRAGMA writable_schema = ON")
            column_names = (column[1] for column in database.execute("PRAGMA table_info(games)"))
            if "all_clicks" not in column_names:
                database.execute(schema.VIEW_V1)
            id_rows = database.execute("SELECT id FROM games") if known_ids else None
            if id_rows and known_ids >= {game_id for (game_id,) in id_rows}:
                return
        row_number = last_valid_row = 0
        while (row_number := row_number + 1) <= last_valid_row + _MAX_GAP:
            with contextlib.suppress(sqlite3.Error, ValueError):
                sql = f"{schema.SELECT_GAMES_WITH_RECORDS} WHERE number = ?"
                if row := database.execute(sql, (row_number,)).fetchone():
                    game, last_valid_row = schema.parse_game_row(row), row_number
                    if game.result.game_id not in known_ids:
                        decompress_record(game.compressed_record)
                        yield game


def build_read_only_uri(path: PurePath) -> str:
    """Return an immutable SQLite URI for `path`.

    SQLite rejects `file://server/share`, so the server of a UNC path goes in the URI's path part.
    """
    location = path.as_uri().removeprefix("file://")
    return f"file://{location if location.startswith('/') else '//' + location}?immutable=1"
