"""UI tests for pencil marks and clue indicators."""

import pytest

from harness.app_driver import MIDDLE, RIGHT
from sweeper_app.artwork.highlights import NEEDS_HIGHLIGHTS, Highlight
from sweeper_app.artwork.themes import DARK
from sweeper_app.artwork.tiles import get_dimmed_sprite
from sweeper_app.rules.board import Action, Tile
from tests.support import pixels
from tests.support.sample_board import CLUE_CELL, FLAGGED_CELL, MINE_CELL, SAFE_CELL


@pytest.mark.parametrize(
    "input_preferences", [{}, {"tap_marks": True, "tap_chords": True, "flag_around": True}]
)
def test_pencil_input_plays_no_move_and_keeps_game_ranked(flat_driver, input_preferences):
    flat_driver.set_preferences(**input_preferences)
    flat_driver.models.moveQueue.play_move(Action.FLAG, MINE_CELL)
    record_before = flat_driver.models.game.session.to_record()
    flat_driver.press_keys("S")
    for cell in (SAFE_CELL, CLUE_CELL, FLAGGED_CELL, 1):
        for click_options in ({}, {"button": RIGHT}, {"button": MIDDLE}):
            flat_driver.click(cell, **click_options)
        flat_driver.tap(cell)
        flat_driver.long_press(cell)
        flat_driver.models.cursor.move_and_reveal(cell)
        flat_driver.press_keys("Space", "F")
    record_after = flat_driver.models.game.session.to_record()
    assert (record_after.moves, record_after.clicks) == (record_before.moves, record_before.clicks)
    assert flat_driver.models.game.ranked is True


def test_pencil_marks_update_clue_highlights_and_wipe_button_clears_them(board_driver):
    def get_highlights():
        return board_driver.models.game.board.highlights

    def grab_cell_pixels():
        frame = pixels.grab_pixels(board_driver)
        return pixels.crop_around(frame, board_driver.locate_cell(SAFE_CELL), 8)

    board_driver.set_preferences(halo=False)
    unmarked_pixels = grab_cell_pixels()
    board_driver.press_keys("S")
    board_driver.click(SAFE_CELL)
    assert get_highlights()[SAFE_CELL] & Highlight.GHOST_SAFE
    assert get_highlights()[CLUE_CELL] == NEEDS_HIGHLIGHTS[1]
    assert (grab_cell_pixels() != unmarked_pixels).mean() > 0.5
    board_driver.click(SAFE_CELL)
    assert get_highlights()[CLUE_CELL] == NEEDS_HIGHLIGHTS[0]
    board_driver.click(MINE_CELL, RIGHT)
    assert get_highlights()[CLUE_CELL] == Highlight.VIOLATED
    assert board_driver.models.game.threat == board_driver.board.mine_count - 1
    board_driver.click("wipeButton")
    assert not get_highlights()


def test_pencil_state_persists_across_restart_and_move_clears_cell_mark(launch_app, flat_driver):
    flat_driver.press_keys("S")
    flat_driver.click(SAFE_CELL)
    flat_driver.click(MINE_CELL, RIGHT)
    restarted_driver = launch_app()
    restarted_driver.click("continueButton")
    assert restarted_driver.is_visible("pencilPanel")
    assert restarted_driver.models.game.pencil.marks == {SAFE_CELL: 0, MINE_CELL: 1}
    restarted_driver.press_keys("Esc")
    restarted_driver.click(SAFE_CELL)
    assert restarted_driver.board.tiles[SAFE_CELL] == 1
    assert restarted_driver.models.game.pencil.marks == {MINE_CELL: True}


def test_finger_reaches_pencil_and_panel_adds_no_second_pencil_button(board_driver):
    board_driver.tap("pencilButton")
    assert board_driver.is_visible("pencilPanel")
    icon_names = [item.property("iconName") for item in board_driver.iter_items()]
    assert icon_names.count("pencil") == 1
    board_driver.tap("dropPencilButton")
    assert not board_driver.models.pencil.active


def test_clue_with_too_many_flags_shows_warning(board_driver):
    def has_warning_pixels():
        position = board_driver.locate_cell(CLUE_CELL)
        radius_px = (board_driver.locate_cell(CLUE_CELL + 1).x() - position.x()) // 2
        cell_pixels = pixels.crop_around(pixels.grab_pixels(board_driver), position, radius_px)
        return pixels.match_colour(cell_pixels, DARK.exploded, 20).any()

    board_driver.models.moveQueue.play_move(Action.FLAG, MINE_CELL)
    assert not has_warning_pixels()
    board_driver.models.moveQueue.play_move(Action.FLAG, SAFE_CELL)
    assert has_warning_pixels()
    board_driver.models.moveQueue.play_move(Action.CLEAR, SAFE_CELL)
    assert not has_warning_pixels()


def test_satisfied_clues_are_dimmed_when_preference_is_set(driver):
    driver.load_diagram(["..F##", "...*#", "...##"])
    board = driver.models.game.board
    assert board.sprites == board.tiles
    driver.set_preferences(dim_finished=True)
    assert [cell for cell in range(15) if board.sprites[cell] != board.tiles[cell]] == [1, 6]
    assert board.sprites[1] == get_dimmed_sprite(1)
    driver.models.moveQueue.play_move(Action.CLEAR, 2)
    assert max(board.sprites) == Tile.CLOSED
