"""Tests for the rows of `BestTimesModel`."""

from harness.finished_games import play_game
from harness.model_actions import open_progress_page, start_game, win_game
from sweeper_app.storage.best_times import BestTimeEntry
from tests.support.profiles import EASY


def load_rows(models, qtbot):
    qtbot.waitUntil(lambda: not models.profile.pending_games and not models.history.job.running)
    open_progress_page(models, qtbot)
    return models.bestTimes.rows


def test_rows_are_backfilled_from_history_and_linked_to_games(models, qtbot):
    models.profile.best_times.submit_entry(EASY, "", BestTimeEntry(2000))
    for seconds in range(2, 14):
        models.profile.store_save(play_game(True, seconds))
    models.profile.store_save(play_game(False, 1))
    for _ in range(2):
        rows = load_rows(models, qtbot)
        assert [row["time"] for row in rows] == [f"0:{seconds:02}.000" for seconds in range(2, 12)]
        assert all(row["detail"] and row["gameId"] for row in rows)
    models.history.game_list.replayGame(rows[0]["gameId"])
    qtbot.waitUntil(lambda: models.game.mode is models.replay)


def test_row_has_no_game_id_if_game_is_missing(models, qtbot):
    for entry in (BestTimeEntry(5), BestTimeEntry(6, 1, "gone")):
        models.profile.best_times.submit_entry(EASY, "", entry)
    rows = load_rows(models, qtbot)
    assert [(bool(row["detail"]), row["gameId"]) for row in rows] == [(False, ""), (True, "")]


def test_row_is_flagless_only_if_no_flag_was_set(models, qtbot):
    expected = {}
    for uses_flags in (False, True):
        start_game(models, level_name="normal")
        models.inputMapper.tap(40)
        if uses_flags:
            row, col = models.game.session.to_record().mines[0]
            cell = row * models.game.surface.cols + col
            models.moveQueue.play_move(
                models.game.session.board.get_next_mark_action(cell, False), cell
            )
        win_game(models)
        expected[models.game.game_id] = not uses_flags
    qtbot.waitUntil(lambda: not models.history.job.running)
    rows = load_rows(models, qtbot)
    assert {row["gameId"]: row["flagless"] for row in rows} == expected
