"""The append-only log of practice results."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from sweeper_app.formats.json_object import JsonObject, check_version, get_field
from sweeper_app.formats.save import generate_game_id, validate_game_id
from sweeper_app.rules.errors import FormatError
from sweeper_app.storage.row_store import RowStore
from sweeper_app.storage.rows import PRACTICE, RowKey

VERSION = 1
DRILL_SOURCE, PUZZLE_SOURCE = "drill", "puzzle"
# The technique of an exercise that needs no pattern.
ONE_NUMBER = "one-number"


class PracticeEntry(NamedTuple):
    # Random and permanent, so that two logs merge by union.
    entry_id: str
    # A drill's pattern, a puzzle chapter's technique, or "" if unknown.
    technique: str
    # Whether the exercise was solved without a mistake or help.
    is_correct: bool
    # The Unix time of the result.
    timestamp_ms: int
    # The time from showing the exercise to the result.
    duration_ms: int
    source: str


class PracticeLog:
    """Thread-safe. Entries are never changed or deleted."""

    def __init__(self, rows: RowStore, get_wall_time_ms: Callable[[], int]) -> None:
        self._rows, self._get_wall_time_ms = rows, get_wall_time_ms

    def append(self, technique: str, is_correct: bool, duration_ms: int, source: str) -> None:
        """Log a result at the current time, without blocking."""
        entry = PracticeEntry(
            generate_game_id(), technique, is_correct, self._get_wall_time_ms(), duration_ms, source
        )
        self._rows.write({RowKey(PRACTICE, entry.entry_id): serialize_practice_entry(entry)})

    def iter_entries(self) -> Iterator[PracticeEntry]:
        """Yield the valid entries in insertion order. Blocks, and may raise `SweeperError`."""
        for fields in self._rows.iter_rows(PRACTICE):
            with suppress(FormatError):
                yield parse_practice_entry(fields)

    def merge(self, entries: Iterable[PracticeEntry]) -> int:
        """Add the `entries` with new ids, and return their count. See `RowStore.write_bulk`."""
        rows = (
            (RowKey(PRACTICE, entry.entry_id), serialize_practice_entry(entry)) for entry in entries
        )
        return self._rows.write_bulk(rows, overwrite=False)


def serialize_practice_entry(entry: PracticeEntry) -> JsonObject:
    return {
        "version": VERSION,
        "id": entry.entry_id,
        "technique": entry.technique,
        "correct": entry.is_correct,
        "at_ms": entry.timestamp_ms,
        "duration_ms": entry.duration_ms,
        "source": entry.source,
    }


def parse_practice_entry(fields: JsonObject) -> PracticeEntry:
    check_version(fields, VERSION)
    return PracticeEntry(
        validate_game_id(get_field(fields, "id", str)),
        get_field(fields, "technique", str),
        get_field(fields, "correct", bool),
        get_field(fields, "at_ms", int),
        get_field(fields, "duration_ms", int),
        get_field(fields, "source", str),
    )
