"""Records a game's click counts and pointer path, for statistics and replays."""

from PySide6.QtCore import QObject, QPointF, Signal

from sweeper_app.language import format_message
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.game.move_queue import MoveQueue
from sweeper_app.models.game.play_clock import PlayClock
from sweeper_app.models.regional_formats import get_regional_locale
from sweeper_app.models.registration import Property
from sweeper_app.play.pointer_path import PathPoint, append_point
from sweeper_app.rules.board import Action, Status
from sweeper_app.rules.metrics import count_visible_bbbv


class ClickLog(QObject):
    # Emitted when `text` may have changed.
    changed = Signal()

    def __init__(self, game: CurrentGame, move_queue: MoveQueue, clock: PlayClock) -> None:
        super().__init__(game)
        self._game, self._move_queue, self._clock = game, move_queue, clock
        self._pointer_position = 0.0, 0.0
        self.buttons = 0
        self._visible_bbbv: int | None = None
        clock.ticked.connect(self.changed)
        game.loaded.connect(self._invalidate_bbbv)
        game.positionChanged.connect(self._invalidate_bbbv)

    @Property(str, notify=changed)
    def text(self) -> str:
        """The live counter's text. No value in it depends on the hidden mine layout."""
        session = self._game.session
        click_count = 0 if session.board.status is Status.READY else session.click_count
        if self._visible_bbbv is None:
            self._visible_bbbv = count_visible_bbbv(session.board.neighbours, session.board.tiles)
        time_ms, locale = session.clock.read(), get_regional_locale()
        # During the first second, the first opening alone would give an arbitrarily high speed.
        duration_ms = max(time_ms, 1 if self._game.decided else 1000)
        return format_message(
            self.tr("%1 s · %2 3BV/s · Clicks: %3"),
            locale.toString(time_ms // 100 / 10, "f", 1),
            locale.toString(self._visible_bbbv * 1000 / duration_ms, "f", 2),
            "–" if click_count is None else click_count,
        )

    def count_click(self, action: Action) -> None:
        """Count one click without saving. A no-op click is persisted by the next save."""
        if (
            self._is_recording
            and self._clock.is_board_visible
            and not self._move_queue.is_generating
        ):
            self._game.session.count_click(action)
            self.changed.emit()

    def record_pointer(self, unrolled_position: QPointF | None, buttons: int) -> None:
        """Append a point to the pointer path. Call before the move, which may end the game."""
        session, previous_buttons = self._game.session, self.buttons
        self.buttons = buttons
        if unrolled_position is not None:
            self._pointer_position = unrolled_position.y(), unrolled_position.x()
        if not self._is_recording or self._game.board.wrapsColumns:
            return
        if session.board.status is Status.READY:
            # The clock has not started, so the path keeps only the latest click.
            if buttons == previous_buttons:
                return
            if not previous_buttons:
                session.pointer_path.clear()
        append_point(
            session.pointer_path, PathPoint(session.clock.read(), *self._pointer_position, buttons)
        )

    def _invalidate_bbbv(self) -> None:
        self._visible_bbbv = None

    @property
    def _is_recording(self) -> bool:
        return self._game.mode.capabilities.records_input and not self._game.decided
