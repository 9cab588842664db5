"""The camera's position, zoom and rotation, as an immutable value."""

from typing import NamedTuple

from sweeper_app.scene.vectors import lerp


class CameraState(NamedTuple):
    # The front position: the point of the unrolled board that faces the player.
    unrolled_column: float
    unrolled_row: float
    # 0 fits the whole surface and 1 is the play scale. Above 1, each unit doubles the scale.
    zoom: float = 0
    # The rotation relative to the default orientation, in radians.
    yaw: float = 0
    pitch: float = 0
    roll: float = 0
    # The surface column that the rotation has brought to the front.
    facing_column: float = 0

    def interpolate(self, target: CameraState, fraction: float) -> CameraState:
        return CameraState(*(lerp(a, b, fraction) for a, b in zip(self, target, strict=True)))

    @property
    def front_position(self) -> tuple[float, float]:
        return self.unrolled_column, self.unrolled_row

    @property
    def close_up_fraction(self) -> float:
        fraction = min(self.zoom, 1)
        return fraction * fraction * (3 - 2 * fraction)

    @property
    def is_close_up(self) -> bool:
        return self.zoom > 0.5
