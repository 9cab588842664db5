"""Decodes and sanitizes the player name in a replay."""

import unicodedata
from contextlib import suppress

_MAX_NAME_LENGTH = 80


def decode_player_name(data: bytes) -> str:
    """Decode `data` with the encodings that ms-toollib tries. The file does not declare one."""
    for encoding in ("utf-8", "gbk"):
        with suppress(UnicodeDecodeError):
            return data.decode(encoding)
    return data.decode("cp1252", "replace")


def sanitize_player_name(name: str) -> str:
    """Return `name` as one line without control characters, truncated to `_MAX_NAME_LENGTH`."""
    characters = (
        " " if unicodedata.category(character) in ("Cc", "Cf", "Cs") else character
        for character in name
    )
    return " ".join("".join(characters).split())[:_MAX_NAME_LENGTH]
