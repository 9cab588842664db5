"""Tests for the background jobs of `ReplayMode`."""

import threading

import pytest

from harness.simulated_records import create_record_with_wrong_flags
from sweeper_app.play.clock import Clock
from sweeper_app.play.session import GameSession


@pytest.mark.threads
def test_leaving_replay_cancels_review_job(models, monkeypatch):
    cancelled_event = threading.Event()

    def wait_for_cancellation(_record, _stop_event, is_cancelled):
        while not is_cancelled():
            cancelled_event.wait(0.001)
        cancelled_event.set()

    monkeypatch.setattr(
        "sweeper_app.models.reviews.review._compute_review_data", wait_for_cancellation
    )
    models.replay.play_record(create_record_with_wrong_flags(1))
    models.navigation.navigateBack()
    assert cancelled_event.wait(20)


def test_long_replay_is_prepared_asynchronously_with_bounded_mark_count(models, qtbot):
    models.replay.play_record(record := create_record_with_wrong_flags(30_000))
    assert not models.game.is_loaded
    qtbot.waitUntil(lambda: bool(models.review.marks), timeout=30_000)
    assert len(models.review.marks) <= 121
    models.replay.pause()
    models.replay.seek(50_000)
    assert models.replay.verdict.startswith("Wrong flag")
    played_record = record.truncate(models.replay.playedMoveCount)
    expected_tiles = GameSession.from_record(played_record, Clock()).board.tiles
    models.replay.playFromHere()
    assert (models.game.tiles, models.game.mode.saved) == (expected_tiles, True)
    assert len(models.game.session.moves) <= 480
