"""Smoke-tests an installed `sweeper` command outside the checkout."""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

from checks.display import start_display

GAME_SURFACES = {"cybergrid": "flat", "mobius": "mobius"}
TIMEOUT_S = 60
# Long enough to render the first frames, which report a missing shader or image.
MONITOR_DURATION_S = 3


class CheckError(Exception):
    """The wheel or the installed program failed a check."""


class Installation:
    def __init__(self, bin_directory: Path, working_directory: Path) -> None:
        self._bin_directory = bin_directory
        self._working_directory = working_directory
        inherited_variables = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("PYTHON", "QT_", "QML", "QSG_"))
        }
        self._variables = inherited_variables | {
            "QT_FORCE_STDERR_LOGGING": "1",
            "QT_MESSAGE_PATTERN": "Qt %{type} [%{category}] %{message}",
        }
        if sys.platform == "linux":  # Qt warns if either variable is unset
            self._variables |= {"LC_ALL": "C.UTF-8", "XDG_RUNTIME_DIR": str(working_directory)}

    def run_program(self, program: str, *arguments: str | Path, stdin: str = "") -> str:
        result = subprocess.run(
            [self._bin_directory / program, *arguments],
            input=stdin,
            capture_output=True,
            text=True,
            cwd=self._working_directory,
            env=self._variables,
            timeout=TIMEOUT_S,
        )
        if result.returncode:
            command = " ".join([program, *map(str, arguments)])
            raise CheckError(f"`{command}` exited with {result.returncode}:\n{result.stderr}")
        return result.stdout

    def check_command_line(self, version: str) -> None:
        if (output := self.run_program("sweeper", "--version").strip()) != f"sweeper {version}":
            raise CheckError(f"--version printed {output!r}, expected version {version}")
        for game in GAME_SURFACES:
            options = ["--game", game, "--size", "16x30", "--mines", "99", "--seed", "1"]
            record = self.run_program("sweeper", "generate", *options)
            info = self.run_program("sweeper", "info", "-", "--json", stdin=record)
            _check_game_info(info, game, "playing")

    def check_window(self, game: str) -> None:
        profile = self._working_directory / game
        log_path = self._working_directory / f"{game}.log"
        command = [str(self._bin_directory / "sweeper"), "--game", game, "--data-dir", str(profile)]
        with start_display() as display_variables, log_path.open("wb") as stderr:
            variables = self._variables | display_variables
            process = subprocess.Popen(
                command, cwd=self._working_directory, env=variables, stderr=stderr
            )
            try:
                failure = _monitor_startup(process, variables)
            finally:
                process.kill()
                process.wait()
        log_text = log_path.read_text(errors="replace")
        if failure or has_warning(log_text):
            raise CheckError(f"{game} {failure or 'logged a warning'}:\n{log_text}")
        info = self.run_program("sweeper", "info", "--saved", game, "--data-dir", profile, "--json")
        _check_game_info(info, game, "ready")


def has_warning(stderr: str) -> bool:
    """Whether `stderr` has a Qt warning or a traceback. Graphics and audio drivers are ignored."""
    audio_prefixes = r"\[qt\.multimedia|\[default\] PulseAudioService: "
    pattern = rf"^(Qt (warning|critical|fatal) (?!{audio_prefixes})|Traceback )"
    return re.search(pattern, stderr, re.MULTILINE) is not None


def _monitor_startup(process: subprocess.Popen[bytes], variables: dict[str, str]) -> str | None:
    """Return a failure description, or None if `process` opens a window and keeps running."""
    deadline = time.monotonic() + TIMEOUT_S
    while process.poll() is None and not _has_window(process, variables):
        if time.monotonic() > deadline:
            return "opened no window"
        time.sleep(0.1)
    try:
        return f"exited with {process.wait(MONITOR_DURATION_S)}"
    except subprocess.TimeoutExpired:
        return None


def _has_window(process: subprocess.Popen[bytes], variables: dict[str, str]) -> bool:
    if sys.platform != "linux":  # `xdotool` is unavailable, so use a fixed delay
        time.sleep(MONITOR_DURATION_S)
        return True
    command = ["xdotool", "search", "--onlyvisible", "--pid", str(process.pid)]
    result = subprocess.run(command, env=variables, capture_output=True, timeout=TIMEOUT_S)
    return result.returncode == 0


def _check_game_info(info: str, game: str, status: str) -> None:
    fields = json.loads(info)
    if (fields["surface"], fields["status"]) != (GAME_SURFACES[game], status):
        raise CheckError(f"expected a {game} game with status {status!r}, got {info}")
