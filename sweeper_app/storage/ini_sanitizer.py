"""Removes unsafe lines from an INI file before `QSettings` reads it.

PySide unpickles a value that begins with `@Variant(`, and escapes, quotes and lists allow many
encodings of that prefix. Therefore only lines in the format that Sweeper writes are accepted: a key
and a single string that begins with a brace.
"""

import re
from itertools import islice
from typing import NamedTuple

from sweeper_app.formats.text import decode_text

SECTION = "[General]"
# Far above the number of lines that Sweeper writes, even with a long-unavailable database.
MAX_LINES = 20_000
# The first line states the entry count, so that truncation between two entries is detected. It is a
# comment, which earlier releases neither write nor preserve, so it is never stale.
_HEADER_PATTERN = re.compile(r"; Sweeper profile, (\d{1,9}) entries")
_LINE_PATTERN = re.compile(r"\S[^\r\n]*")
_ENTRY_PATTERN = re.compile(
    r"""(\w[\w.]*) \s*=\s* ( "\{(?:[^"\\]|\\.)*+" | \{(?:[^"\\,;=]|\\.)*+ )""",
    re.VERBOSE | re.ASCII,
)


class SanitizedIni(NamedTuple):
    """`content` has the lines that are safe for `QSettings`. `is_corrupt` reports lost data."""

    content: bytes
    is_corrupt: bool


def format_header(entry_count: int) -> str:
    return f"; Sweeper profile, {entry_count} entries"


def sanitize_ini(data: bytes) -> SanitizedIni:
    header_lines: list[str] = []
    entry_lines: list[str] = []
    is_corrupt = has_section = False
    expected_count = 0
    # A crash can zero the first disk block, and `decode_text` would then detect UTF-32.
    data = re.sub(rb"\A\0{4,}", b"?", data)
    lines = (match[0].strip() for match in _LINE_PATTERN.finditer(decode_text(data)))
    for line in islice(lines, MAX_LINES):
        if entry := _ENTRY_PATTERN.fullmatch(line):
            entry_lines.append(f"{entry[1].lower()}={entry[2]}")
        elif header := _HEADER_PATTERN.fullmatch(line):
            header_lines, expected_count = [line], int(header[1])
        elif line.lower() == SECTION.lower():
            has_section = True
        elif not line.startswith((";", "#")):
            is_corrupt = True
    # A valid file always contains `SECTION`. A power failure can empty the file.
    is_truncated = len(entry_lines) < expected_count or not (has_section or entry_lines)
    if exceeds_limit := any(lines):
        # Leave room for the header and for new entries, or the repaired file could not be written.
        del entry_lines[MAX_LINES // 2 :]
    content = "".join(f"{line}\n" for line in (*header_lines, SECTION, *entry_lines)).encode()
    return SanitizedIni(content, is_corrupt or is_truncated or exceeds_limit)
