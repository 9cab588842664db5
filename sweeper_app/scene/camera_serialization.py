"""Converts a `CameraState` to and from the numeric fields of a save's view state."""

import math
from collections.abc import Mapping

from sweeper_app.scene import camera_moves
from sweeper_app.scene.camera_state import CameraState
from sweeper_app.scene.vectors import clamp, quaternion_to_rotation
from sweeper_app.scene.viewport import Viewport

_MAX_MAGNITUDE = 1e6


def serialize_camera_state(camera_state: CameraState) -> dict[str, float]:
    return {
        "slide": camera_state.unrolled_column,
        "lane": camera_state.unrolled_row,
        "strip_zoom": camera_state.zoom,
        "strip_yaw": camera_state.yaw,
        "strip_pitch": camera_state.pitch,
        "strip_roll": camera_state.roll,
        "strip_turned_step": camera_state.facing_column,
    }


def has_camera_state(fields: Mapping[str, float]) -> bool:
    return "strip_zoom" in fields or "turn_w" in fields


def parse_camera_state(viewport: Viewport, fields: Mapping[str, float]) -> CameraState:
    def get_number(name: str, default: float = 0) -> float:
        value = fields.get(name, default)
        return value if abs(value) < _MAX_MAGNITUDE else default

    geometry = viewport.geometry
    camera_state = CameraState(
        get_number("slide", geometry.cols / 2),
        get_number("lane", get_number("ribbon_lane", geometry.rows / 2)),
    )
    if "strip_zoom" not in fields:
        return _migrate_legacy_camera_state(
            viewport, camera_state, {name: get_number(name) for name in fields}
        )
    camera_state = camera_state._replace(zoom=clamp(get_number("strip_zoom"), 0, 4))
    if camera_state.zoom >= 1:
        return camera_state
    return CameraState(
        camera_state.unrolled_column,
        camera_state.unrolled_row,
        camera_state.zoom,
        yaw=get_number("strip_yaw"),
        pitch=get_number("strip_pitch"),
        roll=get_number("strip_roll"),
        facing_column=get_number("strip_turned_step"),
    )


def _migrate_legacy_camera_state(
    viewport: Viewport, camera_state: CameraState, fields: Mapping[str, float]
) -> CameraState:
    """Convert the legacy fields: a quaternion, a pre-rotation `slide` and a close-up flag."""
    w, x, y, z = (fields.get(f"turn_{axis}", 0) for axis in "wxyz")
    if math.hypot(w, x, y, z) > 0.5:
        camera_state = camera_moves.rotate_to(
            viewport, camera_state, quaternion_to_rotation(w, x, y, z)
        )
    if fields.get("close") or fields.get("depth", 0) > 0.3:
        geometry = viewport.geometry
        unrolled_row = geometry.rows / 2 - fields.get("pan_y", 0) / geometry.cell_height
        return CameraState(camera_state.unrolled_column, unrolled_row, zoom=1)
    return camera_state
