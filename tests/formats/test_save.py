import json

import pytest

from sweeper_app import Action, NewerVersionError, Surface, generate, parse_record
from sweeper_app.formats.save import Save, parse_save, serialize_save
from sweeper_app.play.clock import Clock
from sweeper_app.play.session import GameSession
from sweeper_app.rules.kinds import BoardSpec, Kind
from tests.support.common import EXAMPLE_RECORD, FakeTime

EASY_SURFACE = Surface("flat", 9, 9)


def round_trip_save(save, clock):
    return parse_save(json.loads(json.dumps(serialize_save(save))), clock)


def test_save_preserves_elapsed_time_and_excludes_time_while_unloaded():
    fake_time = FakeTime()
    session = GameSession(BoardSpec(EASY_SURFACE, 30), Clock(fake_time), seed=1)
    session.play(Action.OPEN, 0)
    fake_time.seconds += 5
    restored = round_trip_save(Save(session), Clock(fake_time)).session
    fake_time.seconds += 3600
    restored.set_running(True)
    fake_time.seconds += 1
    assert restored.clock.read() == 6000


def test_save_before_first_opening_preserves_marks_seed_and_no_guess():
    session = GameSession(BoardSpec(EASY_SURFACE, 10, Kind(no_guess=True)), Clock(), seed=0)
    session.play(Action.FLAG, 0)
    restored = round_trip_save(Save(session), Clock()).session
    assert restored.board.tiles == session.board.tiles
    restored.play(Action.OPEN, 40)
    assert restored.kind.no_guess
    assert restored.to_record().mines == generate(EASY_SURFACE, 10, no_guess=True, seed=0).mines


@pytest.mark.parametrize("ranked", [False, True])
def test_save_preserves_ranked_flag(ranked):
    session = GameSession(BoardSpec(EASY_SURFACE, 10), Clock())
    session.is_ranked = ranked
    assert round_trip_save(Save(session), Clock()).session.is_ranked == ranked


def test_save_parses_as_record_and_record_parses_as_unranked_save():
    save = parse_save(EXAMPLE_RECORD, Clock())
    assert (save.session.is_ranked, save.session.clock.read()) == (False, 850)
    expected = parse_record(json.dumps(EXAMPLE_RECORD))
    assert parse_record(json.dumps(serialize_save(save))) == expected


@pytest.mark.parametrize(
    ("view", "expected"),
    [({"zoom": 2, "x": float("nan"), "y": "left", "z": 10**400}, {"zoom": 2.0}), (None, {})],
)
def test_parse_save_drops_invalid_view_values(view, expected):
    save = parse_save(EXAMPLE_RECORD | {"save": {"version": 1, "view": view}}, Clock())
    assert save.view_state == expected


def test_parse_save_raises_newer_version_error_for_higher_save_version():
    with pytest.raises(NewerVersionError):
        parse_save(EXAMPLE_RECORD | {"save": {"version": 2}}, Clock())
