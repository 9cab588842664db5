"""Unhandled exceptions and crashes are logged and reported once, and the game is still saved."""

import ctypes
import faulthandler
import sys
import threading

import pytest
from PySide6.QtCore import QCoreApplication, QTimer

from harness.model_actions import start_game
from sweeper_app import Action
from sweeper_app.startup.crash_log import enable_crash_logging, filter_fatal_reports
from sweeper_app.startup.error_log import LOG_FILE_NAME, ErrorLog
from sweeper_app.storage.save_reader import read_running_save
from sweeper_app.storage.settings_file import SettingsFile
from tests.faults.helpers import (
    iter_messages,
    list_closed_cells,
    open_models,
    run_in_child,
    start_child,
    wait_for_writes,
)


def raise_injected_error(*_):
    raise RuntimeError("injected \udcff ö")


def start_game_with_error_log(models):
    ErrorLog(
        models.profile.directory,
        lambda: models.game,
        models.notifications,
        models.profile.write_guard,
    ).install()
    sys.stdout = sys.stderr = None  # as in a packaged app on Windows
    models.settings.set("muted", True)
    start_game(models, seed=3)
    models.moveQueue.play_move(Action.OPEN, 40)
    wait_for_writes(models)


def call_in_slot(models, callback):
    QTimer.singleShot(0, callback)
    QCoreApplication.processEvents()


def raise_error_on_newer_profile(send, directory):
    with open_models(directory) as models:
        start_game_with_error_log(models)
        call_in_slot(models, raise_injected_error)
        wait_for_writes(models)
    send(models.warning_topics)


def test_error_on_newer_profile_is_reported_but_not_logged(tmp_path):
    (ini_path := tmp_path / "sweeper.ini").write_text('[General]\ndrills="{\\"version\\":2}"\n')
    assert run_in_child(raise_error_on_newer_profile, tmp_path) == [["NEWER_VERSION", "error"]]
    assert list(tmp_path.iterdir()) == [ini_path]


def raise_in_slot(models):
    call_in_slot(models, raise_injected_error)


def raise_in_thread(models):
    (thread := threading.Thread(target=raise_injected_error)).start()
    thread.join()


def raise_in_job(models):
    models.coach.job.start(raise_injected_error, print)
    while models.coach.job.running:
        QCoreApplication.processEvents()


def raise_during_move(models):
    """Raise after a move has changed the board, but before it is displayed or saved."""

    def fail_once(*_):
        # Restore first: error recovery may run in the same event loop iteration.
        del models.game.board.set_tiles
        raise_injected_error()

    models.game.board.set_tiles = fail_once
    call_in_slot(
        models, lambda: models.moveQueue.play_move(Action.OPEN, list_closed_cells(models)[0])
    )


def raise_in_every_write(models):
    original_write, SettingsFile.write = SettingsFile.write, raise_injected_error
    models.moveQueue.play_move(Action.OPEN, list_closed_cells(models)[0])
    for _ in range(5):
        wait_for_writes(models)
    # Error recovery must not repeat without a new move.
    recovery_events = []
    models.game.changed.connect(lambda: recovery_events.append(1))
    wait_for_writes(models)
    SettingsFile.write = original_write
    assert not recovery_events


def check_error_recovery(send, directory, inject_error):
    original_excepthook = sys.excepthook
    try:
        with open_models(directory) as models:
            start_game_with_error_log(models)
            for _ in range(2):
                inject_error(models)
                wait_for_writes(models)
                wait_for_writes(models)
                assert (
                    read_running_save(directory, "cybergrid").session.to_record()
                    == models.game.session.to_record()
                )
                assert models.game.board.tiles == models.game.session.board.compute_display_tiles()
            assert models.warning_topics == ["error"]
            assert str(directory / LOG_FILE_NAME) in models.notifications.by_topic["error"].text
    finally:
        sys.excepthook = original_excepthook


@pytest.mark.parametrize(
    "inject_error",
    [raise_in_slot, raise_in_thread, raise_in_job, raise_during_move, raise_in_every_write],
)
def test_exception_is_logged_and_reported_once_and_game_is_saved(tmp_path, inject_error):
    run_in_child(check_error_recovery, tmp_path, inject_error)
    assert "RuntimeError: injected" in (tmp_path / LOG_FILE_NAME).read_text("utf-8")


def raise_error_in_menu(send, directory):
    with open_models(directory) as models:
        ErrorLog(
            directory, lambda: models.game, models.notifications, models.profile.write_guard
        ).install()
        raise_in_slot(models)
        wait_for_writes(models)
        send(models.warning_topics)


def test_exception_in_menu_causes_no_secondary_exception(tmp_path):
    with start_child(raise_error_in_menu, tmp_path) as (_, reader):
        assert list(iter_messages(reader)) == [["error"]]
    assert (tmp_path / LOG_FILE_NAME).read_text("utf-8").count("Traceback") == 1


def log_large_errors(send, directory):
    with open_models(directory) as models:
        start_game_with_error_log(models)
        for index in range(60):
            sys.excepthook(ValueError, ValueError(f"{'x' * 50_000} error {index}"), None)


def test_log_size_is_bounded_and_latest_error_is_retained(tmp_path):
    run_in_child(log_large_errors, tmp_path)
    assert "error 59" in (tmp_path / LOG_FILE_NAME).read_text("utf-8")
    assert sum(path.stat().st_size for path in tmp_path.glob("*.log")) < 2.5 * 2**20


def restart_crash_logging(send, directory):
    enable_crash_logging(directory / LOG_FILE_NAME)


def raise_handled_com_error(send, directory):
    enable_crash_logging(directory / LOG_FILE_NAME)
    with pytest.raises(OSError, match="-2147417843"):
        ctypes.windll.kernel32.RaiseException(0x8001010D, 0, 0, None)


@pytest.mark.skipif(sys.platform != "win32", reason="COM exists only on Windows")
def test_handled_com_exception_is_not_logged(tmp_path):
    run_in_child(raise_handled_com_error, tmp_path)
    assert "0x8001010d" in (tmp_path / "sweeper.crash").read_text("utf-8")
    run_in_child(restart_crash_logging, tmp_path)
    assert not (tmp_path / LOG_FILE_NAME).exists()


def test_filter_fatal_reports_drops_handled_windows_exceptions():
    handled_report = "Windows fatal exception: code 0x8001010d\n\nCurrent thread 0x1:\n  File a\n"
    fatal_report = "Windows fatal exception: access violation\n\nCurrent thread 0x1:\n  File b\n"
    assert filter_fatal_reports(handled_report + fatal_report + handled_report) == fatal_report


def abort_during_game(send, directory):
    with open_models(directory) as models:
        start_game_with_error_log(models)
        faulthandler._sigabrt()  # unlike `os.abort`, creates no core file or dialog


def test_native_crash_is_logged_on_next_start(tmp_path):
    with start_child(abort_during_game, tmp_path) as (_, reader):
        list(iter_messages(reader))
    run_in_child(restart_crash_logging, tmp_path)
    assert "Fatal Python error" in (tmp_path / LOG_FILE_NAME).read_text("utf-8")
    assert read_running_save(tmp_path, "cybergrid").session.moves
