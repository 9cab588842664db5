"""The 3D surface over which a looping board slides. The unit of length is one cell.

A surface is a line segment (a band) or a circle (a tube) swept along a closed curve. It is fixed,
and the board slides over it. Surface column 0 is the front: there the normal is +z, columns
increase towards +x and rows towards -y.

With evenly spaced rows, only a third of a tube's rows would be legible, which is too few for
deductions. So the rows are compressed on the side that faces the player and stretched on the back.
"""

import math
from functools import cached_property
from typing import NamedTuple

from sweeper_app.rules.topology import Topology
from sweeper_app.scene.vectors import Vector, clamp, dot


class CrossSection(NamedTuple):
    centre: Vector
    # From `centre` to a band's last row, or to the point a quarter turn past `outward` on a tube.
    across: Vector
    # From `centre` to a tube's middle row.
    outward: Vector = (0, 0, 0)
    # The fraction by which the middle row is narrower than the mean, and the opposite row wider.
    compression: float = 0


class BottleMouth(NamedTuple):
    """The surface columns of a Klein bottle's mouth interior and of its lip."""

    depth: float = 0
    lip: float = 0


def compress_angle(angle: float, compression: float) -> float:
    """Map a uniformly spaced `angle` to its position on a circle compressed around angle 0."""
    return angle - compression * math.sin(angle)


def decompress_angle(angle: float, compression: float) -> float:
    uniform_angle = angle
    for _ in range(5):  # Newton's method
        uniform_angle -= (compress_angle(uniform_angle, compression) - angle) / (
            1 - compression * math.cos(uniform_angle)
        )
    return uniform_angle


class SurfaceGeometry:
    # The camera's elevation at zoom 0, in radians.
    pitch = 0.5
    # The default rotation to the right at zoom 0 and at zoom 1, in radians.
    default_yaws: tuple[float, float] = (0, 0)
    # In multiples of `bounding_radius`.
    camera_distance = 3.2
    # The height that a close-up reserves above the front for the far side, as a factor of `radius`.
    headroom: float = 0
    # The minimum size of a front cell at zoom 1.
    min_cell_px = 38

    def __init__(self, topology: Topology) -> None:
        self.topology = topology
        self.rows, self.cols = topology.rows, topology.cols
        self.radius = self.cols / math.tau
        # The number of legible columns on each side of the front.
        self.column_radius = 0.75 * self.radius
        self.is_tube = topology.wraps_rows
        # Surface columns range from `last_column - cols` to `last_column`.
        self.last_column = self.cols / 2
        # The closed intersection curve of a self-intersecting surface.
        self.self_intersection: list[Vector] = []
        self.mouth = BottleMouth()

    def compute_cross_section(self, column: float) -> CrossSection:
        raise NotImplementedError

    def compute_close_up_pitch(self, spare_height: float) -> float:
        """Return the camera's elevation at zoom 1, given `spare_height` cells of unused height."""
        return clamp(0.75 * spare_height / self.radius, 0, 0.8 * self.pitch)

    def find_facing_column(self, view_direction: Vector) -> float:
        """Return the surface column nearest to a viewer in `view_direction`."""
        return math.atan2(view_direction[0], view_direction[2]) * self.radius

    def find_facing_row(self, column: float, view_direction: Vector) -> float:
        """Return the row of `column` that faces a viewer in `view_direction`."""
        if not self.is_tube:
            return self.rows / 2
        _, across, outward, compression = self.compute_cross_section(column)
        angle = math.atan2(dot(across, view_direction), dot(outward, view_direction))
        return self.rows * (0.5 + decompress_angle(angle, compression) / math.tau)

    def compute_point(self, column: float, row: float) -> Vector:
        centre, across, outward, compression = self.compute_cross_section(column)
        fraction = row / self.rows - 0.5
        angle = compress_angle(fraction * math.tau, compression)
        across_weight, outward_weight = (
            (math.sin(angle), math.cos(angle)) if self.is_tube else (2 * fraction, 0)
        )
        x, y, z = (
            centre[i] + across_weight * across[i] + outward_weight * outward[i] for i in range(3)
        )
        return x, y, z

    @cached_property
    def outline_points(self) -> list[Vector]:
        """Sample points of the surface, dense enough to compute its screen bounds."""
        row_fractions = [index / 12 for index in range(12)] if self.is_tube else [0, 1]
        columns = [self.last_column - self.cols * index / 40 for index in range(40)]
        return [
            self.compute_point(column, row_fraction * self.rows)
            for column in columns
            for row_fraction in row_fractions
        ]

    @cached_property
    def bounding_radius(self) -> float:
        """The radius of the bounding sphere centred on the origin."""
        return max(math.hypot(*point) for point in self.outline_points)

    @cached_property
    def front_height(self) -> float:
        """The height of the cross section at column 0."""
        return 2 * math.hypot(*self.compute_cross_section(0).across)

    @cached_property
    def cell_height(self) -> float:
        """The height of a cell at the front."""
        tube_factor = math.pi * (1 - self.compute_cross_section(0).compression)
        return self.front_height / self.rows * (tube_factor if self.is_tube else 1)

    @property
    def is_degenerate(self) -> bool:
        """Whether the surface is unplayable: a narrow pole, or one with far from square cells."""
        is_too_thin = self.column_radius < 1.8 and self.front_height > 2 * self.radius
        return is_too_thin or not 0.26 < self.cell_height < 3

    @cached_property
    def row_radius(self) -> float:
        """The number of legible rows on each side of the front."""
        if not self.is_tube:
            return self.rows / 2
        compression = self.compute_cross_section(0).compression
        return self.rows * decompress_angle(math.tau / 6, compression) / math.tau
