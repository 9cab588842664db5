"""Parses the `.mvf` replays of Minesweeper Clone 0.97, 2006 and 2007."""

import struct
from collections.abc import Iterator
from itertools import pairwise
from math import cos, sin, sqrt
from operator import getitem
from typing import NamedTuple

from sweeper_app.formats.byte_reader import ByteReader
from sweeper_app.formats.player_name import decode_player_name
from sweeper_app.formats.recording import MouseEvent, Recording
from sweeper_app.formats.replay_formats import (
    CLONE_SIGNATURE,
    MAX_MOUSE_EVENTS,
    REPLAY_PROGRAMS,
    create_corrupt_error,
    create_too_long_error,
    is_legacy_mvf,
)
from sweeper_app.language import format_message, translate
from sweeper_app.rules.board import Status
from sweeper_app.rules.errors import FormatError
from sweeper_app.solver.cancellation import check_cancelled

_CELL_SIZE_PX = 16
# A sample's three button bits, in the order in which simultaneous changes are emitted.
_BUTTON_BITS = (("l", 4), ("r", 1), ("m", 2))


class _SampleFormat(NamedTuple):
    """An unscrambled sample holds, from the least significant bit: 3 button bits, y, x, time."""

    sample_bytes: int
    coordinate_bits: int
    margin_px: int


_FORMAT_097 = _SampleFormat(5, 9, 0)
_FORMAT_2006 = _SampleFormat(6, 11, 32)
# Keyed by the last year in the copyright string. A modified build of 0.97 has 2008.
_FORMATS_BY_YEAR = {
    b"2005": _FORMAT_097,
    b"2006": _FORMAT_2006,
    b"2007": _FORMAT_2006,
    b"2008": _FORMAT_097,
}


class _Sample(NamedTuple):
    time_ms: int
    buttons: int
    row: float
    col: float


def parse_mvf(data: bytes) -> Recording:
    reader = ByteReader(data, ".mvf")
    sample_format = _read_sample_format(data, reader)
    reader.read_bytes(9)  # skip the date, level and mode
    final_status = None
    if sample_format is _FORMAT_097:
        # The 6 skipped bytes are the program's click counts.
        seconds, hundredths, bbbv, solved_bbbv = reader.read_struct(">HBHH6x")
        final_status = Status.WON if solved_bbbv == bbbv > 0 else None
        time_ms = 1000 * seconds + 10 * hundredths
    else:
        time_ms = int.from_bytes(reader.read_bytes(3))
    question_marks, cols, rows, mine_count = reader.read_struct(">?BBH")
    mine_coordinates = struct.iter_unpack("BB", reader.read_bytes(2 * mine_count))
    mines = tuple(sorted((row - 1, col - 1) for col, row in mine_coordinates))
    player = decode_player_name(reader.read_length_prefixed())
    key, sample_count = int.from_bytes(reader.read_bytes(2)), int.from_bytes(reader.read_bytes(3))
    scrambled = reader.read_bytes(sample_count * sample_format.sample_bytes)
    if sample_count > MAX_MOUSE_EVENTS:
        raise create_too_long_error()
    samples = list(_decode_samples(scrambled, key, sample_format))
    # A wrong `key` decodes to noise, in which about half of the timestamps decrease.
    decrease_count = sum(later.time_ms < earlier.time_ms for earlier, later in pairwise(samples))
    if 4 * decrease_count > sample_count:
        raise create_corrupt_error(".mvf")
    events = list(_iter_mouse_events(samples))
    return Recording(rows, cols, mines, player, time_ms, events, question_marks, final_status)


def _read_sample_format(data: bytes, reader: ByteReader) -> _SampleFormat:
    if data.startswith(CLONE_SIGNATURE):
        _program, years, _author, _release = (reader.read_length_prefixed() for _ in range(4))
        reader.read_bytes(3)
        if sample_format := _FORMATS_BY_YEAR.get(years[-4:]):
            return sample_format
    elif data.startswith(b"\0\0"):  # a modified build of 0.97 writes empty header strings
        reader.read_bytes(7)
        return _FORMAT_097
    elif is_legacy_mvf(data):
        template = translate(
            "Errors", "unsupported: it is from a %1 version before 0.97, which cannot be read"
        )
        raise FormatError(format_message(template, REPLAY_PROGRAMS[".mvf"]))
    raise create_corrupt_error(".mvf")


def compute_bit_permutation(key: int, sample_bytes: int) -> list[int]:
    """Return the stored index of each sample bit: the argsort of digits derived from `key`."""
    root, offset_root = sqrt(key), sqrt(key + 1000)
    first, second = sqrt(root + 1000), sqrt(offset_root + 1000)
    trig_values = cos(first + 1000), sin(sqrt(offset_root)), cos(first), sin(sqrt(root) + 1000)
    digits = "".join(
        f"{round(abs(value) * 1e8):08}"[:8] for value in (*trig_values, cos(second), sin(second))
    )
    return sorted(range(8 * sample_bytes), key=digits.__getitem__)


def _decode_samples(scrambled: bytes, key: int, sample_format: _SampleFormat) -> Iterator[_Sample]:
    sample_bytes, coordinate_bits, margin_px = sample_format
    # `tables[byte_index][value]` is that byte's contribution to the unscrambled integer.
    tables = [[0] * 256 for _ in range(sample_bytes)]
    for bit, stored_bit in enumerate(compute_bit_permutation(key, sample_bytes)):
        for value in range(256):
            tables[stored_bit // 8][value] |= (value >> stored_bit % 8 & 1) << bit
    for start in range(0, len(scrambled), sample_bytes):
        check_cancelled()
        high_bits, buttons = divmod(
            sum(map(getitem, tables, scrambled[start : start + sample_bytes], strict=False)), 8
        )
        high_bits, y = divmod(high_bits, 1 << coordinate_bits)
        time_ms, x = divmod(high_bits, 1 << coordinate_bits)
        if sample_format is _FORMAT_097:
            time_ms = 1000 * (time_ms >> 7 & 0x3FF) + 10 * (time_ms & 0x7F)
        else:
            time_ms &= 0x3FFFFF
        yield _Sample(
            time_ms, buttons, (y - margin_px) / _CELL_SIZE_PX, (x - margin_px) / _CELL_SIZE_PX
        )


def _iter_mouse_events(samples: list[_Sample]) -> Iterator[MouseEvent]:
    previous_buttons = 0
    for time_ms, buttons, row, col in samples:
        check_cancelled()
        if buttons == previous_buttons:
            yield MouseEvent(time_ms, "mv", row, col)
            continue
        for transition, changed_bits in (
            ("c", buttons & ~previous_buttons),
            ("r", previous_buttons & ~buttons),
        ):
            for name, bit in _BUTTON_BITS:
                if changed_bits & bit:
                    yield MouseEvent(time_ms, name + transition, row, col)
        previous_buttons = buttons
