"""The board state visible to the player, which is the coach's only input."""

from dataclasses import dataclass
from functools import cached_property

from sweeper_app.rules.board import Board, Tile
from sweeper_app.rules.surface import NeighbourTable
from sweeper_app.solver.bitmask import get_neighbour_masks
from sweeper_app.solver.frontier import Clue

_TILE_TO_CLOSED_BIT = bytes(ord("0" if tile < Tile.CLOSED else "1") for tile in range(256))
_TILE_TO_FLAG_BIT = bytes(ord("1" if tile == Tile.FLAG else "0") for tile in range(256))


@dataclass(frozen=True)
class Position:
    """Tile values 0 to 8 are open cells. All others are closed; flags are not trusted."""

    neighbours: NeighbourTable
    tiles: bytes
    mine_count: int

    @classmethod
    def from_board(cls, board: Board) -> Position:
        return cls(board.neighbours, bytes(board.tiles), board.mine_count)

    @cached_property
    def closed(self) -> int:
        return int(self.tiles.translate(_TILE_TO_CLOSED_BIT)[::-1], 2)

    @cached_property
    def flags(self) -> int:
        return int(self.tiles.translate(_TILE_TO_FLAG_BIT)[::-1], 2)

    @cached_property
    def clues(self) -> dict[int, Clue]:
        """The clue of each open cell that has a nonzero value or a closed neighbour.

        An exploded mine is represented as a clue of one mine on its own cell.
        """
        adjacent_masks, closed = get_neighbour_masks(self.neighbours).adjacent, self.closed
        clues = {
            cell: (cells, tile)
            for cell, tile in enumerate(self.tiles)
            if tile < Tile.CLOSED and ((cells := adjacent_masks[cell] & closed) or tile)
        }
        if Tile.EXPLODED in self.tiles:
            clues |= {
                exploded_cell: (1 << exploded_cell, 1)
                for exploded_cell, tile in enumerate(self.tiles)
                if tile == Tile.EXPLODED
            }
        return clues

    def compute_distances(self, start_cell: int) -> list[int]:
        """Return each cell's graph distance from `start_cell`."""
        distances = [-1] * len(self.neighbours)
        distances[start_cell] = 0
        queue = [start_cell]
        for cell in queue:
            for other in self.neighbours[cell]:
                if distances[other] < 0:
                    distances[other] = distances[cell] + 1
                    queue.append(other)
        return distances
