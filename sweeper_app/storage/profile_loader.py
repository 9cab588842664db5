"""Loads each section of a profile, and merges the fallback entries of earlier releases."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from sweeper_app.formats.json_object import JsonObject
from sweeper_app.formats.save import Save
from sweeper_app.play.clock import Clock
from sweeper_app.saves.saved_games import SLOTS, build_save_key, parse_slot_save
from sweeper_app.saves.suspended import EntryChanges, validate_suspended
from sweeper_app.storage.best_times import BestTimes, parse_best_times, serialize_best_times
from sweeper_app.storage.drills import parse_schedule, serialize_schedule
from sweeper_app.storage.entry_store import EntryStore
from sweeper_app.storage.legacy_games import LEGACY_KEY_PREFIX, LegacyGame, list_legacy_games
from sweeper_app.storage.preferences import Preferences, parse_preferences, serialize_preferences
from sweeper_app.storage.progress import (
    Progress,
    extract_legacy_progress,
    parse_progress,
    serialize_progress,
)
from sweeper_app.storage.rows import OUTBOX_KEY_PREFIX, RowChanges, parse_outbox_entry
from sweeper_app.storage.training_store import LegacyTraining
lazy from sweeper_app.storage.finished_game import parse_finished_game

PREFERENCES_KEY, PROGRESS_KEY, BEST_TIMES_KEY = "preferences", "progress", "best_times"
DRILLS_KEY = "drills"
FINISHED_KEY_PREFIX = "finished_"


class ProfileLoader:
    def __init__(self, entries: EntryStore) -> None:
        self._entries = entries
        # Entries that loading has merged or migrated. The caller writes them.
        self.changes: EntryChanges = {}

    def load_preferences(self) -> Preferences:
        preferences = self._entries.load_lenient(
            PREFERENCES_KEY, parse_preferences, serialize_preferences
        )
        return preferences or Preferences()

    def load_legacy_training(self, preferences: Preferences) -> LegacyTraining:
        entries = self._entries
        progress_by_key = {
            PROGRESS_KEY: entries.load_lenient(PROGRESS_KEY, parse_progress, serialize_progress),
            **dict(entries.iter_fallback_entries(PROGRESS_KEY, parse_progress)),
        }
        schedule_by_key = {
            DRILLS_KEY: entries.load_lenient(DRILLS_KEY, parse_schedule, serialize_schedule),
            **dict(entries.iter_fallback_entries(DRILLS_KEY, parse_schedule)),
        }
        fallback_preferences = dict(
            entries.iter_fallback_entries(PREFERENCES_KEY, parse_preferences)
        )
        progress = Progress()
        for other_progress in (
            *filter(None, progress_by_key.values()),
            *map(extract_legacy_progress, (preferences, *fallback_preferences.values())),
        ):
            progress = progress.merge(other_progress)
        return LegacyTraining(
            progress,
            list(filter(None, schedule_by_key.values())),
            [key for key, value in (*progress_by_key.items(), *schedule_by_key.items()) if value],
        )

    def load_best_times(self) -> BestTimes:
        stored_times = self._entries.load_lenient(
            BEST_TIMES_KEY, parse_best_times, serialize_best_times
        )
        best_times = stored_times = stored_times or BestTimes()
        # The fallback entry is not deleted, because merging is idempotent.
        for _, fallback_times in self._entries.iter_fallback_entries(
            BEST_TIMES_KEY, parse_best_times
        ):
            best_times = best_times.merge(fallback_times)
        if best_times != stored_times:
            self.changes[BEST_TIMES_KEY] = serialize_best_times(best_times)
        return best_times

    def load_outbox(self) -> RowChanges:
        outbox: RowChanges = {}
        for key in self._entries.list_keys(OUTBOX_KEY_PREFIX):
            outbox |= self._entries.load(key, partial(parse_outbox_entry, key)) or {}
        return outbox

    def load_legacy_games(self, directory: Path) -> list[LegacyGame]:
        inline_games = self._entries.load_all(LEGACY_KEY_PREFIX, validate_suspended)
        return list_legacy_games(directory, inline_games)

    def load_finished_games(self) -> dict[str, JsonObject]:
        return self._entries.load_all(FINISHED_KEY_PREFIX, _validate_finished_game)

    def load_running_games(
        self, create_clock: Callable[[], Clock]
    ) -> tuple[dict[str, Save], dict[str, Save]]:
        """Return the running games by slot, and the saves in fallback entries by key."""

        def parse_for_slot(slot: str, fields: JsonObject) -> Save:
            return parse_slot_save(slot, create_clock(), fields)

        running: dict[str, Save] = {}
        fallback_saves: dict[str, Save] = {}
        for slot in SLOTS:
            key, parse = build_save_key(slot), partial(parse_for_slot, slot)
            save = self._entries.load(key, parse)
            if save and not save.session.board.is_finished:
                running[slot] = save
            fallback_saves.update(self._entries.iter_fallback_entries(key, parse))
        return running, fallback_saves


def _validate_finished_game(fields: JsonObject) -> JsonObject:
    parse_finished_game(fields)
    return fields
