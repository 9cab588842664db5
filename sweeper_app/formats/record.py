"""Reads and writes game records as JSON, in `.sweeper` files."""

import os
import zlib
from base64 import b64decode, b64encode
from contextlib import suppress
from itertools import repeat
from typing import Any

from sweeper_app.formats.json_object import (
    MAX_INTEGER,
    JsonObject,
    check_version,
    dump_json_object,
    format_value,
    get_field,
    parse_json_object,
    require_type,
)
from sweeper_app.formats.text import decode_input, read_file
from sweeper_app.language import QT_TRANSLATE_NOOP, format_message, translate
from sweeper_app.play.game import Game
from sweeper_app.play.pointer_path import POINT_BYTES
from sweeper_app.play.record import Clicks, Move, Record
from sweeper_app.rules.board import Action
from sweeper_app.rules.errors import FormatError
from sweeper_app.rules.kinds import GRADES
from sweeper_app.rules.surface import Surface

FORMAT = "sweeper-game"
VERSION = 1
_RECORD_DESCRIPTION = QT_TRANSLATE_NOOP("Errors", "a Sweeper game record")
_TIME_LABEL = QT_TRANSLATE_NOOP("Errors", "time")
_ACTION_LABEL = QT_TRANSLATE_NOOP("Errors", "action")
_ROW_LABEL = QT_TRANSLATE_NOOP("Errors", "row")
_COLUMN_LABEL = QT_TRANSLATE_NOOP("Errors", "column")
_ACTIONS_BY_NAME = {action.value: action for action in Action}
_MAX_PATH_BYTES = 500_000 * POINT_BYTES


def read_record(path: str | os.PathLike[str]) -> Record:
    """Read the file at `path` and parse it with `parse_record`."""
    return parse_record(read_file(path))


def parse_record(data: bytes | str) -> Record:
    """Parse a record, and validate it by replaying its moves."""
    record = parse_unvalidated_record(data)
    Game.from_record(record)
    return record


def dump_record(record: Record) -> str:
    """Serialize `record` as one line of JSON."""
    return dump_json_object(serialize_record(record))


def parse_unvalidated_record(data: bytes | str) -> Record:
    """Parse a record without replaying its moves. The caller must validate the result."""
    return deserialize_record(parse_json_object(decode_input(data), _RECORD_DESCRIPTION))


def serialize_record(record: Record) -> JsonObject:
    optional = {
        "logic": record.logic,
        "fair": record.fair,
        "forgiven": record.forgiven,
        "clicks": record.clicks and _serialize_clicks(record.clicks),
        "path": record.path and _encode_pointer_path(record.path),
        "puzzle": record.puzzle,
    }
    return {
        "format": FORMAT,
        "version": VERSION,
        "surface": record.surface.kind,
        "rows": record.surface.rows,
        "cols": record.surface.cols,
        "mine_count": record.mine_count,
        "mines": record.mines,
        "no_guess": record.no_guess,
        "moves": record.moves,
    } | {key: value for key, value in optional.items() if value}


def deserialize_record(fields: JsonObject) -> Record:
    format_name = fields.get("format")
    if not isinstance(format_name, str) or format_name.lower() != FORMAT:
        raise FormatError(
            format_message(
                translate("Errors", 'not a Sweeper game record: "format" is not "%1"'), FORMAT
            )
        )
    check_version(fields, VERSION)
    shape_name = get_field(fields, "surface", str).lower()
    surface = Surface(shape_name, get_field(fields, "rows", int), get_field(fields, "cols", int))
    mine_count = get_field(fields, "mine_count", int)
    mines = None
    if fields.get("mines", ()) is not None:
        mine_items = get_field(fields, "mines", list)
        if len(mine_items) > surface.size:
            raise FormatError(
                format_message(
                    translate("Errors", "%1 mines are listed for %2 cells"),
                    len(mine_items),
                    surface.size,
                )
            )
        mines = _parse_mines(mine_items)
    move_items = get_field(fields, "moves", list)
    moves = _parse_moves(move_items)
    has_only_openings = mines is not None and all(move.action is Action.OPEN for move in moves)
    return Record(
        surface,
        mine_count,
        mines,
        moves,
        get_field(fields, "no_guess", bool, False),
        _parse_clicks(fields.get("clicks")),
        _decode_pointer_path(fields.get("path")),
        next((grade for grade in GRADES if grade == str(fields.get("logic")).lower()), None),
        fields.get("fair") is True,
        _parse_forgiven_moves(fields.get("forgiven"), len(move_items)),
        _parse_puzzle_id(fields.get("puzzle")) if has_only_openings else "",
    )


def _parse_puzzle_id(value: Any) -> str:
    """Return "" for an invalid `value`: the first release accepted any value for this key."""
    return value if isinstance(value, str) and value.isprintable() else ""


def _parse_forgiven_moves(value: Any, move_count: int) -> tuple[int, ...]:
    """Drop invalid move indices: the first release accepted any value for this key."""
    indices = value if isinstance(value, list) else []
    return tuple(
        sorted({index for index in indices if type(index) is int and 0 <= index < move_count})
    )


def _encode_pointer_path(path: bytes) -> str:
    return b64encode(zlib.compress(path[:_MAX_PATH_BYTES], 1)).decode()


def _decode_pointer_path(value: Any) -> bytes:
    """Return b"" for an invalid `value`: the first release accepted any value for this key."""
    if not isinstance(value, str):
        return b""
    decompressor = zlib.decompressobj()
    try:
        path = decompressor.decompress(b64decode(value), _MAX_PATH_BYTES + 1)
    except ValueError, zlib.error:
        return b""
    return path if decompressor.eof and len(path) % POINT_BYTES == 0 else b""


def _serialize_clicks(clicks: Clicks) -> JsonObject:
    return {"left": clicks.left, "right": clicks.right, "chord": clicks.chord}


def _parse_clicks(value: Any) -> Clicks | None:
    """Return None for an invalid `value`: the first release accepted any value for this key."""
    match value:
        case {"left": left, "right": right, "chord": chord} if all(
            type(count) is int and 0 <= count < 1 << 31 for count in (left, right, chord)
        ):
            return Clicks(left, right, chord)
    return None


def _parse_mines(items: list[Any]) -> tuple[tuple[int, int], ...]:
    if (columns := _transpose_rows(items, 2)) and all(map(_are_integers, columns)):
        return tuple(zip(*columns, strict=True))
    return tuple(_parse_mine(item, number) for number, item in enumerate(items, 1))


def _parse_moves(items: list[Any]) -> tuple[Move, ...]:
    """Validate by column, which is 5 times faster. `_parse_move` finds and names any error."""
    if columns := _transpose_rows(items, 4):
        times_ms, names, rows, cols = columns
        if all(map(_are_integers, (times_ms, rows, cols))):
            with suppress(KeyError, TypeError):
                actions = map(_ACTIONS_BY_NAME.__getitem__, names)
                values = zip(times_ms, actions, rows, cols, strict=True)
                return tuple(map(tuple.__new__, repeat(Move), values))
    return tuple(_parse_move(item, number) for number, item in enumerate(items, 1))


def _transpose_rows(items: list[Any], row_length: int) -> list[tuple[Any, ...]]:
    """Return the columns of `items`, or [] unless each item is a list of `row_length` values."""
    if {*map(type, items)} != {list} or {*map(len, items)} != {row_length}:
        return []
    return list(zip(*items, strict=True))


def _are_integers(values: tuple[Any, ...]) -> bool:
    return {*map(type, values)} == {int} and min(values) >= 0 and max(values) <= MAX_INTEGER


def _parse_mine(item: Any, number: int) -> tuple[int, int]:
    if not isinstance(item, list) or len(item) != 2:
        raise FormatError(
            format_message(translate("Errors", "mine %1 must be [row, column]"), number)
        )
    try:
        return require_type(item[0], int, _ROW_LABEL), require_type(item[1], int, _COLUMN_LABEL)
    except FormatError as error:
        raise FormatError(
            format_message(translate("Errors", "mine %1: %2"), number, error)
        ) from None


def _parse_move(item: Any, number: int) -> Move:
    if not isinstance(item, list) or len(item) != 4:
        raise FormatError(
            format_message(
                translate("Errors", "move %1 must be [time, action, row, column]"), number
            )
        )
    try:
        action = _ACTIONS_BY_NAME.get(require_type(item[1], str, _ACTION_LABEL).lower())
        if action is None:
            raise FormatError(
                format_message(
                    translate("Errors", "unknown action %1: use one of %2"),
                    format_value(item[1]),
                    ", ".join(Action),
                )
            )
        time_ms = require_type(item[0], int, _TIME_LABEL)
        return Move(
            time_ms,
            action,
            require_type(item[2], int, _ROW_LABEL),
            require_type(item[3], int, _COLUMN_LABEL),
        )
    except FormatError as error:
        raise FormatError(
            format_message(translate("Errors", "move %1: %2"), number, error)
        ) from None
