"""The model that explains why the current game was lost."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from sweeper_app.coach.hints import LossExplanation, explain_loss
from sweeper_app.models.coach.coach import CoachModel
from sweeper_app.models.coach.message_rendering import build_highlights
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.jobs import Executor, Job
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.languages import LanguageModel
from sweeper_app.rules.board import Status


class VerdictModel(QObject):
    changed = Signal()
    # Carries the verdict's summary `CoachMessage`.
    messageShown = Signal(object)

    def __init__(
        self, game: CurrentGame, coach: CoachModel, languages: LanguageModel, executor: Executor
    ) -> None:
        super().__init__(game)
        self._game, self._coach = game, coach
        self.job = Job(executor, self)
        self._verdict: LossExplanation | None = None
        self._is_show_requested = False
        for signal in (game.loaded, game.ended, languages.languageChanged):
            signal.connect(self._refresh)
        game.unloaded.connect(self._clear)
        game.positionChanged.connect(self._clear)
        coach.verdictRequested.connect(self.show)

    @Property(str, notify=changed)
    def text(self) -> str:
        return self._verdict.summary.text if self._verdict else ""

    @Property(bool, notify=changed)
    def hasSteps(self) -> bool:
        return bool(self._verdict and self._verdict.steps)

    @Property("QVariantList", notify=changed)
    def highlightedCells(self) -> list[int]:
        return self._verdict.summary.relevant_cells if self._verdict else []

    @Slot()
    def show(self) -> None:
        """Show the verdict's steps in the coach panel, or its summary if it has no steps."""
        if self._verdict:
            summary = replace(self._verdict.summary, exploded_cells=1 << self._game.explodedCell)
            self._coach.show_messages(self._verdict.steps or [summary], self._verdict.tiles)
            return
        if not self.job.running:
            self._start_job()
        self._is_show_requested = True

    def _refresh(self) -> None:
        self._clear()
        if self._game.mode.capabilities.shows_result:
            self._start_job()

    def _start_job(self) -> None:
        if self._game.is_loaded and self._game.status == Status.LOST:
            self.job.start(
                partial(explain_loss, self._game.session.to_record()), self._handle_result
            )

    def _handle_result(self, result: LossExplanation) -> None:
        self._verdict = result
        highlights = build_highlights(result.summary, self._game.surface.size)
        self._game.board.set_highlights(highlights, "verdict")
        self.changed.emit()
        if self._is_show_requested:
            self.show()
        else:
            self.messageShown.emit(result.summary)

    def _clear(self) -> None:
        self.job.cancel()
        self._is_show_requested = False
        if self._verdict:
            self._verdict = None
            self._game.board.set_highlights({}, "verdict")
            self.changed.emit()
