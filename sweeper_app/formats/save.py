"""The save format: a game record plus a `save` key for the state needed to resume play."""

import os
import re
from dataclasses import dataclass, field, replace
from datetime import date

from sweeper_app.formats.json_object import (
    MAX_INTEGER,
    JsonObject,
    check_version,
    format_value,
    get_field,
    require_type,
)
from sweeper_app.formats.pencil import parse_pencil, serialize_pencil
from sweeper_app.formats.record import VERSION as RECORD_VERSION
from sweeper_app.formats.record import deserialize_record, serialize_record
from sweeper_app.language import format_message, translate
from sweeper_app.play.clock import Clock
from sweeper_app.play.pencil import Pencil
from sweeper_app.play.pointer_path import downsample_path
from sweeper_app.play.record import Record
from sweeper_app.play.session import GameSession
from sweeper_app.rules.board import Status
from sweeper_app.rules.errors import FormatError
from sweeper_app.rules.kinds import GRADES, Kind

VERSION = 1
OWN_SLOT = "own"
# Stored as "guest" since the first release.
SHARED_SLOT = "guest"
SUSPENDED_SLOT = "aside"
_MAX_POINTER_MOVES = 1000


def generate_game_id() -> str:
    return os.urandom(16).hex()


@dataclass
class Save:
    session: GameSession
    # Camera and cursor values by name. A view ignores unknown keys.
    view_state: dict[str, float] = field(default_factory=dict)
    # The storage slot: `OWN_SLOT`, `SHARED_SLOT` (shared and daily boards), `SUSPENDED_SLOT`,
    # or None if the game is not stored.
    slot: str | None = OWN_SLOT
    # The history records each ID once, so a game that is resumed after it ends needs a new ID.
    game_id: str = field(default_factory=generate_game_id)
    # The ISO date of a daily board.
    daily_date: str = ""
    flag_mode: bool = False
    # The Unix time, in milliseconds, at which the save was last stored.
    last_played_ms: int = 0
    pencil: Pencil = field(default_factory=Pencil)


def serialize_save(save: Save) -> JsonObject:
    """Serialize `save`. The result is a copy that later moves do not mutate."""
    session = save.session
    save_data = {
        "version": VERSION,
        "time_ms": session.clock.read(),
        "wants_no_guess": session.spec.kind.no_guess,
        "wants_logic": session.spec.kind.grade,
        "seed": session.seed,
        "ranked": session.is_ranked,
        "helped": session.is_assisted,
        "view": dict(save.view_state),
        "id": save.game_id,
        "daily": save.daily_date,
        "flag_mode": save.flag_mode,
        "played_ms": save.last_played_ms,
    }
    if save.pencil.is_active or save.pencil.marks:
        save_data["pencil"] = serialize_pencil(save.pencil, session.surface)
    return serialize_record(_build_stored_record(session)) | {"save": save_data}


def _build_stored_record(session: GameSession) -> Record:
    """Return the record to store, with a smaller path, because each move rewrites the profile.

    The path is omitted while the clock runs, downsampled while paused, and whole once finished.
    """
    record = session.to_record()
    if not record.path or session.board.is_finished:
        return record
    pointer_path = (
        b"" if session.clock.running else downsample_path(record.path, _MAX_POINTER_MOVES)
    )
    return replace(record, path=pointer_path)


def check_save_versions(fields: JsonObject) -> None:
    """Check the record and `save` versions, so that newer data is not reported as corrupt."""
    check_version(fields, RECORD_VERSION)
    if isinstance(save_object := fields.get("save"), dict):
        check_version(save_object, VERSION)


def parse_save(fields: JsonObject, clock: Clock) -> Save:
    check_save_versions(fields)
    record = deserialize_record(fields)
    save_data = get_field(fields, "save", dict, {"version": VERSION})
    session = GameSession.from_record(record, clock)
    if session.board.status is Status.PLAYING:
        clock.stop_at(max(clock.read(), get_field(save_data, "time_ms", int, 0)))
    no_guess = get_field(save_data, "wants_no_guess", bool, record.no_guess)
    stored_grade = save_data.get("wants_logic")
    grade = next((candidate for candidate in GRADES if candidate == stored_grade), record.logic)
    session.spec = session.spec._replace(kind=Kind(no_guess, grade, record.fair))
    session.is_ranked = get_field(save_data, "ranked", bool, False)
    session.is_assisted = get_field(save_data, "helped", bool, False)
    if save_data.get("seed") is not None:
        session.seed = require_type(save_data["seed"], int, "seed")
    view_state = (
        sanitize_view_state(save_data["view"]) if isinstance(save_data.get("view"), dict) else {}
    )
    # The first release stored `flag_mode` in `view`.
    legacy_flag_mode = bool(view_state.pop("flag_mode", 0))
    return Save(
        session,
        view_state,
        game_id=validate_game_id(get_field(save_data, "id", str, generate_game_id())),
        daily_date=validate_daily_date(get_field(save_data, "daily", str, "")),
        flag_mode=get_field(save_data, "flag_mode", bool, legacy_flag_mode),
        last_played_ms=get_field(save_data, "played_ms", int, 0),
        pencil=parse_pencil(save_data.get("pencil"), session.surface),
    )


def validate_game_id(game_id: str) -> str:
    if not re.fullmatch(r"[0-9a-zA-Z]{1,64}", game_id):
        raise FormatError(
            format_message(
                translate("Errors", "id must be up to 64 letters and digits, not %1"),
                format_value(game_id),
            )
        )
    return game_id.lower()


def validate_daily_date(iso_date: str) -> str:
    try:
        return iso_date and date.fromisoformat(iso_date).isoformat()
    except ValueError:
        raise FormatError(
            format_message(
                translate("Errors", "daily must be a date such as 2026-01-31, not %1"),
                format_value(iso_date),
            )
        ) from None


def sanitize_view_state(view_state: JsonObject) -> dict[str, float]:
    """Drop non-numeric and out-of-range values, so that an invalid view does not block loading."""
    return {
        name: float(value)
        for name, value in view_state.items()
        if isinstance(value, int | float) and abs(value) < MAX_INTEGER
    }
