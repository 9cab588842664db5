"""Play from a checkout: `python3 tools/run.py [sweeper arguments]`.

The first run creates `.venv` and installs missing system libraries.
"""

import os
import signal
import subprocess
import sys

from bootstrap import ROOT, dependencies
from bootstrap.environment import RUN_LOCK
from bootstrap.prepare import prepare_environment

# The app's parser cannot be imported before setup. A test compares COMMANDS with it.
COMMANDS = {"generate", "info", "analyze", "review", "export", "import"}
PRINTING_OPTIONS = {"--version", "--help", "-h"}
FREE_TEXT_OPTIONS = {"--data-dir"}


def needs_window(arguments: list[str]) -> bool:
    return not any(
        argument in COMMANDS | PRINTING_OPTIONS and previous not in FREE_TEXT_OPTIONS
        for previous, argument in zip(["", *arguments], arguments, strict=False)
    )


def main(arguments: list[str]) -> int:
    if needs_window(arguments):
        python = prepare_environment([RUN_LOCK], dependencies.WINDOW, optional=dependencies.SOUND)
    else:
        python = prepare_environment([RUN_LOCK], dependencies.COMMAND_LINE)
    # -P keeps the caller's working directory off the import path.
    command = [str(python), "-P", "-m", "sweeper_app", *arguments]
    variables = {**os.environ, "PYTHONPATH": str(ROOT)}
    if os.name == "posix":
        os.execve(python, command, variables)
    # Windows cannot replace a process. Both processes receive Ctrl+C; only the child handles it.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command, env=variables)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
