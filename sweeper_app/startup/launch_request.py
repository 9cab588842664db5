"""Serializes `LaunchOptions` for forwarding to a running instance."""

from sweeper_app.formats.importing import Opened
from sweeper_app.formats.json_object import (
    JsonObject,
    dump_json_object,
    format_value,
    get_field,
    parse_json_object,
    require_type,
)
from sweeper_app.formats.record import deserialize_record, serialize_record
from sweeper_app.language import format_message, translate
from sweeper_app.play.game import Game
from sweeper_app.play.record import Record
from sweeper_app.play.snapshot import Snapshot
from sweeper_app.rules.errors import FormatError
from sweeper_app.rules.kinds import GRADES, create_kind
from sweeper_app.rules.levels import find_shape
from sweeper_app.rules.surface import Surface
from sweeper_app.startup.launch import MAX_REQUEST_BYTES, LaunchOptions


def dump_launch(launch: LaunchOptions) -> bytes:
    """Serialize `launch` with its parsed content: the receiver cannot read this process's stdin."""
    fields: JsonObject = {
        "game": launch.game,
        "level": launch.level,
        "seed": launch.seed,
        "surface": launch.surface,
        "refusal": launch.error_message,
    }
    fields |= zip(("no_guess", "logic", "fair"), launch.kind, strict=True)
    if opened := launch.opened:
        content, surface = opened.content, opened.content.surface
        fields |= {"source": launch.source, "kind": opened.kind, "player": opened.player}
        if isinstance(content, Record):
            fields["record"] = serialize_record(content)
        else:
            fields |= {"surface": surface.kind, "mines": content.mine_count, "view": content.view}
    fields = {name: value for name, value in fields.items() if value is not None}
    return dump_json_object(fields).encode()


def parse_launch(data: bytes) -> LaunchOptions:
    if len(data) > MAX_REQUEST_BYTES:
        template = translate("Errors", "too large: the limit is %1 MiB")
        raise FormatError(format_message(template, MAX_REQUEST_BYTES >> 20))
    fields = parse_json_object(data.decode(errors="replace"), "a launch")
    game, level, source, kind, player = (
        get_field(fields, name, str, "") for name in ("game", "level", "source", "kind", "player")
    )
    opened = None
    if "record" in fields:
        record = deserialize_record(get_field(fields, "record", dict))
        Game.from_record(record)
        opened = Opened(record, kind, player)
    elif view := tuple(
        require_type(row, str, "view") for row in get_field(fields, "view", list, [])
    ):
        surface = Surface(get_field(fields, "surface", str), len(view), len(view[0]))
        opened = Opened(Snapshot(surface, get_field(fields, "mines", int), view), kind)
    seed = get_field(fields, "seed", int) if "seed" in fields else None
    logic = get_field(fields, "logic", str, "") or None
    if logic and logic not in GRADES:
        raise FormatError(
            format_message(translate("Errors", "%1 cannot be %2"), "logic", format_value(logic))
        )
    shape_name = (
        find_shape(game, get_field(fields, "surface", str)).name
        if game and "surface" in fields
        else None
    )
    board_kind = create_kind(
        get_field(fields, "no_guess", bool, False), logic, get_field(fields, "fair", bool, False)
    )
    error_message = get_field(fields, "refusal", str, "")
    return LaunchOptions(
        None,
        game or None,
        level or None,
        board_kind,
        seed,
        source or None,
        opened,
        error_message,
        shape_name,
    )
