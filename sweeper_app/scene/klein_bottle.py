"""The Klein bottle's geometry, with its centre line in the x-y plane and its neck to the right.

The tube runs from the rim of the base along the body, narrows to a neck, curves back through the
body's wall, and widens to the rim again from inside. The profile's unit of length is the body's
radius.

Rows cannot slide around the tube without a discontinuity, since they are mirrored after one lap.
So `last_column` lies deep inside the body, where the discontinuity is hidden.
"""

import math
from bisect import bisect
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple, override

from sweeper_app.rules.topology import Topology
from sweeper_app.scene.geometry import BottleMouth, CrossSection, SurfaceGeometry
from sweeper_app.scene.vectors import Vector, clamp, dot, lerp

# The centre line's segments: the straight body, then the dip, curl and entry arcs.
_BODY_LENGTH, _DIP_RADIUS, _CURL_RADIUS, _ENTRY_RADIUS = 2.7, 2.4, 1.12, 0.85
_DIP_ANGLE, _ENTRY_ANGLE = math.radians(30), math.radians(52)
_LIP_RADIUS, _NECK_RADIUS = 0.7, 0.33
# The mouth's tilt towards the camera, which makes the opening visible from the front.
_MOUTH_TILT = 0.4
_CENTRE = (2.9, 0.3)
# Arc lengths on the centre line. The seam's is measured from the end, the others from the start.
_FRONT_ARC_LENGTH, _SHOULDER_ARC_LENGTH, _SEAM_ARC_LENGTH = 1.9, 4.2, 2.1
_SAMPLE_COUNT = 600


class _ProfileRing(NamedTuple):
    arc_length: float
    x: float
    y: float
    heading: float
    radius: float


def _trace_curve(segments: list[tuple[float, float]], length: float) -> Vector:
    """Return (x, y, heading) at arc length `length` along (length, curvature) `segments`."""
    x = y = heading = 0.0
    for segment_length, curvature in segments:
        distance = clamp(length, 0, segment_length)
        chord = 2 * math.sin(curvature * distance / 2) / curvature if curvature else distance
        x += chord * math.cos(heading + curvature * distance / 2)
        y += chord * math.sin(heading + curvature * distance / 2)
        heading, length = heading + curvature * distance, length - segment_length
    return x, y, heading


@cache
def _build_centre_line() -> list[tuple[float, float]]:
    """Return (length, curvature) segments. The last two straight ones close the curve."""
    curl_angle = _DIP_ANGLE + math.pi + _ENTRY_ANGLE
    outbound_segments = [
        (_BODY_LENGTH, 0),
        (_DIP_RADIUS * _DIP_ANGLE, -1 / _DIP_RADIUS),
        (_CURL_RADIUS * curl_angle, 1 / _CURL_RADIUS),
    ]
    entry_segment = (_ENTRY_RADIUS * _ENTRY_ANGLE, -1 / _ENTRY_RADIUS)
    x, y, _ = _trace_curve([*outbound_segments, entry_segment], math.inf)
    diagonal_length = y / math.sin(_ENTRY_ANGLE)
    return [
        *outbound_segments,
        (diagonal_length, 0),
        entry_segment,
        (x - diagonal_length * math.cos(_ENTRY_ANGLE), 0),
    ]


def _compute_circular_falloff(fraction: float) -> float:
    """A quarter-circle curve that falls from 1 to 0 as `fraction` goes from 0 to 1."""
    return 1 - math.sqrt(1 - max(0, 1 - fraction) ** 2)


def _compute_ring(arc_length: float, total_length: float) -> _ProfileRing:
    taper = (1 - math.cos(math.pi * clamp((arc_length - 1.7) / 3.2, 0, 1))) / 2
    # At the start the radius rounds down to `_LIP_RADIUS`; at the end it flares up to that radius.
    lip_rounding = (1 - _LIP_RADIUS) * _compute_circular_falloff(arc_length / 0.55)
    flare = (_LIP_RADIUS - _NECK_RADIUS) * _compute_circular_falloff(
        (total_length - arc_length) / 0.8
    )
    return _ProfileRing(
        arc_length,
        *_trace_curve(_build_centre_line(), arc_length),
        lerp(1, _NECK_RADIUS, taper) - lip_rounding + flare,
    )


@cache
def _build_profile() -> list[_ProfileRing]:
    """Return the rings along the whole centre line, sampled most densely at both ends."""
    total_length = sum(segment_length for segment_length, _ in _build_centre_line())
    fractions = (
        (1 - math.cos(math.pi * index / _SAMPLE_COUNT)) / 2 for index in range(_SAMPLE_COUNT + 1)
    )
    return [
        _compute_ring(min(fraction * total_length, total_length), total_length)
        for fraction in fractions
    ]


def _is_inside_body(x: float, y: float, z: float) -> bool:
    body_rings = _build_profile()[: bisect(_build_profile(), (_SHOULDER_ARC_LENGTH,))]
    # Find the ring whose plane contains the point.
    ring = body_rings[
        bisect(body_rings[:-1], 0.0, key=lambda candidate: _compute_plane_distance(candidate, x, y))
    ]
    return math.hypot(x - ring.x, y - ring.y, z) < ring.radius


def _compute_plane_distance(ring: _ProfileRing, x: float, y: float) -> float:
    return (ring.x - x) * math.cos(ring.heading) + (ring.y - y) * math.sin(ring.heading)


class KleinBottleGeometry(SurfaceGeometry):
    pitch = 0.2
    default_yaws = (0.42, 0.2)
    camera_distance = 5
    headroom = 0.7

    def __init__(self, topology: Topology) -> None:
        super().__init__(topology)
        rings = _build_profile()
        total_length = rings[-1].arc_length

        def compute_column_span(first_ring: _ProfileRing, second_ring: _ProfileRing) -> float:
            """Weight the distance so that cells are longer on the neck and longest where hidden."""
            arc_length, radius = second_ring.arc_length, second_ring.radius
            past_entry = arc_length - total_length + _SEAM_ARC_LENGTH + 1.3
            before_mouth = total_length - arc_length - 0.4
            hidden_fraction = clamp(min(past_entry, before_mouth), 0, 1)
            distance = math.hypot(arc_length - first_ring.arc_length, radius - first_ring.radius)
            return distance * math.pow(radius, 0.12) * lerp(1, 0.25, hidden_fraction)

        cumulative_spans = list(
            accumulate((compute_column_span(*pair) for pair in pairwise(rings)), initial=0.0)
        )
        self._scale = self.cols / cumulative_spans[-1]
        arc_lengths = [ring.arc_length for ring in rings]
        front_span = cumulative_spans[bisect(arc_lengths, _FRONT_ARC_LENGTH)]
        self._ring_columns = [(span - front_span) * self._scale for span in cumulative_spans]
        self.last_column = self._ring_columns[bisect(arc_lengths, total_length - _SEAM_ARC_LENGTH)]
        self.column_radius = 1.5 * self._scale
        self.radius = 2 * self._scale
        outside_column = self._ring_columns[bisect(arc_lengths, _SHOULDER_ARC_LENGTH + 3)]
        neck_columns = [
            lerp(outside_column, self.last_column, index / 2000) for index in range(2000)
        ]
        self.self_intersection = [
            self._find_wall_crossing(neck_columns, self.rows * index / 32) for index in range(32)
        ]
        depth_column = self._ring_columns[bisect(arc_lengths, total_length - 1.3)] - self.cols
        self.mouth = BottleMouth(depth_column, self._ring_columns[0])

    @override
    def compute_cross_section(self, column: float) -> CrossSection:
        lap_count, remainder = divmod(column - self._ring_columns[0], self.cols)
        column = self._ring_columns[0] + remainder
        index = min(bisect(self._ring_columns, column), _SAMPLE_COUNT)
        lower_column, upper_column = self._ring_columns[index - 1 : index + 1]
        rings = _build_profile()
        fraction = (column - lower_column) / (upper_column - lower_column)
        _, x, y, heading, radius = (
            lerp(a, b, fraction) for a, b in zip(*rings[index - 1 : index + 1], strict=True)
        )
        scale = self._scale
        tilt = _MOUTH_TILT * max(0, 1 - x / _FRONT_ARC_LENGTH) ** 2
        # The cross section is mirrored on odd laps.
        signed_radius = radius * scale * (-1 if lap_count % 2 else 1)
        return CrossSection(
            ((x - _CENTRE[0]) * scale, (y - _CENTRE[1]) * scale, 0),
            (signed_radius * math.sin(heading), -signed_radius * math.cos(heading), 0),
            (tilt * radius * scale, 0, radius * scale),
            # This compression makes the front rows nearly as tall on the neck as on the body.
            lerp(-0.3, 0.4, clamp((radius - _NECK_RADIUS) / (1 - _NECK_RADIUS), 0, 1)),
        )

    @override
    def find_facing_column(self, view_direction: Vector) -> float:
        """Return 0, unless another column is at least one body radius nearer to the viewer."""

        def compute_proximity(column: float) -> float:
            centre, across, outward, _ = self.compute_cross_section(column)
            extent = math.hypot(dot(across, view_direction), dot(outward, view_direction))
            return dot(centre, view_direction) + extent + (self._scale if column == 0 else 0)

        return max([0.0, *self._ring_columns[:420:15]], key=compute_proximity)

    def _find_wall_crossing(self, neck_columns: list[float], row: float) -> Vector:
        """Return the point at which `row` of the neck enters the body's wall."""

        def is_inside(column: float) -> bool:
            x, y, z = (coordinate / self._scale for coordinate in self.compute_point(column, row))
            return _is_inside_body(x + _CENTRE[0], y + _CENTRE[1], z)

        index = bisect(neck_columns, False, key=is_inside)
        column = neck_columns[min(index, len(neck_columns) - 1)]
        return self.compute_point(column, row)
