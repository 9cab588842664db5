"""The public `Game` class and the `generate` function."""

from sweeper_app.play.clock import Clock
from sweeper_app.play.record import Move, Record
from sweeper_app.play.session import GameSession, generate_spec_layout
from sweeper_app.play.validation import parse_action
from sweeper_app.rules import metrics
from sweeper_app.rules.board import Action, Status
from sweeper_app.rules.kinds import BoardSpec, create_kind
from sweeper_app.rules.layout import create_rng, validate_mine_count
from sweeper_app.rules.surface import Surface

VIEW_LETTERS = "012345678HF?X"
_TILE_TO_LETTER = bytes.maketrans(bytes(range(len(VIEW_LETTERS))), VIEW_LETTERS.encode())


class Game:
    """A game on any surface. The layout is generated at the first opening.

    If `fair` is true and no cell is provably safe, a guess that hits a mine relocates the mines.
    """

    def __init__(
        self,
        surface: Surface,
        mine_count: int,
        *,
        no_guess: bool = False,
        seed: int | None = None,
        logic: str | None = None,
        fair: bool = False,
    ) -> None:
        validate_mine_count(surface.neighbours, mine_count)
        kind = create_kind(no_guess, logic, fair)
        self._session = GameSession(BoardSpec(surface, mine_count, kind), Clock(), seed)

    @classmethod
    def from_record(cls, record: Record) -> Game:
        """Replay `record`. The clock stays stopped at its last move until `play` changes a cell."""
        game = cls.__new__(cls)
        game._session = GameSession.from_record(record, Clock())
        return game

    @property
    def surface(self) -> Surface:
        return self._session.surface

    @property
    def mine_count(self) -> int:
        return self._session.board.mine_count

    @property
    def status(self) -> Status:
        return self._session.board.status

    @property
    def threat(self) -> int:
        """The mine count minus the flag count."""
        return self._session.board.threat

    @property
    def time_ms(self) -> int:
        return self._session.clock.read()

    @property
    def bbbv(self) -> int | None:
        """The 3BV (minimum left clicks to clear the board), or None if there is no layout yet."""
        board = self._session.board
        return None if board.mines is None else metrics.compute_bbbv(board.neighbours, board.mines)

    def play(self, action: Action | str, row: int, col: int) -> list[tuple[int, int]]:
        """Apply `action` and return the (row, col) of each changed cell; empty for a no-op."""
        rings = self._session.play(parse_action(action), self.surface.cell(row, col))
        self._session.clicks = None  # a loaded record's click counts exclude this move
        if rings:
            self._session.set_running(True)
        return [self.surface.position(cell) for ring in rings for cell in ring]

    def view(self) -> list[str]:
        """Return one string per row: 0-8 open, H closed, F flag, ? question, X exploded mine."""
        return format_view(bytes(self._session.board.tiles), self.surface.cols)

    def record(self) -> Record:
        """Return a `Record` of the layout and the moves, excluding no-op moves."""
        return self._session.to_record()


def format_view(tiles: bytes, cols: int) -> list[str]:
    letters = tiles.translate(_TILE_TO_LETTER).decode()
    return [letters[start : start + cols] for start in range(0, len(letters), cols)]


def generate(
    surface: Surface,
    mine_count: int,
    *,
    first: tuple[int, int] | None = None,
    no_guess: bool = False,
    seed: int | None = None,
    number: int = 0,
    logic: str | None = None,
) -> Record:
    """Generate a board whose only move opens `first`, which defaults to the centre cell.

    `number` is the index of the board in the sequence for `seed`. `logic` requests a No-Guess
    board of that grade. The result's `no_guess` and `logic` fields report which guarantees hold.
    """
    row, col = first or (surface.rows // 2, surface.cols // 2)
    rng = create_rng(seed, number)
    spec = BoardSpec(surface, mine_count, create_kind(no_guess, logic))
    layout = generate_spec_layout(spec, surface.cell(row, col), rng)
    mines = tuple(map(surface.position, sorted(layout.mines)))
    moves = (Move(0, Action.OPEN, row, col),)
    return Record(surface, mine_count, mines, moves, layout.kind.no_guess, logic=layout.kind.grade)
