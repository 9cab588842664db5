"""The outbox, the practice log, and rows in a corrupt or unavailable database."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from sweeper_app import SweeperError
from sweeper_app.storage.history_file import HistoryFile
from sweeper_app.storage.history_store import HistoryStore
from sweeper_app.storage.practice_log import PracticeEntry
from sweeper_app.storage.save_reader import read_unfinished_saves
from sweeper_app.storage.settings_file import SettingsFile
from tests.support.profiles import (
    HISTORY_FILE,
    create_lost_game,
    create_running_game,
    list_error_kinds,
    load_profile,
    store_save,
)


def test_state_after_every_write_holds_each_game_once(tmp_path, monkeypatch):
    directory, states = tmp_path / "profile", []
    profile, _ = load_profile(directory)
    first_save, second_save = create_running_game(), create_running_game()
    store_save(profile, first_save)
    store_save(profile, second_save)

    def copy_after(function):
        def call_and_copy(*arguments, **options):
            result = function(*arguments, **options)
            ignore = shutil.ignore_patterns("*.draft-*")
            states.append(shutil.copytree(directory, tmp_path / str(len(states)), ignore=ignore))
            return result

        return call_and_copy

    with monkeypatch.context() as patch:
        patch.setattr(SettingsFile, "write", copy_after(SettingsFile.write))
        patch.setattr(HistoryFile, "run_operation", copy_after(HistoryFile.run_operation))
        store_save(profile, profile.games.find(first_save.game_id))
    assert len(states) == 3
    expected_ids = sorted([first_save.game_id, second_save.game_id])
    for state in states:
        assert sorted(save.game_id for save in read_unfinished_saves(state)) == expected_ids
        restarted_profile, errors = load_profile(state)
        assert (list(restarted_profile.games.suspended), errors) == ([second_save.game_id], [])


def test_row_is_not_deleted_while_the_ini_file_is_unwritable(tmp_path, monkeypatch):
    profile, _ = load_profile(tmp_path)
    store_save(profile, first_save := create_running_game())
    store_save(profile, create_running_game())

    def raise_disk_full(*arguments):
        raise OSError("No space left on device")

    monkeypatch.setattr(SettingsFile, "write", raise_disk_full)
    store_save(profile, profile.games.find(first_save.game_id))
    profile.close()
    assert len(read_unfinished_saves(tmp_path)) == 2


def test_changes_made_while_the_database_is_unreadable_are_merged_later(tmp_path):
    profile, _ = load_profile(tmp_path)
    profile.set_progress(profile.progress.with_puzzle("a", True))
    profile.close()
    database_path = tmp_path / HISTORY_FILE
    database_path.rename(tmp_path / "moved")
    database_path.mkdir()
    profile, errors = load_profile(tmp_path)
    HistoryStore(profile, errors.append)
    profile.set_progress(profile.progress.with_puzzle("a", False).with_puzzle("b", False))
    profile.flush()
    with pytest.raises(SweeperError):
        profile.require_loaded()
    assert list_error_kinds(errors) == ["UNREADABLE"]
    database_path.rmdir()
    (tmp_path / "moved").rename(database_path)
    profile.rows.retry()
    profile.flush()
    assert errors[-1].is_resolved
    for progress in profile.progress, load_profile(tmp_path)[0].progress:
        assert (progress.solved_puzzles, progress.perfect_puzzles) == ({"a", "b"}, {"a"})


def test_pending_finished_games_are_never_dropped(tmp_path):
    profile, _ = load_profile(tmp_path)
    for _ in range(250):
        profile.store_save(create_lost_game())
    profile.close()
    assert len(load_profile(tmp_path)[0].pending_games) == 250


def test_repair_drops_only_the_corrupt_row(tmp_path):
    profile, _ = load_profile(tmp_path)
    profile.set_progress(profile.progress.with_attempt("a", {"x": 1}).with_attempt("b", {"x": 2}))
    store_save(profile, suspended_save := create_running_game())
    store_save(profile, create_running_game())
    profile.close()
    with closing(sqlite3.connect(tmp_path / HISTORY_FILE)) as database, database:
        database.execute("UPDATE entries SET value = x'00' WHERE key = 'a'")
        database.execute("UPDATE entries SET number = number * 100000")
    profile, errors = load_profile(tmp_path)
    HistoryStore(profile, errors.append)
    assert list_error_kinds(errors) == ["CORRUPT"]
    assert profile.progress.attempts == {"b": {"x": 2}}
    assert profile.games.find(suspended_save.game_id)


def test_practice_logs_are_stored_in_order_and_merge_by_union(tmp_path):
    profile, _ = load_profile(tmp_path)
    profile.wall_time = lambda: 5
    profile.practice_log.append("1-2", False, 900, "drill")
    profile.practice_log.append("seam", True, 40_000, "puzzle")
    entries = list(profile.practice_log.iter_entries())
    assert [entry[1:] for entry in entries] == [
        ("1-2", False, 5000, 900, "drill"),
        ("seam", True, 5000, 40_000, "puzzle"),
    ]
    other_entries = [PracticeEntry(f"x{index}", "1-1", True, 1, 2, "drill") for index in range(600)]
    changed_entry = entries[0]._replace(is_correct=True)
    assert profile.practice_log.merge([changed_entry, *other_entries]) == 600
    assert profile.practice_log.merge(other_entries) == 0
    profile.close()
    assert list(load_profile(tmp_path)[0].practice_log.iter_entries()) == entries + other_entries
