"""Input and output types of `GestureRecognizer`. Lengths are in pixels."""

import math
from enum import Enum, Flag, auto
from typing import NamedTuple

from sweeper_app.rules.topology import NO_CELL


class Button(Flag):
    """Mouse buttons. The values equal those of `Qt.MouseButton`."""

    NONE = 0
    LEFT = 1
    RIGHT = 2
    MIDDLE = 4


class PointerSample(NamedTuple):
    """A timestamped pointer position, in view pixels and in unrolled board coordinates."""

    time_ms: float
    x: float
    y: float
    cell: int = NO_CELL
    unrolled_row: float = 0
    unrolled_column: float = 0

    def distance_to(self, other: PointerSample) -> float:
        return math.hypot(self.x - other.x, self.y - other.y)

    def compute_midpoint(self, other: PointerSample) -> PointerSample:
        return PointerSample(self.time_ms, (self.x + other.x) / 2, (self.y + other.y) / 2)


class PressContext(NamedTuple):
    """The parameters that determine how a press is interpreted, captured when the press starts."""

    cell_size_px: float
    # False for a flat board that fits entirely in the viewport.
    can_pan: bool = False
    # The hold duration, or None if a hold on the pressed cell has no effect.
    hold_ms: float | None = None
    # False if the press may only pan the view, e.g. a press that stops inertial scrolling.
    can_play: bool = True
    # True if the view handles two-finger taps, which then must not be classified as two taps.
    two_finger_tap: bool = False
    # The `objectName` of the pressed view.
    view_name: str = ""
    # The on-screen width of the pressed cell.
    target_width_px: float = math.inf
    # True if a tap zooms in on the cell instead of playing a move.
    tap_zooms: bool = False
    # True if a drag that starts on a cell paints cells, as in the position editor.
    can_paint: bool = False


class Gesture(Enum):
    TAP = auto()
    HOLD = auto()
    RIGHT_CLICK = auto()
    CHORD = auto()
    TWO_FINGER_TAP = auto()
    # A touch released after the tap time limit but before `hold_ms`.
    INCOMPLETE_HOLD = auto()


class CellGesture(NamedTuple):
    gesture: Gesture
    sample: PointerSample
    context: PressContext
    is_touch: bool = False


class OffBoardGesture(NamedTuple):
    """A click or tap outside the board."""

    gesture: Gesture


class Drag(NamedTuple):
    start: PointerSample
    end: PointerSample
    # True for the first segment of a mouse drag, which spans the drag threshold and is animated.
    animated: bool = False


class Fling(NamedTuple):
    """The velocity at the end of a drag, in pixels per second."""

    x: float
    y: float


class PaintStroke(NamedTuple):
    """One segment of a painting drag."""

    start: PointerSample
    end: PointerSample
    is_first: bool = False


class Pinch(NamedTuple):
    """A pinch update: the midpoint moved from `start` to `end`; the distance scaled by `factor`."""

    start: PointerSample
    end: PointerSample
    factor: float


class Grab(NamedTuple):
    """A touch has started to control the view named `view_name`."""

    view_name: str


InputIntent = CellGesture | OffBoardGesture | Drag | Fling | PaintStroke | Pinch | Grab
