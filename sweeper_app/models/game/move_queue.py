"""Applies the player's moves, and runs mine generation and relocation on a worker thread."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtCore import QObject, Signal

from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.jobs import Executor, Job
from sweeper_app.rules.board import Action
from sweeper_app.rules.layout import Layout


class MoveQueue(QObject):
    changed = Signal()
    # Emitted when generation falls back to a board kind other than the requested one.
    fallbackUsed = Signal()
    # Emitted when the last move was a forced guess and mines were relocated to make it safe.
    guessForgiven = Signal()

    def __init__(
        self, game: CurrentGame, create_rng: Callable[[], Random], executor: Executor
    ) -> None:
        super().__init__(game)
        self._game, self._create_rng = game, create_rng
        self._generation_job, self._relocation_job = Job(executor, self), Job(executor, self)
        # Moves received during a mine relocation, to be applied when the relocation finishes.
        self._pending_moves: list[Callable[[], None]] = []
        game.unloaded.connect(self._generation_job.cancel)
        game.unloaded.connect(self._relocation_job.cancel)

    @property
    def is_generating(self) -> bool:
        return self._generation_job.running

    @property
    def is_relocating_mines(self) -> bool:
        return self._relocation_job.running

    def play_move(self, action: Action, cell: int) -> None:
        game, session = self._game, self._game.session
        if self.is_generating or not 0 <= cell < session.surface.size:
            return
        if not (game.decided or game.mode.accept_move(action, cell)):
            return
        if self.is_relocating_mines:
            self._pending_moves.append(partial(self.play_move, action, cell))
        elif relocate_mines := session.prepare_relocation(action, cell, self._create_rng):
            self._pending_moves = []
            self._relocation_job.start(
                relocate_mines, partial(self._apply_relocated_mines, action, cell)
            )
        elif not session.board.needs_layout(action, cell):
            game.apply_move(action, cell)
        elif session.kind.no_guess:
            generate_layout = partial(session.generate_layout, cell, self._create_rng)
            self._generation_job.start(generate_layout, partial(self._apply_layout, cell))
            self.changed.emit()
        else:
            self._apply_layout(cell, session.generate_layout(cell, self._create_rng))

    def flag_cells(self, cells: list[int]) -> None:
        """Flag `cells` as one click. The moves share a timestamp, which groups them in a record."""
        if self.is_relocating_mines:
            self._pending_moves.append(partial(self.flag_cells, cells))
            return
        game, session = self._game, self._game.session
        time_ms = session.clock.read()
        for cell in cells:
            # Any flag may complete a lesson step, which replaces `game.session`.
            if game.session is session and game.mode.accept_move(Action.FLAG, cell):
                game.apply_move(Action.FLAG, cell, time_ms)

    def _apply_relocated_mines(
        self, action: Action, cell: int, mines: frozenset[int] | None
    ) -> None:
        pending_moves = self._pending_moves
        self._game.session.apply_relocation(mines)
        self._game.apply_move(action, cell)
        if mines is not None:
            self.guessForgiven.emit()
        for play_move in pending_moves:
            play_move()

    def _apply_layout(self, first_cell: int, layout: Layout) -> None:
        session = self._game.session
        session.set_layout(layout)
        self._game.apply_move(Action.OPEN, first_cell)
        if session.kind != session.spec.kind:
            self.fallbackUsed.emit()
