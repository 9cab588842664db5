"""A state machine that maps classic Minesweeper mouse events to open, mark and chord gestures."""

from enum import Enum, auto

from sweeper_app.play.pointer_path import LEFT, MIDDLE, RIGHT

_BUTTONS = {"l": LEFT, "r": RIGHT, "m": MIDDLE}
_LEFT_AND_RIGHT = LEFT | RIGHT


class MouseGesture(Enum):
    OPEN = auto()
    MARK = auto()
    CHORD = auto()


class MouseStateMachine:
    def __init__(self) -> None:
        self.buttons = 0
        self._shift_held = False
        # True after a chord that ended with a right release: the left release must not open a cell.
        self._left_consumed = False

    def handle_event(self, kind: str) -> MouseGesture | None:
        """Process a `MouseEvent.kind`, and return the gesture completed at the event's position."""
        if kind == "pf":
            return MouseGesture.MARK
        if kind == "cc":
            self.buttons |= _LEFT_AND_RIGHT
        elif kind == "sc":
            self.buttons |= LEFT
            self._shift_held = True
        elif button := _BUTTONS.get(kind[:1]):
            is_down, transition = self.buttons & button, kind[1:]
            if transition in ("c", "") and not is_down:
                self.buttons |= button
                return MouseGesture.MARK if button == RIGHT and not self.buttons & LEFT else None
            if transition in ("r", "") and (is_down or button == MIDDLE):
                return self._handle_release(button)
        return None

    def _handle_release(self, button: int) -> MouseGesture | None:
        both_down = self.buttons & _LEFT_AND_RIGHT == _LEFT_AND_RIGHT
        self.buttons &= ~button
        if button == MIDDLE:
            return MouseGesture.CHORD
        is_chord = both_down or (button == LEFT and self._shift_held)
        is_open = button == LEFT and not self._left_consumed
        self._left_consumed, self._shift_held = both_down and button == RIGHT, False
        return MouseGesture.CHORD if is_chord else MouseGesture.OPEN if is_open else None
