"""Tests for `sweeper export` and `sweeper import`."""

import json
import os
import subprocess
import sys

import pytest

from sweeper_app.storage.profile_lock import ProfileLock
from tests.support.common import FIXTURES_DIRECTORY, ROOT
from tests.support.game_copies import start_ranked_game
from tests.support.profiles import read_directory_tree
from tests.support.transfers import export_saves

ARCHIVE_PATH = FIXTURES_DIRECTORY / "v1" / "all.sweeper-profile"
ADDED_TEXT = "2 finished games, 1 unfinished game, 1 best time"


def test_export_and_import_copy_a_profile(run_cli, tmp_path):
    first, second, path = tmp_path / "first", tmp_path / "second", tmp_path / "backup"
    assert run_cli("import", ARCHIVE_PATH, "--data-dir", first).status == 0
    expected = (0, "Exported your profile and 3 games to backup.\n", "")
    assert run_cli("--data-dir", first, "export", path) == expected
    for expected_text in (f"Imported backup: {ADDED_TEXT}.\n", "backup holds nothing new.\n"):
        assert run_cli("import", path, "--data-dir", second) == (0, expected_text, "")
    assert len(json.loads(run_cli("info", "--unfinished", "--json", "--data-dir", second)[1])) == 1


def test_export_notice_counts_running_and_suspended_games(run_cli, tmp_path):
    export_saves(tmp_path, *map(start_ranked_game, ("g1", "g2", "g3")))
    expected = (0, "Exported your profile and 3 games to backup.\n", "")
    assert run_cli("--data-dir", tmp_path, "export", tmp_path / "backup") == expected


def test_commands_need_no_display_and_refuse_an_open_profile(tmp_path):
    environment = {
        name: value
        for name, value in os.environ.items()
        if name not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    }

    def run_process(*arguments):
        command = [sys.executable, "-m", "sweeper_app", "--data-dir", tmp_path, *arguments]
        return subprocess.run(
            command, cwd=ROOT, env=environment, capture_output=True, text=True, check=False
        )

    lock = ProfileLock(tmp_path)
    assert lock.try_acquire()
    for arguments in (("import", ARCHIVE_PATH), ("export", tmp_path / "backup")):
        result = run_process(*arguments)
        assert result.returncode == 2
        assert result.stderr.endswith("open: close the app first\n")
    lock.release()
    assert [path.name for path in tmp_path.iterdir()] == ["sweeper.lock"]
    result = run_process("import", ARCHIVE_PATH)
    assert (result.returncode, result.stderr) == (0, "")
    assert ADDED_TEXT in result.stdout


def test_progress_is_shown_on_a_terminal_and_then_erased(run_cli, tmp_path, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    stderr = run_cli("import", ARCHIVE_PATH, "--data-dir", tmp_path).stderr
    assert stderr == f"\rImporting: 0%\rImporting: 50%\rImporting: 99%\r{' ' * 14}\r"


@pytest.mark.parametrize(
    ("command", "file_name", "directory_name", "expected_error"),
    [
        ("import", "missing", "new", "no such file"),
        ("import", "profile", "new", "not an ordinary file"),
        ("import", "profile/sweeper.ini", "profile", "not an exported Sweeper profile"),
        ("import", "-", "profile", "cannot be piped"),
        ("export", "backup", "new", "there is no profile in"),
        ("export", "missing/backup", "profile", "No such file"),
        ("export", "profile/history.sqlite", "profile", "the profile itself"),
    ],
)
def test_bad_arguments_change_nothing(
    run_cli, tmp_path, monkeypatch, command, file_name, directory_name, expected_error
):
    monkeypatch.chdir(tmp_path)
    run_cli("import", ARCHIVE_PATH, "--data-dir", "profile")
    expected_tree = read_directory_tree(tmp_path)
    run_cli(command, file_name, "--data-dir", directory_name).assert_rejected(expected_error)
    assert read_directory_tree(tmp_path) == expected_tree


def test_newer_profile_is_refused_and_unchanged(run_cli, tmp_path):
    (tmp_path / "sweeper.ini").write_text('[General]\npreferences="{\\"version\\":99}"\n')
    expected_tree = read_directory_tree(tmp_path)
    for arguments in (("import", ARCHIVE_PATH), ("export", tmp_path / "backup")):
        run_cli(*arguments, "--data-dir", tmp_path).assert_rejected("from a newer Sweeper")
    assert read_directory_tree(tmp_path) == expected_tree
