"""The database's JSON rows, written through an outbox in the INI file."""

import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, partial
from pathlib import Path
lazy from concurrent.futures import Executor, ThreadPoolExecutor

from sweeper_app.formats.json_object import JsonObject
from sweeper_app.language import translate
from sweeper_app.rules.errors import FormatError, SweeperError
from sweeper_app.saves.suspended import EntryChanges
from sweeper_app.storage.entry_store import EntryStore
from sweeper_app.storage.errors import StorageErrorEvent, StorageErrorKind
from sweeper_app.storage.profile_directory import HISTORY_FILE_NAME
from sweeper_app.storage.rows import (
    CACHED_COLLECTIONS,
    RowChanges,
    RowKey,
    build_outbox_key,
    serialize_outbox_entry,
)
from sweeper_app.storage.write_guard import WriteGuard
lazy from sweeper_app.storage import row_table
lazy from sweeper_app.storage.history_file import HistoryFile

_BATCH_SIZE = 500
# The GUI thread may be waiting for the load, so it does not wait long for another process's lock.
_LOAD_BUSY_TIMEOUT_S = 0.04

Collections = dict[str, dict[str, JsonObject]]


class RowStore:
    """Thread-safe. A change takes effect at once, and reaches the database in three steps.

    1. It is written to the INI file, atomically with the INI changes that belong to it.
    2. A worker thread commits it to the database.
    3. Its INI entry is deleted.

    An outbox entry overrides its row and step 2 is idempotent, so a kill at any point neither loses
    nor duplicates a change. The database is not opened before `start_loading` or the first access.
    """

    def __init__(
        self, directory: Path, entries: EntryStore, write_guard: WriteGuard, outbox: RowChanges
    ) -> None:
        self._path = directory / HISTORY_FILE_NAME
        self._entries, self._write_guard, self._outbox = entries, write_guard, outbox
        # Incremented when cached collections change by other means than `write`.
        self.revision = 0
        # Each inner dict is replaced rather than mutated, so readers need no lock.
        self._collections: Collections = {name: {} for name in CACHED_COLLECTIONS}
        self._deferred_keys: set[RowKey] = set()
        self._lock = threading.RLock()
        # Serializes database access, so that no commit falls between a load and its use.
        self._database_lock = threading.RLock()
        self._executor: Executor | None = None
        self._load_attempted = threading.Event()
        self._has_started = self._is_transfer_queued = self._has_transfer_failed = False
        self._load_error: SweeperError | None = None
        self._queued_errors: list[StorageErrorEvent] = []
        self._on_error: Callable[[StorageErrorEvent], None] = self._queued_errors.append

    @property
    def is_loaded(self) -> bool:
        """Whether `get_collection` returns without waiting."""
        return self._load_attempted.is_set()

    def set_error_listener(self, on_error: Callable[[StorageErrorEvent], None]) -> None:
        """Call `on_error`, from any thread, for each earlier and later database error."""
        with self._lock:
            self._on_error = on_error
            while self._queued_errors:
                on_error(self._queued_errors.pop(0))

    def start_loading(self) -> None:
        with self._lock:
            if not self._has_started:
                self._has_started = True
                self.submit_task(self._load)
                self._start_transfer()

    def wait_until_loaded(self) -> None:
        if not self.is_loaded:
            self.start_loading()
            self._load_attempted.wait()

    def require_loaded(self) -> None:
        """Raise `SweeperError` unless the database's rows are in memory, after one retry."""
        self.wait_until_loaded()
        if self._load_error:
            self._load()
        if self._load_error:
            raise SweeperError(str(self._load_error))

    def get_collection(self, collection: str) -> Mapping[str, JsonObject]:
        """Return a snapshot. While the database is unreadable, it has only the outbox's rows."""
        self.wait_until_loaded()
        return self._collections[collection]

    def read_row(self, row_key: RowKey) -> JsonObject:
        """Raises `SweeperError` if the row is missing or unreadable."""
        with self._lock:
            is_pending, value = row_key in self._outbox, self._outbox.get(row_key)
        if not is_pending:
            # A separate connection, because `HistoryFile` would wait for a running query.
            with row_table.open_snapshot(self._path) as database:
                value = row_table.read_row(database, row_key)
        if value is None:
            raise FormatError(translate("Errors", "the history is damaged"))
        return value

    def iter_rows(self, collection: str) -> Iterator[JsonObject]:
        """Yield the values of `collection` in insertion order. Raises `SweeperError`."""
        with self._lock:
            pending_values = {
                key: value for (name, key), value in self._outbox.items() if name == collection
            }
        last_number = 0
        while batch := self._file.run_operation(
            partial(
                row_table.read_batch,
                collection=collection,
                after_number=last_number,
                limit=_BATCH_SIZE,
            )
        ):
            yield from (value for _, key, value in batch if key not in pending_values)
            last_number = batch[-1][0]
        yield from filter(None, pending_values.values())

    def write(
        self,
        rows: RowChanges,
        entries: EntryChanges | None = None,
        immediate: bool = True,
        defer_transfer: bool = False,
    ) -> None:
        """Write `rows` and the INI `entries` atomically, without blocking.

        `defer_transfer` is for rows that every move rewrites. They stay in the outbox until a later
        write omits them, so that a move causes no database commit.
        """
        outbox_entries: EntryChanges = {
            build_outbox_key(row_key): serialize_outbox_entry(value)
            for row_key, value in rows.items()
        }
        with self._lock:
            self._outbox |= rows
            self._collections = _apply_changes(self._collections, rows)
            self._entries.write(outbox_entries | (entries or {}), immediate)
            self._deferred_keys = set(rows) if defer_transfer else set()
            # After a failure, only new rows cause another attempt, and not every move.
            if not self._has_transfer_failed or (rows and not defer_transfer):
                self._start_transfer()

    def write_bulk(self, rows: Iterable[tuple[RowKey, JsonObject]], overwrite: bool) -> int:
        """Commit `rows` in one transaction, bypassing the outbox. Return the number written.

        Blocks, and raises `SweeperError` or `OSError`. If iteration raises, nothing is written.
        """
        self.require_loaded()
        with row_table.stage_rows(rows) as staging_database, self._database_lock:
            # Empty the outbox on disk, or after a kill its entries would override `rows`.
            if not (self.transfer_outbox(include_deferred=True) and self._entries.flush()):
                raise SweeperError(
                    translate("Errors", "the folder is read-only or the disk is full")
                )
            written_count = self._file.run_operation(
                lambda database: row_table.write_rows(
                    database, row_table.iter_encoded_rows(staging_database), overwrite
                ),
                for_writing=True,
            )
            self._load()
        return written_count

    def transfer_outbox(self, include_deferred: bool = False) -> bool:
        """Move the outbox's rows into the database. Blocks, and returns False on failure."""
        with self._database_lock:
            with self._lock:
                self._is_transfer_queued = False
                rows = {
                    row_key: value
                    for row_key, value in self._outbox.items()
                    if include_deferred or row_key not in self._deferred_keys
                }
            if not rows:
                return True
            # Step 1 must be on disk: a resumed game's row is deleted only once its slot holds it.
            if not self._entries.flush():
                return False
            encoded_rows = [row_table.encode_row(*row) for row in rows.items()]
            try:
                self._file.run_operation(
                    partial(row_table.write_rows, rows=encoded_rows), for_writing=True
                )
            except SweeperError:
                self._has_transfer_failed = True
                return False
            with self._lock:
                committed_keys = [key for key, value in rows.items() if self._outbox[key] is value]
                for row_key in committed_keys:
                    del self._outbox[row_key]
                self._entries.write(dict.fromkeys(map(build_outbox_key, committed_keys)))
            if self._has_transfer_failed or self._load_error:
                self._has_transfer_failed = False
                self._load()
                self._report_recovery()
            return True

    def retry(self) -> None:
        """Repeat a failed load or transfer in the background."""
        with self._lock:
            if self._load_error:
                self.submit_task(self._reload)
            self._start_transfer()

    def submit_task(self, task: Callable[[], object]) -> None:
        """Run `task` on the worker thread, after the tasks that are already queued."""
        with self._lock:
            self._executor = self._executor or ThreadPoolExecutor(1, "profile database")
            self._executor.submit(_run_reporting_errors, task)

    def flush(self) -> None:
        """Block until the queued tasks have finished."""
        with self._lock:
            future = self._executor.submit(lambda: None) if self._executor else None
        if future:
            future.result()

    def close(self) -> None:
        """Transfer the deferred rows too, stop the worker thread and detach the error listener."""
        self.flush()
        if self._has_started and not self._has_transfer_failed:
            self.transfer_outbox(include_deferred=True)
        with self._lock:
            executor, self._executor = self._executor, None
        if executor:
            executor.shutdown()
        self._on_error = lambda event: None

    @cached_property
    def _file(self) -> HistoryFile:
        return HistoryFile(self._path.parent, self._report_error, self._write_guard)

    def _start_transfer(self) -> None:
        if not self._is_transfer_queued and not self._outbox.keys() <= self._deferred_keys:
            self._is_transfer_queued = True
            self.submit_task(self.transfer_outbox)

    def _load(self) -> None:
        with self._database_lock:
            collections = self._collections
            try:
                if self._path.exists():
                    collections = self._file.run_operation(
                        lambda database: {
                            name: row_table.read_collection(database, name)
                            for name in CACHED_COLLECTIONS
                        },
                        busy_timeout_s=_LOAD_BUSY_TIMEOUT_S,
                    )
                self._load_error = None
            except SweeperError as error:
                self._load_error = error
            finally:
                with self._lock:
                    self._collections = _apply_changes(collections, self._outbox)
                    self.revision += 1
                self._load_attempted.set()

    def _reload(self) -> None:
        self._load()
        self._report_recovery()

    def _report_recovery(self) -> None:
        if not (self._load_error or self._has_transfer_failed):
            self._report_error(StorageErrorEvent(StorageErrorKind.UNWRITABLE, "", is_resolved=True))

    def _report_error(self, event: StorageErrorEvent) -> None:
        with self._lock:
            self._on_error(event)


def _apply_changes(collections: Collections, rows: RowChanges) -> Collections:
    """Return `collections` with `rows` applied, copying only the collections that change."""
    changed_names = {row_key.collection for row_key in rows} & collections.keys()
    copies = {name: dict(collections[name]) for name in changed_names}
    for (name, key), value in rows.items():
        if name in copies and value is None:
            copies[name].pop(key, None)
        elif name in copies and value is not None:
            copies[name][key] = value
    return collections | copies


def _run_reporting_errors(task: Callable[[], object]) -> None:
    try:
        task()
    except Exception:
        sys.excepthook(*sys.exc_info())
