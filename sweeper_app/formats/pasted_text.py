"""Normalizes text that chat clients, mail clients and word processors have altered."""

import re
import unicodedata

_INVISIBLE_PATTERN = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_QUOTE_PREFIX_PATTERN = re.compile(r"^[ \t]*>[> \t]*", re.MULTILINE)
_ALPHANUMERIC_PATTERN = re.compile(r"(?:\s|-(?=[\r\n]))*([^\W_])")


def normalize_pasted_text(text: str) -> str:
    """Remove invisible characters and `>` quote prefixes, and apply NFKC for full-width forms."""
    return _QUOTE_PREFIX_PATTERN.sub(
        "", unicodedata.normalize("NFKC", _INVISIBLE_PATTERN.sub("", text))
    )


def read_alphanumerics(text: str, start: int, length: int) -> tuple[str, bool]:
    """Read up to `length` letters and digits from index `start`, skipping whitespace.

    Also return whether another letter or digit immediately follows them.
    """
    characters: list[str] = []
    while len(characters) < length and (match := _ALPHANUMERIC_PATTERN.match(text, start)):
        characters.append(match[1])
        start = match.end()
    # Only ASCII counts, because Chinese and Japanese text follows a code without a space.
    next_character = text[start : start + 1]
    return "".join(characters), next_character.isascii() and next_character.isalnum()
