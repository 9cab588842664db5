"""Tests for mine relocation in Fair games, through `MoveQueue`."""

import threading
from dataclasses import replace

import pytest

from harness.model_actions import start_game, win_game
from sweeper_app.formats.save import Save
from sweeper_app.play.record import Move
from sweeper_app.rules.board import Action, Tile
from sweeper_app.solver import fair
from tests.support.fair_games import FIFTY_FIFTY_DIAGRAM, create_fair_session


@pytest.fixture
def unblock_relocation(monkeypatch):
    """An event that blocks every call of `relocate_mines` until the event is set."""
    event, relocate_mines = threading.Event(), fair.relocate_mines
    monkeypatch.setattr(
        "sweeper_app.play.session.relocate_mines",
        lambda *args: event.wait(20) and relocate_mines(*args),
    )
    yield event
    event.set()


def load_fair_game(models, diagram=FIFTY_FIFTY_DIAGRAM):
    session = create_fair_session(diagram)
    models.starter.replace_game(Save(session))
    return session


@pytest.mark.threads
def test_moves_during_relocation_are_queued_and_applied_in_order(models, qtbot, unblock_relocation):
    session, announcements = load_fair_game(models), []
    models.notifications.announced.connect(announcements.append)
    models.inputMapper.tap(2)
    models.inputMapper.mark(8)
    models.inputMapper.moveRejected.emit()
    assert (session.board.tiles[2], announcements) == (Tile.CLOSED, [])
    unblock_relocation.set()
    qtbot.waitUntil(lambda: session.board.tiles[8] == Tile.FLAG)
    assert [move.action for move in session.moves[-2:]] == [Action.OPEN, Action.FLAG]
    assert announcements == [models.notifications.by_topic["forgiven"].text]
    win_game(models)
    assert models.resultDialog.forgivenText == "Forced guesses forgiven: 1."


@pytest.mark.threads
def test_relocation_is_discarded_after_game_is_unloaded(models, unblock_relocation):
    session = load_fair_game(models)
    models.inputMapper.tap(2)
    start_game(models)
    assert not models.moveQueue.is_relocating_mines
    assert (session.forgiven_moves, models.resultDialog.forgivenText) == ((), "")


def test_unforced_guess_on_mine_loses_game(models, qtbot):
    load_fair_game(models, "*#### *##*# .....")
    with qtbot.waitSignal(models.game.ended):
        models.inputMapper.tap(0)
    assert models.game.status == "lost"


def test_narrator_includes_forgiven_final_move_in_count(models, qtbot):
    load_fair_game(models, "..* ..#")
    announcements = []
    models.narrator.has_listener = lambda: True
    models.narrator.announced.connect(announcements.append)
    with qtbot.waitSignal(models.game.ended):
        models.inputMapper.tap(2)
    assert announcements[-1].endswith("Forced guesses forgiven: 1.")


def test_replay_does_not_relocate_mines(models):
    record = create_fair_session(FIFTY_FIFTY_DIAGRAM).to_record()
    models.replay.play_record(replace(record, moves=(*record.moves, Move(9000, Action.OPEN, 0, 2))))
    for _ in range(models.replay.moveCount):
        models.replay.stepBy(1)
    assert models.game.status == "lost"
