"""A test of whether a partially open board is solvable without guessing."""

from sweeper_app.rules.board import Action, Board
from sweeper_app.solver.bitmask import list_cells
from sweeper_app.solver.cancellation import check_cancelled
from sweeper_app.solver.fair import find_proved_cells
from sweeper_app.solver.position import Position
from sweeper_app.solver.reduction import reduce_position


def solve_without_guessing(board: Board) -> bool:
    """Open all provably safe cells and return whether `board` is won. It must have no flags."""
    while not board.is_finished:
        check_cancelled()
        position = Position.from_board(board)
        reduced = reduce_position(position)
        if not (safe := reduced.safe or find_proved_cells(position, reduced)[0]):
            return False
        for cell in list_cells(safe):
            board.apply(Action.OPEN, cell)
    return True
