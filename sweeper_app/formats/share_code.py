"""Share codes: a layout and its first opening, or a puzzle, encoded as one base-32 string.

A code holds the layout rather than a seed, so it does not depend on the generator.
"""

import re
import zlib
from dataclasses import replace
from math import comb

from sweeper_app.formats.pasted_text import read_alphanumerics
from sweeper_app.language import format_message, translate
from sweeper_app.play.game import Game
from sweeper_app.play.record import Move, Record
from sweeper_app.rules.board import Action
from sweeper_app.rules.errors import FormatError, NewerVersionError, RuleError
from sweeper_app.rules.registry import SHAPES
from sweeper_app.rules.surface import Surface

VERSION = 3
# Also accepts dashes, which word processors substitute for the hyphen.
START_PATTERN = re.compile(
    r"(?<![0-9a-z])S\s*W\s*([0-9]{1,3})\s*[-\u2010-\u2015\u2212]", re.IGNORECASE
)
# Crockford's base 32, which omits the easily misread letters I, L, O and U.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_CHECKSUM_LENGTH = 7
# Maps each version to its header length in digits and the `Shape.code` values that it covers.
_VERSIONS = {"1": (7, range(2)), "2": (8, range(2, 128)), "3": (8, range(128))}
_PUZZLE_VERSION = "3"
# The byte length of a puzzle ID is encoded in one base-32 digit.
_MAX_ID_BYTES = len(_ALPHABET) - 1


def share_code(record: Record) -> str:
    """Encode the layout, first opening and No-Guess flag of `record` as a share code.

    A puzzle's code holds its ID and all its initial openings.
    """
    if record.mines is None:
        raise RuleError(translate("Errors", "this board has no mines yet: open a cell first"))
    surface = record.surface
    moves = Game.from_record(record).record().moves
    mines = {surface.cell(*mine) for mine in record.mines}
    opened_cells = [
        surface.cell(move.row, move.col) for move in moves if move.action == Action.OPEN
    ]
    # A first opening on a mine is omitted, because the shared board would be unplayable.
    first_cell = opened_cells[0] if opened_cells and opened_cells[0] not in mines else None
    header = surface.shape.code << 1 | (record.no_guess and first_cell is not None)
    header = ((header << 9 | surface.rows) << 9 | surface.cols) << 14 | len(mines)
    if record.puzzle and mines.isdisjoint(opened_cells):
        version, id_bytes = _PUZZLE_VERSION, record.puzzle.encode()[:_MAX_ID_BYTES]
        payload = int.from_bytes(id_bytes) << surface.size | sum(1 << cell for cell in opened_cells)
        id_length = _ALPHABET[len(id_bytes)]
    else:
        version = next(
            candidate
            for candidate, (_, shape_codes) in _VERSIONS.items()
            if surface.shape.code in shape_codes
        )
        payload, id_length = 0 if first_cell is None else first_cell + 1, ""
    payload_range = _compute_payload_range(surface, id_length)
    body = _rank_layout(mines, surface.size) * payload_range + payload
    digits = _encode_base32(header, _VERSIONS[version][0]) + id_length
    digits += _encode_base32(body, _compute_body_length(surface, len(mines), payload_range))
    return f"SW{version}-{digits}{_compute_checksum(version, digits)}"


def parse_share_code(text: str, start_match: re.Match[str]) -> Record:
    """Parse the code at `start_match`, a match of `START_PATTERN`. Its header gives its length."""
    if int(start_match[1]) > VERSION:
        raise NewerVersionError(
            format_message(
                translate(
                    "Errors",
                    "the share code has a typo, or is from a newer Sweeper: its version is %1",
                ),
                start_match[1],
            )
        )
    if start_match[1] not in _VERSIONS:
        raise FormatError(
            format_message(
                translate("Errors", "the share code has a typo: there is no version %1"),
                start_match[1],
            )
        )
    header_length, shape_codes = _VERSIONS[start_match[1]]
    header = _decode_base32(_read_digits(text, start_match.end(), header_length)[0])
    mine_count = header & 0x3FFF
    shape_name = next(
        (shape.name for shape in SHAPES.values() if shape.code == header >> 33 in shape_codes), ""
    )
    try:
        surface = Surface(shape_name, header >> 23 & 0x1FF, header >> 14 & 0x1FF)
    except RuleError:
        raise FormatError(
            translate("Errors", "the share code has a typo near its beginning")
        ) from None
    if mine_count >= surface.size:
        raise FormatError(translate("Errors", "the share code has a typo near its beginning"))
    id_length = ""
    if start_match[1] == _PUZZLE_VERSION:
        header_length += 1
        id_length = _read_digits(text, start_match.end(), header_length)[0][-1]
    payload_range = _compute_payload_range(surface, id_length)
    body_length = _compute_body_length(surface, mine_count, payload_range)
    length = header_length + body_length + _CHECKSUM_LENGTH
    digits, has_trailing_digit = _read_digits(text, start_match.end(), length)
    if has_trailing_digit:
        raise FormatError(translate("Errors", "the share code has a typo: its length is wrong"))
    rank, payload = divmod(_decode_base32(digits[header_length:-_CHECKSUM_LENGTH]), payload_range)
    expected_checksum = _compute_checksum(start_match[1], digits[:-_CHECKSUM_LENGTH])
    if digits[-_CHECKSUM_LENGTH:] != expected_checksum or rank >= comb(surface.size, mine_count):
        raise FormatError(
            translate("Errors", "the share code has a typo: its checksum does not match")
        )
    mines = tuple(map(surface.position, _unrank_layout(rank, surface.size, mine_count)))
    record = Record(surface, mine_count, mines, (), bool(header >> 32 & 1))
    if not id_length:
        return _add_openings(record, [payload - 1] if payload else [])
    id_bytes = (payload >> surface.size).to_bytes(_decode_base32(id_length))
    puzzle_id = id_bytes.decode(errors="ignore")
    record = replace(record, puzzle="".join(filter(str.isprintable, puzzle_id)) or "?")
    return _add_openings(record, [cell for cell in range(surface.size) if payload >> cell & 1])


def _add_openings(record: Record, cells: list[int]) -> Record:
    moves = (Move(0, Action.OPEN, *record.surface.position(cell)) for cell in cells)
    return replace(record, moves=tuple(moves))


def _compute_payload_range(surface: Surface, id_length: str) -> int:
    """Return the number of possible payloads: a first opening, or a puzzle's ID and openings."""
    return 1 << 8 * _decode_base32(id_length) + surface.size if id_length else surface.size + 1


def _read_digits(text: str, start: int, length: int) -> tuple[str, bool]:
    digits, has_trailing_digit = read_alphanumerics(text, start, length)
    if invalid_character := next(
        (character for character in digits if character.upper() not in set(_ALPHABET)), None
    ):
        raise FormatError(
            format_message(
                translate("Errors", "the share code has a typo or is cut short: no code holds %1"),
                repr(invalid_character),
            )
        )
    if len(digits) < length:
        raise FormatError(
            translate("Errors", "the share code has a typo or is cut short: characters are missing")
        )
    return digits.upper(), has_trailing_digit


def _compute_checksum(version: str, digits: str) -> str:
    # Unlike a hash, a CRC detects every single-character error and adjacent transposition.
    return _encode_base32(zlib.crc32(f"SW{version}-{digits}".encode()), _CHECKSUM_LENGTH)


def _compute_body_length(surface: Surface, mine_count: int, payload_range: int) -> int:
    max_value = comb(surface.size, mine_count) * payload_range - 1
    return (max_value.bit_length() + 4) // 5


def _encode_base32(number: int, length: int) -> str:
    return "".join(
        _ALPHABET[number >> 5 * digit_index & 31] for digit_index in reversed(range(length))
    )


def _decode_base32(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number << 5 | _ALPHABET.index(digit)
    return number


def _rank_layout(mines: set[int], cell_count: int) -> int:
    """Return the combinatorial rank of `mines`, the shortest encoding for a known mine count."""
    rank, remaining_mines = 0, len(mines)
    layout_count = comb(cell_count, remaining_mines)
    for cell in reversed(range(cell_count)):
        count_without_cell = layout_count * (cell + 1 - remaining_mines) // (cell + 1)
        if cell in mines:
            rank += count_without_cell
            layout_count -= count_without_cell
            remaining_mines -= 1
        else:
            layout_count = count_without_cell
    return rank


def _unrank_layout(rank: int, cell_count: int, mine_count: int) -> list[int]:
    mines: list[int] = []
    layout_count = comb(cell_count, mine_count)
    for cell in reversed(range(cell_count)):
        count_without_cell = layout_count * (cell + 1 - mine_count + len(mines)) // (cell + 1)
        if rank >= count_without_cell:
            rank, layout_count = rank - count_without_cell, layout_count - count_without_cell
            mines.append(cell)
        else:
            layout_count = count_without_cell
    return mines[::-1]
