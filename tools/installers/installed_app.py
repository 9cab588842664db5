"""Drives an installed app as a black box, with no Python on its `PATH`.

The app is observed only through its command line, its profile and screenshots.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageGrab

from bootstrap import ROOT
from harness.desktop import wait_until
from installers.product import WORK_DIRECTORY, PackagingError
from sweeper_app import SweeperError
from sweeper_app.storage import row_table
from sweeper_app.storage.profile_directory import HISTORY_FILE_NAME
from sweeper_app.storage.rows import PROGRESS

REPLAY_FIXTURE = ROOT / "tests" / "fixtures" / "smoke.evf"
_TIMEOUT_S = 60
_INHERITED_VARIABLES = ("SYSTEMROOT", "SYSTEMDRIVE", "WINDIR", "TEMP", "TMP", "TMPDIR")
_MIN_PIXEL_DIFFERENCE = 24


def assert_true(condition: object, expected: str) -> None:
    if not condition:
        raise PackagingError(f"the smoke test expected {expected}")


def assert_within_timeout(condition: Callable[[], object], expected: str) -> None:
    try:
        wait_until(condition, _TIMEOUT_S)
    except TimeoutError:
        raise PackagingError(f"the smoke test expected {expected} within {_TIMEOUT_S} s") from None


def measure_difference(first: Image.Image, second: Image.Image) -> float:
    """Return the fraction of pixels that differ by at least `_MIN_PIXEL_DIFFERENCE` of 255."""
    histogram = ImageChops.difference(first, second).convert("L").histogram()
    return sum(histogram[_MIN_PIXEL_DIFFERENCE:]) / sum(histogram)


class InstalledApp:
    screenshot_directory = WORK_DIRECTORY / "smoke"

    def __init__(self, executable: Path, home_directory: Path) -> None:
        self.executable, self.home_directory = executable, home_directory
        self.profile_directory = home_directory / "profile"
        self.replay_path = home_directory / "a replay.evf"
        self.truncated_replay_path = home_directory / "truncated replay.evf"
        shutil.copy(REPLAY_FIXTURE, self.replay_path)
        self.truncated_replay_path.write_bytes(REPLAY_FIXTURE.read_bytes()[:-9])
        # The environment of xdotool; empty without an X server. The app inherits only DISPLAY.
        self.display_variables: dict[str, str] = {}

    def start(self, *arguments: object, **streams: Any) -> subprocess.Popen[str]:
        home = str(self.home_directory)
        variables = {name: os.environ[name] for name in _INHERITED_VARIABLES if name in os.environ}
        if self.display_variables:
            variables["DISPLAY"] = self.display_variables["DISPLAY"]
        variables |= dict.fromkeys(("HOME", "USERPROFILE", "XDG_RUNTIME_DIR", "PATH"), home)
        variables |= {"LANG": "C.UTF-8", "LIBGL_ALWAYS_SOFTWARE": "1"}
        command = [str(self.executable), *map(str, arguments)]
        return subprocess.Popen(command, cwd=home, env=variables, encoding="utf-8", **streams)

    def start_window(self, *arguments: object, **streams: Any) -> subprocess.Popen[str]:
        return self.start("--data-dir", self.profile_directory, *arguments, **streams)

    def start_from_file_manager(self, path: Path) -> subprocess.Popen[str]:
        """Open `path` with no controlling terminal and no standard streams."""
        null = subprocess.DEVNULL
        return self.start_window(path, stdin=null, stdout=null, stderr=null, start_new_session=True)

    def choose_in_file_dialog(self, path: Path) -> None:
        self.press_keys("ctrl+l")
        self.run_xdotool("type", path)
        self.press_keys("Return")

    def run_command(self, *arguments: object, stdin_text: str = "") -> tuple[int, str]:
        """Return the exit code, and stdout or, if that is empty, stderr."""
        pipe = subprocess.PIPE
        with self.start(*arguments, stdin=pipe, stdout=pipe, stderr=pipe) as process:
            try:
                stdout, stderr = process.communicate(stdin_text, _TIMEOUT_S)
            finally:
                process.kill()
        return process.returncode, stdout or stderr

    def run_json_command(self, *arguments: object, stdin_text: str = "") -> dict[str, Any]:
        """Return the parsed `--json` output, or an empty dict if the exit code is 1."""
        exit_code, output = self.run_command(*arguments, "--json", stdin_text=stdin_text)
        assert_true(exit_code in (0, 1), f"exit code 0 or 1 from {arguments}, but got: {output}")
        return json.loads(output) if exit_code == 0 else {}

    def read_saved_game(self, game: str) -> dict[str, Any]:
        return self.run_json_command("info", "--saved", game, "--data-dir", self.profile_directory)

    def read_profile_entry(self, key: str) -> dict[str, Any]:
        """Return the JSON object at `key` in `sweeper.ini`, or an empty dict."""
        with suppress(OSError):
            for line in (self.profile_directory / "sweeper.ini").read_text("utf-8").splitlines():
                if line.startswith(f"{key}="):
                    return dict(json.loads(json.loads(line.partition("=")[2])))
        return {}

    def list_perfect_puzzles(self) -> list[str]:
        """Return the ids in the database, or an empty list if it is missing or being written."""
        # Read a copy, because a Linux process does not see the locks of an app under Wine.
        with tempfile.TemporaryDirectory() as directory, suppress(OSError, SweeperError):
            path = Path(shutil.copy(self.profile_directory / HISTORY_FILE_NAME, directory))
            with row_table.open_snapshot(path) as database:
                rows = row_table.read_collection(database, PROGRESS).values()
            return [puzzle_id for row in rows for puzzle_id in row.get("perfect", [])]
        return []

    @contextmanager
    def open_window(
        self, *arguments: object, file_manager_path: Path | None = None, ini_text: str = ""
    ) -> Iterator[None]:
        """Run the app on a new profile. Fail if it exits early or writes to stderr."""
        shutil.rmtree(self.profile_directory, ignore_errors=True)
        if ini_text:
            self.profile_directory.mkdir(parents=True)
            (self.profile_directory / "sweeper.ini").write_text(ini_text, "utf-8")
        with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as log:
            if file_manager_path:
                process = self.start_from_file_manager(file_manager_path)
            else:
                process = self.start_window(*arguments, stderr=log)
            try:
                if self.display_variables:
                    assert_within_timeout(
                        lambda: process.poll() is not None or self.is_window_active(), "a window"
                    )
                    assert_true(process.poll() is None, "the app to start")
                yield
                assert_true(process.poll() is None, "the app to keep running")
                if self.display_variables:
                    self.press_keys("ctrl+q")
                    assert_true(process.wait(_TIMEOUT_S) == 0, "exit code 0 after Ctrl+Q")
            finally:
                process.kill()
                process.wait()
                log.seek(0)
                stderr = log.read()
                print(stderr, end="", file=sys.stderr)
        # Outside Xvfb, the machine's graphics and sound drivers may print warnings.
        has_app_error = "Traceback" in stderr or ".qml:" in stderr
        assert_true(not (stderr if self.display_variables else has_app_error), "an empty stderr")

    def run_xdotool(self, *arguments: object) -> str:
        return subprocess.run(
            ["xdotool", *map(str, arguments)],
            env=self.display_variables,
            capture_output=True,
            text=True,
            timeout=_TIMEOUT_S,
            check=False,
        ).stdout

    def is_window_active(self, title: str = "Sweeper") -> bool:
        # "xdotool search" fails if any window closes during the search.
        return self.run_xdotool("getactivewindow", "getwindowname").strip() == title

    def press_keys(self, *key_names: str) -> None:
        self.run_xdotool("key", "--delay", 12, *key_names)

    def capture_screenshot(self, name: str) -> Image.Image:
        """Wait until the screen is drawn and stable. Save it as `name`.png, and return it."""
        display = self.display_variables["DISPLAY"]
        screenshot = ImageGrab.grab(xdisplay=display)

        def is_stable() -> bool:
            nonlocal screenshot
            time.sleep(0.6)
            previous, screenshot = screenshot, ImageGrab.grab(xdisplay=display)
            is_drawn = screenshot.getcolors(1000) is None
            return is_drawn and measure_difference(previous, screenshot) < 0.002

        try:
            assert_within_timeout(is_stable, f"a stable screenshot of {name}")
        finally:
            self.screenshot_directory.mkdir(parents=True, exist_ok=True)
            screenshot.save(self.screenshot_directory / f"{name}.png")
        return screenshot
