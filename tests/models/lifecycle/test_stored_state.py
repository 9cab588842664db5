"""State outside ordinary games that must survive: daily attempts, the editor and practice."""

import pytest

from harness.model_actions import win_game
from sweeper_app.rules.board import Action, Tile
from tests.faults import user_actions

DAY = "2026-01-02"


def play_daily(models, day=DAY):
    models.daily.play(day, "cybergrid")
    if models.tutorial.active:
        models.navigation.navigateBack()


def use_pencil_clock_and_help(models):
    cell = min(models.game.session.board.mines)
    models.pencil.cycle_mark(cell, mine_first=True)
    models.game.session.clock.stop_at(7000)
    models.game.session.mark_assisted()
    return {cell: True}, 7000, True


def get_daily_state(models):
    game = models.game
    return game.pencil.marks, game.session.clock.read(), game.session.is_assisted


def lose_game(models):
    models.moveQueue.play_move(Action.OPEN, max(models.game.session.board.mines))


def test_daily_without_a_move_keeps_its_state_when_another_day_is_opened(open_models):
    play_daily(models := open_models())
    expected_state = use_pencil_clock_and_help(models)
    play_daily(models, "2026-01-01")
    play_daily(models := open_models())
    assert get_daily_state(models) == expected_state
    assert models.menu.unfinishedCount == 0
    win_game(models)
    assert "with help" in models.daily.formatShareText("cybergrid", DAY)


@pytest.mark.parametrize("undoes_discard", [False, True])
def test_discarded_daily_keeps_its_state_and_counts_as_a_try(open_models, undoes_discard):
    play_daily(models := open_models())
    expected_state = use_pencil_clock_and_help(models)
    models.moveQueue.play_move(Action.FLAG, max(models.game.session.board.mines))
    models.navigation.navigateBack()
    models.unfinishedGames.discard(models.game.game_id)
    if undoes_discard:
        models.notifications.undo()
    play_daily(models := open_models())
    assert get_daily_state(models) == expected_state
    assert (Tile.FLAG in models.game.tiles) == undoes_discard
    win_game(models)
    share_text = models.daily.formatShareText("cybergrid", DAY)
    assert "with help" in share_text
    assert f"on try {1 if undoes_discard else 2}." in share_text


def test_help_in_a_lost_daily_attempt_counts_for_the_next(models):
    play_daily(models)
    use_pencil_clock_and_help(models)
    lose_game(models)
    play_daily(models)
    win_game(models)
    share_text = models.daily.formatShareText("cybergrid", DAY)
    assert "with help" in share_text
    assert "on try 2." in share_text


def test_daily_loss_dated_a_year_ahead_counts_as_an_earlier_try(models):
    wall_time = models.profile.wall_time
    models.profile.wall_time = lambda: wall_time() + 365 * 86_400
    play_daily(models)
    lose_game(models)
    models.profile.wall_time = wall_time
    play_daily(models)
    win_game(models)
    assert "on try 2." in models.daily.formatShareText("cybergrid", DAY)


def test_entered_position_survives_a_restart(open_models):
    models = open_models()
    assert not models.editor.hasPosition
    models.editor.createPosition("mobius", 4, 10, 5)
    models.editor.set_tile(3, 2)
    models.editor.addMines(1)
    models.inputMapper.mark(4)
    expected = models.game.surface, models.game.tiles
    models = open_models()
    assert models.editor.hasPosition
    models.editor.resume()
    assert (models.game.surface, models.game.tiles, models.editor.mineCount) == (*expected, 6)
    models = open_models()
    models.editor.createPosition("flat", 3, 3, 1)
    assert models.editor.undo()
    assert (models.game.surface, models.game.tiles) == expected


def test_drill_and_puzzle_results_are_logged(open_models):
    user_actions.fail_drill(models := open_models())
    models.puzzleMode.startPuzzle(2, 1)
    while not models.puzzleMode.solved:
        assert user_actions.open_safe_cell(models) is not None
    entries = open_models().profile.practice_log.iter_entries()
    assert [(entry.technique, entry.is_correct, entry.source) for entry in entries] == [
        ("1-1", False, "drill"),
        ("1-1", True, "puzzle"),
    ]
