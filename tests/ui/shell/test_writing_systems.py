"""Tests language-specific regions, scripts and plural forms, using minimal catalogues."""

import sys

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QLocale, Qt
from PySide6.QtGui import QFont, QGuiApplication, QInputMethodQueryEvent, QKeyEvent, QTextLayout
from PySide6.QtQml import QQmlComponent, qmlEngine

import translate
from harness.languages import select_tour_languages
from harness.layout_check import MIN_WINDOW_SIZES, find_layout_defects
from sweeper_app.language import format_message
from sweeper_app.models.shell import fonts, languages
from sweeper_app.models.statistics.formatting import format_date, format_time
from tests.support.common import ROOT
from tests.support.qml_items import collect_texts

PLURAL_FORMS = {
    "zh_CN": ["%n 胜"],
    "zh_TW": ["%n 勝"],
    "ja": ["%n 勝"],
    "ko": ["%n승"],
    "ru": ["%n победа", "%n победы", "%n побед"],
    "pl": ["%n wygrana", "%n wygrane", "%n wygranych"],
    "fr": ["%n victoire de plus", "%n victoires de plus"],
    "pt_BR": ["%n vitória", "%n vitórias"],
    "tr": ["%n galibiyet"],
    "de": ["%n Sieg", "%n Siege"],
    "es": ["%n victoria", "%n victorias"],
}


@pytest.fixture(scope="module")
def small_catalogues(tmp_path_factory):
    directory = tmp_path_factory.mktemp("translations")
    for code, forms in {**PLURAL_FORMS, "en": ["%n loss", "%n losses"]}.items():
        source = "%n loss(es)" if code == "en" else "%n win(s)"
        plural_xml = "".join(f"<numerusform>{form}</numerusform>" for form in forms)
        (directory / f"sweeper_{code}.ts").write_text(
            f'<TS version="2.1" language="{code}"><context><name>Test</name>'
            f'<message numerus="yes"><source>{source}</source>'
            f"<translation>{plural_xml}</translation>"
            "</message></context></TS>",
            "utf-8",
        )
    translate.run_qt_tool("lrelease", *directory.glob("*.ts"))
    return directory


@pytest.fixture(autouse=True)
def _use_small_catalogues(qapp, small_catalogues, monkeypatch):
    monkeypatch.setattr(languages, "TRANSLATIONS_DIRECTORY", small_catalogues)
    languages.list_languages.cache_clear()
    yield
    languages.list_languages.cache_clear()


def translate_plurals(source, *counts):
    return [QCoreApplication.translate("Test", source, "", count) for count in counts]


def create_control(driver, source):
    directory = ROOT / "qml" / "Sweeper" / "Controls"
    component = QQmlComponent(qmlEngine(driver.window), driver.window)
    component.setData(
        f'import QtQuick\nimport "."\n{source}'.encode(), (directory / "Test.qml").as_uri()
    )
    item = component.create()
    assert item, component.errorString()
    item.setParent(driver.window.contentItem())
    item.setParentItem(driver.window.contentItem())
    return item


@pytest.mark.parametrize(
    ("preference", "system_languages", "expected"),
    [
        ("system", ["de-AT", "en-US"], "de"),
        ("system", ["es_MX"], "es"),
        ("system", ["is-IS", "es-ES"], "es"),
        ("system", ["en-GB", "de-DE"], "en"),
        ("system", ["C", "nonsense"], "en"),
        ("system", [], "en"),
        *(
            ("system", [locale_name, "zh"], "zh_TW")
            for locale_name in ("zh_TW", "zh-HK", "zh-MO", "zh-Hant-CN")
        ),
        *(
            ("system", [locale_name], "zh_CN")
            for locale_name in ("zh_CN", "zh-SG", "zh", "zh-Hans-HK")
        ),
        ("system", ["pt-PT"], "pt_BR"),
        ("system", ["fr-CA"], "fr"),
        ("es", ["de-DE"], "es"),
        ("zh_tw", ["zh-CN"], "zh_TW"),
        ("gone", ["de-DE"], "de"),
    ],
)
def test_resolve_language_tries_preference_then_system_then_english(
    preference, system_languages, expected
):
    assert languages.resolve_language(preference, system_languages) == expected


def test_languages_are_listed_by_native_name_and_selection_persists(launch_app):
    driver = launch_app()
    driver.resize(*MIN_WINDOW_SIZES["narrow"])
    driver.models.navigation.openPage("settings")
    driver.render_frame()
    names = "English Deutsch Español Français 日本語 한국어 Polski Português"
    names += " Русский Türkçe 简体中文 繁體中文"
    assert set(names.split()) <= collect_texts(driver)
    assert find_layout_defects(driver) == []
    driver.evaluate_expression("language-zh_TW", "click()")
    assert driver.evaluate_expression("language-zh_TW", "selected")
    assert not driver.is_visible("noFont")
    assert launch_app().models.languages.current_code == "zh_TW"


def test_plurals_follow_language_and_fall_back_to_english(driver):
    for code, counts, expected in (
        ("ru", (1, 3, 11, 21), ["1 победа", "3 победы", "11 побед", "21 победа"]),
        ("pl", (1, 21, 22), ["1 wygrana", "21 wygranych", "22 wygrane"]),
        ("fr", (0, 2), ["0 victoire de plus", "2 victoires de plus"]),
        ("zh_CN", (1, 2), ["1 胜", "2 胜"]),
    ):
        driver.set_preferences(language=code)
        assert translate_plurals("%n win(s)", *counts) == expected
        assert translate_plurals("%n loss(es)", 1, 21) == ["1 loss", "21 losses"]


def test_times_dates_first_weekday_and_key_labels_follow_language(driver):
    for code, time_text, month, first_day, space_label in (
        ("ru", "1:02,059", "янв", Qt.DayOfWeek.Monday, "Пробел"),
        ("pt_BR", "1:02,059", "jan", Qt.DayOfWeek.Sunday, "Espaço"),
        ("zh_CN", "1:02.059", "1月", Qt.DayOfWeek.Monday, "空格"),
    ):
        driver.set_preferences(language=code)
        assert (format_time(62_059), QLocale().firstDayOfWeek()) == (time_text, first_day)
        assert month in format_date(15 * 86_400_000)
        assert driver.models.keyMap.labels["open"] == space_label


def test_caption_upper_cases_turkish_i_and_preserves_binding(driver):
    driver.set_preferences(language="tr")
    caption = create_control(driver, 'Caption { property string word: "dil"; text: word }')
    assert caption.property("text") == "dİl"
    caption.setProperty("word", "bitir")
    assert caption.property("text") == "bİtİr"
    driver.set_preferences(language="de")
    caption.setProperty("word", "Zeit")
    assert caption.property("text") == "Zeit"


def test_vector_text_falls_back_to_font_for_missing_glyph(driver):
    vector_text = create_control(driver, 'VectorText { height: 20; text: "12" }')
    assert not vector_text.property("source").isEmpty()
    vector_text.setProperty("text", "3/日")
    driver.render_frame()
    assert (vector_text.property("source").isEmpty(), vector_text.width() > 20) == (True, True)
    assert "3/日" in collect_texts(driver)


def test_language_without_font_is_listed_in_english_and_not_applied(driver, monkeypatch):
    assert not fonts.can_render_text("\U000e0fff")
    monkeypatch.setattr(fonts, "can_render_text", lambda text: max(text) < "\u2e80")
    assert languages.resolve_language("system", ["ko-KR", "ru-RU"]) == "ru"
    driver.set_preferences(language="ja")
    driver.models.navigation.openPage("settings")
    driver.render_frame()
    assert (driver.models.languages.current_code, driver.is_visible("noFont")) == ("en", True)
    assert {"Japanese", "Traditional Chinese", "Русский"} <= collect_texts(driver)
    driver.evaluate_expression("language-ru", "click()")
    assert (driver.models.languages.current_code, driver.is_visible("noFont")) == ("ru", False)


def test_cjk_characters_use_font_of_current_language(driver):
    def find_font_family(letter):
        layout = QTextLayout(letter, QFont())
        layout.beginLayout()
        layout.createLine()
        layout.endLayout()
        return layout.glyphRuns()[0].rawFont().familyName().lower()

    default_family, families = find_font_family("a"), set()
    for code in ("zh_CN", "zh_TW", "ja"):
        driver.set_preferences(language=code)
        families.add(find_font_family("直"))
        assert find_font_family("a") == default_family
    assert len(families) == 3


def test_input_method_is_disabled_on_board(flat_driver):
    query = QInputMethodQueryEvent(Qt.InputMethodQuery.ImEnabled)
    QCoreApplication.sendEvent(QGuiApplication.focusObject(), query)
    assert not query.value(Qt.InputMethodQuery.ImEnabled)


@pytest.mark.parametrize("key", [Qt.Key.Key_unknown.value, ord("\uff30"), ord("ㅔ")])
def test_key_changed_by_input_method_resolves_by_physical_position(flat_driver, key):
    scan_code, virtual_key = {"win32": (25, 0), "darwin": (35, 35)}.get(sys.platform, (33, 0))
    modifiers = Qt.KeyboardModifier.NoModifier
    press_event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, scan_code, virtual_key, 0)
    QCoreApplication.sendEvent(flat_driver.window, press_event)
    assert flat_driver.models.clock.paused


def test_tour_languages_are_english_longest_and_one_cjk():
    assert select_tour_languages() == ["en", "fr", "ja"]


def test_format_message_accepts_percent_sign_before_placeholder():
    assert format_message("%%1 (%10 - %21)", 15) == "%15 (%10 - %21)"
