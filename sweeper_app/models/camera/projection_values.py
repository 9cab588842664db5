"""Converts a `Projection` to the values that ProjectedView3D.qml reads."""

from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QMatrix3x3, QQuaternion

from sweeper_app.scene.camera_state import CameraState
from sweeper_app.scene.viewport import Projection, Viewport


def build_projection_values(
    viewport: Viewport, camera_state: CameraState, projection: Projection
) -> dict[str, Any]:
    focal_length, (x, y) = projection.focal_length, projection.principal_point
    matrix = QMatrix3x3([element for row in projection.rotation for element in row])
    return {
        "rotation": QQuaternion.fromRotationMatrix(matrix),
        "distance": projection.distance,
        "focalLength": focal_length,
        # The frustum's cross section at distance 1 from the camera, with y pointing up.
        "frustumRect": QRectF(
            -x / focal_length,
            (y - viewport.height) / focal_length,
            viewport.width / focal_length,
            viewport.height / focal_length,
        ),
        "closeUpFraction": camera_state.close_up_fraction,
        "boardOffset": QPointF(*projection.board_offset),
        "cellSize": projection.scale * min(1, viewport.geometry.cell_height),
    }
