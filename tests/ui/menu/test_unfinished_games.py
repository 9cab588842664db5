"""Tests the Unfinished games page."""

import json
import subprocess
import sys

from harness.app_driver import RIGHT
from tests.support.profiles import create_running_game


def open_unfinished_page(driver):
    driver.click("link-unfinished")
    driver.wait_until(lambda: driver.is_visible("unfinished-0"))
    driver.render_frame()


def test_replaced_games_can_be_listed_continued_and_discarded(launch_app, tmp_path, fake_time):
    driver = launch_app("cybergrid", "hard", seed=1)
    driver.click(200)
    for mine in sorted(driver.board.mines)[:3]:
        driver.click(mine, RIGHT)
    hard_tiles = bytes(driver.board.tiles)
    driver = launch_app("cybergrid", "easy")
    driver.click(3, RIGHT)
    driver = launch_app()
    command = [sys.executable, "-m", "sweeper_app", "info", "--unfinished", "--json"]
    entries = json.loads(subprocess.check_output([*command, "--data-dir", tmp_path], timeout=60))
    assert [(entry["cols"], entry["status"]) for entry in entries] == [
        (9, "ready"),
        (30, "playing"),
    ]
    open_unfinished_page(driver)
    assert driver.evaluate_expression("unfinished-1", "text") == "CyberGrid, Hard"
    assert "% cleared" in driver.evaluate_expression("unfinished-1", "Accessible.description")
    driver.click("unfinished-1-discard")
    assert not driver.is_visible("unfinished-1")
    driver.click("undoButton")
    driver.wait_until(lambda: driver.is_visible("unfinished-1"))
    driver.render_frame()
    driver.click("unfinished-1")
    assert driver.board.tiles == hard_tiles
    driver.click("menuButton")
    open_unfinished_page(driver)
    fake_time.seconds += 1
    driver.click("unfinished-1-discard")
    assert launch_app().models.menu.unfinishedCount == 1


def test_page_shows_retention_text_and_loads_older_games(launch_app, monkeypatch):
    monkeypatch.setattr("sweeper_app.models.menu.unfinished_games.PAGE_SIZE", 2)
    driver = launch_app()
    driver.models.profile.add_saves(create_running_game() for _ in range(3))
    driver = launch_app()
    open_unfinished_page(driver)
    assert driver.is_visible("retentionLabel")
    assert "until you finish or discard it" in driver.evaluate_expression("retentionLabel", "text")
    assert not driver.is_visible("unfinished-2")
    driver.click("olderGames")
    driver.wait_until(lambda: driver.is_visible("unfinished-2"))
    assert not driver.is_visible("olderGames")


def test_discard_all_button_empties_page_and_undo_restores_rows(driver):
    driver.models.profile.add_saves(create_running_game() for _ in range(3))
    driver.models.navigation.openPage("unfinished")
    driver.wait_until(lambda: driver.is_visible("unfinished-2"))
    driver.tap("discardAllButton")
    driver.wait_until(lambda: driver.is_visible("undoButton"))
    assert not any(map(driver.is_visible, ("unfinished-0", "discardAllButton")))
    driver.tap("undoButton")
    driver.wait_until(lambda: driver.is_visible("unfinished-2"))
