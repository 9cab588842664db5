"""Tests that a restart drops a trivial game, and that all games can be discarded and restored."""

import pytest

from harness.model_actions import start_game
from sweeper_app.rules.board import Tile
from sweeper_app.rules.errors import SweeperError
from tests.support.profiles import create_running_game


def mark_cells(models, cell_count):
    for _ in range(cell_count):
        models.inputMapper.mark(models.game.tiles.index(Tile.CLOSED))


def start_daily(models):
    models.daily.play("2026-01-01")
    if models.tutorial.active:
        models.navigation.navigateBack()


def test_twenty_restarts_leave_no_entry_or_notification_and_undo_restores_latest(models):
    start_game(models, level_name="hard")
    for _ in range(20):
        models.inputMapper.tap(200)
        latest_tiles = models.game.tiles
        models.commands.run("new_game")
        assert (models.profile.games.list_game_ids(), models.notifications.by_topic) == (set(), {})
    models.commands.run("new_game")  # A board without moves does not replace the latest game.
    models.commands.run("undo")
    assert (models.game.tiles, models.game.ranked) == (latest_tiles, True)
    assert models.profile.games.list_game_ids() == {models.game.game_id}


@pytest.mark.parametrize(
    ("move_count", "time_ms", "has_pencil_mark", "expected_kept"),
    [(3, 9999, False, False), (4, 0, False, True), (1, 10_000, False, True), (1, 0, True, True)],
)
def test_replaced_game_is_kept_above_each_threshold(
    models, move_count, time_ms, has_pencil_mark, expected_kept
):
    start_game(models, level_name="hard")
    models.inputMapper.tap(200)
    mark_cells(models, move_count - 1)
    if has_pencil_mark:
        models.pencil.cycle_mark(models.game.tiles.index(Tile.CLOSED), mine_first=True)
    models.game.session.clock.stop_at(time_ms)
    models.commands.run("new_game")
    assert len(models.profile.games.list_game_ids()) == expected_kept
    assert ("replaced" in models.notifications.by_topic) == expected_kept


def test_undo_does_not_replace_game_with_progress(models):
    start_game(models)
    mark_cells(models, 1)
    models.commands.run("new_game")
    mark_cells(models, 4)
    game_id = models.game.game_id
    models.commands.run("undo")
    assert models.game.game_id == game_id


def test_restarts_keep_daily_board_and_drop_later_trivial_games(models):
    start_daily(models)
    daily_id = models.game.game_id
    for _ in range(3):
        mark_cells(models, 1)
        models.commands.run("new_game")
    assert models.profile.games.list_game_ids() == {daily_id}


@pytest.fixture
def discarded_ids(models, qtbot):
    """Discard a daily, a running and 30 suspended games, and return their ids."""
    start_daily(models)
    mark_cells(models, 1)
    models.navigation.navigateBack()
    models.profile.add_saves(create_running_game() for _ in range(31))
    game_ids = models.profile.games.list_game_ids()
    models.unfinishedGames.setPageVisible(True)
    models.unfinishedGames.discardAll()
    qtbot.waitUntil(lambda: not models.profile.games.list_game_ids())
    assert (len(game_ids), len(models.profile.daily_attempts.list_all())) == (32, 1)
    return game_ids


def test_undo_restores_all_discarded_games(models, qtbot, discarded_ids):
    assert models.notifications.undo()
    qtbot.waitUntil(lambda: not models.unfinishedGames.loading)
    assert models.profile.games.list_game_ids() == discarded_ids
    assert set(models.profile.games.running) == {"cybergrid", "daily_cybergrid"}
    assert models.profile.daily_attempts.list_all() == []


def test_failed_restore_can_be_retried(models, qtbot, monkeypatch, discarded_ids):
    def raise_error(_games):
        raise SweeperError("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(models.profile, "write_suspended_games", raise_error)
        models.notifications.undo()
        qtbot.waitUntil(lambda: not models.unfinishedGames.loading)
    assert "the disk is full" in models.notifications.by_topic["discarded"].text
    models.notifications.undo()
    qtbot.waitUntil(lambda: models.profile.games.list_game_ids() == discarded_ids)
