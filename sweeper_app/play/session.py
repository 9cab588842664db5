"""`GameSession`: the board, clock and move list of a game in progress."""

from collections.abc import Callable
from functools import partial
from random import Random

from sweeper_app.language import format_message, translate
from sweeper_app.play.clock import Clock
from sweeper_app.play.record import Clicks, Move, Record
from sweeper_app.play.validation import parse_action, validate_mines
from sweeper_app.rules.board import Action, Board, CellRings, Status, Tile
from sweeper_app.rules.errors import RuleError
from sweeper_app.rules.kinds import DEFAULT_KIND, BoardSpec, Kind, create_kind
from sweeper_app.rules.layout import Layout, create_rng, validate_mine_count
from sweeper_app.rules.unseeded_random import UnseededRandom
lazy from sweeper_app.solver.fair import relocate_mines
lazy from sweeper_app.solver.generation import generate_layout
lazy from sweeper_app.solver.graded_generation import generate_graded_layout
lazy from sweeper_app.solver.position import Position

_OPENING_ACTIONS = (Action.OPEN, Action.CHORD)

# Takes an `is_cancelled` callback and returns the new mine cells, or None if no mine moves.
MineRelocation = Callable[[Callable[[], bool]], frozenset[int] | None]


class GameSession:
    """The implementation of `Game`. The app uses it directly, with cell indices."""

    def __init__(self, spec: BoardSpec, clock: Clock, seed: int | None = None) -> None:
        self.spec = spec
        self.surface = spec.surface
        self.board = Board(spec.surface.neighbours, spec.mine_count)
        self.clock = clock
        self.seed = seed
        self._layout_kind = DEFAULT_KIND
        # Whether a win may set a best time. A seeded layout is reproducible, so it is unranked.
        self.is_ranked = seed is None
        self.is_assisted = False
        self.moves: list[Move] = []
        self.forgiven_moves: tuple[int, ...] = ()
        self.clicks: Clicks | None = None
        self.pointer_path = bytearray()
        self._mine_positions: tuple[tuple[int, int], ...] | None = None

    @classmethod
    def from_record(cls, record: Record, clock: Clock) -> GameSession:
        """Validate and replay `record`, leaving `clock` stopped at the time of the last move."""
        surface, kind = record.surface, Kind(record.no_guess, record.logic, record.fair)
        session = cls(BoardSpec(surface, record.mine_count, create_kind(*kind)), clock)
        session.is_ranked = False  # the record reveals the layout
        if record.mines is None:
            validate_mine_count(surface.neighbours, record.mine_count)
        else:
            session.set_layout(Layout(validate_mines(record, record.mines), kind))
        session.clicks, session.pointer_path = record.clicks, bytearray(record.path)
        previous_ms = 0
        claimed_moves, forgiven_moves = set(record.forgiven if record.fair else ()), []
        board, moves = session.board, session.moves
        for move_index, move in enumerate(record.moves):
            time_ms, action, row, col = move
            try:
                if time_ms < previous_ms:
                    raise RuleError(
                        format_message(
                            translate("Errors", "its time, %1 ms, is before %2 ms"),
                            time_ms,
                            previous_ms,
                        )
                    )
                if board.apply(parse_action(action), surface.cell(row, col)):
                    if (
                        move_index in claimed_moves
                        and action in _OPENING_ACTIONS
                        and board.status is not Status.LOST
                    ):
                        forgiven_moves.append(len(moves))
                    moves.append(move)
            except RuleError as error:
                raise RuleError(
                    format_message(translate("Errors", "move %1: %2"), move_index + 1, error)
                ) from None
            previous_ms = time_ms
        session.forgiven_moves = tuple(forgiven_moves)
        clock.stop_at(session.moves[-1].time_ms if session.moves else 0)
        return session

    @property
    def kind(self) -> Kind:
        """The requested kind until the layout is set, then the kind that the layout satisfies."""
        if self.board.mines is None:
            return self.spec.kind
        return self._layout_kind._replace(fair=self.spec.kind.fair)

    def generate_layout(
        self,
        first_cell: int,
        rng_factory: Callable[[], Random] = UnseededRandom,
        is_cancelled: Callable[[], bool] = lambda: False,
    ) -> Layout:
        """Generate a layout for `first_cell`. Does not mutate the session, so is thread-safe."""
        rng = rng_factory() if self.seed is None else create_rng(self.seed)
        return generate_spec_layout(self.spec, first_cell, rng, is_cancelled)

    def set_layout(self, layout: Layout) -> None:
        self.board.set_mines(layout.mines)
        self._layout_kind = layout.kind
        self._mine_positions = tuple(map(self.surface.position, sorted(layout.mines)))

    def prepare_relocation(
        self, action: Action, cell: int, rng_factory: Callable[[], Random] = Random
    ) -> MineRelocation | None:
        """Return the relocation to run before a move that hits a mine in a Fair game, else None.

        The returned callable holds a snapshot of the board, so it can run on any thread.
        """
        board = self.board
        if (
            not self.kind.fair
            or board.mines is None
            or action not in _OPENING_ACTIONS
            or board.is_finished
        ):
            return None
        cells = (cell,) if action is Action.OPEN else board.neighbours[cell]
        opened_cells = [
            target for target in cells if board.tiles[target] in (Tile.CLOSED, Tile.QUESTION)
        ]
        if board.mines.isdisjoint(opened_cells):
            return None
        flag_count = sum(board.tiles[target] == Tile.FLAG for target in cells)
        if action is Action.CHORD and flag_count != board.tiles[cell]:
            return None
        # A seed's boards use indices from 0 up, so a negative index gives each relocation a
        # separate random stream.
        rng = (
            rng_factory()
            if self.seed is None
            else create_rng(self.seed, -board.remaining_safe_count)
        )
        return partial(relocate_mines, Position.from_board(board), board.mines, opened_cells, rng)

    def apply_relocation(self, mines: frozenset[int] | None) -> None:
        """Apply the result of a `MineRelocation`. Call this immediately before its move."""
        if mines is not None:
            self.board.numbers = bytearray(self.surface.size)
            self.set_layout(Layout(mines))
            self.forgiven_moves += (len(self.moves),)

    def play(self, action: Action, cell: int) -> CellRings:
        if self.board.needs_layout(action, cell):
            self.set_layout(self.generate_layout(cell))
        elif relocation := self.prepare_relocation(action, cell):
            self.apply_relocation(relocation(lambda: False))
        return self.apply_move(action, cell)

    def apply_move(self, action: Action, cell: int, time_ms: int | None = None) -> CellRings:
        """Apply a move without changing the layout. Moves from one click share one `time_ms`."""
        time_ms = self.clock.read() if time_ms is None else time_ms
        was_ready = self.board.status is Status.READY
        rings = self.board.apply(action, cell)
        if rings:
            self.moves.append(Move(time_ms, action, *self.surface.position(cell)))
            if self.board.is_finished:
                self.clock.stop_at(time_ms)
            elif was_ready:
                self.set_running(True)
        return rings

    def count_click(self, action: Action) -> None:
        """Count a click. Call this before applying its move, even if the move is a no-op."""
        if self.board.status is Status.READY and Tile.FLAG not in self.board.tiles:
            # As in ms-toollib, clicks before the first opening count only while a flag is set.
            self.clicks = Clicks()
        elif self.clicks is None and len(self.moves) == 1:
            # A daily, shared or retried board starts with its first opening already applied.
            self.clicks = Clicks().with_click(self.moves[0].action)
        if self.clicks is not None:
            self.clicks = self.clicks.with_click(action)

    @property
    def click_count(self) -> int | None:
        return None if self.clicks is None else sum(self.clicks)

    def mark_assisted(self) -> None:
        self.is_assisted, self.is_ranked = True, False

    def set_running(self, running: bool) -> None:
        if running and self.board.status is Status.PLAYING:
            self.clock.start()
        else:
            self.clock.stop()

    def to_record(self) -> Record:
        return Record(
            self.surface,
            self.board.mine_count,
            self._mine_positions,
            tuple(self.moves),
            self._layout_kind.no_guess,
            self.clicks,
            bytes(self.pointer_path),
            self._layout_kind.grade,
            self.kind.fair,
            # In a playback session, `forgiven_moves` also has the indices of later moves.
            tuple(move_index for move_index in self.forgiven_moves if move_index < len(self.moves)),
        )


def generate_spec_layout(
    spec: BoardSpec, first_cell: int, rng: Random, is_cancelled: Callable[[], bool] = lambda: False
) -> Layout:
    surface, mine_count, kind = spec
    # The generators are imported lazily, so that the menu does not load the solver.
    if kind.grade:
        return generate_graded_layout(
            surface, mine_count, first_cell, rng, kind.grade, is_cancelled
        )
    neighbours = surface.neighbours
    return generate_layout(
        neighbours, mine_count, first_cell, rng, kind.no_guess, is_cancelled=is_cancelled
    )
