"""Storage, recovery and queries of the game history."""

import contextlib
import sqlite3

import pytest

from harness.finished_games import START_MS, build_finished_game, generate_history, play_game
from sweeper_app.rules.levels import get_grade_mine_count
from sweeper_app.statistics.results import HistoryQuery
from sweeper_app.statistics.summary import summarize_outcomes
from sweeper_app.storage import history_schema
from sweeper_app.storage.history import History
from sweeper_app.storage.history_store import HistoryStore
from sweeper_app.storage.profile import Profile
from tests.support.game_copies import lose_game, start_ranked_game, win_game
from tests.support.profiles import (
    EASY,
    list_error_kinds,
    read_directory_tree,
    set_history_version,
)

ALL_GAMES = HistoryQuery()


def open_history_store(directory):
    profile, errors = Profile(directory), []
    return profile, HistoryStore(profile, errors.append), errors


@pytest.mark.parametrize("in_database", [False, True])
def test_game_is_counted_once_after_kill_at_game_end(tmp_path, in_database):
    profile, save = Profile(tmp_path), play_game()
    profile.store_save(save)
    profile.flush()
    if in_database:
        History(tmp_path, print).import_games([build_finished_game(save)])
    profile, store, errors = open_history_store(tmp_path)
    assert store.sync_history().count_games(ALL_GAMES) == 1
    assert store.sync_history().load_record(save.game_id) == save.session.to_record()
    profile.flush()
    assert not Profile(tmp_path).pending_games
    assert not errors


@pytest.mark.parametrize(
    ("corrupt", "min_recovered_count"),
    [
        (lambda data: b"", 0),
        (lambda data: b"garbage" * 999, 0),
        (lambda data: data[:-100], 500),
        (lambda data: data[: len(data) // 2], 100),
        (lambda data: data[:4096] + b"\xff" * (len(data) - 4096), 0),
    ],
)
def test_corrupt_history_is_backed_up_reported_once_and_recovered(
    tmp_path, corrupt, min_recovered_count
):
    History(tmp_path, print).import_games(generate_history(600))
    file = tmp_path / "history.sqlite"
    file.write_bytes(corrupt_data := corrupt(file.read_bytes()))
    profile, store, errors = open_history_store(tmp_path)
    profile.store_save(play_game())
    assert store.sync_history().count_games(ALL_GAMES) > min_recovered_count
    profile.flush()
    assert list_error_kinds(errors) == ["CORRUPT"]
    assert [path.read_bytes() for path in tmp_path.glob("history.sqlite.damaged-*")] == [
        corrupt_data
    ]
    assert list(History(tmp_path, pytest.fail).iter_games())


@pytest.mark.parametrize(
    "assignment", ["time_ms = 'x'", "clicks = 0", "kind = 7", "daily = 'soon'"]
)
def test_repair_drops_only_the_invalid_row(tmp_path, assignment):
    errors = []
    history = History(tmp_path, errors.append)
    history.import_games(generate_history(5))
    with contextlib.closing(sqlite3.connect(tmp_path / "history.sqlite")) as database, database:
        database.execute(f"UPDATE games SET {assignment} WHERE number = 2")
    assert len(history.list_results(ALL_GAMES, 0, 10)) == 4
    assert list_error_kinds(errors) == ["CORRUPT"]


def test_newer_history_reads_as_empty_and_blocks_all_writes(tmp_path):
    History(tmp_path, print).import_games(generate_history(3))
    set_history_version(tmp_path, 4)
    expected_files = read_directory_tree(tmp_path)
    for _ in range(2):
        profile, store, errors = open_history_store(tmp_path)
        profile.set_error_listener(errors.append)
        profile.store_save(play_game())
        assert store.sync_history().count_games(ALL_GAMES) == 0
        assert list_error_kinds(errors) == ["NEWER_VERSION"]
        profile.flush()
    assert read_directory_tree(tmp_path) == expected_files


def test_history_that_becomes_newer_after_the_start_is_not_repaired(tmp_path):
    History(tmp_path, print).import_games(generate_history(3))
    profile, store, errors = open_history_store(tmp_path)
    profile.set_error_listener(errors.append)
    set_history_version(tmp_path, 4)
    expected_files = read_directory_tree(tmp_path)
    assert store.sync_history().count_games(ALL_GAMES) == 0
    assert list_error_kinds(errors) == ["NEWER_VERSION"]
    profile.store_save(play_game())
    profile.flush()
    assert read_directory_tree(tmp_path) == expected_files


@pytest.mark.parametrize("pragma", ["query_only = 1", "max_page_count = 1"])
def test_games_stay_pending_while_history_is_read_only_or_full(tmp_path, monkeypatch, pragma):
    History(tmp_path, print).import_games(generate_history(3))
    original_bytes = (tmp_path / "history.sqlite").read_bytes()
    insert_games = history_schema.insert_games

    def insert_with_pragma(database, games):
        database.execute(f"PRAGMA {pragma}")
        return insert_games(
            database, (game._replace(compressed_record=bytes(9000)) for game in games)
        )

    with monkeypatch.context() as patch:
        patch.setattr(history_schema, "insert_games", insert_with_pragma)
        profile, store, errors = open_history_store(tmp_path)
        for _ in range(2):
            profile.store_save(play_game())
            assert store.sync_history().count_games(ALL_GAMES) == 3
    assert list_error_kinds(errors) == ["UNWRITABLE"]
    assert (tmp_path / "history.sqlite").read_bytes() == original_bytes
    profile, store, _ = open_history_store(tmp_path)
    assert store.sync_history().count_games(ALL_GAMES) == 5
    profile.flush()


@pytest.mark.parametrize("descending", [False, True])
def test_losses_sort_last_by_time_in_both_directions(tmp_path, descending):
    history = History(tmp_path, pytest.fail)
    history.import_games(generate_history(40))
    outcomes = [
        result.outcome
        for result in history.list_results(HistoryQuery(order="time", descending=descending), 0, 99)
    ]
    times = [outcome.time_ms for outcome in outcomes[: history.count_games(HistoryQuery(won=True))]]
    assert times == sorted(
        (outcome.time_ms for outcome in outcomes if outcome.won), reverse=descending
    )


def test_tied_time_is_not_new_best_and_ranks_second(tmp_path):
    profile, _, _ = open_history_store(tmp_path)
    new_best_flags = []
    for ended_s, game_id in enumerate("ba"):
        profile.wall_time = lambda ended_s=ended_s: ended_s
        new_best_flags.append(profile.submit_best_time(EASY, play_game(game_id=game_id)))
    assert new_best_flags == [True, False]
    assert [entry.game_id for entry in profile.best_times.get_entries(EASY, "random")] == ["b", "a"]


@pytest.mark.parametrize("grade", ["tricky", "fiendish"])
def test_assisted_graded_game_is_counted_under_its_level(tmp_path, grade):
    plain_game, graded_game = generate_history(2, kind="helped")
    size = graded_game.result.size._replace(mine_count=get_grade_mine_count(EASY, grade))
    graded_game = graded_game._replace(result=graded_game.result._replace(size=size))
    history = History(tmp_path, pytest.fail)
    history.import_games([plain_game, graded_game])
    assert size.get_level("helped") == EASY
    assert (
        history.count_games(HistoryQuery(size=EASY, kind="helped"))
        == history.count_games(HistoryQuery(size=EASY))
        == 2
    )
    win_count = sum(game.result.outcome.won for game in (plain_game, graded_game))
    assert history.compute_ranking(graded_game.result).win_count == win_count > 0


@pytest.mark.parametrize(
    ("offset_hours", "expected_ids", "expected_streak"),
    [(365 * 24, ["win2", "win1", "loss"], 2), (2, ["loss", "win2", "win1"], 0)],
)
def test_game_dated_over_a_day_ahead_is_the_oldest(
    tmp_path, offset_hours, expected_ids, expected_streak
):
    history = History(tmp_path, pytest.fail, wall_time=lambda: START_MS / 1000)
    history.import_games(
        build_finished_game(finish_game(start_ranked_game(game_id)), START_MS + offset_ms)
        for game_id, finish_game, offset_ms in (
            ("loss", lose_game, offset_hours * 3_600_000),
            ("win1", win_game, -2000),
            ("win2", win_game, -1000),
        )
    )
    assert summarize_outcomes(history.list_outcomes(ALL_GAMES)).streak == expected_streak
    assert history.list_latest_ids(ALL_GAMES, 2) == expected_ids[:2]
    for descending in (True, False):
        results = history.list_results(HistoryQuery(descending=descending), 0, 3)
        assert [result.game_id for result in results] == expected_ids[:: 1 if descending else -1]
