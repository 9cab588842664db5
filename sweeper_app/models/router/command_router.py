"""Dispatches the commands of all keys, and of all buttons that have a key binding."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from sweeper_app.input.commands import (
    CURSOR_OFFSETS,
    ROTATION_DIRECTIONS,
    CommandContext,
    resolve_command,
)
from sweeper_app.models.coach.coach import CoachModel
from sweeper_app.models.coach.help_confirmation import HelpConfirmationModel
from sweeper_app.models.coach.probability_overlay import ProbabilityOverlay
from sweeper_app.models.feedback.narrator import Narrator
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.game.play_clock import PlayClock
from sweeper_app.models.input.chord_prompt import ChordPrompt
from sweeper_app.models.input.cursor import BoardCursor
from sweeper_app.models.input.input_mapper import InputMapper
from sweeper_app.models.input.pencil import PencilModel
from sweeper_app.models.input.pointer import PointerController
from sweeper_app.models.lifecycle.game_starter import GameStarter
from sweeper_app.models.lifecycle.result_dialog import ResultDialogModel
from sweeper_app.models.sharing.import_controller import ImportController
from sweeper_app.models.shell.navigation import NavigationModel
from sweeper_app.models.shell.notifications import NotificationModel
from sweeper_app.models.shell.settings import SettingsModel
from sweeper_app.models.training.lesson_mode import LessonMode

_ZOOM_STEP = 1.4


class CommandRouter(QObject):
    # The board views handle these signals, because they own the cameras.
    zoomRequested = Signal(float)
    fitRequested = Signal()
    rotationRequested = Signal(int, int)
    slideRequested = Signal(int)
    closeUpRequested = Signal()
    nextRegionRequested = Signal()
    layoutChangeRequested = Signal()

    def __init__(
        self,
        navigation: NavigationModel,
        settings: SettingsModel,
        notifications: NotificationModel,
        game: CurrentGame,
        starter: GameStarter,
        clock: PlayClock,
        cursor: BoardCursor,
        pointer: PointerController,
        input_mapper: InputMapper,
        chord_prompt: ChordPrompt,
        narrator: Narrator,
        result_dialog: ResultDialogModel,
        help_confirmation: HelpConfirmationModel,
        coach: CoachModel,
        probability_overlay: ProbabilityOverlay,
        lesson_mode: LessonMode,
        pencil: PencilModel,
        importer: ImportController,
    ) -> None:
        super().__init__(navigation)
        self._settings, self._notifications = settings, notifications
        self._result_dialog = result_dialog
        self._game, self._pointer, self._input_mapper = game, pointer, input_mapper
        coach.messageShown.connect(chord_prompt.dismiss)  # both use the same message bar
        coach.hintStarted.connect(notifications.dismiss_transient)
        self._get_context: Callable[[], CommandContext] = lambda: CommandContext(
            in_game=game.is_loaded and not navigation.page,
            help_prompt_open=help_confirmation.pending,
            paused=clock.paused,
            result_dialog_open=result_dialog.isOpen,
            coach_open=coach.isOpen,
            pencil_active=pencil.active,
        )
        self.handlers: dict[str, Callable[[], object]] = {
            "back": navigation.close_popup_or_navigate_back,
            "leave": navigation.navigateBack,
            "decline_help": help_confirmation.decline,
            "dismiss_result_dialog": result_dialog.dismiss,
            "close_coach": coach.close,
            "quit": navigation.quit,
            "full_screen": navigation.toggle_full_screen,
            "undo": lambda: (
                (self._get_context().in_game and game.mode.undo()) or notifications.undo()
            ),
            "new_game": lambda: game.mode.restart() if game.is_loaded else starter.startNewGame(),
            "help": partial(navigation.openPage, "guide"),
            "open_file": partial(navigation.openPage, "open"),
            "keys": partial(navigation.openPage, "keys"),
            "settings": partial(navigation.openPage, "settings"),
            "paste": importer.paste,
            "mute": self._toggle_mute,
            **{
                name: partial(cursor.move_in_screen_direction, *delta)
                for name, delta in CURSOR_OFFSETS.items()
            },
            "open": input_mapper.openAtCursor,
            "mark": input_mapper.markAtCursor,
            "flag_mode": game.toggleFlagMode,
            "read": narrator.announceNeighbours,
            "pause": clock.togglePause,
            "hint": coach.requestHint,
            "hint_back": coach.showPreviousStep,
            "lesson": lesson_mode.open_hint_lesson,
            "pencil": lambda: (coach.close(), pencil.toggle()),
            "deactivate_pencil": pencil.toggle,
            "wipe": pencil.clearMarks,
            "odds": probability_overlay.toggle,
            "zoom_in": partial(self.zoomRequested.emit, _ZOOM_STEP),
            "zoom_out": partial(self.zoomRequested.emit, 1 / _ZOOM_STEP),
            "fit": self.fitRequested.emit,
            **{
                name: partial(self.rotationRequested.emit, *delta)
                for name, delta in ROTATION_DIRECTIONS.items()
            },
            "slide_left": partial(self.slideRequested.emit, -1),
            "slide_right": partial(self.slideRequested.emit, 1),
            "close_up": self.closeUpRequested.emit,
            "next_stretch": self.nextRegionRequested.emit,
            "layout": self.layoutChangeRequested.emit,
        }

    @Slot(str)
    def run(self, action: str, is_repeat: bool = False) -> bool:
        """Run the command for `action` in the current context. Return False if there is none."""
        if command := resolve_command(action, self._get_context(), is_repeat):
            self._result_dialog.extendInputGuard()
            # Cancel a press in progress: any other command may move the view under the pointer.
            if command not in ("mark", "flag_mode"):
                self._pointer.cancel()
            self._game.mode.get_command_overrides().get(command, self.handlers[command])()
        return bool(command)

    def enter_tile(self, tile: int) -> bool:
        """Set the cursor's cell to `tile` in the editor. Return False if editing is not allowed."""
        is_editable = self._game.mode.capabilities.editable
        is_allowed = is_editable and bool(resolve_command("enter", self._get_context()))
        if is_allowed:
            self._input_mapper.enter_tile(tile)
        return is_allowed

    def _toggle_mute(self) -> None:
        muted = not self._settings.preferences.muted
        self._settings.set("muted", muted)
        self._notifications.post(
            "sound", self.tr("Sound is off.") if muted else self.tr("Sound is on.")
        )
