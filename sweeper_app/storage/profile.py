"""A player's saves, preferences, progress and best times. Storage errors never stop play."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from sweeper_app.formats.json_object import JsonObject
from sweeper_app.formats.save import Save, serialize_save
from sweeper_app.play.clock import Clock
from sweeper_app.rules.errors import SweeperError
from sweeper_app.rules.levels import Level
from sweeper_app.saves.saved_games import SavedGames
from sweeper_app.saves.suspended import count_player_moves, extract_metadata
from sweeper_app.storage.best_times import (
    BestTimeEntry,
    BestTimes,
    is_flagless,
    serialize_best_times,
)
from sweeper_app.storage.daily_attempts import DailyAttempts
from sweeper_app.storage.entry_store import EntryStore
from sweeper_app.storage.errors import StorageErrorEvent, StorageErrorKind, StorageErrorTracker
from sweeper_app.storage.history_version import check_history_header
from sweeper_app.storage.legacy_games import LEGACY_DIRECTORY_NAME, check_file_versions
from sweeper_app.storage.practice_log import PracticeLog
from sweeper_app.storage.preferences import Preferences, serialize_preferences
from sweeper_app.storage.profile_directory import HISTORY_FILE_NAME
from sweeper_app.storage.profile_loader import (
    BEST_TIMES_KEY,
    FINISHED_KEY_PREFIX,
    PREFERENCES_KEY,
    ProfileLoader,
)
from sweeper_app.storage.progress import Progress
from sweeper_app.storage.row_store import RowStore
from sweeper_app.storage.rows import EDITOR, RowKey
from sweeper_app.storage.settings_file import FILE_NAME, SettingsFile
from sweeper_app.storage.suspended_store import COUNT_KEY, SuspendedStore, parse_count
from sweeper_app.storage.training_store import TrainingStore
from sweeper_app.storage.write_guard import WriteGuard
from sweeper_app.training.drill_schedule import DrillSchedule

_EDITOR_POSITION_KEY = RowKey(EDITOR, "position")


class Profile:
    """The constructor reads only the INI file. What is in the database loads on first use."""

    def __init__(
        self,
        directory: Path,
        create_clock: Callable[[], Clock] = Clock,
        wall_time: Callable[[], float] = time.time,
    ) -> None:
        self.directory = directory
        self.create_clock = create_clock
        self.wall_time = wall_time
        self.on_game_finished: Callable[[JsonObject], None] = lambda fields: None
        self._error_tracker = error_tracker = StorageErrorTracker()
        self.write_guard = WriteGuard(
            lambda error: error_tracker.report(StorageErrorKind.NEWER_VERSION, str(error))
        )
        self.write_guard.run_check(partial(check_history_header, directory / HISTORY_FILE_NAME))
        self._entries = EntryStore(
            SettingsFile(directory / FILE_NAME), self._error_tracker, self.write_guard
        )
        loader = ProfileLoader(self._entries)
        self.preferences = loader.load_preferences()
        self.best_times = loader.load_best_times()
        # Finished games that are not yet in the history, by INI key.
        self.pending_games = loader.load_finished_games()
        self.rows = RowStore(directory, self._entries, self.write_guard, loader.load_outbox())
        self.practice_log = PracticeLog(self.rows, self.get_wall_time_ms)
        self.daily_attempts = DailyAttempts(self.rows)
        self._training = TrainingStore(self.rows, loader.load_legacy_training(self.preferences))
        running, fallback_saves = loader.load_running_games(create_clock)
        legacy_games = loader.load_legacy_games(directory)
        self._suspended = SuspendedStore(
            self.rows,
            self.write_guard,
            directory / LEGACY_DIRECTORY_NAME,
            legacy_games,
            self._entries.load(COUNT_KEY, parse_count) or 0,
            _count_moves_by_id(running.values(), self.pending_games.values()),
        )
        self.games = SavedGames(running, self._suspended, create_clock, self.get_wall_time_ms)
        # Check in the background: reading thousands of files would delay the menu.
        if legacy_paths := [game.path for game in legacy_games if game.path]:
            self.write_guard.start_background_check(partial(check_file_versions, legacy_paths))
        if self._entries.is_corrupt:  # Force a write, which replaces the corrupt file.
            loader.changes[PREFERENCES_KEY] = serialize_preferences(self.preferences)
        self._entries.finish_loading(loader.changes)
        if fallback_saves:
            self.games.add(fallback_saves.values(), dict.fromkeys(fallback_saves))

    def start_loading(self) -> None:
        """Start reading the database in the background, so that no later access has to wait."""
        self._suspended.start_loading()

    def require_loaded(self) -> None:
        """Block until the database is read, and raise `SweeperError` if it is unreadable."""
        self.rows.require_loaded()

    @property
    def active_error_kinds(self) -> set[StorageErrorKind]:
        return set(self._error_tracker.active_errors)

    def set_error_listener(self, on_error: Callable[[StorageErrorEvent], None]) -> None:
        """Call `on_error` for each active error, and whenever an error occurs or is resolved.

        `on_error` may be called from any thread.
        """
        self._error_tracker.set_listener(on_error)

    def set_preferences(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self._entries.write({PREFERENCES_KEY: serialize_preferences(preferences)})

    @property
    def progress(self) -> Progress:
        return self._training.get_progress()

    def set_progress(self, progress: Progress) -> None:
        self._training.set_progress(progress)

    @property
    def drills(self) -> DrillSchedule:
        """The drill schedule, advanced to today's date."""
        today = date.fromtimestamp(self.get_wall_time_ms() / 1000)
        return self._training.get_schedule().advance_to(today)

    def set_drills(self, drills: DrillSchedule) -> None:
        if drills != self.drills:
            self._training.set_schedule(drills)

    @property
    def editor_position(self) -> JsonObject | None:
        """The position that was last entered by hand, in the editor's serialization."""
        return self.rows.get_collection(EDITOR).get(_EDITOR_POSITION_KEY.key)

    def set_editor_position(self, fields: JsonObject) -> None:
        if fields != self.editor_position:
            self.rows.write({_EDITOR_POSITION_KEY: fields}, defer_transfer=True)

    def store_save(self, save: Save, immediate: bool = True) -> None:
        """Store `save` as its slot's running game or, if finished, queue it for the history."""
        if not save.session.board.is_finished:
            self.games.store(save, immediate)
            return
        key = FINISHED_KEY_PREFIX + save.game_id
        fields = serialize_save(save) | {"ended_ms": self.get_wall_time_ms()}
        fields = self.pending_games.get(key, fields)
        # Write the removal, the best times and the record atomically, in case of a process kill.
        entries = {BEST_TIMES_KEY: serialize_best_times(self.best_times), key: fields}
        self.games.remove([save.game_id], dict(entries))
        # Publish after the write, or another thread could insert the game into the history first.
        self.pending_games[key] = fields
        self.on_game_finished(fields)

    def add_saves(self, saves: Iterable[Save]) -> None:
        """Add imported or restored `saves`, without displacing any stored game."""
        saves = list(saves)
        self.games.add(saves)
        self.daily_attempts.remove(save.game_id for save in saves)

    def replace_saves(self, saves: Iterable[Save]) -> None:
        """Like `add_saves`, but a save overwrites the stored game with the same id."""
        self.games.replace(saves)

    def remove_saves(self, game_ids: Iterable[str]) -> None:
        self.games.remove(game_ids)

    def write_suspended_games(self, games: Iterable[JsonObject]) -> None:
        """Add or replace any number of suspended games in one transaction, with bounded memory.

        Thread-safe and blocking. Raises `SweeperError` or `OSError`. `games` is
        `serialize_suspended` output, and must not include a running game.
        """
        self._suspended.write_bulk(games)

    def discard_save(self, game_id: str) -> Save | None:
        """Remove an unfinished game. Return its save for undo, or None if it cannot be loaded."""
        save = None
        with suppress(SweeperError):
            save = self.games.find(game_id)
        if save and save.daily_date:
            self.daily_attempts.record_discard(save, self.get_wall_time_ms())
        self.games.remove([game_id])
        return save

    def update_unfinished_games(self, update: Callable[[Save], bool]) -> None:
        """Apply `update` to the unfinished games. See `SavedGames.update_saves`."""
        self.games.update_saves(update)

    def remove_pending_games(self, keys: list[str]) -> None:
        """Delete the pending games under `keys` once the history has stored them. Thread-safe."""
        for key in keys:
            self.pending_games.pop(key, None)
        self._entries.write(dict.fromkeys(keys))

    def submit_best_time(self, level: Level, won_save: Save) -> bool:
        """Return whether `won_save` is a new best. Only `store_save` writes the entry to disk."""
        session = won_save.session
        entry = BestTimeEntry(
            session.clock.read(),
            self.get_wall_time_ms(),
            won_save.game_id,
            is_flagless(session.moves),
        )
        return self.best_times.submit_entry(level, session.kind.name, entry)

    def merge_best_times(self, other_times: BestTimes) -> None:
        if (merged := self.best_times.merge(other_times)) != self.best_times:
            self.best_times = merged
            self._entries.write({BEST_TIMES_KEY: serialize_best_times(merged)})

    def remove_best_time(self, game_id: str, time_ms: int) -> None:
        self.best_times = self.best_times.without_win(game_id, time_ms)
        self._entries.write({BEST_TIMES_KEY: serialize_best_times(self.best_times)})

    def start_pending_write(self) -> None:
        """Start writing changes that were deferred with `immediate=False` or failed earlier."""
        self._entries.write({})

    def flush(self) -> None:
        self.write_guard.wait_for_check()
        self.rows.flush()
        self._entries.flush()

    def close(self) -> None:
        """Flush pending writes, stop the writer thread, and detach all callbacks."""
        self.write_guard.wait_for_check()
        self.rows.close()
        self._entries.close()
        self.on_game_finished = lambda fields: None
        self._error_tracker.set_listener(lambda event: None)

    def get_wall_time_ms(self) -> int:
        return max(0, round(self.wall_time() * 1000))


def _count_moves_by_id(running: Iterable[Save], finished: Iterable[JsonObject]) -> dict[str, int]:
    return {
        save.game_id: count_player_moves(save.slot, len(save.session.moves)) for save in running
    } | {metadata.game_id: metadata.move_count for metadata in map(extract_metadata, finished)}
