"""Runs qmllint on every QML and JavaScript file in `./qml`, and fails on any warning."""

import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from checks.qml_discovery import discover_types
from checks.qml_types import write_modules


def main() -> int:
    # Given a relative path, qmllint does not find a singleton in its own qmldir.
    directory = Path("qml").resolve()
    files = sorted(
        file for suffix in ("qml", "js", "mjs") for file in directory.rglob(f"*.{suffix}")
    )
    if not files:
        print("There are no QML files under qml/.")
        return 1
    types = discover_types(Path("sweeper_app").resolve())
    qmllint = Path(sysconfig.get_path("scripts"), "pyside6-qmllint")
    with tempfile.TemporaryDirectory() as import_path:
        write_modules(types, Path(import_path))
        command: list[str | Path] = [qmllint, "--max-warnings", "0", "-I", import_path, *files]
        result = subprocess.run(command, stderr=subprocess.STDOUT, stdout=subprocess.PIPE)
    for line in result.stdout.decode(errors="replace").splitlines():
        if not line.endswith(f"' returned {result.returncode}"):  # skip the wrapper's exit message
            print(line)
    print(f"Linted {len(files)} files against {len(types)} Python types.")
    return 1 if result.returncode else 0


if __name__ == "__main__":
    sys.exit(main())
