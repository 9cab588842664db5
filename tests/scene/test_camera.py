"""Tests the camera on every surface, with random sequences of gestures."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sweeper_app.rules.levels import list_shape_levels
from sweeper_app.rules.registry import MOBIUS, SHAPES
from sweeper_app.rules.surface import Surface
from sweeper_app.scene import camera_moves, camera_serialization
from sweeper_app.scene.camera_drag import CameraDrag
from sweeper_app.scene.camera_state import CameraState
from sweeper_app.scene.shapes import get_geometry
from sweeper_app.scene.vectors import rotate_vector
from sweeper_app.scene.viewport import Viewport
from tests.support.viewports import is_in_viewport

SURFACES = [
    level.surface for shape in SHAPES.values() if shape.mesh for level in list_shape_levels(shape)
]
SURFACES.append(Surface(MOBIUS, 2, 8))
fractions, pixel_deltas = st.floats(0, 1), st.floats(-400, 400)
viewports = st.builds(
    lambda surface, size: Viewport(get_geometry(surface), *size),
    st.sampled_from(SURFACES),
    st.sampled_from([(1280, 676), (640, 296), (400, 480), (2560, 1300, 1.75)]),
)
relative_positions = st.none() | st.tuples(fractions, fractions)
gesture_lists = st.lists(
    st.tuples(st.just("drag"), relative_positions, pixel_deltas, pixel_deltas)
    | st.tuples(st.just("zoom"), relative_positions, st.floats(0.4, 2.5), fractions)
    | st.tuples(st.just("close_up"), st.tuples(fractions, fractions)),
    max_size=10,
)
deterministic_settings = settings(max_examples=200, deadline=None, derandomize=True, database=None)


def apply_gestures(viewport, gestures):
    geometry = viewport.geometry
    state = CameraState(geometry.cols / 2, geometry.rows / 2)
    for kind, relative_position, *arguments in gestures:
        position = relative_position and (
            state.unrolled_column + (relative_position[0] - 0.5) * geometry.cols,
            relative_position[1] * geometry.rows,
        )
        if kind == "drag":
            drag = CameraDrag(viewport, state, position, arguments)
            state = drag.apply_delta(state, position, arguments)
        elif kind == "zoom":
            factor, fraction = arguments
            screen_point = viewport.width * fraction, viewport.height * fraction
            state = camera_moves.zoom_by(viewport, state, factor, position, screen_point)
        else:
            state = state._replace(unrolled_column=position[0])
            state = camera_moves.focus_row(viewport, state, position[1])
    return state


def project_position(viewport, state, position):
    return viewport.project_position(viewport.compute_projection(state), *position)


@deterministic_settings
@given(viewports, gesture_lists)
def test_front_position_is_nearest_to_camera_after_any_gestures(viewport, gestures):
    state, geometry = apply_gestures(viewport, gestures), viewport.geometry
    projection = viewport.compute_projection(state)
    column_offset, row_offset = projection.board_offset

    def compute_z(vector):
        return rotate_vector(projection.rotation, vector)[2]

    def compute_max_z(column):
        centre, across, outward = map(compute_z, geometry.compute_cross_section(column)[:3])
        return centre + geometry.is_tube * math.hypot(across, outward)

    # A Klein bottle's body stays the front until another part is much nearer to the camera.
    tolerance = (0.25 if geometry.self_intersection else 0.02) * geometry.bounding_radius
    max_z = max(compute_max_z(geometry.cols * index / 24) for index in range(24))
    assert compute_max_z(state.unrolled_column - column_offset) >= max_z - tolerance
    if geometry.is_tube:
        front_row = state.unrolled_row - row_offset
        z_values = [
            compute_z(geometry.compute_point(state.facing_column, front_row + offset))
            for offset in range(geometry.rows)
        ]
        assert z_values[0] == pytest.approx(max(z_values))


@deterministic_settings
@given(viewports, gesture_lists)
def test_zoom_in_gives_axis_aligned_playable_cells_after_any_gestures(viewport, gestures):
    state = camera_moves.zoom_by(viewport, apply_gestures(viewport, gestures), 30, None, (0, 0))
    state = camera_moves.zoom_by(viewport, state, 2 ** (1 - state.zoom), None, (0, 0))
    position = state.front_position
    column_vector, row_vector = camera_moves.compute_cell_vectors(viewport, state, position)
    assert column_vector[0] > 0.97 * math.hypot(*column_vector)
    assert row_vector[1] > 0.97 * math.hypot(*row_vector)
    assert camera_moves.compute_cell_width(viewport, state, position) >= 32
    assert is_in_viewport(viewport, project_position(viewport, state, position))


@deterministic_settings
@given(viewports, gesture_lists)
def test_zoom_out_fits_whole_surface_after_any_gestures(viewport, gestures):
    state = camera_moves.zoom_by(viewport, apply_gestures(viewport, gestures), 0.001, None, (0, 0))
    projection = viewport.compute_projection(state)
    rows, cols = viewport.geometry.rows, viewport.geometry.cols
    for column_index in range(97):
        for row_index in range(5):
            position = cols * column_index / 97, rows * row_index / 4
            assert is_in_viewport(viewport, viewport.project_position(projection, *position))


@deterministic_settings
@given(viewports, gesture_lists, fractions, fractions)
def test_focus_row_enlarges_any_cell_after_any_gestures(
    viewport, gestures, column_fraction, row_fraction
):
    column = int(column_fraction * (viewport.geometry.cols - 1)) + 0.5
    row = int(row_fraction * (viewport.geometry.rows - 1)) + 0.5
    state = apply_gestures(viewport, gestures)._replace(unrolled_column=column)
    state = camera_moves.focus_row(viewport, state, row)
    assert is_in_viewport(viewport, project_position(viewport, state, (column, row)))
    min_width_px = 32 if viewport.height > 600 else 28
    assert camera_moves.compute_cell_width(viewport, state, (column, row)) >= min_width_px


@deterministic_settings
@given(viewports, gesture_lists)
def test_serialization_round_trip_preserves_projection(viewport, gestures):
    state = apply_gestures(viewport, gestures)
    fields = camera_serialization.serialize_camera_state(state)
    restored_state = camera_serialization.parse_camera_state(viewport, fields)
    for position in ((0, 0), (3, 1)):
        expected = pytest.approx(project_position(viewport, state, position), abs=0.1)
        assert project_position(viewport, restored_state, position) == expected


@pytest.fixture
def expert_viewport():
    return Viewport(get_geometry(Surface(MOBIUS, 16, 160)), 1280, 676)


def test_zoom_in_aligns_anchor_cell_with_pointer(expert_viewport):
    state, position, pointer = CameraState(80, 8), (140.5, 3.5), (800, 300)
    while state.zoom < 1.2:
        state = camera_moves.zoom_by(expert_viewport, state, 1.1, position, pointer)
    state = camera_moves.zoom_by(expert_viewport, state, 1.6, position, pointer)
    assert project_position(expert_viewport, state, position) == pytest.approx(pointer, abs=2)


@pytest.mark.parametrize("column", [80, 0])
def test_horizontal_drag_moves_cell_with_pointer_on_near_and_far_side(expert_viewport, column):
    state, position, delta_px = CameraState(80, 8), (column, 8), (30, 4)
    drag = CameraDrag(expert_viewport, state, position, delta_px)
    dragged_state = drag.apply_delta(state, position, delta_px)
    assert dragged_state == state._replace(unrolled_column=dragged_state.unrolled_column)
    start_x, _ = project_position(expert_viewport, state, position)
    end_x, _ = project_position(expert_viewport, dragged_state, position)
    assert end_x - start_x == pytest.approx(30, abs=3)


def test_parse_camera_state_preserves_front_position_of_legacy_fields(expert_viewport):
    quarter_turn = {"turn_w": math.sqrt(0.5), "turn_y": math.sqrt(0.5), "depth": 0, "close": 0}
    state = camera_serialization.parse_camera_state(expert_viewport, quarter_turn | {"slide": 100})
    assert state.unrolled_column == pytest.approx(60)
    close_up = {"slide": 17, "turn_w": 1, "close": 1, "depth": 0.8, "pan_y": 3}
    state = camera_serialization.parse_camera_state(expert_viewport, close_up)
    assert state == CameraState(17, 5, zoom=1)


@pytest.mark.parametrize("surface", SURFACES[:-1], ids=str)
def test_geometry_wraps_like_topology_and_has_nearly_square_front_cells(surface):
    geometry, topology = get_geometry(surface), surface.topology
    compute_point = geometry.compute_point
    for row in (0.5, 1.5):
        wrapped_row = topology.get_cell(int(row), surface.cols + 3) // surface.cols
        expected = pytest.approx(compute_point(3, wrapped_row + 0.5))
        assert compute_point(surface.cols + 3, row) == expected
    edge_distance = math.dist(compute_point(2, 0), compute_point(2, surface.rows))
    assert topology.wraps_rows == (edge_distance < 1e-9)
    middle_row = geometry.rows / 2
    cell_width = math.dist(compute_point(-0.5, middle_row), compute_point(0.5, middle_row))
    assert cell_width == pytest.approx(1, abs=0.03)
    assert 0.8 < geometry.cell_height < 1.2


@pytest.mark.parametrize("surface", SURFACES[:-1], ids=str)
def test_close_up_shows_at_least_six_rows_at_playable_size(surface):
    viewport = Viewport(get_geometry(surface), 1280, 596)
    state = camera_moves.focus_row(viewport, CameraState(0, surface.rows / 2), surface.rows / 2)
    widths = [
        camera_moves.compute_cell_width(viewport, state, (0, row + 0.5))
        for row in range(surface.rows)
        if camera_moves.compute_cell_vectors(viewport, state, (0, row + 0.5))[1][1] > 0
    ]
    assert sum(width >= 32 for width in widths) >= min(surface.rows, 6)
