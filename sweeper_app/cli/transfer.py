"""The `sweeper export` and `sweeper import` commands."""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sweeper_app.cli.output import print_error
from sweeper_app.rules.errors import SweeperError
from sweeper_app.storage.archive import open_archive
from sweeper_app.storage.errors import StorageErrorEvent, StorageErrorKind
from sweeper_app.storage.history_store import HistoryStore
from sweeper_app.storage.profile import Profile
from sweeper_app.storage.profile_directory import get_default_profile_directory
from sweeper_app.storage.profile_export import export_profile
from sweeper_app.storage.profile_import import format_import_error, import_profile
from sweeper_app.storage.profile_lock import ProfileLock
from sweeper_app.storage.transfer import TransferContext


def run_export(arguments: argparse.Namespace) -> int:
    directory = arguments.data_dir or get_default_profile_directory()
    try:
        # A mistyped `--data-dir` must not replace a backup with an empty profile.
        if not directory.is_dir():
            raise SweeperError(f"there is no profile in {directory}")
        with _open_profile(directory, "Exporting") as context:
            notice = export_profile(context, arguments.file)
    except (SweeperError, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise SweeperError(f"{arguments.file} cannot be written: {cause}") from None
    print(notice)
    return 0


def run_import(arguments: argparse.Namespace) -> int:
    directory = arguments.data_dir or get_default_profile_directory()
    try:
        # Opening a profile may create or migrate it, so check the file's limits first.
        archive = open_archive(arguments.file)
        with _open_profile(directory, "Importing") as context:
            summary = import_profile(context, archive)
    except (SweeperError, OSError) as error:
        raise SweeperError(format_import_error(str(arguments.file), error)) from None
    print(summary.format_notice(arguments.file.name))
    return 0


@contextmanager
def _open_profile(directory: Path, progress_label: str) -> Iterator[TransferContext]:
    lock = ProfileLock(directory)
    if not lock.try_acquire():
        raise SweeperError(f"Sweeper has the profile in {directory} open: close the app first")
    is_writable = True
    try:
        with closing(Profile(directory)) as profile, _show_progress(progress_label) as report:
            is_writable = profile.write_guard.is_writable()
            profile.set_error_listener(_warn_of_damage)
            yield TransferContext(profile, HistoryStore(profile, _warn_of_damage), report)
    finally:
        lock.release(remove_created_file=not is_writable)


def _warn_of_damage(event: StorageErrorEvent) -> None:
    """Other storage errors fail the command, which reports them."""
    if event.kind is StorageErrorKind.CORRUPT:
        print_error(f"warning: the profile was damaged; the old file is kept as {event.detail}")


@contextmanager
def _show_progress(label: str) -> Iterator[Callable[[int], None]]:
    """Yield a function that shows a percentage on stderr if that is a terminal."""
    is_terminal = sys.stderr is not None and sys.stderr.isatty()
    shown_text = ""

    def show_percent(percent: int) -> None:
        nonlocal shown_text
        if is_terminal and (text := f"{label}: {percent}%") != shown_text:
            print(f"\r{(shown_text := text)}", end="", file=sys.stderr, flush=True)

    try:
        show_percent(0)
        yield show_percent
    finally:
        if shown_text:
            print(f"\r{' ' * len(shown_text)}\r", end="", file=sys.stderr, flush=True)
