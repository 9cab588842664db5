"""Picks, measures and samples the cells of the 3D view in window coordinates."""

import math

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtQuick import QQuickItem

from sweeper_app.artwork import svg, tiles
from sweeper_app.artwork.themes import DARK
from sweeper_app.render.rasterization import rasterize_svg
from tests.support import pixels


def get_rotation(driver):
    return driver.models.camera.projection["rotation"]


def pick_unrolled_position(driver, point):
    scene = driver.window.findChild(QQuickItem, "stripScene")
    scene_point = scene.mapFromScene(point)
    return driver.evaluate_expression(scene, f"mapToBoard({scene_point.x()}, {scene_point.y()})")


def pick_cell(driver, point):
    position = pick_unrolled_position(driver, point)
    return position and driver.surface.get_unrolled_cell(
        math.floor(position.y()), math.floor(position.x())
    )


def compute_cell_vectors(driver, cell):
    """Return the screen vectors of `cell`'s width (along the loop) and height (across it)."""
    column, row = driver.get_unrolled_position(cell)
    map_to_window = driver.map_to_window
    column_vector = map_to_window(column + 1, row + 0.5) - map_to_window(column, row + 0.5)
    row_vector = map_to_window(column + 0.5, row + 1) - map_to_window(column + 0.5, row)
    return np.array(column_vector.toTuple()), np.array(row_vector.toTuple())


def compute_side_lengths(driver, cell):
    return [np.hypot(*vector) for vector in compute_cell_vectors(driver, cell)]


def compute_signed_area(driver, cell):
    """Return the area of `cell` in square pixels, negative if its back face is visible."""
    column_vector, row_vector = compute_cell_vectors(driver, cell)
    return column_vector[0] * row_vector[1] - column_vector[1] * row_vector[0]


def filter_visible_cells(driver, cells):
    def is_centre_visible(cell):
        """A cell that bends around a Klein bottle's lip can occlude its own centre."""
        position = pick_unrolled_position(driver, driver.locate_cell(cell))
        return all(abs(coordinate % 1 - 0.5) < 0.15 for coordinate in position.toTuple())

    return [
        cell
        for cell in cells
        if abs(compute_signed_area(driver, cell)) > 900
        and pick_cell(driver, driver.locate_cell(cell)) == cell
        and is_centre_visible(cell)
        and 70 < driver.locate_cell(cell).y() < 730
    ]


def sample_cell_pixels(driver, screenshot, cell, size, channel=1):
    """Resample `cell` from `screenshot` to a `size` x `size` array in board orientation."""
    column, row = driver.get_unrolled_position(cell)
    knots, fractions = (0, 0.5, 1), (np.arange(size) + 0.5) / size
    grid = [[driver.map_to_window(column + x, row + y).toTuple() for x in knots] for y in knots]
    weights = np.vander(fractions, 3) @ np.linalg.inv(np.vander(knots))
    points = np.einsum("yi,xj,ijk->yxk", weights, weights, grid).astype(int)
    return screenshot[points[..., 1], points[..., 0], channel]


def assert_digits_upright(driver, candidate_cells):
    """Fill the board with 4s and check their orientation. Return the cells that were checked."""
    driver.models.game.board.set_tiles(bytes([4]) * driver.surface.size)
    screenshot, size = pixels.grab_pixels(driver), 16
    sprite = rasterize_svg(svg.build_document(tiles.draw_tile(4, DARK)), QSize(size, size))
    interior = np.s_[3:-3, 3:-3]  # Excludes the grid lines.
    expected = pixels.to_array(sprite)[..., 1][interior].ravel()
    visible_cells = filter_visible_cells(driver, candidate_cells)
    cells = [cell for cell in visible_cells if _are_corners_visible(driver, cell)]
    assert cells
    for cell in cells:
        column_vector, row_vector = compute_cell_vectors(driver, cell)
        patch = sample_cell_pixels(driver, screenshot, cell, size)
        transpositions = (patch, column_vector, row_vector), (patch.T, row_vector, column_vector)
        orientations = [
            (image[::y_sign, ::x_sign], x_sign * right, y_sign * down)
            for image, right, down in transpositions
            for x_sign in (1, -1)
            for y_sign in (1, -1)
        ]
        scores = [
            np.corrcoef(image[interior].ravel(), expected)[0, 1] for image, _, _ in orientations
        ]
        _, right, down = orientations[np.argmax(scores)]
        assert max(scores) > sorted(scores)[-2] + 0.05
        assert right[0] * down[1] - right[1] * down[0] > 0
        assert down[1] / np.hypot(*down) > abs(right[1]) / np.hypot(*right) - 0.08
    return cells


def _are_corners_visible(driver, cell):
    column, row = driver.get_unrolled_position(cell)
    corners = [driver.map_to_window(column + x, row + y) for x in (0.1, 0.9) for y in (0.1, 0.9)]
    return all(pick_cell(driver, corner) == cell and 64 < corner.y() < 740 for corner in corners)
