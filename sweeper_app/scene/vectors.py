"""Vector and rotation arithmetic. Avoids numpy, which would add 11 MB to a flat board's game."""

import math

Vector = tuple[float, float, float]
# A row-major 3x3 matrix.
Rotation = tuple[Vector, Vector, Vector]


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def rotate_vector(rotation: Rotation, point: Vector) -> Vector:
    return dot(rotation[0], point), dot(rotation[1], point), dot(rotation[2], point)


def compose_rotations(first: Rotation, second: Rotation) -> Rotation:
    """Return the matrix product `first * second`, which applies `second` before `first`."""
    x, y, z = (rotate_vector(first, column) for column in zip(*second, strict=True))
    return (x[0], y[0], z[0]), (x[1], y[1], z[1]), (x[2], y[2], z[2])


def euler_to_rotation(yaw: float, pitch: float, roll: float) -> Rotation:
    """Rotate by `yaw` about y, then `pitch` about x, then `roll` about z, all in radians."""
    (cos_yaw, sin_yaw), (cos_pitch, sin_pitch), (cos_roll, sin_roll) = (
        (math.cos(angle), math.sin(angle)) for angle in (yaw, pitch, roll)
    )
    return (
        (
            cos_roll * cos_yaw - sin_roll * sin_pitch * sin_yaw,
            -sin_roll * cos_pitch,
            cos_roll * sin_yaw + sin_roll * sin_pitch * cos_yaw,
        ),
        (
            sin_roll * cos_yaw + cos_roll * sin_pitch * sin_yaw,
            cos_roll * cos_pitch,
            sin_roll * sin_yaw - cos_roll * sin_pitch * cos_yaw,
        ),
        (-cos_pitch * sin_yaw, sin_pitch, cos_pitch * cos_yaw),
    )


def rotation_to_euler(rotation: Rotation) -> Vector:
    x, y, z = rotation
    pitch = math.atan2(z[1], math.hypot(z[0], z[2]))
    yaw = math.atan2(-z[0], z[2])
    # Derive the roll from `yaw`, so that the two are consistent in gimbal lock.
    cos_yaw, sin_yaw = math.cos(yaw), math.sin(yaw)
    return yaw, pitch, math.atan2(y[0] * cos_yaw + y[2] * sin_yaw, x[0] * cos_yaw + x[2] * sin_yaw)


def quaternion_to_rotation(w: float, x: float, y: float, z: float) -> Rotation:
    s = 2 / (w * w + x * x + y * y + z * z)
    return (
        (1 - s * (y * y + z * z), s * (x * y - z * w), s * (x * z + y * w)),
        (s * (x * y + z * w), 1 - s * (x * x + z * z), s * (y * z - x * w)),
        (s * (x * z - y * w), s * (y * z + x * w), 1 - s * (x * x + y * y)),
    )


def compute_trackball_rotation(right_angle: float, down_angle: float) -> Rotation:
    """Return the rotation that moves a sphere's near side right and down by these radians."""
    angle = math.hypot(right_angle, down_angle)
    axis_scale = math.sin(angle / 2) / angle if angle else 0
    return quaternion_to_rotation(
        math.cos(angle / 2), down_angle * axis_scale, right_angle * axis_scale, 0
    )


def lerp(start: float, end: float, fraction: float) -> float:
    return start + (end - start) * fraction


def clamp(value: float, minimum: float, maximum: float) -> float:
    return max(minimum, min(value, maximum))
