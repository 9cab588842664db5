"""Tests language selection, retranslation and the layout of translated text."""

from datetime import date

import pytest
from PySide6.QtCore import QLocale

from harness.finished_games import generate_history
from harness.layout_check import MIN_WINDOW_SIZES, find_layout_defects
from harness.screen_tour import DEFAULT_DIAGRAM, visit_all_screens
from sweeper_app.language import translate
from sweeper_app.models.shell import languages
from sweeper_app.models.statistics.formatting import format_time
from sweeper_app.rules.kinds import NO_GUESS
from sweeper_app.rules.levels import LEVELS
from sweeper_app.statistics.results import BoardSize
from sweeper_app.storage.best_times import BestTimeEntry
from sweeper_app.storage.history import History
from tests.support.qml_items import collect_texts
from tests.support.sample_board import SAFE_CELL


@pytest.mark.parametrize(
    ("locale_name", "expected_text"), [("de_CH", "Einstellungen"), ("is_IS", "Settings")]
)
def test_app_starts_in_system_language(launch_app, monkeypatch, locale_name, expected_text):
    class FakeLocale(QLocale):
        @staticmethod
        def system():
            return QLocale(locale_name)

    monkeypatch.setattr(languages, "QLocale", FakeLocale)
    driver = launch_app()
    assert expected_text in collect_texts(driver)


def test_language_change_applies_immediately_and_persists(launch_app):
    driver = launch_app()
    driver.models.navigation.openPage("settings")
    driver.render_frame()
    for code, title in (("de", "Einstellungen"), ("system", "Settings"), ("es", "Ajustes")):
        driver.evaluate_expression(f"language-{code}", "click()")
        assert title in collect_texts(driver)
    assert {"Fácil", "9 × 9, 10 minas"} <= collect_texts(launch_app())


def test_language_change_retranslates_running_game(flat_driver):
    session = flat_driver.models.game.session
    flat_driver.set_preferences(language="de")
    assert {"ZEIT", "GEFAHR"} <= collect_texts(flat_driver)
    assert flat_driver.models.keyMap.labels["open"] == "Leertaste"
    flat_driver.click(SAFE_CELL)
    assert flat_driver.models.game.session is session
    assert flat_driver.board.tiles[SAFE_CELL] == 1
    flat_driver.set_preferences(language="es")
    flat_driver.press_keys("P")
    assert {"TIEMPO", "AMENAZA", "En pausa"} <= collect_texts(flat_driver)


def test_times_use_decimal_separator_of_language(driver):
    driver.models.profile.best_times.submit_entry(LEVELS[0], "", BestTimeEntry(62_059))
    for code, expected_time in (("de", "1:02,059"), ("en", "1:02.059"), ("es", "1:02,059")):
        driver.set_preferences(language=code)
        assert expected_time in collect_texts(driver)
        assert format_time(62_059) == expected_time


def test_calendar_title_uses_month_format_of_language(launch_app):
    for code, title in (("ru", "декабрь 2026"), ("zh_CN", "2026年12月")):
        driver = launch_app()
        driver.set_preferences(language=code)
        driver.models.daily.get_date = lambda: date(2026, 12, 24)
        driver.click("link-daily")
        assert driver.evaluate_expression("monthTitle", "text") == title


def test_key_bindings_are_identical_in_all_languages(driver):
    actions_by_key = dict(driver.models.keyMap._actions_by_key)
    for code in languages.list_languages():
        driver.set_preferences(language=code)
        assert driver.models.keyMap._actions_by_key == actions_by_key


def test_hints_plurals_and_errors_are_translated(driver):
    coach, importer = driver.models.coach, driver.models.importer
    driver.set_preferences(seen=["help"])
    for code, expected_hint, expected_plurals, expected_error in (
        ("en", "still needs 1 mine, and has only one", ["1 win", "2 wins"], "has a typo"),
        ("de", "braucht noch 1 Mine und hat nur", ["1 Sieg", "2 Siege"], "Tippfehler"),
        ("es", "aún necesita 1 mina, y solo le", ["1 victoria", "2 victorias"], "errata"),
    ):
        driver.set_preferences(language=code)
        driver.load_diagram(DEFAULT_DIAGRAM)
        coach.requestHint()
        driver.wait_until(lambda: coach.text)
        coach.requestHint()
        assert expected_hint in driver.evaluate_expression("talkText", "text")
        assert [
            translate("History", "%n win(s)", "", count) for count in (1, 2)
        ] == expected_plurals
        importer.openCode("SW1-123")
        driver.wait_until(lambda: not importer.busy)
        assert expected_error in driver.models.notifications.by_topic["open"].text


def test_layout_check_reports_text_that_does_not_fit(driver):
    driver.resize(400, 640)
    driver.evaluate_expression(
        "kindDescription", "wrapMode = Text.Wrap; text = 'Einstellungsmöglichkeiten'.repeat(5)"
    )
    driver.evaluate_expression(
        "link-custom", "text = 'Eine Datei oder einen Code aus der Zwischenablage öffnen'"
    )
    driver.render_frame()
    defects = " ".join(find_layout_defects(driver))
    assert "breaks inside" in defects
    assert "overflows" in defects
    assert "overlaps" in defects


@pytest.mark.parametrize("shape", MIN_WINDOW_SIZES)
def test_all_text_fits_minimum_window_size(driver, tmp_path, language_code, shape):
    driver.resize(*MIN_WINDOW_SIZES[shape])
    driver.set_preferences(language=language_code)
    assert driver.models.languages.current_code == language_code, "no font is installed"
    defects = []
    for name in visit_all_screens(driver):
        assert name != "progress" or not driver.is_visible("noGames"), "the history is empty"
        defects += [f"{name}: {defect}" for defect in find_layout_defects(driver)]
        if name == "menu-mobius":
            large_game = next(generate_history(1, kind=NO_GUESS))
            large_game = large_game._replace(
                result=large_game.result._replace(size=BoardSize("flat", 80, 120, 1500))
            )
            games = [
                large_game,
                *generate_history(2),
                *generate_history(1, kind="known"),
                *generate_history(1, kind="helped"),
            ]
            History(tmp_path, pytest.fail).import_games(games)
    assert not defects, "\n".join(defects)
