"""Tests the cylinder, torus and Klein bottle in the running application."""

import math

import numpy as np
import pytest
from PySide6.QtCore import QPoint

from harness.app_driver import RIGHT
from sweeper_app.artwork.themes import DARK
from sweeper_app.rules.board import Action, Tile
from sweeper_app.rules.kinds import BoardSpec
from sweeper_app.rules.levels import list_shape_levels
from sweeper_app.rules.registry import MOBIUS, SHAPES
from sweeper_app.rules.surface import Surface
from sweeper_app.scene.shapes import get_geometry
from tests.support import pixels
from tests.support.screen_geometry import (
    assert_digits_upright,
    compute_side_lengths,
    filter_visible_cells,
    pick_cell,
)

MESH_SHAPES = [name for name, definition in SHAPES.items() if definition.mesh]


@pytest.fixture(params=[name for name in MESH_SHAPES if name != MOBIUS])
def shape_driver(request, driver):
    level = list_shape_levels(SHAPES[request.param])[0]
    driver.set_preferences(reduced_motion=True)
    driver.models.starter.start_game(BoardSpec(level.surface, level.mine_count))
    driver.render_frame()
    driver.press_keys("0")
    return driver


def test_click_plays_displayed_cell_at_any_front_position(shape_driver):
    rows, cols = shape_driver.surface.rows, shape_driver.surface.cols
    wraps_rows = shape_driver.models.game.board.wrapsRows
    for column, row in ((0.3, rows / 2), (cols + 4.6, rows + 1.4), (-7, -3.5)):
        shape_driver.models.camera.setFrontPosition(column, row if wraps_rows else rows / 2)
        shape_driver.render_frame()
        cells = filter_visible_cells(shape_driver, range(0, rows * cols, 3))
        for cell in cells[:: len(cells) // 3]:
            shape_driver.models.moveQueue.play_move(Action.FLAG, cell)
            shape_driver.click(pixels.find_flag_centre(pixels.grab_pixels(shape_driver)), RIGHT)
            assert shape_driver.board.tiles[cell] == Tile.QUESTION
            shape_driver.models.moveQueue.play_move(Action.CLEAR, cell)


def test_digits_are_never_mirrored(shape_driver):
    shape_driver.models.camera.setFrontPosition(
        shape_driver.surface.cols + 1, shape_driver.surface.rows / 2
    )
    shape_driver.press_keys("Z")
    assert pixels.match_colour(pixels.grab_pixels(shape_driver)[64:740], DARK.seam, 25).sum() > 100

    def is_square(cell):
        """On an elongated cell, the digit is smaller than the reference sprite's digit."""
        compute_point = get_geometry(shape_driver.surface).compute_point
        offset = shape_driver.models.camera.projection["boardOffset"]
        column, row = np.add(shape_driver.get_unrolled_position(cell), 0.5) - offset.toTuple()
        ends = (compute_point(column + 0.1, row), compute_point(column, row + 0.1))
        short_side, long_side = sorted(math.dist(compute_point(column, row), end) for end in ends)
        return long_side < 1.2 * short_side and 100 < shape_driver.locate_cell(cell).x() < 1180

    square_cells = filter(is_square, range(shape_driver.surface.size))
    assert len(assert_digits_upright(shape_driver, square_cells)) > 12


def test_cursor_wraps_like_topology_and_its_cell_stays_playable(shape_driver):
    topology, cursor = shape_driver.surface.topology, shape_driver.models.cursor
    for row_delta, column_delta in ((3, 0), (0, 7)):
        for _ in range(6):
            row, column = cursor.unrolled_position
            cursor.move_by(row_delta, column_delta)
            shape_driver.render_frame()
            cell = cursor.current_cell
            expected_position = topology.clamp_position(row + row_delta, column + column_delta)
            assert cell == topology.get_cell(*expected_position)
            assert pick_cell(shape_driver, shape_driver.locate_cell(cell)) == cell
            assert min(compute_side_lengths(shape_driver, cell)) >= 32


def test_touch_drag_slides_board_along_each_wrapping_axis(shape_driver):
    shape_driver.press_keys("Z")
    camera = shape_driver.models.camera
    column, row, start = camera.unrolledColumn, camera.unrolledRow, QPoint(640, 420)
    start_cell = pick_cell(shape_driver, start)
    for index in range(5):
        shape_driver.set_touch_points({0: start + QPoint(30, 20) * index})
    shape_driver.advance_input_time(300)
    shape_driver.set_touch_points({})
    assert camera.unrolledColumn < column - 1
    assert (camera.unrolledRow < row - 0.5) == shape_driver.surface.topology.wraps_rows
    end_cell = pick_cell(shape_driver, start + QPoint(120, 80))
    assert start_cell in (*shape_driver.surface.neighbours[end_cell], end_cell)
    assert len(shape_driver.models.game.session.moves) == 0


def test_ribbon_repeats_along_each_wrapping_axis(shape_driver):
    shape_driver.set_preferences(strip_layout="ribbon")
    topology = shape_driver.surface.topology
    row = -2 * topology.rows if topology.wraps_rows else topology.rows // 2
    shape_driver.models.camera.setFrontPosition(3 * topology.cols, row)
    shape_driver.render_frame()
    for position in ((row - 1, 3 * topology.cols - 1), (row, 3 * topology.cols + 2)):
        point = shape_driver.map_to_window(position[1] + 0.5, position[0] + 0.5).toPoint()
        shape_driver.click(point, RIGHT)
        assert shape_driver.board.tiles[topology.get_cell(*position)] == Tile.FLAG
        patch = pixels.crop_around(pixels.grab_pixels(shape_driver), point, 14)
        assert pixels.match_flag_colour(patch).any()


def test_next_brings_unfinished_cells_to_front(shape_driver):
    rows, cols = shape_driver.surface.rows, shape_driver.surface.cols
    diagram = ["." * cols] * rows
    diagram[2:4] = ["." * 3 + "*##*" + "." * (cols - 7)] * 2
    shape_driver.load_diagram(diagram, shape_driver.surface.kind)
    shape_driver.press_keys("N")
    for cell in (2 * cols + 4, 3 * cols + 5):
        assert pick_cell(shape_driver, shape_driver.locate_cell(cell)) == cell
        assert min(compute_side_lengths(shape_driver, cell)) >= 32


@pytest.mark.parametrize("layout", ["strip", "ribbon"])
@pytest.mark.parametrize("kind", MESH_SHAPES)
def test_next_visits_hidden_rows_at_front_before_other_columns(driver, kind, layout):
    level = SHAPES[kind].levels[-1]
    rows, cols = level.rows, level.cols
    diagram = ["." * cols] * rows
    for row, col in ((1, 6), (rows // 2 + 5, 6), (1, 30)):
        diagram[row] = diagram[row][:col] + "*#*" + diagram[row][col + 3 :]
    driver.set_preferences(reduced_motion=True, strip_layout=layout)
    driver.resize(900, 400)
    driver.load_diagram(diagram, kind)
    camera, view, hidden_row = driver.models.camera, driver.find_board_view(), rows // 2 + 5
    driver.evaluate_expression(view, "positionRequested(7.5, 1.5, true)")
    driver.wait_for_idle()
    assert not driver.evaluate_expression(view, f"isCellLegible(7, {hidden_row})")
    driver.press_keys("N")
    # The camera moves to the region's centre, which is within 3 columns of the cell.
    assert camera.unrolledColumn == pytest.approx(7.5, abs=3)
    column, row = driver.get_unrolled_position(hidden_row * cols + 7)
    assert driver.evaluate_expression(view, f"isCellLegible({column}, {row})")
    driver.press_keys("N")
    assert camera.unrolledColumn == pytest.approx(31.5, abs=3)


def test_fit_button_shows_every_row_of_ribbon(shape_driver):
    shape_driver.set_preferences(strip_layout="ribbon")
    shape_driver.resize(1000, 500)
    shape_driver.press_keys("+")
    shape_driver.click("tool-fit")
    shape_driver.wait_for_idle()
    cell_size = shape_driver.evaluate_expression("ribbonView", "cellSize")
    assert shape_driver.surface.rows * cell_size <= shape_driver.find_board_view().height()
    assert not shape_driver.is_visible("tool-fit")
    assert shape_driver.is_visible("tool-close_up") == (cell_size < 40)


@pytest.mark.parametrize("surface", [Surface("cylinder", 14, 72), Surface("torus", 16, 16)])
def test_overview_frame_matches_visible_rows_of_ribbon(driver, surface):
    driver.set_preferences(reduced_motion=True, strip_layout="ribbon")
    driver.resize(900, 400)
    driver.models.starter.start_game(BoardSpec(surface, 20))
    driver.models.notifications.dismiss("replaced")
    driver.evaluate_expression("ribbonView", "positionRequested(5, 9, true)")
    driver.wait_for_idle()
    cell_size = driver.evaluate_expression("ribbonView", "cellSize")
    visible_row_count = driver.find_board_view().height() / cell_size
    framed_row_count = driver.evaluate_expression("overviewFrame", "visibleRowCount")
    assert framed_row_count == pytest.approx(visible_row_count, abs=1)
    assert visible_row_count < surface.rows - 4


def test_3d_view_regains_full_height_after_board_that_needed_ribbon(driver):
    driver.resize(640, 400)
    heights = []
    for surface in (Surface("cylinder", 3, 30), Surface("klein", 9, 120)) * 2:
        driver.models.starter.start_game(BoardSpec(surface, 10))
        driver.render_frame()
        heights.append(driver.find_item("stripView").height())
    assert heights[0] == heights[2] > 1.5 * heights[1]


def test_square_cylinder_uses_3d_view_with_square_cells_unless_too_narrow(driver):
    driver.set_preferences(reduced_motion=True)
    driver.models.starter.start_game(BoardSpec(Surface("cylinder", 9, 9), 10))
    driver.render_frame()
    assert driver.is_visible("ribbonView")  # Nine columns make the geometry degenerate.
    driver.models.starter.start_game(BoardSpec(Surface("cylinder", 16, 16), 40))
    driver.render_frame()
    assert not driver.is_visible("ribbonView")
    for row in (0, 15):
        driver.models.cursor.move_to(row, 3, True)
        driver.press_keys("Z")
        cell = driver.models.cursor.current_cell
        assert pick_cell(driver, driver.locate_cell(cell)) == cell
        short_side, long_side = sorted(compute_side_lengths(driver, cell))
        assert 32 <= short_side <= long_side < 1.2 * short_side


def test_guide_opens_with_image_of_current_shape(shape_driver):
    shape_driver.click("helpButton")
    image_name = shape_driver.evaluate_expression("guidePicture", "imageName")
    assert image_name == shape_driver.surface.shape.icon_prefix


def test_portrait_window_adds_ribbon_until_strip_layout_is_selected(strip_driver):
    def get_view_visibility():
        strip_driver.render_frame()
        return strip_driver.is_visible("stripView"), strip_driver.is_visible("ribbonView")

    strip_driver.resize(400, 640)
    visibilities = [get_view_visibility()]
    for _ in range(3):
        strip_driver.press_keys("V")
        visibilities.append(get_view_visibility())
    assert visibilities == [(True, True), (False, True), (True, False), (True, True)]
    strip_driver.resize(900, 640)
    assert get_view_visibility() == (True, False)
