"""Tests for the daily and pattern rounds of `DrillMode`."""

from harness.simulated_records import DEAD_MINE_RECORD
from sweeper_app import Action
from sweeper_app.rules.board import Tile
from sweeper_app.solver.bitmask import list_cells
from tests.support.review_actions import lose_game, start_daily_round


def solve_drill(models):
    (cell,) = list_cells(models.drillMode.get_target_mask())
    is_mine = cell in models.game.session.board.mines
    models.moveQueue.play_move(Action.FLAG if is_mine else Action.OPEN, cell)
    assert models.drillMode.solved


def test_daily_round_uses_history_and_persists_each_result(qtbot, open_models):
    lose_game(open_models(), ("open", 1), record=DEAD_MINE_RECORD)
    models = open_models()
    assert models.drillMode.dueCount == 5
    start_daily_round(qtbot, models)
    assert models.game.surface == DEAD_MINE_RECORD.surface
    solve_drill(models)
    assert "1 day" in models.drillMode.nextDueText
    models.drillMode.advance()
    models.coach.requestHint()
    solve_drill(models)
    assert models.drillMode.drillStatuses == ["solved", "missed", "open", "open", "open"]
    models = open_models()
    drills = models.profile.drills.drills
    assert [(drill.solved_streak, drill.days_until_due) for drill in drills] == [(1, 1), (0, 1)]
    start_daily_round(qtbot, models)
    for due_count in (3, 2, 1):
        assert models.drillMode.dueCount == due_count
        solve_drill(models)
        models.drillMode.advance()
    assert (models.drillMode.dueCount, models.game.is_loaded) == (0, False)
    assert "3 of 3" in models.notifications.by_topic["drills"].text


def test_wrong_move_misses_pattern_drill_without_changing_due_count(qtbot, models):
    models.drillMode.startPatternRound("1-2")
    qtbot.waitUntil(lambda: models.game.mode is models.drillMode)
    board = models.game.session.board
    mine_cell = next(cell for cell in board.mines if board.tiles[cell] == Tile.CLOSED)
    models.moveQueue.play_move(Action.OPEN, mine_cell)
    assert (models.game.status, models.drillMode.drillStatuses[0]) == ("playing", "missed")
    assert [drill.pattern for drill in models.profile.drills.drills] == ["1-2"]
    assert models.drillMode.dueCount == 5
