"""Reading and migrating each released version of the history schema."""

import contextlib
import shutil
import sqlite3

import pytest

from harness.finished_games import build_finished_game, play_game
from sweeper_app.play.record import Clicks
from sweeper_app.storage.history import History
from tests.support.common import FIXTURES_DIRECTORY


def test_version_1_history_loads_results_and_records(tmp_path):
    shutil.copy(FIXTURES_DIRECTORY / "v1" / "history.sqlite", tmp_path)
    history = History(tmp_path, pytest.fail)
    win, loss = history.iter_results()
    assert win.game_id == "a1"
    assert win.kind == "random"
    assert win.outcome.won == 1
    assert win.outcome.time_ms == 10000
    assert (loss.size.level.name, loss.daily, loss.outcome.won) == ("beginner", "2026-01-01", 0)
    assert history.load_record("a1").mine_count == 10


def test_version_1_history_is_migrated_on_first_insert(tmp_path):
    fixture_path = FIXTURES_DIRECTORY / "v1" / "history.sqlite"
    path = tmp_path / fixture_path.name
    shutil.copyfile(fixture_path, path)
    history = History(tmp_path, pytest.fail)
    original_results = list(history.iter_results())
    assert all(
        result.outcome.completed_bbbv and result.outcome.clicks is None
        for result in original_results
    )
    assert path.read_bytes() == fixture_path.read_bytes()
    save = play_game()
    save.session.clicks = Clicks(90, 6, 3)
    history.add_games([build_finished_game(save)])
    assert set(history.iter_results()) == {*original_results, build_finished_game(save).result}
    with contextlib.closing(sqlite3.connect(path)) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (3,)
        assert not database.execute(
            "SELECT 1 FROM games WHERE NOT won AND solved_bbbv IS NULL"
        ).fetchall()


def test_corrupt_version_1_history_recovers_all_games(tmp_path):
    (tmp_path / "history.sqlite").write_bytes(
        (FIXTURES_DIRECTORY / "v1" / "history.sqlite").read_bytes() + b"x"
    )
    assert len(History(tmp_path, lambda _: None).list_game_ids()) == 2


def test_version_2_history_loads_click_counts(tmp_path):
    shutil.copy(FIXTURES_DIRECTORY / "v2" / "history.sqlite", tmp_path)
    assert {result.outcome.clicks for result in History(tmp_path, pytest.fail).iter_results()} == {
        None,
        99,
    }
