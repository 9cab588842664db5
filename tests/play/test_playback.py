"""Tests for the checkpoints of `Playback`."""

import pytest

from harness.simulated_records import create_record_with_wrong_flags
from sweeper_app.play.clock import Clock
from sweeper_app.play.playback import Playback
from sweeper_app.play.session import GameSession


@pytest.mark.parametrize("move_count", [0, 1, 999, 1000, 1001, 2000, 2002])
def test_create_session_at_matches_replay_from_start(move_count):
    record = create_record_with_wrong_flags(1000)
    session = Playback(record).create_session_at(move_count)
    expected = GameSession.from_record(record.truncate(move_count), Clock())
    assert (vars(session.board), session.moves) == (vars(expected.board), expected.moves)
