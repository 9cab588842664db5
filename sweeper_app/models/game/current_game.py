"""The loaded game: applies moves, updates the board model and saves the state."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from sweeper_app.formats.save import Save, sanitize_view_state
from sweeper_app.models.board.board_model import BoardModel
from sweeper_app.models.game.mode import Mode
from sweeper_app.models.game.result_recorder import ResultRecorder
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.navigation import NavigationModel
from sweeper_app.play.clock import Clock
from sweeper_app.play.pencil import Pencil
from sweeper_app.play.session import GameSession
from sweeper_app.rules.board import Action, Status, Tile
from sweeper_app.rules.kinds import BoardSpec
from sweeper_app.rules.levels import LEVELS
from sweeper_app.rules.surface import Surface
from sweeper_app.storage.profile import Profile


class CurrentGame(QObject):
    # Not emitted for a move that leaves `status` unchanged, which can only affect `threat`.
    changed = Signal()
    threatChanged = Signal()
    flagModeChanged = Signal()
    loaded = Signal()
    # Emitted when the game is unloaded. Receivers cancel their background jobs for that game.
    unloaded = Signal()
    # Emitted after an effective move. Arguments: action, cell, number of changed cells.
    moved = Signal(str, int, int)
    # Emitted when the set of open cells changes, which invalidates solver results.
    positionChanged = Signal()
    ended = Signal()

    def __init__(
        self, profile: Profile, result_recorder: ResultRecorder, navigation: NavigationModel
    ) -> None:
        super().__init__(navigation)
        self._profile, self._result_recorder = profile, result_recorder
        self._navigation = navigation
        # Waking the writer thread can take longer than a move, so defer it past the next frame.
        self._writer_wake_timer = QTimer(self, singleShot=True, interval=15)
        self._writer_wake_timer.timeout.connect(lambda: profile.start_pending_write())
        self._board = BoardModel(self)
        self._save = Save(GameSession(BoardSpec(LEVELS[0].surface, LEVELS[0].mine_count), Clock()))
        self._mode = Mode(self)
        # The latest game loaded in a saved mode. The back stack may hold it under another board.
        self._latest_saved_game: Save | None = None
        self._is_loaded = False
        self.changed.connect(self.threatChanged)
        self.loaded.connect(self.flagModeChanged)
        navigation.leaveRequested.connect(self.unload_game)

    @Property(QObject, constant=True)
    def board(self) -> BoardModel:
        return self._board

    @Property(QObject, notify=loaded)
    def mode(self) -> Mode:
        return self._mode

    @Property(str, notify=loaded)
    def name(self) -> str:
        """The game's key in `GAMES`."""
        return self.surface.shape.game

    @Property(str, notify=loaded)
    def daily(self) -> str:
        return self._save.daily_date

    @Property(str, notify=changed)
    def status(self) -> str:
        return self.session.board.status.value

    @Property(bool, notify=changed)
    def decided(self) -> bool:
        return self.session.board.is_finished

    @Property(bool, notify=changed)
    def hasMines(self) -> bool:
        return self.session.board.mines is not None

    @Property(int, notify=threatChanged)
    def threat(self) -> int:
        return 0 if self.status == Status.WON else self.session.board.threat

    @Property(bool, notify=changed)
    def ranked(self) -> bool:
        return self.session.is_ranked

    @Property(int, notify=changed)
    def explodedCell(self) -> int:
        return self.session.board.tiles.find(Tile.EXPLODED)

    @Property(bool, notify=flagModeChanged)
    def flagMode(self) -> bool:
        return self._save.flag_mode

    @property
    def is_loaded(self) -> bool:
        return self._is_loaded

    @property
    def save(self) -> Save:
        return self._save

    @property
    def session(self) -> GameSession:
        return self._save.session

    @property
    def pencil(self) -> Pencil:
        return self._save.pencil

    @property
    def game_id(self) -> str:
        return self._save.game_id

    @property
    def surface(self) -> Surface:
        return self.session.surface

    @property
    def tiles(self) -> bytes:
        """The player-visible tiles: clues and marks. Hidden mines are never included."""
        return bytes(self.session.board.tiles)

    def derive_save(self, transform: Callable[[Save, Clock], Save]) -> Save:
        """Return a new save made by `transform`, a function from `saves.derived_games`."""
        return transform(self._save, self._profile.create_clock())

    @Slot(result="QVariantMap")
    def getViewState(self) -> dict[str, float]:
        return dict(self._save.view_state)

    @Slot("QVariantMap")
    def updateViewState(self, view_state: dict[str, Any]) -> None:
        """Merge `view_state` into the save without writing it. The next save persists the state."""
        self._save.view_state.update(sanitize_view_state(view_state))

    @Slot()
    def toggleFlagMode(self) -> None:
        # Persist the mode, or the first tap after resuming would open a cell instead of marking it.
        self._save.flag_mode = not self._save.flag_mode
        self.flagModeChanged.emit()
        self.store_state()

    def load(self, save: Save, mode: Mode, push: bool = False) -> None:
        """Make `save` the current game, in `mode`.

        If `mode` is not saved, the previous board is pushed on the back stack, provided that its
        own mode is saved or `push` is set.
        """
        self._navigation.prepare_for_game()
        if mode.capabilities.saved:
            self._navigation.clear_back_stack()
            self._latest_saved_game = save
        elif not self._is_loaded:
            self._navigation.push_back_stack(restore_board=None)
        elif push or self._mode.capabilities.saved:
            self._navigation.push_back_stack(partial(self.load, self._save, self._mode))
        self.unload_game()
        self._save, self._mode, self._is_loaded = save, mode, True
        self._board.load(self.surface, self.session.board.compute_display_tiles())
        self.loaded.emit()
        self._navigation.show_game()
        self.changed.emit()
        self.store_state()

    def unload_game(self) -> None:
        self.session.set_running(False)
        self.store_state()
        if self._is_loaded:
            self._is_loaded = False
            self.unloaded.emit()

    def adopt_successor(self, game_id: str, successor: Save) -> None:
        """Replace the open game `game_id` with its merged `successor`, which is already stored."""
        save = self._latest_saved_game
        if save is None or save.game_id != game_id:
            return
        if is_shown := self._is_loaded and save is self._save:
            self._is_loaded = False
            self.unloaded.emit()
        vars(save).update(vars(successor))  # in place, for the back stack
        if is_shown:
            self._is_loaded = True
            self._board.load(self.surface, self.session.board.compute_display_tiles())
            self.loaded.emit()
            self.changed.emit()

    def apply_move(self, action: Action, cell: int, time_ms: int | None = None) -> None:
        """Apply a move directly, without mine relocation and without `Mode.accept_move`."""
        session, previous_status = self.session, self.session.board.status
        rings = session.apply_move(action, cell, time_ms)
        if not rings:
            return
        if session.board.is_finished and self._mode.capabilities.saved:
            self._result_recorder.record_result(self._save)
        opens_cells = action in (Action.OPEN, Action.CHORD)
        if opens_cells:
            self.positionChanged.emit()
        self._board.set_tiles(session.board.compute_display_tiles(), rings if opens_cells else ())
        if session.board.status is not previous_status:
            self.changed.emit()
        elif not opens_cells:
            self.threatChanged.emit()
        self.moved.emit(action.value, cell, sum(map(len, rings)))
        if session.board.is_finished:
            self.ended.emit()
        self.store_state(wake_writer=False)
        if not self._writer_wake_timer.isActive():
            self._writer_wake_timer.start()

    def replace_session(self, session: GameSession) -> None:
        """Replace the session after a replay seek or a position edit."""
        self._save.session = session
        self.positionChanged.emit()
        self.refresh()

    def refresh(self) -> None:
        """Save the session and update the board model after a change that was not a move."""
        self.store_state()
        self._board.set_tiles(self.session.board.compute_display_tiles())
        self.changed.emit()

    def store_state(self, wake_writer: bool = True) -> None:
        if self._is_loaded and self._mode.capabilities.saved and not self.decided:
            self._profile.store_save(self._save, wake_writer)
        elif self._is_loaded:
            self._mode.store_state(self._save)

    def recover_after_error(self) -> None:
        """Save and redisplay the game after an exception, which may have interrupted a move."""
        if self.decided and self.game_id in self._profile.games.list_game_ids():
            self._result_recorder.record_result(self._save)
        if self._is_loaded:
            self.refresh()
