"""Model actions that reach a review exercise or a drill round."""

from harness.simulated_records import ONE_TWO_ONE_RECORD
from sweeper_app import Action
from sweeper_app.formats.save import Save
from sweeper_app.play.clock import Clock
from sweeper_app.play.session import GameSession


def lose_game(models, *moves, record=ONE_TWO_ONE_RECORD):
    """Resume `record` and play `moves`, each an `(action, cell)` tuple."""
    models.starter.resume_game(Save(GameSession.from_record(record, Clock())))
    for action, cell in moves:
        models.moveQueue.play_move(Action(action), cell)


def open_loss_exercise(qtbot, models, *moves, record=ONE_TWO_ONE_RECORD):
    lose_game(models, *moves, record=record)
    models.replay.reviewCurrentGame()
    qtbot.waitUntil(lambda: not models.review.busy)
    models.review.openMoment(0)
    qtbot.waitUntil(lambda: models.game.mode is models.reviewExercise)


def start_daily_round(qtbot, models):
    models.drillMode.startDailyRound()
    qtbot.waitUntil(lambda: models.game.mode is models.drillMode)
