"""Board state and the effect of each `Action`."""

from collections.abc import Iterable
from enum import IntEnum, StrEnum

from sweeper_app.language import translate
from sweeper_app.rules.errors import RuleError
from sweeper_app.rules.surface import NeighbourTable


class Action(StrEnum):
    """The type of a move. `FLAG`, `QUESTION` and `CLEAR` set the mark of a closed cell."""

    OPEN = "open"
    CHORD = "chord"
    FLAG = "flag"
    QUESTION = "question"
    CLEAR = "clear"


class Status(StrEnum):
    """The state of a game: `ready` until the first cell is opened."""

    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Tile(IntEnum):
    """The displayed state of a cell. Values 0 to 8 are open cells with that clue value."""

    CLOSED = 9
    FLAG = 10
    QUESTION = 11
    EXPLODED = 12
    # Only `Board.compute_display_tiles` produces these four values, for a finished game.
    MINE = 13
    WRONG_FLAG = 14
    FLAGGED_MINE = 15
    SECURED = 16


UNOPENED_TILES = frozenset({Tile.CLOSED, Tile.FLAG, Tile.QUESTION})
_FINISHED_STATUSES = (Status.WON, Status.LOST)
_OPENABLE_TILES = frozenset({Tile.CLOSED, Tile.QUESTION})
_TILE_BY_MARK_ACTION = {
    Action.FLAG: Tile.FLAG,
    Action.QUESTION: Tile.QUESTION,
    Action.CLEAR: Tile.CLOSED,
}

# The cells that a move changed, grouped by flood-fill distance from the move's targets.
CellRings = list[list[int]]


class Board:
    def __init__(self, neighbours: NeighbourTable, mine_count: int) -> None:
        self.neighbours = neighbours
        self.mine_count = mine_count
        self.mines: frozenset[int] | None = None
        self.numbers = bytearray(len(neighbours))
        self.tiles = bytearray([Tile.CLOSED]) * len(neighbours)
        self.status = Status.READY
        self.remaining_safe_count = len(neighbours) - mine_count

    @property
    def is_finished(self) -> bool:
        return self.status in _FINISHED_STATUSES

    @property
    def threat(self) -> int:
        return self.mine_count - self.tiles.count(Tile.FLAG)

    def set_mines(self, mines: Iterable[int]) -> None:
        self.mines = frozenset(mines)
        numbers = self.numbers
        for mine in self.mines:
            for cell in self.neighbours[mine]:
                numbers[cell] += 1

    def needs_layout(self, action: Action, cell: int) -> bool:
        """Return whether the move opens a cell while `mines` is still None."""
        return self.mines is None and action is Action.OPEN and self.tiles[cell] in _OPENABLE_TILES

    def get_next_mark_action(self, cell: int, question_marks_enabled: bool) -> Action:
        if self.tiles[cell] == Tile.CLOSED:
            return Action.FLAG
        if self.tiles[cell] == Tile.FLAG and question_marks_enabled:
            return Action.QUESTION
        return Action.CLEAR

    def find_chord_targets(self, cell: int) -> list[int]:
        """Return the neighbours that a chord on `cell` would open."""
        adjacent_cells = self.neighbours[cell]
        flag_count = sum(self.tiles[neighbour] == Tile.FLAG for neighbour in adjacent_cells)
        if self.is_finished or flag_count != self.tiles[cell]:
            return []
        return [
            neighbour for neighbour in adjacent_cells if self.tiles[neighbour] in _OPENABLE_TILES
        ]

    def find_forced_mines(self, cell: int) -> list[int]:
        """Return the unflagged closed neighbours of `cell`.

        The result is empty unless the clue value equals the number of closed neighbours.
        """
        closed_neighbours = [
            neighbour
            for neighbour in self.neighbours[cell]
            if self.tiles[neighbour] in UNOPENED_TILES
        ]
        if self.is_finished or len(closed_neighbours) != self.tiles[cell]:
            return []
        return [neighbour for neighbour in closed_neighbours if self.tiles[neighbour] != Tile.FLAG]

    def apply(self, action: Action, cell: int) -> CellRings:
        """Apply a move and return the changed cells, or an empty list for a no-op."""
        if self.status in _FINISHED_STATUSES:
            return []
        if action is Action.OPEN:
            if self.tiles[cell] not in _OPENABLE_TILES:
                return []
            # A fast path for the commonest move: a clue that is not the last safe cell.
            if (
                self.numbers[cell]
                and self.remaining_safe_count > 1
                and cell not in (self.mines or ())
            ):
                self.tiles[cell] = self.numbers[cell]
                self.remaining_safe_count -= 1
                self.status = Status.PLAYING
                return [[cell]]
            return self._open_cells([cell])
        if action is Action.CHORD:
            return self._open_cells(self.find_chord_targets(cell))
        if (
            self.tiles[cell] not in UNOPENED_TILES
            or self.tiles[cell] == _TILE_BY_MARK_ACTION[action]
        ):
            return []
        self.tiles[cell] = _TILE_BY_MARK_ACTION[action]
        return [[cell]]

    def compute_display_tiles(self) -> bytes:
        """Return the tiles to render. Mines are revealed only when `is_finished` is true."""
        if not self.is_finished or self.mines is None:
            return bytes(self.tiles)
        display_tiles = self.tiles.replace(bytes([Tile.FLAG]), bytes([Tile.WRONG_FLAG]))
        for mine in self.mines:
            if self.status is Status.WON:
                display_tiles[mine] = Tile.SECURED
            elif self.tiles[mine] == Tile.FLAG:
                display_tiles[mine] = Tile.FLAGGED_MINE
            elif self.tiles[mine] != Tile.EXPLODED:
                display_tiles[mine] = Tile.MINE
        return bytes(display_tiles)

    def _open_cells(self, cells: Iterable[int]) -> CellRings:
        tiles, numbers, neighbours = self.tiles, self.numbers, self.neighbours
        targets = [cell for cell in cells if tiles[cell] in _OPENABLE_TILES]
        if not targets:
            return []
        if self.mines is None:
            raise RuleError(translate("Errors", "a cell is opened, but no mines are laid"))
        exploded_cells = [cell for cell in targets if cell in self.mines]
        ring = [cell for cell in targets if cell not in self.mines]
        for cell in exploded_cells:
            tiles[cell] = Tile.EXPLODED
        for cell in ring:
            tiles[cell] = numbers[cell]
        rings = [targets]
        while ring:
            self.remaining_safe_count -= len(ring)
            zero_cells, ring = [cell for cell in ring if not numbers[cell]], []
            for zero_cell in zero_cells:
                for cell in neighbours[zero_cell]:
                    if tiles[cell] in _OPENABLE_TILES:
                        tiles[cell] = numbers[cell]
                        ring.append(cell)
            if ring:
                rings.append(ring)
        self.status = (
            Status.LOST
            if exploded_cells
            else Status.PLAYING
            if self.remaining_safe_count
            else Status.WON
        )
        return rings
