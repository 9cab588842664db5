"""UI tests for the daily board and its calendar."""

from dataclasses import replace
from datetime import date

from PySide6.QtGui import QGuiApplication

from harness.model_actions import win_game
from sweeper_app.play.daily import daily_record


def test_daily_win_updates_calendar_streak_and_share_text(driver, fake_time):
    driver.set_preferences(seen=["guide/cybergrid"])
    for day in (24, 25):
        driver.models.daily.get_date = lambda day=day: date(2026, 12, day)
        driver.click("link-daily")
        assert not driver.find_item("day-2026-12-26").isEnabled()
        driver.click("playDaily-cybergrid")
        # Discard the path that was recorded because the pointer is over the board.
        record = replace(driver.models.game.session.to_record(), path=b"")
        assert record == daily_record("cybergrid", date(2026, 12, day))
        fake_time.seconds += 2
        win_game(driver.models)
        driver.skip_input_guard()
        assert driver.evaluate_expression("endDialog", "acceptsInput")
        driver.click("endShareButton")
        driver.click("menuButton")
    assert QGuiApplication.clipboard().text() == (
        "Sweeper daily, CyberGrid, 2026-12-25: cleared in 0:02.000, on try 1. Streak: 2."
    )
    driver.click("link-daily")
    assert driver.evaluate_expression("day-2026-12-24", "entry.outcomes") == ["won", ""]
    assert driver.evaluate_expression("streak-cybergrid", "text") == "2 days in a row"


def test_calendar_changes_to_month_with_fewer_weeks_without_warnings(driver):
    driver.models.daily.get_date = lambda: date(2027, 1, 8)
    driver.click("link-daily")
    day_counts = set()
    for _ in range(6):
        day_counts.add(sum(item.objectName().startswith("day-") for item in driver.iter_items()))
        driver.click("earlierMonth")
    assert day_counts == {35, 42}
