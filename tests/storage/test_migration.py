"""Moving the data of earlier releases into the database. Those releases wrote the fixtures."""

import shutil
from pathlib import Path
from unittest import mock

import pytest

from sweeper_app.storage.history_store import HistoryStore
from sweeper_app.storage.profile import Profile
from sweeper_app.storage.rows import MIGRATED_FILES
from sweeper_app.storage.save_reader import read_unfinished_saves
from sweeper_app.storage.settings_file import SettingsFile
from tests.support.common import FIXTURES_DIRECTORY
from tests.support.profiles import GAME_FILE, load_profile, read_directory_tree

GAME_IDS = {"a0", "b0", "b1", *(f"c{index}" for index in range(21))}


@pytest.mark.parametrize(
    ("fixture_name", "game_ids", "finished_prefixes", "attempt_keys", "drill_count"),
    [
        ("three-releases", GAME_IDS, "abc", {"more/c"}, 1),
        ("v4", GAME_IDS, "abc", {"more/c", "more/2"}, 1),
        (
            "v4-after-downgrades",
            # The first release has one slot, and overwrote the running game "c20" itself.
            GAME_IDS - {"c20"} | {"e0", "e1", "f0", "f1"},
            "abcdef",
            {"more/c", "more/2", "more/f"},
            3,
        ),
    ],
)
def test_fixture_loads_completely_and_leaves_no_legacy_data(
    tmp_path, fixture_name, game_ids, finished_prefixes, attempt_keys, drill_count
):
    shutil.copytree(FIXTURES_DIRECTORY / fixture_name, tmp_path, dirs_exist_ok=True)
    for _ in range(2):
        assert sorted(save.game_id for save in read_unfinished_saves(tmp_path)) == sorted(game_ids)
        profile, errors = load_profile(tmp_path)
        assert profile.games.list_game_ids() == game_ids
        assert {len(profile.games.find(game_id).session.moves) for game_id in game_ids} == {2}
        assert profile.progress.perfect_puzzles == set(finished_prefixes) & {"c", "f"}
        assert profile.progress.attempts.keys() == attempt_keys
        assert len(profile.drills.drills) == drill_count
        finished_ids = HistoryStore(profile, errors.append).sync_history().list_game_ids()
        assert finished_ids == {f"{prefix}lost" for prefix in finished_prefixes}
        profile.close()
        assert errors == []
        assert not (tmp_path / "aside").exists()
        entry_keys = SettingsFile(tmp_path / "sweeper.ini").read().keys() - {"best_times.v1"}
        assert entry_keys == {"best_times", "save_cybergrid", "suspended_count"}


def test_version_3_rows_and_outbox_load_completely(tmp_path):
    shutil.copytree(FIXTURES_DIRECTORY / "v4", tmp_path, dirs_exist_ok=True)
    profile, _ = load_profile(tmp_path)
    assert profile.progress.attempts["more/2"] == {"slips": 2}
    assert profile.editor_position["cells"] == "1HFHH?"
    (attempt,) = profile.daily_attempts.list_all()
    assert (attempt.daily_date, attempt.is_assisted, attempt.time_ms) == ("2027-01-01", True, 7000)
    (entry,) = profile.practice_log.iter_entries()
    assert (entry.technique, entry.is_correct, entry.duration_ms) == ("1-2", True, 1500)
    profile.close()


@pytest.mark.parametrize("fixture_name", ["three-releases", "v4"])
def test_game_count_is_available_without_loading_the_database(tmp_path, fixture_name):
    shutil.copytree(FIXTURES_DIRECTORY / fixture_name, tmp_path, dirs_exist_ok=True)
    profile = Profile(tmp_path)
    assert (profile.games.count_started_games(), profile.rows.is_loaded) == (len(GAME_IDS), False)
    profile.close()


def test_discarded_game_stays_discarded_if_its_file_cannot_be_deleted(tmp_path, monkeypatch):
    shutil.copytree(FIXTURES_DIRECTORY / "v3" / "aside", tmp_path / "aside")
    unlink = Path.unlink

    def unlink_except_game_file(path, **options):
        if path == tmp_path / GAME_FILE:
            raise PermissionError
        unlink(path, **options)

    monkeypatch.setattr(Path, "unlink", unlink_except_game_file)
    profile, _ = load_profile(tmp_path)
    assert profile.discard_save("a1")
    profile.close()
    assert (tmp_path / GAME_FILE).exists()
    assert load_profile(tmp_path)[0].games.list_game_ids() == set()
    assert read_unfinished_saves(tmp_path) == []


def test_restart_deletes_directory_and_markers_that_an_interrupted_migration_left(tmp_path):
    shutil.copytree(FIXTURES_DIRECTORY / "v3" / "aside", tmp_path / "aside")
    with mock.patch("sweeper_app.storage.suspended_store.delete_legacy_files", side_effect=OSError):
        load_profile(tmp_path)[0].close()
    # The state after a kill that follows the deletion of the last file.
    (tmp_path / GAME_FILE).unlink()
    profile, errors = load_profile(tmp_path)
    assert profile.games.find("a1")
    assert profile.rows.get_collection(MIGRATED_FILES) == {}
    profile.close()
    assert (errors, (tmp_path / "aside").exists()) == ([], False)


def test_newer_profile_is_read_but_not_migrated(tmp_path):
    shutil.copytree(FIXTURES_DIRECTORY / "three-releases", tmp_path, dirs_exist_ok=True)
    SettingsFile(tmp_path / "sweeper.ini").write({"preferences": '{"version":99}'})
    expected_files = read_directory_tree(tmp_path)
    profile, _ = load_profile(tmp_path)
    assert all(map(profile.games.find, GAME_IDS))
    assert profile.progress.solved_puzzles == {"c"}
    profile.close()
    assert read_directory_tree(tmp_path) == expected_files
