"""Launching the real app on a profile that another process has open."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest

from harness.desktop import DesktopDriver, wait_until
from sweeper_app import parse_record
from sweeper_app.formats.share_code import share_code
from sweeper_app.storage.save_reader import read_running_save
from tests.faults.helpers import HANG_TIMEOUT_S, IS_FULL_RUN
from tests.support.common import FIXTURES_DIRECTORY, ROOT, build_example_json
from tests.support.profiles import (
    GAME_FILE,
    HISTORY_FILE,
    INI_FILE,
    raise_stored_version,
    read_directory_tree,
)

ENVIRONMENT = os.environ | {
    "QT_QPA_PLATFORM": "offscreen",
    "QT_QUICK_BACKEND": "software",
    "LANGUAGE": "en",
    "PYTHONPATH": os.pathsep.join([str(ROOT / "tools"), str(ROOT)]),
}
MODE_AND_SIZE = "[type(app.models.game.mode).__name__, app.surface.rows, app.surface.cols]"


def build_command(directory, *arguments):
    return [sys.executable, "-m", "sweeper_app", "--data-dir", directory, *arguments]


def launch_second_instance(directory, *arguments, stdin_text="", **environment):
    result = subprocess.run(
        build_command(directory, *arguments),
        env=ENVIRONMENT | environment,
        input=stdin_text,
        capture_output=True,
        text=True,
        timeout=HANG_TIMEOUT_S,
        check=False,
    )
    assert (result.returncode, result.stderr) == (0, "")


@contextmanager
def start_first_instance(directory):
    driver = DesktopDriver(ENVIRONMENT, directory)
    try:
        yield driver
    finally:
        stderr = driver.close()
    assert "Traceback" not in stderr, stderr


def assert_launch_is_forwarded(driver, directory, **environment):
    launch_second_instance(directory, "--game", "cybergrid", "--level", "hard", **environment)
    driver.wait_until(f"{MODE_AND_SIZE} == ['GameMode', 16, 30]")


def test_second_launch_forwards_its_arguments_to_first_instance(tmp_path):
    directory = tmp_path / "Möbius 盤"
    (file := tmp_path / "game.sweeper").write_text(build_example_json())
    with start_first_instance(directory) as driver:
        launch_second_instance(directory, file)
        driver.wait_until(f"{MODE_AND_SIZE} == ['ReplayMode', 3, 4]")
        launch_second_instance(directory, share_code(parse_record(build_example_json(rows=5))))
        driver.wait_until(f"{MODE_AND_SIZE} == ['GameMode', 5, 4]")
        launch_second_instance(directory, "-", stdin_text="3x2x1\n1HH\n1HH\n")
        driver.wait_until(f"{MODE_AND_SIZE} == ['EditorMode', 2, 3]")
        # Use a different path to the same profile, and a different temporary directory.
        if sys.platform == "win32":  # Symbolic links require a privilege on Windows.
            alias_path = str(directory).upper()
        else:
            (alias_path := tmp_path / "link").symlink_to(directory)
        assert_launch_is_forwarded(driver, alias_path, TMPDIR=str(tmp_path), TEMP=str(tmp_path))

        game_id = driver.evaluate_expression("app.models.game._save.game_id")
        driver.evaluate_expression(
            "bool(app.models.navigation.raiseRequested.connect(lambda: 1 / 0))"
        )
        launch_second_instance(directory)
        driver.wait_until("'error' in app.models.notifications.by_topic")
        assert driver.evaluate_expression("app.models.game._save.game_id") == game_id
        assert "ZeroDivisionError" in (directory / "sweeper.log").read_text("utf-8")
        driver.process.kill()
        driver._stderr_file.truncate(0)


def test_concurrent_launches_leave_one_instance_and_its_kill_does_not_block_restart(tmp_path):
    for _ in range(5 if IS_FULL_RUN else 1):
        with ExitStack() as stack:
            processes = []
            for _ in range(4 if IS_FULL_RUN else 3):
                processes.append(
                    stack.enter_context(subprocess.Popen(build_command(tmp_path), env=ENVIRONMENT))
                )
                stack.callback(processes[-1].kill)
            wait_until(
                lambda processes=processes: (
                    [process.poll() for process in processes].count(None) <= 1
                ),
                HANG_TIMEOUT_S,
            )
            assert {process.poll() for process in processes} == {None, 0}
    with start_first_instance(tmp_path) as driver:
        assert_launch_is_forwarded(driver, tmp_path)


def test_copy_of_open_profile_starts_separate_instance(tmp_path):
    with start_first_instance(tmp_path / "first"):
        # Windows denies reading a locked file, so exclude the lock file from the copy.
        ignore_locks = shutil.ignore_patterns("*.lock") if sys.platform == "win32" else None
        copy_directory = shutil.copytree(tmp_path / "first", tmp_path / "copy", ignore=ignore_locks)
        with start_first_instance(copy_directory) as driver:
            assert_launch_is_forwarded(driver, copy_directory)


def test_launch_is_forwarded_when_profile_directory_is_unwritable(tmp_path):
    # Root bypasses permissions, so block writes with a regular file as the parent directory.
    (tmp_path / "file").touch()
    directory = tmp_path / "file" / "profile"
    with start_first_instance(directory) as driver:
        assert_launch_is_forwarded(driver, directory)


def test_launch_is_forwarded_when_address_file_is_empty(tmp_path):
    with start_first_instance(tmp_path) as driver:
        (tmp_path / "sweeper.address").write_bytes(b"")
        assert_launch_is_forwarded(driver, tmp_path)


def test_lock_file_from_earlier_release_does_not_block_launch(tmp_path):
    (tmp_path / "sweeper.lock").write_text(f"{tmp_path}/sweeper-0123abcd\n")
    with start_first_instance(tmp_path) as driver:
        assert_launch_is_forwarded(driver, tmp_path)


def test_launch_is_forwarded_when_lock_file_cannot_be_created(tmp_path):
    (tmp_path / "sweeper.lock").mkdir()
    with start_first_instance(tmp_path) as driver:
        assert_launch_is_forwarded(driver, tmp_path, TMPDIR=str(tmp_path))


def test_qt_receives_file_arguments_so_macos_does_not_resend_them(tmp_path):
    (file := tmp_path / "game.sweeper").write_text(build_example_json())
    driver = DesktopDriver(ENVIRONMENT, tmp_path, str(file))
    qt_arguments = driver.evaluate_expression(
        "__import__('PySide6').QtCore.QCoreApplication.arguments()"
    )
    driver.close()
    assert str(file) in qt_arguments


@pytest.mark.parametrize("name", [INI_FILE, HISTORY_FILE, GAME_FILE])
def test_newer_profile_is_byte_identical_after_launch_play_and_quit(tmp_path, name):
    shutil.copytree(FIXTURES_DIRECTORY / "v1", tmp_path, dirs_exist_ok=True)
    raise_stored_version(tmp_path, name)
    expected_files = read_directory_tree(tmp_path)
    with start_first_instance(tmp_path) as driver:
        driver.wait_until("app.models.notifications.visibleItems")
        assert_launch_is_forwarded(driver, tmp_path)
        driver.evaluate_expression("app.models.inputMapper.tap(0)")
        driver.wait_until("app.models.game.session.moves")
        assert driver.evaluate_expression(
            "[item['text'] for item in app.models.notifications.visibleItems][0]"
        ) == (
            "Your profile is from a newer Sweeper. Update Sweeper to use it. "
            "Until then you can play, but nothing is saved."
        )
    assert read_directory_tree(tmp_path) == expected_files


@pytest.mark.parametrize("trigger", ["SIGTERM", "SIGHUP", "aboutToQuit"])
def test_logout_saves_elapsed_time(tmp_path, trigger):
    if trigger.startswith("SIG") and sys.platform == "win32":
        pytest.skip("Windows sends no signal at logout")
    with start_first_instance(tmp_path) as driver:
        assert_launch_is_forwarded(driver, tmp_path)
        driver.evaluate_expression("app.models.inputMapper.tap(0) or app.models.profile.flush()")
        driver.evaluate_expression("app.models.game.session.clock.stop_at(77_000)")
        if trigger.startswith("SIG"):
            driver.process.send_signal(getattr(signal, trigger))
            assert driver.process.wait(HANG_TIMEOUT_S) == 0
        else:  # Simulate Windows, which terminates the process during `aboutToQuit`.
            application_class = "__import__('PySide6').QtCore.QCoreApplication"
            quit_signal = f"{application_class}.instance().aboutToQuit"
            driver.evaluate_expression(
                f"bool({quit_signal}.connect(lambda: __import__('os')._exit(0)))"
            )
    assert read_running_save(tmp_path, "cybergrid").session.clock.read() >= 77_000
