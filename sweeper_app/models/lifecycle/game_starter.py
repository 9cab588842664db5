"""Starts and resumes games, and lets the player undo the replacement of a game."""

from typing import override

from PySide6.QtCore import QObject, Slot

from sweeper_app.formats.save import OWN_SLOT, SUSPENDED_SLOT, Save
from sweeper_app.language import format_message
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.game.mode import Capabilities, Mode
from sweeper_app.models.game.move_queue import MoveQueue
from sweeper_app.models.shell.notifications import NotificationModel
from sweeper_app.models.shell.settings import SettingsModel
from sweeper_app.models.training.tutorial_mode import TutorialMode
from sweeper_app.play.record import Record
from sweeper_app.play.session import GameSession
from sweeper_app.rules.board import Status
from sweeper_app.rules.errors import RuleError, SweeperError
from sweeper_app.rules.kinds import BoardSpec
from sweeper_app.saves import derived_games
from sweeper_app.saves.saved_games import is_started, is_trivial
from sweeper_app.storage.profile import Profile

_REPLACED_TOPIC = "replaced"


class GameMode(Mode):
    """The mode of a regular game, which is timed and saved."""

    capabilities = Capabilities(
        saved=True,
        timed=True,
        pausable=True,
        records_input=True,
        shows_result=True,
        fits_to_view=False,
    )

    def __init__(self, starter: GameStarter) -> None:
        super().__init__(starter)
        self._starter = starter

    @override
    def restart(self) -> None:
        self._starter.start_next_round()

    @override
    def undo(self) -> bool:
        return self._starter.undo_loss() or self._starter.undo_restart()


class GameStarter(QObject):
    def __init__(
        self,
        profile: Profile,
        game: CurrentGame,
        move_queue: MoveQueue,
        tutorial: TutorialMode,
        settings: SettingsModel,
        notifications: NotificationModel,
    ) -> None:
        super().__init__(game)
        self._profile, self._game, self._tutorial = profile, game, tutorial
        self._settings, self._notifications = settings, notifications
        self._mode = GameMode(self)
        # The ids of the replaced games that Undo restores, most recent last.
        self._undo_stack: list[str] = []
        # The latest replaced game if it was trivial. It is not stored, but Undo restores it.
        self._dropped_save: Save | None = None
        self._question_marks_enabled = settings.preferences.question_marks
        settings.changed.connect(self._handle_question_mark_setting)
        game.unloaded.connect(lambda: notifications.dismiss("fallback"))
        move_queue.fallbackUsed.connect(self._post_fallback_warning)

    @Slot()
    def startNewGame(self) -> None:
        """Start a game with the level and kind selected in the menu."""
        self.start_game(self._settings.preferences.board_spec)
        self.start_tutorial_if_unseen()

    def start_tutorial_if_unseen(self) -> None:
        """Start the tutorial if this is the player's first game on the current shape."""
        self._tutorial.start_if_unseen()

    def start_next_round(self) -> None:
        """Start a new board with the current game's parameters, ignoring the menu's selection."""
        try:
            save = self._game.derive_save(derived_games.create_next_game)
        except RuleError:
            self._notifications.post(
                "restart", self.tr("This board has too many mines to make a new one like it.")
            )
        else:
            self.replace_game(save, self._game.save)

    def undo_loss(self) -> bool:
        """Undo the losing move. Return False if the game is not lost."""
        if is_lost := self._game.status == Status.LOST:
            self.resume_game(self._game.derive_save(derived_games.undo_last_move))
        return is_lost

    @Slot(result=bool)
    def canUndoRestart(self) -> bool:
        """Return False once the new game has progress, so that a stray Undo cannot replace it."""
        return self._dropped_save is not None and is_trivial(self._game.save)

    def undo_restart(self) -> bool:
        """Restore the trivial game that was replaced last. Return False if there is none."""
        if not (self._dropped_save and self.canUndoRestart()):
            return False
        save, self._dropped_save = self._dropped_save, None
        self.replace_game(save, self._game.save)
        if _REPLACED_TOPIC in self._notifications.by_topic:
            self._dropped_save = None  # The next Undo restores the game in the notification.
        return True

    @Slot()
    def retry(self) -> None:
        self.resume_game(self._game.derive_save(derived_games.restart_from_first_opening))

    @Slot()
    def continueGame(self) -> None:
        if save := self._profile.games.running.get(self._settings.preferences.game):
            self.resume_game(save)

    @Slot(str)
    def continueById(self, game_id: str) -> None:
        try:
            if save := self._profile.games.find(game_id):
                self.resume_game(save)
        except SweeperError as error:
            text = format_message(self.tr("That game cannot be opened: %1"), error)
            self._notifications.post("open", text, warning=True)

    def start_game(self, spec: BoardSpec, seed: int | None = None) -> None:
        self.replace_game(Save(GameSession(spec, self._profile.create_clock(), seed)))

    def create_session(self, record: Record) -> GameSession:
        return GameSession.from_record(record, self._profile.create_clock())

    def replace_game(self, save: Save, previous_save: Save | None = None) -> None:
        """Load `save`, and offer Undo for the displaced game, or else for `previous_save`."""
        games, dropped_save = self._profile.games, self._dropped_save
        displaced_save = games.find_displaced_save(save)
        replaced_save = displaced_save or previous_save
        self.resume_game(save)
        if not (replaced_save and is_started(replaced_save)):
            # A game without moves is not listed, and leaves an earlier game's Undo in effect.
            self._dropped_save = dropped_save
        elif is_trivial(replaced_save) and (displaced_save or replaced_save.slot == SUSPENDED_SLOT):
            self._profile.remove_saves([replaced_save.game_id])
            self._dropped_save = replaced_save
        elif replaced_save.game_id in games.list_game_ids():
            undo_stack = self._undo_stack if _REPLACED_TOPIC in self._notifications.by_topic else []
            self._post_undo_notification([*undo_stack, replaced_save.game_id])

    def resume_game(self, save: Save) -> None:
        self._dropped_save = None
        self._game.load(save, self._mode)
        if save.slot == OWN_SLOT:
            self._settings.set("game", self._game.name)
        if not self._question_marks_enabled:
            self._clear_question_marks()

    def _post_undo_notification(self, undo_stack: list[str]) -> None:
        unfinished_ids = self._profile.games.list_game_ids()
        self._undo_stack = [game_id for game_id in undo_stack if game_id in unfinished_ids]
        if self._undo_stack:
            text = self.tr("Your other game waits under Unfinished games.")
            self._notifications.post(_REPLACED_TOPIC, text, undo=self._undo_replacement)

    def _undo_replacement(self) -> None:
        """Restore the last replaced game. Once the stack is empty, Undo swaps the two games."""
        *earlier_ids, restored_id = self._undo_stack
        current_id = self._game.game_id
        self.continueById(restored_id)
        self._post_undo_notification(earlier_ids or [current_id] * (current_id != restored_id))

    def _handle_question_mark_setting(self) -> None:
        was_enabled = self._question_marks_enabled
        self._question_marks_enabled = self._settings.preferences.question_marks
        if was_enabled and not self._question_marks_enabled:
            self._clear_question_marks()
            self._profile.update_unfinished_games(
                lambda save: derived_games.clear_question_marks(save.session)
            )

    def _clear_question_marks(self) -> None:
        game = self._game
        if (
            game.is_loaded
            and game.mode.capabilities.saved
            and derived_games.clear_question_marks(game.session)
        ):
            game.refresh()

    def _post_fallback_warning(self) -> None:
        text = self.tr("This board may need a guess: finding a No-Guess one took too long.")
        if self._game.session.kind.no_guess:
            text = self.tr("No board of that grade was found. This one is plain No-Guess.")
        self._notifications.post("fallback", text, warning=True)
