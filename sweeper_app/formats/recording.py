"""The parsed contents of a third-party replay: its layout and raw mouse events."""

from typing import NamedTuple

from sweeper_app.rules.board import Status


class MouseEvent(NamedTuple):
    """A mouse event. `row` and `col` are in cells.

    `kind` is a button (`l`, `r` or `m`) followed by `c` (press), `r` (release) or nothing (toggle).
    The other kinds are `mv` (motion), `cc` (press whichever of left and right is up), `sc` (left
    press with Shift) and `pf` (a flag set before the game started).
    """

    time_ms: int
    kind: str
    row: float
    col: float


class Recording(NamedTuple):
    """`time_ms` is from the header. `question_marks` is False if the file omits the setting."""

    rows: int
    cols: int
    mines: tuple[tuple[int, int], ...]
    player: str
    time_ms: int
    events: list[MouseEvent]
    question_marks: bool = False
    # The result stored in the file, or None if the file has none.
    final_status: Status | None = None
    # The game mode number, as defined by EVF and RMV.
    mode: int = 0
