"""Suspended games: the unfinished games that do not occupy a slot."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

from sweeper_app.formats.json_object import (
    JsonObject,
    dump_json_object,
    get_field,
    parse_json_object,
)
from sweeper_app.formats.save import (
    OWN_SLOT,
    SHARED_SLOT,
    SUSPENDED_SLOT,
    Save,
    check_save_versions,
    parse_save,
    serialize_save,
    validate_daily_date,
    validate_game_id,
)
from sweeper_app.play.clock import Clock

# INI entries to write atomically, by key. A value of None deletes the entry.
EntryChanges = dict[str, JsonObject | None]
# `serialize_suspended` output by game id. A value of None deletes the game.
SuspendedChanges = dict[str, JsonObject | None]
# A timestamp further ahead of the system clock than this was taken while the clock was wrong.
MAX_CLOCK_SKEW_MS = 60_000


class SaveMetadata(NamedTuple):
    """The fields needed to count, sort and find saves without reading them."""

    game_id: str
    last_played_ms: int
    # Excludes the first opening that a daily or shared board includes.
    move_count: int
    daily_date: str


class StoredSave(NamedTuple):
    """A serialized save. `read` is thread-safe, and may raise `SweeperError`."""

    metadata: SaveMetadata
    read: Callable[[], JsonObject]


class SaveStore(Protocol):
    def get_suspended_games(self) -> Mapping[str, StoredSave]:
        """Return a snapshot by game id. The first call may wait for the database."""

    def count_started_games(self) -> int:
        """Return the number of suspended games with a move, without waiting for the database."""

    def write(
        self,
        entries: EntryChanges,
        suspended: SuspendedChanges,
        immediate: bool = True,
        defer_transfer: bool = False,
    ) -> None:
        """Write `entries` and `suspended` atomically. See `RowStore.write`."""


def count_player_moves(slot: str | None, move_count: int) -> int:
    # The first opening of a daily or shared board is not a player move.
    return max(0, move_count - 1) if slot == SHARED_SLOT else move_count


def compute_recency(timestamp_ms: int, now_ms: int) -> tuple[bool, int]:
    """Return a sort key, highest for the latest event. A future `timestamp_ms` ranks lowest."""
    return timestamp_ms <= now_ms + MAX_CLOCK_SKEW_MS, timestamp_ms


def create_stored_save(fields: JsonObject) -> StoredSave:
    return StoredSave(extract_metadata(fields), lambda: fields)


def extract_metadata(fields: JsonObject) -> SaveMetadata:
    save_data = get_field(fields, "save", dict)
    return SaveMetadata(
        validate_game_id(get_field(save_data, "id", str)),
        get_field(save_data, "played_ms", int, 0),
        count_player_moves(fields.get("slot"), len(fields["moves"])),
        validate_daily_date(get_field(save_data, "daily", str, "")),
    )


def validate_suspended(fields: JsonObject) -> JsonObject:
    """Validate only the versions and the fields that `extract_metadata` reads."""
    check_save_versions(fields)
    if not isinstance(fields.get("moves"), tuple):  # `serialize_save` returns a tuple.
        get_field(fields, "moves", list)
    extract_metadata(fields)
    return fields


def serialize_suspended(save: Save) -> JsonObject:
    return serialize_save(save) | {"slot": save.slot}


def parse_suspended_save(fields: JsonObject, clock: Clock) -> Save:
    # A JSON round trip converts the tuples in `serialize_save` output to lists.
    save = parse_save(parse_json_object(dump_json_object(fields), "a game"), clock)
    save.slot = fields["slot"] if fields.get("slot") in (OWN_SLOT, SHARED_SLOT) else SUSPENDED_SLOT
    return save
