"""Detects the format of a file or text and opens it as a replay, board or position."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from sweeper_app.formats.codes import contains_code, is_url, parse_code
from sweeper_app.formats.mbf import is_mbf, parse_mbf
from sweeper_app.formats.position import extract_position_text, parse_position
from sweeper_app.formats.record import parse_unvalidated_record
from sweeper_app.formats.replay_formats import REPLAY_PROGRAMS, detect_replay_format
from sweeper_app.formats.text import (
    check_size,
    decode_input,
    decode_text,
    read_file,
    read_standard_input,
)
from sweeper_app.language import format_message, translate
from sweeper_app.play.game import Game
from sweeper_app.play.record import Record
from sweeper_app.play.snapshot import Snapshot
from sweeper_app.rules.board import Action, Status
from sweeper_app.rules.errors import FormatError, SweeperError
from sweeper_app.rules.registry import FLAT
lazy from sweeper_app.formats.replay import parse_replay
lazy from sweeper_app.formats.tatham_save import parse_saved_game

REPLAY = "replay"
BOARD = "board"
POSITION = "position"
EXTENSIONS: tuple[str, ...] = (".sweeper", *REPLAY_PROGRAMS, ".mbf", ".abf", ".mine", ".sav")

_MAX_FILE_NAME_LENGTH = 255
_POSITION_START_PATTERN = re.compile(r"[0-9]+\s*[x×]\s*[0-9]+\s*[x×]", re.IGNORECASE)
_SAVED_GAME_START_PATTERN = re.compile(r"SAVEFILE\s*:", re.IGNORECASE)


@dataclass(frozen=True)
class Opened:
    """The result of opening a file or code. `kind` is `replay`, `board` or `position`.

    A board's moves are at most its first opening, or a puzzle's initial openings.
    `player` is the player name stored in a replay.
    """

    content: Record | Snapshot
    kind: str
    player: str = ""


def open_file(path: str | os.PathLike[str], surface: str = FLAT) -> Opened:
    """Open a record, replay, board or position. `surface` applies only to a position."""
    with _prefix_errors(Path(path).name or os.fspath(path)):
        return _open_data(read_file(path), Path(path).suffix.lower(), surface)


def open_code(text: str) -> Opened:
    """Open the share code or game ID (Simon Tatham's Mines) in `text`, ignoring other words."""
    return Opened(parse_code(text), BOARD)


def open_text(text: str, surface: str = FLAT) -> Opened:
    """Open typed or pasted `text` as a position, a share code or a game ID."""
    if position := extract_position_text(text):
        return Opened(parse_position(position, surface), POSITION)
    return open_code(text)


def open_argument(text: str, surface: str = FLAT) -> Opened:
    """Open a path, a code, a position's text, or `-` for standard input."""
    if is_inline_text(text):
        return open_text(text, surface)
    if text == "-":
        with _prefix_errors("standard input"):
            return _open_data(read_standard_input(), "", surface)
    if not text:
        raise FormatError(translate("Errors", "the name of the file is empty"))
    with _prefix_errors(text):
        return _open_data(read_file(text), Path(text).suffix.lower(), surface)


def is_inline_text(argument: str) -> bool:
    """Return whether `argument` is text for `open_text`. An existing file takes precedence."""
    # `Path.exists` would raise for a code that exceeds the file name length limit.
    if os.path.lexists(argument):
        return False
    if is_url(argument):
        return True
    if argument.lower().endswith(EXTENSIONS):
        return False
    exceeds_name_limit = len(Path(argument).name) > _MAX_FILE_NAME_LENGTH
    return (
        exceeds_name_limit or contains_code(argument) or extract_position_text(argument) is not None
    )


@contextmanager
def _prefix_errors(source_name: str) -> Iterator[None]:
    try:
        yield
    except SweeperError as error:
        raise type(error)(f"{source_name}: {error}") from None


def _open_data(data: bytes, extension: str, surface: str) -> Opened:
    """Detect the format by content before `extension`: files get renamed and pipes have no name."""
    check_size(data)
    if is_mbf(data):
        return Opened(parse_mbf(data), BOARD)
    text = decode_text(data).lstrip()
    has_binary_extension = extension in (*REPLAY_PROGRAMS, ".mbf", ".abf")
    if text.startswith("{") and (not has_binary_extension or "sweeper-game" in text):
        return _open_record(data)
    if _SAVED_GAME_START_PATTERN.match(text):
        return _classify_record(parse_saved_game(decode_text(data)))
    if extension in (".mbf", ".abf"):
        return Opened(parse_mbf(data), BOARD)
    if _POSITION_START_PATTERN.match(text):
        return Opened(parse_position(data, surface), POSITION)
    if replay_format := detect_replay_format(data, text, extension):
        record, player = parse_replay(data, replay_format)
        return Opened(record, REPLAY, player)
    if extension == ".mine":
        return Opened(parse_position(data, surface), POSITION)
    if extension == ".sav" and not contains_code(decode_input(data)):
        raise FormatError(translate("Errors", "not a saved game of Simon Tatham's Mines"))
    if contains_code(decode_input(data)):
        return open_code(text)
    if extension == ".sweeper":
        return _open_record(data)
    other_extensions = " ".join(EXTENSIONS[1:])
    raise FormatError(
        format_message(
            translate("Errors", "not a Sweeper game record, a code or a file of these kinds: %1"),
            other_extensions,
        )
    )


def _open_record(data: bytes) -> Opened:
    return _classify_record(parse_unvalidated_record(data))


def _classify_record(record: Record) -> Opened:
    status = Game.from_record(record).status
    is_unplayed = [move.action for move in record.moves] in ([], [Action.OPEN])
    is_playable = (is_unplayed or record.puzzle) and status is not Status.LOST
    return Opened(record, BOARD if is_playable else REPLAY)
