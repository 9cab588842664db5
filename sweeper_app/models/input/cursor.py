"""The keyboard cursor, the hovered cell and their neighbour highlights (the halo)."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal, Slot

from sweeper_app.artwork.highlights import FAINT_VARIANTS, Highlight
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.settings import SettingsModel
from sweeper_app.rules.surface import Surface
from sweeper_app.rules.topology import NO_CELL


class BoardCursor(QObject):
    """Uses unrolled coordinates, so the arrow keys keep their direction on a mirrored lap."""

    changed = Signal()
    # Emitted after keyboard movement. The views scroll to keep the cursor visible.
    movedByKey = Signal()
    hoveredCellChanged = Signal()
    # Asks the views to scroll the given cell into the viewport.
    revealRequested = Signal(int)

    def __init__(self, game: CurrentGame, settings: SettingsModel) -> None:
        super().__init__(game)
        self._settings = settings
        self._game = game
        self._unrolled_row = self._unrolled_column = 0
        self.hovered_cell = NO_CELL
        self._halo_centre = NO_CELL
        self._context_cells: list[int] = []
        self.is_visible = self._transposed = False
        game.board.tilesChanged.connect(self._update_halo)
        settings.changed.connect(self._update_halo)
        game.loaded.connect(self._restore_position)

    @property
    def surface(self) -> Surface:
        return self._game.surface

    @property
    def unrolled_position(self) -> tuple[int, int]:
        return self._unrolled_row, self._unrolled_column

    @property
    def current_cell(self) -> int:
        return self.surface.get_unrolled_cell(self._unrolled_row, self._unrolled_column) or 0

    @Property(int, notify=changed)
    def unrolledRow(self) -> int:
        return self._unrolled_row

    @Property(int, notify=changed)
    def unrolledColumn(self) -> int:
        return self._unrolled_column

    @Property(int, notify=changed)
    def cell(self) -> int:
        return self.current_cell

    @Property(bool, notify=changed)
    def visible(self) -> bool:
        return self.is_visible

    @property
    def context_cells(self) -> list[int]:
        """The cells to keep visible together with the cell of the last `request_reveal`."""
        return self._context_cells

    def move_by(self, row_delta: int, column_delta: int) -> None:
        self._set_position(
            self._unrolled_row + row_delta, self._unrolled_column + column_delta, visible=True
        )
        self.movedByKey.emit()

    def move_in_screen_direction(self, down: int, right: int) -> None:
        self.move_by(*((right, down) if self._transposed else (down, right)))

    @Slot(bool)
    def setTransposed(self, transposed: bool) -> None:
        """Set whether the view swaps rows and columns, which also swaps the arrow key axes."""
        self._transposed = transposed

    def request_reveal(self, cell: int, context_cells: Iterable[int] = ()) -> None:
        self._context_cells = list(context_cells)
        self.revealRequested.emit(cell)

    def move_and_reveal(self, cell: int) -> None:
        """Show the cursor on `cell` and make the views scroll to the cursor."""
        self.moveToCell(cell, self._unrolled_column + 0.5, visible=True)
        self.movedByKey.emit()

    def move_to(self, unrolled_row: int, unrolled_column: int, visible: bool) -> None:
        self._set_position(unrolled_row, unrolled_column, visible)

    @Slot()
    def hide(self) -> None:
        if self.is_visible:
            self._set_position(self._unrolled_row, self._unrolled_column, visible=False)

    @Slot(int, float, bool)
    def moveToCell(self, cell: int, near_column: float, visible: bool) -> None:
        """Move the cursor to `cell`, on the lap nearest to the unrolled column `near_column`."""
        position = self.surface.topology.find_nearest_position(
            cell, self._unrolled_row + 0.5, near_column
        )
        self._set_position(*position, visible)

    @Slot(int)
    def setHoveredCell(self, cell: int) -> None:
        if cell != self.hovered_cell:
            self.hovered_cell = cell
            self._update_highlights(
                cell if cell != NO_CELL or not self.is_visible else self.current_cell
            )
            self.hoveredCellChanged.emit()

    def _set_position(self, unrolled_row: int, unrolled_column: int, visible: bool) -> None:
        self._unrolled_row, self._unrolled_column = self.surface.topology.clamp_position(
            unrolled_row, unrolled_column
        )
        self.is_visible = visible
        self._game.updateViewState(
            {
                "cursor_lane": self._unrolled_row,
                "cursor_step": self._unrolled_column,
                "cursor_shown": visible,
            }
        )
        self._update_highlights(self.current_cell if visible else self.hovered_cell)
        self.changed.emit()

    def _update_highlights(self, halo_centre: int) -> None:
        self._halo_centre = halo_centre
        self._update_halo()
        self._game.board.set_highlights(
            {self.current_cell: Highlight.CURSOR} if self.is_visible else {}, "cursor"
        )

    def _update_halo(self) -> None:
        self._game.board.set_highlights(self._compute_halo())

    def _compute_halo(self) -> dict[int, int]:
        """Return the highlights of the centre cell and its neighbours, excluding zero cells."""
        board, centre = self._game.board, self._halo_centre
        enabled = self._settings.preferences.highlight_neighbours and not self._game.decided
        if not (enabled and 0 <= centre < len(board.tiles) and board.tiles[centre]):
            return {}
        neighbours = board.surface.neighbours[centre]
        halo: dict[int, int] = {
            cell: Highlight.NEIGHBOUR for cell in neighbours if board.tiles[cell]
        }
        halo[centre] = Highlight.HOVERED
        # Adjacency is obvious on a flat board, so only looping boards get the strong highlights.
        if board.wrapsColumns:
            return halo
        return {cell: FAINT_VARIANTS[highlight] for cell, highlight in halo.items()}

    def _restore_position(self) -> None:
        view_state, surface = self._game.getViewState(), self.surface
        self.hovered_cell = NO_CELL
        unrolled_column = int(view_state.get("cursor_step", surface.cols // 2))
        self._set_position(
            int(view_state.get("cursor_lane", surface.rows // 2)),
            unrolled_column if abs(unrolled_column) < 1_000_000 else 0,
            visible=bool(view_state.get("cursor_shown")),
        )
