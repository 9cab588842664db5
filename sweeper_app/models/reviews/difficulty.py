"""Assesses the difficulty of a won board, and opens its hardest step as an exercise."""

from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.jobs import Executor, Job
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.languages import LanguageModel
from sweeper_app.models.training.review_exercise_mode import ReviewExerciseMode
from sweeper_app.reviews.difficulty import BoardDifficulty, assess_difficulty
from sweeper_app.rules.board import Status


class DifficultyModel(QObject):
    changed = Signal()

    def __init__(
        self,
        game: CurrentGame,
        review_exercise: ReviewExerciseMode,
        languages: LanguageModel,
        executor: Executor,
    ) -> None:
        super().__init__(game)
        self._game, self._review_exercise = game, review_exercise
        self._difficulty: BoardDifficulty | None = None
        self.job = Job(executor, self)
        game.ended.connect(self._start_analysis)
        game.loaded.connect(self._start_analysis)
        game.unloaded.connect(self.job.cancel)
        languages.languageChanged.connect(self.changed)

    @Property(str, notify=changed)
    def text(self) -> str:
        return self._difficulty.text if self._difficulty else ""

    @Property(bool, notify=changed)
    def hasHardestStep(self) -> bool:
        return self._difficulty is not None and self._difficulty.hardest_stall is not None

    @Slot()
    def openHardestStep(self) -> None:
        if self._difficulty and (hardest_step := self._difficulty.hardest_stall):
            self._review_exercise.start(
                hardest_step.record, lambda: self.tr("Hardest step"), hardest_step.cell
            )

    def _start_analysis(self) -> None:
        self._set_difficulty(None)
        if self._game.mode.capabilities.shows_result and self._game.status == Status.WON:
            self.job.start(
                partial(assess_difficulty, self._game.session.to_record()), self._set_difficulty
            )

    def _set_difficulty(self, difficulty: BoardDifficulty | None) -> None:
        self._difficulty = difficulty
        self.changed.emit()
