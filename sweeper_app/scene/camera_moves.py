"""Camera operations, as pure functions from one `CameraState` to the next."""

import math

from sweeper_app.scene.camera_state import CameraState
from sweeper_app.scene.vectors import (
    Rotation,
    clamp,
    compose_rotations,
    compute_trackball_rotation,
    euler_to_rotation,
    lerp,
    rotation_to_euler,
)
from sweeper_app.scene.viewport import Point, Viewport

# The minimum log scale between zoom 0 and zoom 1, so that zooming in takes several wheel notches.
_MIN_APPROACH_LOG_SCALE = math.log(1.6)


def rotate_by(
    viewport: Viewport, camera_state: CameraState, right_angle: float, down_angle: float
) -> CameraState:
    """Rotate the surface as a rigid body. The angles are in radians."""
    increment = compute_trackball_rotation(right_angle, down_angle)
    rotation = viewport.compute_projection(camera_state).rotation
    return rotate_to(viewport, camera_state, compose_rotations(increment, rotation))


def rotate_to(viewport: Viewport, camera_state: CameraState, rotation: Rotation) -> CameraState:
    """Set the surface's `rotation`. The cells do not slide, so the front position changes."""
    yaw, pitch, roll = rotation_to_euler(rotation)
    facing_column = viewport.geometry.find_facing_column(rotation[2])
    unrolled_column = camera_state.unrolled_column - camera_state.facing_column + facing_column
    unrolled_row = camera_state.unrolled_row
    if viewport.geometry.is_tube:
        _, row_offset = viewport.compute_projection(camera_state).board_offset
        unrolled_row = row_offset + viewport.geometry.find_facing_row(facing_column, rotation[2])
    yaw -= viewport.compute_default_yaw(camera_state)
    pitch -= viewport.compute_default_pitch(camera_state)
    return CameraState(
        unrolled_column, unrolled_row, camera_state.zoom, yaw, pitch, roll, facing_column
    )


def slide_by(
    viewport: Viewport, camera_state: CameraState, column_delta: float, row_delta: float
) -> CameraState:
    unrolled_row = camera_state.unrolled_row + row_delta
    clamped_row = clamp_row(viewport, unrolled_row, camera_state.zoom)
    # A zoom may have left a gap beside an edge. The median lets that gap shrink but not grow.
    return camera_state._replace(
        unrolled_column=camera_state.unrolled_column + column_delta,
        unrolled_row=sorted((camera_state.unrolled_row, unrolled_row, clamped_row))[1],
    )


def pan_by(viewport: Viewport, camera_state: CameraState, delta_px: Point) -> CameraState:
    """Slide by a touchpad scroll. If the rows cannot slide, either axis moves the columns."""
    scale = viewport.compute_projection(camera_state).scale
    x, y = delta_px[0] / scale, delta_px[1] / scale
    if viewport.geometry.is_tube or (
        camera_state.is_close_up
        and viewport.compute_row_radius(camera_state.zoom) < viewport.geometry.rows / 2
    ):
        return slide_by(viewport, camera_state, -x, -y / viewport.geometry.cell_height)
    return slide_by(viewport, camera_state, -max(x, y, key=abs), 0)


def compute_spin_state(
    viewport: Viewport, camera_state: CameraState, _previous_progress: float, progress: float
) -> CameraState:
    """Return the state at `progress` (0 to 1) of one full rotation about the vertical axis."""
    yaw = viewport.compute_default_yaw(camera_state) - math.tau * progress
    return rotate_to(viewport, camera_state, euler_to_rotation(yaw, viewport.geometry.pitch, 0))


def compute_sway_state(
    viewport: Viewport, camera_state: CameraState, previous_progress: float, progress: float
) -> CameraState:
    """Slide by one lap while `yaw` oscillates slightly, so that every state is playable."""
    column_delta = (progress - previous_progress) * viewport.geometry.cols
    camera_state = camera_state._replace(
        unrolled_column=camera_state.unrolled_column + column_delta
    )
    yaw = viewport.compute_default_yaw(camera_state) - 0.3 * math.sin(2 * math.tau * progress)
    return rotate_to(viewport, camera_state, euler_to_rotation(yaw, viewport.geometry.pitch, 0))


def clamp_row(viewport: Viewport, unrolled_row: float, zoom: float) -> float:
    """Clamp `unrolled_row` so that the view stays within a band's edges. A tube has no limit."""
    row_radius = viewport.compute_row_radius(zoom)
    return (
        unrolled_row
        if viewport.geometry.is_tube
        else clamp(unrolled_row, row_radius, viewport.geometry.rows - row_radius)
    )


def zoom_by(
    viewport: Viewport,
    camera_state: CameraState,
    factor: float,
    unrolled_position: Point | None,
    screen_point: Point,
) -> CameraState:
    """Zoom by `factor`.

    Zooming in resets the rotation and moves `unrolled_position` to the front, at `screen_point`.
    """
    approach_log_scale = max(
        _MIN_APPROACH_LOG_SCALE, math.log(viewport.play_scale / viewport.fit_scale)
    )
    log_scale = (
        approach_log_scale * min(camera_state.zoom, 1)
        + math.log(2) * max(0, camera_state.zoom - 1)
        + math.log(factor)
    )
    zoom = (
        log_scale / approach_log_scale
        if log_scale < approach_log_scale
        else 1 + (log_scale - approach_log_scale) / math.log(2)
    )
    zoom = clamp(zoom, 0, viewport.max_zoom)
    target_state = CameraState(*camera_state.front_position, max(zoom, 1))
    if camera_state.zoom < 1:
        fraction = max(0, min(zoom, 1) - camera_state.zoom) / (1 - camera_state.zoom)
        if unrolled_position:
            max_offset = 0.7 * viewport.compute_column_radius(zoom)
            target_state = _anchor_position(
                viewport, target_state, unrolled_position, screen_point, max_offset
            )
        target_state = target_state._replace(
            unrolled_row=clamp_row(viewport, target_state.unrolled_row, zoom)
        )
        return camera_state.interpolate(target_state, fraction)._replace(zoom=zoom)
    max_offset = 1.3 * viewport.geometry.column_radius
    if unrolled_position and abs(unrolled_position[0] - camera_state.unrolled_column) < max_offset:
        target_state = _anchor_position(
            viewport, target_state, unrolled_position, screen_point, max_offset
        )
    # Zooming out closes any gap beside an edge.
    gap_fraction = (
        (target_state.zoom - 1) / (camera_state.zoom - 1)
        if target_state.zoom < camera_state.zoom
        else 1
    )
    unrolled_row = lerp(
        clamp_row(viewport, target_state.unrolled_row, zoom),
        target_state.unrolled_row,
        gap_fraction,
    )
    return CameraState(target_state.unrolled_column, unrolled_row, zoom)


def _anchor_position(
    viewport: Viewport,
    camera_state: CameraState,
    unrolled_position: Point,
    screen_point: Point,
    max_column_offset: float,
) -> CameraState:
    """Slide until `unrolled_position` projects as near to `screen_point` as the limits allow."""
    scale = viewport.compute_close_up_scale(camera_state.zoom)
    unrolled_column, unrolled_row = unrolled_position
    row_radius = viewport.geometry.row_radius
    top, bottom = (
        (unrolled_row - row_radius, unrolled_row + row_radius)
        if viewport.geometry.is_tube
        else (0, viewport.geometry.rows)
    )
    camera_state = CameraState(unrolled_column, unrolled_row, camera_state.zoom)
    for _ in range(6):
        x, y = viewport.project_position(
            viewport.compute_projection(camera_state), unrolled_column, unrolled_row
        )
        camera_state = camera_state._replace(
            unrolled_column=clamp(
                camera_state.unrolled_column + (x - screen_point[0]) / scale,
                unrolled_column - max_column_offset,
                unrolled_column + max_column_offset,
            ),
            unrolled_row=clamp(
                camera_state.unrolled_row
                + (y - screen_point[1]) / scale / viewport.geometry.cell_height,
                top,
                bottom,
            ),
        )
    return camera_state


def focus_row(viewport: Viewport, camera_state: CameraState, unrolled_row: float) -> CameraState:
    """Return an unrotated state with a zoom of at least 1 and `unrolled_row` inside the view."""
    zoom = max(camera_state.zoom, 1)
    # A tube's visible rows are foreshortened, so `unrolled_row` is centred exactly on a tube.
    row_radius = (
        max(0, viewport.compute_row_radius(zoom) - 1.5)
        if camera_state.zoom >= 1 and not viewport.geometry.is_tube
        else 0
    )
    centre_row = clamp(
        clamp_row(viewport, camera_state.unrolled_row, zoom),
        unrolled_row - row_radius,
        unrolled_row + row_radius,
    )
    return CameraState(camera_state.unrolled_column, clamp_row(viewport, centre_row, zoom), zoom)


def compute_cell_vectors(
    viewport: Viewport, camera_state: CameraState, unrolled_position: Point
) -> tuple[Point, Point]:
    """Return the screen vectors of one column and one row at `unrolled_position`, in pixels."""
    projection = viewport.compute_projection(camera_state)
    column, row = unrolled_position
    x, y = viewport.project_position(projection, column, row)
    column_x, column_y = viewport.project_position(projection, column + 0.01, row)
    row_x, row_y = viewport.project_position(projection, column, row + 0.01)
    return (100 * (column_x - x), 100 * (column_y - y)), (100 * (row_x - x), 100 * (row_y - y))


def compute_cell_width(
    viewport: Viewport, camera_state: CameraState, unrolled_position: Point
) -> float:
    """Return the minimum width in pixels of the projected cell at `unrolled_position`."""
    column_vector, row_vector = compute_cell_vectors(viewport, camera_state, unrolled_position)
    area = abs(column_vector[0] * row_vector[1] - column_vector[1] * row_vector[0])
    return area / max(math.hypot(*column_vector), math.hypot(*row_vector), 1e-9)
