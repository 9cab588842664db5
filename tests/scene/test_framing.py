"""Tests which parts of a surface are inside the viewport at zoom 0 and in a close-up."""

import math

import pytest

from sweeper_app.rules.levels import list_shape_levels
from sweeper_app.rules.registry import MOBIUS, SHAPES, list_game_shapes
from sweeper_app.scene import camera_moves
from sweeper_app.scene.camera_state import CameraState
from sweeper_app.scene.shapes import get_geometry
from sweeper_app.scene.viewport import Viewport
from tests.support.viewports import is_in_viewport

MOBIUS_SURFACES = [level.surface for level in list_shape_levels(SHAPES[MOBIUS])]
KLEIN_SURFACES = [level.surface for level in list_shape_levels(SHAPES["klein"])]
# `Viewport` arguments for windows of at least 1280 x 800, and for shorter windows.
VIEWPORT_SIZES = [(1280, 676), (1920, 880, 1.25), (2560, 1300, 1.75)]
SHORT_VIEWPORT_SIZES = [(1280, 596), (1366, 580)]


def create_close_up(surface, size, row):
    viewport = Viewport(get_geometry(surface), *size)
    state = camera_moves.focus_row(viewport, CameraState(0, surface.rows / 2), row)
    return viewport, viewport.compute_projection(state)


@pytest.mark.parametrize("size", VIEWPORT_SIZES + SHORT_VIEWPORT_SIZES, ids=str)
@pytest.mark.parametrize("surface", MOBIUS_SURFACES, ids=str)
def test_mobius_close_up_shows_every_row(surface, size):
    for row in (0.5, surface.rows - 0.5):
        viewport, projection = create_close_up(surface, size, row)
        for column in range(-7, 8):
            for edge_row in (0, surface.rows):
                point = viewport.project_position(projection, column, edge_row)
                assert is_in_viewport(viewport, point), (column, edge_row)


@pytest.mark.parametrize("size", VIEWPORT_SIZES, ids=str)
@pytest.mark.parametrize("surface", MOBIUS_SURFACES, ids=str)
def test_mobius_close_up_shows_twist_above_front_edge(surface, size):
    viewport, projection = create_close_up(surface, size, 0.5)
    far_columns = [surface.cols * percent / 100 for percent in range(30, 71)]
    near_columns = [surface.cols * percent / 100 for percent in range(-20, 21)]

    def project_position(column, row):
        return viewport.project_position(projection, column, row)

    def compute_height_px(column):
        return abs(project_position(column, 0)[1] - project_position(column, surface.rows)[1])

    # The twist is the column at which the strip is seen edge-on.
    twist = project_position(min(far_columns, key=compute_height_px), surface.rows / 2)
    front_edge = [project_position(column, 0) for column in near_columns]
    _, edge_y = min(front_edge, key=lambda point: abs(point[0] - twist[0]))
    assert is_in_viewport(viewport, twist)
    assert twist[1] < edge_y - 0.5 * projection.scale


@pytest.mark.parametrize("size", [*VIEWPORT_SIZES, (640, 290), (400, 480)], ids=str)
def test_closer_zoom_enlarges_small_cells_by_at_least_half(size):
    levels = [level for shape in list_game_shapes("mobius") for level in list_shape_levels(shape)]
    viewports = [Viewport(get_geometry(level.surface), *size) for level in levels]
    ratios = [
        viewport.compute_close_up_scale(viewport.closer_zoom) / viewport.fit_scale
        for viewport in viewports
        if viewport.has_small_cells
    ]
    assert round(min(ratios), 6) >= 1.5


@pytest.mark.parametrize("zoom", [0, 1])
@pytest.mark.parametrize("surface", KLEIN_SURFACES, ids=str)
def test_klein_bottle_shows_mouth_and_self_intersection(surface, zoom):
    geometry = get_geometry(surface)
    viewport = Viewport(geometry, *VIEWPORT_SIZES[0])
    projection = viewport.compute_projection(CameraState(0, geometry.rows / 2, zoom))
    top, near, bottom, far = lip_points = [
        projection.project(geometry.compute_point(geometry.mouth.lip, geometry.rows * quarter / 4))
        for quarter in range(1, 5)
    ]
    intersection_points = map(projection.project, geometry.self_intersection)
    assert all(is_in_viewport(viewport, point) for point in [*lip_points, *intersection_points])
    # The mouth faces left, so its interior is visible when `near` lies to the right of `far`.
    assert near[0] - far[0] > 0.25 * math.dist(top, bottom)
