"""Highlights clues with too many adjacent flags, and dims satisfied clues."""

from collections import Counter

from PySide6.QtCore import QObject

from sweeper_app.artwork.highlights import Highlight
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.shell.settings import SettingsModel
from sweeper_app.rules.board import Tile

_FLAG = bytes([Tile.FLAG])
_UNFLAGGED_TILES = {Tile.CLOSED.value, Tile.QUESTION.value}


class ClueMarker(QObject):
    def __init__(self, game: CurrentGame, settings: SettingsModel) -> None:
        super().__init__(game)
        self._game, self._settings = game, settings
        self._flagged_cells: set[int] = set()
        # The number of adjacent flags by cell, updated incrementally after each move.
        self._adjacent_flag_counts: Counter[int] = Counter()
        self._overflagged_cells: set[int] = set()
        game.board.shapeChanged.connect(self._reset_counts)
        game.board.tilesChanged.connect(self._update_marks)
        game.loaded.connect(self._handle_game_loaded)
        settings.changed.connect(self._update_marks)

    def _reset_counts(self) -> None:
        self._flagged_cells, self._adjacent_flag_counts = set(), Counter()

    def _handle_game_loaded(self) -> None:
        self._overflagged_cells = set()  # `BoardModel.load` has cleared the highlights
        self._update_marks()

    def _update_marks(self) -> None:
        board = self._game.board
        tiles, neighbours = board.tiles, board.surface.neighbours
        flagged_cells, cell = set(), -1
        while not self._game.decided and (cell := tiles.find(_FLAG, cell + 1)) >= 0:
            flagged_cells.add(cell)
        for cell in flagged_cells - self._flagged_cells:
            self._adjacent_flag_counts.update(neighbours[cell])
        for cell in self._flagged_cells - flagged_cells:
            self._adjacent_flag_counts.subtract(neighbours[cell])
        self._flagged_cells, counts = flagged_cells, self._adjacent_flag_counts.items()
        overflagged_cells = {cell for cell, count in counts if tiles[cell] < count}
        if overflagged_cells != self._overflagged_cells:
            self._overflagged_cells = overflagged_cells
            board.set_highlights(dict.fromkeys(overflagged_cells, Highlight.VIOLATED), "clues")
        satisfied_cells = (
            [cell for cell, count in counts if tiles[cell] == count > 0]
            if self._is_dimming_enabled
            else []
        )
        board.set_dimmed_cells(
            frozenset(
                clue
                for clue in satisfied_cells
                if _UNFLAGGED_TILES.isdisjoint(map(tiles.__getitem__, neighbours[clue]))
            )
        )

    @property
    def _is_dimming_enabled(self) -> bool:
        return self._settings.preferences.dim_finished
