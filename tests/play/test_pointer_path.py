import json
import zlib
from base64 import b64encode
from dataclasses import replace

import pytest

from sweeper_app import Surface, dump_record, generate, parse_record
from sweeper_app.play import pointer_path
from sweeper_app.play.pointer_path import (
    LEFT,
    RIGHT,
    PathPoint,
    append_point,
    downsample_path,
    pack_points,
    unpack_points,
)
from sweeper_app.play.pointer_playback import find_recent_presses, interpolate_pointer

RECORD = generate(Surface("flat", 9, 9), 10, seed=1)


def build_path(*points):
    return pack_points(PathPoint(*point) for point in points)


def test_append_point_keeps_button_changes_and_drops_frequent_or_duplicate_motion():
    expected_points = [(0, 1, 1, 0), (6, 1, 2, LEFT), (7, 1, 2, 0), (950, 1, 3, 0)]
    path = bytearray()
    for point in sorted([*expected_points, (5, 1, 2, 0), (900, 1.01, 2, 0)]):
        append_point(path, PathPoint(*point))
    assert list(unpack_points(path)) == expected_points


def test_append_point_stops_at_max_points(monkeypatch):
    monkeypatch.setattr(pointer_path, "MAX_POINTS", 20)
    path = bytearray()
    for time_ms in range(50):
        append_point(path, PathPoint(time_ms, 0, 0, time_ms % 2))
    assert len(list(unpack_points(path))) == 20


def test_downsample_path_keeps_every_press_and_release():
    path = build_path(
        *((time_ms, 0, time_ms, LEFT if time_ms == 52 else 0) for time_ms in range(100))
    )
    times = [point.time_ms for point in unpack_points(downsample_path(path, 10))]
    assert {0, 52, 53} < set(times)
    assert len(times) == 13


def test_record_round_trip_preserves_pointer_path():
    record = replace(RECORD, path=build_path((0, -1, 2.5, LEFT), (40, 3, 4, 0)))
    assert parse_record(dump_record(record)) == record
    assert "path" not in json.loads(dump_record(RECORD))


@pytest.mark.parametrize(
    "value",
    [None, 7, [[1]], "", "é", "C:/games", "AAAA"]
    + [b64encode(zlib.compress(bytes(size))).decode() for size in (10, 9 * 500_001)],
    ids=range(9),
)
def test_parse_record_ignores_invalid_pointer_path(value):
    assert parse_record(json.dumps(json.loads(dump_record(RECORD)) | {"path": value})) == RECORD


def test_interpolate_pointer_moves_only_at_end_of_long_interval():
    path = build_path((100, 0, 0, 0), (2100, 2, 4, 0))
    assert interpolate_pointer(path, 99) is None
    positions = [
        interpolate_pointer(path, time_ms)[1:3] for time_ms in (100, 1900, 2025, 2100, 9000)
    ]
    assert positions == [(0, 0), (0, 0), (1, 2), (2, 4), (2, 4)]


def test_find_recent_presses_merges_chord_and_omits_expired_presses():
    buttons = [LEFT, 0, RIGHT, 0, LEFT, LEFT | RIGHT, RIGHT, 0]
    path = build_path(*((10 * index, 0, 0, mask) for index, mask in enumerate(buttons)))
    assert [press.kind for press in find_recent_presses(path, 100)] == ["left", "right", "chord"]
    assert find_recent_presses(path, 500) == []
