"""Validates, previews and starts a board with a custom size and mine count."""

from random import Random

from PySide6.QtCore import QObject, Slot

from sweeper_app.language import format_message, translate
from sweeper_app.models.board.thumbnail import encode_board_image_id
from sweeper_app.models.lifecycle.game_starter import GameStarter
from sweeper_app.models.regional_formats import get_regional_locale
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.settings import SettingsModel
from sweeper_app.rules.board import Tile
from sweeper_app.rules.kinds import BoardSpec
from sweeper_app.rules.levels import compute_max_mine_count
from sweeper_app.rules.registry import FLAT, SHAPES
from sweeper_app.rules.surface import MAX_CELLS, MAX_SIDE, Surface, has_degenerate_loop

# (rows, cols, mine_count) of Beginner and Intermediate in the original Windows Minesweeper.
_CLASSIC_SIZES = ((8, 8, 10), (16, 16, 40))
# The slope of the boundary between the preview's open and closed cells.
_PREVIEW_EDGE_SLOPE = 0.12


class CustomBoardModel(QObject):
    def __init__(self, settings: SettingsModel, starter: GameStarter) -> None:
        super().__init__(settings)
        self._settings = settings
        self._starter = starter

    @Slot(str, result=list)
    def getLastSize(self, game: str) -> list[int]:
        """Return [rows, cols, mine_count] of the last custom board started in `game`."""
        return self._settings.preferences.get_custom_board(game)

    @Property(list, constant=True)
    def classicPresets(self) -> list[list[str | int]]:
        return [[FLAT, *size] for size in _CLASSIC_SIZES]

    @Slot(str, int, int, int, result=str)
    def getValidationError(self, shape: str, rows: int, cols: int, mine_count: int) -> str:
        """Return the error message for invalid board parameters, or "" if they are valid."""
        min_rows, min_cols = SHAPES[shape].min_size
        min_size_texts = (
            translate("CustomBoardModel", "%n row(s)", "after “at least”", min_rows),
            translate("CustomBoardModel", "%n column(s)", "after “at least”", min_cols),
        )
        if has_degenerate_loop(SHAPES[shape], rows, cols):
            text = self.tr(
                "A cell would touch itself, or one neighbour twice. Use at least %1 and %2."
            )
            return format_message(text, *min_size_texts)
        if rows < min_rows or cols < min_cols:
            text = self.tr("This game needs at least %1 and %2.")
            return format_message(text, *min_size_texts)
        if max(rows, cols) > MAX_SIDE:
            return self.tr("A side can have at most %n cell(s).", "", MAX_SIDE)
        if rows * cols > MAX_CELLS:
            return format_message(
                self.tr("That is %n cell(s), and the limit is %1.", "", rows * cols), MAX_CELLS
            )
        max_mines = compute_max_mine_count(rows, cols)
        if mine_count > max_mines:
            text = self.tr("Too many mines: the first opening needs room, so the limit is %1.")
            return format_message(text, max_mines)
        return self.tr("A board needs at least one mine.") if mine_count < 1 else ""

    @Slot(int, int, result=str)
    def describeDensity(self, cell_count: int, mine_count: int) -> str:
        text = translate(
            "CustomBoardModel",
            "%n cell(s), and %1% of them are mines. The standard levels have 10% to 21%.",
            "",
            cell_count,
        )
        return format_message(
            text, get_regional_locale().toString(100 * mine_count / max(1, cell_count), "f", 1)
        )

    @Slot(str, int, int, int, result=str)
    def createPreview(self, shape: str, rows: int, cols: int, mine_count: int) -> str:
        """Return the image id of a sample board with all mines flagged, or "" if it is invalid."""
        if self.getValidationError(shape, rows, cols, mine_count):
            return ""
        surface = Surface(shape, rows, cols)
        # A fixed seed, so that incrementing `mine_count` moves no existing mine.
        flagged_cells = set(Random(0).sample(range(surface.size), surface.size)[:mine_count])

        def compute_tile(cell: int) -> int:
            row, col = surface.position(cell)
            if cell in flagged_cells:
                return Tile.FLAG
            is_open = (col + 0.5) / cols + _PREVIEW_EDGE_SLOPE * ((row + 0.5) / rows - 0.5) < 0.54
            return (
                len(flagged_cells.intersection(surface.neighbours[cell]))
                if is_open
                else Tile.CLOSED
            )

        return encode_board_image_id(surface, bytes(map(compute_tile, range(surface.size))))

    @Slot(str, int, int, int)
    def startGame(self, shape: str, rows: int, cols: int, mine_count: int) -> None:
        if not self.getValidationError(shape, rows, cols, mine_count):
            kind = self._settings.preferences.kind
            spec = BoardSpec(Surface(shape, rows, cols), mine_count, kind)
            self._settings.select_custom_board(spec)
            self._starter.start_game(spec)
            self._starter.start_tutorial_if_unseen()
