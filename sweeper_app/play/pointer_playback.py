"""The pointer's position, trail and presses at a replay time, found by binary search."""

from bisect import bisect_right
from itertools import pairwise
from typing import NamedTuple

from sweeper_app.play.pointer_path import LEFT, MIDDLE, POINT_BYTES, RIGHT, PathPoint, get_point

TRAIL_MS, TRAIL_SEGMENT_COUNT = 600, 24
PRESS_MS, MAX_PRESSES = 400, 6
# If two points are further apart in time, only this final part of the interval is interpolated.
_MAX_INTERPOLATION_MS = 150
_MAX_SEARCHED_POINTS = 500


class ButtonPress(NamedTuple):
    row: float
    col: float
    kind: str
    # Fade progress: 0 at the press, 1 after `PRESS_MS`.
    age: float


def classify_press(buttons: int) -> str:
    if buttons & MIDDLE or (buttons & LEFT and buttons & RIGHT):
        return "chord"
    return "left" if buttons & LEFT else "right" if buttons & RIGHT else ""


def interpolate_pointer(path: bytes, time_ms: float) -> PathPoint | None:
    """Return the pointer at `time_ms`, or None if `time_ms` precedes the first point of `path`."""
    count = _count_points_until(path, time_ms)
    if not count:
        return None
    previous_point = get_point(path, count - 1)
    if count * POINT_BYTES == len(path):
        return previous_point
    next_point = get_point(path, count)
    interpolation_ms = min(next_point.time_ms - previous_point.time_ms, _MAX_INTERPOLATION_MS)
    fraction = max(0, 1 - (next_point.time_ms - time_ms) / interpolation_ms)
    return previous_point._replace(
        row=previous_point.row + fraction * (next_point.row - previous_point.row),
        col=previous_point.col + fraction * (next_point.col - previous_point.col),
    )


def compute_trail(path: bytes, time_ms: float) -> list[PathPoint]:
    """Sample the pointer at equal intervals from `time_ms` back to `time_ms - TRAIL_MS`."""
    times = (
        time_ms - TRAIL_MS * segment / TRAIL_SEGMENT_COUNT
        for segment in range(TRAIL_SEGMENT_COUNT + 1)
    )
    return [point for sample_ms in times if (point := interpolate_pointer(path, sample_ms))]


def find_recent_presses(path: bytes, time_ms: float) -> list[ButtonPress]:
    """Return the last `MAX_PRESSES` presses within `PRESS_MS` before `time_ms`, oldest first."""
    end_index = _count_points_until(path, time_ms)
    first_index = max(
        _count_points_until(path, time_ms - PRESS_MS), end_index - _MAX_SEARCHED_POINTS
    )
    start_point = get_point(path, first_index - 1) if first_index else PathPoint(0, 0, 0, 0)
    presses: list[ButtonPress] = []
    is_press_active = False
    for previous_point, point in pairwise(
        [start_point, *(get_point(path, index) for index in range(first_index, end_index))]
    ):
        if point.buttons & ~previous_point.buttons:
            if previous_point.buttons and is_press_active:
                presses.pop()  # the first button of a chord is not a separate press
            age = (time_ms - point.time_ms) / PRESS_MS
            presses.append(ButtonPress(point.row, point.col, classify_press(point.buttons), age))
        is_press_active = bool(point.buttons & ~previous_point.buttons) or (
            is_press_active and bool(point.buttons)
        )
    return presses[-MAX_PRESSES:]


def _count_points_until(path: bytes, time_ms: float) -> int:
    indices = range(len(path) // POINT_BYTES)
    return bisect_right(indices, time_ms, key=lambda index: get_point(path, index).time_ms)
