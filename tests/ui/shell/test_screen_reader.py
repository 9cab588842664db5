"""Tests the app through AT-SPI, as a screen reader uses it."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from harness.desktop import DesktopDriver, start_desktop, wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="AT-SPI requires Linux")
CONTROL_ROLES = {
    "push button",
    "toggle button",
    "check box",
    "radio button",
    "slider",
    "table cell",
}


@pytest.fixture
def reader_and_driver(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with start_desktop() as variables:
        variables |= {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1", "XDG_RUNTIME_DIR": str(tmp_path)}
        bus_command = ["dbus-run-session", "sh", "-c", "echo $DBUS_SESSION_BUS_ADDRESS; cat"]
        with subprocess.Popen(
            bus_command, env=variables, stderr=subprocess.DEVNULL, **pipes
        ) as bus:
            variables["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
            reader_command = [
                "/usr/bin/python3",
                "-P",
                Path(__file__).with_name("screen_reader.py"),
            ]
            with subprocess.Popen(reader_command, env=variables, **pipes) as reader:

                def read_snapshot():
                    print(file=reader.stdin, flush=True)
                    return json.loads(reader.stdout.readline())

                read_snapshot()
                driver = DesktopDriver(variables, tmp_path)
                yield read_snapshot, driver
                driver.close()


def test_screen_reader_gets_control_names_and_game_announcements(reader_and_driver):
    read_snapshot, driver = reader_and_driver

    def wait_for_controls(expected_name):
        wait_until(lambda: expected_name in [node["name"] for node in read_snapshot()["objects"]])
        controls = [
            node
            for node in read_snapshot()["objects"]
            if node["focusable"] or node["role"] in CONTROL_ROLES
        ]
        assert [node for node in controls if not node["name"]] == []
        return {node["name"]: node for node in controls}

    def wait_for_event(event_type, expected_text):
        wait_until(
            lambda: any(
                event_type in event and expected_text in text
                for event, text in read_snapshot()["announcements"]
            )
        )

    menu = wait_for_controls("New game")
    assert {"CyberGrid", "MobiusSweeper", "Hard", "No-Guess", "Settings"} <= set(menu)
    assert (menu["Easy"]["checked"], menu["Hard"]["checked"]) == (True, False)
    assert menu["New game"]["focused"]
    for key, name in (
        ("ctrl+comma", "Hold delay"),
        ("k", "Cursor left"),
        ("F1", "Learn by playing, in one minute"),
    ):
        driver.press_keys(key)
        assert name in wait_for_controls(name)
        driver.press_keys("Escape")
    for game, centre_cell in (("cybergrid", "Row 5, column 6"), ("mobius", "Row 3, column 22")):
        driver.evaluate_expression(f"app.models.settings.set('game', {game!r})")
        driver.press_keys("ctrl+n")
        wait_for_controls("Skip")
        driver.press_keys("Escape", "Right")
        wait_for_event("accessible-name", f"{centre_cell}: closed")
        assert wait_for_controls("Flag")[f"{centre_cell}: closed"]["focused"]
        driver.press_keys("f")
        wait_for_event("announcement", f"{centre_cell}: flag. Threat")
        driver.press_keys("f", "f", "space")
        wait_for_event("announcement", f"{centre_cell}: blank")
        driver.press_keys("Escape")
    driver.evaluate_expression("app.models.navigation.openPage('learn')")
    assert "Chapter 5: Groups" in wait_for_controls("Start the chapter")
    driver.evaluate_expression("app.models.course.openChapter(10)")
    assert "Puzzle 1" in wait_for_controls("Puzzle 2")
    driver.evaluate_expression("app.models.puzzleMode.startPuzzle(1, 1)")
    wait_for_event("announcement", "Puzzle 1-1. Open every safe cell")
    driver.evaluate_expression("app.models.inputMapper.tap(min(app.board.mines))")
    wait_for_event("announcement", "1 slip")
