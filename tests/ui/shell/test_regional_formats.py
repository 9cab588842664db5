"""Tests that formats follow the system's region, and that words follow the UI language."""

from datetime import date, datetime

import pytest

from harness.simulated_records import create_lost_record
from sweeper_app.models.statistics import formatting
from tests.support.qml_items import collect_texts


@pytest.mark.parametrize(
    ("region", "language", "expected_texts", "first_day", "first_weekday_name"),
    [
        ("it_IT", "en", ["3 Feb 2027, 15:04", "1:02,059", "12.345"], "2027-02-01", "Mon"),
        ("en_US", "de", ["3. Feb. 2027, 3:04\u202fPM", "1:02.059", "12,345"], "2027-01-31", "So"),
    ],
)
def test_formats_follow_region(
    launch_app, set_region, region, language, expected_texts, first_day, first_weekday_name
):
    set_region(region)
    driver = launch_app()
    driver.set_preferences(language=language)
    assert [
        formatting.format_date_time(int(datetime(2027, 2, 3, 15, 4).timestamp() * 1000)),
        formatting.format_time(62_059),
        formatting.format_count(12_345),
    ] == expected_texts
    driver.models.daily.get_date = lambda: date(2027, 2, 3)
    driver.click("link-daily")
    assert driver.models.daily.listMonthDays(12 * 2027 + 1)[0]["day"] == first_day
    labels = [item for item in driver.iter_items() if item.property("weekday") is not None]
    assert min(labels, key=lambda label: label.x()).property("text") == first_weekday_name


def test_replay_rate_uses_regional_decimal_separator(launch_app, set_region):
    set_region("it_IT")
    driver = launch_app()
    driver.models.replay.play_record(create_lost_record())
    driver.wait_until(lambda: driver.is_visible("timeline"))
    (text,) = (text for text in collect_texts(driver) if text.startswith("3BV/s "))
    assert text[-3] == ","
