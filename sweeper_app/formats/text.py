"""Reads input with a size limit, and decodes it."""

import json
import os
import sys
from pathlib import Path
from typing import BinaryIO

from sweeper_app.language import format_message, translate
from sweeper_app.rules.errors import FormatError

MAX_INPUT_BYTES = 16 * 1024 * 1024


def read_stream(stream: BinaryIO) -> bytes:
    return stream.read(MAX_INPUT_BYTES + 1)


def read_standard_input() -> bytes:
    try:
        return read_stream(sys.stdin.buffer) if sys.stdin else b""
    except OSError as error:
        raise FormatError(
            format_message(translate("Errors", "cannot be read: %1"), error.strerror or error)
        ) from None


def read_file(path: str | os.PathLike[str]) -> bytes:
    """Read at most `MAX_INPUT_BYTES + 1` bytes, so that `check_size` detects an oversized file."""
    try:
        with Path(path).open("rb") as stream:
            return read_stream(stream)
    except FileNotFoundError:
        raise FormatError(translate("Errors", "no such file")) from None
    except (OSError, ValueError) as error:
        raise FormatError(
            format_message(
                translate("Errors", "cannot be read: %1"), getattr(error, "strerror", error)
            )
        ) from None


def decode_text(data: bytes) -> str:
    """Decode UTF-8, UTF-16 or UTF-32. Invalid bytes are replaced: the formats need only ASCII."""
    return data.decode(json.detect_encoding(data), errors="replace").lstrip("\ufeff")


def check_size(data: bytes | str) -> None:
    if len(data) > MAX_INPUT_BYTES:
        raise FormatError(
            format_message(
                translate("Errors", "too large: the limit is %1 MiB"), MAX_INPUT_BYTES >> 20
            )
        )
    if not data:
        raise FormatError(translate("Errors", "the file is empty"))


def decode_input(data: bytes | str) -> str:
    """Decode `data`. Raise `FormatError` if it is blank or exceeds `MAX_INPUT_BYTES`."""
    check_size(data)
    text = data.lstrip("\ufeff") if isinstance(data, str) else decode_text(data)
    if not text.strip():
        raise FormatError(translate("Errors", "the file is empty"))
    return text
