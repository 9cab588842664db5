"""Runs cancellable background jobs on worker threads, so that the GUI thread never blocks."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Protocol

from PySide6.QtCore import QObject, Signal, Slot
lazy from PySide6.QtCore import Qt

# Passed to a job's `work` function. Returns True once the job is cancelled.
CancelCheck = Callable[[], bool]


class Executor(Protocol):
    def run(self, task: Callable[[], None]) -> None: ...

    def wait(self) -> None:
        """Block until every task has finished."""


class ThreadExecutor:
    """Starts one thread per task, so that a long task blocks no other."""

    def __init__(self) -> None:
        self._threads: list[threading.Thread] = []

    def run(self, task: Callable[[], None]) -> None:
        thread = threading.Thread(target=task, daemon=True)
        self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]
        thread.start()

    def wait(self) -> None:
        for thread in self._threads:
            thread.join()


class Job(QObject):
    """Runs one background task at a time. `start` cancels the previous task and drops its result.

    `work` must use only plain data, never a `QObject`. `on_result` runs on the GUI thread.
    """

    _finished = Signal(object, object)

    def __init__(self, executor: Executor, parent: QObject) -> None:
        super().__init__(parent)
        self._executor = executor
        self._cancel_event: threading.Event | None = None
        self._finished.connect(self._deliver_result, Qt.ConnectionType.QueuedConnection)

    @property
    def running(self) -> bool:
        return self._cancel_event is not None

    def start[T](self, work: Callable[[CancelCheck], T], on_result: Callable[[T], None]) -> None:
        self.cancel()
        cancel_event = self._cancel_event = threading.Event()

        def run_work() -> None:
            try:
                deliver_result = partial(on_result, work(cancel_event.is_set))
            except Exception as error:
                deliver_result = partial(_raise_error, error)
            if not cancel_event.is_set():
                self._finished.emit(cancel_event, deliver_result)

        self._executor.run(run_work)

    def cancel(self) -> None:
        if self._cancel_event is not None:
            self._cancel_event.set()
            self._cancel_event = None

    @Slot(object, object)
    def _deliver_result(
        self, cancel_event: threading.Event, deliver_result: Callable[[], None]
    ) -> None:
        if cancel_event is self._cancel_event:
            self._cancel_event = None
            deliver_result()


def _raise_error(error: Exception) -> None:
    raise error
