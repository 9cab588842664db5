"""Writes profile entries on a worker thread, so that a slow disk never blocks the GUI thread."""

import sys
import threading
from collections.abc import Callable, Mapping
lazy from concurrent.futures import Executor, Future, ThreadPoolExecutor

from sweeper_app.formats.json_object import JsonObject, dump_json_object
from sweeper_app.saves.suspended import EntryChanges
from sweeper_app.storage.settings_file import SettingsFile
from sweeper_app.storage.write_guard import WriteGuard


class BackgroundWriter:
    """Batches changes submitted during a write into the next write, and retries failed ones."""

    def __init__(
        self,
        file: SettingsFile,
        on_result: Callable[[OSError | None], None],
        write_guard: WriteGuard,
    ) -> None:
        self._file = file
        self._write_guard = write_guard
        self._on_result = on_result
        self._lock = threading.RLock()
        self._pending_changes: EntryChanges = {}
        self._drain_future: Future[bool] | None = None
        self._executor: Executor | None = None

    def submit(self, changes: Mapping[str, JsonObject | None], immediate: bool = True) -> None:
        """Queue `changes`. Unless `immediate`, defer the write to the next submit or flush."""
        with self._lock:
            self._pending_changes.update(changes)
            if immediate and self._pending_changes and self._drain_future is None:
                self._executor = self._executor or _create_executor()
                self._drain_future = self._executor.submit(self._drain_changes)

    def flush(self) -> bool:
        """Block until every submitted change is written, and return True, or until one fails."""
        with self._lock:
            self.submit({})
            drain_future = self._drain_future
        return drain_future.result() if drain_future else True

    def close(self) -> None:
        """Flush pending changes and shut down the worker thread."""
        self.flush()
        with self._lock:
            executor, self._executor = self._executor, None
        if executor:
            executor.shutdown()

    def _drain_changes(self) -> bool:
        failed_changes: EntryChanges = {}
        while True:
            with self._lock:
                has_new_changes = bool(self._pending_changes)
                changes, self._pending_changes = failed_changes | self._pending_changes, {}
                if not has_new_changes:
                    self._pending_changes, self._drain_future = failed_changes, None
                    return not failed_changes
            failed_changes = {} if self._write_changes(changes) else changes

    def _write_changes(self, changes: EntryChanges) -> bool:
        if not self._write_guard.is_writable():
            return True  # discard the changes instead of retrying them
        serialized: dict[str, str | None] = {}
        for key, fields in changes.items():
            try:
                serialized[key] = None if fields is None else dump_json_object(fields)
            except Exception:
                # Report an entry that fails to serialize, and still write the other entries.
                sys.excepthook(*sys.exc_info())
        try:
            self._file.write(serialized)
        except OSError as error:
            self._on_result(error)
        except Exception:
            sys.excepthook(*sys.exc_info())
        else:
            self._on_result(None)
            return True
        return False


def _create_executor() -> Executor:
    return ThreadPoolExecutor(1, "profile writer")
