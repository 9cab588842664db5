"""Tests for profile export, profile import and CSV export."""

import csv
import gzip
import shutil
from dataclasses import replace
from datetime import date
from functools import partial

import pytest
from PySide6.QtCore import QUrl

from harness.finished_games import generate_history, play_game
from harness.model_actions import start_game
from sweeper_app.app import App
from sweeper_app.startup.window import open_profile
from sweeper_app.storage.best_times import BestTimeEntry
from sweeper_app.storage.csv_export import write_csv
from sweeper_app.storage.history import History
from tests.support.common import FIXTURES_DIRECTORY
from tests.support.game_copies import lose_game, play_moves, start_ranked_game, use_help, win_game
from tests.support.profiles import EASY, create_running_game
from tests.support.transfers import export_saves

EXPORTED_PROFILE_PATH = FIXTURES_DIRECTORY / "v1" / "all.sweeper-profile"


@pytest.fixture
def run_transfer(qtbot):
    """Return a function that calls the slot named `action` and returns its notification."""

    def call_slot(models, action, path):
        getattr(models.history.transfer_model, action)(QUrl.fromLocalFile(str(path)))
        qtbot.waitUntil(lambda: not models.history.transfer_model.busy)
        return models.notifications.by_topic["transfer"]

    return call_slot


def list_games(models):
    return list(models.history.store.sync_history().iter_games())


@pytest.mark.parametrize("action", ["importProfile", "exportProfile", "exportCsv"])
def test_newer_profile_rejects_import_and_export(open_models, run_transfer, tmp_path, action):
    (tmp_path / "sweeper.ini").write_text('[General]\ndrills="{\\"version\\":2}"\n')
    path = EXPORTED_PROFILE_PATH if action == "importProfile" else tmp_path / "exported"
    notification = run_transfer(open_models(), action, path)
    assert notification.warning
    assert notification.text.endswith(
        "version 2 is from a newer Sweeper; this one reads up to version 1"
    )
    assert list(tmp_path.iterdir()) == [tmp_path / "sweeper.ini"]


def test_export_and_import_round_trip_is_idempotent(models, run_transfer, tmp_path):
    models.history.store.sync_history().import_games(generate_history(510))
    models.profile.best_times.submit_entry(EASY, "", BestTimeEntry(7000))
    models.settings.set("theme", "light")
    models.profile.store_save(create_running_game())
    path = tmp_path / "мой профиль.sweeper-profile"
    assert "511 games" in run_transfer(models, "exportProfile", path).text
    other_app = App(open_profile(tmp_path / "imported"))
    for expected_text in (
        f"Imported {path.name}: 510 finished games, 1 unfinished game, 1 best time, 1 setting.",
        f"{path.name} holds nothing new.",
    ):
        assert run_transfer(other_app, "importProfile", path).text == expected_text
        records = [game.compressed_record for game in list_games(other_app)]
        assert records == [game.compressed_record for game in list_games(models)]
        assert other_app.profile.best_times == models.profile.best_times
        assert other_app.settings.preferences.theme == "light"
        running_id = models.profile.games.running["cybergrid"].game_id
        assert other_app.profile.games.running["cybergrid"].game_id == running_id
    other_app.close()


def test_import_preserves_running_game(models, run_transfer, tmp_path):
    shutil.copytree(FIXTURES_DIRECTORY / "v1", tmp_path / "v1")
    start_game(models)
    models.inputMapper.mark(0)
    for expected_text in ("2 finished games, 1 unfinished game", "nothing new"):
        assert expected_text in run_transfer(models, "importProfile", EXPORTED_PROFILE_PATH).text
        assert len(models.profile.games.suspended) == 1
    assert models.profile.games.running["cybergrid"] is models.game._save
    fixture_history = History(tmp_path / "v1", pytest.fail)
    assert [game.result for game in list_games(models)] == list(fixture_history.iter_results())
    records = [game.compressed_record for game in list_games(models)]
    assert records == [game.compressed_record for game in fixture_history.iter_games()]
    assert list(models.history.get_daily_results("mobius")) == [date(2026, 1, 1)]


@pytest.mark.parametrize(
    ("corrupt", "expected_error"),
    [
        (lambda data: b"", "empty"),
        (lambda data: b"\x89PNG", "not an exported"),
        (lambda data: gzip.compress(data)[:-6], "truncated"),
        (lambda data: gzip.compress(data)[:-8] + bytes(8), "damaged"),
        (lambda data: data.replace(b'"version":1', b'"version":3', 1), "newer"),
        (
            lambda data: data.replace(b'"preferences":{"version":1', b'"preferences":{"version":2'),
            "newer",
        ),
        (lambda data: b'"version":2'.join(data.rsplit(b'"version":1', 1)), "game 2: version 2 is"),
        (lambda data: data.replace(b'"saves":{', b'"saves":{"x":{},'), 'slot cannot be "x"'),
        (lambda data: data.replace(b'"mine_count":16', b'"mine_count":15'), "game 2: mine_count"),
        (lambda data: data.replace(b'"id":"a1"', b'"id":"=A1"'), "game 1: id"),
        (lambda data: data.replace(b'"id":"b8', b'"x":"b8'), "'id' is missing"),
    ],
)
def test_import_of_invalid_file_changes_nothing(
    models, run_transfer, tmp_path, corrupt, expected_error
):
    (tmp_path / "bad").write_bytes(corrupt(gzip.decompress(EXPORTED_PROFILE_PATH.read_bytes())))
    notification = run_transfer(models, "importProfile", tmp_path / "bad")
    assert notification.warning
    assert expected_error in notification.text
    assert list_games(models) == []
    assert models.profile.games.running == {}
    assert models.profile.best_times.best_times_ms == {}


@pytest.mark.threads
@pytest.mark.parametrize("is_covered", [False, True])
@pytest.mark.parametrize("continue_game", [partial(play_moves, move_count=5), lose_game])
def test_import_updates_the_open_game(models, run_transfer, tmp_path, continue_game, is_covered):
    continued = continue_game(start_ranked_game())
    path = export_saves(tmp_path / "other", continued)
    models.starter.resume_game(start_ranked_game())
    if is_covered:
        models.replay.play_record(play_game().session.to_record())
    assert not run_transfer(models, "importProfile", path).warning
    if is_covered:
        models.navigation.navigateBack()
    assert models.game.session.moves == continued.session.moves
    assert models.game.status == continued.session.board.status
    models.game.unload_game()
    stored_moves = [save.session.moves for save in models.profile.games.running.values()]
    assert stored_moves == ([] if models.game.decided else [continued.session.moves])
    assert len(list_games(models)) == models.game.decided


@pytest.mark.threads
def test_closing_the_app_cancels_an_import_that_waits_for_the_gui_thread(open_models):
    url = QUrl.fromLocalFile(str(EXPORTED_PROFILE_PATH))
    open_models().history.transfer_model.importProfile(url)
    assert list_games(open_models()) == []


def test_help_on_a_discarded_daily_applies_to_its_imported_win(
    qtbot, models, run_transfer, tmp_path
):
    save = replace(start_ranked_game(), daily_date="2026-01-01")
    models.profile.store_save(use_help(save))
    models.profile.discard_save(save.game_id)
    run_transfer(models, "importProfile", export_saves(tmp_path / "other", win_game(save)))
    qtbot.waitUntil(lambda: not models.history.dailies_job.running)
    (result,) = models.history.get_daily_results("cybergrid").values()
    assert (result.won, result.is_assisted, result.attempt_count) == (True, True, 1)


def test_export_csv_reports_errors_and_supports_decimal_comma(models, run_transfer, tmp_path):
    models.profile.store_save(play_game(game_id="12e3"))
    assert run_transfer(models, "exportCsv", tmp_path / "missing" / "games.csv").warning
    assert "1 game " in run_transfer(models, "exportCsv", tmp_path / "games.csv").text
    results = models.history.store.sync_history().iter_results()
    write_csv(tmp_path / "games.csv", results, decimal_comma=True)
    lines = (tmp_path / "games.csv").read_text("utf-8-sig").splitlines()
    (row,) = csv.DictReader(lines, delimiter=";")
    assert (row["id"], row["level"], row["seconds"]) == ("game-12e3", "easy", "10,000")
