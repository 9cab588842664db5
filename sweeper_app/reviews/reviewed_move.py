"""The public result of evaluating one move."""

from dataclasses import dataclass

Cell = tuple[int, int]


@dataclass(frozen=True)
class ReviewedMove:
    """An open, chord or flag move, evaluated against the position visible before the move."""

    move: int
    action: str
    cell: Cell
    waited_ms: int
    risk: float | None
    verdict: str
    rule: str | None
    pattern: str | None
    forgiven: bool
    # Whether a guess was as good as the hint's move. None if the move was not a guess.
    sound: bool | None = None
    fifty_fifty: bool = False
    # The exact win chances of a guess and of the best move. None outside an endgame.
    win_chance: float | None = None
    best_win_chance: float | None = None
