"""Parses EVF replays: all of version 4, and the headers of earlier versions.

ms-toollib parses the rest of the earlier versions. In version 4 it misparses the event types
that it does not write.
"""

from sweeper_app.formats.byte_reader import ByteReader
from sweeper_app.formats.player_name import decode_player_name
from sweeper_app.formats.recording import MouseEvent, Recording
from sweeper_app.formats.replay_formats import (
    MAX_MOUSE_EVENTS,
    create_corrupt_error,
    create_too_long_error,
)
from sweeper_app.language import format_message, translate
from sweeper_app.rules.board import Status
from sweeper_app.rules.errors import FormatError
from sweeper_app.solver.cancellation import check_cancelled

_WON_FLAG, _TRANSCODED_FLAG = 0x80, 0x08  # in header byte 1
_NO_QUESTION_MARKS_FLAG = 0x80  # in header byte 2, since version 3
_METASWEEPER_PREFIXES = ("元".encode(), b"Meta")
# The byte offset of the program name, by EVF version.
_PROGRAM_NAME_OFFSETS = {3: 15, 4: 34}

_MOUSE_EVENT_KINDS = dict(
    enumerate(("mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"), 1)
)
_STATUS_EVENTS = {81: None, 82: Status.WON, 83: Status.LOST, 99: None}
_NUMBER_METRIC, _TEXT_METRIC, _PAUSE = 200, 201, 255


def apply_header(recording: Recording, data: bytes) -> Recording:
    version, summary_flags = data[:2]
    mode_offset = 8 if version in _PROGRAM_NAME_OFFSETS else 7
    return recording._replace(
        question_marks=_has_question_marks(data),
        final_status=Status.WON if summary_flags & _WON_FLAG else recording.final_status,
        mode=int.from_bytes(data[mode_offset : mode_offset + 2]),
    )


def _has_question_marks(data: bytes) -> bool:
    version, summary_flags, settings = data[:3]
    if version not in _PROGRAM_NAME_OFFSETS:
        return False
    # Metasweeper, which also writes the transcoded files, inverts this bit, contrary to the spec.
    inverted = bool(summary_flags & _TRANSCODED_FLAG) or data.startswith(
        _METASWEEPER_PREFIXES, _PROGRAM_NAME_OFFSETS[version]
    )
    return bool(settings & _NO_QUESTION_MARKS_FLAG) == inverted


def parse_version_4(data: bytes) -> Recording:
    reader = ByteReader(data, ".evf")
    # Skipped: the version, settings, mine count, mode, 3BV, country and two dates.
    summary_flags, rows, cols, cell_size_px, time_ms = reader.read_struct(">xBxBB2xB4xI18x")
    if not (rows and cols and cell_size_px):
        raise create_corrupt_error(".evf")
    # Skip the program name and, in a transcoded file, the transcoder's name and source encoding.
    for _ in range(3 if summary_flags & _TRANSCODED_FLAG else 1):
        reader.read_null_terminated()
    player, _, _ = (reader.read_null_terminated() for _ in range(3))
    reader.read_bytes(*reader.read_struct(">H"))  # skip the device ID
    bitmap = reader.read_bytes((rows * cols + 7) // 8)
    mines = tuple(
        divmod(cell, cols) for cell in range(rows * cols) if bitmap[cell >> 3] << cell % 8 & 0x80
    )
    for _ in range(*reader.read_struct(">H")):  # skip the metric names
        reader.read_null_terminated()
    events, final_status = _read_events(reader, cell_size_px)
    return Recording(
        rows, cols, mines, decode_player_name(player), time_ms, events, final_status=final_status
    )


def _read_events(reader: ByteReader, cell_size_px: int) -> tuple[list[MouseEvent], Status | None]:
    """Read the mouse events and the final status. Times and coordinates are delta-encoded."""
    events: list[MouseEvent] = []
    final_status = None
    time_ms = x = y = 0
    while kind := reader.read_bytes(1)[0]:
        check_cancelled()
        time_ms += int.from_bytes(reader.read_bytes(2 if kind == _PAUSE else 1))
        if kind in _MOUSE_EVENT_KINDS:
            delta_x, delta_y = reader.read_struct(">hh")
            x, y = x + delta_x, y + delta_y
            events.append(
                MouseEvent(time_ms, _MOUSE_EVENT_KINDS[kind], y / cell_size_px, x / cell_size_px)
            )
            if len(events) > MAX_MOUSE_EVENTS:
                raise create_too_long_error()
        elif kind in _STATUS_EVENTS:
            final_status = _STATUS_EVENTS[kind] or final_status
        elif kind == _NUMBER_METRIC:
            reader.read_bytes(10)
        elif kind == _TEXT_METRIC:
            reader.read_bytes(2)
            reader.read_null_terminated()
        elif kind != _PAUSE:
            # Includes board events (types from 100): the spec's two languages disagree on the size.
            template = translate("Errors", "unsupported: EVF events of type %1 cannot be read")
            raise FormatError(format_message(template, kind))
    return events, final_status
