"""Loads and writes profile entries, and handles corrupt entries and newer versions."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from sweeper_app.formats.json_object import JsonObject, parse_json_object
from sweeper_app.rules.errors import FormatError, NewerVersionError, SweeperError
from sweeper_app.saves.suspended import EntryChanges
from sweeper_app.storage.background_writer import BackgroundWriter
from sweeper_app.storage.errors import FormatErrorHandler, StorageErrorKind, StorageErrorTracker
from sweeper_app.storage.settings_file import FILE_NAME, SettingsFile
from sweeper_app.storage.write_guard import WriteGuard

# Earlier releases wrote to the key plus this suffix if the key's entry had a newer version.
FALLBACK_SUFFIX = ".v1"
_EMPTY_OBJECT = "{}"


class EntryStore:
    """Load every entry, then call `finish_loading`. After that, only writes are valid.

    An entry with a newer version blocks all writes. A corrupt entry is removed after the file has
    been backed up.
    """

    def __init__(
        self, file: SettingsFile, error_tracker: StorageErrorTracker, write_guard: WriteGuard
    ) -> None:
        self._file, self._error_tracker, self._write_guard = file, error_tracker, write_guard
        self._writer = BackgroundWriter(file, self._handle_write_result, write_guard)
        file.on_corruption = lambda backup_path: error_tracker.report(
            StorageErrorKind.CORRUPT, str(backup_path)
        )
        self._repairs: EntryChanges = {}
        try:
            self._raw_entries = file.read()
        except OSError as error:
            self._raw_entries = {}
            error_tracker.report(StorageErrorKind.UNREADABLE, error.strerror or str(error))
        self.is_corrupt = file.is_corrupt

    def load[T](self, key: str, parse: Callable[[JsonObject], T]) -> T | None:
        try:
            return parse_entry(self._raw_entries, key, parse)
        except NewerVersionError as error:
            self._write_guard.block_writes(error)
        except SweeperError:
            self._schedule_repair(key, None)
        return None

    def load_lenient[T](
        self,
        key: str,
        parse: Callable[[JsonObject, FormatErrorHandler], T],
        serialize: Callable[[T], JsonObject],
    ) -> T | None:
        """Like `load`, but drop only the invalid parts of the entry, and schedule its repair."""
        errors: list[FormatError] = []
        value = self.load(key, lambda fields: parse(fields, errors.append))
        if errors and value is not None:
            self._schedule_repair(key, serialize(value))
        return value

    def list_keys(self, prefix: str) -> list[str]:
        return [key for key in self._raw_entries if key.startswith(prefix)]

    def load_all[T](self, prefix: str, parse: Callable[[JsonObject], T]) -> dict[str, T]:
        return {key: value for key in self.list_keys(prefix) if (value := self.load(key, parse))}

    def iter_fallback_entries[T](
        self, key: str, parse: Callable[[JsonObject], T]
    ) -> Iterator[tuple[str, T]]:
        """Yield the key and value of each entry stored under `key` plus `FALLBACK_SUFFIX`.

        The suffix may repeat. Corrupt fallback entries are skipped.
        """
        while (key := key + FALLBACK_SUFFIX) in self._raw_entries:
            try:
                if value := parse_entry(self._raw_entries, key, parse):
                    yield key, value
            except NewerVersionError as error:
                self._write_guard.block_writes(error)
            except SweeperError:
                continue

    def finish_loading(self, changes: EntryChanges) -> None:
        """Back up the main file if it is corrupt, then write the repairs and `changes`."""
        self._raw_entries = {}
        self._write_guard.call_when_writable(self._remove_stale_temporary_files)
        if self.is_corrupt and self._write_guard.is_writable():
            # While `is_corrupt` is set, `SettingsFile.write` fails unless a backup succeeds.
            file = self._file
            backup_path = file.path
            file.is_corrupt = True
            with suppress(OSError):
                backup_path = file.create_backup()
            self._error_tracker.report(StorageErrorKind.CORRUPT, str(backup_path))
        self.write(self._repairs | changes)

    def write(self, changes: EntryChanges, immediate: bool = True) -> None:
        """Submit `changes` to the background writer. Thread-safe."""
        # An unreadable file may hold saves and best times, which defaults must not overwrite.
        if StorageErrorKind.UNREADABLE in self._error_tracker.active_errors:
            return
        self._writer.submit(changes, immediate)

    def flush(self) -> bool:
        """Block until the writer is idle. Return whether all submitted changes are on disk."""
        return (
            self._writer.flush()
            and self._write_guard.is_writable()
            and StorageErrorKind.UNREADABLE not in self._error_tracker.active_errors
        )

    def close(self) -> None:
        self._writer.close()

    def _remove_stale_temporary_files(self) -> None:
        with suppress(OSError):
            for prefix in (FILE_NAME, "history."):
                for temporary_path in self._file.path.parent.glob(f"{prefix}*.draft-*"):
                    temporary_path.unlink()

    def _schedule_repair(self, key: str, valid_part: JsonObject | None) -> None:
        self._repairs[key], self.is_corrupt = valid_part, True

    def _handle_write_result(self, error: OSError | None) -> None:
        if error:
            self._error_tracker.report(StorageErrorKind.UNWRITABLE, error.strerror or str(error))
        else:
            self._error_tracker.resolve(StorageErrorKind.UNWRITABLE)


def parse_entry[T](
    raw_entries: dict[str, str], key: str, parse: Callable[[JsonObject], T]
) -> T | None:
    text = raw_entries.get(key, _EMPTY_OBJECT)
    return None if text == _EMPTY_OBJECT else parse(parse_json_object(text, key))
