"""The camera of a looping board. The 3D view, ribbon and overview share its front position."""

import math
from typing import Any

from PySide6.QtCore import QObject, QPointF, Signal, Slot

from sweeper_app.models.camera.camera_animation import CameraAnimation
from sweeper_app.models.camera.projection_values import build_projection_values
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.input.cursor import BoardCursor
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.settings import SettingsModel
from sweeper_app.rules.board import Status
from sweeper_app.scene import camera_moves, camera_serialization
from sweeper_app.scene.camera_drag import CameraDrag
from sweeper_app.scene.camera_state import CameraState
from sweeper_app.scene.shapes import get_geometry
from sweeper_app.scene.viewport import CLOSER_FACTOR, Point, Viewport

_ANIMATION_MS, _WHEEL_ANIMATION_MS = 420, 160
_KEY_ROTATION_RAD = math.radians(20)
_IDLE_ROTATION_S = 36


class LoopCamera(QObject):
    moved = Signal()
    settled = Signal()
    # The camera is about to animate to a target, so the views must stop inertial scrolling.
    animationRequested = Signal()
    # The player slid or rotated the board.
    dragged = Signal()
    idlingChanged = Signal()
    geometryChanged = Signal()
    layoutChanged = Signal()

    def __init__(self, game: CurrentGame, cursor: BoardCursor, settings: SettingsModel) -> None:
        super().__init__(game)
        self._game, self._cursor, self._settings = game, cursor, settings
        # Whether the layout includes the ribbon.
        self.unrolled = False
        self._viewport_size = (1280.0, 680.0, 1.0)
        self._viewport = Viewport(get_geometry(game.surface), *self._viewport_size)
        self._camera_state = self._target_state = CameraState(0, 0)
        self._projection = self._viewport.compute_projection(self._camera_state)
        self._drag: CameraDrag | None = None
        # The unrolled position at which consecutive zoom steps began, and the last pointer point.
        self._zoom_anchor: tuple[Point | None, QPointF] | None = None
        # The idle rotation's progress from 0 to 1, or None when the camera is not idling.
        self._idle_progress: float | None = None
        self._animation = CameraAnimation(self)
        self._animation.stateReached.connect(self._apply_state)
        self._animation.finished.connect(self.settled)
        game.board.shapeChanged.connect(self._rebuild_viewport)
        game.board.shapeChanged.connect(self.geometryChanged)
        game.loaded.connect(self._restore_state)
        game.moved.connect(self.stopIdling)

    @Property(float, notify=moved)
    def unrolledColumn(self) -> float:
        return self._camera_state.unrolled_column

    @Property(float, notify=moved)
    def unrolledRow(self) -> float:
        return self._camera_state.unrolled_row

    @Property(bool, notify=moved)
    def isCloseUp(self) -> bool:
        return self._target_state.is_close_up

    @Property(bool, notify=moved)
    def zoomedIn(self) -> bool:
        """Whether part of the surface may lie outside the viewport."""
        return self._target_state.zoom > 0.01

    @Property(bool, notify=moved)
    def hasSmallCells(self) -> bool:
        """Whether the front cells at zoom 0 are smaller than a comfortable size for play."""
        return self._viewport.has_small_cells

    @Property(float, constant=True)
    def closerFactor(self) -> float:
        return CLOSER_FACTOR

    @Property(float, notify=moved)
    def columnRadius(self) -> float:
        return self._viewport.compute_column_radius(self._camera_state.zoom)

    @Property(float, notify=moved)
    def rowRadius(self) -> float:
        return self._viewport.compute_row_radius(self._camera_state.zoom)

    @Property(float, notify=moved)
    def uprightFactor(self) -> float:
        """1 when unrotated, and 0 when a rotation has brought the twist's centre to the front."""
        geometry = self._viewport.geometry
        mirrors_rows = geometry.topology.are_rows_mirrored(geometry.cols)
        angle = math.pi * self._camera_state.facing_column / geometry.cols
        return abs(math.cos(angle * mirrors_rows))

    @Property(bool, notify=geometryChanged)
    def hasDistortedCells(self) -> bool:
        return self._viewport.geometry.is_degenerate

    @Property(dict, notify=moved)
    def projection(self) -> dict[str, Any]:
        return build_projection_values(self._viewport, self._camera_state, self._projection)

    @Property(bool, notify=idlingChanged)
    def idling(self) -> bool:
        return self._idle_progress is not None

    @property
    def is_animating(self) -> bool:
        return self._animation.running

    @Slot(result=bool)
    def isMovingFast(self) -> bool:
        """Whether the camera moves so fast that a press would probably hit an unintended cell."""
        return self._animation.is_in_fast_phase

    @Slot(float, float, result="QVariantMap")
    def computeOverviewProjection(self, width: float, height: float) -> dict[str, Any]:
        """Return the thumbnail's `projection`: the whole surface in its default orientation."""
        viewport = Viewport(get_geometry(self._game.surface), width, height)
        camera_state = CameraState(0, 0)
        return build_projection_values(
            viewport, camera_state, viewport.compute_projection(camera_state)
        )

    @Slot(result=QPointF)
    def getTargetPosition(self) -> QPointF:
        """Return the front position after the current animation, with the column as x."""
        return QPointF(*self._target_state.front_position)

    @Slot(float, float, result=QPointF)
    def projectToScreen(self, unrolled_column: float, unrolled_row: float) -> QPointF:
        return QPointF(
            *self._viewport.project_position(self._projection, unrolled_column, unrolled_row)
        )

    @Slot(int, result=QPointF)
    def findCellPosition(self, cell: int) -> QPointF:
        """Return the centre of `cell` on the lap nearest to the target position."""
        topology = self._game.surface.topology
        unrolled_row, unrolled_column = topology.find_nearest_position(
            cell, self._target_state.unrolled_row, self._target_state.unrolled_column
        )
        return QPointF(unrolled_column + 0.5, unrolled_row + 0.5)

    @Slot(QPointF, result=float)
    def computeCellWidth(self, unrolled_position: QPointF) -> float:
        return camera_moves.compute_cell_width(
            self._viewport, self._camera_state, (unrolled_position.x(), unrolled_position.y())
        )

    @Slot(float, float, float)
    def setViewportSize(self, width: float, height: float, ui_scale: float) -> None:
        self._viewport_size = (width, height, ui_scale)
        self._rebuild_viewport()

    @Slot(bool)
    def setUnrolled(self, unrolled: bool) -> None:
        self.unrolled = unrolled
        self.layoutChanged.emit()

    @Slot(float, float)
    def setFrontPosition(self, unrolled_column: float, unrolled_row: float) -> None:
        self._jump_to(
            self._camera_state._replace(unrolled_column=unrolled_column, unrolled_row=unrolled_row)
        )
        self.dragged.emit()

    @Slot(float)
    def slideTo(self, unrolled_column: float) -> None:
        self.animateTo(unrolled_column, self._target_state.unrolled_row)

    @Slot(float, float)
    def animateTo(self, unrolled_column: float, unrolled_row: float) -> None:
        self._animate_to(CameraState(unrolled_column, unrolled_row, self._target_state.zoom))

    @Slot(float, float)
    def zoomToCloseUp(self, unrolled_column: float, unrolled_row: float) -> None:
        camera_state = self._target_state._replace(unrolled_column=unrolled_column)
        self._animate_to(camera_moves.focus_row(self._viewport, camera_state, unrolled_row))

    @Slot(float, float)
    def zoomCloser(self, unrolled_column: float, unrolled_row: float) -> None:
        """Centre a position, at a zoom of at least `Viewport.closer_zoom`."""
        zoom = max(self._target_state.zoom, self._viewport.closer_zoom)
        centre_row = camera_moves.clamp_row(self._viewport, unrolled_row, zoom)
        self._animate_to(CameraState(unrolled_column, centre_row, zoom))

    @Slot()
    def zoomToFit(self) -> None:
        self._animate_to(CameraState(*self._target_state.front_position))

    @Slot(int, int)
    def rotateBy(self, right_steps: int, down_steps: int) -> None:
        zoomed_out_state = self._target_state._replace(zoom=0)
        angles = right_steps * _KEY_ROTATION_RAD, down_steps * _KEY_ROTATION_RAD
        target_state = camera_moves.rotate_by(self._viewport, zoomed_out_state, *angles)
        yaw_change = abs(target_state.yaw - self._camera_state.yaw)
        roll_change = abs(target_state.roll - self._camera_state.roll)
        # If an Euler angle has wrapped around, interpolation would follow the longer arc.
        if max(yaw_change, roll_change) > math.pi / 2:
            self._jump_to(target_state)
        self._animate_to(target_state)
        self.dragged.emit()

    @Slot()
    def beginInteraction(self) -> None:
        """Reset the drag and stop idling at the start of a press or a scroll."""
        self._drag = None
        self.stopIdling()

    @Slot(QPointF, "QVariant")
    def drag(self, delta: QPointF, unrolled_position: QPointF | None) -> None:
        if delta.isNull():
            return
        position, delta_px = _to_tuple(unrolled_position), (delta.x(), delta.y())
        if self._drag is None:
            self._drag = CameraDrag(self._viewport, self._camera_state, position, delta_px)
        self._jump_to(self._drag.apply_delta(self._camera_state, position, delta_px))
        self.dragged.emit()

    @Slot(QPointF)
    def pan(self, delta: QPointF) -> None:
        self._jump_to(
            camera_moves.pan_by(self._viewport, self._camera_state, (delta.x(), delta.y()))
        )
        self.dragged.emit()

    @Slot(QPointF, QPointF, float, "QVariant")
    def zoom(
        self, start: QPointF, end: QPointF, factor: float, unrolled_position: QPointF | None
    ) -> None:
        anchor = _to_tuple(unrolled_position)
        if self._zoom_anchor and (self._zoom_anchor[1] - start).manhattanLength() < 12:
            anchor = self._zoom_anchor[0]
        is_wheel_step = start == end and abs(math.log(factor)) > 0.12
        camera_state = self._target_state if is_wheel_step else self._camera_state
        target_state = camera_moves.zoom_by(
            self._viewport, camera_state, factor, anchor, (end.x(), end.y())
        )
        if is_wheel_step:
            self._animate_to(target_state, _WHEEL_ANIMATION_MS)
        else:
            self._jump_to(target_state)
        self._zoom_anchor = (
            (anchor, QPointF(end)) if factor >= 1 or target_state.zoom >= 1 else None
        )

    @Slot(float)
    def zoomBy(self, factor: float) -> None:
        self._animate_to(
            camera_moves.zoom_by(self._viewport, self._target_state, factor, None, (0, 0))
        )

    @Slot()
    def startIdling(self) -> None:
        self._idle_progress = 0
        self.idlingChanged.emit()

    @Slot()
    def stopIdling(self) -> None:
        if self._idle_progress is not None:
            self._idle_progress = None
            self._game.updateViewState(
                camera_serialization.serialize_camera_state(self._target_state)
            )
            self.idlingChanged.emit()

    @Slot(float)
    def advanceIdleRotation(self, elapsed_s: float) -> None:
        """Advance the idle rotation, which stops after `_IDLE_ROTATION_S` seconds."""
        if self._idle_progress is None:
            return
        previous_progress = self._idle_progress
        self._idle_progress = progress = min(1, previous_progress + elapsed_s / _IDLE_ROTATION_S)
        compute_state = (
            camera_moves.compute_spin_state
            if self._game.decided
            else camera_moves.compute_sway_state
        )
        self._target_state = compute_state(
            self._viewport, self._camera_state, previous_progress, progress
        )
        self._apply_state(self._target_state)
        self._move_hidden_cursor()
        self.settled.emit()  # The rotation is slow enough for hover updates.
        if progress >= 1:
            self.stopIdling()

    def _rebuild_viewport(self) -> None:
        self._viewport = Viewport(get_geometry(self._game.surface), *self._viewport_size)
        self._drag = None
        self._apply_state(self._camera_state)

    def _restore_state(self) -> None:
        view_state = self._game.getViewState()
        self._animation.stop()
        self._drag = self._zoom_anchor = None
        self._target_state = camera_serialization.parse_camera_state(self._viewport, view_state)
        self._apply_state(self._target_state)
        is_new_game = (
            self._game.status == Status.READY
            and not camera_serialization.has_camera_state(view_state)
        )
        self._idle_progress = 0 if is_new_game and self._game.board.wrapsColumns else None
        self.idlingChanged.emit()

    def _jump_to(self, camera_state: CameraState) -> None:
        self._animation.stop()
        self._set_target(camera_state)
        self._apply_state(camera_state)

    def _animate_to(self, target_state: CameraState, duration_ms: int = _ANIMATION_MS) -> None:
        self.animationRequested.emit()
        if self._settings.preferences.reduced_motion or target_state == self._camera_state:
            self._jump_to(target_state)
            self.settled.emit()
        elif target_state != self._target_state:
            self._set_target(target_state)
            self._animation.animate(self._camera_state, target_state, duration_ms)

    def _set_target(self, target_state: CameraState) -> None:
        self.stopIdling()
        self._target_state, self._zoom_anchor = target_state, None
        self._game.updateViewState(camera_serialization.serialize_camera_state(target_state))
        self._move_hidden_cursor()

    def _move_hidden_cursor(self) -> None:
        """Move a hidden cursor to the front if it leaves the view, so that keys resume there."""
        viewport, geometry = self._viewport, self._viewport.geometry
        front_column, front_row = self._target_state.front_position
        cursor_row, cursor_column = self._cursor.unrolled_position
        column_radius = viewport.compute_column_radius(self._target_state.zoom)
        is_out_of_view = abs(cursor_column + 0.5 - front_column) > column_radius
        if geometry.is_tube:
            is_out_of_view |= abs(cursor_row + 0.5 - front_row) > geometry.rows / 4
        if is_out_of_view and not self._cursor.is_visible:
            self._cursor.move_to(math.floor(front_row), math.floor(front_column), False)

    def _apply_state(self, camera_state: CameraState) -> None:
        self._camera_state = camera_state
        self._projection = self._viewport.compute_projection(camera_state)
        self.moved.emit()


def _to_tuple(unrolled_position: QPointF | None) -> Point | None:
    return None if unrolled_position is None else (unrolled_position.x(), unrolled_position.y())
