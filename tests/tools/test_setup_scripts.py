"""Tests of run.py and check.py, and of the wheel check."""

import argparse
import ast
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import check
import run
from bootstrap import ROOT
from checks.installed import has_warning
from checks.wheel import find_missing_files
from sweeper_app.cli.arguments import parse_arguments


def run_py(prelude: str, *arguments: str, cwd: Path) -> subprocess.CompletedProcess[str]:
    """Run `prelude` and then run.py, with the current interpreter instead of `.venv`."""
    code = (
        f"import sys; sys.path.insert(0, {str(ROOT / 'tools')!r}); {prelude}; import run;"
        "run.prepare_environment = lambda *_, **__: sys.executable;"
        "sys.exit(run.main(sys.argv[1:]))"
    )
    command = [sys.executable, "-I", "-c", code, *arguments]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=60)


def test_run_preserves_working_directory_stdout_and_exit_code(tmp_path):
    (tmp_path / "sweeper_app.py").write_text(
        "raise SystemExit('imported from the working directory')"
    )
    board = ["--game", "mobius", "--level", "beginner"]
    record = run_py("pass", "generate", *board, cwd=tmp_path).stdout
    (tmp_path / "a board.sweeper").write_text(record)
    assert run_py("pass", "info", "a board.sweeper", cwd=tmp_path).returncode == 0
    assert run_py("pass", "info", "missing.sweeper", cwd=tmp_path).returncode == 2


def test_run_exits_with_version_error_on_old_python(tmp_path):
    result = run_py("import pathlib; sys.version_info = (3, 9, 2)", cwd=tmp_path)
    assert result.returncode == 1
    assert result.stderr.startswith("Sweeper needs Python 3.15 or newer, and this is Python 3.9.")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("", True),
        ("--game mobius", True),
        ("--data-dir info", True),
        ("--data-dir info info --saved mobius", False),
        ("generate --game mobius", False),
        ("--version", False),
    ],
)
def test_needs_window_is_false_only_for_console_commands(line, expected):
    assert run.needs_window(line.split()) == expected


def test_needs_window_is_false_for_every_command_of_app_parser(monkeypatch):
    subparser_actions = []
    add_subparsers = argparse.ArgumentParser.add_subparsers

    def record_subparsers(parser, **options):
        subparser_actions.append(add_subparsers(parser, **options))
        return subparser_actions[-1]

    monkeypatch.setattr(argparse.ArgumentParser, "add_subparsers", record_subparsers)
    parse_arguments([])
    commands = {name for action in subparser_actions for name in action.choices}
    assert commands == run.COMMANDS
    assert [name for name in commands if run.needs_window([name])] == []


@pytest.mark.parametrize(
    "name", ["bootstrap/__init__", "bench", "check", "faults", "lock", "package", "run", "wine"]
)
def test_bootstrap_script_parses_on_python_3_8(name):
    ast.parse((ROOT / "tools" / f"{name}.py").read_bytes(), feature_version=(3, 8))


def test_parse_steps_returns_all_or_named_steps_in_order():
    assert check.parse_steps([]) == list(check.STEPS)
    assert check.parse_steps(["qmllint", "mypy"]) == ["mypy", "qmllint"]
    with pytest.raises(SystemExit):
        check.parse_steps(["mypi"])


def test_run_steps_continues_after_failure_and_returns_1(monkeypatch, capsys):
    python = Path(sys.executable)
    steps = {
        "bad": [python.name, "-c", "raise SystemExit(3)"],
        "absent": ["no-such-program"],
        "good": [python.name, "-c", "pass"],
    }
    monkeypatch.setattr(check, "STEPS", steps)
    assert check.run_steps(["good"], python.parent) == 0
    assert check.run_steps(list(steps), python.parent) == 1
    assert capsys.readouterr().out.endswith("Failed: bad, absent\n")


def test_wheel_check_lists_files_missing_from_wheel(tmp_path):
    for name in "qml/Main.qml", "resources/shaders/strip.frag":
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    with zipfile.ZipFile(tmp_path / "a.whl", "w") as wheel:
        wheel.writestr("sweeper_app/qml/Main.qml", "")
    assert find_missing_files(tmp_path / "a.whl", tmp_path) == ["resources/shaders/strip.frag"]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Qt warning [default] Main.qml:3: ReferenceError: x is not defined", True),
        ("Traceback (most recent call last):", True),
        ("Qt warning [qt.multimedia.ffmpeg] no audio device", False),
        ("Qt warning [default] PulseAudioService: pa_context_connect() failed", False),
        ("libEGL warning: DRI3 is not available", False),
    ],
)
def test_has_warning_ignores_driver_messages(line, expected):
    assert has_warning(f"other output\n{line}\n") == expected
