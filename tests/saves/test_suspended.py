"""Storage of suspended games."""

import json
import shutil
from dataclasses import replace

import pytest

from sweeper_app.formats.save import parse_save, serialize_save
from sweeper_app.play.clock import Clock
from sweeper_app.rules.board import Action
from sweeper_app.saves.suspended import serialize_suspended
from sweeper_app.storage.profile import Profile
from sweeper_app.storage.save_reader import read_unfinished_saves
from tests.support.common import FIXTURES_DIRECTORY
from tests.support.profiles import create_running_game, open_profile
from tests.support.transfers import export_file, import_file


def create_game_with_moves(move_count):
    save = create_running_game()
    for cell in sorted(save.session.board.mines)[: move_count - 1]:
        save.session.play(Action.FLAG, cell)
    return save


def create_populated_profile(directory, game_count, move_count):
    profile, _ = open_profile(directory)
    saves = [create_game_with_moves(move_count) for _ in range(game_count)]
    for save in saves:
        profile.store_save(save, immediate=False)
    profile.flush()
    return profile, [save.game_id for save in saves]


def read_stored_ids(directory):
    return sorted(save.game_id for save in read_unfinished_saves(directory))


@pytest.mark.parametrize("game_count", [25, 100])
def test_import_evicts_no_games(tmp_path, game_count):
    local_profile, local_ids = create_populated_profile(tmp_path / "local", game_count, 1)
    exported_profile, exported_ids = create_populated_profile(tmp_path / "exported", game_count, 2)
    path = export_file(exported_profile)
    for _ in range(2):
        import_file(local_profile, path)
        local_profile.close()
        local_profile, errors = open_profile(tmp_path / "local")
        assert read_stored_ids(local_profile.directory) == sorted(local_ids + exported_ids)
        assert errors == []


def test_short_games_are_never_evicted(tmp_path):
    _, game_ids = create_populated_profile(tmp_path, 110, 1)
    assert read_stored_ids(tmp_path) == sorted(game_ids)


def test_bytes_written_per_move_are_independent_of_suspended_game_count(tmp_path):
    written_sizes = []
    for game_count in 11, 80:
        profile, game_ids = create_populated_profile(tmp_path / str(game_count), game_count, 5)
        database = (profile.directory / "history.sqlite").read_bytes()
        profile.store_save(profile.games.find(game_ids[-1]))
        profile.flush()
        assert (profile.directory / "history.sqlite").read_bytes() == database
        written_sizes.append((profile.directory / "sweeper.ini").stat().st_size)
    assert written_sizes[0] == written_sizes[1]


def test_bulk_write_is_atomic_and_replaces_games_by_id(tmp_path):
    profile, game_ids = create_populated_profile(tmp_path, 3, 2)
    longer_save, new_save = create_game_with_moves(5), create_game_with_moves(1)
    longer_save.game_id = game_ids[0]
    games = [serialize_suspended(longer_save), serialize_suspended(new_save)]
    with pytest.raises(ValueError, match="version"):
        profile.write_suspended_games([*games, {}])
    assert read_stored_ids(tmp_path) == sorted(game_ids)
    profile.write_suspended_games(games)
    profile.remove_saves(game_ids[1:])
    profile.close()
    for current_profile in profile, open_profile(tmp_path)[0]:
        assert current_profile.games.list_game_ids() == {game_ids[0], new_save.game_id}
        assert len(current_profile.games.find(game_ids[0]).session.moves) == 5


def test_replace_keeps_each_game_in_its_location(tmp_path):
    profile, game_ids = create_populated_profile(tmp_path, 2, 1)
    profile.replace_saves(
        replace(create_game_with_moves(4), game_id=game_id) for game_id in game_ids
    )
    profile.close()
    assert list(profile.games.suspended) == game_ids[:1]
    assert [len(save.session.moves) for save in read_unfinished_saves(tmp_path)] == [4, 4]


@pytest.mark.parametrize("restarts", [False, True])
def test_dates_follow_system_clock_after_future_dated_game(tmp_path, restarts):
    now_s = 1_800_000_000
    profile = Profile(tmp_path, wall_time=lambda: now_s + 365 * 86_400)
    profile.store_save(future_save := create_running_game())
    if restarts:
        profile.close()
        profile = Profile(tmp_path)
    profile.wall_time = lambda: now_s
    profile.store_save(first_save := create_running_game())
    profile.store_save(second_save := create_running_game())
    assert (first_save.last_played_ms, second_save.last_played_ms) == (
        now_s * 1000,
        now_s * 1000 + 1,
    )
    assert [game.metadata.game_id for game in profile.games.list_snapshots()] == [
        save.game_id for save in (second_save, first_save, future_save)
    ]
    profile.close()


@pytest.mark.parametrize("game_id", ["abc1", "ABC1", "9" * 64])
def test_suspended_game_resumes_after_restart(tmp_path, game_id):
    profile, _ = open_profile(tmp_path)
    fields = json.loads(json.dumps(serialize_save(create_game_with_moves(5))))
    first_save = parse_save(fields | {"save": fields["save"] | {"id": game_id}}, Clock())
    profile.store_save(first_save)
    profile.close()
    _, game_ids = create_populated_profile(tmp_path, 2, 5)
    profile, _ = open_profile(tmp_path)
    profile.store_save(profile.games.find(first_save.game_id))
    profile.close()
    assert profile.games.running["cybergrid"].session.to_record() == first_save.session.to_record()
    assert read_stored_ids(tmp_path) == sorted([*game_ids, first_save.game_id])


def test_fixtures_with_progress_and_external_game_load_completely(tmp_path):
    shutil.copytree(FIXTURES_DIRECTORY / "v3", tmp_path / "stored")
    stored_profile, errors = open_profile(tmp_path / "stored")
    imported_profile, _ = open_profile(tmp_path / "imported")
    import_file(imported_profile, FIXTURES_DIRECTORY / "v3" / "all.sweeper-profile")
    for profile in stored_profile, imported_profile:
        assert profile.progress.solved_lessons == {"one-one", "one-two"}
        assert profile.games.list_game_ids() == {"a1", "b2", "c3"}
        assert profile.games.running["cybergrid"].game_id == "c3"
        assert len(profile.games.find("a1").session.moves) == 1
    assert not errors
