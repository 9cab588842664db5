"""The base mode for boards that accept only proved moves."""

from typing import override

from PySide6.QtCore import Signal

from sweeper_app.coach.refutation import refute_move
from sweeper_app.models.coach.coach import CoachModel
from sweeper_app.models.coach.position import build_position
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.game.mode import Mode
from sweeper_app.models.training.guess_task import GuessTask
from sweeper_app.rules.board import Action


class ProvedMoveMode(Mode):
    """Rejects an unproved move, and has the coach show why.

    Flags are validated only if `capabilities.requires_flags` is set.
    """

    mistakeMade = Signal()
    # Emitted when the player solves `_guess_task`. The guess is judged, but not played.
    bestGuessChosen = Signal()

    def __init__(self, game: CurrentGame, coach: CoachModel) -> None:
        super().__init__(game)
        self._game, self._coach = game, coach
        self._guess_task = GuessTask()

    @property
    def is_active(self) -> bool:
        return self._game.mode is self

    @override
    def accept_move(self, action: Action, cell: int) -> bool:
        if self._guess_task.solution:
            return False
        if self._guess_task.is_guess(action, cell, self._game.tiles):
            self._submit_guess(cell)
            return False
        if action is Action.FLAG and not self.capabilities.requires_flags:
            return True
        if refutation_message := refute_move(build_position(self._game), action, cell):
            self.mistakeMade.emit()
            self._coach.show_refutation(refutation_message)
        return refutation_message is None

    def _submit_guess(self, cell: int) -> None:
        if refutation_message := self._guess_task.submit_guess(cell):
            self.mistakeMade.emit()
            self._coach.show_refutation(refutation_message)
        else:
            self._coach.close()
            self.bestGuessChosen.emit()
