"""`Record`: a layout and its timed moves, used for saves, replays and shared boards."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from sweeper_app.rules.board import Action, Tile
from sweeper_app.rules.surface import Surface

_ACTION_BY_TILE: dict[int, Action] = {Tile.FLAG: Action.FLAG, Tile.QUESTION: Action.QUESTION}


class Move(NamedTuple):
    """An action on the cell at (`row`, `col`), at play time `time_ms`."""

    time_ms: int
    action: Action
    row: int
    col: int


class Clicks(NamedTuple):
    """A game's click counts, including clicks with no effect. A chord counts as one click."""

    left: int = 0
    right: int = 0
    chord: int = 0

    def with_click(self, action: Action) -> Clicks:
        """Return a copy with the count for `action` incremented. Marks count as right clicks."""
        is_left, is_chord = action is Action.OPEN, action is Action.CHORD
        return Clicks(
            self.left + is_left, self.right + (not (is_left or is_chord)), self.chord + is_chord
        )


@dataclass(frozen=True)
class Record:
    """A complete game. `mines` holds (row, column) pairs, or None if there is no layout yet."""

    surface: Surface
    mine_count: int
    mines: tuple[tuple[int, int], ...] | None = None
    moves: tuple[Move, ...] = ()
    no_guess: bool = False
    # None if clicks were not counted.
    clicks: Clicks | None = None
    # The pointer path, in the format of `pointer_path.pack_points`.
    path: bytes = b""
    # The No-Guess grade that the layout is guaranteed to have.
    logic: str | None = None
    # In a Fair game a forced guess relocates the mines, and `mines` is the latest layout.
    fair: bool = False
    # Indices into `moves` of the guesses that caused a relocation.
    forgiven: tuple[int, ...] = ()
    # The puzzle ID. If it is set, `moves` holds only the puzzle's initial openings.
    puzzle: str = ""

    def truncate(self, move_count: int) -> Record:
        """Return a copy with only the first `move_count` moves, and no `clicks` or `path`."""
        moves = self.moves[:move_count]
        forgiven = tuple(move_index for move_index in self.forgiven if move_index < len(moves))
        return replace(self, moves=moves, clicks=None, path=b"", forgiven=forgiven)

    def with_tiles(self, tiles: bytes, time_ms: int = 0) -> Record:
        """Return a copy whose moves produce `tiles`, with one move per opened or marked cell."""
        # Flags are set first, so that they block flood fills.
        cells = sorted(range(len(tiles)), key=lambda cell: tiles[cell] != Tile.FLAG)
        to_position = self.surface.position
        moves = (
            Move(time_ms, _ACTION_BY_TILE.get(tiles[cell], Action.OPEN), *to_position(cell))
            for cell in cells
            if tiles[cell] != Tile.CLOSED
        )
        return replace(self.truncate(0), moves=tuple(moves))
