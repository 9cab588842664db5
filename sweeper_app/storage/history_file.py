"""Creates, migrates and repairs the history's SQLite file."""

import contextlib
import os
import shutil
import sqlite3
import threading
import zlib
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from sweeper_app.language import translate
from sweeper_app.rules.errors import FormatError, NewerVersionError, SweeperError
from sweeper_app.storage import history_schema as schema
from sweeper_app.storage.atomic_write import replace_atomically
from sweeper_app.storage.errors import StorageErrorEvent, StorageErrorKind
from sweeper_app.storage.finished_game import FinishedGame
from sweeper_app.storage.history_recovery import build_read_only_uri, recover_games
from sweeper_app.storage.history_version import APPLICATION_ID, check_history_version
from sweeper_app.storage.profile_directory import HISTORY_FILE_NAME
from sweeper_app.storage.row_table import EncodedRow, recover_rows, write_rows
from sweeper_app.storage.write_guard import WriteGuard

# Earlier releases wrote to these files if the history had a newer schema version.
_FALLBACK_NAMES = ("history.v1.sqlite", "history.v2.sqlite")
_CORRUPTION_ERROR_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class HistoryUnavailableError(SweeperError):
    """The history cannot be read or written. The cause has already been reported to the player."""


class HistoryFile:
    """Thread-safe. Each operation opens and closes a connection, so the file is not held open."""

    # Shared by all instances, because a repair replaces the file under any other connection.
    _lock = threading.Lock()

    def __init__(
        self,
        profile_directory: Path,
        on_error: Callable[[StorageErrorEvent], None],
        write_guard: WriteGuard,
    ) -> None:
        self.path = profile_directory / HISTORY_FILE_NAME
        self._write_guard = write_guard
        self._on_error = on_error

    def run_operation[T](
        self,
        operation: Callable[[sqlite3.Connection], T],
        for_writing: bool = False,
        busy_timeout_s: float = 5.0,
    ) -> T:
        """Run `operation`. If the database is corrupt, repair it and retry `operation` once."""
        with self._lock:
            try:
                if self._write_guard.is_writable():
                    return self._run_with_repair(
                        partial(self._connect_and_run, operation, for_writing, busy_timeout_s)
                    )
            except NewerVersionError as error:
                self._write_guard.block_writes(error)
            except (sqlite3.Error, OSError, FormatError) as error:
                cause = getattr(error, "strerror", None) or str(error)
                error_kind = (
                    StorageErrorKind.UNWRITABLE if for_writing else StorageErrorKind.UNREADABLE
                )
                self._on_error(StorageErrorEvent(error_kind, cause))
                raise HistoryUnavailableError(cause) from None
            if for_writing:
                raise HistoryUnavailableError(translate("Errors", "the file is read-only"))
            return self._run_read_only(operation)

    def list_fallback_files(self) -> list[Path]:
        """Return the paths in `_FALLBACK_NAMES` that exist."""
        paths = (self.path.with_name(name) for name in _FALLBACK_NAMES)
        with contextlib.suppress(OSError):
            return [path for path in paths if path.is_file()]
        return []

    def _run_with_repair[T](self, run: Callable[[], T]) -> T:
        try:
            return run()
        except NewerVersionError:
            raise
        except (sqlite3.DatabaseError, FormatError) as error:
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
            if code & 0xFF not in _CORRUPTION_ERROR_CODES:
                raise
            self._repair_database()
            return run()

    def _run_read_only[T](self, operation: Callable[[sqlite3.Connection], T]) -> T:
        """Run `operation` without changing any file. A newer or corrupt history reads as empty."""
        uri = build_read_only_uri(self.path.absolute()) + "&mode=ro"
        with (
            contextlib.suppress(sqlite3.Error, OSError, FormatError),
            contextlib.closing(sqlite3.connect(uri, uri=True)) as database,
        ):
            schema.emulate_current_schema(database, self._validate_version(database))
            return operation(database)
        return _run_on_empty_history(operation)

    def _connect_and_run[T](
        self, operation: Callable[[sqlite3.Connection], T], for_writing: bool, busy_timeout_s: float
    ) -> T:
        if not self.path.exists():
            if not for_writing:
                return _run_on_empty_history(operation)
            self._create_database((), ())
        with contextlib.closing(sqlite3.connect(self.path, timeout=busy_timeout_s)) as database:
            prepare_schema = schema.migrate_schema if for_writing else schema.emulate_current_schema
            prepare_schema(database, self._validate_version(database))
            return operation(database)

    def _validate_version(self, database: sqlite3.Connection) -> int:
        version, application_id, page_size = (
            database.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("user_version", "application_id", "page_size")
        )
        check_history_version(application_id, version)
        # SQLite accepts an empty file and pads a truncated last page, so detect both here.
        partial_page_bytes = self.path.stat().st_size % page_size
        if partial_page_bytes or application_id != APPLICATION_ID or version < 1:
            raise FormatError(translate("Errors", "the history is damaged"))
        return int(version)

    def _create_database(self, games: Iterable[FinishedGame], rows: Iterable[EncodedRow]) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with (
            replace_atomically(self.path) as temporary_path,
            contextlib.closing(sqlite3.connect(temporary_path)) as database,
        ):
            database.executescript(schema.SCHEMA)
            schema.insert_games(database, games)
            write_rows(database, rows)
            # Delete the old file's journal, or SQLite would roll it back into the new file.
            Path(f"{os.path.realpath(self.path)}-journal").unlink(missing_ok=True)

    def _repair_database(self) -> None:
        checksum = 0
        with self.path.open("rb") as stream:
            while block := stream.read(1 << 20):
                checksum = zlib.crc32(block, checksum)
        backup_path = self.path.with_name(f"{self.path.name}.damaged-{checksum:08x}")
        with replace_atomically(backup_path) as temporary_path:
            shutil.copyfile(self.path, temporary_path)
        rows = recover_rows(build_read_only_uri(backup_path.absolute()))
        self._create_database(recover_games(backup_path), rows)
        self._on_error(StorageErrorEvent(StorageErrorKind.CORRUPT, os.fspath(backup_path)))


def _run_on_empty_history[R](operation: Callable[[sqlite3.Connection], R]) -> R:
    with contextlib.closing(sqlite3.connect(":memory:")) as database:
        database.executescript(schema.SCHEMA)
        return operation(database)
