"""Tests for the qmlformat step of tools/check.py."""

import os
import subprocess
import sys

import pytest

from bootstrap import ROOT

FORMATTED_QML = "import QtQuick\n\nItem {\n    width: 1\n}\n"
UNFORMATTED_QML = FORMATTED_QML.replace("    width: 1", "  width:1")


def run_check(directory, qml, *options):
    (directory / "qml").mkdir()
    (directory / "qml" / "Main.qml").write_text(qml)
    return subprocess.run(
        [sys.executable, "-m", "checks.qmlformat", *options],
        cwd=directory,
        env={**os.environ, "PYTHONPATH": str(ROOT / "tools")},
        capture_output=True,
        text=True,
        timeout=120,
    )


def test_check_accepts_formatted_file_with_100_character_line(tmp_path):
    result = run_check(tmp_path, f"{FORMATTED_QML}// {'x' * 97}\n")
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize(
    ("qml", "expected_message"),
    [
        (UNFORMATTED_QML, "Main.qml: not formatted"),
        (f"{FORMATTED_QML}// {'x' * 98}\n", "Main.qml:6: over 100 characters"),
        (FORMATTED_QML.replace("}", ""), "Expected token"),
    ],
    ids=["unformatted", "long line", "not QML"],
)
def test_check_rejects_invalid_file_without_modification(tmp_path, qml, expected_message):
    result = run_check(tmp_path, qml)
    assert result.returncode == 1
    assert expected_message in result.stdout
    assert (tmp_path / "qml" / "Main.qml").read_text() == qml


def test_check_rejects_template_literal_that_spans_lines(tmp_path):
    qml = FORMATTED_QML.replace("width: 1", "objectName: `first\nsecond`")
    result = run_check(tmp_path, qml)
    assert result.returncode == 1
    assert "Main.qml:4: a template literal spans several lines" in result.stdout


def test_check_accepts_single_line_template_literal_and_backtick_in_comment(tmp_path):
    qml = FORMATTED_QML.replace("width: 1", "objectName: `${width} px` // an unpaired `")
    result = run_check(tmp_path, qml)
    assert result.returncode == 0, result.stdout + result.stderr


def test_check_formats_file_in_place_with_fix_option(tmp_path):
    assert run_check(tmp_path, UNFORMATTED_QML, "--fix").returncode == 0
    assert (tmp_path / "qml" / "Main.qml").read_text() == FORMATTED_QML
