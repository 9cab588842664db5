"""Small endgames, in which the task is to choose the guess with the highest win chance."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from sweeper_app.play.record import Move, Record
from sweeper_app.rules.board import Action, Board, Status
from sweeper_app.rules.layout import draw_integer_below
from sweeper_app.rules.registry import FLAT
from sweeper_app.rules.surface import Surface
from sweeper_app.solver.bitmask import list_cells
from sweeper_app.solver.cancellation import check_cancelled
from sweeper_app.solver.guess import GuessSearch
from sweeper_app.solver.position import Position
from sweeper_app.solver.probability import MineProbabilities, compute_probabilities

# The minimum difference in win chance between a puzzle's best and second-best cell.
MIN_WIN_CHANCE_LEAD = 0.05
# These limits bound `analyze_endgame`, which runs on the GUI thread.
_MAX_CLOSED_CELLS, _MAX_LAYOUTS, _MAX_SEARCH_STEPS = 13, 60, 100_000
_MIN_UNKNOWN_CELLS, _MAX_PROVED_MINES = 5, 2
_MIN_BEST_WIN_CHANCE = 0.5
_SURFACES = tuple(Surface(FLAT, *size) for size in ((3, 4), (3, 5), (4, 4), (4, 5), (3, 6)))


class Endgame(NamedTuple):
    search: GuessSearch
    layout_count: int
    # The exact win chance of each closed cell that is not a proved mine.
    win_chances: dict[int, float]

    @property
    def best_cell(self) -> int:
        return max(self.win_chances, key=self.win_chances.__getitem__)

    @property
    def is_puzzle(self) -> bool:
        """Whether one cell leads all others by at least `MIN_WIN_CHANCE_LEAD`."""
        *_, second_best, best = sorted(self.win_chances.values())
        return round(best - second_best, 9) >= MIN_WIN_CHANCE_LEAD

    @property
    def is_best_cell_safest(self) -> bool:
        risks = self.search.risks
        return risks[self.best_cell] <= min(risks[cell] for cell in self.win_chances) + 1e-9

    def is_optimal(self, cell: int) -> bool:
        return self.win_chances.get(cell) == self.win_chances[self.best_cell]


def analyze_endgame(position: Position) -> Endgame | None:
    """Return None if `position` has a provably safe cell or exceeds the size limits."""
    if not position.clues or position.closed.bit_count() > _MAX_CLOSED_CELLS:
        return None
    probabilities = compute_probabilities(position)
    return None if probabilities.safe else _search_endgame(position, probabilities)


def iter_endgame_puzzles(rng: Random) -> Iterator[tuple[Record, Endgame]]:
    """Yield the positions of random games that have a lead of `MIN_WIN_CHANCE_LEAD`, endlessly."""
    while True:
        check_cancelled()
        surface = _SURFACES[draw_integer_below(rng, len(_SURFACES))]
        mine_count, mines = 3 + draw_integer_below(rng, surface.size // 5 + 1), set[int]()
        while len(mines) < mine_count:
            mines.add(draw_integer_below(rng, surface.size))
        yield from _iter_game_endgames(surface, sorted(mines), rng)


def _iter_game_endgames(
    surface: Surface, mines: list[int], rng: Random
) -> Iterator[tuple[Record, Endgame]]:
    """Play one game, opening a random mine-free cell whenever no cell is provably safe."""
    board, moves = Board(surface.neighbours, len(mines)), list[Move]()
    board.set_mines(mines)
    closed_cells, safe_cells = list(range(surface.size)), list[int]()
    while board.status is not Status.WON:
        if not safe_cells:
            empty_cells = [cell for cell in closed_cells if cell not in mines]
            safe_cells = [empty_cells[draw_integer_below(rng, len(empty_cells))]]
        for cell in safe_cells:
            if Position.from_board(board).closed >> cell & 1:
                board.apply(Action.OPEN, cell)
                moves.append(Move(0, Action.OPEN, *surface.position(cell)))
        position = Position.from_board(board)
        probabilities = compute_probabilities(position)
        closed_cells, safe_cells = list_cells(position.closed), list_cells(probabilities.safe)
        proved_mine_count = probabilities.mines.bit_count()
        if (
            proved_mine_count > _MAX_PROVED_MINES
            or len(closed_cells) - proved_mine_count < _MIN_UNKNOWN_CELLS
        ):
            return
        if not safe_cells and len(closed_cells) <= _MAX_CLOSED_CELLS:
            endgame = _search_endgame(position, probabilities)
            if (
                endgame
                and endgame.is_puzzle
                and max(endgame.win_chances.values()) >= _MIN_BEST_WIN_CHANCE
            ):
                mine_positions = tuple(map(surface.position, mines))
                yield Record(surface, len(mines), mine_positions, tuple(moves)), endgame


def _search_endgame(position: Position, probabilities: MineProbabilities) -> Endgame | None:
    search = GuessSearch(position, probabilities, _MAX_SEARCH_STEPS)
    lookahead = search.create_lookahead()
    if not (search.unknown and lookahead and lookahead.layout_count <= _MAX_LAYOUTS):
        return None
    win_chances = {}
    for cell in list_cells(search.unknown):
        if (win_chance := search.compute_win_chance(cell)) is None:
            return None
        win_chances[cell] = win_chance
    return Endgame(search, lookahead.layout_count, win_chances)
