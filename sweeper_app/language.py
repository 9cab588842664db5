"""Translation and formatting of player-facing text, for modules that must not import Qt.

Qt's lupdate extracts the calls to `translate`. The app installs Qt's translator with
`set_translator`; without one, the text stays in English.
"""

import re
from collections.abc import Callable, Sequence

Translator = Callable[[str, str, str, int], str]

_translator: Translator | None = None


def set_translator(translator: Translator | None) -> None:
    global _translator
    _translator = translator


def translate(context: str, text: str, comment: str = "", count: int = -1) -> str:
    """Translate `text`, replace `%n` with `count`, and resolve each English `(s)` or `(es)`."""
    if _translator:
        text = _translator(context, text, comment, count)
    text = text.replace("%n", str(count))
    return re.sub(r"\((e?s)\)", "" if count == 1 else r"\1", text)


def QT_TRANSLATE_NOOP(_context: str, text: str) -> str:
    """Mark `text` for extraction and later translation. lupdate requires this function name."""
    return text


def format_message(template: str, *values: object) -> str:
    """Replace `%1` to `%9` with `values` in one pass, so placeholders in a value stay literal."""
    return re.sub(r"%([1-9])(?![0-9])", lambda match: str(values[int(match[1]) - 1]), template)


def format_list(items: Sequence[str]) -> str:
    """Join `items` with the language's list patterns, as in "1, 2 and 3"."""
    text = items[0] if items else ""
    for item in items[1:-1]:
        text = format_message(translate("Words", "%1, %2", "the middle of a list"), text, item)
    if len(items) > 1:
        text = format_message(translate("Words", "%1 and %2", "the end of a list"), text, items[-1])
    return text
