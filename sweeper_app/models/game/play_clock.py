"""The game clock's model. The clock runs only while the board is visible."""

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from sweeper_app.models.formatting import format_clock_time
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.navigation import NavigationModel

_SAVE_INTERVAL_TICKS = 5


class PlayClock(QObject):
    ticked = Signal()
    changed = Signal()

    def __init__(self, game: CurrentGame, navigation: NavigationModel) -> None:
        super().__init__(game)
        self._game = game
        self._block_reasons: set[str] = set() if navigation.is_game_visible else {"screen"}
        self._tick_count = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.handleTick)
        game.loaded.connect(lambda: self.setBlocked("pause", False))
        navigation.changed.connect(
            lambda: self.setBlocked("screen", not navigation.is_game_visible)
        )
        game.changed.connect(self._update)

    @property
    def is_board_visible(self) -> bool:
        return not self._block_reasons

    @Property(str, notify=ticked)
    def text(self) -> str:
        return format_clock_time(self._game.session.clock.read())

    @Property(bool, notify=changed)
    def paused(self) -> bool:
        return "pause" in self._block_reasons

    @Property(bool, notify=changed)
    def boardVisible(self) -> bool:
        return self.is_board_visible

    @Slot()
    def togglePause(self) -> None:
        if not self._game.decided or self.paused:
            self.setBlocked("pause", not self.paused)

    @Slot(str, bool)
    def setBlocked(self, reason: str, blocked: bool) -> None:
        """Add or remove `reason`, a cause of the board being hidden. Any reason stops the clock."""
        if blocked != (reason in self._block_reasons):
            self._block_reasons ^= {reason}
            self._update()
            self.changed.emit()
            if blocked:
                self._game.store_state()

    @Slot()
    def handleTick(self) -> None:
        self._tick_count += 1
        if self._tick_count % _SAVE_INTERVAL_TICKS == 0:
            self._game.store_state()
        self._update()

    def stop_at(self, time_ms: int) -> None:
        """Stop the clock at `time_ms`. Replays use this to display their playback time."""
        self._game.session.clock.stop_at(time_ms)
        self.ticked.emit()

    def _update(self) -> None:
        game, clock = self._game, self._game.session.clock
        game.session.set_running(
            self.is_board_visible and game.is_loaded and game.mode.capabilities.timed
        )
        if clock.running:
            self._timer.start(1001 - clock.read() % 1000)
        else:
            self._timer.stop()
        self.ticked.emit()
