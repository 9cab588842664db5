"""Click counts of a game, and their preservation by undo."""

from sweeper_app.formats.save import Save
from sweeper_app.play.clock import Clock
from sweeper_app.play.record import Clicks, Record
from sweeper_app.play.session import GameSession
from sweeper_app.rules.board import Action
from sweeper_app.rules.surface import Surface
from sweeper_app.saves.derived_games import undo_last_move
from sweeper_app.statistics.results import compute_outcome


def test_click_counts_match_ms_toollib_and_are_preserved_by_undo():
    session = GameSession.from_record(Record(Surface("flat", 3, 6), 1, ((0, 4),)), Clock())
    steps = {"flag": 4, "clear": 4, "open": 7, "chord": 7}
    for name, cell in [*steps.items(), ("open", 7), ("open", 4)]:
        session.count_click(Action(name))
        session.play(Action(name), cell)
    assert session.clicks == Clicks(3, 0, 1)
    outcome = compute_outcome(session, 0)
    assert (outcome.completed_bbbv, outcome.bbbv, outcome.efficiency) == (1, 2, 0.25)
    assert undo_last_move(Save(session), Clock()).session.clicks == session.clicks
