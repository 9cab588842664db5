"""Serialization and parsing of the drill schedule."""

import zlib
from base64 import b64decode, b64encode
from datetime import date

from sweeper_app.formats.json_object import (
    JsonObject,
    check_version,
    format_value,
    get_field,
    require_type,
)
from sweeper_app.language import format_message, translate
from sweeper_app.rules.errors import FormatError, SweeperError
from sweeper_app.rules.surface import Surface
from sweeper_app.storage.errors import FormatErrorHandler, raise_error
from sweeper_app.training.drill_schedule import (
    CELL_CODES,
    OPEN,
    REPEAT_INTERVALS_DAYS,
    Drill,
    DrillSchedule,
)

VERSION = 1


def serialize_schedule(schedule: DrillSchedule) -> JsonObject:
    return {
        "version": VERSION,
        "day": schedule.day.isoformat(),
        "done": schedule.completed_count,
        "drills": list(map(_serialize_drill, schedule.drills)),
        "retired": list(schedule.retired_ids),
    }


def parse_schedule(fields: JsonObject, on_error: FormatErrorHandler = raise_error) -> DrillSchedule:
    check_version(fields, VERSION)
    text = get_field(fields, "day", str)
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise _create_value_error("day", text) from None
    drills = {}
    for item in get_field(fields, "drills", list):
        try:
            drill = _parse_drill(require_type(item, dict, "drills"))
            drills[drill.id] = drill
        except SweeperError as error:
            on_error(FormatError(str(error)))
    retired_ids = (
        require_type(drill_id, str, "retired") for drill_id in get_field(fields, "retired", list)
    )
    return DrillSchedule(
        day, _get_bounded_int(fields, "done"), tuple(drills.values()), tuple(retired_ids)
    )


def _serialize_drill(drill: Drill) -> JsonObject:
    return {
        "surface": drill.surface.kind,
        "rows": drill.surface.rows,
        "cols": drill.surface.cols,
        "cells": b64encode(zlib.compress(drill.cells, 9)).decode(),
        "answer": drill.answer_cell,
        "pattern": drill.pattern or "",
        "solved": drill.solved_streak,
        "tries": drill.attempt_count,
        "wait": drill.days_until_due,
    }


def _parse_drill(fields: JsonObject) -> Drill:
    surface = Surface(
        get_field(fields, "surface", str),
        _get_bounded_int(fields, "rows"),
        _get_bounded_int(fields, "cols"),
    )
    text = get_field(fields, "cells", str)
    try:
        cells = zlib.decompressobj().decompress(b64decode(text, validate=True), surface.size + 1)
    except ValueError, zlib.error:
        raise _create_value_error("cells", text) from None
    if len(cells) != surface.size or cells.strip(CELL_CODES) or OPEN not in cells:
        raise _create_value_error("cells", text)
    return Drill(
        surface,
        cells,
        _get_bounded_int(fields, "answer", surface.size - 1),
        get_field(fields, "pattern", str) or None,
        _get_bounded_int(fields, "solved", len(REPEAT_INTERVALS_DAYS)),
        _get_bounded_int(fields, "tries"),
        _get_bounded_int(fields, "wait", max(REPEAT_INTERVALS_DAYS)),
    )


def _get_bounded_int(fields: JsonObject, name: str, maximum: int = 1_000_000) -> int:
    if not 0 <= (value := get_field(fields, name, int)) <= maximum:
        raise _create_value_error(name, value)
    return value


def _create_value_error(name: str, value: object) -> FormatError:
    return FormatError(
        format_message(translate("Errors", "%1 cannot be %2"), name, format_value(value))
    )
