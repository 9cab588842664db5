"""Builds a game session from a text diagram with one character per cell.

`.` is an open cell, `#` a closed safe cell, `*` a closed mine and `X` an opened mine. `F` and `?`
are a flag and a question mark on a mine; `f` and `q` are the same marks on a safe cell.
"""

from collections.abc import Sequence

from sweeper_app.play.clock import Clock
from sweeper_app.play.session import GameSession
from sweeper_app.rules.board import Action
from sweeper_app.rules.kinds import BoardSpec
from sweeper_app.rules.layout import Layout
from sweeper_app.rules.surface import Surface

_MINE_LETTERS = "*F?X"
_LETTER_ACTIONS = (
    ("Ff", Action.FLAG),
    ("?q", Action.QUESTION),
    (".", Action.OPEN),
    ("X", Action.OPEN),
)


def create_session_from_diagram(
    surface: Surface, diagram: Sequence[str], clock: Clock
) -> GameSession:
    letters = "".join(diagram)
    mines = frozenset(cell for cell, letter in enumerate(letters) if letter in _MINE_LETTERS)
    session = GameSession(BoardSpec(surface, len(mines)), clock)
    session.set_layout(Layout(mines))
    for action_letters, action in _LETTER_ACTIONS:
        for cell, letter in enumerate(letters):
            if letter in action_letters:
                session.play(action, cell)
    return session
