"""UI tests that accidental input cannot lose or discard a game."""

from PySide6.QtCore import QPoint, Qt

from harness.app_driver import RIGHT
from sweeper_app.artwork.themes import LIGHT
from sweeper_app.rules.board import Tile
from tests.support import pixels
from tests.support.sample_board import MINE_CELL
from tests.ui.conftest import show_board


def test_double_click_on_resume_button_plays_no_move(flat_driver):
    flat_driver.load_diagram(["*." + "#" * 7, *["#" * 9] * 7, "*" + "#" * 8])
    flat_driver.press_keys("P")
    flat_driver.render_frame()
    point, initial_tiles = flat_driver.locate_item("resumeButton"), bytes(flat_driver.board.tiles)
    flat_driver.click(point)
    position = flat_driver.evaluate_expression(
        "flatView", f"mapToBoard({point.x()}, {point.y() - 64})"
    )
    cell = flat_driver.surface.cell(int(position.y()), int(position.x()))
    assert flat_driver.board.tiles[cell] == Tile.CLOSED
    flat_driver.click(point)
    assert (flat_driver.is_visible("flatView"), flat_driver.board.tiles) == (True, initial_tiles)


def test_ctrl_click_does_not_open_cell_when_ctrl_is_released_first(board_driver):
    board_driver.press(MINE_CELL, modifiers=Qt.KeyboardModifier.ControlModifier)
    board_driver.release(MINE_CELL)
    assert board_driver.board.tiles[MINE_CELL] == Tile.CLOSED


def test_space_does_not_open_cell_after_wheel_scrolls_view(board_driver):
    board_driver.models.cursor.move_to(2, 19, True)
    board_driver.turn_wheel(QPoint(640, 400), -8, Qt.KeyboardModifier.ShiftModifier)
    board_driver.press_keys("Space")
    assert board_driver.board.tiles[MINE_CELL] == Tile.CLOSED


def test_undo_restores_game_after_two_restarts(flat_driver):
    flat_driver.models.game.session.clock.stop_at(10_000)  # Only the second game is trivial.
    tiles = bytes(flat_driver.board.tiles)
    flat_driver.press_keys("F2")
    flat_driver.click(3, RIGHT)
    flat_driver.press_keys("F2", "Ctrl+Z", "Ctrl+Z")
    assert flat_driver.board.tiles == tiles


def test_zoom_on_empty_area_keeps_strip_in_viewport(launch_app):
    driver = launch_app("mobius", "expert")
    for _ in range(15):
        driver.turn_wheel(QPoint(60, 700), 1)
        driver.render_frame()
    assert driver.evaluate_expression("stripScene", "mapToBoard(640, 340)")


def test_strip_is_redrawn_after_theme_change(driver):
    show_board(driver, "strip").set_preferences(theme="light")
    patch = pixels.crop_around(pixels.grab_pixels(driver), driver.locate_cell(MINE_CELL - 40), 30)
    assert pixels.match_colour(patch, LIGHT.band, 30).mean() > 0.5
