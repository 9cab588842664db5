"""Animates a highlighted cell and the camera through one lap of the board, to show a join."""

from PySide6.QtCore import QEasingCurve, QObject, QPointF, QTimer, QVariantAnimation

from sweeper_app.artwork.highlights import Highlight
from sweeper_app.models.camera.loop_camera import LoopCamera
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.scene.vectors import lerp
from sweeper_app.training.tutorial import LapPath

# `_START_DELAY_MS` exceeds the duration of the camera's animation to the start position.
_START_DELAY_MS, _DURATION_PER_CELL_MS, _BASE_DURATION_MS = 900, 70, 1500
_MIN_CELL_WIDTH_PX = 26


class LapAnimation(QObject):
    def __init__(self, game: CurrentGame, camera: LoopCamera) -> None:
        super().__init__(game)
        self._game, self._camera = game, camera
        self._path: list[tuple[int, int]] = []
        # The camera's first and last front positions, as (unrolled column, unrolled row).
        self._start_position = self._end_position = (0.0, 0.0)
        # `_controls_camera` is cleared when the player moves the camera; the highlight continues.
        self._controls_camera = self._is_moving_camera = False
        self._animation = QVariantAnimation(self)
        self._animation.setStartValue(0.0)
        self._animation.setEndValue(1.0)
        self._animation.setEasingCurve(QEasingCurve.Type.InOutSine)
        self._animation.valueChanged.connect(self._handle_progress)
        self._animation.finished.connect(self._handle_finished)
        self._delay_timer = QTimer(self, singleShot=True, interval=_START_DELAY_MS)
        self._delay_timer.timeout.connect(self._animation.start)
        camera.dragged.connect(self._release_camera)
        camera.animationRequested.connect(self._handle_camera_animation)
        game.unloaded.connect(self.stop)

    def start(self, lap: LapPath, skip_animation: bool) -> None:
        self.stop()
        topology, front_position = self._game.surface.topology, self._camera.getTargetPosition()
        unrolled_row, unrolled_column = topology.find_nearest_position(
            self._get_cell(lap.positions[0]), front_position.y(), front_position.x()
        )
        self._path = lap._replace(start_row=unrolled_row, start_column=unrolled_column).positions
        last_row, last_column = self._path[-1]
        # Across a flipped join the start cell is on another unrolled row. Keep both rows visible.
        repeated_start_row, _ = topology.find_nearest_position(
            self._get_cell((unrolled_row, unrolled_column)), last_row, last_column
        )
        camera_rows = (unrolled_row + 0.5, (repeated_start_row + last_row + 1) / 2)
        if not topology.wraps_rows:
            camera_rows = (topology.rows / 2,) * 2
        self._start_position = (unrolled_column + 0.5, camera_rows[0])
        self._end_position = (last_column + 0.5, camera_rows[1])
        self._camera.zoomToFit()
        self._camera.animateTo(*self._start_position)
        self._controls_camera = True
        if skip_animation:
            self._handle_progress(1)
            self._handle_finished()
        else:
            self._highlight_trail(0)
            self._animation.setDuration(_BASE_DURATION_MS + _DURATION_PER_CELL_MS * len(self._path))
            self._delay_timer.start()

    def stop(self) -> None:
        self._path = []
        self._delay_timer.stop()
        self._animation.stop()
        self._animation.setCurrentTime(0)
        self._game.board.set_highlights({}, "lap")

    def _get_cell(self, unrolled_position: tuple[int, int]) -> int:
        return self._game.surface.topology.map_to_cells(*unrolled_position)

    def _handle_progress(self, progress: float) -> None:
        if not self._path:
            return
        self._highlight_trail(round(progress * (len(self._path) - 1)))
        if self._controls_camera:
            self._is_moving_camera = True
            unrolled_column, unrolled_row = (
                lerp(*endpoints, progress)
                for endpoints in zip(self._start_position, self._end_position, strict=True)
            )
            self._camera.setFrontPosition(unrolled_column, unrolled_row)
            self._is_moving_camera = False

    def _handle_finished(self) -> None:
        camera = self._camera
        is_too_small = (
            not camera.unrolled
            and camera.computeCellWidth(QPointF(*self._end_position)) < _MIN_CELL_WIDTH_PX
        )
        if self._path and self._controls_camera and is_too_small:
            camera.zoomToCloseUp(*self._end_position)

    def _handle_camera_animation(self) -> None:
        """Release the camera, except during the start delay, when views fit the new board."""
        if not self._delay_timer.isActive():
            self._release_camera()

    def _release_camera(self) -> None:
        self._controls_camera &= self._is_moving_camera

    def _highlight_trail(self, path_index: int) -> None:
        trail = [self._get_cell(position) for position in self._path[: path_index + 1]]
        highlights: dict[int, int] = dict.fromkeys(trail, Highlight.SPARK)
        highlights |= dict.fromkeys(self._game.surface.neighbours[trail[-1]], Highlight.HOVERED)
        highlights |= {trail[-1]: Highlight.CURSOR, trail[0]: Highlight.CLUE_0}
        self._game.board.set_highlights(highlights, "lap")
