"""The composition root: a typed factory for each model, which runs on first access."""

import time
from collections.abc import Callable
from functools import wraps
from random import Random
from typing import cast

import shiboken6
from PySide6.QtCore import QObject, Slot

from sweeper_app.models.jobs import Executor, Job, ThreadExecutor
from sweeper_app.models.registration import Property, ReadOnlyProperty
from sweeper_app.qml_types import register_deferred_types
from sweeper_app.rules.unseeded_random import UnseededRandom
from sweeper_app.storage.profile import Profile
lazy from sweeper_app.models.camera.camera_controller import CameraController
lazy from sweeper_app.models.camera.loop_camera import LoopCamera
lazy from sweeper_app.models.camera.overview import OverviewModel
lazy from sweeper_app.models.coach.coach import CoachModel
lazy from sweeper_app.models.coach.editor_mode import EditorMode
lazy from sweeper_app.models.coach.help_confirmation import HelpConfirmationModel
lazy from sweeper_app.models.coach.probability_overlay import ProbabilityOverlay
lazy from sweeper_app.models.coach.verdict import VerdictModel
lazy from sweeper_app.models.feedback.narrator import Narrator
lazy from sweeper_app.models.feedback.sounds import SoundPlayer
lazy from sweeper_app.models.game.captions import CaptionModel
lazy from sweeper_app.models.game.clue_marker import ClueMarker
lazy from sweeper_app.models.game.current_game import CurrentGame
lazy from sweeper_app.models.game.move_queue import MoveQueue
lazy from sweeper_app.models.game.play_clock import PlayClock
lazy from sweeper_app.models.game.result_recorder import ResultRecorder
lazy from sweeper_app.models.input.chord_prompt import ChordPrompt
lazy from sweeper_app.models.input.click_log import ClickLog
lazy from sweeper_app.models.input.cursor import BoardCursor
lazy from sweeper_app.models.input.input_mapper import InputMapper
lazy from sweeper_app.models.input.pencil import PencilModel
lazy from sweeper_app.models.input.pointer import PointerController
lazy from sweeper_app.models.input.press_handler import PressHandler
lazy from sweeper_app.models.lifecycle.game_starter import GameStarter
lazy from sweeper_app.models.lifecycle.result_dialog import ResultDialogModel
lazy from sweeper_app.models.menu.custom_board import CustomBoardModel
lazy from sweeper_app.models.menu.daily import DailyModel
lazy from sweeper_app.models.menu.menu import MenuModel
lazy from sweeper_app.models.menu.menu_status import MenuStatusModel
lazy from sweeper_app.models.menu.unfinished_games import UnfinishedGamesModel
lazy from sweeper_app.models.reviews.difficulty import DifficultyModel
lazy from sweeper_app.models.reviews.replay_mode import ReplayMode
lazy from sweeper_app.models.reviews.review import ReviewModel
lazy from sweeper_app.models.router.command_router import CommandRouter
lazy from sweeper_app.models.router.key_event_handler import KeyEventHandler
lazy from sweeper_app.models.sharing.export_controller import ExportController
lazy from sweeper_app.models.sharing.import_controller import ImportController
lazy from sweeper_app.models.sharing.preview import BoardPreviewModel
lazy from sweeper_app.models.shell.about import AboutModel
lazy from sweeper_app.models.shell.key_map import KeyMap
lazy from sweeper_app.models.shell.languages import LanguageModel
lazy from sweeper_app.models.shell.navigation import NavigationModel
lazy from sweeper_app.models.shell.notifications import NotificationModel
lazy from sweeper_app.models.shell.settings import SettingsModel
lazy from sweeper_app.models.statistics.background_reviewer import BackgroundReviewer
lazy from sweeper_app.models.statistics.best_times import BestTimesModel
lazy from sweeper_app.models.statistics.history import HistoryModel
lazy from sweeper_app.models.statistics.report import ReportModel
lazy from sweeper_app.models.training.course import CourseModel
lazy from sweeper_app.models.training.drill_mode import DrillMode
lazy from sweeper_app.models.training.lesson_mode import LessonMode
lazy from sweeper_app.models.training.puzzle_mode import PuzzleMode
lazy from sweeper_app.models.training.review_exercise_mode import ReviewExerciseMode
lazy from sweeper_app.models.training.tutorial_mode import TutorialMode
lazy from sweeper_app.render.graphics import GraphicsModel

# The getter of each model property of `App`, in declaration order.
_model_getters: list[Callable[[App], QObject]] = []


def _lazy_model[T: QObject](factory: Callable[[App], T]) -> ReadOnlyProperty[T]:
    """Turn `factory` into a constant Qt property that calls it once for each `App`.

    The property's Qt type is `QObject`, because naming the class would resolve its lazy import.
    qmllint gets the class from the return annotation of `factory`.
    """

    @wraps(factory)
    def get_model(app: App) -> T:
        if factory not in app._models_by_factory:
            app._models_by_factory[factory] = factory(app)
        return cast(T, app._models_by_factory[factory])

    _model_getters.append(get_model)
    return Property(QObject, constant=True)(get_model)


class App(QObject):
    """Owns every model, and is the QML singleton `App`.

    A model's module is imported when its factory first runs, so the menu imports few of them.
    """

    def __init__(
        self,
        profile: Profile,
        get_time: Callable[[], float] = time.perf_counter,
        create_rng: Callable[[], Random] = UnseededRandom,
        executor: Executor | None = None,
    ) -> None:
        super().__init__()
        self.profile = profile
        self._get_time, self._create_rng = get_time, create_rng
        self._executor = executor or ThreadExecutor()
        self._models_by_factory: dict[object, QObject] = {}
        self._game: CurrentGame | None = None  # None until the `game` factory has run
        _ = self.languages  # installs the translators before any other model produces text
        self.navigation.gameAboutToLoad.connect(self.loadAllModels)

    @Slot()
    def loadAllModels(self) -> None:
        """Build every model and register its QML type. Every screen but the menu requires this."""
        self.profile.start_loading()
        self.build_models()
        register_deferred_types()

    def build_models(self) -> list[QObject]:
        """Run each factory that has not run yet, and return all models."""
        return [get_model(self) for get_model in _model_getters]

    def flush_saves(self) -> None:
        if self._game is not None:
            self._game.store_state()
        self.profile.flush()

    def close(self) -> None:
        """Save, cancel all jobs and delete every model. The QML engine must be deleted first.

        Otherwise the garbage collector could delete a model on a worker thread, which crashes.
        """
        if not shiboken6.isValid(self):
            return
        if self._game is not None:
            self._game.unload_game()
        for job in self.findChildren(Job):
            job.cancel()
        self._executor.wait()
        self.profile.close()
        self.languages.close()
        shiboken6.delete(self)

    @_lazy_model
    def settings(self) -> SettingsModel:
        return SettingsModel(self.profile, self)

    @_lazy_model
    def languages(self) -> LanguageModel:
        return LanguageModel(self.settings)

    @_lazy_model
    def about(self) -> AboutModel:
        return AboutModel(self)

    @_lazy_model
    def notifications(self) -> NotificationModel:
        return NotificationModel(self.profile, self.navigation)

    @_lazy_model
    def keyMap(self) -> KeyMap:
        return KeyMap(self.settings, self.languages)

    @_lazy_model
    def navigation(self) -> NavigationModel:
        return NavigationModel(self)

    @_lazy_model
    def menu(self) -> MenuModel:
        return MenuModel(
            self.profile, self.settings, self.navigation, self.notifications, self.languages
        )

    @_lazy_model
    def unfinishedGames(self) -> UnfinishedGamesModel:
        return UnfinishedGamesModel(
            self.profile, self.settings, self.notifications, self._get_time, self._executor
        )

    @_lazy_model
    def customBoard(self) -> CustomBoardModel:
        return CustomBoardModel(self.settings, self.starter)

    @_lazy_model
    def keyHandler(self) -> KeyEventHandler:
        return KeyEventHandler(self, lambda: self.keyMap, lambda: self.commands)

    @_lazy_model
    def commands(self) -> CommandRouter:
        return CommandRouter(
            self.navigation,
            self.settings,
            self.notifications,
            self.game,
            self.starter,
            self.clock,
            self.cursor,
            self.pointer,
            self.inputMapper,
            self.chordPrompt,
            self.narrator,
            self.resultDialog,
            self.helpConfirmation,
            self.coach,
            self.probabilityOverlay,
            self.lessonMode,
            self.pencil,
            self.importer,
        )

    @_lazy_model
    def resultRecorder(self) -> ResultRecorder:
        return ResultRecorder(self.profile, self)

    @_lazy_model
    def game(self) -> CurrentGame:
        self._game = CurrentGame(self.profile, self.resultRecorder, self.navigation)
        return self._game

    @_lazy_model
    def moveQueue(self) -> MoveQueue:
        return MoveQueue(self.game, self._create_rng, self._executor)

    @_lazy_model
    def captions(self) -> CaptionModel:
        return CaptionModel(self.game, self.moveQueue, self.languages)

    @_lazy_model
    def starter(self) -> GameStarter:
        return GameStarter(
            self.profile,
            self.game,
            self.moveQueue,
            self.tutorial,
            self.settings,
            self.notifications,
        )

    @_lazy_model
    def clock(self) -> PlayClock:
        return PlayClock(self.game, self.navigation)

    @_lazy_model
    def cursor(self) -> BoardCursor:
        return BoardCursor(self.game, self.settings)

    @_lazy_model
    def clickLog(self) -> ClickLog:
        return ClickLog(self.game, self.moveQueue, self.clock)

    @_lazy_model
    def chordPrompt(self) -> ChordPrompt:
        return ChordPrompt(self.game, self.settings, self.notifications, self.keyMap)

    @_lazy_model
    def pencil(self) -> PencilModel:
        return PencilModel(self.game)

    @_lazy_model
    def clueMarker(self) -> ClueMarker:
        return ClueMarker(self.game, self.settings)

    @_lazy_model
    def inputMapper(self) -> InputMapper:
        return InputMapper(
            self.game,
            self.moveQueue,
            self.clickLog,
            self.cursor,
            self.clock,
            self.settings,
            self.chordPrompt,
            self.pencil,
        )

    @_lazy_model
    def pressHandler(self) -> PressHandler:
        return PressHandler(self.game, self.cursor, self.inputMapper, self.clickLog, self.settings)

    @_lazy_model
    def pointer(self) -> PointerController:
        return PointerController(self.game, self.cursor, self.clickLog, self.pressHandler)

    @_lazy_model
    def resultDialog(self) -> ResultDialogModel:
        return ResultDialogModel(
            self.game, self.resultRecorder, self.pointer, self.coach, self.languages
        )

    @_lazy_model
    def narrator(self) -> Narrator:
        return Narrator(
            self.game,
            self.moveQueue,
            self.cursor,
            self.inputMapper,
            self.coach,
            self.verdict,
            self.pencil,
            self.notifications,
            self.languages,
        )

    @_lazy_model
    def sounds(self) -> SoundPlayer:
        return SoundPlayer(self.game, self.settings)

    @_lazy_model
    def camera(self) -> LoopCamera:
        return LoopCamera(self.game, self.cursor, self.settings)

    @_lazy_model
    def overview(self) -> OverviewModel:
        return OverviewModel(self.game, self.settings)

    @_lazy_model
    def cameraController(self) -> CameraController:
        return CameraController(self.game, self.camera, self.cursor, self.overview)

    @_lazy_model
    def helpConfirmation(self) -> HelpConfirmationModel:
        return HelpConfirmationModel(self.game, self.clock, self.settings)

    @_lazy_model
    def coach(self) -> CoachModel:
        return CoachModel(
            self.game, self.cursor, self.helpConfirmation, self.languages, self._executor
        )

    @_lazy_model
    def verdict(self) -> VerdictModel:
        return VerdictModel(self.game, self.coach, self.languages, self._executor)

    @_lazy_model
    def reviewExercise(self) -> ReviewExerciseMode:
        return ReviewExerciseMode(
            self.game,
            self.coach,
            self.cursor,
            self.notifications,
            self.languages,
            self.navigation,
            self.profile,
            self._executor,
        )

    @_lazy_model
    def probabilityOverlay(self) -> ProbabilityOverlay:
        return ProbabilityOverlay(self.game, self.helpConfirmation, self.languages, self._executor)

    @_lazy_model
    def editor(self) -> EditorMode:
        return EditorMode(
            self.game, self.coach, self.probabilityOverlay, self.notifications, self.profile
        )

    @_lazy_model
    def lessonMode(self) -> LessonMode:
        return LessonMode(
            self.game,
            self.coach,
            self.puzzleMode,
            self.cursor,
            self.navigation,
            self.profile,
            self.notifications,
            self.languages,
        )

    @_lazy_model
    def puzzleMode(self) -> PuzzleMode:
        return PuzzleMode(
            self.game,
            self.coach,
            self.navigation,
            self.profile,
            self.notifications,
            self.languages,
            self._create_rng,
            self._executor,
        )

    @_lazy_model
    def course(self) -> CourseModel:
        return CourseModel(self.puzzleMode, self.navigation, self.profile, self.languages)

    @_lazy_model
    def tutorial(self) -> TutorialMode:
        return TutorialMode(
            self.game,
            self.lessonMode,
            self.cursor,
            self.camera,
            self.navigation,
            self.notifications,
            self.languages,
            self.settings,
        )

    @_lazy_model
    def history(self) -> HistoryModel:
        replay = self.replay
        history = HistoryModel(
            self.profile,
            self.game,
            self.notifications,
            self.settings,
            self.keyMap,
            self.languages,
            self._executor,
        )
        history.game_list.recordLoaded.connect(replay.play_record)
        return history

    @_lazy_model
    def bestTimes(self) -> BestTimesModel:
        return BestTimesModel(self.profile, self.history)

    @_lazy_model
    def backgroundReviewer(self) -> BackgroundReviewer:
        return BackgroundReviewer(self.profile, self.history, self.navigation)

    @_lazy_model
    def report(self) -> ReportModel:
        report = ReportModel(self.history, self.backgroundReviewer)
        report.lessonRequested.connect(self.lessonMode.startLesson)
        return report

    @_lazy_model
    def daily(self) -> DailyModel:
        return DailyModel(
            self.profile,
            self.settings,
            self.game,
            self.starter,
            self.navigation,
            self.history,
            self._executor,
        )

    @_lazy_model
    def drillMode(self) -> DrillMode:
        return DrillMode(
            self.game,
            self.coach,
            self.cursor,
            self.notifications,
            self.languages,
            self.navigation,
            self.probabilityOverlay,
            self.reviewExercise,
            self.history,
            self.backgroundReviewer,
            self.profile,
            self._create_rng,
        )

    @_lazy_model
    def review(self) -> ReviewModel:
        return ReviewModel(
            self.game, self.reviewExercise, self.notifications, self.languages, self._executor
        )

    @_lazy_model
    def menuStatus(self) -> MenuStatusModel:
        return MenuStatusModel(
            self.profile,
            self.menu,
            self.navigation,
            self.daily,
            self.drillMode,
            self.history.statistics_model,
        )

    @_lazy_model
    def replay(self) -> ReplayMode:
        return ReplayMode(
            self.game,
            self.starter,
            self.cursor,
            self.clock,
            self.review,
            self.navigation,
            self._get_time,
            self._executor,
        )

    @_lazy_model
    def difficulty(self) -> DifficultyModel:
        return DifficultyModel(self.game, self.reviewExercise, self.languages, self._executor)

    @_lazy_model
    def importer(self) -> ImportController:
        return ImportController(
            self.game,
            self.starter,
            self.replay,
            self.editor,
            self.puzzleMode,
            self.notifications,
            self._executor,
        )

    @_lazy_model
    def preview(self) -> BoardPreviewModel:
        return BoardPreviewModel(self.game, self._executor)

    @_lazy_model
    def exporter(self) -> ExportController:
        return ExportController(self.game, self.notifications)

    @_lazy_model
    def graphics(self) -> GraphicsModel:
        return GraphicsModel(self)
