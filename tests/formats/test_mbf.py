from dataclasses import replace

import pytest

from sweeper_app import Surface, SweeperError, dump_mbf, generate
from sweeper_app.formats.mbf import parse_mbf
from tests.support.common import build_record

BOARD = build_record("...*", "....", "...*")
MBF_DATA = bytes([4, 3, 0, 2, 3, 0, 3, 2])


def test_mbf_round_trip_stores_column_before_row():
    assert dump_mbf(BOARD) == MBF_DATA
    assert parse_mbf(MBF_DATA) == BOARD
    large_record = generate(Surface("flat", 40, 255), 300, seed=1)
    assert parse_mbf(dump_mbf(large_record)) == large_record.truncate(0)


@pytest.mark.parametrize(
    ("data", "expected_message"),
    [
        (MBF_DATA[:3], "truncated"),
        (MBF_DATA[:-1], "truncated"),
        (MBF_DATA + b"xy", "not a board file"),
        (MBF_DATA[:-1] + b"\0", "repeated"),
        (MBF_DATA[:-1] + b"\3", "off the 3x4 board"),
        (b"\xff\xff\0\0", "too large"),
    ],
)
def test_parse_mbf_rejects_invalid_data(data, expected_message):
    with pytest.raises(SweeperError, match=expected_message):
        parse_mbf(data)


@pytest.mark.parametrize(
    ("record", "expected_message"),
    [
        (generate(Surface("mobius", 4, 40), 5), "only flat boards"),
        (generate(Surface("flat", 4, 256), 5), "at most 255"),
        (replace(BOARD, mines=None), "no mines yet"),
    ],
)
def test_dump_mbf_rejects_unrepresentable_record(record, expected_message):
    with pytest.raises(SweeperError, match=expected_message):
        dump_mbf(record)
