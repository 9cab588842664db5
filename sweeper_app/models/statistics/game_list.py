"""A paginated list model of finished games."""

from dataclasses import replace
from typing import Any, override

from PySide6.QtCore import (
    QAbstractListModel,
    QByteArray,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
    Slot,
)

from sweeper_app.language import translate
from sweeper_app.models.formatting import get_kind_title
from sweeper_app.models.registration import Property
from sweeper_app.models.statistics import formatting
from sweeper_app.models.statistics.history_job import JobFactory
from sweeper_app.play.record import Record
from sweeper_app.rules.errors import SweeperError
from sweeper_app.statistics.results import GameResult, HistoryQuery, get_level_or_size
from sweeper_app.storage.history_store import HistoryStore

PAGE_SIZE = 100
ModelIndex = QModelIndex | QPersistentModelIndex
_ROOT_INDEX = QModelIndex()
_GAME_ROLE = Qt.ItemDataRole.UserRole
_OUTCOMES = {"all": None, "won": True, "lost": False}


class GameListModel(QAbstractListModel):
    changed = Signal()
    # The argument is a `Record`.
    recordLoaded = Signal(object)
    # Emitted if the id passed to `replayGame` is no longer in the history.
    recordNotFound = Signal()

    def __init__(self, store: HistoryStore, create_job: JobFactory, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self._query = HistoryQuery()
        self._stale = True
        self._last_opened_row = 0
        self._rows: list[GameResult] = []
        self._total_count = 0
        self._loss_causes: dict[str, str] = {}
        self.jobs = self._page_job, self._record_job = create_job(self), create_job(self)

    @Property(bool, notify=changed)
    def loading(self) -> bool:
        return self._page_job.running

    @Property(str, notify=changed)
    def totalText(self) -> str:
        return translate("History", "%n game(s)", "", self._total_count)

    @Property(int, notify=changed)
    def lastOpenedRow(self) -> int:
        """The index of the row to reselect on return from a replay."""
        return self._last_opened_row

    @Property(str, notify=changed)
    def order(self) -> str:
        return self._query.order

    @Property(bool, notify=changed)
    def descending(self) -> bool:
        return self._query.descending

    @Property(str, notify=changed)
    def outcome(self) -> str:
        return next(name for name, won in _OUTCOMES.items() if won == self._query.won)

    @Slot(str)
    def selectOutcome(self, name: str) -> None:
        self._update_query(won=_OUTCOMES[name])

    @Slot(str)
    def sortBy(self, order: str) -> None:
        """Sort by `order`, best or latest first. Repeating `order` reverses the direction."""
        is_same_order = order == self._query.order
        self._update_query(
            order=order, descending=not self._query.descending if is_same_order else order != "time"
        )

    @Slot(int)
    def replayRow(self, row: int) -> None:
        if 0 <= row < len(self._rows):
            self._last_opened_row = row
            self.replayGame(self._rows[row].game_id)

    @Slot(str)
    def replayGame(self, game_id: str) -> None:
        def handle_record(record: Record | None) -> None:
            if record:
                self.recordLoaded.emit(record)
            else:
                self.recordNotFound.emit()

        store = self._store
        self._record_job.start(lambda _: store.load_record(game_id), handle_record)

    def cancel_record_load(self) -> None:
        self._record_job.cancel()

    def apply_filter(self, filter_query: HistoryQuery) -> None:
        """Reload the rows only if the filter or the history changed, to keep the scroll offset."""
        query = replace(
            self._query,
            surface=filter_query.surface,
            size=filter_query.size,
            kind=filter_query.kind,
        )
        if self._stale or query != self._query:
            self._query = query
            self._reload()

    def mark_stale(self) -> None:
        self._stale = True

    def set_loss_causes(self, causes: dict[str, str]) -> None:
        """`causes` maps a game id to the translated description of its loss cause."""
        self._loss_causes = causes
        if self._rows:
            self.dataChanged.emit(self.index(0), self.index(len(self._rows) - 1))

    def _reload(self) -> None:
        store, query = self._store, self._query

        def read_first_page() -> tuple[int, list[GameResult]]:
            try:
                history = store.sync_history()
                return history.count_games(query), history.list_results(query, 0, PAGE_SIZE)
            except SweeperError:
                return 0, []

        self._stale, self._last_opened_row = False, 0
        self._page_job.start(lambda _: read_first_page(), self._replace_rows)
        self.changed.emit()

    @override
    def roleNames(self) -> dict[int, QByteArray]:
        return {_GAME_ROLE: QByteArray(b"game")}

    @override
    def rowCount(self, parent: ModelIndex = _ROOT_INDEX) -> int:
        return len(self._rows)

    @override
    def canFetchMore(self, parent: ModelIndex = _ROOT_INDEX) -> bool:
        return len(self._rows) < self._total_count and not self._page_job.running

    @override
    def fetchMore(self, parent: ModelIndex = _ROOT_INDEX) -> None:
        store, query, offset = self._store, self._query, len(self._rows)

        def read_page() -> list[GameResult]:
            try:
                return store.sync_history().list_results(query, offset, PAGE_SIZE)
            except SweeperError:
                return []

        if self.canFetchMore():
            self._page_job.start(lambda _: read_page(), self._append_rows)

    @override
    def data(self, index: ModelIndex, role: int = _GAME_ROLE) -> dict[str, Any] | None:
        if role != _GAME_ROLE or not 0 <= index.row() < len(self._rows):
            return None
        game_id, size, kind, daily, outcome = self._rows[index.row()]
        kind_name = self.tr("Daily") if daily else get_kind_title(kind)
        board_text = f"{formatting.format_board_name(get_level_or_size(size, kind))} · {kind_name}"
        result_text = (
            self.tr("Win") if outcome.won else self._loss_causes.get(game_id) or self.tr("Loss")
        )
        notes = [] if self._query.is_single_level and not daily else [board_text]
        notes += formatting.list_outcome_notes(outcome)
        return {
            "won": bool(outcome.won),
            "result": result_text,
            "date": formatting.format_date_time(outcome.ended_ms),
            "time": formatting.format_time(outcome.time_ms),
            "bbbv": formatting.format_bbbv(outcome),
            "detail": " · ".join(notes),
            "speed": formatting.format_speed(outcome.speed),
            "efficiency": formatting.format_percent(outcome.efficiency),
        }

    def _update_query(self, **changes: Any) -> None:
        self._query = replace(self._query, **changes)
        self._reload()

    def _replace_rows(self, result: tuple[int, list[GameResult]]) -> None:
        self.beginResetModel()
        self._total_count, self._rows = result
        self.endResetModel()
        self.changed.emit()

    def _append_rows(self, rows: list[GameResult]) -> None:
        if not rows:
            self._total_count = len(self._rows)
        else:
            self.beginInsertRows(_ROOT_INDEX, len(self._rows), len(self._rows) + len(rows) - 1)
            self._rows += rows
            self.endInsertRows()
        self.changed.emit()
