"""List model for a sliding window of columns on the unrolled board, which may be unbounded."""

from typing import Any, override

from PySide6.QtCore import Property, QAbstractListModel, QByteArray, QObject, Signal, Slot

from sweeper_app.models.board.board_model import (
    ROLE_NAMES,
    ROOT_INDEX,
    BoardModel,
    ModelIndex,
    Role,
    iter_consecutive_ranges,
)
from sweeper_app.models.registration import clear_attributes_on_destroy
from sweeper_app.rules.board import Tile

_UNROLLED_ROW_ROLE = max(Role) + 1
_UNROLLED_COLUMN_ROLE = _UNROLLED_ROW_ROLE + 1


class RibbonModel(QAbstractListModel):
    """A buffer of reusable columns. Scrolling by one column refills one buffer entry."""

    boardChanged = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        clear_attributes_on_destroy(self)
        self._board: BoardModel | None = None
        self._unrolled_columns: list[int] = []
        self._board_row_count = 0

    def _get_board(self) -> BoardModel | None:
        return self._board

    def _set_board(self, board: BoardModel | None) -> None:
        if self._board is None and board is not None:
            self._board = board
            board.shapeChanged.connect(self._reset_for_shape)
            board.cellsChanged.connect(self._handle_cells_changed)
            self._reset_for_shape()
            self.boardChanged.emit()

    board = Property(QObject, _get_board, _set_board, notify=boardChanged)

    @Slot(int, int)
    def setVisibleColumns(self, first_column: int, column_count: int) -> None:
        """Ensure that the buffer holds the `column_count` columns that start at `first_column`."""
        required_columns = set(range(first_column, first_column + column_count))
        missing_columns = sorted(required_columns.difference(self._unrolled_columns))
        if column_count < len(self._unrolled_columns) // 2:
            self.beginRemoveRows(
                ROOT_INDEX, column_count * self._board_row_count, self.rowCount() - 1
            )
            del self._unrolled_columns[column_count:]
            self.endRemoveRows()
            self.setVisibleColumns(first_column, column_count)
            return
        for buffer_index, unrolled_column in enumerate(self._unrolled_columns):
            if missing_columns and unrolled_column not in required_columns:
                self._unrolled_columns[buffer_index] = missing_columns.pop()
                first_item = buffer_index * self._board_row_count
                self.dataChanged.emit(
                    self.index(first_item), self.index(first_item + self._board_row_count - 1)
                )
        if missing_columns and self._board_row_count:
            item_count = self.rowCount()
            self.beginInsertRows(
                ROOT_INDEX,
                item_count,
                item_count + len(missing_columns) * self._board_row_count - 1,
            )
            self._unrolled_columns += missing_columns
            self.endInsertRows()

    @override
    def rowCount(self, parent: ModelIndex = ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(self._unrolled_columns) * self._board_row_count

    @override
    def roleNames(self) -> dict[int, QByteArray]:
        return ROLE_NAMES | {
            _UNROLLED_ROW_ROLE: QByteArray(b"unrolledRow"),
            _UNROLLED_COLUMN_ROLE: QByteArray(b"unrolledColumn"),
        }

    @override
    def data(self, index: ModelIndex, role: int = Role.TILE) -> Any:
        if self._board is None or not index.isValid():
            return None
        buffer_index, unrolled_row = divmod(index.row(), self._board_row_count)
        unrolled_column = self._unrolled_columns[buffer_index]
        if role >= _UNROLLED_ROW_ROLE:
            return unrolled_row if role == _UNROLLED_ROW_ROLE else unrolled_column
        cell = self._board.surface.get_unrolled_cell(unrolled_row, unrolled_column)
        if cell is None:
            return int(Tile.CLOSED) if role == Role.TILE else 0
        return self._board.get_role_value(cell, role)

    @Slot()
    def _reset_for_shape(self) -> None:
        if self._board is not None:
            self.beginResetModel()
            self._board_row_count = self._board.surface.rows
            self.endResetModel()

    @Slot(object, object)
    def _handle_cells_changed(self, cells: list[int], roles: list[int]) -> None:
        if self._board is None:
            return
        surface, changed_cells = self._board.surface, set(cells)
        changed_columns = {cell % surface.cols for cell in cells}
        item_indices = (
            buffer_index * self._board_row_count + unrolled_row
            for buffer_index, unrolled_column in enumerate(self._unrolled_columns)
            if unrolled_column % surface.cols in changed_columns
            for unrolled_row in range(self._board_row_count)
            if surface.get_unrolled_cell(unrolled_row, unrolled_column) in changed_cells
        )
        for first, last in iter_consecutive_ranges(item_indices):
            self.dataChanged.emit(self.createIndex(first, 0), self.createIndex(last, 0), roles)
