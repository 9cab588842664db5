"""UI tests for the halo: the highlight on the hovered cell and its neighbours."""

from sweeper_app.artwork.highlights import FAINT_VARIANTS, Highlight
from tests.support.sample_board import MINE_CELL, SAFE_CELL


def test_hover_highlights_cell_and_neighbours_unless_disabled(board_driver, view):
    board_driver.move_mouse(SAFE_CELL)
    board_driver.move_mouse(MINE_CELL)
    board_driver.render_frame()
    expected = dict.fromkeys(board_driver.surface.neighbours[MINE_CELL], Highlight.NEIGHBOUR)
    expected[MINE_CELL] = Highlight.HOVERED
    faint_expected = {cell: FAINT_VARIANTS[highlight] for cell, highlight in expected.items()}
    assert board_driver.models.game.board.highlights == (
        faint_expected if view == "flat" else expected
    )
    board_driver.set_preferences(halo=False)
    assert not board_driver.models.game.board.highlights


def test_halo_excludes_zero_cells_and_finished_boards(driver):
    driver.load_diagram(["*....", ".....", "...*#"])
    model = driver.models.game.board
    driver.move_mouse(5)
    driver.move_mouse(1)
    assert set(model.highlights) == {0, 1, 5, 6, 7}
    driver.move_mouse(3)
    assert not model.highlights
    driver.click(0)
    driver.move_mouse(1)
    assert not set(model.highlights.values()) & set(FAINT_VARIANTS.values())


def test_halo_is_faint_while_hint_is_visible(board_driver):
    board_driver.set_preferences(seen=["help"])
    board_driver.press_keys("H")
    board_driver.wait_until(lambda: board_driver.models.coach.text)
    board_driver.wait_for_idle()
    board_driver.move_mouse(board_driver.models.cursor.current_cell + 2)
    board_driver.move_mouse(board_driver.models.cursor.current_cell + 3)
    masks = board_driver.models.game.board.highlights.values()
    highlights = {mask & ~int(Highlight.DIMMED) for mask in masks}
    assert Highlight.FAINT_HOVERED in highlights
    assert not highlights & set(FAINT_VARIANTS)
