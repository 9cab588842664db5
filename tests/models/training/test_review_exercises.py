"""Tests for the exercises that a review opens."""

import pytest

from harness.simulated_records import DEAD_MINE_RECORD, ONE_TWO_ONE_RECORD, append_moves
from sweeper_app import Action
from sweeper_app.rules.board import Tile
from tests.support.review_actions import open_loss_exercise, start_daily_round


def test_moment_exercise_accepts_any_proved_move_and_exits_to_replay(qtbot, models):
    open_loss_exercise(qtbot, models, ("open", 1), record=DEAD_MINE_RECORD)
    initial_tiles = models.game.tiles
    assert (models.game.status, models.reviewExercise.title) == ("playing", "Needless guess")
    models.moveQueue.play_move(Action.OPEN, 1)
    assert (models.game.tiles, models.reviewExercise.solved) == (initial_tiles, False)
    assert models.coach.text.startswith("Not proved")
    models.moveQueue.play_move(Action.FLAG, 5)
    assert models.reviewExercise.solved
    models.coach.requestHint()
    qtbot.waitUntil(lambda: models.coach.stepNumber == 1)
    assert (models.game.tiles, models.reviewExercise.solved) == (initial_tiles, True)
    models.reviewExercise.exit()
    assert (models.game.mode, models.replay.playedMoveCount) == (models.replay, 2)
    assert models.review.moments[0]["title"] == "Needless guess"
    models.navigation.navigateBack()
    assert (models.game.mode.saved, models.game.status) == (True, "lost")


def test_wrong_flag_exercise_is_solved_by_clearing_wrong_flag(qtbot, models):
    open_loss_exercise(qtbot, models, ("flag", 5), ("flag", 4), ("chord", 6))
    models.moveQueue.play_move(Action.CLEAR, 5)
    assert (models.game.tiles[5], models.reviewExercise.solved) == (Tile.FLAG, False)
    models.moveQueue.play_move(Action.CLEAR, 4)
    assert models.reviewExercise.solved


def test_forced_guess_exercise_reports_risk_and_cannot_become_drill(qtbot, models):
    open_loss_exercise(qtbot, models, ("open", 4), ("open", 0))
    models.moveQueue.play_move(Action.OPEN, 0)
    assert (models.game.status, models.reviewExercise.solved) == ("playing", True)
    assert "33%" in models.reviewExercise.text
    assert not models.reviewExercise.canAddDrill


def test_early_unavoidable_guess_solves_its_exercise_and_cannot_become_drill(qtbot, models):
    open_loss_exercise(qtbot, models, ("open", 0))
    assert models.reviewExercise.title == "Bad luck"
    assert "cannot be avoided" in models.reviewExercise.text
    models.moveQueue.play_move(Action.OPEN, 1)
    assert not models.reviewExercise.solved
    models.moveQueue.play_move(Action.OPEN, 0)
    assert (models.reviewExercise.solved, models.reviewExercise.canAddDrill) == (True, False)


def test_open_exercise_allows_adding_any_move_to_drills(qtbot, open_models):
    models = open_models()
    models.replay.play_record(
        append_moves(ONE_TWO_ONE_RECORD, (500, "flag", 1, 2), (500, "open", 1, 1))
    )
    models.replay.openExercise()
    qtbot.waitUntil(lambda: models.game.mode is models.reviewExercise)
    models.reviewExercise.addToDrills()
    assert models.reviewExercise.isInDrills
    assert [drill.answer_cell for drill in open_models().profile.drills.due_drills] == [5]


@pytest.mark.parametrize("mode_name", ["moment", "drills"])
def test_exercise_text_updates_on_language_change(qtbot, models, mode_name):
    if mode_name == "moment":
        open_loss_exercise(qtbot, models, ("open", 1), record=DEAD_MINE_RECORD)
        mode = models.reviewExercise
    else:
        start_daily_round(qtbot, models)
        mode = models.drillMode
    english_texts = mode.title, mode.text
    with qtbot.waitSignal(mode.changed):
        models.settings.set("language", "de")
    assert not {mode.title, mode.text} & {*english_texts}
    models.settings.set("language", "en")
    assert (mode.title, mode.text) == english_texts
