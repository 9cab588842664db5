"""Parses versioned JSON objects and type-checks their fields, with errors that name the field."""

import json
from typing import Any

from sweeper_app.language import QT_TRANSLATE_NOOP, format_message, translate
from sweeper_app.rules.errors import FormatError, NewerVersionError

JsonObject = dict[str, Any]

_LARGE_DOCUMENT_LENGTH = 1 << 20
# The largest integer that every JSON parser represents exactly.
MAX_INTEGER = 2**53
_MAX_QUOTE_LENGTH = 40
_TYPE_ERROR_MESSAGES = {
    int: QT_TRANSLATE_NOOP("Errors", "%1 must be a whole number, not %2"),
    str: QT_TRANSLATE_NOOP("Errors", "%1 must be a string, not %2"),
    bool: QT_TRANSLATE_NOOP("Errors", "%1 must be true or false, not %2"),
    list: QT_TRANSLATE_NOOP("Errors", "%1 must be a list, not %2"),
    dict: QT_TRANSLATE_NOOP("Errors", "%1 must be an object, not %2"),
}


def parse_json_object(text: str, description: str) -> JsonObject:
    """Parse `text` as a JSON object, adding a lowercase alias for each top-level key."""
    if not text.lstrip().startswith("{"):
        raise FormatError(
            format_message(
                translate("Errors", "not %1: it is not a JSON object"), _translate_name(description)
            )
        )
    try:
        fields: JsonObject = json.loads(
            text, parse_int=_parse_int if len(text) > _LARGE_DOCUMENT_LENGTH else None
        )
    except RecursionError:
        raise FormatError(translate("Errors", "the JSON is nested too deeply")) from None
    except json.JSONDecodeError as error:
        raise FormatError(_format_syntax_error(text, error)) from None
    except ValueError:
        raise FormatError(translate("Errors", "a number has too many digits")) from None
    return {key.lower(): value for key, value in fields.items()} | fields


def _parse_int(digits: str) -> int:
    """A Python-level `parse_int` hook, which lets the GUI thread take the GIL during parsing."""
    return int(digits)


def dump_json_object(fields: JsonObject) -> str:
    return json.dumps(fields, separators=(",", ":"))


def format_value(value: object) -> str:
    """Format `value` as one line of JSON for an error message, truncated to `_MAX_QUOTE_LENGTH`."""
    text = ""
    # `iterencode` is lazy, so a huge or deeply nested value is encoded only up to the limit.
    for chunk in json.JSONEncoder().iterencode(value):
        text += chunk
        if len(text) > _MAX_QUOTE_LENGTH:
            return text[: _MAX_QUOTE_LENGTH - 3] + "..."
    return text


def require_type[T](value: object, expected_type: type[T], name: str) -> T:
    # `isinstance` would accept a `bool` as an `int`.
    if type(value) is not expected_type:
        raise FormatError(
            format_message(
                _translate_name(_TYPE_ERROR_MESSAGES[expected_type]),
                _translate_name(name),
                format_value(value),
            )
        )
    if isinstance(value, int) and abs(value) > MAX_INTEGER:
        raise FormatError(
            format_message(
                translate("Errors", "%1 is too large: %2"),
                _translate_name(name),
                format_value(value),
            )
        )
    return value


def get_field[T](
    fields: JsonObject, name: str, expected_type: type[T], default: T | None = None
) -> T:
    """Return `fields[name]`, type-checked. A missing key gives `default`, or raises without one."""
    if name in fields:
        return require_type(fields[name], expected_type, name)
    if default is None:
        raise FormatError(format_message(translate("Errors", "the key %1 is missing"), repr(name)))
    return default


def check_version(fields: JsonObject, max_version: int) -> int:
    version = get_field(fields, "version", int)
    if version > max_version:
        raise NewerVersionError(
            format_message(
                translate(
                    "Errors", "version %1 is from a newer Sweeper; this one reads up to version %2"
                ),
                version,
                max_version,
            )
        )
    if version < 1:
        raise FormatError(format_message(translate("Errors", "there is no version %1"), version))
    return version


def _translate_name(name: str) -> str:
    """Translate `name` if it is marked for translation. A JSON key is returned unchanged."""
    return translate("Errors", name)


def _format_syntax_error(text: str, error: json.JSONDecodeError) -> str:
    remainder = text[error.pos :].strip()
    if error.msg == "Extra data" and remainder.startswith("{"):
        return format_message(
            translate("Errors", "a second JSON object begins on line %1: a file holds only one"),
            error.lineno,
        )
    if error.msg != "Extra data" and "}" not in remainder:
        return translate("Errors", "truncated: the JSON ends before it is complete")
    return format_message(
        translate("Errors", "invalid JSON on line %1, column %2: %3"),
        error.lineno,
        error.colno,
        error.msg,
    )
