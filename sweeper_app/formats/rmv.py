"""Parses the parts of a Viennasweeper replay that ms-toollib omits: settings and result."""

import re

from sweeper_app.formats.byte_reader import ByteReader
from sweeper_app.formats.recording import Recording
from sweeper_app.rules.board import Status

# Skips timestamp, mouse, cell and compact motion events, and captures the game-over event.
_FINAL_EVENT_PATTERN = re.compile(
    rb"(?:\0.{4}|[\1-\7].{8}|[\x09-\x0e\x12-\x1c]..)*+(.?)", re.DOTALL
)
_STATUS_BY_EVENT = {b"\x0f": Status.LOST, b"\x10": Status.WON}


def apply_header(recording: Recording, data: bytes) -> Recording:
    reader = ByteReader(data, ".rmv")
    # The header has the sizes of the leading sections, the settings and the settings' extensions.
    if reader.read_struct(">4xH") == (1,):
        *leading_sizes, settings_size = reader.read_struct(">4x6H6x")
        extension_size = 0
    else:
        *leading_sizes, settings_size, extension_size = reader.read_struct(">6x6H6x")
    reader.read_bytes(sum(leading_sizes))
    question_marks, _, mode = reader.read_bytes(settings_size).ljust(3, b"\0")[:3]
    reader.read_bytes(extension_size)
    final_event = _FINAL_EVENT_PATTERN.match(reader.read_remaining())
    final_status = _STATUS_BY_EVENT.get(final_event[1]) if final_event else None
    return recording._replace(
        question_marks=bool(question_marks), final_status=final_status, mode=mode
    )
