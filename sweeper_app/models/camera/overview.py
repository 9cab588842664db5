"""The model of a looping board's overview, and the selection of the next unfinished region."""

import math

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer, Signal, Slot

from sweeper_app.artwork.highlights import Highlight
from sweeper_app.models.board.thumbnail import render_thumbnail
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.settings import SettingsModel
from sweeper_app.play.regions import (
    MAX_REGION_SIDE,
    BoardRegion,
    filter_frontier_cells,
    find_regions,
    find_unresolved_cells,
    has_open_cell_in_every_column,
    is_nearly_cleared,
)
from sweeper_app.rules.board import Tile

_HIGHLIGHT_DURATION_MS = 2000
_HIGHLIGHT_LAYER = "region"


class OverviewModel(QObject):
    changed = Signal()
    unfinishedRegionsChanged = Signal()
    seamCrossed = Signal()
    # Opening this cell has given every column at least one open cell.
    loopCompleted = Signal(int)

    def __init__(self, game: CurrentGame, settings: SettingsModel) -> None:
        super().__init__(game)
        self._game, self._settings = game, settings
        self._board = board = game.board
        self.image = render_thumbnail(board.surface, board.tiles, settings.preferences.theme)
        self._cleared_percent = self._endgame_cell_count = 0
        self._unfinished_regions: list[BoardRegion] = []
        self._is_loop_complete = False
        # The region that `visitNextRegion` last selected.
        self._last_visited_region: BoardRegion | None = None
        self._highlight_timer = QTimer(self, singleShot=True, interval=_HIGHLIGHT_DURATION_MS)
        self._highlight_timer.timeout.connect(self._clear_highlight)
        # Defers the redraw, so that it does not delay the frame that shows the move.
        self._redraw_timer = QTimer(self, singleShot=True, interval=40)
        self._redraw_timer.timeout.connect(self._redraw)
        board.tilesChanged.connect(self._redraw_timer.start)
        settings.changed.connect(self._redraw_timer.start)
        game.loaded.connect(self._handle_game_loaded)
        game.moved.connect(self._detect_loop_events)

    @Property(int, notify=changed)
    def clearedPercent(self) -> int:
        """The percentage of safe cells that are open, rounded down."""
        return self._cleared_percent

    @Property(int, notify=changed)
    def endgameCellCount(self) -> int:
        """The number of unopened safe cells in the endgame, and 0 at any other time."""
        return self._endgame_cell_count

    @Property(list, notify=unfinishedRegionsChanged)
    def unfinishedRegions(self) -> list[QRectF]:
        """In the endgame, the regions with unresolved cells, with columns as x and rows as y."""
        return [QRectF(*region) for region in self._unfinished_regions]

    @Slot(QPointF, QPointF, bool, result="QVariant")
    def visitNextRegion(
        self, front_position: QPointF, radius: QPointF, is_readable: bool
    ) -> QPointF | None:
        """Highlight the next unfinished region and return its centre, with the column as x.

        The region fits within `radius` of its centre. If `is_readable`, regions that are already
        visible have the lowest priority.
        """
        surface, max_size = self._board.surface, (int(2 * radius.x()), int(2 * radius.y()))
        regions = find_regions(surface, self._find_unfinished_cells(), *max_size)
        if not regions:
            return None

        def is_visible(region: BoardRegion) -> bool:
            offset = self._compute_region_centre(region, front_position) - front_position
            column_distance, row_distance = abs(offset.x()), abs(offset.y())
            is_at_front = 2 * column_distance < region.cols and 2 * row_distance < region.rows
            overflow = (
                column_distance + region.cols / 2 - radius.x(),
                row_distance + region.rows / 2 - radius.y(),
            )
            return is_readable and (is_at_front or max(overflow) <= 0.5)

        previous_region = self._last_visited_region
        if previous_region is None or not is_visible(previous_region):
            # Start the search at the front column, whose other rows may be hidden.
            previous_region = BoardRegion(
                (math.floor(front_position.x()) + 1 - MAX_REGION_SIDE) % surface.cols, -1, 0, 0
            )
        self._last_visited_region = next_region = min(
            regions, key=lambda region: (is_visible(region), region <= previous_region, region)
        )
        highlights: dict[int, int] = dict.fromkeys(
            next_region.list_cells(surface), Highlight.HOVERED
        )
        self._board.set_highlights(highlights, _HIGHLIGHT_LAYER)
        self._highlight_timer.start()
        return self._compute_region_centre(next_region, front_position)

    def _find_unfinished_cells(self) -> set[int]:
        """Return the unresolved cells. Before the endgame, prefer those on the frontier."""
        neighbours, tiles = self._board.surface.neighbours, self._board.tiles
        cells = find_unresolved_cells(neighbours, tiles)
        if self._endgame_cell_count:
            return cells
        return filter_frontier_cells(neighbours, tiles, cells) or cells

    def _compute_region_centre(self, region: BoardRegion, front_position: QPointF) -> QPointF:
        """Return the centre of `region` on the lap nearest to `front_position`."""
        surface = self._board.surface
        cell = region.row * surface.cols + region.col
        unrolled_row, unrolled_column = surface.topology.find_nearest_position(
            cell, front_position.y(), front_position.x()
        )
        row_direction = -1 if surface.topology.are_rows_mirrored(unrolled_column) else 1
        row_offset = (region.rows - 1) / 2 * row_direction
        return QPointF(unrolled_column + region.cols / 2, unrolled_row + 0.5 + row_offset)

    def _clear_highlight(self) -> None:
        self._board.set_highlights({}, _HIGHLIGHT_LAYER)

    def _handle_game_loaded(self) -> None:
        self._last_visited_region = None
        self._redraw()

    def _redraw(self) -> None:
        if not self._board.wrapsColumns:
            return
        surface, tiles = self._board.surface, self._board.tiles
        open_count = sum(map(tiles.count, range(Tile.CLOSED)))
        safe_count = surface.size - self._game.session.board.mine_count
        is_endgame = not self._game.decided and is_nearly_cleared(
            safe_count - open_count, safe_count
        )
        self._cleared_percent = 100 * open_count // max(1, safe_count)
        self._endgame_cell_count = safe_count - open_count if is_endgame else 0
        self._is_loop_complete = has_open_cell_in_every_column(surface.cols, tiles)
        self.image = render_thumbnail(surface, tiles, self._settings.preferences.theme)
        self.changed.emit()
        regions = (
            find_regions(surface, find_unresolved_cells(surface.neighbours, tiles))
            if is_endgame
            else []
        )
        if regions != self._unfinished_regions:
            self._unfinished_regions = regions
            self.unfinishedRegionsChanged.emit()

    def _detect_loop_events(self, _action: str, cell: int) -> None:
        board, surface = self._board, self._board.surface
        if not board.wrapsColumns or self._game.decided:
            return
        if not self._is_loop_complete and has_open_cell_in_every_column(surface.cols, board.tiles):
            self._is_loop_complete = True
            self.loopCompleted.emit(cell)
        elif any(
            neighbour in board.wave_times and surface.topology.is_across_seam(seam_cell, neighbour)
            for seam_cell in surface.topology.list_seam_cells()
            if seam_cell in board.wave_times
            for neighbour in surface.neighbours[seam_cell]
        ):
            self.seamCrossed.emit()
