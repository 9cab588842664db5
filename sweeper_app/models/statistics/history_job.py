"""A background job that reports the storage errors raised while accessing the history."""

from collections.abc import Callable
from typing import override

from PySide6.QtCore import QObject

from sweeper_app.models.jobs import CancelCheck, Executor, Job

# The argument is the parent of the new job.
JobFactory = Callable[[QObject], Job]


class HistoryJob(Job):
    """Calls `report_errors` on the GUI thread before each `on_result` callback."""

    def __init__(
        self, executor: Executor, report_errors: Callable[[], None], parent: QObject
    ) -> None:
        super().__init__(executor, parent)
        self._report_errors = report_errors

    @override
    def start[T](self, work: Callable[[CancelCheck], T], on_result: Callable[[T], None]) -> None:
        def handle_result(result: T) -> None:
            self._report_errors()
            on_result(result)

        super().start(work, handle_result)
