"""Tests the 3D scene's lighting, seams and win and loss effects by their pixels."""

import numpy as np
import pytest

from harness.app_driver import RIGHT
from sweeper_app.artwork.themes import DARK, PALETTES
from sweeper_app.rules.board import Tile
from sweeper_app.rules.kinds import BoardSpec
from sweeper_app.rules.levels import list_shape_levels
from sweeper_app.rules.registry import MOBIUS, SHAPES, list_game_shapes
from tests.support import pixels
from tests.support.pixels import compute_luminance, has_dark_digits
from tests.support.screen_geometry import pick_cell, sample_cell_pixels


def start_level(driver, shape, level_index=0):
    level = list_shape_levels(SHAPES[shape])[level_index]
    driver.set_preferences(reduced_motion=True)
    driver.models.starter.start_game(BoardSpec(level.surface, level.mine_count))
    driver.render_frame()
    return level.surface


@pytest.mark.parametrize("theme", PALETTES)
def test_frontier_cells_are_brighter_and_digit_background_is_transparent(strip_driver, theme):
    strip_driver.set_preferences(theme=theme)
    strip_driver.press_keys("Z")
    strip_driver.models.game.board.set_tiles(bytes([0] * 19 + [1] + [Tile.CLOSED] * 20) * 4)
    screenshot = pixels.grab_pixels(strip_driver)
    empty, digit, frontier, closed = (
        sample_cell_pixels(strip_driver, screenshot, 40 + col, 24, slice(None))
        for col in range(18, 22)
    )
    assert compute_luminance(frontier[12, 12]) > 1.5 * compute_luminance(closed[12, 12])
    assert np.abs(digit[12, 4].astype(int) - empty[12, 20]).max() < 12
    if not has_dark_digits(PALETTES[theme]):
        assert compute_luminance(closed[12, 12]) > 1.5 * compute_luminance(empty[12, 12])


@pytest.mark.parametrize("kind", [MOBIUS, "cylinder", "torus"])
def test_seam_has_same_width_in_every_row(driver, kind):
    surface = start_level(driver, kind, 1)
    middle_row = 0 if surface.topology.wraps_rows else surface.rows / 2
    driver.models.camera.zoomToCloseUp(0, middle_row)
    seam_mask = pixels.match_colour(pixels.grab_pixels(driver), DARK.seam, 60)
    offsets = (-2.5, -0.5, 0.5, 2.5)
    points = [driver.map_to_window(0, middle_row + offset).toPoint() for offset in offsets]
    widths = [seam_mask[point.y(), point.x() - 9 : point.x() + 10].sum() for point in points]
    assert 2 <= min(widths) <= max(widths) <= min(widths) + 1


@pytest.mark.parametrize("level", range(3))
def test_every_klein_bottle_cell_is_legible_and_clickable_in_close_up(driver, level):
    surface, camera = start_level(driver, "klein", level), driver.models.camera
    scene = driver.find_item("stripScene")
    driver.press_keys("Z")
    driver.render_frame()
    for cell in range(surface.size):
        position = camera.findCellPosition(cell)
        camera.zoomToCloseUp(position.x(), position.y())
        assert camera.computeCellWidth(position) >= 32
        # Picking uses the rendered mesh, so a hit on `cell` proves that nothing occludes it.
        for offset in (-0.4, 0.4):
            point = scene.mapToScene(
                camera.projectToScreen(position.x() + offset, position.y() + offset)
            )
            assert pick_cell(driver, point) == cell
        if cell % (surface.size // 5) == 0:
            driver.click(cell, RIGHT)
            assert driver.board.tiles[cell] == Tile.FLAG
            patch = pixels.crop_around(pixels.grab_pixels(driver), driver.locate_cell(cell), 14)
            assert pixels.match_flag_colour(patch).sum() > 30


def test_klein_bottle_inner_tube_does_not_tint_body_cells(driver):
    surface = start_level(driver, "klein")
    driver.press_keys("0")
    driver.models.game.board.set_tiles(bytes(surface.size))
    screenshot = pixels.grab_pixels(driver)
    front_column, front_row = driver.models.camera.getTargetPosition().toTuple()
    for row_offset in range(-2, 3):
        point = driver.map_to_window(int(front_column) + 0.5, int(front_row) + row_offset + 0.5)
        red, green, _ = screenshot[int(point.y()), int(point.x())]
        assert green <= red


@pytest.mark.parametrize("kind", [shape.name for shape in list_game_shapes("mobius")])
def test_won_surface_is_bright_and_whole_and_lost_surface_is_dark_and_cracked(driver, kind):
    start_level(driver, kind)
    driver.press_keys("0")
    driver.models.game.board.set_tiles(bytes(driver.surface.size))
    scene = driver.find_item("stripScene")

    def render_scene(win_progress, loss_progress):
        scene.setProperty("winProgress", win_progress)
        scene.setProperty("lossProgress", loss_progress)
        return pixels.grab_pixels(driver)[64:700]

    scene.setProperty("explodedCell", driver.surface.size // 2 + driver.surface.cols // 2)
    red, green, blue = np.moveaxis(render_scene(0, 0).astype(int), 2, 0)
    is_surface = (blue > 80) & (blue > 2 * green) & (red < 70)
    assert is_surface.sum() > 50_000
    for progress in (0.7, 1):
        assert (compute_luminance(render_scene(progress, 0))[is_surface] > 0.1).mean() > 0.98
    lost_frame = render_scene(0, 1)
    assert np.median(compute_luminance(lost_frame)[is_surface]) < 0.03
    assert (lost_frame[..., 0] > 160)[is_surface].mean() > 0.01
    # During the explosion, the background is visible where cells have been thrown away.
    blast_frame = render_scene(0, 0.3)
    assert (blast_frame[..., 2] > blast_frame[..., 0])[is_surface].mean() > 0.15


def test_loss_progress_is_one_from_loss_until_new_game_with_reduced_motion(driver):
    driver.set_preferences(reduced_motion=True)
    driver.load_diagram(["." * 8 + "*#" * 16] * 4, MOBIUS)
    driver.models.inputMapper.tap(20)
    assert driver.evaluate_expression("stripScene", "[lossProgress, winProgress].join()") == "1,0"
    driver.wait_for_idle()
    assert pick_cell(driver, driver.locate_cell(20)) == 20
    start_level(driver, MOBIUS)
    assert driver.evaluate_expression("stripScene", "lossProgress") == 0


@pytest.mark.parametrize("kind", [MOBIUS, "torus"])
def test_open_cells_have_same_colour_in_3d_and_on_ribbon(driver, kind):
    surface = start_level(driver, kind, 1)
    driver.set_preferences(strip_layout="both")
    driver.wait_for_idle()
    driver.models.game.board.set_tiles(bytes(surface.size))
    screenshot = pixels.grab_pixels(driver)
    column, row = (int(value) + 0.5 for value in driver.models.camera.getTargetPosition().toTuple())
    colours = []
    for name in ("stripView", "ribbonView"):
        point = driver.evaluate_expression(name, f"mapToItem(null, mapFromBoard({column}, {row}))")
        colours.append(screenshot[int(point.y()), int(point.x())].astype(int))
    assert np.abs(colours[0] - colours[1]).max() < 32


@pytest.mark.parametrize("layout", ["strip", "ribbon"])
def test_closer_enlarges_fitted_cells_by_half(driver, layout):
    driver.set_preferences(strip_layout=layout)
    start_level(driver, MOBIUS, 1)
    cell_sizes = []
    for key in "0Z":
        driver.press_keys(key)
        driver.wait_for_idle()
        cell_sizes.append(driver.evaluate_expression(driver.find_board_view(), "cellSize"))
    assert cell_sizes[1] / cell_sizes[0] == pytest.approx(1.5, abs=0.02)


def test_win_progress_is_one_from_win_until_new_game_with_reduced_motion(driver):
    driver.set_preferences(reduced_motion=True)
    driver.load_diagram(["*" + "#" * 39, *["#" * 40] * 3], MOBIUS)
    driver.models.inputMapper.tap(20)
    assert driver.evaluate_expression("stripScene", "winProgress") == 1
    start_level(driver, MOBIUS)
    assert driver.evaluate_expression("stripScene", "winProgress") == 0
