import time

import pytest

from sweeper_app import Action
from sweeper_app.play.clock import Clock
from sweeper_app.play.session import GameSession
from tests.support.common import FakeTime, build_record


def create_session(fake_time, **options):
    return GameSession.from_record(
        build_record("...*", "....", "...*"), Clock(fake_time, **options)
    )


def test_clock_starts_at_first_opening_not_at_first_flag():
    session = create_session(fake_time := FakeTime())
    session.set_running(True)
    session.play(Action.FLAG, 3)
    fake_time.seconds += 60
    session.play(Action.OPEN, 0)
    fake_time.seconds += 1.5
    assert [move.time_ms for move in session.moves] == [0, 0]
    assert session.clock.read() == 1500


@pytest.mark.parametrize("last_cell", [7, 3], ids=["won", "lost"])
def test_clock_stops_at_last_move_time_when_game_ends(last_cell):
    session = create_session(fake_time := FakeTime(step_s=0.25))
    session.play(Action.OPEN, 0)
    fake_time.seconds += 2
    session.play(Action.OPEN, last_cell)
    session.set_running(True)
    fake_time.seconds += 60
    assert session.clock.read() == session.to_record().moves[-1].time_ms == 2250


def test_clock_excludes_paused_time():
    session = create_session(fake_time := FakeTime())
    session.play(Action.OPEN, 0)
    for seconds, running in [(1, False), (60, True), (2, True), (4, False)]:
        fake_time.seconds += seconds
        session.set_running(running)
    assert session.clock.read() == 7000


def test_clock_excludes_intervals_longer_than_max_gap():
    session = create_session(fake_time := FakeTime(), max_gap_s=5)
    session.play(Action.OPEN, 0)
    readings = []
    for seconds in (1, 3600, 2):
        fake_time.seconds += seconds
        readings.append(session.clock.read())
    assert readings == [1000, 1000, 3000]


def test_clock_uses_perf_counter_by_default():
    assert time.perf_counter in Clock.__init__.__defaults__


def test_clock_accumulates_sub_millisecond_intervals():
    clock = Clock(FakeTime(step_s=0.0004))
    clock.start()
    assert [clock.read() for _ in range(1000)][-1] == 400


def test_default_time_source_has_sub_millisecond_resolution():
    source_name = Clock.__init__.__defaults__[0].__name__
    assert time.get_clock_info(source_name).resolution < 0.001
