"""The band, Möbius and torus geometries, and the lookup of a board's geometry."""

import math
from functools import lru_cache
from typing import override

from sweeper_app.rules.surface import Surface
from sweeper_app.rules.topology import Topology
from sweeper_app.scene.geometry import (
    CrossSection,
    SurfaceGeometry,
    compress_angle,
    decompress_angle,
)
from sweeper_app.scene.klein_bottle import KleinBottleGeometry
from sweeper_app.scene.vectors import Vector, clamp


class BandGeometry(SurfaceGeometry):
    """A band swept along a circle in the x-z plane."""

    # The maximum width as a factor of `radius`. The rows of a wider board are compressed.
    max_width_ratio: float = 8

    def compute_twist(self, angle: float) -> float:
        return 0

    @override
    def compute_cross_section(self, column: float) -> CrossSection:
        angle = column / self.radius
        sin, cos, twist = math.sin(angle), math.cos(angle), self.compute_twist(angle)
        half_width = min(self.rows, self.max_width_ratio * self.radius) / 2
        radial_offset = half_width * math.sin(twist)
        across = (radial_offset * sin, -half_width * math.cos(twist), radial_offset * cos)
        return CrossSection((self.radius * sin, 0, self.radius * cos), across)


class MobiusGeometry(BandGeometry):
    # On a wider band the half twist is not recognizable.
    max_width_ratio = 0.63
    pitch = 0.45
    headroom = 0.2
    min_cell_px = 35
    camera_distance = 4.2

    @override
    def compute_twist(self, angle: float) -> float:
        """Twist more slowly at the front, which keeps its cells square and the twist visible.

        The constant term tilts the front backwards, towards the elevated camera.
        """
        return 0.05 + (angle - min(0.4, self.cols / 100) * math.sin(angle)) / 2

    @override
    def compute_close_up_pitch(self, spare_height: float) -> float:
        """Return a pitch at which the twist on the far side is visible above the front edge."""
        return clamp((self.front_height / 2 + spare_height) / (1.8 * self.radius), 0.2, 0.32)


class TorusGeometry(SurfaceGeometry):
    """Columns are compressed at the front like the rows, which keeps the front cells square."""

    pitch = 0.72
    _compression = 0.36

    def __init__(self, topology: Topology) -> None:
        super().__init__(topology)
        self._columns_per_radian = self.cols / math.tau
        self.radius = self._columns_per_radian / (1 - self._compression)
        self.column_radius = decompress_angle(0.75, self._compression) * self._columns_per_radian

    @override
    def compute_cross_section(self, column: float) -> CrossSection:
        # The factor 0.88 flattens the outer cells, because cells get shorter towards the hole.
        tube_radius = min(0.88 * self.rows / self.cols, 0.32) * self.radius
        angle = compress_angle(column / self._columns_per_radian, self._compression)
        sin, cos = math.sin(angle), math.cos(angle)
        # The middle row lies above the equator, because the camera is elevated.
        vertical_offset = tube_radius * math.sin(0.7 * self.pitch)
        radial_offset = tube_radius * math.cos(0.7 * self.pitch)
        ring_radius = self.radius - radial_offset
        return CrossSection(
            (ring_radius * sin, 0, ring_radius * cos),
            (vertical_offset * sin, -radial_offset, vertical_offset * cos),
            (radial_offset * sin, vertical_offset, radial_offset * cos),
            self._compression,
        )

    @override
    def find_facing_column(self, view_direction: Vector) -> float:
        angle = math.atan2(view_direction[0], view_direction[2])
        return decompress_angle(angle, self._compression) * self._columns_per_radian


# Keyed by `Shape.mesh`.
GEOMETRY_CLASSES: dict[str, type[SurfaceGeometry]] = {
    "strip": MobiusGeometry,
    "band": BandGeometry,
    "torus": TorusGeometry,
    "bottle": KleinBottleGeometry,
}


@lru_cache(maxsize=4)
def get_geometry(surface: Surface) -> SurfaceGeometry:
    """A shape without a mesh is never drawn in 3D, so it gets `BandGeometry` as a placeholder."""
    return GEOMETRY_CLASSES.get(surface.shape.mesh, BandGeometry)(surface.topology)
