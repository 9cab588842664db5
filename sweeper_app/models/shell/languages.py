"""Selects the UI language from the preference or the system, and installs its translators."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from PySide6.QtCore import (
    QCoreApplication,
    QLibraryInfo,
    QLocale,
    QObject,
    QTranslator,
    Signal,
)

from sweeper_app import language
from sweeper_app.models.regional_formats import get_regional_locale
from sweeper_app.models.registration import Property
from sweeper_app.models.shell import fonts
from sweeper_app.models.shell.settings import SettingsModel
from sweeper_app.paths import RESOURCES_DIRECTORY

TRANSLATIONS_DIRECTORY = RESOURCES_DIRECTORY / "translations"
SYSTEM_LANGUAGE = "system"
# Overrides for languages whose `QLocale.nativeLanguageName` includes a country.
_NATIVE_NAMES = {"en": "English", "es": "Español"}
_ENGLISH_NAMES = {"zh_CN": "Simplified Chinese", "zh_TW": "Traditional Chinese"}


@cache
def list_languages() -> list[str]:
    """Return the sorted codes of English and of each language that has a `.qm` catalogue."""
    return sorted(
        {
            "en",
            *(path.stem.removeprefix("sweeper_") for path in TRANSLATIONS_DIRECTORY.glob("*.qm")),
        }
    )


def get_native_name(code: str) -> str:
    name = _NATIVE_NAMES.get(code) or QLocale(code).nativeLanguageName()
    return name[:1].upper() + name[1:]


def has_font(code: str) -> bool:
    return fonts.can_render_text(get_native_name(code))


def resolve_language(preference: str, system_languages: list[str]) -> str:
    """Return the first language with a catalogue and a font: `preference`, system, then English."""
    return next(filter(has_font, _iter_candidate_languages(preference, system_languages)))


def _iter_candidate_languages(preference: str, system_languages: list[str]) -> Iterator[str]:
    if (selected_code := _normalize_preference(preference)) != SYSTEM_LANGUAGE:
        yield selected_code
    for locale in map(QLocale, system_languages):
        matching_codes = [
            code
            for code in list_languages()
            if _has_same_language_and_script(locale, QLocale(code))
        ]
        yield from [locale.name()] if locale.name() in matching_codes else matching_codes
    yield "en"


def _normalize_preference(preference: str) -> str:
    """Return the code that matches `preference` case-insensitively, or else `SYSTEM_LANGUAGE`.

    The preference is stored in lower case, and may name a language that is no longer shipped.
    """
    return next(
        (code for code in list_languages() if code.lower() == preference.lower()), SYSTEM_LANGUAGE
    )


def _has_same_language_and_script(first: QLocale, second: QLocale) -> bool:
    """Qt infers the script from the region, so `zh_HK` matches Traditional Chinese."""
    return (first.language(), first.script()) == (second.language(), second.script())


def _get_display_name(code: str) -> str:
    """Return the native name of `code`, or the English name if no font can render it."""
    if has_font(code):
        return get_native_name(code)
    return _ENGLISH_NAMES.get(code) or QLocale.languageToString(QLocale(code).language())


class LanguageModel(QObject):
    changed = Signal()
    # Emitted after the translators change. Receivers must retranslate their text.
    languageChanged = Signal()

    def __init__(self, settings: SettingsModel) -> None:
        super().__init__(settings)
        self._settings = settings
        self._translators: list[QTranslator] = []
        self.current_code = ""
        language.set_translator(QCoreApplication.translate)
        settings.changed.connect(self._apply_language)
        settings.changed.connect(self.changed)
        self._apply_language()

    @Property(str, notify=changed)
    def selectedCode(self) -> str:
        return _normalize_preference(self._settings.preferences.language)

    @Property(bool, notify=changed)
    def isFontMissing(self) -> bool:
        """Whether a fallback language is active because the preferred one has no installed font."""
        candidates = _iter_candidate_languages(
            self._settings.preferences.language, QLocale.system().uiLanguages()
        )
        return not has_font(next(candidates))

    @Property(list, notify=languageChanged)
    def options(self) -> list[dict[str, Any]]:
        titles = {SYSTEM_LANGUAGE: self.tr("System")} | {
            code: _get_display_name(code) for code in list_languages()
        }
        return [{"code": code, "title": title} for code, title in titles.items()]

    @Property(QLocale, notify=languageChanged)
    def regionalLocale(self) -> QLocale:
        return get_regional_locale()

    def close(self) -> None:
        QLocale.setDefault(QLocale.system())
        while self._translators:
            translator = self._translators.pop()
            QCoreApplication.removeTranslator(translator)
            translator.deleteLater()

    def _apply_language(self) -> None:
        system_locale = QLocale.system()
        code = resolve_language(self._settings.preferences.language, system_locale.uiLanguages())
        if code == self.current_code:
            return
        self.close()
        fonts.set_fallback_fonts(code)
        self.current_code = code
        # Prefer `system_locale`: month names vary by territory, as in `de_AT`.
        QLocale.setDefault(
            system_locale
            if _has_same_language_and_script(system_locale, QLocale(code))
            else QLocale(code)
        )
        qt_directory = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        catalogues = {f"{name}_{code}": qt_directory for name in ("qtbase", "qtdeclarative")}
        # Qt searches the last installed translator first. `sweeper_en` supplies English plural
        # forms for untranslated messages.
        catalogues |= dict.fromkeys(("sweeper_en", f"sweeper_{code}"), str(TRANSLATIONS_DIRECTORY))
        for name, directory in catalogues.items():
            translator = QTranslator(self)
            if translator.load(name, directory):
                QCoreApplication.installTranslator(translator)
                # A translator's first call acquires the GIL. On a Qt thread that would deadlock
                # with the next translator change, so make the first call here.
                QCoreApplication.translate("", name)
                self._translators.append(translator)
        self.languageChanged.emit()
