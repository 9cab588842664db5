"""A temporary database that holds an import's validated items until all of them are valid."""

import pickle
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from sweeper_app.formats.json_object import JsonObject
from sweeper_app.formats.text import MAX_INPUT_BYTES
from sweeper_app.language import translate
from sweeper_app.rules.errors import FormatError
from sweeper_app.storage.finished_game import FinishedGame
from sweeper_app.storage.practice_log import PracticeEntry

# All copies of one game are in memory while they are merged, so their number and size are limited.
MAX_COPIES = 32
_MAX_FAMILY_BYTES = 2 * MAX_INPUT_BYTES

# A finished game, or an unfinished game in the form of `serialize_suspended`.
StoredGame = FinishedGame | JsonObject

_SCHEMA = """
CREATE TABLE families (id TEXT PRIMARY KEY, copy_count, size_bytes, needs_merge) WITHOUT ROWID;
CREATE TABLE games (family_id TEXT, is_finished, item BLOB);
CREATE INDEX by_family ON games (family_id);
CREATE TABLE practice (item BLOB);
"""
_COUNT_COPY = """
INSERT INTO families VALUES (?1, 1, ?2, ?3) ON CONFLICT DO UPDATE
SET copy_count = copy_count + 1, size_bytes = size_bytes + ?2, needs_merge = 1
RETURNING copy_count, size_bytes
"""
_SELECT_NEW_GAMES = """
SELECT item FROM games CROSS JOIN families ON id = family_id
WHERE is_finished = ? AND NOT needs_merge ORDER BY games.rowid
"""


class ImportStaging:
    """Items are pickled. Only this object writes the database, which has no file name."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.executescript(_SCHEMA)

    def add_game(
        self, family_id: str, game: StoredGame, size_bytes: int, needs_merge: bool
    ) -> None:
        """Raises `FormatError` if the family exceeds a limit. A second copy sets `needs_merge`."""
        parameters = (family_id, size_bytes, needs_merge)
        copy_count, family_bytes = self._database.execute(_COUNT_COPY, parameters).fetchone()
        if copy_count > MAX_COPIES or family_bytes > _MAX_FAMILY_BYTES:
            raise FormatError(translate("Errors", "too many copies of one game"))
        row = (family_id, isinstance(game, FinishedGame), pickle.dumps(game))
        self._database.execute("INSERT INTO games VALUES (?, ?, ?)", row)

    def add_practice_entry(self, entry: PracticeEntry) -> None:
        self._database.execute("INSERT INTO practice VALUES (?)", (pickle.dumps(entry),))

    def iter_practice_entries(self) -> Iterator[PracticeEntry]:
        return self._iter_items("SELECT item FROM practice")

    def iter_new_finished_games(self) -> Iterator[FinishedGame]:
        return self._iter_items(_SELECT_NEW_GAMES, True)

    def iter_new_unfinished_games(self) -> Iterator[JsonObject]:
        return self._iter_items(_SELECT_NEW_GAMES, False)

    def iter_families_to_merge(self) -> Iterator[tuple[str, list[StoredGame]]]:
        for (family_id,) in self._database.execute("SELECT id FROM families WHERE needs_merge"):
            sql = "SELECT item FROM games WHERE family_id = ?"
            yield family_id, list(self._iter_items(sql, family_id))

    def _iter_items(self, sql: str, *parameters: object) -> Iterator[Any]:
        return (pickle.loads(item) for (item,) in self._database.execute(sql, parameters))


@contextmanager
def open_staging() -> Iterator[ImportStaging]:
    """Converts SQLite errors, such as a full disk, to `OSError`."""
    try:
        with closing(sqlite3.connect("")) as database:
            yield ImportStaging(database)
    except sqlite3.Error as error:
        raise OSError(str(error)) from None
