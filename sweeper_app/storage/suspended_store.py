"""Stores suspended games in the database, and migrates those of earlier releases into it."""

import threading
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import batched
from pathlib import Path

from sweeper_app.formats.json_object import JsonObject, check_version, get_field
from sweeper_app.rules.errors import SweeperError
from sweeper_app.saves.suspended import (
    EntryChanges,
    SaveMetadata,
    StoredSave,
    SuspendedChanges,
    extract_metadata,
    validate_suspended,
)
from sweeper_app.storage.legacy_games import LegacyGame, delete_legacy_files
from sweeper_app.storage.row_store import RowStore
from sweeper_app.storage.rows import MIGRATED_FILES, SAVES, SUSPENDED, RowChanges, RowKey
from sweeper_app.storage.write_guard import WriteGuard

# The INI entry that caches the number of started suspended games, for the menu's first frame.
COUNT_KEY = "suspended_count"
_COUNT_VERSION = 1
# The number of legacy games that pass through the outbox together.
_MIGRATION_BATCH_SIZE = 20


class SuspendedStore:
    """Thread-safe. A game is two rows: its metadata in `SUSPENDED`, and its save in `SAVES`.

    A legacy game is read from its old location until it is migrated. The write that migrates,
    replaces or removes it also deletes its INI entry, or marks its file in `MIGRATED_FILES`, so
    that a file which survives a kill or cannot be deleted is never read again.
    """

    def __init__(
        self,
        rows: RowStore,
        write_guard: WriteGuard,
        legacy_directory: Path,
        legacy_games: list[LegacyGame],
        cached_count: int,
        other_move_counts: dict[str, int],
    ) -> None:
        """`other_move_counts` describes the running and pending finished games, by id."""
        self._rows, self._cached_count = rows, cached_count
        self._other_move_counts = other_move_counts
        self._write_guard, self._legacy_directory = write_guard, legacy_directory
        self._legacy_games: dict[str, list[LegacyGame]] = {}
        for game in legacy_games:
            self._legacy_games.setdefault(game.stored_save.metadata.game_id, []).append(game)
        self._lock = threading.RLock()
        # Replaced rather than mutated, so that callers can keep it as a snapshot.
        self._games: dict[str, StoredSave] = {}
        self._revision = 0
        self._has_started = False

    def start_loading(self) -> None:
        """Start loading the index, and then migrating legacy games, in the background."""
        with self._lock:
            if not self._has_started:
                self._has_started = True
                self._rows.start_loading()
                self._rows.submit_task(self._migrate_legacy_games)

    def get_suspended_games(self) -> Mapping[str, StoredSave]:
        self.start_loading()
        self._rows.wait_until_loaded()
        with self._lock:
            if self._revision != self._rows.revision:
                self._revision = self._rows.revision
                self._rebuild_index()
            return self._games

    def count_started_games(self) -> int:
        if not self._rows.is_loaded:
            return max(self._cached_count, len(self._legacy_games))
        return _count_started(self.get_suspended_games())

    def write(
        self,
        entries: EntryChanges,
        suspended: SuspendedChanges,
        immediate: bool = True,
        defer_transfer: bool = False,
    ) -> None:
        if not suspended:
            self._rows.write({}, entries, immediate)
            return
        self.get_suspended_games()  # Wait for the load without holding the lock.
        with self._lock:
            games, entries = dict(self.get_suspended_games()), dict(entries)
            rows: RowChanges = {}
            for game_id, fields in suspended.items():
                self._other_move_counts.pop(game_id, None)
                self._retire_legacy_copies(game_id, rows, entries)
                if fields is None:
                    games.pop(game_id, None)
                    rows |= {RowKey(SUSPENDED, game_id): None, RowKey(SAVES, game_id): None}
                else:
                    games[game_id] = self._create_stored_save(extract_metadata(fields))
                    rows.update(_iter_game_rows(fields))
            self._games = games
            self._rows.write(rows, entries | self._update_count(), immediate, defer_transfer)

    def write_bulk(self, games: Iterable[JsonObject]) -> None:
        """Add or replace `games` in one transaction. See `RowStore.write_bulk`."""
        rows = (row for fields in games for row in _iter_game_rows(validate_suspended(fields)))
        self._rows.write_bulk(rows, overwrite=True)
        self.get_suspended_games()

    def _rebuild_index(self) -> None:
        games = build_index(
            self._rows.get_collection(SUSPENDED),
            self._rows.read_row,
            (game for copies in self._legacy_games.values() for game in copies),
            self._rows.get_collection(MIGRATED_FILES),
        )
        self._games = {
            game_id: game._replace(read=partial(self._read_game, game_id))
            for game_id, game in games.items()
        }
        # An earlier release cannot see the database, so it may import a second copy of a game.
        # A suspended copy with more moves is kept, and `SavedGames.find` prefers it.
        redundant_ids = [
            game_id
            for game_id, move_count in self._other_move_counts.items()
            if game_id in games and games[game_id].metadata.move_count <= move_count
        ]
        self._other_move_counts = {}
        if redundant_ids:
            self.write({}, dict.fromkeys(redundant_ids))
        elif entries := self._update_count():
            self._rows.write({}, entries)

    def _create_stored_save(self, metadata: SaveMetadata) -> StoredSave:
        return StoredSave(metadata, partial(self._read_game, metadata.game_id))

    def _read_game(self, game_id: str) -> JsonObject:
        if legacy_game := self._find_current_legacy_copy(game_id):
            try:
                return legacy_game.read()
            except SweeperError:
                if game_id in self._legacy_games:  # Otherwise it was migrated during the read.
                    raise
        return self._rows.read_row(RowKey(SAVES, game_id))

    def _find_current_legacy_copy(self, game_id: str) -> StoredSave | None:
        """Return the longest legacy copy of `game_id`, unless the database's is as long."""
        with self._lock:
            copies = self._legacy_games.get(game_id, [])
            metadata_row = self._rows.get_collection(SUSPENDED).get(game_id)
            game = build_index(
                {game_id: metadata_row} if metadata_row else {},
                self._rows.read_row,
                copies,
                self._rows.get_collection(MIGRATED_FILES),
            ).get(game_id)
            return game if any(game is copy.stored_save for copy in copies) else None

    def _retire_legacy_copies(self, game_id: str, rows: RowChanges, entries: EntryChanges) -> None:
        for game in self._legacy_games.pop(game_id, []):
            if game.path:
                rows[RowKey(MIGRATED_FILES, game.path.name)] = {"id": game_id}
            else:
                entries[game.entry_key] = None

    def _update_count(self) -> EntryChanges:
        count = _count_started(self._games)
        if count == self._cached_count:
            return {}
        self._cached_count = count
        return {COUNT_KEY: {"version": _COUNT_VERSION, "count": count}}

    def _migrate_legacy_games(self) -> None:
        self.get_suspended_games()
        for game_ids in batched(list(self._legacy_games), _MIGRATION_BATCH_SIZE, strict=False):
            for game_id in game_ids:
                # An unreadable game stays where it is, and is listed until it is discarded.
                with suppress(SweeperError):
                    self._migrate_legacy_game(game_id)
            if not self._rows.transfer_outbox():
                return
        self._delete_migrated_files()

    def _migrate_legacy_game(self, game_id: str) -> None:
        legacy_game = self._find_current_legacy_copy(game_id)
        fields = validate_suspended(legacy_game.read()) if legacy_game else None
        if fields and extract_metadata(fields).game_id != game_id:
            return
        with self._lock:
            if fields and self._find_current_legacy_copy(game_id) is legacy_game:
                self.write({}, {game_id: fields})
            else:
                rows: RowChanges = {}
                entries: EntryChanges = {}
                self._retire_legacy_copies(game_id, rows, entries)
                self._rows.write(rows, entries)

    def _delete_migrated_files(self) -> None:
        """Delete migrated files, their directory and their markers, resuming after any kill."""
        migrated_names = self._rows.get_collection(MIGRATED_FILES)
        # A file is deleted only once its marker, and thus its game, is committed.
        if migrated_names and not self._rows.transfer_outbox(include_deferred=True):
            return
        if not self._write_guard.is_writable():
            return
        with suppress(OSError):
            remaining_names = delete_legacy_files(self._legacy_directory, migrated_names)
            if deleted_names := migrated_names.keys() - remaining_names:
                self._rows.write({RowKey(MIGRATED_FILES, name): None for name in deleted_names})


def build_index(
    metadata_rows: Mapping[str, JsonObject],
    read_row: Callable[[RowKey], JsonObject],
    legacy_games: Iterable[LegacyGame],
    migrated_names: Container[str],
) -> dict[str, StoredSave]:
    """Return the suspended games by id. Of several copies, the one with most moves is used."""
    games = {}
    for game_id, fields in metadata_rows.items():
        with suppress(SweeperError):
            games[game_id] = StoredSave(
                _parse_metadata(game_id, fields), partial(read_row, RowKey(SAVES, game_id))
            )
    for game, _, path in legacy_games:
        other_game = games.get(game.metadata.game_id)
        if not (path and path.name in migrated_names) and (
            not other_game or _get_progress_key(game) > _get_progress_key(other_game)
        ):
            games[game.metadata.game_id] = game
    return games


def parse_count(fields: JsonObject) -> int:
    check_version(fields, _COUNT_VERSION)
    return max(0, min(get_field(fields, "count", int), 1 << 30))


def _get_progress_key(game: StoredSave) -> tuple[int, int]:
    return game.metadata.move_count, game.metadata.last_played_ms


def _count_started(games: Mapping[str, StoredSave]) -> int:
    return sum(game.metadata.move_count > 0 for game in games.values())


def _iter_game_rows(fields: JsonObject) -> Iterator[tuple[RowKey, JsonObject]]:
    game_id, last_played_ms, move_count, daily_date = extract_metadata(fields)
    metadata = {"played_ms": last_played_ms, "move_count": move_count, "daily": daily_date}
    yield RowKey(SUSPENDED, game_id), metadata
    yield RowKey(SAVES, game_id), fields


def _parse_metadata(game_id: str, fields: JsonObject) -> SaveMetadata:
    return SaveMetadata(
        game_id,
        get_field(fields, "played_ms", int),
        get_field(fields, "move_count", int),
        get_field(fields, "daily", str),
    )
