"""Regenerate the lock files from pyproject.toml: `python3 tools/lock.py [--upgrade]`.

Requires uv on the PATH. Compatible pins are kept. The arguments go to `uv pip compile`.
"""

import shutil
import subprocess
import sys

from bootstrap import MIN_PYTHON, ROOT, format_version
from bootstrap.environment import DEV_LOCK, RUN_LOCK
from package import PACKAGE_LOCK

# Nuitka has no wheels. These options make its lock file override pip's --only-binary.
NUITKA_FROM_SOURCE = ["--no-binary", "nuitka", "--emit-build-options"]


def main(arguments: list[str]) -> int:
    uv = shutil.which("uv")
    if uv is None:
        sys.exit("uv is not on the PATH. Install it, for example: pipx install uv")
    # Relative paths, because uv writes them into the files.
    paths = RUN_LOCK, DEV_LOCK, PACKAGE_LOCK
    run_lock, dev_lock, package_lock = (lock.relative_to(ROOT).as_posix() for lock in paths)
    command = [uv, "pip", "compile", "--quiet", "--universal", "--generate-hashes"]
    command += ["--python-version", format_version(MIN_PYTHON)]
    command += ["--custom-compile-command", "python3 tools/lock.py", *arguments]
    sources_by_lock = {
        run_lock: ["pyproject.toml"],
        dev_lock: ["--group", "dev", "--constraint", run_lock],
        package_lock: ["--group", "package", "--constraint", run_lock, *NUITKA_FROM_SOURCE],
    }
    for lock, sources in sources_by_lock.items():
        if exit_code := subprocess.call([*command, *sources, "--output-file", lock], cwd=ROOT):
            return exit_code
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
