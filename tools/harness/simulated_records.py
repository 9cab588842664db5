"""Fixed and simulated game records for the tests and benchmarks."""

from dataclasses import replace
from random import Random

from sweeper_app import Action, Move, Record, Surface, generate
from sweeper_app.play.clock import Clock
from sweeper_app.play.session import GameSession
from sweeper_app.rules.board import Board
from sweeper_app.solver.bitmask import list_cells
from sweeper_app.solver.position import Position
from sweeper_app.solver.probability import MineProbabilities, compute_probabilities
from sweeper_app.solver.reduction import ReducedPosition, reduce_position

# After the first move, a 1-2-1 proves every cell of row 1, and no cell of row 0 is provable.
ONE_TWO_ONE_RECORD = Record(
    Surface("flat", 4, 3), 3, ((0, 0), (1, 0), (1, 2)), (Move(0, Action.OPEN, 3, 1),)
)
# The same position. Its mine at (0, 1) is on a dead cell, so opening that is a needless guess,
# whereas opening (0, 0) at once wins as often as any other move.
DEAD_MINE_RECORD = replace(ONE_TWO_ONE_RECORD, mines=((0, 1), (1, 0), (1, 2)))


def append_moves(record: Record, *moves: tuple[int, str, int, int]) -> Record:
    """Return `record` followed by `moves`, each a `(wait_ms, action, row, col)` tuple."""
    all_moves = list(record.moves)
    for wait_ms, action, row, col in moves:
        all_moves.append(Move(all_moves[-1].time_ms + wait_ms, Action(action), row, col))
    return replace(record, moves=tuple(all_moves))


def create_lost_record(shape: str = "flat") -> Record:
    """Return a six-move loss on a 2x9 board that includes a wrong flag and guesses."""
    moves = (
        Move(0, Action.OPEN, 0, 0),
        Move(1000, Action.FLAG, 1, 2),
        Move(1500, Action.CLEAR, 1, 2),
        Move(2000, Action.OPEN, 1, 2),
        Move(3000, Action.OPEN, 0, 7),
        Move(4000, Action.OPEN, 0, 2),
    )
    return Record(Surface(shape, 2, 9), 3, ((0, 2), (0, 5), (1, 6)), moves)


def create_record_with_wrong_flags(count: int) -> Record:
    """Return a record that sets and clears `count` wrong flags, and then sets one more."""
    record = generate(Surface("flat", 16, 30), 99, seed=1)
    board = GameSession.from_record(record, Clock()).board
    assert board.mines is not None
    safe_cells = [cell for cell in range(480) if board.tiles[cell] > 8 and cell not in board.mines]
    moves = []
    for index in range(2 * count + 1):
        cell = safe_cells[index // 2 % len(safe_cells)]
        moves.append(Move(index, Action.CLEAR if index % 2 else Action.FLAG, *divmod(cell, 30)))
    return replace(record, moves=(*record.moves, *moves))


def simulate_record(
    surface: Surface,
    mine_count: int,
    seed: int,
    uses_flags: bool = True,
    error_rate: float = 0.0,
    survives_guesses: bool = False,
) -> Record:
    """Play a game by deduction, guessing the safest cell when no deduction exists.

    Each move is random with probability `error_rate`. With `survives_guesses`, a forced guess
    never selects a mine.
    """
    rng, neighbours = Random(seed), surface.neighbours
    cell = rng.randrange(surface.size)
    safe_cells = (cell, *neighbours[cell])
    mine_candidates = [other for other in range(surface.size) if other not in safe_cells]
    board = Board(neighbours, mine_count)
    board.set_mines(rng.sample(mine_candidates, mine_count))
    assert board.mines is not None
    moves, time_ms, action = [], 0, Action.OPEN
    while True:
        if board.apply(action, cell):
            moves.append(Move(time_ms, action, *surface.position(cell)))
        if board.is_finished:
            mines = tuple(map(surface.position, sorted(board.mines)))
            return Record(surface, mine_count, mines, tuple(moves))
        position = Position.from_board(board)
        deductions: ReducedPosition | MineProbabilities = reduce_position(position)
        time_ms += rng.randrange(200, 900)
        if rng.random() < error_rate:
            action, cell = rng.choice(list(Action)), rng.randrange(surface.size)
            continue
        if not deductions.safe or rng.random() < 0.05:
            deductions = compute_probabilities(position)
            time_ms += rng.randrange(500, 4000)
        mines_to_flag = deductions.mines & ~position.flags if uses_flags else 0
        if proved_cells := list_cells(deductions.safe | mines_to_flag):
            cell = min(proved_cells, key=position.compute_distances(cell).__getitem__)
        else:
            guess_candidates = [
                candidate
                for candidate in list_cells(position.closed)
                if not (survives_guesses and candidate in board.mines)
            ]
            assert isinstance(deductions, MineProbabilities)
            probabilities = deductions.by_cell
            cell = min(guess_candidates, key=lambda candidate: probabilities[candidate] or 0.0)
        open_action = Action.CLEAR if position.flags >> cell & 1 else Action.OPEN
        action = Action.FLAG if deductions.mines >> cell & 1 else open_action
        chord_cells = [clue for clue in neighbours[cell] if cell in board.find_chord_targets(clue)]
        if action is Action.OPEN and chord_cells:
            action, cell = Action.CHORD, chord_cells[0]
