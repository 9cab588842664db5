"""The result dialog's state, position and comparison with the best time."""

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer, Signal, Slot

from sweeper_app.coach.guess_messages import format_forgiven_count
from sweeper_app.language import format_message
from sweeper_app.models.coach.coach import CoachModel
from sweeper_app.models.formatting import format_exact_time
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.game.result_recorder import ResultRecorder
from sweeper_app.models.input.pointer import PointerController
from sweeper_app.models.lifecycle.dialog_placement import choose_position
from sweeper_app.models.regional_formats import get_regional_locale
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.languages import LanguageModel
from sweeper_app.rules.board import Status, Tile

_INPUT_GUARD_MS = 450
# Covering a cell that the player has opened or marked costs more than covering any other cell.
_PLAYED_WEIGHT = 3


class ResultDialogModel(QObject):
    """Opens when the game ends, and ignores input until the board has had none for 450 ms."""

    changed = Signal()

    def __init__(
        self,
        game: CurrentGame,
        result_recorder: ResultRecorder,
        pointer: PointerController,
        coach: CoachModel,
        languages: LanguageModel,
    ) -> None:
        super().__init__(game)
        self._game, self._coach, self._result_recorder = game, coach, result_recorder
        self._is_open = False
        self._input_guard_timer = QTimer(self, singleShot=True, interval=_INPUT_GUARD_MS)
        self._input_guard_timer.timeout.connect(self.changed)
        game.ended.connect(self._show_with_input_guard)
        game.unloaded.connect(self.dismiss)
        game.loaded.connect(self.show)
        # The coach's explanation needs the whole board.
        coach.messageShown.connect(self.dismiss)
        pointer.grabbed.connect(self.extendInputGuard)
        languages.languageChanged.connect(self.changed)

    @Property(bool, notify=changed)
    def isOpen(self) -> bool:
        return self._is_open

    @Property(bool, notify=changed)
    def acceptsInput(self) -> bool:
        return self._is_open and not self._input_guard_timer.isActive()

    @Property(bool, notify=changed)
    def newBest(self) -> bool:
        return self._result_recorder.latest_best_game_id == self._game.game_id

    @Property(str, notify=changed)
    def bestTimeText(self) -> str:
        """A win's time compared with the previous best time, or "" if there is no comparison."""
        session = self._game.session
        if self._game.status != Status.WON:
            return ""
        best_ms = self._result_recorder.find_previous_best_ms(self._game.save)
        if best_ms is None:
            return self.tr("A new best time!") if self.newBest else ""
        if not session.is_ranked:
            return format_message(self.tr("Unranked. Your best is %1."), format_exact_time(best_ms))
        difference_ms = session.clock.read() - best_ms
        if difference_ms == 0:
            return self.tr("Equal to your best time.")
        seconds = get_regional_locale().toString(abs(difference_ms) / 1000, "f", 3)
        if difference_ms < 0:
            return format_message(self.tr("A new best time, by %1 s!"), seconds)
        text = self.tr("%1 s behind your best of %2.")
        return format_message(text, seconds, format_exact_time(best_ms))

    @Property(str, notify=changed)
    def forgivenText(self) -> str:
        return format_forgiven_count(len(self._game.session.forgiven_moves))

    @Slot()
    def show(self) -> None:
        if self._game.decided and self._game.mode.capabilities.shows_result:
            self._coach.close()
            self._is_open = True
            self.changed.emit()

    @Slot()
    def dismiss(self) -> None:
        if self._is_open:
            self._input_guard_timer.stop()
            self._is_open = False
            self.changed.emit()

    @Slot(QRectF, QRectF, QRectF, "QVariantList", "QVariantList", result=QPointF)
    def choosePosition(
        self,
        preferred_rect: QRectF,
        viewport: QRectF,
        bounds: QRectF,
        protected_rects: list[QRectF],
        cell_samples: list[list[int]],
    ) -> QPointF:
        """Call `choose_position`. Each of `cell_samples` is a square's `[x, y, size, cell]`."""
        tiles = self._game.tiles
        # After a win all cells weigh the same, so that the position does not depend on the mines.
        played_weight = 1 if self._game.status == Status.WON else _PLAYED_WEIGHT
        weighted_rects = [
            (QRectF(x, y, size, size), played_weight if tiles[int(cell)] != Tile.CLOSED else 1)
            for x, y, size, cell in cell_samples
        ]
        return choose_position(preferred_rect, viewport, bounds, protected_rects, weighted_rects)

    @Slot()
    def extendInputGuard(self) -> None:
        if self._input_guard_timer.isActive():
            self._input_guard_timer.start()

    def _show_with_input_guard(self) -> None:
        if self._game.mode.capabilities.shows_result:
            self._input_guard_timer.start()
            self.show()
