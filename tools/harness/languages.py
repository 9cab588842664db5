"""Selects the languages in which the tests run the screen tour."""

from xml.etree import ElementTree

from sweeper_app.models.shell import languages

# Japanese is first because it has the longest translations of the CJK languages.
_CJK_CODES = ("ja", "ko", "zh_TW", "zh_CN")


def select_tour_languages() -> list[str]:
    """Return English, the non-CJK language with the longest text, and one CJK language."""
    cjk_codes = [code for code in _CJK_CODES if code in languages.list_languages()]
    other_codes = [code for code in languages.list_languages() if code not in ("en", *cjk_codes)]
    return ["en", *sorted(other_codes, key=_measure_text_length)[-1:], *cjk_codes[:1]]


def _measure_text_length(code: str) -> int:
    """Return the total length of the displayed strings in language `code`."""
    catalogue = ElementTree.parse(languages.TRANSLATIONS_DIRECTORY / f"sweeper_{code}.ts")
    return sum(len(_get_displayed_text(message)) for message in catalogue.iter("message"))


def _get_displayed_text(message: ElementTree.Element) -> str:
    """Return the first plural form, else the translation, else the source text."""
    for path in ("translation/numerusform", "translation", "source"):
        if text := message.findtext(path, "").strip():
            return text
    return ""
