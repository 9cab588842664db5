"""Shared fault test helpers: run size, child processes, and app models without a window."""

import contextlib
import faulthandler
import multiprocessing
import os
import sys
import time
import traceback

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtGui import QGuiApplication

from sweeper_app.app import App
from sweeper_app.startup import qt_logging
from sweeper_app.startup.window import open_profile
from tests.support.common import ROOT

IS_FULL_RUN = os.environ.get("SWEEPER_FAULTS") == "full"
SEED = int(os.environ.get("SWEEPER_FAULTS_SEED", "1"))
HANG_TIMEOUT_S = 60
NOBODY_UID = 65534

# A fork server starts processes quickly, but forking with Qt loaded is safe only on Linux.
_process_context = multiprocessing.get_context("forkserver" if sys.platform == "linux" else "spawn")
if sys.platform == "linux":
    _process_context.set_forkserver_preload(
        [
            __name__,
            "tests.support.common",
            "tests.faults.user_actions",
            "harness.model_actions",
        ]
        + [
            ".".join(path.relative_to(ROOT).with_suffix("").parts)
            for package in ("formats", "models", "storage")
            for path in (ROOT / "sweeper_app" / package).rglob("[a-z]*.py")
        ]
    )


@contextlib.contextmanager
def start_child(function, *arguments):
    """Run `function(send, *arguments)` in a child process. Yield the process and a pipe reader."""
    reader, writer = _process_context.Pipe(duplex=False)
    process = _process_context.Process(target=_run_child_main, args=(writer, function, arguments))
    process.start()
    writer.close()
    try:
        yield process, reader
    finally:
        process.kill()
        process.join()
        reader.close()


def iter_messages(reader, timeout_s=HANG_TIMEOUT_S):
    """Yield a child's messages until the pipe closes. Re-raise its failures and skips."""
    while True:
        try:
            assert reader.poll(timeout_s), f"the child process sent no message for {timeout_s} s"
            message = reader.recv()
        except EOFError, OSError:
            return
        if isinstance(message, _ChildFailure):
            (pytest.skip if message.skipped else pytest.fail)(str(message))
        yield message


def run_in_child(function, *arguments, timeout_s=HANG_TIMEOUT_S):
    with start_child(function, *arguments) as (process, reader):
        child_messages = list(iter_messages(reader, timeout_s))
        process.join(HANG_TIMEOUT_S)
        assert process.exitcode == 0, (
            f"exit code {process.exitcode}, last message {child_messages[-1:]}"
        )
    return child_messages


class _ChildFailure(str):
    skipped = False


class _ChildSkip(_ChildFailure):
    skipped = True


def _run_child_main(writer, function, arguments):
    faulthandler.enable()
    sys.excepthook = lambda *error: writer.send(
        _ChildFailure("".join(traceback.format_exception(*error)))
    )
    try:
        function(writer.send, *arguments)
    except pytest.skip.Exception as skip:
        writer.send(_ChildSkip(skip))
    except BaseException:
        sys.excepthook(*sys.exc_info())
    os._exit(0)


def create_application(environment=None):
    os.environ.update(environment or {"QT_QPA_PLATFORM": "offscreen"}, LANGUAGE="en")
    qt_logging.install_message_handler()
    return QGuiApplication.instance() or QGuiApplication([])


@contextlib.contextmanager
def open_models(profile_directory, get_time=time.monotonic, **options):
    """Yield an `App` without a window. Its `warning_topics` lists each posted warning's topic."""
    create_application()
    models = App(open_profile(profile_directory, get_time), get_time, **options)
    models.loadAllModels()
    notifications = models.notifications
    models.warning_topics = [
        topic for topic, notification in notifications.by_topic.items() if notification.warning
    ]
    notifications.announced.connect(
        lambda text: models.warning_topics.extend(
            topic
            for topic, notification in notifications.by_topic.items()
            if notification.warning and notification.text == text
        )
    )
    yield models
    wait_for_writes(models)
    models.close()
    QCoreApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait_for_writes(models):
    """Block until the history job and profile writes finish and notifications are delivered."""
    while models.history.job.running:
        QCoreApplication.processEvents()
        time.sleep(0.001)
    models.profile.flush()
    QCoreApplication.processEvents()


def list_closed_cells(models, mines=False):
    board = models.game.session.board
    closed_cells = filter(models.game.board.isClosed, range(len(board.tiles)))
    return [cell for cell in closed_cells if (cell in (board.mines or ())) == mines]


def print_report(text):
    print(f"\n{text}", flush=True)
