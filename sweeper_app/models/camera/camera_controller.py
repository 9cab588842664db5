"""Chooses the camera's target on a looping board, in response to commands and game events."""

import math

from PySide6.QtCore import QObject, QPointF, Signal, Slot

from sweeper_app.models.camera.loop_camera import LoopCamera
from sweeper_app.models.camera.overview import OverviewModel
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.input.cursor import BoardCursor
from sweeper_app.rules.board import Status
from sweeper_app.scene.targeting import (
    VisibleRadius,
    clamp_target_row,
    compute_follow_column,
    compute_group_target,
    fits_in_view,
)
from sweeper_app.scene.viewport import Point

# Cell widths before UI scaling. On narrower cells, the first move and Next respectively zoom in.
_MIN_FIRST_MOVE_WIDTH_PX = 26
_MIN_READABLE_WIDTH_PX = 22


class CameraController(QObject):
    """Receives its events from the QML of the looping board, so a flat board does not affect it.

    The active view is the ribbon if it is loaded, and otherwise the 3D view. A position is a point
    on the unrolled board, with the column as x and the row as y.
    """

    # The active view must bring this column to the front and this row into view. If the third
    # argument is true, it must also centre the row and enlarge the cells to a touch target's size.
    targetRequested = Signal(float, float, bool)
    # The 3D view must zoom out to the whole surface.
    sceneFitRequested = Signal()
    # A view with the mouse pointer over a cell must call `zoomToPosition` synchronously.
    hoveredCellRequested = Signal()

    def __init__(
        self, game: CurrentGame, camera: LoopCamera, cursor: BoardCursor, overview: OverviewModel
    ) -> None:
        super().__init__(game)
        self._game = game
        self._camera = camera
        self._cursor = cursor
        self._overview = overview
        self._has_scene = False
        self._has_ribbon = False
        self._radius = VisibleRadius(0, 0)
        self._ui_scale = 1.0
        self._was_scene_active = False
        self._awaits_first_move = False
        self._has_zoomed_to_cell = False

    @Slot(bool, bool)
    def setLoadedViews(self, has_scene: bool, has_ribbon: bool) -> None:
        if has_scene and not self._has_scene and not has_ribbon:
            self._was_scene_active = True
        self._has_scene, self._has_ribbon = has_scene, has_ribbon

    @Slot(float, float, float)
    def setViewMetrics(self, column_radius: float, row_radius: float, ui_scale: float) -> None:
        """Store the active view's `VisibleRadius`, and the factor that scales pixel sizes."""
        self._radius = VisibleRadius(column_radius, row_radius)
        self._ui_scale = ui_scale

    @Slot()
    def detachViews(self) -> None:
        """Reset the view state, so that it does not carry over to the next game screen."""
        self._has_scene = self._has_ribbon = self._was_scene_active = False
        self._radius = VisibleRadius(0, 0)

    @Slot()
    def switchToRibbon(self) -> None:
        """Transfer the 3D view's position and zoom to a ribbon that was just loaded."""
        was_zoomed_in = self._camera.isCloseUp
        self.sceneFitRequested.emit()
        if self._has_ribbon and (was_zoomed_in or self._was_scene_active):
            target = self._camera.getTargetPosition()
            self.targetRequested.emit(target.x(), target.y(), was_zoomed_in)
        self._was_scene_active = False

    @Slot()
    def syncGameStatus(self) -> None:
        self._awaits_first_move = self._game.status == Status.READY

    @Slot(int)
    def handleMove(self, cell: int) -> None:
        """Zoom the 3D view to the first opened cell if that cell is too small to read."""
        is_first_move = self._awaits_first_move and self._game.status == Status.PLAYING
        if is_first_move and not self._has_ribbon:
            position = self._camera.findCellPosition(cell)
            if self._is_cell_narrower(position, _MIN_FIRST_MOVE_WIDTH_PX):
                self._zoom_to_cell(cell)
        self.syncGameStatus()

    @Slot(QPointF)
    def zoomToPosition(self, position: QPointF) -> None:
        row, column = math.floor(position.y()), math.floor(position.x())
        self._zoom_to_cell(self._game.board.getCellAt(row, column))

    @Slot()
    def zoomToCurrentCell(self) -> None:
        """Zoom to the visible cursor, else to the hovered cell, else to the hidden cursor."""
        self._has_zoomed_to_cell = False
        if not self._cursor.visible:
            self.hoveredCellRequested.emit()
        if not self._has_zoomed_to_cell:
            self._zoom_to_cell(self._cursor.cell)

    @Slot("QVariantList", bool)
    def revealCells(self, cells: list[int], are_all_visible: bool) -> None:
        """Bring `cells` into view unless `are_all_visible`. `cells[0]` has priority."""
        if are_all_visible:
            return
        # This moves the camera's target, so the other cells resolve to the laps nearest to it.
        self._zoom_to_cell(cells[0])
        # Only the ribbon can be too low for the rows between the cells.
        radius = self._radius if self._has_ribbon else self._radius._replace(rows=math.inf)
        column, row = compute_group_target(self._list_positions(cells), radius)
        self.targetRequested.emit(column, row, True)

    @Slot(int, int, "QVariantList", "QVariantList", result="QVariantList")
    def selectHintCells(
        self, cell: int, message_number: int, message_cells: list[int], later_cells: list[int]
    ) -> list[int]:
        """Return the cells to reveal when the cursor points out `cell`.

        For a hint's first message (`message_number` 1), they include `later_cells` if all fit in
        the view, so that the camera does not move during the later messages.
        """
        cells = [cell, *self._cursor.context_cells, *message_cells]
        if message_number == 1:
            all_cells = [*cells, *later_cells]
            positions = self._list_positions(all_cells)
            if fits_in_view(positions, self._radius, self._game.board.wrapsRows):
                return all_cells
        return cells

    @Slot(int)
    def slideView(self, direction: int) -> None:
        """Move the camera and the cursor by half a view; `direction` is -1 (left) or 1 (right)."""
        column_offset = direction * max(1, _round_half_up(self._radius.columns))
        cursor = self._cursor
        cursor.move_to(cursor.unrolledRow, cursor.unrolledColumn + column_offset, cursor.visible)
        self._camera.slideTo(self._camera.getTargetPosition().x() + column_offset)

    @Slot()
    def goToNextRegion(self) -> None:
        """Move to the next unfinished region. Zoom in only if the front cells are unreadable."""
        if not (self._has_scene or self._has_ribbon):
            return
        camera, board = self._camera, self._game.board
        is_readable = (
            self._has_ribbon
            or camera.isCloseUp
            or not self._is_cell_narrower(
                QPointF(camera.unrolledColumn, camera.unrolledRow), _MIN_READABLE_WIDTH_PX
            )
        )
        centre = self._overview.visitNextRegion(
            camera.getTargetPosition(), QPointF(*self._radius), is_readable
        )
        if centre is None:
            return
        row = centre.y()
        if not board.wrapsRows:
            row = clamp_target_row(row, self._radius.rows, board.rows)
        if is_readable:
            camera.animateTo(centre.x(), row)
        else:
            self.targetRequested.emit(centre.x(), row, True)
        self._move_cursor(centre, visible=self._cursor.visible)

    @Slot()
    def followCursor(self) -> None:
        """Move the camera by the minimum distance that keeps the cursor well inside the view."""
        position = self._camera.findCellPosition(self._cursor.cell)
        self._move_cursor(position, visible=True)
        column = compute_follow_column(
            self._camera.getTargetPosition().x(), position.x(), self._radius.columns
        )
        self.targetRequested.emit(column, position.y(), False)

    def _zoom_to_cell(self, cell: int) -> None:
        position = self._camera.findCellPosition(cell)
        self._move_cursor(position, visible=self._cursor.visible)
        self.targetRequested.emit(position.x(), position.y(), True)
        self._has_zoomed_to_cell = True

    def _move_cursor(self, position: QPointF, *, visible: bool) -> None:
        self._cursor.move_to(math.floor(position.y()), math.floor(position.x()), visible)

    def _list_positions(self, cells: list[int]) -> list[Point]:
        return [
            (position.x(), position.y()) for position in map(self._camera.findCellPosition, cells)
        ]

    def _is_cell_narrower(self, position: QPointF, width_px: int) -> bool:
        return self._camera.computeCellWidth(position) < _round_half_up(width_px * self._ui_scale)


def _round_half_up(value: float) -> int:
    """Round as `Math.round` does in QML. Python's `round` rounds halves to even."""
    return math.floor(value + 0.5)
