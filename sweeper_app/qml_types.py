"""Registers the types of the QML module `Sweeper.Models`, in two stages.

Registering a type resolves its lazy import, so the first stage has only the menu's types.
"""

from functools import cache

from sweeper_app.models.registration import (
    MODELS_URI,
    register_creatable,
    register_singletons,
    register_uncreatable,
)
lazy from sweeper_app.models.board.board_model import BoardModel
lazy from sweeper_app.models.board.example_board import ExampleBoardModel
lazy from sweeper_app.models.board.ribbon_model import RibbonModel
lazy from sweeper_app.models.camera.camera_controller import CameraController
lazy from sweeper_app.models.camera.loop_camera import LoopCamera
lazy from sweeper_app.models.camera.overview import OverviewModel
lazy from sweeper_app.models.coach.coach import CoachModel
lazy from sweeper_app.models.coach.editor_mode import EditorMode
lazy from sweeper_app.models.coach.help_confirmation import HelpConfirmationModel
lazy from sweeper_app.models.coach.probability_overlay import ProbabilityOverlay
lazy from sweeper_app.models.coach.verdict import VerdictModel
lazy from sweeper_app.models.feedback.narrator import Narrator
lazy from sweeper_app.models.game.captions import CaptionModel
lazy from sweeper_app.models.game.current_game import CurrentGame
lazy from sweeper_app.models.game.mode import Mode
lazy from sweeper_app.models.game.play_clock import PlayClock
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
lazy from sweeper_app.models.shell.registry import Registry
lazy from sweeper_app.models.shell.settings import SettingsModel
lazy from sweeper_app.models.statistics.best_times import BestTimesModel
lazy from sweeper_app.models.statistics.game_list import GameListModel
lazy from sweeper_app.models.statistics.history import HistoryModel
lazy from sweeper_app.models.statistics.profile_transfer import ProfileTransferModel
lazy from sweeper_app.models.statistics.report import ReportModel
lazy from sweeper_app.models.statistics.summary import StatisticsModel
lazy from sweeper_app.models.training.course import CourseModel
lazy from sweeper_app.models.training.drill_mode import DrillMode
lazy from sweeper_app.models.training.exercise_mode import ExerciseMode
lazy from sweeper_app.models.training.lesson_mode import LessonMode
lazy from sweeper_app.models.training.proved_move_mode import ProvedMoveMode
lazy from sweeper_app.models.training.puzzle_mode import PuzzleMode
lazy from sweeper_app.models.training.review_exercise_mode import ReviewExerciseMode
lazy from sweeper_app.models.training.tutorial_mode import TutorialMode
lazy from sweeper_app.render.artwork_provider import Artwork
lazy from sweeper_app.render.cell_canvas import CellCanvas
lazy from sweeper_app.render.counter_window import CounterWindow
lazy from sweeper_app.render.graphics import GraphicsModel
lazy from sweeper_app.render.overview_canvas import OverviewCanvas


@cache
def register_menu_types() -> None:
    """Register the types that the window, the menu and the notifications reference."""
    register_singletons(MODELS_URI, Artwork, Registry)
    register_uncreatable(
        MODELS_URI,
        GraphicsModel,
        KeyMap,
        LanguageModel,
        MenuModel,
        NavigationModel,
        NotificationModel,
        SettingsModel,
    )


@cache
def register_deferred_types() -> None:
    """Register the types that only the game screen and the pages reference."""
    register_creatable(
        MODELS_URI,
        AboutModel,
        BoardModel,
        CellCanvas,
        ExampleBoardModel,
        CounterWindow,
        OverviewCanvas,
        RibbonModel,
    )
    register_uncreatable(
        MODELS_URI,
        ExerciseMode,
        BoardCursor,
        CameraController,
        CaptionModel,
        DifficultyModel,
        ClickLog,
        CoachModel,
        CommandRouter,
        InputMapper,
        CurrentGame,
        CustomBoardModel,
        DailyModel,
        MenuStatusModel,
        DrillMode,
        EditorMode,
        ResultDialogModel,
        ProvedMoveMode,
        GameStarter,
        GameListModel,
        HelpConfirmationModel,
        HistoryModel,
        KeyEventHandler,
        CourseModel,
        LessonMode,
        LoopCamera,
        Mode,
        ReviewExerciseMode,
        Narrator,
        ProbabilityOverlay,
        ImportController,
        OverviewModel,
        PencilModel,
        PlayClock,
        PointerController,
        PressHandler,
        BoardPreviewModel,
        PuzzleMode,
        ReplayMode,
        ReportModel,
        ReviewModel,
        ExportController,
        StatisticsModel,
        BestTimesModel,
        ProfileTransferModel,
        TutorialMode,
        UnfinishedGamesModel,
        VerdictModel,
    )
