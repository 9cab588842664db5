"""UI tests for custom board sizes."""

import pytest

from harness.app_driver import RIGHT
from sweeper_app import Surface
from sweeper_app.rules.board import Status, Tile
from sweeper_app.rules.kinds import BoardSpec
from sweeper_app.rules.registry import GAMES
from tests.support import pixels


def enter_board_size(driver, rows, cols, mines):
    for name, value in (("rows", rows), ("cols", cols), ("mines", mines)):
        driver.click(f"{name}Field")
        driver.press_keys("Ctrl+A", *str(value))


@pytest.mark.parametrize(
    ("board", "reason"),
    [
        ((9, 9, 73), "the limit is 72"),
        ((1, 9, 1), "at least 2 rows"),
        ((321, 2, 1), "at most 320"),
        ((200, 200, 1), "40000 cells"),
        ((9, 9, 0), "at least one mine"),
    ],
)
def test_invalid_custom_board_is_rejected_with_reason(driver, board, reason):
    driver.click("link-custom")
    enter_board_size(driver, *board)
    assert reason in driver.evaluate_expression("customFacts", "text")
    driver.click("customStartButton")
    assert driver.is_visible("customPage")


@pytest.mark.parametrize(("game", "rows", "cols"), [("cybergrid", 80, 128), ("mobius", 32, 320)])
def test_largest_custom_board_supports_zoom_no_guess_and_resume(launch_app, game, rows, cols):
    driver = launch_app()
    driver.set_preferences(seen=[f"guide/{game}"], strip_layout="ribbon", reduced_motion=True)
    driver.click("link-custom")
    driver.click(f"customShape-{GAMES[game].shape}")
    enter_board_size(driver, rows, cols, 1024)
    assert "10.0%" in driver.evaluate_expression("customFacts", "text")
    driver.click("kind-no-guess")
    driver.click("customStartButton")
    assert driver.is_visible("largeBoard")
    cell = driver.surface.cell(rows // 2 + 3, cols // 2 + 5)
    driver.turn_wheel(cell, 5)
    driver.click(cell, RIGHT)
    flag_centre = pixels.find_flag_centre(pixels.grab_pixels(driver))
    assert (flag_centre - driver.locate_cell(cell)).manhattanLength() < 12
    driver.click(cell - 3)
    driver.wait_until(lambda: driver.board.status is Status.PLAYING)
    assert driver.models.game.session.kind.no_guess
    tiles = bytes(driver.board.tiles)
    relaunched_driver = launch_app()
    relaunched_driver.click("continueButton")
    assert relaunched_driver.board.tiles == tiles


@pytest.mark.parametrize("size", [(2, 8), (3, 320), (320, 8), (20, 20)])
def test_mobius_strip_with_extreme_size_accepts_input(driver, size):
    driver.set_preferences(reduced_motion=True)
    driver.models.starter.start_game(BoardSpec(Surface("mobius", *size), 2))
    driver.render_frame()
    driver.press_keys("Right")
    driver.wait_for_idle()
    driver.click(driver.models.cursor.current_cell, RIGHT)
    assert driver.board.tiles[driver.models.cursor.current_cell] == Tile.FLAG


def test_classic_preset_starts_game_titled_with_size(driver):
    driver.set_preferences(seen=["guide/cybergrid"])
    driver.click("link-custom")
    driver.click("classic-8")
    assert (driver.models.captions.title, driver.board.mine_count) == ("8 × 8", 10)
