import os
import socket
import subprocess
import sys

import pytest

from sweeper_app import __version__
from tests.support.common import FIXTURES_DIRECTORY, run_python

GENERATE_FLAT = "generate --game cybergrid"


@pytest.mark.parametrize(
    ("command", "expected_message"),
    [
        ("--colour", "unrecognized arguments: --colour"),
        ("--game chess", "'chess'"),
        ("--game mobius --level easy", "mobius has no level 'easy'"),
        ("--level easy", "need --game"),
        ("--seed 0", "need --game"),
        ("--game mobius --seed 1.5", "'1.5' is not a whole number"),
        ("--game mobius --seed 9007199254740993", "too large"),
        ("--data-dir=", "name is empty"),
        ("info", "either a FILE or --saved"),
        ("info x --saved mobius", "either a FILE or --saved"),
        ("generate --level easy", "needs --game"),
        (GENERATE_FLAT, "either --level, or both"),
        (f"{GENERATE_FLAT} --size 9x9", "either --level, or both"),
        (f"{GENERATE_FLAT} --level easy --mines 5", "either --level, or both"),
        (f"{GENERATE_FLAT} --size 9 --mines 5", "ROWSxCOLS"),
        (f"{GENERATE_FLAT} --size 1x9 --mines 1", "too small"),
        (f"{GENERATE_FLAT} --size 99999x99999 --mines 1", "too large"),
        (f"{GENERATE_FLAT} --size 9x9 --mines -1", "cannot be negative"),
        (f"{GENERATE_FLAT} --size 9x9 --mines 73 --no-guess", "at most 72 fit"),
        (f"{GENERATE_FLAT} --level easy --first 9,0", "(9, 0) is off the 9x9 board"),
        (f"{GENERATE_FLAT} --level easy --first 4", "ROW,COL"),
        (f"{GENERATE_FLAT} --level easy --count 0", "at least 1"),
    ],
)
def test_invalid_arguments_exit_2_with_one_line_error(run_cli, command, expected_message):
    run_cli(*command.split()).assert_rejected(expected_message)


def test_data_dir_option_rejects_regular_file(run_cli):
    run_cli("info", "--saved", "mobius", "--data-dir", __file__).assert_rejected("is not a folder")


def test_version_and_help_options_print_and_exit_0(run_cli):
    assert run_cli("--version") == (0, f"sweeper {__version__}\n", "")
    status, stdout, _ = run_cli("--help")
    assert status == 0
    assert all(word in stdout for word in ("generate", "info", "--game", "--data-dir"))


def test_module_entry_point_returns_exit_status_without_traceback():
    result = run_python("-m", "sweeper_app", "info", "-", input="{")
    assert result.returncode == 2
    assert result.stderr.startswith("sweeper: standard input: truncated")


@pytest.mark.parametrize(
    "command",
    [
        f"{GENERATE_FLAT} --level easy --count 1000000000".split(),
        ["info", FIXTURES_DIRECTORY / "v1" / "game.sweeper"],
        ["--help"],
    ],
    ids=["generate", "info", "help"],
)
def test_command_exits_0_without_error_on_closed_pipe(command):
    read_fd, write_fd = os.pipe()
    os.close(read_fd)
    with os.fdopen(write_fd, "wb") as pipe:
        # `-E` ignores `PYTHONUNBUFFERED`, which would hide a failure of the final flush.
        result = run_python("-E", "-m", "sweeper_app", *command, stdout=pipe)
    assert (result.returncode, result.stderr) == (0, "")


EXIT_ERROR_SHOWN = 77
# Replaces `_run_app` with a stub whose exit status shows whether it received the error message.
OPEN_MISSING_FILE_SCRIPT = f"""
import os, sys
from sweeper_app.cli import main
main._run_app = lambda launch: {EXIT_ERROR_SHOWN} if "missing.avf" in launch.error_message else 1
exec(sys.argv[1])
sys.exit(main.main(["missing.avf"]))
"""
NULL, PIPE = subprocess.DEVNULL, subprocess.PIPE
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no session log")


def open_missing_file(stdout, stderr, prelude="", console=False, **environment):
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW if console else subprocess.DETACHED_PROCESS
        options = {"creationflags": flags}
        # A virtual environment's python.exe spawns the base interpreter, which gets a new console.
        prelude += "" if console else "\nimport ctypes; ctypes.windll.kernel32.FreeConsole()"
    else:
        options = {"start_new_session": True}
        if console:
            prelude += "\nimport fcntl, termios; fcntl.ioctl(os.openpty()[1], termios.TIOCSCTTY)"
    options |= {"stdin": NULL, "stdout": stdout, "stderr": stderr, "env": os.environ | environment}
    return run_python("-c", OPEN_MISSING_FILE_SCRIPT, prelude, **options)


@pytest.mark.parametrize(
    "prelude",
    [
        "",
        "sys.stdout = sys.stderr = None",
        "sys.stdout, sys.stderr = open(os.devnull, 'w'), open(os.devnull, 'w')",
    ],
    ids=["Finder or a plain launcher", "pythonw", "the Windows bundle"],
)
def test_file_error_is_shown_in_window_without_console(prelude):
    assert open_missing_file(NULL, NULL, prelude).returncode == EXIT_ERROR_SHOWN


def test_file_error_is_shown_in_window_only_when_glib_pid_matches():
    prelude = "os.environ['GIO_LAUNCHED_DESKTOP_FILE_PID'] = str(os.getpid() + {})"
    assert open_missing_file(PIPE, PIPE, prelude.format(0)).returncode == EXIT_ERROR_SHOWN
    assert open_missing_file(PIPE, PIPE, prelude.format(1)).returncode == 2


@posix_only
def test_file_error_is_shown_in_window_when_output_is_systemd_journal():
    journal, reader = socket.socketpair()
    with journal, reader:
        journal_stat = os.fstat(journal.fileno())
        name = f"{journal_stat.st_dev}:{journal_stat.st_ino}"
        assert (
            open_missing_file(journal, journal, JOURNAL_STREAM=name).returncode == EXIT_ERROR_SHOWN
        )
        # A process in a terminal inherits `JOURNAL_STREAM`, but has different streams.
        assert open_missing_file(PIPE, PIPE, JOURNAL_STREAM=name).returncode == 2


@posix_only
@pytest.mark.parametrize(
    ("name", "status"), [(".xsession-errors", EXIT_ERROR_SHOWN), ("script.log", 2)]
)
def test_file_error_is_shown_in_window_for_xsession_log_but_not_other_log(tmp_path, name, status):
    with (tmp_path / name).open("w") as log:
        assert open_missing_file(log, log, HOME=str(tmp_path)).returncode == status


@pytest.mark.parametrize("console", [False, True])
def test_file_error_exits_2_when_stdout_or_stderr_is_piped(console):
    result = open_missing_file(NULL, PIPE, console=console)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert "missing.avf" in result.stderr
    assert open_missing_file(PIPE, NULL, console=console).returncode == 2


def test_file_error_exits_2_in_terminal_with_output_discarded():
    assert open_missing_file(NULL, NULL, console=True).returncode == 2


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_file_error_is_reported_instead_of_missing_display(run_cli, monkeypatch):
    for name in "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("GIO_LAUNCHED_DESKTOP_FILE_PID", str(os.getpid()))
    run_cli("missing.avf").assert_rejected("missing.avf")
