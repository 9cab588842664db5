"""Tests for `BoardModel` and `RibbonModel`."""

from harness.model_actions import start_game
from sweeper_app.models.board.board_model import Role
from sweeper_app.models.board.ribbon_model import RibbonModel
from sweeper_app.rules.board import Tile


def test_move_emits_data_changed_for_changed_cells_without_model_reset(models, qtbot):
    start_game(models, level_name="hard", seed=1)
    model, changed_cells = models.game.board, []
    model.dataChanged.connect(
        lambda first, last: changed_cells.extend(range(first.row(), last.row() + 1))
    )
    with qtbot.assertNotEmitted(model.modelReset):
        models.inputMapper.tap(200)
    assert changed_cells == [cell for cell in range(480) if model.tiles[cell] != Tile.CLOSED]


def test_next_move_resets_wave_role_of_flooded_cells(models):
    board = start_game(models, level_name="hard", seed=1)
    models.inputMapper.tap(200)
    model, flooded_cells, emissions = models.game.board, sorted(models.game.board.wave_times), []
    model.cellsChanged.connect(lambda cells, roles: emissions.append((cells, roles)))
    models.inputMapper.mark(min(board.mines))
    assert emissions[0] == (flooded_cells, [Role.WAVE])


def test_closed_mines_and_safe_cells_have_identical_role_values(models):
    board = start_game(models, level_name="hard", seed=1)
    models.inputMapper.tap(200)
    model = models.game.board
    closed_indices = [model.index(cell) for cell in range(480) if board.tiles[cell] == Tile.CLOSED]
    assert len({tuple(model.data(index, role) for role in Role) for index in closed_indices}) == 1


def test_board_and_ribbon_models_pass_qt_model_tester(models, qtmodeltester):
    start_game(models, "mobius", "beginner", seed=1)
    ribbon = RibbonModel()
    ribbon.setProperty("board", models.game.board)
    ribbon.setVisibleColumns(-3, 9)
    qtmodeltester.check(models.game.board)
    qtmodeltester.check(ribbon)


def test_ribbon_model_matches_unrolled_board_for_any_column_range(models):
    start_game(models, "mobius", "beginner", seed=1)
    models.inputMapper.tap(0)
    board, ribbon = models.game.board, RibbonModel()
    ribbon.setProperty("board", board)
    roles = {bytes(name.data()).decode(): role for role, name in ribbon.roleNames().items()}
    row_role, column_role = roles["unrolledRow"], roles["unrolledColumn"]
    for first_column, column_count in [(0, 10), (3, 10), (-7, 100), (78, 5), (-200, 30)]:
        ribbon.setVisibleColumns(first_column, column_count)
        tiles = {
            (index.data(row_role), index.data(column_role)): index.data(Role.TILE)
            for index in map(ribbon.index, range(ribbon.rowCount()))
        }
        for row in range(4):
            for column in range(first_column, first_column + column_count):
                cell = board.surface.get_unrolled_cell(row, column)
                assert tiles[row, column] == board.tiles[cell]
