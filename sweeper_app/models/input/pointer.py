"""Passes the views' pointer events to `GestureRecognizer` and dispatches the intents."""

import math
import sys
import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF, Qt, Signal, Slot

from sweeper_app.input.events import (
    Button,
    Drag,
    Fling,
    Grab,
    InputIntent,
    Pinch,
    PointerSample,
    PressContext,
)
from sweeper_app.input.gestures import GesturePhase, GestureRecognizer
from sweeper_app.input.palm_rejection import MIN_PALM_DIAMETER_PX, PalmFilter
from sweeper_app.input.scrolling import (
    Pan,
    ScrollEvent,
    ScrollInterpreter,
    ScrollPhase,
    Slide,
    Zoom,
)
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.input.click_log import ClickLog
from sweeper_app.models.input.cursor import BoardCursor
from sweeper_app.models.input.deadline_timer import DeadlineTimer
from sweeper_app.models.input.press_handler import PressHandler
from sweeper_app.models.registration import Property
from sweeper_app.rules.topology import NO_CELL

_CONTROL = Qt.KeyboardModifier.ControlModifier.value
_SHIFT = Qt.KeyboardModifier.ShiftModifier.value
_BUTTON_MASK = (Button.LEFT | Button.RIGHT | Button.MIDDLE).value
# A position on the unrolled board (x is the column, y the row), or None outside the board.
UnrolledPosition = QPointF | None


class PointerController(QObject):
    """Handles mouse, touchpad and touch input. Its signals target the view named `activeView`."""

    activeViewChanged = Signal()
    dragged = Signal(QPointF, QPointF, bool)
    flung = Signal(QPointF)
    panned = Signal(QPointF)
    slid = Signal(float)
    # Arguments: start point, end point, scale factor. The content at the start moves to the end.
    zoomed = Signal(QPointF, QPointF, float)
    # Emitted when a press or a scroll starts. The views stop their animations.
    grabbed = Signal()

    def __init__(
        self,
        game: CurrentGame,
        cursor: BoardCursor,
        click_log: ClickLog,
        press_handler: PressHandler,
    ) -> None:
        super().__init__(game)
        self._game, self._cursor = game, cursor
        self._click_log, self._press_handler = click_log, press_handler
        self.get_time: Callable[[], float] = time.perf_counter
        self._gestures, self._scrolling = GestureRecognizer(), ScrollInterpreter()
        self._touches = PalmFilter(self._gestures)
        # Qt on Windows ignores `POINTER_FLAG_CANCELED`, so a palm that the OS rejected ends with an
        # ordinary release. Only Windows defines the contact size in pixels for every device.
        self._min_palm_diameter_px = MIN_PALM_DIAMETER_PX if sys.platform == "win32" else math.inf
        self._active_view, self._view_context = "", PressContext(cell_size_px=1)
        self._deadline_timer = DeadlineTimer(self._get_time_ms, self)
        self._deadline_timer.expired.connect(self.handle_deadline)
        game.loaded.connect(self.cancel)

    @Property(QObject, constant=True)
    def pressHandler(self) -> PressHandler:
        return self._press_handler

    @Property(str, notify=activeViewChanged)
    def activeView(self) -> str:
        return self._active_view

    @Slot(str, float, float, bool, bool)
    def setViewContext(
        self, name: str, cell_size: float, target_cell_width: float, movable: bool, playable: bool
    ) -> None:
        """Describe the view and the cell under the pointer. Call before each press and scroll."""
        self._view_context = PressContext(
            cell_size, movable, can_play=playable, view_name=name, target_width_px=target_cell_width
        )

    @Slot(int, int, int, QPointF, "QVariant")
    def handleMousePress(
        self,
        button: int,
        held_buttons: int,
        modifiers: int,
        position: QPointF,
        unrolled_position: UnrolledPosition,
    ) -> None:
        sample = self._create_sample(position, unrolled_position)
        view_context = self._view_context._replace(tap_zooms=bool(modifiers & _CONTROL))
        context = self._press_handler.build_press_context(
            view_context, sample.cell, by_finger=False
        )
        pressed_button = Button(button & _BUTTON_MASK)
        down_buttons = Button((held_buttons | button) & _BUTTON_MASK)
        if down_buttons == Button.LEFT and modifiers & _SHIFT and not view_context.tap_zooms:
            pressed_button = down_buttons = Button.MIDDLE  # touchpads have no middle button
        self._grab_view(view_context.view_name)
        self._click_log.record_pointer(unrolled_position, down_buttons.value)
        self._dispatch_intents(
            self._gestures.handle_button_down(pressed_button, down_buttons, sample, context)
        )

    @Slot(QPointF, "QVariant")
    def handleMouseMove(self, position: QPointF, unrolled_position: UnrolledPosition) -> None:
        sample = self._create_sample(position, unrolled_position)
        self._click_log.record_pointer(unrolled_position, self._click_log.buttons)
        self._dispatch_intents(self._gestures.handle_mouse_move(sample))
        is_hovering = (
            self._gestures.phase is not GesturePhase.DRAGGING
            and not self._gestures.has_fingers_down
        )
        self._cursor.setHoveredCell(sample.cell if is_hovering else NO_CELL)

    @Slot(int, int, QPointF, "QVariant")
    def handleMouseRelease(
        self,
        held_buttons: int,
        modifiers: int,
        position: QPointF,
        unrolled_position: UnrolledPosition,
    ) -> None:
        if modifiers & _CONTROL and (press := self._gestures.press):
            press.context = press.context._replace(tap_zooms=True)
        self._click_log.record_pointer(unrolled_position, held_buttons & _BUTTON_MASK)
        down_buttons = Button(held_buttons & _BUTTON_MASK)
        sample = self._create_sample(position, unrolled_position)
        self._dispatch_intents(self._gestures.handle_button_up(down_buttons, sample))

    @Slot()
    def handleMouseCancel(self) -> None:
        if not self._gestures.has_fingers_down:
            self.cancel()

    @Slot(int, QPointF, "QVariant", float)
    def handleTouchPress(
        self,
        touch_id: int,
        position: QPointF,
        unrolled_position: UnrolledPosition,
        diameter_px: float,
    ) -> None:
        sample = self._create_sample(position, unrolled_position)
        context = self._press_handler.build_press_context(
            self._view_context, sample.cell, by_finger=True
        )
        if diameter_px >= self._min_palm_diameter_px:
            self._touches.handle_palm_down(touch_id, sample, context)
            return
        self._cursor.setHoveredCell(NO_CELL)
        self._dispatch_intents(self._touches.handle_touch_down(touch_id, sample, context))

    @Slot(int, float)
    def handleTouchResize(self, touch_id: int, diameter_px: float) -> None:
        if diameter_px >= self._min_palm_diameter_px:
            self._dispatch_intents(self._touches.reject_palm_touch(touch_id, self._get_time_ms()))

    @Slot(int, QPointF, "QVariant")
    def handleTouchMove(
        self, touch_id: int, position: QPointF, unrolled_position: UnrolledPosition
    ) -> None:
        sample = self._create_sample(position, unrolled_position)
        self._dispatch_intents(self._touches.handle_touch_move(touch_id, sample))

    @Slot(int, bool)
    def handleTouchRelease(self, touch_id: int, cancelled: bool) -> None:
        if cancelled:
            self._touches.handle_touch_cancel(touch_id)
        self._dispatch_intents(self._touches.handle_touch_up(touch_id, self._get_time_ms()))

    @Slot(QPointF, QPointF)
    def handleTouchPinch(self, first_point: QPointF, second_point: QPointF) -> None:
        samples = self._create_sample(first_point, None), self._create_sample(second_point, None)
        self._dispatch_intents(self._touches.handle_pinch(*samples))

    @Slot(QPointF, QPointF, float)
    def handleTouchpadPinch(self, start: QPointF, end: QPointF, factor: float) -> None:
        self._gestures.accept_pinch(self._get_time_ms())
        pinch = Pinch(self._create_sample(start, None), self._create_sample(end, None), factor)
        self._dispatch_intents([Grab(self._view_context.view_name), pinch])

    @Slot(QPointF, QPointF, QPointF, int, int)
    def handleScroll(
        self,
        position: QPointF,
        angle_delta: QPointF,
        pixel_delta: QPointF,
        phase: int,
        modifiers: int,
    ) -> None:
        if self._gestures.is_pressed:  # momentum or accidental scrolling must not cancel a click
            return
        deltas = (angle_delta.x(), angle_delta.y()), (pixel_delta.x(), pixel_delta.y())
        held_modifiers = bool(modifiers & _CONTROL), bool(modifiers & _SHIFT)
        scroll_action = self._scrolling.interpret_event(
            ScrollEvent(self._get_time_ms(), *deltas, ScrollPhase(phase), *held_modifiers)
        )
        if scroll_action is not None:
            self._cursor.hide()
            self._set_active_view(self._view_context.view_name)
            self.grabbed.emit()
        match scroll_action:
            case Zoom(factor):
                self.zoomed.emit(position, position, factor)
            case Pan(x, y):
                self.panned.emit(QPointF(x, y))
            case Slide(notches):
                self.slid.emit(notches)

    @Slot("QVariant")
    def requestCloseUp(self, unrolled_position: UnrolledPosition) -> None:
        self._set_active_view(self._view_context.view_name)
        self._press_handler.request_close_up(
            self._create_sample(QPointF(), unrolled_position), self._view_context.target_width_px
        )

    @Slot()
    def cancel(self) -> None:
        self._click_log.buttons = 0
        self._gestures.cancel()
        self._dispatch_intents([])

    @Slot()
    def reset(self) -> None:
        """Discard all gesture state when a view is hidden or destroyed, as no release will come."""
        self._gestures, self._click_log.buttons = GestureRecognizer(), 0
        self._touches = PalmFilter(self._gestures)
        self._dispatch_intents([])

    def handle_deadline(self) -> None:
        self._dispatch_intents(self._touches.advance_time(self._get_time_ms()))

    def _get_time_ms(self) -> float:
        return 1000 * self.get_time()

    def _create_sample(
        self, position: QPointF, unrolled_position: UnrolledPosition
    ) -> PointerSample:
        if unrolled_position is None:
            return PointerSample(self._get_time_ms(), position.x(), position.y())
        row, column = unrolled_position.y(), unrolled_position.x()
        cell = self._game.board.getCellAt(math.floor(row), math.floor(column))
        return PointerSample(self._get_time_ms(), position.x(), position.y(), cell, row, column)

    def _set_active_view(self, view_name: str) -> None:
        if view_name != self._active_view:
            self._active_view = view_name
            self.activeViewChanged.emit()

    def _grab_view(self, view_name: str) -> None:
        self._scrolling.stop_momentum()
        self._set_active_view(view_name)
        self.grabbed.emit()

    def _dispatch_intents(self, intents: list[InputIntent]) -> None:
        for intent in intents:
            if isinstance(intent, Drag | Pinch):
                # The cursor may leave the viewport, and Space must not open an off-screen cell.
                self._cursor.hide()
            match intent:
                case Grab(view_name):
                    self._grab_view(view_name)
                case Drag(start, end, animated):
                    self.dragged.emit(_to_point(start), _to_point(end), animated)
                case Pinch(start, end, factor):
                    self.zoomed.emit(_to_point(start), _to_point(end), factor)
                case Fling(x, y):
                    self.flung.emit(QPointF(x, y))
                case _:
                    self._press_handler.handle_intent(intent)
        self._press_handler.update_feedback(self._gestures)
        self._deadline_timer.set_deadline(self._touches.deadline_ms)


def _to_point(sample: PointerSample) -> QPointF:
    return QPointF(sample.x, sample.y)
