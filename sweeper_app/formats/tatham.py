"""Parses the game IDs of Simon Tatham's Mines."""

import re
lazy import hashlib

from sweeper_app.formats.pasted_text import read_alphanumerics
from sweeper_app.language import format_message, translate
from sweeper_app.play.record import Move, Record
from sweeper_app.rules.board import Action
from sweeper_app.rules.errors import FormatError
from sweeper_app.rules.registry import FLAT
from sweeper_app.rules.surface import Surface


def _compile_spaced_pattern(*parts: str) -> re.Pattern[str]:
    return re.compile(r"\s*".join(parts), re.IGNORECASE)


_NUMBER_REGEX = r"([0-9](?:\s*[0-9]){0,8})"
# The first number allows no whitespace, or it would absorb a number that precedes the ID.
START_PATTERN = _compile_spaced_pattern(
    r"(?<![0-9a-z])([0-9]{1,9})", "[x×]", _NUMBER_REGEX, r"(?:n[0-9]{1,9})?a?([:#])"
)
# Matches the part of an ID after the size, to detect an ID whose size fails `START_PATTERN`.
DESCRIPTION_PATTERN = re.compile(
    r":(?:[0-9]{1,9},[0-9]{1,9},[mu]?[0-9a-f]{3}|[mu][0-9a-f]{12})", re.IGNORECASE
)
_OPENING_PATTERN = _compile_spaced_pattern("", _NUMBER_REGEX, ",", _NUMBER_REGEX, ",")
_MASKING_PATTERN = _compile_spaced_pattern("", "([mur])")
# Hex without an opening or a masking letter must directly follow the colon, to exclude ordinary
# text such as "4x3: 120 s".
_BARE_HEX_PATTERN = re.compile(r"[0-9a-f]++(?![,a-z])", re.IGNORECASE)


def parse_game_id(text: str, start_match: re.Match[str]) -> Record:
    """Parse the game ID at `start_match`, a match of `START_PATTERN`."""
    if start_match[3] == "#":
        raise FormatError(
            translate(
                "Errors",
                "this is a random seed of Mines, which has no mines yet: open a cell in "
                "Mines, then copy the ID from Game, Specific",
            )
        )
    surface = Surface(FLAT, _parse_number(start_match[2]), _parse_number(start_match[1]))
    opening = _OPENING_PATTERN.match(text, start_match.end())
    offset = (opening or start_match).end()
    masking = _MASKING_PATTERN.match(text, offset)
    masking_letter = masking[1].lower() if masking else ""
    if not (masking or opening or _BARE_HEX_PATTERN.match(text, offset)):
        raise FormatError(
            translate(
                "Errors",
                "not a game ID of Mines: the form is COLSxROWS:x,y, then m, u or neither, then hex",
            )
        )
    if masking_letter == "r":
        raise FormatError(
            translate(
                "Errors",
                "this game ID has no mines yet: open a cell in Mines, then copy the ID from "
                "Game, Specific",
            )
        )
    bitmap = _parse_bitmap(text, masking.end() if masking else offset, surface)
    is_masked = masking_letter == "m"
    if is_masked:
        bitmap = _unmask_bitmap(bitmap, surface.size)
    mines = [cell for cell in range(surface.size) if bitmap[cell >> 3] << (cell & 7) & 0x80]
    moves: tuple[Move, ...] = ()
    if opening:
        row, col = _parse_number(opening[2]), _parse_number(opening[1])
        first_cell = surface.cell(row, col)
        # An ID has no checksum, but a typo randomises a masked layout, and a valid layout has no
        # mine at or adjacent to the first opening.
        looks_random = is_masked and 3 * len(mines) > surface.size
        if looks_random and not {first_cell, *surface.neighbours[first_cell]}.isdisjoint(mines):
            raise FormatError(
                translate(
                    "Errors", "the game ID has a typo: it puts mines at its own first opening"
                )
            )
        moves = (Move(0, Action.OPEN, row, col),)
    return Record(surface, len(mines), tuple(map(surface.position, mines)), moves)


def _parse_number(digits: str) -> int:
    return int("".join(digits.split()))


def _parse_bitmap(text: str, start: int, surface: Surface) -> bytes:
    length = (surface.size + 3) // 4
    digits, has_trailing_digit = read_alphanumerics(text, start, length)
    if invalid_character := re.search("[^0-9a-fA-F]", digits):
        raise FormatError(
            format_message(
                translate("Errors", "the game ID has a typo or is cut short: %1 is no hex digit"),
                repr(invalid_character[0]),
            )
        )
    if len(digits) < length or has_trailing_digit:
        if has_trailing_digit:
            template = translate(
                "Errors", "the game ID is too long: %1x%2 needs %n hex digit(s)", "", length
            )
        else:
            template = translate(
                "Errors", "the game ID is too short: %1x%2 needs %n hex digit(s)", "", length
            )
        raise FormatError(format_message(template, surface.cols, surface.rows))
    return bytes.fromhex(digits + "0" * (length % 2))


def _unmask_bitmap(bitmap: bytes, bit_count: int) -> bytes:
    first_half, second_half = bitmap[: len(bitmap) // 2], bitmap[len(bitmap) // 2 :]
    second_half = _xor_with_keystream(second_half, first_half)
    second_half = second_half[:-1] + bytes([second_half[-1] & 0xFF << -bit_count % 8])
    return _xor_with_keystream(first_half, second_half) + second_half


def _xor_with_keystream(data: bytes, key: bytes) -> bytes:
    keystream = b"".join(
        hashlib.sha1(key + str(block).encode(), usedforsecurity=False).digest()
        for block in range(len(data) // 20 + 1)
    )
    return bytes(byte ^ mask for byte, mask in zip(data, keystream, strict=False))
