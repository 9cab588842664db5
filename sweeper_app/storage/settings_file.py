"""The only `QSettings` wrapper: an INI file whose values are JSON strings."""

import errno
import os
import shutil
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QSettings, QTemporaryDir

from sweeper_app.language import format_message, translate
from sweeper_app.storage.atomic_write import replace_atomically, retry_on_permission_error
from sweeper_app.storage.ini_sanitizer import (
    MAX_LINES,
    SECTION,
    SanitizedIni,
    format_header,
    sanitize_ini,
)

FILE_NAME = "sweeper.ini"
# Leaves room for the rows and finished games that accumulate while the database is unavailable.
MAX_FILE_BYTES = 64 << 20


class SettingsFile:
    """`read` and `write` raise `OSError`.

    `QSettings` writes to a randomly named temporary file, which then replaces `path`. Therefore a
    process kill leaves either the old or the new file, a stale `QSettings` lock never blocks, and
    `QSettings` never merges lines that `sanitize_ini` has not checked.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_corrupt = False
        # Called with the backup's path when `write` finds the file corrupt.
        self.on_corruption: Callable[[Path], None] = lambda backup_path: None
        self._values: dict[str, str] = {}
        self._cached_content: bytes | None = None

    def read(self) -> dict[str, str]:
        try:
            with retry_on_permission_error(lambda: self.path.open("rb")) as stream:
                data = stream.read(MAX_FILE_BYTES + 1)
        except FileNotFoundError, NotADirectoryError:
            return dict(self._values)
        if data != self._cached_content:
            sanitized = (
                sanitize_ini(data)
                if len(data) <= MAX_FILE_BYTES
                else SanitizedIni(b"", is_corrupt=True)
            )
            parsed_values = self._parse_values(data, sanitized.content)
            # `QSettings` would write NUL in a form that `sanitize_ini` rejects on the next start.
            values = {key: value for key, value in parsed_values.items() if "\0" not in value}
            is_corrupt = sanitized.is_corrupt or len(values) < len(parsed_values)
            # Entries lost to corruption keep their values from the previous read.
            self._values = self._values | values if is_corrupt else values
            self._cached_content, self.is_corrupt = data, is_corrupt
        return dict(self._values)

    def write(self, changes: Mapping[str, str | None]) -> None:
        """Apply `changes` atomically. A value of None deletes its key."""
        merged = self.read() | dict(changes)
        values = {key: value for key, value in merged.items() if value is not None}
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with replace_atomically(self.path) as temporary_path:
            if self.is_corrupt:
                self.on_corruption(self.create_backup())
            _write_values(temporary_path, values)
            content = f"{format_header(len(values))}\n".encode()
            content += retry_on_permission_error(temporary_path.read_bytes)
            # `read` would treat such a file as corrupt, so keep the previous one.
            if len(content) > MAX_FILE_BYTES or content.count(b"\n") > MAX_LINES:
                raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
            retry_on_permission_error(lambda: temporary_path.write_bytes(content))
        self._values, self._cached_content, self.is_corrupt = values, content, False

    def create_backup(self) -> Path:
        """Copy the corrupt file and return the copy's path. Equal contents share one backup."""
        checksum = zlib.crc32(self._cached_content or b"")
        backup_path = self.path.with_name(f"{self.path.name}.damaged-{checksum:08x}")
        if not backup_path.exists() or backup_path.stat().st_size != self.path.stat().st_size:
            with replace_atomically(backup_path) as temporary_path:
                shutil.copyfile(self.path, temporary_path)
        return backup_path

    def _parse_values(self, data: bytes, sanitized_data: bytes) -> dict[str, str]:
        temporary_directory = QTemporaryDir()
        try:
            if not temporary_directory.isValid():
                template = translate("Errors", "no temporary folder: %1")
                raise OSError(format_message(template, temporary_directory.errorString()))
            temporary_path = Path(temporary_directory.filePath(FILE_NAME))
            temporary_path.write_bytes(sanitized_data)
            return _read_values(temporary_path)
        except OSError:
            # The temporary copy failed, for example on a full disk. Read the original directly, but
            # only if sanitizing left it unchanged.
            if data.replace(b"\r\n", b"\n") != sanitized_data:
                raise
            return _read_values(self.path)
        finally:
            temporary_directory.remove()


def _write_values(path: Path, values: dict[str, str]) -> None:
    if not values:  # `QSettings` creates no file without values.
        path.write_bytes(f"{SECTION}\n".encode())
        return
    settings = QSettings(str(path), QSettings.Format.IniFormat)
    for key, value in values.items():
        settings.setValue(key, value)
    # `sync()` holds the GIL during disk I/O, which would block the GUI thread. The destructor
    # releases the GIL, and like `sync()` writes atomically.
    del settings
    if not path.exists():
        raise OSError(translate("Errors", "the folder is read-only or the disk is full"))


def _read_values(path: Path) -> dict[str, str]:
    settings = QSettings(str(path), QSettings.Format.IniFormat)
    return {key: str(settings.value(key)) for key in settings.allKeys()}
