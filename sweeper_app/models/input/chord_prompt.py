"""One-time notification that explains chords when the player taps a clue."""

from PySide6.QtCore import QObject

from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.shell.key_map import KeyMap
from sweeper_app.models.shell.notifications import NotificationAction, NotificationModel
from sweeper_app.models.shell.settings import SettingsModel
from sweeper_app.rules.board import Action

_TOPIC = "chord"


class ChordPrompt(QObject):
    def __init__(
        self,
        game: CurrentGame,
        settings: SettingsModel,
        notifications: NotificationModel,
        key_map: KeyMap,
    ) -> None:
        super().__init__(game)
        self._game, self._settings, self._notifications = game, settings, notifications
        self._key_map = key_map
        game.unloaded.connect(self.dismiss)
        game.ended.connect(self.dismiss)
        game.moved.connect(self._handle_move)

    def show_once(self, cell: int, by_finger: bool) -> None:
        """Offer tap chords after a no-op tap on `cell`, except in lessons and the tutorial."""
        game = self._game
        records_input = game.mode.capabilities.records_input
        can_chord = records_input and game.session.board.find_chord_targets(cell)
        if not (can_chord and self._settings.mark_seen(_TOPIC)):
            return
        if by_finger:
            text = self.tr(
                "Chord: a number that has all its flags opens its other neighbours. "
                "Do that with a tap?"
            )
        else:
            text = self.tr(
                "Chord: %1+click or middle-click a number that has all its flags to open the "
                "rest. With a plain click too?"
            ).replace("%1", self._key_map.property("labels")["shift"])
        self._notifications.post(
            _TOPIC, text, action=NotificationAction(self.tr("Yes"), self._enable_tap_chords)
        )

    def dismiss(self) -> None:
        self._notifications.dismiss(_TOPIC)

    def _enable_tap_chords(self) -> None:
        self._settings.set("tap_chords", True)
        text = self.tr("Now tap or click the number again. Settings can turn this off.")
        self._notifications.post(_TOPIC, text)

    def _handle_move(self, action: str) -> None:
        if action == Action.CHORD:
            self.dismiss()
