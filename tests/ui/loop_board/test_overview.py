"""Tests the rendered overview and the Next command."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRectF

from sweeper_app.artwork.themes import DARK
from sweeper_app.rules.board import Action
from sweeper_app.rules.registry import MOBIUS, SHAPES, list_game_shapes
from tests.support import pixels
from tests.support.qml_items import get_scene_rect
from tests.support.screen_geometry import pick_cell


def load_endgame(driver, kind, level_index, *positions):
    """Load an open board with a closed safe cell between two mines at each (row, column)."""
    level = SHAPES[kind].levels[level_index]
    rows = ["." * level.cols] * level.rows
    for row, col in positions:
        rows[row] = rows[row][: col - 1] + "*#*" + rows[row][col + 2 :]
    driver.set_preferences(reduced_motion=True)
    driver.load_diagram(rows, kind)
    return [driver.surface.cell(row % level.rows, col) for row, col in positions]


def crop_minimap(driver, screenshot):
    item = driver.find_item("overviewMap")
    rect = item.mapRectToScene(QRectF(0, 0, item.width(), item.height())).toRect()
    return pixels.to_array(screenshot.copy(rect))


def is_cell_in_view(driver, cell):
    view = driver.find_board_view()
    return view.contains(view.mapFromScene(driver.locate_cell(cell)))


def test_overview_shows_new_image_in_first_frame_after_change(driver):
    driver.load_diagram(["." * 8 + "*#" * 16] * 4, MOBIUS)
    frames = []
    driver.models.overview.changed.connect(lambda: frames.append(driver.grab_image()))
    driver.models.moveQueue.play_move(Action.FLAG, 20)
    driver.wait_until(
        lambda: frames and pixels.match_colour(crop_minimap(driver, frames[-1]), DARK.flag, 4).any()
    )
    for frame in frames:
        assert pixels.match_colour(crop_minimap(driver, frame), DARK.chip_top, 4).mean() > 0.5


@pytest.mark.parametrize("kind", [MOBIUS, "klein"])
def test_endgame_region_markers_are_visible_in_smallest_window(driver, kind):
    driver.resize(640, 400)
    cols = SHAPES[kind].levels[2].cols
    load_endgame(driver, kind, 2, (0, 2), (-1, cols // 2 + 3))
    driver.models.camera.zoomToCloseUp(cols / 4, 8)
    driver.render_frame()
    assert driver.evaluate_expression("overviewCaption", "text") == "2 safe cells left"
    marker_mask = pixels.match_colour(crop_minimap(driver, driver.grab_image()), DARK.accent, 80)
    assert all(half.sum() >= 40 for half in np.array_split(marker_mask, 2, axis=1))


@pytest.mark.parametrize("size", [(1280, 800), (400, 640)], ids=str)
def test_torus_overview_has_three_pixels_per_row_and_no_occluded_cell(driver, size):
    driver.resize(*size)
    load_endgame(driver, "torus", 2, (12, 22))
    driver.render_frame()
    minimap_rect = get_scene_rect(driver, "overviewMap")
    assert minimap_rect.height() >= 3 * driver.surface.rows
    assert not minimap_rect.intersects(get_scene_rect(driver, "overviewCaption"))
    closed_mask = pixels.match_colour(crop_minimap(driver, driver.grab_image()), DARK.chip_top, 4)
    assert closed_mask.sum() >= 3 * 3 * int(minimap_rect.width() / driver.surface.cols)


@pytest.mark.parametrize("kind", [shape.name for shape in list_game_shapes("mobius")])
def test_next_shows_remaining_cells_in_any_row(driver, kind):
    driver.resize(640, 400)
    cells = load_endgame(driver, kind, 2, (0, 2), (-1, 21), (7, 45))
    driver.models.camera.slideTo(-8)
    camera = driver.models.camera
    for cell in cells:
        driver.press_keys("N")
        driver.render_frame()
        assert pick_cell(driver, driver.locate_cell(cell)) == cell
        assert is_cell_in_view(driver, cell)
        assert camera.computeCellWidth(camera.findCellPosition(cell)) >= 22


@pytest.mark.parametrize(
    ("kind", "layout", "notches"),
    [("torus", "strip", 0), (MOBIUS, "strip", 12), ("torus", "ribbon", -4)],
)
def test_next_preserves_zoom_if_cells_are_legible(driver, kind, layout, notches):
    driver.set_preferences(strip_layout=layout)
    (cell,) = load_endgame(driver, kind, 1, (1, 8))
    driver.press_keys("0")
    if notches:
        driver.turn_wheel(QPoint(640, 500), notches)
    driver.wait_for_idle()
    cell_size = driver.evaluate_expression(driver.find_board_view(), "cellSize")
    driver.press_keys("N")
    driver.wait_for_idle()
    new_cell_size = driver.evaluate_expression(driver.find_board_view(), "cellSize")
    assert new_cell_size == pytest.approx(cell_size)
    assert is_cell_in_view(driver, cell)
    assert abs(driver.get_front_column() % driver.surface.cols - 8) <= 3
