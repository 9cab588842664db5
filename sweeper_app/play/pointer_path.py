"""The pointer path of a game on a flat board, stored as packed fixed-point samples."""

import struct
from collections.abc import Iterable, Iterator
from typing import NamedTuple

LEFT, RIGHT, MIDDLE = 1, 2, 4
_POINT_STRUCT = struct.Struct("<IhhB")
POINT_BYTES = _POINT_STRUCT.size
_UNITS_PER_CELL = 16
MAX_POINTS = 30_000
_MIN_INTERVAL_MS, _POINTS_PER_INTERVAL_DOUBLING = 25, 5000


class PathPoint(NamedTuple):
    """A pointer sample. `row` and `col` are in cells from the top left; `buttons` is a bit mask."""

    time_ms: int
    row: float
    col: float
    buttons: int


def pack_points(points: Iterable[PathPoint]) -> bytes:
    def to_fixed_point(coordinate: float) -> int:
        return max(-32768, min(int(coordinate * _UNITS_PER_CELL // 1), 32767))

    return b"".join(
        _POINT_STRUCT.pack(
            max(0, min(time_ms, 0xFFFFFFFF)), to_fixed_point(row), to_fixed_point(col), buttons
        )
        for time_ms, row, col, buttons in points
    )


def unpack_points(path: bytes) -> Iterator[PathPoint]:
    for time_ms, row, col, buttons in _POINT_STRUCT.iter_unpack(path):
        yield PathPoint(time_ms, row / _UNITS_PER_CELL, col / _UNITS_PER_CELL, buttons)


def get_point(path: bytes | bytearray, index: int) -> PathPoint:
    """Return the point at `index`. A negative `index` counts from the end of `path`."""
    time_ms, row, col, buttons = _POINT_STRUCT.unpack_from(path, index * POINT_BYTES)
    return PathPoint(time_ms, row / _UNITS_PER_CELL, col / _UNITS_PER_CELL, buttons)


def append_point(path: bytearray, point: PathPoint) -> None:
    """Append `point` unless it is out of order, is a duplicate, or `path` has `MAX_POINTS`.

    Points without a button change are rate-limited, with an interval that grows with `path`.
    """
    count, packed_point = len(path) // POINT_BYTES, pack_points([point])
    if count >= MAX_POINTS:
        return
    if count:
        last_point = get_point(path, -1)
        if point.time_ms < last_point.time_ms:
            return
        if point.buttons == last_point.buttons:
            min_interval_ms = _MIN_INTERVAL_MS << count // _POINTS_PER_INTERVAL_DOUBLING
            is_too_soon = point.time_ms - last_point.time_ms < min_interval_ms
            if is_too_soon or get_point(packed_point, 0)[1:] == last_point[1:]:
                return
    path += packed_point


def downsample_path(path: bytes, max_motion_points: int) -> bytes:
    """Keep every press and release in `path`, and at most `max_motion_points` other points."""
    buttons = path[POINT_BYTES - 1 :: POINT_BYTES]
    motion_indices = [
        index for index in range(1, len(buttons)) if buttons[index] == buttons[index - 1]
    ]
    if len(motion_indices) <= max_motion_points:
        return path
    stride = -(-len(motion_indices) // max_motion_points)
    dropped_indices = set(motion_indices) - set(motion_indices[::stride])
    offsets = (index * POINT_BYTES for index in range(len(buttons)) if index not in dropped_indices)
    return b"".join(path[offset : offset + POINT_BYTES] for offset in offsets)
