"""Asks for confirmation before the first use of help, which makes a game unranked."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal, Slot

from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.game.play_clock import PlayClock
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.settings import SettingsModel

_TOPIC = "help"


class HelpConfirmationModel(QObject):
    changed = Signal()

    def __init__(self, game: CurrentGame, clock: PlayClock, settings: SettingsModel) -> None:
        super().__init__(game)
        self._game = game
        self._clock = clock
        self._settings = settings
        self._pending_callback: Callable[[], None] | None = None
        # A move or a change of game declines a pending confirmation.
        for signal in (game.loaded, game.moved, game.unloaded):
            signal.connect(self.decline)

    @Property(bool, notify=changed)
    def pending(self) -> bool:
        return self._pending_callback is not None

    def request_help(self, callback: Callable[[], None]) -> None:
        if not (self._clock.is_board_visible and self._game.mode.capabilities.allows_help):
            return
        if self._game.decided:
            callback()
        elif self._game.ranked and _TOPIC not in self._settings.preferences.seen_topics:
            self._pending_callback = callback
            self.changed.emit()
        else:
            if not self._game.session.is_assisted:
                self._game.session.mark_assisted()
                self._game.refresh()
            callback()

    @Slot()
    def accept(self) -> None:
        if callback := self._pending_callback:
            self._settings.mark_seen(_TOPIC)
            self.decline()
            self.request_help(callback)

    @Slot()
    def decline(self) -> None:
        if self._pending_callback:
            self._pending_callback = None
            self.changed.emit()
