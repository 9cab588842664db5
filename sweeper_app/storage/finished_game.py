"""The representation of a finished game in the history and in profile archives."""

import zlib
from typing import NamedTuple

from sweeper_app.formats.json_object import (
    JsonObject,
    dump_json_object,
    get_field,
    parse_json_object,
)
from sweeper_app.formats.record import serialize_record
from sweeper_app.formats.save import VERSION, Save, check_save_versions, parse_save
from sweeper_app.language import format_message, translate
from sweeper_app.play.clock import Clock
from sweeper_app.rules.errors import FormatError
from sweeper_app.rules.kinds import HELPED, RANKED_KINDS
from sweeper_app.statistics.results import (
    GameResult,
    compute_outcome,
    get_session_kind,
    get_session_size,
)

MAX_TIMESTAMP_MS = 253_402_214_400_000  # in the year 9999


class FinishedGame(NamedTuple):
    result: GameResult
    # The record as JSON, compressed with zlib.
    compressed_record: bytes


def parse_finished_game(fields: JsonObject) -> FinishedGame:
    """Replay the moves in `fields`, and compute the result from them, not from stored totals."""
    check_save_versions(fields)
    get_field(get_field(fields, "save", dict), "id", str)
    save, ended_ms = parse_save(fields, Clock()), get_field(fields, "ended_ms", int)
    return create_finished_game(save, ended_ms)


def create_finished_game(save: Save, ended_ms: int) -> FinishedGame:
    if not save.session.board.is_finished:
        raise FormatError(translate("Errors", "the game is neither won nor lost"))
    if not 0 <= ended_ms <= MAX_TIMESTAMP_MS:
        raise FormatError(
            format_message(translate("Errors", "%1 cannot be %2"), "ended_ms", ended_ms)
        )
    session = save.session
    outcome = compute_outcome(session, ended_ms)
    result = GameResult(
        save.game_id, get_session_size(session), get_session_kind(session), save.daily_date, outcome
    )
    record = serialize_record(session.to_record())
    return FinishedGame(result, zlib.compress(dump_json_object(record).encode()))


def parse_finished_snapshot(fields: JsonObject) -> FinishedGame:
    """Like `parse_finished_game`, for `serialize_save` output, which may contain tuples."""
    return parse_finished_game(parse_json_object(dump_json_object(fields), "a game"))


def dump_finished_game(game: FinishedGame) -> str:
    """Return `game` as one line of JSON, for `parse_finished_game`. The record is not parsed."""
    result = game.result
    save_data = {
        "version": VERSION,
        "id": result.game_id,
        "daily": result.daily,
        "ranked": result.kind in RANKED_KINDS,
        "helped": result.kind == HELPED,
    }
    added_text = dump_json_object({"save": save_data, "ended_ms": result.outcome.ended_ms})
    return f"{decompress_record_text(game.compressed_record)[:-1]},{added_text[1:]}"


def decompress_record(compressed_record: bytes) -> JsonObject:
    return parse_json_object(decompress_record_text(compressed_record), "a record")


def decompress_record_text(compressed_record: bytes) -> str:
    """Raises `FormatError` for a damaged record, which zlib's checksum detects."""
    try:
        return zlib.decompress(compressed_record).decode()
    except zlib.error, UnicodeError, TypeError:
        raise FormatError(translate("Errors", "a record is damaged")) from None
