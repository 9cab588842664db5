"""The keys of the database's JSON rows, and their outbox entries in the INI file."""

from typing import NamedTuple

from sweeper_app.formats.json_object import JsonObject, check_version, format_value, get_field
from sweeper_app.formats.save import check_save_versions
from sweeper_app.language import format_message, translate
from sweeper_app.rules.errors import FormatError

# Collections that are loaded into memory as a whole.
SUSPENDED, MIGRATED_FILES = "suspended", "migrated"
PROGRESS, PUZZLE_ATTEMPTS, DRILLS = "progress", "attempts", "drills"
DAILY_ATTEMPTS, EDITOR = "dailies", "editor"
CACHED_COLLECTIONS = (
    *(SUSPENDED, MIGRATED_FILES),
    *(PROGRESS, PUZZLE_ATTEMPTS, DRILLS, DAILY_ATTEMPTS, EDITOR),
)
# Collections that are read on demand.
SAVES, PRACTICE = "saves", "practice"

OUTBOX_KEY_PREFIX = "pending_"
_OUTBOX_VERSION = 1


class RowKey(NamedTuple):
    collection: str
    key: str


# Rows to write atomically. A value of None deletes the row.
RowChanges = dict[RowKey, JsonObject | None]


def build_outbox_key(row_key: RowKey) -> str:
    # An INI key is case-insensitive and limited to word characters, so `key` is hex-encoded.
    encoded_key = row_key.key.encode(errors="surrogatepass").hex()
    return f"{OUTBOX_KEY_PREFIX}{row_key.collection}_{encoded_key}"


def serialize_outbox_entry(value: JsonObject | None) -> JsonObject:
    return {"version": _OUTBOX_VERSION, "value": value}


def parse_outbox_entry(outbox_key: str, fields: JsonObject) -> RowChanges:
    """Return the one change that the INI entry `outbox_key` holds."""
    check_version(fields, _OUTBOX_VERSION)
    collection, _, encoded_key = outbox_key.removeprefix(OUTBOX_KEY_PREFIX).partition("_")
    try:
        row_key = RowKey(collection, bytes.fromhex(encoded_key).decode(errors="surrogatepass"))
    except ValueError:
        row_key = None
    if row_key is None or collection not in (*CACHED_COLLECTIONS, SAVES, PRACTICE):
        template = translate("Errors", "%1 cannot be %2")
        raise FormatError(format_message(template, "key", format_value(outbox_key)))
    value = None if fields.get("value", {}) is None else get_field(fields, "value", dict)
    if value and collection == SAVES:
        check_save_versions(value)
    return {row_key: value}
