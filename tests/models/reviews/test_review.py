"""Tests for nested replays, retries and partial reviews."""

import pytest

from harness.simulated_records import (
    DEAD_MINE_RECORD,
    ONE_TWO_ONE_RECORD,
    append_moves,
    simulate_record,
)
from sweeper_app import Surface
from tests.support.review_actions import lose_game, open_loss_exercise


def test_replay_is_restored_after_closing_nested_replay(qtbot, models):
    open_loss_exercise(qtbot, models, ("open", 1), record=DEAD_MINE_RECORD)
    models.replay.play_record(simulate_record(Surface("torus", 8, 8), 9, 1))
    models.navigation.navigateBack()
    qtbot.waitUntil(lambda: not models.review.busy)
    assert (models.replay.moveCount, models.review.moments[0]["kind"]) == (2, "needless-guess")


def test_retry_uses_own_slot_for_own_game_and_guest_slot_otherwise(models):
    lose_game(models, ("open", 1), record=DEAD_MINE_RECORD)
    models.replay.reviewCurrentGame()
    models.replay.retry()
    assert (models.game.status, set(models.profile.games.running)) == ("playing", {"cybergrid"})
    models.replay.play_record(append_moves(ONE_TWO_ONE_RECORD, (500, "open", 0, 0)))
    models.replay.retry()
    assert (len(models.game.session.moves), models.game.ranked) == (1, False)
    assert set(models.profile.games.running) == {"cybergrid", "guest"}


@pytest.mark.threads
def test_stop_yields_partial_review(qtbot, models, monkeypatch):
    def create_check_after_stop(_timeout_s):
        models.review._stop_event.wait(20)
        return lambda: False

    monkeypatch.setattr(
        "sweeper_app.models.reviews.review.create_deadline_check", create_check_after_stop
    )
    models.replay.play_record(append_moves(ONE_TWO_ONE_RECORD, (500, "open", 1, 1)))
    models.review.stop()
    qtbot.waitUntil(lambda: "partial" in models.review.headline)
