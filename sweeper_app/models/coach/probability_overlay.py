"""Computes each closed cell's mine probability and displays it on the board."""

from PySide6.QtCore import QObject, Signal, Slot

from sweeper_app.artwork.tiles import get_probability_sprite
from sweeper_app.coach.guess_messages import format_probability, to_percent
from sweeper_app.coach.hints import PROBABILITY_TIMEOUT_S
from sweeper_app.language import format_message
from sweeper_app.models.coach.help_confirmation import HelpConfirmationModel
from sweeper_app.models.coach.position import build_position
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.jobs import CancelCheck, Executor, Job
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.languages import LanguageModel
from sweeper_app.solver.bitmask import list_cells
from sweeper_app.solver.cancellation import enable_cancellation
from sweeper_app.solver.deadline import create_deadline_check
from sweeper_app.solver.position import Position
from sweeper_app.solver.probability import (
    ImpossiblePositionError,
    MineProbabilities,
    compute_probabilities,
)


def find_unconstrained_cells(
    position: Position, probabilities: MineProbabilities
) -> frozenset[int]:
    """Return the undecided cells that are adjacent to no clue. They share one probability."""
    unconstrained_mask = position.closed
    for clue_mask, _ in position.clues.values():
        unconstrained_mask &= ~clue_mask
    return frozenset(
        cell for cell in list_cells(unconstrained_mask) if probabilities.by_cell[cell] not in (0, 1)
    )


class ProbabilityOverlay(QObject):
    changed = Signal()

    def __init__(
        self,
        game: CurrentGame,
        help_confirmation: HelpConfirmationModel,
        languages: LanguageModel,
        executor: Executor,
    ) -> None:
        super().__init__(game)
        self._game = game
        self._help_confirmation = help_confirmation
        self.job = Job(executor, self)
        self._is_active = False
        self.probabilities: MineProbabilities | None = None
        self._unconstrained_probability: float | None = None
        languages.languageChanged.connect(self.changed)
        game.loaded.connect(lambda: self._set_active(False))
        game.unloaded.connect(self.job.cancel)
        game.positionChanged.connect(self._refresh)

    @Property(bool, notify=changed)
    def active(self) -> bool:
        return self._is_active

    @Property(bool, notify=changed)
    def estimated(self) -> bool:
        return self.probabilities is not None and not self.probabilities.exact

    @Property(str, notify=changed)
    def unconstrainedText(self) -> str:
        """The label for the unconstrained cells' probability, or "" if there are no such cells."""
        if self._unconstrained_probability is None:
            return format_message(self.tr("Other cells: %1"), "…") if self.job.running else ""
        percent_text = ("~" if self.estimated else "") + format_probability(
            self._unconstrained_probability, exact=True
        )
        return format_message(self.tr("Other cells: %1"), percent_text)

    @Slot()
    def toggle(self) -> None:
        if self._is_active:
            self._set_active(False)
        else:
            self._help_confirmation.request_help(lambda: self._set_active(True))

    def _set_active(self, active: bool) -> None:
        self._is_active = active
        self._refresh()
        self.changed.emit()

    def _refresh(self) -> None:
        """Recompute the probabilities. Clear the old values at once, so that none is stale."""
        self.job.cancel()
        if self._is_active and not self._game.decided:
            position = build_position(self._game)

            def compute_overlay(
                is_cancelled: CancelCheck,
            ) -> tuple[MineProbabilities | None, frozenset[int]]:
                try:
                    with enable_cancellation(is_cancelled):
                        probabilities = compute_probabilities(
                            position, create_deadline_check(PROBABILITY_TIMEOUT_S)
                        )
                except ImpossiblePositionError:  # only in the editor, where the coach explains it
                    return None, frozenset()
                return probabilities, find_unconstrained_cells(position, probabilities)

            self.job.start(compute_overlay, lambda result: self._show_probabilities(*result))
        if self.probabilities:
            self._show_probabilities(None, frozenset())
        elif self._is_active:
            self.changed.emit()

    def _show_probabilities(
        self, probabilities: MineProbabilities | None, unconstrained_cells: frozenset[int]
    ) -> None:
        self.probabilities = probabilities
        self._unconstrained_probability = (
            probabilities.by_cell[min(unconstrained_cells)]
            if probabilities and unconstrained_cells
            else None
        )
        sprites = {
            cell: get_probability_sprite(
                to_percent(probability), not self.estimated or probability in (0, 1)
            )
            for cell, probability in enumerate(probabilities.by_cell if probabilities else ())
            if probability is not None
        }
        self._game.board.set_probabilities(sprites, unconstrained_cells)
        self.changed.emit()
