"""Tests that an import merges whole profiles."""

import gzip
import json
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random

import pytest

from sweeper_app.formats.save import serialize_save
from sweeper_app.rules.errors import FormatError
from sweeper_app.saves.suspended import serialize_suspended
from sweeper_app.statistics.report import ReviewSummary
from sweeper_app.storage import archive, archive_file, review_cache
from sweeper_app.storage.history import History
from sweeper_app.storage.import_staging import MAX_COPIES
from sweeper_app.storage.import_summary import ImportSummary
from sweeper_app.storage.profile import Profile
from sweeper_app.storage.profile_import import IncompleteImportError
from tests.support.common import FIXTURES_DIRECTORY
from tests.support.game_copies import (
    lose_game,
    play_moves,
    play_randomly,
    start_ranked_game,
    use_help,
    win_game,
)
from tests.support.transfers import (
    create_context,
    export_file,
    export_saves,
    import_file,
    store_saves,
)

START = start_ranked_game()
V1_PATH = FIXTURES_DIRECTORY / "v1" / "all.sweeper-profile"
V1_HEADER, V1_GAME, _ = gzip.decompress(V1_PATH.read_bytes()).splitlines(keepends=True)


@pytest.fixture
def create_profile(tmp_path):
    """Return a function that opens the named profile. All profiles share one advancing clock."""
    wall_time = partial(next, count(1_800_000_000))
    with ExitStack() as stack:
        yield lambda name="local": stack.enter_context(
            closing(Profile(tmp_path / name, wall_time=wall_time))
        )


def list_unfinished_saves(profile):
    return [profile.games.find(game_id) for game_id in sorted(profile.games.list_game_ids())]


def list_finished_games(profile):
    return list(create_context(profile).store.sync_history().iter_games())


def describe_profile(profile):
    saves = [
        serialize_save(replace(save, last_played_ms=0)) for save in list_unfinished_saves(profile)
    ]
    return saves, list_finished_games(profile), profile.best_times


def write_archive_lines(path, lines, **header_fields):
    header = json.dumps(json.loads(V1_HEADER) | header_fields).encode()
    path.write_bytes(gzip.compress(b"".join([header, b"\n", *lines]), 1))
    return path


@pytest.mark.parametrize("seed", range(5))
def test_mutual_imports_are_symmetric_and_idempotent(create_profile, seed):
    rng, profiles = Random(seed), [create_profile("a"), create_profile("b")]
    for profile in profiles:
        store_saves(profile, *(start_ranked_game(f"g{index}") for index in range(5)))
    for is_simultaneous in rng.sample([False, True], 2):
        for profile in profiles * 2:
            for save in list_unfinished_saves(profile):
                store_saves(profile, *(play_randomly(save, rng) if rng.random() < 0.6 else ()))
        paths = list(map(export_file, profiles))
        import_file(profiles[0], paths[1])
        import_file(profiles[1], paths[0] if is_simultaneous else export_file(profiles[0]))
        expected = describe_profile(profiles[0])
        for profile in profiles:
            assert describe_profile(profile) == expected
            for path in paths:
                assert import_file(profile, path) == ImportSummary()
            assert describe_profile(profile) == expected
        _, finished_games, best_times = expected
        assert {entry[:3:2] for entries in best_times.lists.values() for entry in entries} == {
            (result.outcome.time_ms, result.game_id)
            for result, _ in finished_games
            if result.outcome.won and result.kind == "random"
        }
    profiles[0].close()
    assert describe_profile(create_profile("a")) == expected


@pytest.mark.parametrize("is_suspended", [False, True])
def test_longer_copy_replaces_the_local_game(create_profile, tmp_path, is_suspended):
    profile, longer = create_profile(), play_moves(START, 9)
    store_saves(profile, START, *[start_ranked_game("g2")] * is_suspended)
    summary = import_file(profile, export_saves(tmp_path / "other", longer))
    assert summary == ImportSummary(updated_count=1)
    assert profile.games.find("g1").session.moves == longer.session.moves
    assert ("g1" in profile.games.suspended) == is_suspended


def test_imported_loss_ends_the_local_copy(create_profile, tmp_path):
    store_saves(profile := create_profile(), START)
    summary = import_file(profile, export_saves(tmp_path / "other", lose_game(START)))
    assert summary.format_notice("f") == (
        "Imported f: 1 finished game. That ends 1 of your unfinished games."
    )
    assert profile.games.list_game_ids() == set()


@pytest.mark.parametrize("local_index", [0, -1])
def test_diverged_local_game_keeps_its_slot(create_profile, tmp_path, local_index):
    local, imported = (play_moves(START, 2, index) for index in (local_index, -1 - local_index))
    store_saves(profile := create_profile(), local)
    import_file(profile, export_saves(tmp_path / "other", imported))
    assert profile.games.running["cybergrid"].session.moves == local.session.moves
    (suspended_id,) = profile.games.suspended
    assert profile.games.find(suspended_id).session.moves == imported.session.moves


def test_imported_help_revokes_a_best_time_and_its_cached_review(create_profile, tmp_path):
    store_saves(profile := create_profile(), win_game(START))
    backup_path = export_file(profile)
    review_cache.store_digest(profile.directory, "g1", ReviewSummary())
    for path in (export_saves(tmp_path / "other", use_help(START)), backup_path):
        import_file(profile, path)
        assert profile.best_times.lists == {}
        assert [game.result.kind for game in list_finished_games(profile)] == ["helped"]
    assert review_cache.read_digests(profile.directory, ["g1"]) == {}


def test_move_made_during_an_import_is_kept(create_profile, tmp_path):
    local, imported = play_moves(START, 1, -1), play_moves(START, 3)
    path = export_saves(tmp_path / "other", imported)
    for move_call_index in range(3):
        store_saves(profile := create_profile(f"local{move_call_index}"), START)

        def call_after_move(function, profile=profile, indices=count(-move_call_index)):  # noqa: B008
            if next(indices) == 0:
                store_saves(profile, local)
            return function()

        import_file(profile, path, call_on_owner=call_after_move)
        stored_moves = sorted(save.session.moves for save in list_unfinished_saves(profile))
        assert stored_moves == [imported.session.moves, local.session.moves]


def test_current_fixture_imports_and_exports_whole(create_profile):
    path = FIXTURES_DIRECTORY / "v4" / "all.sweeper-profile"
    for name in ("first", "second"):
        profile = create_profile(name)
        assert import_file(profile, path).format_notice("f") == (
            "Imported f: 5 finished games, 3 unfinished games, 1 best time, 5 puzzles, 4 drills, "
            "2 practice results, 1 daily attempt, 1 position."
        )
        assert [entry[1:3] for entry in profile.practice_log.iter_entries()] == [
            ("1-2", True),
            ("1-1", False),
        ]
        assert [attempt.is_assisted for attempt in profile.daily_attempts.list_all()] == [True]
        assert profile.editor_position["cells"] == "1HHH"
        path = export_file(profile)
        assert import_file(profile, path) == ImportSummary()


def test_notice_counts_unfinished_games(create_profile, tmp_path):
    saves = (replace(START, game_id=f"g{index}") for index in range(500))
    lines = [json.dumps(serialize_suspended(save)).encode() + b"\n" for save in saves]
    path = write_archive_lines(tmp_path / "file", lines, aside_lines=500, saves={})
    notice = import_file(profile := create_profile(), path).format_notice("f")
    assert notice == "Imported f: 500 unfinished games, 1 best time."
    assert len(profile.games.list_game_ids()) == 500


@pytest.mark.parametrize(
    ("header_fields", "line", "line_count", "expected_error"),
    [
        ({"aside_lines": 2**53}, b"x\n", 1, "limit is 100000 unfinished games"),
        ({"practice_lines": 2_000_001}, b"x\n", 1, "limit is 2000000 practice results"),
        ({"drills": {"drills": [0] * 20_001}}, b"", 0, "limit is 20000 drills"),
        ({"daily_attempts": [0] * 10_001}, b"", 0, "limit is 10000 puzzle or daily attempts"),
        ({}, b"x\n" * 1000, 2001, "limit is 2000000 games"),
        ({}, b"x" * (1 << 20), 17, "a line has at most 16 MiB"),
        ({}, b"x" * (1 << 20) + b"\n", 21, "unpacks to more than 20 MiB"),
        ({"aside_lines": 3}, b"x\n", 2, "truncated"),
    ],
    ids=range(8),
)
def test_limits_are_checked_before_any_line_is_parsed(
    tmp_path, monkeypatch, header_fields, line, line_count, expected_error
):
    monkeypatch.setattr(archive_file, "MIN_UNPACKED_LIMIT_BYTES", 20 << 20)
    path = write_archive_lines(tmp_path / "file", [line] * line_count, **header_fields)
    with pytest.raises(FormatError, match=expected_error):
        archive.open_archive(path)


def test_file_at_the_game_limit_is_accepted(tmp_path):
    path = write_archive_lines(tmp_path / "file", [b"x\n" * (archive.MAX_FINISHED_GAMES - 1), b"x"])
    assert archive.open_archive(path).finished_line_count == archive.MAX_FINISHED_GAMES


def test_copies_of_one_game_are_limited(create_profile, tmp_path):
    path = write_archive_lines(tmp_path / "file", [V1_GAME] * (MAX_COPIES + 1))
    with pytest.raises(FormatError, match="game 33: too many copies"):
        import_file(profile := create_profile(), path)
    assert list_finished_games(profile) == []
    write_archive_lines(path, [V1_GAME] * MAX_COPIES)
    assert import_file(profile, path).finished_count == 1


def test_import_that_fails_to_write_is_completed_by_the_next(create_profile, tmp_path, monkeypatch):
    def raise_disk_full(*arguments):
        raise OSError(28, "No space left on device")

    store_saves(profile := create_profile(), START)
    path = export_saves(tmp_path / "other", lose_game(START))
    with monkeypatch.context() as patch:
        patch.setattr(History, "replace_games", raise_disk_full)
        with pytest.raises(IncompleteImportError, match="No space left"):
            import_file(profile, path)
    assert profile.games.list_game_ids() == {"g1"}
    assert import_file(profile, path) == ImportSummary(finished_count=1, ended_count=1)
