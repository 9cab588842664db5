"""Parses the parts of an Arbiter replay that ms-toollib omits: Shift-clicks and question marks."""

import re

from sweeper_app.formats.recording import MouseEvent

_HEADER_PATTERN = re.compile(rb"([\x11\x7f]).\[[0-3]\|[^\]]{0,200}\]", re.DOTALL)
_QUESTION_MARKS_ENABLED = b"\x11"
# An event has 8 bytes. Byte 0 is its kind; bytes 2 and 6 hold its time in seconds, from 1.
_EVENT_BYTES = 8
_EVENTS_PATTERN = re.compile(
    rb"(?=..\x01)(?:(?!..\0...\0)[\x01\x03\x05\x09\x0b\x11\x15\x21\x41\x91\xc1].{7})++", re.DOTALL
)
_MAX_PADDING_BYTES = 64
_PRESS, _SHIFT_PRESS = 3, 11


def has_question_marks(data: bytes) -> bool:
    header = _HEADER_PATTERN.search(data)
    return header is not None and header[1] == _QUESTION_MARKS_ENABLED


def strip_shift_presses(data: bytes) -> tuple[bytes, list[bool]]:
    """Replace the Shift presses in `data`, on which ms-toollib aborts, with plain left presses.

    Return the modified copy and, for each left press, whether Shift was held.
    """
    if (header := _HEADER_PATTERN.search(data)) is None:
        return data, []
    # The padding before the events varies by version, so take the longest run of valid events.
    matches = (
        _EVENTS_PATTERN.match(data, header.end() + padding) for padding in range(_MAX_PADDING_BYTES)
    )
    events = max(filter(None, matches), key=lambda match: len(match[0]), default=None)
    if events is None:
        return data, []
    kind_slice = slice(*events.span(), _EVENT_BYTES)
    kinds, stripped_data = data[kind_slice], bytearray(data)
    stripped_data[kind_slice] = kinds.replace(bytes([_SHIFT_PRESS]), bytes([_PRESS]))
    shift_flags = [kind == _SHIFT_PRESS for kind in kinds if kind in (_PRESS, _SHIFT_PRESS)]
    return bytes(stripped_data), shift_flags


def restore_shift_presses(events: list[MouseEvent], shift_flags: list[bool]) -> list[MouseEvent]:
    remaining_flags = iter(shift_flags)
    return [
        event._replace(kind="sc") if event.kind == "lc" and next(remaining_flags, False) else event
        for event in events
    ]
