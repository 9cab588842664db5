"""Test and package Sweeper for Windows under Wine: `python3 tools/wine.py COMMAND`.

    setup                 download Wine, Windows Python and the wheels into build/wine/
    pytest [ARGUMENT...]  run the tests on a virtual display
    python [ARGUMENT...]  run Windows Python on a virtual display
    package [STAGE...]    build the Windows installer into dist/, and test it

Each command first installs its missing dependencies. See docs/packaging.md.
"""

import os
import subprocess
import sys

from bootstrap import ROOT, dependencies
from bootstrap.environment import DEV_LOCK, RUN_LOCK
from bootstrap.prepare import EXIT_INTERRUPTED, prepare_environment

COMMANDS = ("setup", "pytest", "python", "package")


def main(arguments: list[str]) -> int:
    if not arguments or arguments[0] not in COMMANDS:
        print(__doc__)
        return 0 if arguments in (["-h"], ["--help"]) else 2
    if sys.platform != "linux" or os.uname().machine != "x86_64":
        sys.exit("This tool needs Linux on x86-64.")
    python = prepare_environment([RUN_LOCK, DEV_LOCK], dependencies.WINE)
    python_path = os.pathsep.join([str(ROOT / "tools"), str(ROOT)])
    command = [str(python), "-P", "-m", "wine_host", *arguments]
    try:
        return subprocess.call(command, env={**os.environ, "PYTHONPATH": python_path})
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
