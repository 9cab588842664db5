"""Applies cell gestures to the game, and updates the pressed cells and the hold ring."""

import math

from PySide6.QtCore import QObject, QPointF, Signal, Slot

from sweeper_app.input.events import (
    CellGesture,
    Gesture,
    OffBoardGesture,
    PaintStroke,
    PointerSample,
    PressContext,
)
from sweeper_app.input.gestures import GesturePhase, GestureRecognizer
from sweeper_app.input.press import compute_ring_delay_ms
from sweeper_app.input.strokes import interpolate_positions
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.input.click_log import ClickLog
from sweeper_app.models.input.cursor import BoardCursor
from sweeper_app.models.input.input_mapper import InputMapper
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.settings import SettingsModel
from sweeper_app.rules.board import Action
from sweeper_app.rules.topology import NO_CELL

_CLICK_ACTIONS = {
    Gesture.TAP: Action.OPEN,
    Gesture.RIGHT_CLICK: Action.FLAG,
    Gesture.CHORD: Action.CHORD,
}
# A press on a cell narrower than these limits zooms in instead of playing a move.
_MIN_MOUSE_CELL_WIDTH_PX, _MIN_TOUCH_CELL_WIDTH_PX = 13, 22


class PressHandler(QObject):
    pressedChanged = Signal()
    ringChanged = Signal()
    holdCompleted = Signal()
    holdCancelled = Signal()
    closeUpRequested = Signal(QPointF)
    twoFingersTapped = Signal(QPointF)

    def __init__(
        self,
        game: CurrentGame,
        cursor: BoardCursor,
        input_mapper: InputMapper,
        click_log: ClickLog,
        settings: SettingsModel,
    ) -> None:
        super().__init__(game)
        self._game, self._cursor, self._input_mapper = game, cursor, input_mapper
        self._click_log, self._settings = click_log, settings
        self._is_pressed = False
        self._hold_start: PointerSample | None = None
        self._ring_centre = QPointF()

    @Property(bool, notify=pressedChanged)
    def pressed(self) -> bool:
        """Whether a finger or a mouse button is down on a cell."""
        return self._is_pressed

    @Property(bool, notify=ringChanged)
    def holding(self) -> bool:
        return self._hold_start is not None

    @Property(QPointF, notify=ringChanged)
    def ringCentre(self) -> QPointF:
        return self._ring_centre

    @Slot(result=float)
    def getRingDelayMs(self) -> float:
        return compute_ring_delay_ms(self._settings.preferences.hold_ms)

    def build_press_context(
        self, view_context: PressContext, cell: int, by_finger: bool
    ) -> PressContext:
        """Return `view_context` completed with the fields that depend on `cell` and the game."""
        min_width_px = _MIN_TOUCH_CELL_WIDTH_PX if by_finger else _MIN_MOUSE_CELL_WIDTH_PX
        tap_zooms = view_context.tap_zooms or view_context.target_width_px < min_width_px
        can_hold = self._input_mapper.can_hold(cell, by_finger) and not tap_zooms
        is_editable = self._game.mode.capabilities.editable
        return view_context._replace(
            hold_ms=self._settings.preferences.hold_ms if can_hold else None,
            two_finger_tap=self._game.board.wrapsColumns,
            tap_zooms=tap_zooms,
            can_paint=is_editable and not (tap_zooms or self._game.pencil.is_active),
        )

    def handle_intent(self, intent: CellGesture | OffBoardGesture | PaintStroke) -> None:
        match intent:
            case CellGesture():
                self._handle_cell_gesture(intent)
            case OffBoardGesture(gesture) if gesture in _CLICK_ACTIONS:
                self._click_log.count_click(_CLICK_ACTIONS[gesture])
            case PaintStroke(start, end, starts_stroke):
                self._cursor.hide()
                cells = [
                    self._game.board.getCellAt(*position)
                    for position in interpolate_positions(start, end)
                ]
                self._game.mode.paint_cells(
                    [cell for cell in cells if cell != NO_CELL], starts_stroke
                )

    def request_close_up(self, sample: PointerSample, target_cell_width: float) -> None:
        if sample.cell != NO_CELL:
            # If the pressed cell was too small to identify, show the cursor on that cell.
            is_too_small = target_cell_width < _MIN_TOUCH_CELL_WIDTH_PX
            row, column = math.floor(sample.unrolled_row), math.floor(sample.unrolled_column)
            self._cursor.move_to(row, column, visible=is_too_small)
            self.closeUpRequested.emit(QPointF(sample.unrolled_column, sample.unrolled_row))

    def update_feedback(self, gestures: GestureRecognizer) -> None:
        press = gestures.press
        cell = NO_CELL if press and press.context.tap_zooms else gestures.pressed_cell
        pressed_cells = self._input_mapper.find_pressed_cells(
            cell, chording=gestures.phase is GesturePhase.CHORDING
        )
        self._game.board.set_pressed_cells(pressed_cells)
        if self._is_pressed != (cell != NO_CELL):
            self._is_pressed = cell != NO_CELL
            self.pressedChanged.emit()
        hold_start = press.start if press and gestures.is_hold_pending else None
        if hold_start != self._hold_start:
            self._hold_start = hold_start
            if hold_start:  # otherwise keep the centre for the pulse or collapse animation
                self._ring_centre = QPointF(hold_start.x, hold_start.y)
            self.ringChanged.emit()

    def _handle_cell_gesture(self, intent: CellGesture) -> None:
        gesture, sample, context, by_finger = intent
        is_too_small = context.target_width_px < _MIN_MOUSE_CELL_WIDTH_PX
        if gesture is Gesture.TWO_FINGER_TAP:
            self.twoFingersTapped.emit(QPointF(sample.x, sample.y))
        elif gesture is Gesture.INCOMPLETE_HOLD:
            self.holdCancelled.emit()
        elif context.tap_zooms and (gesture is Gesture.TAP or is_too_small):
            self.request_close_up(sample, context.target_width_px)
        else:
            # Move the hidden cursor to the cell, so that keyboard navigation continues from there.
            row, column = math.floor(sample.unrolled_row), math.floor(sample.unrolled_column)
            self._cursor.move_to(row, column, visible=False)
            if gesture is Gesture.HOLD:
                self._input_mapper.hold(sample.cell, by_finger)
                self.holdCompleted.emit()
            elif gesture is Gesture.RIGHT_CLICK:
                self._input_mapper.mark(sample.cell)
            elif gesture is Gesture.CHORD:
                self._input_mapper.chord(sample.cell)
            else:
                self._input_mapper.tap(sample.cell, by_finger)
