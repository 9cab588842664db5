"""Reads and writes positions in JSMinesweeper's `.mine` format, tolerating hand-typed input."""

import os
import re

from sweeper_app.formats.pasted_text import normalize_pasted_text
from sweeper_app.formats.text import decode_input, read_file
from sweeper_app.language import format_message, translate
from sweeper_app.play.snapshot import Snapshot
from sweeper_app.rules.errors import FormatError
from sweeper_app.rules.registry import FLAT
from sweeper_app.rules.surface import Surface

_HEADER_PATTERN = re.compile(r"([0-9]{1,9})[x×]([0-9]{1,9})[x×](-?[0-9]{1,9})", re.IGNORECASE)
_PASTED_HEADER_PATTERN = re.compile(r"[0-9]+ *[x×] *[0-9]+ *[x×] *-?[0-9]+(?!\S)", re.IGNORECASE)
_LINE_PATTERN = re.compile(r"\S[^\r\n]*")
_INVALID_SYMBOL_PATTERN = re.compile(r"[^0-8HhFfMm?]")
# JSMinesweeper's Java predecessors write `M` for a flagged mine and `m` for a closed mine, and
# append a signature line.
_JAVA_SYMBOL_TABLE = str.maketrans("Mm", "FH")
_SIGNATURE_PATTERN = re.compile(r"Game\s+created\s+by", re.IGNORECASE)


def read_position(path: str | os.PathLike[str], surface: str = FLAT) -> Snapshot:
    """Read the file at `path` and parse it with `parse_position`."""
    return parse_position(read_file(path), surface)


def parse_position(data: bytes | str, surface: str = FLAT) -> Snapshot:
    """Parse a position. The format stores no shape, so `surface` names it."""
    text = decode_input(data)
    if signature := _SIGNATURE_PATTERN.search(text):
        text = text[: signature.start()]
    lines = ((line.start(), "".join(line[0].split())) for line in _LINE_PATTERN.finditer(text))
    header = _HEADER_PATTERN.fullmatch(next(lines, (0, ""))[1])
    if header is None:
        raise FormatError(
            translate(
                "Errors", "not a position: the first line is not COLSxROWSxMINES, such as 9x9x10"
            )
        )
    cols, rows, mine_count = map(int, header.groups())
    board_surface = Surface(surface, rows, cols)
    view: list[str] = []
    for start, symbols in lines:
        if len(view) == rows:
            message = translate("Errors", "the first line promises only %n row(s)", "", rows)
        elif invalid_symbol := _INVALID_SYMBOL_PATTERN.search(symbols):
            message = format_message(
                translate("Errors", "cell (%1, %2) is %3, not 0-8, H, F or ?"),
                len(view),
                invalid_symbol.start(),
                repr(invalid_symbol[0]),
            )
        elif len(symbols) != cols:
            message = format_message(
                translate(
                    "Errors", "row %1 has %n cell(s), but the first line says %2", "", len(symbols)
                ),
                len(view),
                cols,
            )
        else:
            view.append(symbols.translate(_JAVA_SYMBOL_TABLE).upper())
            continue
        line_number = len(re.findall(r"\r\n?|\n", text[:start])) + 1
        raise FormatError(format_message(translate("Errors", "line %1: %2"), line_number, message))
    if len(view) < rows:
        raise FormatError(
            format_message(
                translate(
                    "Errors", "there are %n row(s), but the first line says %1", "", len(view)
                ),
                rows,
            )
        )
    return Snapshot(board_surface, mine_count, tuple(view))


def extract_position_text(text: str) -> str | None:
    """Convert pasted `text` to the `.mine` format, or return None if it has no position header."""
    text = _SIGNATURE_PATTERN.split(normalize_pasted_text(text).strip().strip("`"), 1)[0].strip()
    if not (header := _PASTED_HEADER_PATTERN.match(text)):
        return None
    # If `text` is one line, a text field or a shell has replaced its newlines with spaces.
    return text if text.splitlines()[1:] else "\n".join([header[0], *text[header.end() :].split()])


def dump_position(snapshot: Snapshot) -> str:
    """Serialize `snapshot` in the `.mine` format. An exploded mine is written as a flag."""
    header = f"{snapshot.surface.cols}x{snapshot.surface.rows}x{snapshot.mine_count}"
    return "\n".join([header, *snapshot.view, ""]).replace("X", "F")
