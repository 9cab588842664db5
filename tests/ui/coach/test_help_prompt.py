"""Tests the prompt that confirms the first use of help in a ranked game."""

from PySide6.QtCore import Qt

from sweeper_app.rules.board import Tile
from tests.support.qml_items import get_scene_rect
from tests.support.sample_board import SAFE_CELL


def test_escape_and_back_button_decline_help_prompt(flat_driver):
    for decline in (
        lambda: flat_driver.press_keys("Esc"),
        lambda: flat_driver.click(SAFE_CELL, Qt.MouseButton.BackButton),
    ):
        flat_driver.press_keys("H")
        assert flat_driver.is_visible("helpQuestion")
        decline()
        assert not flat_driver.is_visible("helpQuestion")
        assert flat_driver.models.navigation.playing


def test_move_declines_help_prompt(flat_driver):
    flat_driver.press_keys("H")
    prompt_rect = get_scene_rect(flat_driver, "helpQuestion")
    assert not prompt_rect.intersects(get_scene_rect(flat_driver, "cellLayer"))
    flat_driver.click(SAFE_CELL)
    assert flat_driver.board.tiles[SAFE_CELL] != Tile.CLOSED
    assert (flat_driver.is_visible("helpQuestion"), flat_driver.models.game.ranked) == (False, True)


def test_help_prompt_is_accepted_by_keyboard(flat_driver):
    flat_driver.press_keys("H", "Right", "Return")
    flat_driver.wait_until(lambda: flat_driver.models.coach.text)
    assert flat_driver.window.activeFocusItem().objectName() == "boardKeys"
