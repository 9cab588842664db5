"""Runs the replay reader in a child process, in a temporary directory."""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from sweeper_app.formats import replay_child
from sweeper_app.formats.replay_formats import CHILD_ARGUMENT
from sweeper_app.language import format_message, translate
from sweeper_app.rules.errors import FormatError
from sweeper_app.solver.cancellation import check_cancelled

READER_TIMEOUT_S = 15.0
_POLL_INTERVAL_S = 0.02
_NO_WINDOW = getattr(subprocess, "CREATE_NO_WINDOW", 0)


class ReaderResult(NamedTuple):
    """The child process's results. `output` is None if the child wrote no valid JSON."""

    output: dict[str, Any] | None
    crash_log: str


def run_reader(data: bytes, extension: str) -> ReaderResult:
    try:
        with tempfile.TemporaryDirectory(
            prefix="sweeper-", ignore_cleanup_errors=True
        ) as directory_name:
            working_directory = Path(directory_name)
            # The copy has a fixed ASCII name, so ms-toollib never receives the original path.
            (working_directory / replay_child.REPLAY_FILE).write_bytes(data)
            if _run_child(extension, working_directory) == replay_child.EXIT_NO_LIBRARY:
                raise FormatError(
                    translate(
                        "Errors",
                        "reading this replay needs the ms-toollib package, which is not installed "
                        "(it has no build for Windows on Arm)",
                    )
                )
            log_path = working_directory / "crash.log"
            return ReaderResult(
                _read_child_output(working_directory / replay_child.OUTPUT_FILE),
                log_path.read_text("utf-8", "replace") if log_path.exists() else "",
            )
    except subprocess.TimeoutExpired:
        raise FormatError(
            format_message(
                translate(
                    "Errors", "the replay is damaged or too long: it was not read within %1 s"
                ),
                f"{READER_TIMEOUT_S:g}",
            )
        ) from None
    except OSError as error:
        raise FormatError(
            format_message(
                translate("Errors", "the replay reader cannot be run: %1"), error.strerror or error
            )
        ) from None


def _run_child(extension: str, working_directory: Path) -> int:
    """Run the child and return its exit status. Kill it on timeout or cancellation."""
    command, devnull = [*build_child_command(), extension], subprocess.DEVNULL
    deadline = time.monotonic() + READER_TIMEOUT_S
    with subprocess.Popen(
        command,
        cwd=working_directory,
        stdin=devnull,
        stdout=devnull,
        stderr=devnull,
        creationflags=_NO_WINDOW,
    ) as child:
        try:
            while time.monotonic() < deadline:
                check_cancelled()
                with suppress(subprocess.TimeoutExpired):
                    return child.wait(_POLL_INTERVAL_S)
        finally:
            child.kill()
    raise subprocess.TimeoutExpired(command, READER_TIMEOUT_S)


def build_child_command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, CHILD_ARGUMENT]
    # `-P` keeps files in the script's directory from shadowing other modules.
    return [sys.executable, "-P", str(Path(replay_child.__file__).absolute())]


def _read_child_output(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except FileNotFoundError, ValueError:
        return None
