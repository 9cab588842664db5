"""Best times: the ten fastest wins of each level and kind of board."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from sweeper_app.formats.json_object import JsonObject, check_version, get_field, require_type
from sweeper_app.language import format_message, translate
from sweeper_app.play.record import Move
from sweeper_app.rules.board import Action
from sweeper_app.rules.errors import FormatError
from sweeper_app.rules.kinds import RANDOM, RANKED_KINDS
from sweeper_app.rules.levels import LEVELS, Level, list_shape_levels
from sweeper_app.rules.registry import SHAPES
from sweeper_app.storage.errors import FormatErrorHandler, raise_error

VERSION = 2
MAX_ENTRIES = 10
_ROW_LENGTH = 4


class BestTimeEntry(NamedTuple):
    """One win. Tuple order is rank order. An entry from version 1 has only `time_ms`."""

    time_ms: int
    ended_ms: int = 0
    game_id: str = ""
    is_flagless: bool = False


@dataclass
class BestTimes:
    lists: dict[str, list[BestTimeEntry]] = field(default_factory=dict)

    @property
    def best_times_ms(self) -> dict[str, int]:
        """The fastest time in each of `lists`, under the same key."""
        return {key: entries[0].time_ms for key, entries in self.lists.items()}

    def get_entries(self, level: Level, kind: str) -> list[BestTimeEntry]:
        return self.lists.get(_build_key(level, kind), [])

    def get_best_ms(self, level: Level, kind: str) -> int | None:
        return next((entry.time_ms for entry in self.get_entries(level, kind)), None)

    def submit_entry(self, level: Level, kind: str, entry: BestTimeEntry) -> bool:
        """Insert `entry` if it ranks in the top `MAX_ENTRIES`. Return whether it is a new best."""
        best_ms = self.get_best_ms(level, kind)
        self.lists[_build_key(level, kind)] = _rank_entries([*self.get_entries(level, kind), entry])
        return best_ms is None or entry.time_ms < best_ms

    def without_win(self, game_id: str, time_ms: int) -> BestTimes:
        """Return a copy without that win. An entry from version 1 is matched by time alone."""
        lists = {
            key: [
                entry
                for entry in entries
                if entry.time_ms != time_ms or entry.game_id not in (game_id, "")
            ]
            for key, entries in self.lists.items()
        }
        return BestTimes({key: entries for key, entries in lists.items() if entries})

    def merge(self, other: BestTimes) -> BestTimes:
        merged_lists = {
            key: _rank_entries([*self.lists.get(key, []), *entries])
            for key, entries in other.lists.items()
        }
        return BestTimes(self.lists | merged_lists)


def is_flagless(moves: Iterable[Move]) -> bool:
    """Return whether `moves` has no flag move. A flag that was later removed still counts."""
    return all(move.action != Action.FLAG for move in moves)


def serialize_best_times(best_times: BestTimes) -> JsonObject:
    # Entries are JSON arrays, which are smaller than objects: every move rewrites the INI file.
    lists = {key: list(map(_serialize_entry, entries)) for key, entries in best_times.lists.items()}
    return {"version": VERSION, "lists": lists}


def parse_best_times(fields: JsonObject, on_error: FormatErrorHandler = raise_error) -> BestTimes:
    if check_version(fields, VERSION) == 1:
        times = get_field(fields, "times_ms", dict)
        lists = {key: [_serialize_entry(BestTimeEntry(time_ms))] for key, time_ms in times.items()}
    else:
        lists = get_field(fields, "lists", dict)
    best_times = BestTimes()
    for key, rows in lists.items():
        if key.lower() in _list_valid_keys() and (
            entries := _rank_entries(_iter_valid_entries(rows, on_error))
        ):
            best_times.lists[key.lower()] = entries
    return best_times


def _serialize_entry(entry: BestTimeEntry) -> list[object]:
    return list(entry)


def _iter_valid_entries(rows: object, on_error: FormatErrorHandler) -> Iterator[BestTimeEntry]:
    for row in rows if isinstance(rows, list) else [rows]:
        try:
            yield _parse_entry(row)
        except FormatError as error:
            on_error(error)


def _parse_entry(value: object) -> BestTimeEntry:
    row = require_type(value, list, "lists")
    if len(row) < _ROW_LENGTH:
        template = translate("Errors", "a best time has %n value(s), not %1", "", len(row))
        raise FormatError(format_message(template, _ROW_LENGTH))
    entry = BestTimeEntry(
        require_type(row[0], int, "time_ms"),
        require_type(row[1], int, "ended_ms"),
        require_type(row[2], str, "id"),
        require_type(row[3], bool, "flagless"),
    )
    if min(entry.time_ms, entry.ended_ms) < 0:
        raise FormatError(translate("Errors", "a best time is negative"))
    return entry


def _rank_entries(entries: Iterable[BestTimeEntry]) -> list[BestTimeEntry]:
    """Return the fastest `MAX_ENTRIES` entries, with one entry per `game_id`.

    An entry without a `game_id` is dropped as a duplicate if an identified entry has its `time_ms`.
    """
    sorted_entries = sorted(set(entries))
    entries_by_id: dict[str, BestTimeEntry] = {}
    for entry in sorted_entries:
        if entry.game_id:
            entries_by_id.setdefault(entry.game_id, entry)
    identified_times = {entry.time_ms for entry in entries_by_id.values()}
    anonymous_entries = [
        entry
        for entry in sorted_entries
        if not entry.game_id and entry.time_ms not in identified_times
    ]
    return sorted([*entries_by_id.values(), *anonymous_entries])[:MAX_ENTRIES]


@cache
def _list_valid_keys() -> set[str]:
    levels = (level for shape in SHAPES.values() for level in list_shape_levels(shape))
    return {_build_key(level, kind) for level in levels for kind in RANKED_KINDS}


def _build_key(level: Level, kind: str) -> str:
    # The shapes of one game may share level names, so additional shapes use the surface kind.
    prefix = level.game if level in LEVELS else level.surface.kind
    return "/".join(filter(None, (prefix, level.name, "" if kind == RANDOM else kind)))
