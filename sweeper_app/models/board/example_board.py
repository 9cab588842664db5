"""Model of a guide's example board. The rules engine and the solver compute all that it shows."""

from PySide6.QtCore import Slot

from sweeper_app.artwork.highlights import Highlight
from sweeper_app.artwork.tiles import get_probability_sprite
from sweeper_app.coach.guess_messages import to_percent
from sweeper_app.models.board.board_model import BoardModel
from sweeper_app.models.board.pencil_highlights import build_pencil_highlights
from sweeper_app.play.board_diagram import create_session_from_diagram
from sweeper_app.play.clock import Clock
from sweeper_app.play.pencil import Pencil
from sweeper_app.rules.board import UNOPENED_TILES, Board
from sweeper_app.rules.surface import Surface
from sweeper_app.solver.position import Position
from sweeper_app.solver.probability import compute_probabilities


class ExampleBoardModel(BoardModel):
    @Slot("QStringList", str, str, int)
    def loadDiagram(self, diagram: list[str], shape: str, overlay: str, cell: int) -> None:
        """Load `diagram`, and draw `overlay` for `cell`. An empty `overlay` draws nothing."""
        surface = Surface(shape, len(diagram), len(diagram[0]))
        board = create_session_from_diagram(surface, diagram, Clock()).board
        self.load(surface, board.compute_display_tiles())
        if overlay == "probabilities":
            self.set_probabilities(
                {
                    index: get_probability_sprite(to_percent(probability), exact=True)
                    for index, probability in _compute_frontier_probabilities(board).items()
                }
            )
        elif overlay:
            self.set_highlights(_HIGHLIGHT_BUILDERS[overlay](board, cell))


def _compute_frontier_probabilities(board: Board) -> dict[int, float]:
    probabilities = compute_probabilities(Position.from_board(board)).by_cell
    return {
        cell: probability
        for cell, probability in enumerate(probabilities)
        if probability is not None
        and any(board.tiles[other] not in UNOPENED_TILES for other in board.neighbours[cell])
    }


def _highlight_clue(board: Board, clue_cell: int) -> dict[int, int]:
    closed_cells = (
        cell for cell in board.neighbours[clue_cell] if board.tiles[cell] in UNOPENED_TILES
    )
    return {clue_cell: Highlight.CLUE_0, **dict.fromkeys(closed_cells, Highlight.TINT_0)}


def _highlight_adjacent_mines(board: Board, clue_cell: int) -> dict[int, int]:
    highlights = _highlight_clue(board, clue_cell)
    for cell in highlights.keys() & (board.mines or ()):
        highlights[cell] |= Highlight.GHOST_MINE | Highlight.NEWLY_DEDUCED
    return highlights


def _highlight_deduction(board: Board, clue_cell: int) -> dict[int, int]:
    """Highlight the neighbours that `clue_cell` alone proves to be safe or mines."""
    return {
        clue_cell: Highlight.CLUE_0,
        **dict.fromkeys(board.find_chord_targets(clue_cell), Highlight.SAFE),
        **dict.fromkeys(board.find_forced_mines(clue_cell), Highlight.MINE),
    }


def _highlight_guesses(board: Board, _cell: int) -> dict[int, int]:
    probabilities = _compute_frontier_probabilities(board)
    return {cell: Highlight.GUESS for cell, value in probabilities.items() if 0 < value < 1}


def _highlight_assumed_mine(board: Board, cell: int) -> dict[int, int]:
    return build_pencil_highlights(Pencil(marks={cell: True}), board.neighbours, bytes(board.tiles))


def _highlight_cursor(_board: Board, cell: int) -> dict[int, int]:
    return {cell: Highlight.CURSOR}


_HIGHLIGHT_BUILDERS = {
    "mines": _highlight_adjacent_mines,
    "deduction": _highlight_deduction,
    "guesses": _highlight_guesses,
    "pencil": _highlight_assumed_mine,
    "cursor": _highlight_cursor,
}
