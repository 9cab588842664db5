"""Tests the rendering and picking of the Möbius strip's 3D view by its pixels."""

import os
import sys

import numpy as np
import pytest
from PySide6.QtCore import QPoint

from harness.app_driver import RIGHT
from sweeper_app.artwork.themes import DARK, PALETTES
from sweeper_app.rules.board import Action, Tile
from tests.support import pixels
from tests.support.pixels import compute_contrast, compute_luminance, has_dark_digits
from tests.support.screen_geometry import (
    assert_digits_upright,
    compute_signed_area,
    filter_visible_cells,
    pick_cell,
    sample_cell_pixels,
)


def test_strip_renders_cells_edge_and_seam(strip_driver):
    screenshot = pixels.grab_pixels(strip_driver)[64:740]
    assert pixels.match_colour(screenshot, DARK.chip, 18).mean() > 0.08
    for colour in (DARK.accent, DARK.secondary_accent, DARK.seam):
        assert pixels.match_colour(screenshot, colour, 25).sum() > 100


@pytest.mark.parametrize("theme", PALETTES)
def test_open_cells_differ_from_background_and_digits_meet_minimum_contrast(strip_driver, theme):
    strip_driver.set_preferences(theme=theme)
    strip_driver.models.game.board.set_tiles(bytes(160))
    screenshot, palette = pixels.grab_pixels(strip_driver), PALETTES[theme]
    background = palette.loop_background or palette.window
    for cell in range(160):
        point = strip_driver.locate_cell(cell)
        is_unoccluded = pick_cell(strip_driver, point) == cell
        if is_unoccluded and abs(compute_signed_area(strip_driver, cell)) > 200:
            assert not pixels.match_colour(screenshot[point.y(), point.x()], background, 40), cell
    strip_driver.press_keys("Z")
    for digit in range(1, 9):
        strip_driver.models.game.board.set_tiles(bytes([digit]) * 160)
        screenshot = pixels.grab_pixels(strip_driver)
        for cell in filter_visible_cells(strip_driver, range(55, 66)):
            patch = sample_cell_pixels(strip_driver, screenshot, cell, 24, slice(None))
            patch = patch[5:-5, 5:-5].reshape(-1, 3)
            order = np.argsort(compute_luminance(patch))[:: 1 if has_dark_digits(palette) else -1]
            assert compute_contrast(patch[order[10]], patch[order[-40]]) >= 4.5, (digit, cell)


def test_chip_pins_fade_when_zoomed_out(expert_driver):
    def measure_pin_contrast():
        """Return the range of the green channel along the pins of one cell."""
        screenshot = pixels.grab_pixels(expert_driver)
        rows = [8 + index / 50 for index in range(8, 42)]
        points = [expert_driver.map_to_window(80.93, row).toPoint() for row in rows]
        return np.ptp([int(screenshot[point.y(), point.x(), 1]) for point in points])

    zoomed_out_contrast = measure_pin_contrast()
    expert_driver.turn_wheel(QPoint(640, 600), 9)
    expert_driver.models.camera.setFrontPosition(81, 8.5)
    assert measure_pin_contrast() > 40 > 4 * zoomed_out_contrast


@pytest.mark.parametrize("front_column", [0, 13.4, 40, 67.2, -21])
def test_click_plays_displayed_cell_on_both_faces_and_at_seam(strip_driver, front_column):
    strip_driver.models.camera.setFrontPosition(front_column, 2)
    strip_driver.render_frame()
    cells = filter_visible_cells(strip_driver, range(160))
    front_cells = [cell for cell in cells if compute_signed_area(strip_driver, cell) > 0]
    back_cells = [cell for cell in cells if compute_signed_area(strip_driver, cell) < 0]
    seam_cells = [cell for cell in cells if cell % 40 in (0, 39)]
    assert front_cells
    assert back_cells
    assert seam_cells or front_column % 40
    for cell in [
        front_cells[0],
        front_cells[-1],
        back_cells[0],
        back_cells[-1],
        *seam_cells[:2],
        *seam_cells[-2:],
    ]:
        # Locate the cell by its flag's pixels, independently of the projection code.
        strip_driver.models.moveQueue.play_move(Action.FLAG, cell)
        strip_driver.click(pixels.find_flag_centre(pixels.grab_pixels(strip_driver)), RIGHT)
        assert strip_driver.board.tiles[cell] == Tile.QUESTION
        strip_driver.models.moveQueue.play_move(Action.CLEAR, cell)
    strip_driver.click(back_cells[0])
    assert strip_driver.board.tiles[back_cells[0]] == 0


def test_occluded_cells_are_not_drawn(expert_driver):
    expert_driver.press_keys("Z")
    far_side_flags = bytes(Tile.FLAG if cell % 160 < 20 else 0 for cell in range(2560))
    expert_driver.models.game.board.set_tiles(far_side_flags)
    flag_mask = pixels.match_flag_colour(pixels.grab_pixels(expert_driver))
    edge_y = int(expert_driver.map_to_window(80, 0).y())
    assert flag_mask[64:edge_y].any()
    assert not flag_mask[edge_y + 10 : 740].any()


@pytest.mark.parametrize("keys", [[], ["Ctrl+Down"] * 7, ["Ctrl+Left"] * 4 + ["Ctrl+Up"] * 3])
def test_digits_are_unmirrored_and_upright_at_any_rotation(strip_driver, keys):
    strip_driver.press_keys(*keys)
    cells = assert_digits_upright(strip_driver, range(0, 160, 3))
    assert {compute_signed_area(strip_driver, cell) > 0 for cell in cells} == {True, False}


def test_antialiasing_changes_scene_only_slightly(strip_driver):
    screenshots = []
    for antialiased in (False, True):
        strip_driver.find_item("stripScene").setProperty("antialiased", antialiased)
        screenshots.append(pixels.grab_pixels(strip_driver))
    assert 0 < np.abs(screenshots[0] - screenshots[1]).mean() < 1


def test_scene_uses_requested_graphics_api(strip_driver):
    default_api = {"win32": "direct3d11", "darwin": "metal"}.get(sys.platform, "opengl")
    api = strip_driver.window.rendererInterface().graphicsApi().name.lower()
    assert api == os.environ.get("QSG_RHI_BACKEND", default_api).replace("d3d", "direct3d")
    assert api == "opengl" or strip_driver.find_item("stripScene").property("antialiased")
