"""Selects system fonts for each language. Sweeper bundles no fonts."""

from PySide6.QtGui import QFont, QFontInfo, QFontMetrics

# These languages share code points but use different glyphs, and Qt would select the glyphs by the
# system language. Each list has one font family for Linux, Windows and macOS.
_FAMILIES = {
    "zh_CN": ["Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"],
    "zh_TW": ["Noto Sans CJK TC", "Microsoft JhengHei UI", "PingFang TC"],
    "ja": ["Noto Sans CJK JP", "Yu Gothic UI", "Hiragino Sans"],
    "ko": ["Noto Sans CJK KR", "Malgun Gothic", "Apple SD Gothic Neo"],
}


def can_render_text(text: str) -> bool:
    """Return whether an installed font has a glyph for each character of `text`."""
    if text.isascii():
        return True
    metrics = QFontMetrics(QFont())
    return all(metrics.inFontUcs4(ord(character)) for character in text)


def set_fallback_fonts(language_code: str) -> None:
    """Use the fonts of `language_code` for the glyphs that the default font lacks."""
    default_family = QFont().family()
    if language_code in _FAMILIES or QFont.substitutes(default_family):
        # `default_family` may be an alias such as "Sans Serif". The first substitute replaces an
        # alias, so `resolved_family` must come first.
        resolved_family = QFontInfo(QFont()).family()
        QFont.removeSubstitutions(default_family)
        if language_code in _FAMILIES:
            QFont.insertSubstitutions(default_family, [resolved_family, *_FAMILIES[language_code]])
        # Fonts in use keep their previous substitutes until Qt's font cache is cleared.
        QFont.cleanup()
