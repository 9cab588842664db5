"""Projects positions on the unrolled board to the screen for a given `CameraState`.

The camera is fixed on the z axis. Only its focal length and principal point change, so it never
intersects the surface. Screen coordinates are in pixels from the top left corner.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from sweeper_app.scene.camera_state import CameraState
from sweeper_app.scene.geometry import SurfaceGeometry
from sweeper_app.scene.vectors import (
    Rotation,
    Vector,
    clamp,
    euler_to_rotation,
    lerp,
    rotate_vector,
)

Point = tuple[float, float]
# The fraction of the viewport that the surface fills at zoom 0.
_FILL_FRACTION = 0.94
# The margin above and below the front in a close-up.
_MARGIN_CELLS = 0.45
# The cell size limits at zoom 1 and at the maximum zoom.
_MAX_PLAY_CELL_PX, _MAX_CELL_PX = 50, 170
# The minimum factor by which the Closer command enlarges small fitted cells.
CLOSER_FACTOR = 1.5


class Projection(NamedTuple):
    rotation: Rotation
    distance: float
    focal_length: float
    # The screen point on the camera's optical axis.
    principal_point: Point
    # The unrolled board position minus the surface position, as (columns, rows).
    board_offset: Point
    # Pixels per unit of length at the front.
    scale: float

    def project(self, point: Vector) -> Point:
        x, y, z = rotate_vector(self.rotation, point)
        factor = self.focal_length / (self.distance - z)
        return self.principal_point[0] + x * factor, self.principal_point[1] - y * factor


class Viewport:
    """A surface in an area of `width` by `height` pixels. `ui_scale` multiplies the cell sizes."""

    def __init__(
        self, geometry: SurfaceGeometry, width: float, height: float, ui_scale: float = 1
    ) -> None:
        self.geometry, self.width, self.height = geometry, max(1, width), max(1, height)
        self._camera_distance = geometry.camera_distance * geometry.bounding_radius
        front_z = geometry.compute_point(0, geometry.rows / 2)[2]
        self._front_distance = self._camera_distance - front_z
        # Cached because sliding, the most frequent operation, does not change the rotation.
        self._cached_fit = lru_cache(maxsize=2)(self._compute_fit)
        default_rotation = euler_to_rotation(geometry.default_yaws[0], geometry.pitch, 0)
        self.fit_scale, _ = self._cached_fit(default_rotation)
        required_height = (
            geometry.front_height + geometry.headroom * geometry.radius + 2 * _MARGIN_CELLS
        )
        fit_scale = min(self.height / required_height, self.width / 12)
        cell_side = min(1, geometry.cell_height)
        target_cell_px = clamp(
            fit_scale * cell_side, geometry.min_cell_px * ui_scale, _MAX_PLAY_CELL_PX * ui_scale
        )
        self.play_scale = max(1.12 * self.fit_scale, target_cell_px / cell_side)
        self.has_small_cells = self.fit_scale * cell_side < _MAX_PLAY_CELL_PX * ui_scale
        base_scale = min(self.fit_scale, _MAX_PLAY_CELL_PX * ui_scale / cell_side)
        self.closer_zoom = 1 + max(0, math.log2(CLOSER_FACTOR * base_scale / self.play_scale))
        self.max_zoom = 1 + max(
            0.5, math.log2(_MAX_CELL_PX * ui_scale / cell_side / self.play_scale)
        )

    def compute_close_up_scale(self, zoom: float) -> float:
        """Return `play_scale`, doubled for each unit of `zoom` above 1."""
        return self.play_scale * math.pow(2, max(0, zoom - 1))

    def compute_column_radius(self, zoom: float) -> float:
        """Return the number of playable columns on each side of the front in a close-up."""
        return min(self.width / 2 / self.compute_close_up_scale(zoom), self.geometry.column_radius)

    def compute_row_radius(self, zoom: float) -> float:
        """Return the number of visible rows on each side of the front in a close-up."""
        half_height = self.height / 2 / self.compute_close_up_scale(zoom) - _MARGIN_CELLS
        return clamp(half_height / self.geometry.cell_height, 0, self.geometry.row_radius)

    def compute_default_yaw(self, camera_state: CameraState) -> float:
        return lerp(*self.geometry.default_yaws, camera_state.close_up_fraction)

    def compute_default_pitch(self, camera_state: CameraState) -> float:
        """In a close-up, unused height raises the pitch so that the far side is visible."""
        geometry = self.geometry
        spare_height = self.height / self.play_scale - geometry.front_height - 2 * _MARGIN_CELLS
        # Some rows of a tube face the camera at any pitch, so a fixed pitch suffices.
        close_up_pitch = (
            0.6 * geometry.pitch
            if geometry.is_tube
            else geometry.compute_close_up_pitch(spare_height)
        )
        return lerp(geometry.pitch, close_up_pitch, camera_state.close_up_fraction)

    def compute_projection(self, camera_state: CameraState) -> Projection:
        geometry, yaw = self.geometry, self.compute_default_yaw(camera_state)
        rotation = euler_to_rotation(
            yaw + camera_state.yaw,
            self.compute_default_pitch(camera_state) + camera_state.pitch,
            camera_state.roll,
        )
        rotated_fit_scale, (x, y) = self._cached_fit(rotation)
        fit_scale = min(rotated_fit_scale, self.fit_scale)
        close_up_scale = self.compute_close_up_scale(camera_state.zoom)
        scale = fit_scale * math.pow(close_up_scale / fit_scale, min(camera_state.zoom, 1))
        focal_length = scale * self._front_distance
        close_up_centre = self._compute_close_up_centre(
            camera_state, rotation, close_up_scale, (x, y)
        )
        # Weighted by the scale; otherwise the front would leave the viewport while zooming in.
        fraction = 1 - (1 - camera_state.close_up_fraction) * fit_scale / scale
        x, y = lerp(x, close_up_centre[0], fraction), lerp(y, close_up_centre[1], fraction)
        principal_point = self.width / 2 - x * focal_length, self.height / 2 + y * focal_length
        row_offset = (
            camera_state.unrolled_row
            - geometry.find_facing_row(camera_state.facing_column, rotation[2])
            if geometry.is_tube
            else 0
        )
        board_offset = camera_state.unrolled_column - camera_state.facing_column, row_offset
        return Projection(
            rotation, self._camera_distance, focal_length, principal_point, board_offset, scale
        )

    def project_position(
        self, projection: Projection, unrolled_column: float, unrolled_row: float
    ) -> Point:
        geometry = self.geometry
        column_offset, row_offset = projection.board_offset
        overshoot = unrolled_column - column_offset - geometry.last_column
        lap_count = math.floor(overshoot / geometry.cols) + 1
        if geometry.topology.are_rows_mirrored(lap_count * geometry.cols):
            unrolled_row = geometry.rows - unrolled_row
        unrolled_column -= lap_count * geometry.cols
        point = geometry.compute_point(unrolled_column - column_offset, unrolled_row - row_offset)
        return projection.project(point)

    def _project_normalized(self, rotation: Rotation, point: Vector) -> Point:
        x, y, z = rotate_vector(rotation, point)
        return x / (self._camera_distance - z), y / (self._camera_distance - z)

    def _compute_fit(self, rotation: Rotation) -> tuple[float, Point]:
        """Return the scale at which the whole surface fits, and its normalized centre."""
        xs, ys = zip(
            *(self._project_normalized(rotation, point) for point in self.geometry.outline_points),
            strict=True,
        )
        focal_length = _FILL_FRACTION * min(
            self.width / (max(xs) - min(xs)), self.height / (max(ys) - min(ys))
        )
        centre = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2
        return focal_length / self._front_distance, centre

    def _compute_close_up_centre(
        self, camera_state: CameraState, rotation: Rotation, scale: float, fit_centre: Point
    ) -> Point:
        """Return the front position, shifted towards `fit_centre` while the front still fits."""
        geometry = self.geometry
        x, y = self._project_normalized(
            rotation, geometry.compute_point(0, geometry.find_facing_row(0, rotation[2]))
        )
        half_front_height = geometry.front_height / 2 / self._front_distance
        half_height = self.height / 2 / scale - _MARGIN_CELLS
        spare_height = half_height / self._front_distance - half_front_height
        vertical_offset = (
            0
            if geometry.is_tube
            else half_front_height * (1 - 2 * camera_state.unrolled_row / geometry.rows)
        )
        # A tube also shifts horizontally, because a Klein bottle's front is far from its centre.
        spare_width = (
            (self.width / 2 / scale - 1.7 * geometry.column_radius) / self._front_distance
            if geometry.is_tube
            else 0
        )
        x = _move_towards(x, fit_centre[0], spare_width)
        y = _move_towards(y, fit_centre[1], spare_height)
        return x, y + vertical_offset


def _move_towards(start: float, target: float, max_distance: float) -> float:
    max_distance = max(0, max_distance)
    return clamp(target, start - max_distance, start + max_distance)
