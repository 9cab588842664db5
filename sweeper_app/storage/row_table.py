"""SQL for the `entries` table, which stores each JSON row under a collection and a key."""

import json
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from sweeper_app.formats.json_object import JsonObject, dump_json_object, parse_json_object
from sweeper_app.language import format_message, translate
from sweeper_app.rules.errors import FormatError
from sweeper_app.storage.history_version import APPLICATION_ID, check_history_header
from sweeper_app.storage.rows import RowKey

COLUMN_DEFINITIONS = """
    number INTEGER PRIMARY KEY,
    collection TEXT NOT NULL,
    key TEXT NOT NULL,
    value BLOB NOT NULL,
    UNIQUE (collection, key)
"""
_FIRST_VERSION_WITH_TABLE = 3
_SELECT = "SELECT number, collection, key, value FROM entries"
_INSERT = "INSERT INTO entries (collection, key, value) VALUES (?, ?, ?) ON CONFLICT DO "
# Recovery stops after this many consecutive row numbers that cannot be read.
_MAX_GAP = 2000


class EncodedRow(NamedTuple):
    collection: str
    # JSON-escaped, because SQLite rejects a lone surrogate.
    key: str
    # JSON compressed with zlib, whose checksum detects corruption. None deletes the row.
    value: bytes | None


def encode_row(row_key: RowKey, value: JsonObject | None) -> EncodedRow:
    data = None if value is None else zlib.compress(dump_json_object(value).encode())
    return EncodedRow(row_key.collection, json.dumps(row_key.key)[1:-1], data)


def write_rows(
    database: sqlite3.Connection, rows: Iterable[EncodedRow], overwrite: bool = True
) -> int:
    """Apply `rows` in one transaction, and return the number of rows inserted or updated."""
    insert_sql = _INSERT + ("UPDATE SET value = excluded.value" if overwrite else "NOTHING")
    written_count = 0
    with database:
        for row in rows:
            if row.value is None:
                database.execute("DELETE FROM entries WHERE collection = ? AND key = ?", row[:2])
            else:
                written_count += database.execute(insert_sql, row).rowcount
    return written_count


def read_collection(database: sqlite3.Connection, collection: str) -> dict[str, JsonObject]:
    """Return the values by key, in insertion order."""
    rows = database.execute(f"{_SELECT} WHERE collection = ? ORDER BY number", (collection,))
    return dict(_decode_row(key, value) for _, _, key, value in rows)


def read_batch(
    database: sqlite3.Connection, collection: str, after_number: int, limit: int
) -> list[tuple[int, str, JsonObject]]:
    """Return the number, key and value of the first `limit` rows after `after_number`."""
    # The unary plus selects a scan by `number`, so that no batch sorts the whole collection.
    sql = f"{_SELECT} WHERE +collection = ? AND number > ? ORDER BY number LIMIT ?"
    rows = database.execute(sql, (collection, after_number, limit))
    return [(number, *_decode_row(key, value)) for number, _, key, value in rows]


def read_row(database: sqlite3.Connection, row_key: RowKey) -> JsonObject | None:
    sql = "SELECT key, value FROM entries WHERE collection = ? AND key = ?"
    row = database.execute(sql, encode_row(row_key, None)[:2]).fetchone()
    return _decode_row(*row)[1] if row else None


@contextmanager
def open_snapshot(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a read transaction on `path`, without migrating or repairing the file.

    No other connection can commit until the block exits. Failures raise `SweeperError`.
    """
    check_history_header(path)
    try:
        with closing(sqlite3.connect(path if path.exists() else ":memory:")) as database:
            database.execute("BEGIN")
            (table_count,) = database.execute("SELECT count(*) FROM sqlite_master").fetchone()
            (application_id,) = database.execute("PRAGMA application_id").fetchone()
            if table_count and application_id != APPLICATION_ID:
                raise FormatError(translate("Errors", "the history is damaged"))
            if database.execute("PRAGMA user_version").fetchone()[0] < _FIRST_VERSION_WITH_TABLE:
                database.execute(f"CREATE TEMP TABLE entries ({COLUMN_DEFINITIONS})")
            yield database
    except sqlite3.Error as error:
        raise FormatError(
            format_message(translate("Errors", "cannot be read: %1"), error)
        ) from None


@contextmanager
def stage_rows(rows: Iterable[tuple[RowKey, JsonObject]]) -> Iterator[sqlite3.Connection]:
    """Yield a temporary on-disk database that holds `rows`. Its failures raise `OSError`."""
    with closing(sqlite3.connect("")) as database:
        try:
            database.execute(f"CREATE TABLE entries ({COLUMN_DEFINITIONS})")
            write_rows(database, (encode_row(*row) for row in rows))
        except sqlite3.Error as error:
            raise OSError(str(error)) from None
        yield database


def iter_encoded_rows(database: sqlite3.Connection) -> Iterator[EncodedRow]:
    return (EncodedRow(*row[1:]) for row in database.execute(f"{_SELECT} ORDER BY number"))


def recover_rows(uri: str) -> Iterator[EncodedRow]:
    """Yield each valid row of the corrupt database at `uri`."""
    with closing(sqlite3.connect(uri, uri=True)) as database:
        # `writable_schema` lets SQLite read a file that is shorter than its header declares.
        with suppress(sqlite3.Error):
            database.execute("PRAGMA writable_schema = ON")
        number = failure_count = 0
        while failure_count < _MAX_GAP:
            number += 1
            try:
                # Select one row by equality: the cursor of a range query reads a row ahead.
                sql = "SELECT min(number) FROM entries NOT INDEXED WHERE number >= ?"
                if (next_number := database.execute(sql, (number,)).fetchone()[0]) is None:
                    return
                number = max(number, next_number)
                row = database.execute(f"{_SELECT} WHERE number = ?", (number,)).fetchone()
                if not row or not isinstance(row[1], str):
                    raise FormatError(translate("Errors", "the history is damaged"))
                _decode_row(*row[2:])
            except sqlite3.Error, ValueError, OverflowError:
                failure_count += 1
            else:
                failure_count = 0
                yield EncodedRow(*row[1:])


def _decode_row(key: str, value: bytes) -> tuple[str, JsonObject]:
    try:
        text = zlib.decompress(value).decode()
        return json.loads('"' + key + '"'), parse_json_object(text, "a record")
    except zlib.error, ValueError, TypeError:
        raise FormatError(translate("Errors", "the history is damaged")) from None
