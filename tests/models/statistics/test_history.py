"""Tests for rankings, daily results and storage errors in `HistoryModel`."""

import os
import subprocess
import sys
from datetime import date

import pytest

from harness.finished_games import generate_history, play_game
from harness.model_actions import start_game, win_game
from sweeper_app.formats.save import SHARED_SLOT
from sweeper_app.rules.metrics import compute_bbbv
from sweeper_app.statistics.results import DailyResult, HistoryQuery
from sweeper_app.storage.history import History
from tests.support.common import ROOT


def test_figures_appear_from_third_win_on_any_board(models, fake_time, qtbot):
    figures_texts = []
    for level_name in ("easy", "easy", "normal"):
        board = start_game(models, level_name=level_name)
        assert models.history.figuresText == ""
        models.inputMapper.tap(40)
        fake_time.seconds += 2
        win_game(models)
        qtbot.waitUntil(lambda: not models.history.job.running)
        figures_texts.append(models.history.figuresText)
    bbbv = compute_bbbv(board.neighbours, board.mines)
    efficiency = round(bbbv / models.game.session.click_count * 100)
    assert figures_texts == ["", "", f"{bbbv / 2:.2f} 3BV/s · {efficiency}% efficiency"]


def test_daily_result_is_first_win(open_models, qtbot):
    models = open_models()
    for timestamp, (won, seconds) in enumerate([(False, 3), (True, 9), (True, 5), (False, 1)]):
        models.profile.wall_time = lambda timestamp=timestamp: timestamp
        models.profile.store_save(
            play_game(won, seconds, slot=SHARED_SLOT, daily_date="2026-03-01")
        )
    expected = {date(2026, 3, 1): DailyResult(True, 9000, False, 2)}
    assert models.history.get_daily_results("cybergrid") == expected
    history = open_models().history
    qtbot.waitUntil(lambda: bool(history.get_daily_results("cybergrid")))
    assert history.get_daily_results("cybergrid") == expected
    assert history.get_daily_results("mobius") == {}


def test_corrupt_history_is_reported_once_and_stays_writable(open_models, tmp_path, qtbot):
    (tmp_path / "history.sqlite").write_bytes(b"garbage")
    models, announcements = open_models(), []
    models.notifications.announced.connect(announcements.append)
    for _ in range(2):
        models.profile.store_save(play_game())
        qtbot.waitUntil(lambda: not models.history.job.running)
    assert len(announcements) == 1
    assert models.history.store.sync_history().count_games(HistoryQuery()) == 2


def test_menu_does_not_import_sqlite3(tmp_path, display_environment):
    History(tmp_path, pytest.fail).import_games(generate_history(3))
    code = (
        "import pathlib, sys; from PySide6.QtGui import QGuiApplication;"
        "from sweeper_app.startup import window; qt = QGuiApplication([]);"
        "app = window.App(window.open_profile(pathlib.Path(sys.argv[1])));"
        "engine = window.QQmlApplicationEngine(); window.load_window(app, engine);"
        "qt.processEvents(); window.close_app(app, engine);"
        "sys.exit('sqlite3' in sys.modules)"
    )
    command = [sys.executable, "-c", code, str(tmp_path)]
    subprocess.run(command, cwd=ROOT, env=os.environ | display_environment, check=True, timeout=60)
