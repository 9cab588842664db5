"""Tests for cancelling No-Guess layout generation."""

import pytest

from sweeper_app import Surface
from sweeper_app.rules.kinds import BoardSpec, Kind


@pytest.mark.threads
def test_leaving_game_cancels_layout_generation(models, executor, monkeypatch):
    monkeypatch.setattr("sweeper_app.solver.generation.MAX_WORK", 10**10)
    models.starter.start_game(BoardSpec(Surface("flat", 40, 40), 1000, Kind(no_guess=True)))
    models.inputMapper.tap(820)
    (thread,) = executor._threads
    models.navigation.navigateBack()
    thread.join(20)
    assert not thread.is_alive()
