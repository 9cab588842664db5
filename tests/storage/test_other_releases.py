"""Migrating the profiles of earlier releases, and leaving those of later releases unchanged."""

import contextlib
import json
import shutil
import sqlite3
import threading
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from harness.finished_games import generate_history, play_game
from sweeper_app.formats.save import serialize_save
from sweeper_app.play.pencil import Pencil
from sweeper_app.statistics.results import HistoryQuery
from sweeper_app.storage.best_times import BestTimeEntry
from sweeper_app.storage.history import History
from sweeper_app.storage.history_file import HistoryUnavailableError
from sweeper_app.storage.history_recovery import build_read_only_uri
from sweeper_app.storage.history_store import HistoryStore
from sweeper_app.storage.legacy_games import check_file_versions
from sweeper_app.storage.preferences import (
    Preferences,
    merge_preferences,
    parse_preferences,
    serialize_preferences,
)
from sweeper_app.storage.profile import Profile
from sweeper_app.storage.settings_file import SettingsFile
from tests.support.common import FIXTURES_DIRECTORY
from tests.support.profiles import (
    EASY,
    create_running_game,
    list_error_kinds,
    open_profile,
    read_corrupt_backups,
    read_directory_tree,
    store_save,
)


def open_profile_with_entries(directory, **entries):
    SettingsFile(directory / "sweeper.ini").write(
        {key: json.dumps(value) for key, value in entries.items()}
    )
    return open_profile(directory)


def read_entry(profile, key):
    profile.flush()
    return json.loads(SettingsFile(profile.directory / "sweeper.ini").read()[key])


def test_win_from_first_release_is_merged_exactly_once(tmp_path):
    source = FIXTURES_DIRECTORY / "after-first-release"
    shutil.copytree(source, tmp_path, dirs_exist_ok=True)
    for _ in range(2):
        profile, errors = open_profile(tmp_path)
        history = HistoryStore(profile, errors.append).sync_history()
        assert sorted(result.outcome.time_ms for result in history.iter_results()) == [9000, 20000]
        assert [
            best_time.time_ms for best_time in profile.best_times.get_entries(EASY, "random")
        ] == [
            9000,
            20000,
        ]
        assert all(history.load_record(result.game_id) for result in history.iter_results())
        assert not errors
    assert read_entry(profile, "best_times.v1")["times_ms"] == {"cybergrid/easy": 9000}
    name = "history.v1.sqlite"
    assert (tmp_path / name).read_bytes() == (source / name).read_bytes()


def test_save_under_fallback_key_is_migrated_once(tmp_path):
    save = create_running_game()
    open_profile_with_entries(
        tmp_path, **{"save_cybergrid.v1": serialize_save(save), "save_mobius.v1": {}}
    )
    profile, errors = open_profile(tmp_path)
    assert (profile.games.list_game_ids(), errors) == ({save.game_id}, [])
    assert "save_cybergrid.v1" not in SettingsFile(tmp_path / "sweeper.ini").read()


@pytest.mark.parametrize("name", ["history.v1.sqlite", "history.v2.sqlite"])
def test_fallback_history_file_is_merged(tmp_path, name):
    History(tmp_path, pytest.fail).import_games(generate_history(3))
    (tmp_path / "history.sqlite").rename(tmp_path / name)
    assert (
        len(HistoryStore(open_profile(tmp_path)[0], pytest.fail).sync_history().list_game_ids())
        == 3
    )


NEWER_RECORD = {"version": 2, "surface": "sphere"}
NEWER_SAVE_OBJECT = {"version": 1, "surface": "sphere", "save": {"version": 2}}
GAME_KEYS = ["save_cybergrid", "save_guest", "save_cybergrid.v1", "aside_x1", "finished_x1"]


@pytest.mark.parametrize(
    ("key", "value"),
    [
        *((key, {"version": 3}) for key in ("preferences", "progress", "best_times", "drills")),
        ("pending_saves_7831", {"version": 2}),
        ("pending_saves_7831", {"version": 1, "value": NEWER_SAVE_OBJECT}),
        *((key, game) for key in GAME_KEYS for game in (NEWER_RECORD, NEWER_SAVE_OBJECT)),
    ],
)
def test_newer_entry_blocks_all_writes_and_history_stays_readable(tmp_path, key, value):
    shutil.copytree(FIXTURES_DIRECTORY / "v1", tmp_path, dirs_exist_ok=True)
    (tmp_path / "sweeper.ini.draft-0").write_bytes(b"abandoned")
    SettingsFile(tmp_path / "sweeper.ini").write({key: json.dumps(value)})
    expected_files = read_directory_tree(tmp_path)
    profile, errors = open_profile(tmp_path)
    profile.set_preferences(profile.preferences.with_value("volume", 5))
    profile.store_save(create_running_game())
    profile.store_save(play_game())
    history = HistoryStore(profile, errors.append).sync_history()
    assert len(list(history.iter_results())) == 2
    with pytest.raises(HistoryUnavailableError):
        history.import_games(generate_history(1))
    profile.close()
    assert list_error_kinds(errors) == ["NEWER_VERSION"]
    assert read_directory_tree(tmp_path) == expected_files


@pytest.mark.parametrize("game", [NEWER_RECORD, NEWER_SAVE_OBJECT, None])
def test_writes_wait_for_the_check_of_game_files_but_opening_does_not(tmp_path, monkeypatch, game):
    shutil.copytree(FIXTURES_DIRECTORY / "v3" / "aside", tmp_path / "aside")
    if game:
        SettingsFile(next(tmp_path.glob("aside/*"))).write({"game": json.dumps(game)})
    (temporary_path := tmp_path / "sweeper.ini.draft-0").touch()
    expected_files = read_directory_tree(tmp_path)
    check_may_start = threading.Event()

    def check_after_event(paths):
        assert check_may_start.wait(60)
        check_file_versions(paths)

    monkeypatch.setattr("sweeper_app.storage.profile.check_file_versions", check_after_event)
    profile, errors = Profile(tmp_path), []
    profile.set_error_listener(errors.append)
    profile.store_save(create_running_game())
    assert (errors, read_directory_tree(tmp_path)) == ([], expected_files)
    check_may_start.set()
    profile.close()
    if game:
        assert list_error_kinds(errors) == ["NEWER_VERSION"]
        assert read_directory_tree(tmp_path) == expected_files
    else:
        assert (errors, temporary_path.exists()) == ([], False)
        assert list(open_profile(tmp_path)[0].games.running) == ["cybergrid"]


@pytest.mark.parametrize("key", ["save_cybergrid", "finished_x1"])
@pytest.mark.parametrize("change", [{"surface": "sphere"}, {"moves": [[0, "peek", 0, 0]]}])
def test_unknown_name_without_higher_version_is_reported_as_corrupt(tmp_path, key, change):
    _, errors = open_profile_with_entries(
        tmp_path, **{key: serialize_save(create_running_game()) | change}
    )
    assert (list_error_kinds(errors), len(read_corrupt_backups(tmp_path))) == (["CORRUPT"], 1)


def test_unknown_keys_are_ignored(tmp_path):
    lists = {"sphere/easy": [[1, 2, "a", True]], "cybergrid/easy": [[5, 6, "b", False, "more"]]}
    profile, errors = open_profile_with_entries(
        tmp_path,
        preferences={"version": 1, "music": True, "theme": "sepia"},
        progress={"version": 1, "lessons": ["later"], "drills": {"corners": 3}},
        best_times={"version": 2, "lists": lists},
        save_cybergrid=serialize_save(create_running_game()) | {"stars": 3},
        trophies={"version": 1},
    )
    assert (errors, profile.preferences) == ([], Preferences())
    assert profile.progress.solved_lessons == {"later"}
    assert list(profile.games.running) == ["cybergrid"]
    assert profile.best_times.lists == {"cybergrid/easy": [BestTimeEntry(5, 6, "b")]}


@pytest.mark.parametrize("change", ["surface = 'sphere'", "kind = 'puzzle'"])
def test_history_row_with_unknown_name_is_reported_as_corrupt(tmp_path, change):
    errors = []
    history = History(tmp_path, errors.append)
    history.import_games(generate_history(3))
    with contextlib.closing(sqlite3.connect(tmp_path / "history.sqlite")) as database, database:
        database.execute(f"UPDATE games SET {change} WHERE number = 1")
    assert len(list(history.iter_games())) == history.count_games(HistoryQuery()) == 2
    assert list_error_kinds(errors) == ["CORRUPT"]


@pytest.mark.parametrize(
    "invalid_fields", [{"volume": "loud"}, {"volume": 999}, {"keys": {"open": 5}}]
)
def test_invalid_preference_is_reset_and_other_preferences_are_preserved(tmp_path, invalid_fields):
    valid_fields = {"version": 1, "theme": "light", "seen": ["guide", "lesson/one-one"]}
    profile, _ = open_profile_with_entries(tmp_path, preferences=valid_fields | invalid_fields)
    assert profile.progress.solved_lessons == {"one-one"}
    preferences = open_profile(tmp_path)[0].preferences
    assert preferences.theme == "light"
    assert preferences.seen_topics[0] == "guide"
    assert preferences.volume == 60
    assert preferences.key_bindings == {}


def test_progress_is_preserved_when_preferences_are_corrupt(tmp_path):
    progress = {"version": 1, "lessons": ["one-one"]}
    profile, errors = open_profile_with_entries(
        tmp_path, preferences={"version": "x"}, progress=progress
    )
    assert profile.progress.solved_lessons == {"one-one"}
    assert list_error_kinds(errors) == ["CORRUPT"]


def test_build_read_only_uri_handles_unc_paths_and_special_characters():
    share = PureWindowsPath(r"\\server\a share\history.sqlite")
    assert build_read_only_uri(share) == "file:////server/a%20share/history.sqlite?immutable=1"
    assert build_read_only_uri(PureWindowsPath(r"C:\a#b")) == "file:///C:/a%23b?immutable=1"
    assert build_read_only_uri(PurePosixPath("/a?b")) == "file:///a%3Fb?immutable=1"


def test_chosen_theme_is_migrated_and_not_written():
    classic, light = Preferences(theme="classic"), Preferences(theme="light")
    stored_fields = serialize_preferences(classic)
    assert (stored_fields["theme"], "chosen_theme" in stored_fields) == ("classic", False)
    legacy_fields = stored_fields | {"theme": "light", "chosen_theme": "classic"}
    assert parse_preferences(stored_fields) == parse_preferences(legacy_fields) == classic
    assert parse_preferences(legacy_fields | {"theme": "dark"}).theme == "dark"
    assert merge_preferences(light, classic) == light
    assert merge_preferences(Preferences(), classic) == classic


def test_pending_game_with_pencil_marks_is_added_to_history(tmp_path):
    profile, _ = open_profile(tmp_path)
    store_save(profile, save := play_game(won=False, pencil=Pencil(marks={1: True})))
    reopened_profile, _ = open_profile(tmp_path)
    assert HistoryStore(reopened_profile, pytest.fail).sync_history().list_game_ids() == {
        save.game_id
    }


def test_cleared_pencil_marks_stay_cleared_after_reload(tmp_path):
    save = create_running_game()
    save.pencil = Pencil(marks={1: True})
    store_save(open_profile(tmp_path)[0], save)
    profile, _ = open_profile(tmp_path)
    (resumed_save := profile.games.running["cybergrid"]).pencil.marks.clear()
    store_save(profile, resumed_save)
    assert open_profile(tmp_path)[0].games.running["cybergrid"].pencil == Pencil()
