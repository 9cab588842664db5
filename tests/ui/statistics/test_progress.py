"""UI tests for the Progress page."""

import pytest
from PySide6.QtCore import Qt

from harness.finished_games import generate_history
from harness.simulated_players import PlayerBehaviour, simulate_games
from sweeper_app.rules.levels import LEVELS
from sweeper_app.statistics.results import BoardSize
from sweeper_app.storage.history import History


def focus_item(driver, name):
    driver.find_item(name).forceActiveFocus(Qt.FocusReason.TabFocusReason)


def click_items(driver, *names):
    for name in names:
        focus_item(driver, name)  # Focusing scrolls the item into view.
        driver.click(name)
        driver.wait_for_progress_page()


def launch_with_history(launch_app, profile_directory, games):
    History(profile_directory, pytest.fail).import_games(games)
    driver = launch_app()
    click_items(driver, "link-progress")
    return driver


@pytest.fixture
def history_driver(launch_app, tmp_path, monkeypatch):
    """An app showing the Progress page for 900 random, 4 assisted and 1 custom game."""
    for module in ("background_reviewer", "summary"):
        monkeypatch.setattr(f"sweeper_app.models.statistics.{module}.MAX_REPORT_GAMES", 5)
    game = next(generate_history(1, kind="known"))
    custom_game = game._replace(result=game.result._replace(size=BoardSize("flat", 5, 7, 3)))
    games = [*generate_history(900), *generate_history(4, kind="helped"), custom_game]
    return launch_with_history(launch_app, tmp_path, games)


def test_empty_state_starts_new_game(driver):
    click_items(driver, "link-progress")
    assert not driver.is_visible("filter")
    driver.click("firstGameButton")
    assert driver.models.navigation.is_game_visible


def test_filter_separates_levels_and_kinds(history_driver):
    assert history_driver.evaluate_expression("winRate", "description").endswith("of 900")
    click_items(history_driver, "filter", "filter-helped", "measure-wins")
    assert history_driver.evaluate_expression("winRate", "description").endswith("of 4")
    click_items(history_driver, "filter-flat-5x7x3", "measure-speed")
    assert history_driver.evaluate_expression("filter", "text") == "5 × 7, 3 mines · Known board"
    assert history_driver.models.history.game_list.totalText == "1 game"
    click_items(history_driver, "filter-all-boards")
    assert history_driver.evaluate_expression("winRate", "description").endswith("of 901")
    assert history_driver.models.history.game_list.totalText == "905 games"


def test_arrow_keys_select_plot_point(history_driver):
    focus_item(history_driver, "progressPlot")
    assert "701 to 900" in history_driver.evaluate_expression("progressPlot", "valueText")
    history_driver.press_keys("Left")
    assert "683 to 882" in history_driver.evaluate_expression("progressPlot", "valueText")


def test_game_list_filters_sorts_paginates_and_opens_replay(history_driver):
    games, loaded_records = history_driver.models.history.game_list, []
    games.recordLoaded.connect(loaded_records.append)
    click_items(history_driver, "outcome-won", "sort-time")
    times = [games.data(games.index(row))["time"] for row in range(games.rowCount())]
    assert times == sorted(times)
    assert 100 <= len(times) <= 200  # The view may prefetch one page.
    focus_item(history_driver, "gameList")
    history_driver.press_keys("End")
    history_driver.wait_until(lambda: games.rowCount() > len(times))
    history_driver.press_keys("Down", "Return")
    history_driver.wait_until(lambda: loaded_records)
    assert loaded_records[0].mine_count == 10
    history_driver.render_frame()
    history_driver.models.navigation.navigateBack()
    history_driver.wait_until(lambda: history_driver.is_visible(f"game-{len(times)}"))


@pytest.mark.parametrize("key", ["PgDown", "End"])
def test_scroll_offset_is_restored_on_return(history_driver, key):
    history_driver.resize(400, 640)
    history_driver.press_keys(key)
    scroll_y = history_driver.evaluate_expression("pageScroller", "contentY")
    history_driver.models.navigation.openPage("about")
    history_driver.click("pageBack")
    history_driver.wait_for_progress_page()
    assert history_driver.evaluate_expression("pageScroller", "contentY") == scroll_y > 0


def test_report_buttons_open_lesson_drills_and_replay(launch_app, tmp_path):
    games = simulate_games(PlayerBehaviour(missed_patterns=("1-1",)), 12, LEVELS[1])
    driver = launch_with_history(launch_app, tmp_path, games)
    models = driver.models
    assert "1-1" in driver.evaluate_expression("headline", "text")
    click_items(driver, "headlineAction")
    assert (models.game.mode, models.lessonMode.lesson.name) == (models.lessonMode, "one-one")
    models.navigation.navigateBack()
    driver.wait_for_progress_page()
    focus_item(driver, "drill-1-1")
    driver.press_keys("Space")
    driver.wait_until(lambda: models.game.mode is models.drillMode)
    models.navigation.navigateBack()
    driver.wait_for_progress_page()
    loaded_records = []
    models.history.game_list.recordLoaded.connect(loaded_records.append)
    click_items(driver, "cause-needless-guess")
    driver.wait_until(lambda: loaded_records)
    assert (loaded_records[0].moves[-1].row, loaded_records[0].moves[-1].col) in loaded_records[
        0
    ].mines


def test_settings_page_has_export_and_import_buttons(driver):
    driver.click("link-settings")
    assert all(driver.is_visible(name) for name in ("exportProfile", "importProfile", "exportCsv"))
