"""Update the translation catalogues from the source code, and compile them.

Run with the virtual environment's Python. Each language code argument creates a new catalogue.
"""

import argparse
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

ROOT = Path(__file__).parents[1]
TRANSLATIONS_DIRECTORY = ROOT / "resources" / "translations"
SOURCE_PATHS = (ROOT / "sweeper_app", ROOT / "qml")
# The source strings are English, so this catalogue contains only the plural forms.
ENGLISH_CATALOGUE = "sweeper_en.ts"
_PLACEHOLDER_PATTERN = re.compile(r"%n|%[1-9](?![0-9])")


def run_qt_tool(tool: str, *arguments: str | Path) -> None:
    program = Path(sysconfig.get_path("scripts")) / f"pyside6-{tool}"
    subprocess.run([program, "-silent", *arguments], check=True)


def update_catalogues(catalogues: list[Path]) -> None:
    """Add new source strings to `catalogues`, remove obsolete ones, and compile the `.qm` files."""
    options = ("-extensions", "py,qml", "-locations", "none", "-no-obsolete")
    english_paths = [path for path in catalogues if path.name == ENGLISH_CATALOGUE]
    if other_paths := [path for path in catalogues if path.name != ENGLISH_CATALOGUE]:
        run_qt_tool("lupdate", *options, *SOURCE_PATHS, "-ts", *other_paths)
    if english_paths:
        run_qt_tool("lupdate", *options, "-pluralonly", *SOURCE_PATHS, "-ts", *english_paths)
    run_qt_tool("lrelease", "-nounfinished", *catalogues)


class ValidationResult(NamedTuple):
    """Only `errors` fail the check, because a `missing` translation falls back to English."""

    errors: list[str]
    missing: list[str]


def validate_catalogues(catalogues: list[Path]) -> ValidationResult:
    result = ValidationResult([], [])
    for catalogue in catalogues:
        for context in ElementTree.parse(catalogue).iter("context"):
            for message in context.iter("message"):
                source = message.findtext("source", "")
                location = f"{catalogue.name}, {context.findtext('name')}: {source!r}"
                if missing_reason := _get_missing_reason(message):
                    # English has no fallback: a missing plural would be displayed as "mine(s)".
                    problems = (
                        result.errors if catalogue.name == ENGLISH_CATALOGUE else result.missing
                    )
                    problems.append(f"{location} {missing_reason}")
                elif error := _find_translation_error(message):
                    result.errors.append(f"{location} {error}")
    return result


def list_problems(catalogue: Path) -> list[str]:
    """Return the errors and missing translations of `catalogue`."""
    errors, missing = validate_catalogues([catalogue])
    return errors + missing


def check_catalogues(directory: Path = TRANSLATIONS_DIRECTORY) -> ValidationResult:
    """Validate updated copies of the catalogues, so that new source strings count as missing."""
    with tempfile.TemporaryDirectory() as temporary_directory:
        copies = [
            Path(shutil.copy(path, temporary_directory)) for path in sorted(directory.glob("*.ts"))
        ]
        update_catalogues(copies)
        result = validate_catalogues(copies)
        for compiled_path in (copy.with_suffix(".qm") for copy in copies):
            stored_path = directory / compiled_path.name
            if not stored_path.exists() or stored_path.read_bytes() != compiled_path.read_bytes():
                result.errors.append(f"{stored_path.name} is stale: run tools/translate.py")
    return result


def _list_forms(message: ElementTree.Element) -> list[str]:
    tag = "numerusform" if message.get("numerus") == "yes" else "translation"
    return [(element.text or "").strip() for element in message.iter(tag)]


def _get_missing_reason(message: ElementTree.Element) -> str:
    if not any(_list_forms(message)):
        return "is not translated"
    return "" if message.find("translation[@type]") is None else "is marked as unfinished"


def _find_translation_error(message: ElementTree.Element) -> str:
    if not all(forms := _list_forms(message)):
        return "has an empty plural form"
    expected = _find_placeholders(message.findtext("source", ""))
    has_mismatch = any(_find_placeholders(form) != expected for form in forms)
    return "has other placeholders than its translation" if has_mismatch else ""


def _find_placeholders(text: str) -> set[str]:
    return set(_PLACEHOLDER_PATTERN.findall(text))


def _parse_language_code(text: str) -> str:
    if not re.fullmatch("[a-z]{2,3}(_[A-Z]{2})?", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a language code such as fr or pt_BR")
    return text


def _iter_report_lines(result: ValidationResult) -> Iterator[str]:
    yield from result.missing
    if result.missing:
        yield f"Missing translations, which show in English: {len(result.missing)}"
    yield from (f"Error: {error}" for error in result.errors)
    if not result.missing and not result.errors:
        yield "Every text is translated."


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(description="Update and compile the catalogues.")
    parser.add_argument(
        "codes", nargs="*", type=_parse_language_code, metavar="CODE", help="such as fr"
    )
    parser.add_argument("--check", action="store_true", help="only say what is has_mismatch")
    options = parser.parse_args(arguments)
    if options.check:
        result = check_catalogues(TRANSLATIONS_DIRECTORY)
    else:
        new_paths = (TRANSLATIONS_DIRECTORY / f"sweeper_{code}.ts" for code in options.codes)
        catalogues = sorted({*TRANSLATIONS_DIRECTORY.glob("*.ts"), *new_paths})
        update_catalogues(catalogues)
        result = validate_catalogues(catalogues)
    # The encoding of a Windows console may not cover every character of the report.
    encoding = sys.stdout.encoding or "utf-8"
    report = "\n".join(_iter_report_lines(result))
    print(report.encode(encoding, "backslashreplace").decode(encoding))
    return 1 if result.errors else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
