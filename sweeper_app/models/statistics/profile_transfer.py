"""Exports and imports profiles, and exports CSV files, on a worker thread."""

from collections.abc import Callable
from functools import partial
from itertools import chain
from pathlib import Path
lazy from concurrent.futures import Future, wait

from PySide6.QtCore import QLocale, QObject, QUrl, Signal, Slot

from sweeper_app.formats.save import Save
from sweeper_app.language import format_message, translate
from sweeper_app.models.jobs import CancelCheck
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.notifications import NotificationModel
from sweeper_app.models.statistics.history_job import JobFactory
from sweeper_app.rules.errors import SweeperError
from sweeper_app.statistics.results import HistoryQuery
from sweeper_app.storage.history_store import HistoryStore
from sweeper_app.storage.profile import Profile
from sweeper_app.storage.transfer import ProgressCounter, TransferContext
lazy from sweeper_app.storage.archive import open_archive
lazy from sweeper_app.storage.csv_export import write_csv
lazy from sweeper_app.storage.profile_export import export_profile, require_export_path
lazy from sweeper_app.storage.profile_import import format_import_error, import_profile

_CANCEL_POLL_INTERVAL_S = 0.02


class ProfileTransferModel(QObject):
    changed = Signal()
    # Emitted after every import, since a failed one may have been partial.
    profileImported = Signal()
    # The worker thread emits this with a function for the GUI thread to call.
    _callRequested = Signal(object)

    def __init__(
        self,
        store: HistoryStore,
        profile: Profile,
        notifications: NotificationModel,
        on_game_replaced: Callable[[str, Save], None],
        create_job: JobFactory,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._store = store
        self._profile = profile
        self._notifications = notifications
        self._on_game_replaced = on_game_replaced
        self._percent = 0
        self.job = create_job(self)
        self._callRequested.connect(self._call_function)

    @Property(bool, notify=changed)
    def busy(self) -> bool:
        return self.job.running

    @Property(int, notify=changed)
    def percent(self) -> int:
        return self._percent

    @Slot(QUrl)
    def exportProfile(self, file_url: QUrl) -> None:
        self._start_transfer(file_url, export_profile, self._format_write_error)

    @Slot(QUrl)
    def exportCsv(self, file_url: QUrl) -> None:
        work = partial(_export_csv, decimal_comma=QLocale.system().decimalPoint() == ",")
        self._start_transfer(file_url, work, self._format_write_error)

    @Slot(QUrl)
    def importProfile(self, file_url: QUrl) -> None:
        self._start_transfer(file_url, _import_file, format_import_error, self.profileImported.emit)

    def _format_write_error(self, file_name: str, error: Exception) -> str:
        cause = getattr(error, "strerror", None) or error
        return format_message(self.tr("%1 cannot be written: %2"), file_name, cause)

    def _start_transfer(
        self,
        file_url: QUrl,
        work: Callable[[TransferContext, Path], str],
        format_error: Callable[[str, Exception], str],
        on_finished: Callable[[], object] = lambda: None,
    ) -> None:
        """Run `work` in a job, and post the notice that it returns."""
        path = Path(file_url.toLocalFile())

        def try_transfer(is_cancelled: CancelCheck) -> str | Exception:
            try:
                return work(self._create_context(is_cancelled), path)
            except (SweeperError, OSError) as error:
                return error

        def handle_result(result: str | Exception) -> None:
            on_finished()
            if isinstance(result, Exception):
                self._notifications.post("transfer", format_error(path.name, result), warning=True)
            else:
                self._notifications.post("transfer", result)
            self.changed.emit()

        if not self.job.running:
            self.job.start(try_transfer, handle_result)
            self._set_percent(0)

    def _create_context(self, is_cancelled: CancelCheck) -> TransferContext:
        """The context's callbacks raise `InterruptedError` once the job is cancelled."""
        reported_percent = 0

        def raise_if_cancelled() -> None:
            if is_cancelled():
                raise InterruptedError

        def report_progress(percent: int) -> None:
            nonlocal reported_percent
            raise_if_cancelled()
            if percent != reported_percent:
                reported_percent = percent
                self._callRequested.emit(partial(self._set_percent, percent))

        def call_on_gui_thread[T](function: Callable[[], T], /) -> T:
            future: Future[T] = Future()

            def set_future() -> None:
                try:
                    raise_if_cancelled()
                    future.set_result(function())
                except Exception as error:
                    future.set_exception(error)

            self._callRequested.emit(set_future)
            # Poll, because the GUI thread stops handling events while it waits for cancelled jobs.
            while not wait([future], _CANCEL_POLL_INTERVAL_S).done:
                raise_if_cancelled()
            return future.result()

        return TransferContext(
            self._profile, self._store, report_progress, call_on_gui_thread, self._on_game_replaced
        )

    @Slot(object)
    def _call_function(self, function: Callable[[], None]) -> None:
        function()

    def _set_percent(self, percent: int) -> None:
        self._percent = percent
        self.changed.emit()


def _import_file(context: TransferContext, path: Path) -> str:
    return import_profile(context, open_archive(path)).format_notice(path.name)


def _export_csv(context: TransferContext, path: Path, decimal_comma: bool) -> str:
    context.profile.write_guard.require_writable()
    require_export_path(path, context.profile.directory)
    history = context.store.sync_history()
    pending_results = (game.result for game in context.store.list_pending_games().values())
    counter = ProgressCounter(history.count_games(HistoryQuery()), context.report_progress)
    results = counter.track(chain(history.iter_results(), pending_results))
    row_count = write_csv(path, results, decimal_comma)
    text = translate("History", "Exported %n game(s) to %1.", "", row_count)
    return format_message(text, path.name)
