"""Operates the controls through `QAccessible`, as the platforms' screen reader bridges do."""

import pytest
from PySide6.QtGui import QAccessible

from harness.finished_games import generate_history
from harness.simulated_records import create_lost_record
from sweeper_app.storage.history import History


def get_interface(driver, name):
    return QAccessible.queryAccessibleInterface(driver.find_item(name))


def perform_action(driver, name, action):
    actions = get_interface(driver, name).actionInterface()
    assert action in actions.actionNames()
    actions.doAction(action)
    driver.process_events()


def test_slider_actions_change_settings(driver):
    driver.models.navigation.openPage("settings")
    driver.render_frame()
    settings = driver.models.settings
    for name, key, value, step in (
        ("holdSlider", "hold_ms", 600, 50),
        ("cellSizeSlider", "cell_size", 32, 4),
        ("volumeSlider", "volume", 20, 5),
    ):
        get_interface(driver, name).valueInterface().setCurrentValue(value)
        assert getattr(settings.preferences, key) == value
        perform_action(driver, name, "Increase")
        assert getattr(settings.preferences, key) == value + step
        perform_action(driver, name, "Decrease")
        assert getattr(settings.preferences, key) == value
        settings.set(key, value - step)
        assert driver.find_item(name).property("value") == value - step


def test_timeline_actions_seek_replay(driver):
    replay = driver.models.replay
    replay.play_record(create_lost_record())
    driver.wait_until(lambda: driver.is_visible("timeline"))
    get_interface(driver, "timeline").valueInterface().setCurrentValue(replay.durationMs // 2)
    assert replay.timeMs == replay.durationMs // 2
    perform_action(driver, "timeline", "Increase")
    assert replay.timeMs == pytest.approx(replay.durationMs * 0.52, abs=1)


@pytest.mark.parametrize("action", ["Press", "Toggle"])
def test_action_opens_progress_filter_and_selects_level(launch_app, tmp_path, action):
    History(tmp_path, pytest.fail).import_games(list(generate_history(2)))
    driver = launch_app()
    perform_action(driver, "level-hard", action)
    assert driver.models.settings.preferences.get_level_name("cybergrid") == "hard"
    driver.models.navigation.openPage("progress")
    driver.wait_for_progress_page()
    for expected in (True, False):
        perform_action(driver, "filter", action)
        assert driver.find_item("filter").property("selected") == expected
        assert bool(get_interface(driver, "filter").state().checked) == expected
