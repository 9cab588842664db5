"""The entry point of `sweeper` and `python -m sweeper_app`."""

import errno
import io
import os
import stat
import sys
from collections.abc import Callable
from pathlib import Path
lazy import argparse

from sweeper_app.cli.output import print_error
from sweeper_app.formats.replay_formats import CHILD_ARGUMENT, REPLAY_PROGRAMS
from sweeper_app.rules.errors import SweeperError
from sweeper_app.rules.kinds import create_kind
from sweeper_app.startup.garbage_collection import freeze_allocations
from sweeper_app.startup.launch import LaunchOptions
lazy from sweeper_app.cli import analyze, generate, info, review, transfer
lazy from sweeper_app.cli.arguments import parse_arguments
lazy from sweeper_app.cli.source import open_source
lazy from sweeper_app.formats import replay_child
lazy from sweeper_app.formats.importing import is_inline_text
lazy from sweeper_app.rules.levels import find_level, find_shape
lazy from sweeper_app.startup.start import start_app

EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130
_GAME_FLAGS = "--level, --no-guess, --logic, --fair"


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if len(argv) == 2 and argv[0] == CHILD_ARGUMENT and argv[1] in REPLAY_PROGRAMS:
        return replay_child.main(argv[1])
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        if not argv:  # the common case: skip importing and building the parser
            return _run_app(LaunchOptions())
        try:
            arguments = parse_arguments(argv)
        except SystemExit:  # `--help` or `--version` has printed without flushing stdout
            return _run_and_flush(lambda: 0)
        if arguments.command is None:
            return _open_app(arguments)
        command = _load_command(arguments.command)
        return _run_and_flush(lambda: command(arguments))
    except SweeperError as error:
        print_error(str(error))
        return EXIT_BAD_INPUT
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED


def _load_command(name: str) -> Callable[[argparse.Namespace], int]:
    """Return the function for command `name`. A dict would resolve every command's lazy import."""
    match name:
        case "generate":
            return generate.run_generate
        case "info":
            return info.run_info
        case "review":
            return review.run_review
        case "export":
            return transfer.run_export
        case "import":
            return transfer.run_import
        case _:
            return analyze.run_analyze


def _run_and_flush(command: Callable[[], int]) -> int:
    try:
        status = command()
        print(end="", flush=True)
    except OSError as error:
        # Redirect stdout to the null device, or the flush at interpreter exit fails again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # a closed pipe is `EINVAL` on Windows
            return 0
        print_error(f"cannot write the output: {error.strerror}")
        return 1
    return status


def _open_source(source: str, arguments: argparse.Namespace) -> int:
    if arguments.game or _has_game_options(arguments):
        raise SweeperError(f"a FILE or CODE cannot go with --game, {_GAME_FLAGS} or --seed")
    try:
        opened = open_source(source, arguments.surface)
    except SweeperError as error:
        if not _is_desktop_launch():
            raise
        try:
            return _run_app(LaunchOptions(arguments.data_dir, error_message=str(error)))
        except SweeperError:  # no window can open, as in a service: report the source's error
            raise error from None
    if source != "-" and not is_inline_text(source):
        source = str(Path(source).absolute())
    return _run_app(LaunchOptions(arguments.data_dir, source=source, opened=opened))


def _is_desktop_launch() -> bool:
    """Return whether a desktop launcher started this process, so that stderr is not visible."""
    # GLib launchers set this variable to the PID of the process that they start.
    if sys.stderr is None or os.environ.get("GIO_LAUNCHED_DESKTOP_FILE_PID") == str(os.getpid()):
        return True
    try:
        stream_stats = [
            os.fstat(stream.fileno()) for stream in (sys.stdout, sys.stderr) if stream is not None
        ]
    except OSError, ValueError:  # the caller installed a stream with no file descriptor
        return False
    # A script may also discard output, but it has a terminal or reads stdout or stderr.
    return all(
        _is_session_log(stream_stat) or (_is_null_device(stream_stat) and not _has_console())
        for stream_stat in stream_stats
    )


def _is_session_log(stream_stat: os.stat_result) -> bool:
    is_journal = os.environ.get("JOURNAL_STREAM") == f"{stream_stat.st_dev}:{stream_stat.st_ino}"
    x_session_log_path = f"{os.environ.get('HOME', '')}/.xsession-errors"
    return is_journal or _is_same_file(stream_stat, x_session_log_path)


def _is_null_device(stream_stat: os.stat_result) -> bool:
    if sys.platform == "win32":
        # Nuitka replaces a missing stream with NUL, which `fstat` reports only as a device.
        return stat.S_ISCHR(stream_stat.st_mode)
    return _is_same_file(stream_stat, os.devnull)


def _is_same_file(stream_stat: os.stat_result, path: str) -> bool:
    try:
        return os.path.samestat(stream_stat, Path(path).stat())
    except OSError:
        return False


def _has_console() -> bool:
    try:
        os.close(os.open("CONOUT$" if sys.platform == "win32" else "/dev/tty", os.O_WRONLY))
    except OSError:
        return False
    return True


def _open_app(arguments: argparse.Namespace) -> int:
    if arguments.source is not None:
        return _open_source(arguments.source, arguments)
    if arguments.game is None:
        if arguments.surface is not None:
            raise SweeperError("--surface needs a FILE or --game")
        if _has_game_options(arguments):
            raise SweeperError(f"{_GAME_FLAGS} and --seed need --game")
    elif arguments.level is not None:
        find_level(arguments.game, arguments.level, arguments.surface)
    else:
        find_shape(arguments.game, arguments.surface)
    kind = create_kind(arguments.no_guess, arguments.logic, arguments.fair)
    new_game = arguments.game, arguments.level, kind, arguments.seed
    return _run_app(LaunchOptions(arguments.data_dir, *new_game, surface=arguments.surface))


def _has_game_options(arguments: argparse.Namespace) -> bool:
    option_values = (arguments.level, arguments.logic, arguments.seed)
    return arguments.no_guess or arguments.fair or any(value is not None for value in option_values)


def _run_app(launch: LaunchOptions) -> int:
    with freeze_allocations():
        entry_point = start_app  # resolves the lazy import, which loads Qt
    return entry_point(launch)
