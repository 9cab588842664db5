"""The state of a lesson or puzzle that is solved by choosing the best guess."""

from sweeper_app.coach.message import CoachMessage
from sweeper_app.rules.board import Action, Tile
from sweeper_app.solver.position import Position
from sweeper_app.training.guess_judgement import build_guess_verdict
from sweeper_app.training.puzzles.endgames import analyze_endgame


class GuessTask:
    """Judges no move unless `position` is a small endgame without a provably safe cell."""

    def __init__(self, position: Position | None = None) -> None:
        self.endgame = analyze_endgame(position) if position else None
        # The verdict on the optimal guess, once the player has chosen it.
        self.solution: CoachMessage | None = None

    def is_guess(self, action: Action, cell: int, tiles: bytes) -> bool:
        return (
            self.endgame is not None
            and action is Action.OPEN
            and cell in self.endgame.win_chances
            and tiles[cell] != Tile.FLAG
        )

    def submit_guess(self, cell: int) -> CoachMessage | None:
        """Return the refutation of a suboptimal `cell`. Otherwise set `solution`."""
        assert self.endgame, "submit_guess requires is_guess to be true"
        verdict = build_guess_verdict(self.endgame, cell)
        if not self.endgame.is_optimal(cell):
            return verdict
        self.solution = verdict
        return None
