"""Random access to the position after any move of a record, using board checkpoints."""

from copy import copy

from sweeper_app.play.clock import Clock
from sweeper_app.play.record import Record
from sweeper_app.play.session import GameSession
from sweeper_app.rules.board import Board
from sweeper_app.rules.metrics import compute_bbbv_units

_CHECKPOINT_INTERVAL = 1000


class Playback:
    def __init__(self, record: Record) -> None:
        """Replay all of `record`. Call this on a worker thread if the record is long."""
        # The round trip removes no-op moves, which would be playback steps with no effect.
        self.record = GameSession.from_record(record, Clock()).to_record()
        self._initial_session = GameSession.from_record(record.truncate(0), Clock())
        self._initial_session.forgiven_moves = self.record.forgiven
        board = self._initial_session.board
        self.bbbv_units = (
            [] if board.mines is None else compute_bbbv_units(board.neighbours, board.mines)
        )
        self._checkpoints = [self._initial_session.board]
        for first_move in range(0, len(self.record.moves), _CHECKPOINT_INTERVAL):
            self._checkpoints.append(
                self._compute_board(first_move, first_move + _CHECKPOINT_INTERVAL)
            )

    def create_session_at(self, move_count: int) -> GameSession:
        session = copy(self._initial_session)
        session.clock, session.moves = Clock(), list(self.record.moves[:move_count])
        session.pointer_path = bytearray()
        checkpoint = move_count - move_count % _CHECKPOINT_INTERVAL
        session.board = self._compute_board(checkpoint, move_count)
        if move_count == len(self.record.moves):
            session.clicks = self.record.clicks
        return session

    def _compute_board(self, checkpoint: int, move_count: int) -> Board:
        board = copy(self._checkpoints[checkpoint // _CHECKPOINT_INTERVAL])
        board.tiles = bytearray(board.tiles)
        for move in self.record.moves[checkpoint:move_count]:
            board.apply(move.action, self.record.surface.cell(move.row, move.col))
        return board
