"""Read-only access to saves without a `Profile`. Corruption raises an error, with no repair."""

import time
from functools import partial
from pathlib import Path

from sweeper_app.formats.json_object import JsonObject
from sweeper_app.formats.save import Save
from sweeper_app.language import translate
from sweeper_app.play.clock import Clock
from sweeper_app.rules.errors import FormatError
from sweeper_app.saves.saved_games import SLOTS, build_save_key, is_started, parse_slot_save
from sweeper_app.saves.suspended import compute_recency, parse_suspended_save, validate_suspended
from sweeper_app.storage.entry_store import parse_entry
from sweeper_app.storage.errors import create_read_error
from sweeper_app.storage.legacy_games import LEGACY_KEY_PREFIX, list_legacy_games
from sweeper_app.storage.profile_directory import HISTORY_FILE_NAME
from sweeper_app.storage.rows import (
    MIGRATED_FILES,
    OUTBOX_KEY_PREFIX,
    SUSPENDED,
    RowChanges,
    RowKey,
    parse_outbox_entry,
)
from sweeper_app.storage.settings_file import FILE_NAME, SettingsFile
from sweeper_app.storage.suspended_store import build_index
lazy from sweeper_app.storage import row_table


def read_running_save(profile_directory: Path, game: str) -> Save | None:
    """Return the unfinished save in the slot of `game`, or None."""
    file = SettingsFile(profile_directory / FILE_NAME)
    save = _parse_running_save(_read_entries(file), game)
    if save is None and file.is_corrupt:
        raise FormatError(translate("Errors", "the profile is damaged"))
    return None if save is None or save.session.board.is_finished else save


def read_unfinished_saves(profile_directory: Path) -> list[Save]:
    """Return every unfinished game with at least one player move, most recently played first."""
    database_path = profile_directory / HISTORY_FILE_NAME
    had_database = database_path.exists()
    saves = _read_all_saves(profile_directory)
    if not had_database and database_path.exists():  # A running app created it during the read.
        saves = _read_all_saves(profile_directory)
    now_ms = round(time.time() * 1000)
    return sorted(
        (save for save in saves if is_started(save) and not save.session.board.is_finished),
        key=lambda save: compute_recency(save.last_played_ms, now_ms),
        reverse=True,
    )


def _read_all_saves(profile_directory: Path) -> list[Save]:
    # The snapshot stops a running app from moving a game between the two files during the read.
    with row_table.open_snapshot(profile_directory / HISTORY_FILE_NAME) as database:
        file = SettingsFile(profile_directory / FILE_NAME)
        raw_entries = _read_entries(file)
        if file.is_corrupt:
            raise FormatError(translate("Errors", "the profile is damaged"))
        outbox: RowChanges = {}
        legacy_entries = {}
        for key in raw_entries:
            if key.startswith(OUTBOX_KEY_PREFIX):
                outbox |= parse_entry(raw_entries, key, partial(parse_outbox_entry, key)) or {}
            elif key.startswith(LEGACY_KEY_PREFIX) and (
                fields := parse_entry(raw_entries, key, validate_suspended)
            ):
                legacy_entries[key] = fields

        def read_collection(collection: str) -> dict[str, JsonObject]:
            pending = {key: value for (name, key), value in outbox.items() if name == collection}
            values = row_table.read_collection(database, collection) | pending
            return {key: value for key, value in values.items() if value}

        def read_row(row_key: RowKey) -> JsonObject:
            if value := outbox.get(row_key) or row_table.read_row(database, row_key):
                return value
            raise FormatError(translate("Errors", "the history is damaged"))

        index = build_index(
            read_collection(SUSPENDED),
            read_row,
            list_legacy_games(profile_directory, legacy_entries),
            read_collection(MIGRATED_FILES),
        )
        suspended_games = [game.read() for game in index.values()]
    saves = [parse_suspended_save(fields, Clock()) for fields in suspended_games]
    saves += filter(None, (_parse_running_save(raw_entries, slot) for slot in SLOTS))
    return list({save.game_id: save for save in saves}.values())


def _read_entries(file: SettingsFile) -> dict[str, str]:
    try:
        return file.read()
    except OSError as error:
        raise create_read_error(error) from None


def _parse_running_save(raw_entries: dict[str, str], slot: str) -> Save | None:
    return parse_entry(raw_entries, build_save_key(slot), partial(parse_slot_save, slot, Clock()))
