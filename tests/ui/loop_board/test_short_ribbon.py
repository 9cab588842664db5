"""Tests that a torus's ribbon scrolls to the relevant rows when a small window shows few."""

from sweeper_app import Action, find_level
from sweeper_app.rules.kinds import Kind
from sweeper_app.rules.levels import create_board_spec
from tests.support.qml_items import get_scene_rect
from tests.support.result_dialog import wait_for_dialog


def is_cell_in_ribbon(driver, cell):
    return get_scene_rect(driver, "ribbonView").contains(driver.locate_cell(cell))


def test_short_ribbon_shows_exploded_mine_and_review_exercise_cells(driver):
    driver.resize(400, 640)
    driver.set_preferences(seen=["help", "torus"], reduced_motion=True, strip_layout="both")
    models = driver.models
    level = find_level("mobius", "beginner", "torus")
    models.starter.start_game(create_board_spec(level, Kind(True, "fiendish")), seed=5)
    models.moveQueue.play_move(Action.OPEN, driver.surface.cell(3, 20))
    driver.wait_until(lambda: driver.board.mines)
    row_cells = {driver.surface.cell(11, column) for column in range(20, 44)}
    mine_cell = min(row_cells & set(driver.board.mines))
    models.moveQueue.play_move(Action.OPEN, mine_cell)
    wait_for_dialog(driver)
    driver.wait_until(lambda: models.verdict.highlightedCells, 5)
    driver.wait_for_idle()
    assert is_cell_in_ribbon(driver, mine_cell)
    driver.click("watchButton")
    driver.wait_until(lambda: not models.review.busy)
    models.review.openMoment(0)
    driver.wait_until(lambda: models.game.mode is models.reviewExercise)
    driver.wait_for_idle()
    context_cells = models.cursor.context_cells
    assert len(context_cells) > 1
    assert all(is_cell_in_ribbon(driver, cell) for cell in context_cells)
