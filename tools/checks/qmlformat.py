"""Checks the format, line length and template literals of the files in `./qml`.

With `--fix`, formats the files in place first.
"""

import argparse
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from configparser import ConfigParser
from pathlib import Path

SETTINGS_PATH = Path(__file__).parents[2] / ".qmlformat.ini"


def list_qml_files(directory: Path) -> list[Path]:
    return sorted(file.relative_to(directory) for file in directory.rglob("*.qml"))


def format_in_place(directory: Path) -> bool:
    """Run qmlformat on the files in `directory`, and return whether it reported no error."""
    qmlformat = Path(sysconfig.get_path("scripts"), "pyside6-qmlformat")
    command: list[str | Path] = [
        qmlformat,
        "--settings",
        SETTINGS_PATH,
        "--inplace",
        *list_qml_files(directory),
    ]
    result = subprocess.run(command, cwd=directory, capture_output=True)
    stderr = result.stderr.decode(errors="replace")
    print(stderr, end="")
    return result.returncode == 0 and not stderr


def find_format_errors(directory: Path, formatted_directory: Path) -> list[str]:
    settings = ConfigParser()
    settings.read(SETTINGS_PATH, encoding="utf-8")
    max_width = settings.getint("General", "MaxColumnWidth")
    errors = []
    for path in list_qml_files(directory):
        text = (directory / path).read_text(encoding="utf-8")
        if text != (formatted_directory / path).read_text(encoding="utf-8"):
            errors.append(f"{directory / path}: not formatted; run this check with --fix")
        # qmlformat does not wrap comments or string literals.
        for line_number, line in enumerate(text.splitlines(), 1):
            if len(line) > max_width:
                errors.append(f"{directory / path}:{line_number}: over {max_width} characters")
            # qmlformat wraps a long line inside a template literal, which changes its value.
            if line.partition("// ")[0].count("`") % 2:
                errors.append(
                    f"{directory / path}:{line_number}: a template literal spans several lines"
                )
    return errors


def main() -> int:
    parser = argparse.ArgumentParser(description="Check the format of the QML files.")
    parser.add_argument("--fix", action="store_true", help="format them in place first")
    should_fix, directory = parser.parse_args().fix, Path("qml")
    if not list_qml_files(directory):
        print("There are no QML files under qml/.")
        return 1
    with tempfile.TemporaryDirectory() as temporary_directory:
        formatted_directory = (
            directory
            if should_fix
            else shutil.copytree(directory, Path(temporary_directory, "qml"))
        )
        is_parsed = format_in_place(formatted_directory)
        errors = find_format_errors(directory, formatted_directory)
    print(*errors, f"Checked the format of {len(list_qml_files(directory))} files.", sep="\n")
    return 0 if is_parsed and not errors else 1


if __name__ == "__main__":
    sys.exit(main())
