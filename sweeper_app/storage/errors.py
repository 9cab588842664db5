"""Storage error kinds, and a tracker that reports each kind once."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from sweeper_app.language import format_message, translate
from sweeper_app.rules.errors import FormatError

# Called by a parser for each invalid part of an entry. The parser then omits that part.
FormatErrorHandler = Callable[[FormatError], None]


class StorageErrorKind(Enum):
    CORRUPT = auto()
    NEWER_VERSION = auto()
    UNREADABLE = auto()
    UNWRITABLE = auto()


class StorageErrorEvent(NamedTuple):
    kind: StorageErrorKind
    detail: str
    # True if this event reports that an earlier error of `kind` no longer applies.
    is_resolved: bool = False


class StorageErrorTracker:
    """Tracks unresolved errors, at most one per `StorageErrorKind`, and notifies a listener."""

    def __init__(self) -> None:
        self.active_errors: dict[StorageErrorKind, StorageErrorEvent] = {}
        self._listener: Callable[[StorageErrorEvent], None] = lambda event: None

    def set_listener(self, listener: Callable[[StorageErrorEvent], None]) -> None:
        self._listener = listener
        for event in list(self.active_errors.values()):
            listener(event)

    def report(self, kind: StorageErrorKind, detail: str) -> None:
        if kind not in self.active_errors:
            event = self.active_errors[kind] = StorageErrorEvent(kind, detail)
            self._listener(event)

    def resolve(self, kind: StorageErrorKind) -> None:
        if self.active_errors.pop(kind, None):
            self._listener(StorageErrorEvent(kind, "", is_resolved=True))


def create_read_error(error: OSError) -> FormatError:
    return FormatError(
        format_message(translate("Errors", "cannot be read: %1"), error.strerror or error)
    )


def raise_error(error: FormatError) -> None:
    """The default `FormatErrorHandler`, which makes parsing strict."""
    raise error
