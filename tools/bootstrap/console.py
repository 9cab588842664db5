"""Setup writes only to stderr, because stdin and stdout are reserved for the app."""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path


class SetupError(Exception):
    """A fatal setup error. The message tells the user how to fix it."""


def log_message(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run_command(command: Sequence[str | Path]) -> bool:
    """Run `command` with its output on stderr, and return whether it exited with 0."""
    try:
        return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0
    except OSError as error:
        log_message(f"Cannot run {command[0]}: {error.strerror}")
        return False
