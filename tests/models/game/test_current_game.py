"""Tests for `CurrentGame` with its move queue, clock and saves."""

import threading

import pytest
from PySide6.QtCore import QCoreApplication

from harness.model_actions import start_game, win_game
from sweeper_app import LEVELS, find_level
from sweeper_app.rules.board import Status, Tile
from sweeper_app.rules.layout import Layout
from sweeper_app.storage.save_reader import read_running_save

EASY = find_level("cybergrid", "easy")


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_no_guess_layout_is_generated_for_every_level(models, qtbot, level):
    board = start_game(models, level.game, level.name, no_guess=True)
    models.inputMapper.tap(0)
    qtbot.waitUntil(lambda: board.status is not Status.READY)
    assert models.game.session.kind.no_guess


@pytest.mark.threads
def test_generation_runs_in_background_and_notifies_on_fallback(models, qtbot, monkeypatch):
    unblock_generation = threading.Event()

    def generate_fallback_layout(*_, is_cancelled):
        unblock_generation.wait(20)
        return Layout(frozenset(range(20, 80, 6)))

    monkeypatch.setattr("sweeper_app.play.session.generate_layout", generate_fallback_layout)
    board = start_game(models, no_guess=True)
    models.inputMapper.tap(0)
    models.inputMapper.tap(20)
    assert (models.moveQueue.is_generating, board.status) == (True, Status.READY)
    unblock_generation.set()
    qtbot.waitUntil(lambda: board.status is Status.PLAYING)
    assert "may need a guess" in models.notifications.by_topic["fallback"].text
    win_game(models)
    assert models.profile.best_times.get_best_ms(EASY, "no-guess") is None
    assert models.profile.best_times.get_best_ms(EASY, "") is not None


def test_generated_layout_is_discarded_after_game_is_unloaded(models):
    start_game(models, no_guess=True)
    models.inputMapper.tap(0)
    board = start_game(models, level_name="hard")
    QCoreApplication.processEvents()
    assert board.mines is None


def test_best_time_is_set_only_by_faster_unseeded_win(open_models, fake_time):
    models = open_models()
    for seconds, seed, best_seconds in [(3, None, 3), (3.5, None, 3), (1, 7, 3), (2, None, 2)]:
        start_game(models, level_name="hard", seed=seed)
        models.inputMapper.tap(0)
        fake_time.seconds += seconds
        win_game(models)
        assert models.resultDialog.newBest == (seconds == best_seconds)
    assert open_models().profile.best_times.get_best_ms(find_level("cybergrid", "hard"), "") == 2000


def test_win_is_compared_with_previous_best_and_tie_is_not_new_best(models, fake_time):
    for seconds, seed, expected_text, expected_new_best in [
        (3, None, "A new best time!", True),
        (3, None, "Equal to your best time.", False),
        (3.5, None, "0.500 s behind your best of 0:03.000.", False),
        (1, 7, "Unranked. Your best is 0:03.000.", False),
        (1.75, None, "A new best time, by 1.250 s!", True),
    ]:
        start_game(models, level_name="hard", seed=seed)
        models.inputMapper.tap(0)
        fake_time.seconds += seconds
        win_game(models)
        dialog = models.resultDialog
        assert (dialog.bestTimeText, dialog.newBest) == (expected_text, expected_new_best)


def test_clock_excludes_time_in_menu_pages_and_system_sleep(models, fake_time):
    start_game(models, level_name="hard")
    fake_time.seconds += 2
    models.inputMapper.tap(0)
    for leave_game, resume_game in [
        (models.navigation.navigateBack, models.starter.continueGame),
        (lambda: models.navigation.openPage("guide"), models.navigation.navigateBack),
    ]:
        fake_time.seconds += 1
        leave_game()
        fake_time.seconds += 3
        resume_game()
    fake_time.seconds += 3600
    models.clock.handleTick()
    assert models.game.session.clock.read() == 2000


def test_clock_ticks_save_elapsed_time_without_move(models, fake_time):
    start_game(models, level_name="hard")
    models.inputMapper.tap(0)
    for _ in range(5):
        fake_time.seconds += 1
        models.clock.handleTick()
    models.profile.flush()
    assert read_running_save(models.profile.directory, "cybergrid").session.clock.read() == 5000


def test_disabling_question_marks_removes_them_from_all_saves(open_models):
    models = open_models()
    for name in (("cybergrid", "easy"), ("mobius", "beginner")):
        start_game(models, *name)
        models.inputMapper.mark(3)
        models.inputMapper.mark(3)
    models.settings.set("question_marks", False)
    models.settings.set("question_marks", True)
    models = open_models()
    saves = models.profile.games.running.values()
    assert [save.session.board.tiles[3] for save in saves] == [Tile.CLOSED] * 2
    models.settings.set("question_marks", False)
    models.starter.continueGame()
    models.inputMapper.mark(3)
    models.inputMapper.mark(3)
    assert models.game.board.tiles[3] == Tile.CLOSED


def test_menu_has_no_running_game_after_loss(open_models):
    models = open_models()
    board = start_game(models, level_name="hard")
    models.inputMapper.tap(0)
    models.inputMapper.tap(min(board.mines))
    assert open_models().menu.runningGameText == ""


def test_narrator_announces_cursor_cell_and_move_results(models):
    announcements = []
    models.narrator.has_listener = lambda: True
    models.narrator.announced.connect(announcements.append)
    board = start_game(models, level_name="hard", seed=1)
    models.cursor.move_to(0, 2, True)
    assert models.narrator.cursorText == "Row 1, column 3: closed"
    models.inputMapper.markAtCursor()
    models.inputMapper.tap(479)
    opened_count = sum(tile < Tile.CLOSED for tile in board.tiles)
    models.inputMapper.openAtCursor()
    models.inputMapper.tap(max(board.mines))
    assert announcements[0] == "Row 1, column 3: flag. Threat 98."
    assert announcements[1].startswith(f"Opened {opened_count} cell")
    assert announcements[2] == "Nothing opened."
    assert announcements[3].startswith("You lost.")
