"""Builds Fair game sessions from board diagrams."""

from sweeper_app.play.board_diagram import create_session_from_diagram
from sweeper_app.play.clock import Clock
from sweeper_app.rules.kinds import Kind
from sweeper_app.rules.surface import Surface

# Cell 2 is a fifty-fifty guess, and opening it starts no flood fill.
FIFTY_FIFTY_DIAGRAM = "..*#*# ..###*"


def create_fair_session(diagram):
    rows = diagram.split()
    session = create_session_from_diagram(Surface("flat", len(rows), len(rows[0])), rows, Clock())
    session.spec = session.spec._replace(kind=Kind(fair=True))
    return session
