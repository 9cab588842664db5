"""Converts a pointer drag into a slide of the board or a rotation of the surface."""

import math

from sweeper_app.scene import camera_moves
from sweeper_app.scene.camera_state import CameraState
from sweeper_app.scene.viewport import Point, Viewport


class CameraDrag:
    """One drag gesture. Its first delta selects the mode, so later jitter cannot change the mode.

    A drag that starts on the surface, or any drag in close-up, slides the board. A drag that starts
    beside the surface rotates it. So does a vertical drag on a zoomed-out band, whose rows cannot
    slide.
    """

    def __init__(
        self,
        viewport: Viewport,
        camera_state: CameraState,
        unrolled_position: Point | None,
        delta_px: Point,
    ) -> None:
        self._viewport = viewport
        # The screen vectors of one column and one row in pixels, oriented as at the grabbed cell.
        scale = viewport.compute_projection(camera_state).scale
        self._column_vector = (scale, 0.0)
        self._row_vector = (0.0, scale * viewport.geometry.cell_height)
        self._update_basis(camera_state, camera_state.front_position, can_reverse=True)
        self._update_basis(camera_state, unrolled_position, can_reverse=True)
        column_length_px = math.hypot(*self._column_vector)
        lengthwise_px = abs(_project_onto(delta_px, self._column_vector)) * column_length_px
        is_lengthwise = lengthwise_px > 0.7 * math.hypot(*delta_px)
        can_slide = (
            viewport.geometry.is_tube or is_lengthwise or abs(delta_px[0]) > abs(delta_px[1])
        )
        self.is_rotation = not camera_state.is_close_up and not (unrolled_position and can_slide)

    def apply_delta(
        self, camera_state: CameraState, unrolled_position: Point | None, delta_px: Point
    ) -> CameraState:
        viewport = self._viewport
        if self.is_rotation:
            scale = viewport.compute_projection(camera_state).scale
            radius_px = viewport.geometry.bounding_radius * scale
            return camera_moves.rotate_by(
                viewport, camera_state, delta_px[0] / radius_px, delta_px[1] / radius_px
            )
        self._update_basis(camera_state, unrolled_position, can_reverse=False)
        row_delta = (
            _project_onto(delta_px, self._row_vector)
            if camera_state.is_close_up or viewport.geometry.is_tube
            else 0
        )
        column_delta = (
            delta_px[0] / self._column_vector[0]
            if camera_state.is_close_up
            else _project_onto(delta_px, self._column_vector)
        )
        return camera_moves.slide_by(viewport, camera_state, -column_delta, -row_delta)

    def _update_basis(
        self, camera_state: CameraState, unrolled_position: Point | None, can_reverse: bool
    ) -> None:
        """Adopt the screen vectors at `unrolled_position`, unless they are too foreshortened."""
        if unrolled_position is None:
            return
        min_length_px = 0.45 * self._viewport.compute_projection(camera_state).scale
        column_vector, row_vector = camera_moves.compute_cell_vectors(
            self._viewport, camera_state, unrolled_position
        )
        column_length_px = (
            abs(column_vector[0]) if camera_state.is_close_up else math.hypot(*column_vector)
        )
        if column_length_px > min_length_px and (
            can_reverse or _project_onto(column_vector, self._column_vector) > 0
        ):
            self._column_vector = column_vector
        has_usable_height = abs(row_vector[1]) > min_length_px * self._viewport.geometry.cell_height
        if has_usable_height and (can_reverse or row_vector[1] * self._row_vector[1] > 0):
            self._row_vector = (0, row_vector[1])


def _project_onto(vector: Point, basis: Point) -> float:
    return (vector[0] * basis[0] + vector[1] * basis[1]) / (basis[0] ** 2 + basis[1] ** 2)
