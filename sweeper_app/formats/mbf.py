"""Reads and writes the `.mbf` and `.abf` board files of Arbiter and JSMinesweeper."""

import struct

from sweeper_app.language import format_message, translate
from sweeper_app.play.game import Game
from sweeper_app.play.record import Record
from sweeper_app.rules.errors import FormatError
from sweeper_app.rules.registry import FLAT, SHAPES
from sweeper_app.rules.surface import MAX_CELLS, Surface

_HEADER = struct.Struct(">BBH")
_MAX_SIDE = 255


def is_mbf(data: bytes) -> bool:
    """Return whether the length of `data` matches its header. The format has no signature."""
    mine_count = int.from_bytes(data[2:4])
    length_matches = len(data) == _HEADER.size + 2 * mine_count
    return length_matches and mine_count < data[0] * data[1] <= MAX_CELLS


def parse_mbf(data: bytes) -> Record:
    """Parse a board. The record has no moves, because the format stores no first opening."""
    if len(data) < _HEADER.size:
        raise FormatError(
            translate(
                "Errors", "truncated: a board file begins with 4 bytes of size and mine count"
            )
        )
    cols, rows, mine_count = _HEADER.unpack_from(data)
    expected_length = _HEADER.size + 2 * mine_count
    if len(data) != expected_length:
        if len(data) < expected_length:
            template = translate(
                "Errors", "truncated, or not a board file: %1 mines take %2 bytes, not %3"
            )
        else:
            template = translate("Errors", "not a board file: %1 mines take %2 bytes, not %3")
        raise FormatError(format_message(template, mine_count, expected_length, len(data)))
    mines = tuple(sorted(zip(data[5::2], data[4::2], strict=True)))
    record = Record(Surface(FLAT, rows, cols), mine_count, mines)
    Game.from_record(record)
    return record


def dump_mbf(record: Record) -> bytes:
    """Serialize the layout of `record`, which must be flat, in the `.mbf` format."""
    surface = record.surface
    if surface.shape != SHAPES[FLAT]:
        raise FormatError(
            translate("Errors", "an .mbf file holds only flat boards: share this one by its code")
        )
    if max(surface.rows, surface.cols) > _MAX_SIDE:
        raise FormatError(
            format_message(
                translate(
                    "Errors",
                    "an .mbf file holds at most %n cell(s) a side, and this board is %1x%2",
                    "",
                    _MAX_SIDE,
                ),
                surface.rows,
                surface.cols,
            )
        )
    if record.mines is None:
        raise FormatError(translate("Errors", "this board has no mines yet: open a cell first"))
    Game.from_record(record.truncate(0))
    mine_bytes = bytes(coordinate for row, col in sorted(record.mines) for coordinate in (col, row))
    return _HEADER.pack(surface.cols, surface.rows, record.mine_count) + mine_bytes
