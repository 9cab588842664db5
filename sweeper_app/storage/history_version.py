"""The history's version, read from the file header so that the menu does not import SQLite."""

from contextlib import suppress
from pathlib import Path

from sweeper_app.formats.json_object import check_version

VERSION = 3
APPLICATION_ID = int.from_bytes(b"SWPR")

_SQLITE_MAGIC = b"SQLite format 3\0"
_HEADER_SIZE = 100
_USER_VERSION_BYTES = slice(60, 64)
_APPLICATION_ID_BYTES = slice(68, 72)


def check_history_version(application_id: int, user_version: int) -> None:
    """Raise `NewerVersionError` for a Sweeper history whose `user_version` exceeds `VERSION`."""
    if application_id == APPLICATION_ID and user_version > VERSION:
        check_version({"version": user_version}, VERSION)


def check_history_header(path: Path) -> None:
    """Raise `NewerVersionError` if `path` has a newer version. `HistoryFile` handles corruption."""
    header = b""
    with suppress(OSError), path.open("rb") as file:
        header = file.read(_HEADER_SIZE)
    if header.startswith(_SQLITE_MAGIC):
        check_history_version(
            int.from_bytes(header[_APPLICATION_ID_BYTES]),
            int.from_bytes(header[_USER_VERSION_BYTES], signed=True),
        )
