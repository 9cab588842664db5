"""UI tests for the position editor."""

import pytest
from PySide6.QtCore import QUrl

from sweeper_app import read_position
from sweeper_app.rules.board import Tile
from sweeper_app.rules.registry import FLAT, SHAPES


def test_editor_reports_contradictions_and_keeps_edits_across_undo_and_exit(driver):
    models = driver.models
    models.navigation.openPage("position")
    models.editor.createPosition(FLAT, 4, 4, 2)
    driver.wait_for_idle()

    def wait_for_coach_text():
        driver.wait_until(
            lambda: not (models.coach.job.running or models.probabilityOverlay.job.running)
        )
        return models.coach.text

    driver.click(0)
    wait_for_coach_text()
    assert models.probabilityOverlay.probabilities.by_cell[1] == 1 / 3
    driver.click("brush-4")
    driver.click(1)
    assert "cannot all be right" in wait_for_coach_text()
    assert sorted(models.coach.highlightedCells) == [0, 1]
    assert models.probabilityOverlay.probabilities is None
    driver.click("undoEdit")
    driver.click("fewerMines")
    driver.click("fewerMines")
    assert "What fits: 1–13." in wait_for_coach_text()
    edited_tiles = models.game.tiles
    driver.click("restartButton")
    assert set(models.game.tiles) == {Tile.CLOSED}
    driver.press_keys("Ctrl+Z")
    assert models.game.tiles == edited_tiles
    models.navigation.navigateBack()
    models.editor.resume()
    assert (models.game.tiles, models.game.session.board.mine_count) == (edited_tiles, 0)


@pytest.mark.parametrize("shape", SHAPES)
def test_position_entered_by_keyboard_is_exported_on_every_shape(driver, shape, tmp_path):
    models, path = driver.models, tmp_path / "a.mine"
    models.navigation.openPage("position")
    models.editor.createPosition(shape, 5, 12, 60)
    driver.wait_for_idle()
    driver.tap("brush-2")
    driver.press_keys("Right", "Space", "Right", "F")
    assert sorted(set(models.game.tiles)) == [2, Tile.CLOSED, Tile.FLAG]
    driver.wait_until(lambda: "What fits: 2–53." in models.coach.text)
    models.editor.addMines(-50)
    models.exporter.saveFile("mine", QUrl.fromLocalFile(path))
    snapshot = read_position(path)
    assert (snapshot.to_position().tiles, snapshot.mine_count) == (models.game.tiles, 10)


def test_impossible_position_file_opens_with_violated_clue_highlighted(driver, tmp_path):
    path = tmp_path / "a.mine"
    path.write_text("3x3x2\nHHH\nH8H\nHH1")
    driver.models.importer.openUrl(QUrl.fromLocalFile(path))
    driver.wait_until(lambda: driver.models.coach.highlightedCells == [4])
    assert "8 has too few closed cells" in driver.models.coach.text


@pytest.mark.parametrize("shape", [FLAT, "torus"])
def test_digit_keys_set_tiles_and_drag_paints_as_one_undo_step(driver, shape):
    models = driver.models
    driver.set_preferences(reduced_motion=True)
    models.editor.createPosition(shape, 12, 24, 10)
    driver.wait_until(lambda: models.coach.text)
    driver.wait_for_idle()
    models.cursor.move_and_reveal(6 * 24 + 12)
    driver.press_keys("Z")
    driver.wait_for_idle()
    cell = models.cursor.current_cell

    def get_row_tiles():
        return list(models.game.tiles[cell - 2 : cell + 3])

    models.cursor.hide()
    driver.move_mouse(cell)
    driver.move_mouse(cell - 2)
    driver.press_keys("0")
    models.cursor.moveToCell(cell + 2, driver.get_front_column(), True)
    driver.press_keys("8", "Left", "8")
    # Reporting the contradiction must not move the cursor.
    driver.wait_until(lambda: not models.coach.job.running)
    driver.press_keys("Del", "Right", "3", "3")
    assert get_row_tiles() == [0, Tile.CLOSED, Tile.CLOSED, Tile.CLOSED, 3]
    start_position = driver.locate_cell(cell - 2)
    driver.press(start_position)
    driver.move_mouse(cell - 1)
    driver.move_mouse(cell + 1)
    driver.release(cell + 1)
    assert (get_row_tiles(), driver.locate_cell(cell - 2)) == ([1, 1, 1, 1, 3], start_position)
    driver.click("brush-2")
    for touch_points in ({0: driver.locate_cell(cell + 2)}, {0: driver.locate_cell(cell)}, {}):
        driver.set_touch_points(touch_points)
    assert get_row_tiles() == [1, 1, 2, 2, 2]
    driver.press_keys("Ctrl+Z", "Ctrl+Z")
    assert get_row_tiles() == [0, Tile.CLOSED, Tile.CLOSED, Tile.CLOSED, 3]
    models.cursor.moveToCell(cell + 2, driver.get_front_column(), True)
    driver.press_keys("Backspace")
    assert get_row_tiles()[-1] == Tile.CLOSED
