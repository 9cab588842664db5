"""Tests for `InputMapper`: the `flag_around` preference and the chord prompt."""

from itertools import count

import pytest

from sweeper_app import Action, Surface
from sweeper_app.formats.save import Save
from sweeper_app.play.board_diagram import create_session_from_diagram
from sweeper_app.play.record import Clicks
from sweeper_app.rules.board import Tile

# `SATISFIED_CLUE` is a 1 with one adjacent flag. `UNSATISFIED_CLUE` has no adjacent flag.
CHORD_DIAGRAM = ["*.##F#*", "*.##.#*", "?.#####"]
SATISFIED_CLUE, UNSATISFIED_CLUE = 11, 1
# `FORCING_CLUE` is a 3 with three closed neighbours. `AMBIGUOUS_CLUE` forces no mine.
FLAG_DIAGRAM = ["**.#*#", "?..###", "...##*"]
FORCING_CLUE, AMBIGUOUS_CLUE = 7, 2


def load_diagram(models, diagram, shape="flat"):
    surface = Surface(shape, len(diagram), len(diagram[0]))
    session = create_session_from_diagram(surface, diagram, models.profile.create_clock())
    models.starter.resume_game(Save(session))
    return session


def mark_by_tap(models, cell):
    models.game.toggleFlagMode()
    models.inputMapper.tap(cell, by_finger=True)


def mark_by_key(models, cell):
    models.cursor.moveToCell(cell, 0, True)
    models.commands.run("mark")


MARK_METHODS = {
    "right click": lambda models, cell: models.inputMapper.mark(cell),
    "hold": lambda models, cell: models.inputMapper.hold(cell, by_finger=True),
    "flag mode": mark_by_tap,
    "key": mark_by_key,
}


@pytest.mark.parametrize("method", MARK_METHODS)
def test_flag_around_counts_one_click_and_uses_one_timestamp(models, monkeypatch, method):
    models.settings.set("flag_around", True)
    session = load_diagram(models, FLAG_DIAGRAM)
    session.clicks, move_count = Clicks(), len(session.moves)
    monkeypatch.setattr(session.clock, "read", count(1000).__next__)
    MARK_METHODS[method](models, FORCING_CLUE)
    flags = session.to_record().moves[move_count:]
    expected_moves = [(Action.FLAG, *position) for position in ((0, 0), (0, 1), (1, 0))]
    assert sorted(move[1:] for move in flags) == expected_moves
    assert len({move.time_ms for move in flags}) == 1
    assert session.clicks == Clicks(right=1)


@pytest.mark.parametrize("method", MARK_METHODS)
@pytest.mark.parametrize(("enabled", "cell"), [(False, FORCING_CLUE), (True, AMBIGUOUS_CLUE)])
def test_flag_around_does_nothing_when_disabled_or_clue_is_ambiguous(models, method, enabled, cell):
    if enabled:
        models.settings.set("flag_around", True)
    session = load_diagram(models, FLAG_DIAGRAM)
    assert not models.inputMapper.can_hold(cell, by_finger=True)
    MARK_METHODS[method](models, cell)
    assert Tile.FLAG not in session.board.tiles


def test_flag_around_crosses_seam_and_keeps_existing_flags(models):
    models.settings.set("flag_around", True)
    session = load_diagram(models, ["..#####F", "F.#*###.", "..#####.", "..####.*"], "mobius")
    models.inputMapper.mark(0)
    assert [cell for cell, tile in enumerate(session.board.tiles) if tile == Tile.FLAG] == [
        7,
        8,
        31,
    ]


@pytest.mark.parametrize(("by_finger", "expected_term"), [(True, "tap"), (False, "Shift+click")])
def test_chord_prompt_matches_device_and_enables_tap_chords(models, by_finger, expected_term):
    session = load_diagram(models, CHORD_DIAGRAM)
    initial_tiles = bytes(session.board.tiles)
    models.inputMapper.tap(UNSATISFIED_CLUE, by_finger)
    assert not models.notifications.visibleItems
    models.inputMapper.tap(SATISFIED_CLUE, by_finger)
    (notification,) = models.notifications.visibleItems
    assert [term for term in ("tap", "Shift+click") if term in notification["text"]] == [
        expected_term
    ]
    models.notifications.triggerAction("chord")
    assert session.board.tiles == initial_tiles
    models.inputMapper.tap(SATISFIED_CLUE, by_finger)
    assert session.board.tiles != initial_tiles
    assert not models.notifications.visibleItems


def test_ignored_chord_prompt_is_not_shown_after_restart(open_models):
    for expected_count in (1, 0):
        models = open_models()
        load_diagram(models, CHORD_DIAGRAM)
        models.inputMapper.tap(SATISFIED_CLUE)
        assert len(models.notifications.visibleItems) == expected_count
        models.navigation.navigateBack()
        assert models.notifications.visibleItems == []
        assert models.settings.preferences.tap_chords is False
