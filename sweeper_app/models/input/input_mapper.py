"""Maps taps, holds and keys to moves, according to the input preferences."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Signal, Slot

from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.game.move_queue import MoveQueue
from sweeper_app.models.game.play_clock import PlayClock
from sweeper_app.models.input.chord_prompt import ChordPrompt
from sweeper_app.models.input.click_log import ClickLog
from sweeper_app.models.input.cursor import BoardCursor
from sweeper_app.models.input.pencil import PencilModel
from sweeper_app.models.shell.settings import SettingsModel
from sweeper_app.rules.board import Action, Status, Tile
from sweeper_app.rules.topology import NO_CELL


class CellCommand(Enum):
    NONE = auto()
    OPEN = auto()
    MARK = auto()
    CHORD = auto()


class InputMapper(QObject):
    # Emitted when the open key did not change the board.
    moveRejected = Signal()

    def __init__(
        self,
        game: CurrentGame,
        move_queue: MoveQueue,
        click_log: ClickLog,
        cursor: BoardCursor,
        clock: PlayClock,
        settings: SettingsModel,
        chord_prompt: ChordPrompt,
        pencil: PencilModel,
    ) -> None:
        super().__init__(game)
        self._game, self._move_queue, self._click_log = game, move_queue, click_log
        self._cursor, self._pencil = cursor, pencil
        self._clock = clock
        self._settings, self._chord_prompt = settings, chord_prompt

    @Slot(int)
    def tap(self, cell: int, by_finger: bool = False) -> None:
        if not (self._clock.is_board_visible and self._forward_tap_to_mode(cell)):
            self._execute_command(
                self._resolve_command(cell, by_finger, is_hold=False), cell, by_finger
            )

    def can_hold(self, cell: int, by_finger: bool) -> bool:
        return (
            self._is_playable
            and self._resolve_command(cell, by_finger, is_hold=True) is not CellCommand.NONE
        )

    def hold(self, cell: int, by_finger: bool) -> None:
        self._execute_command(self._resolve_command(cell, by_finger, is_hold=True), cell, by_finger)

    def find_pressed_cells(self, cell: int, chording: bool) -> frozenset[int]:
        """Return the cells to draw as pressed while a button or finger is down on `cell`."""
        if cell == NO_CELL or not self._is_playable or self._pencil.active:
            return frozenset()
        tiles, cells = self._game.board.tiles, [cell]
        if chording or (self._settings.preferences.tap_chords and tiles[cell] < Tile.CLOSED):
            cells += self._game.surface.neighbours[cell]
        return frozenset(
            candidate for candidate in cells if tiles[candidate] in (Tile.CLOSED, Tile.QUESTION)
        )

    @Slot(int)
    def mark(self, cell: int) -> None:
        if self._pencil.active:
            self._play_move(Action.FLAG, cell)
        elif self._game.board.isClosed(cell):
            question_marks = self._settings.preferences.question_marks
            self._play_move(
                self._game.session.board.get_next_mark_action(cell, question_marks), cell
            )
        else:
            self._count_click(Action.FLAG, cell)
            if self._clock.is_board_visible:
                self._move_queue.flag_cells(self._find_neighbours_to_flag(cell))

    @Slot(int)
    def chord(self, cell: int) -> None:
        self._play_move(Action.CHORD, cell)

    @Slot()
    def openAtCursor(self) -> None:
        """Open or chord the cursor cell. Once mines exist, a hidden cursor is only made visible."""
        can_open = self._cursor.is_visible or not self._game.hasMines
        self._cursor.move_by(0, 0)
        if can_open and not self._forward_tap_to_mode(self._cursor.current_cell):
            cell, previous_tiles = self._cursor.current_cell, self._game.board.tiles
            self._play_move(Action.OPEN if self._game.board.isClosed(cell) else Action.CHORD, cell)
            is_unchanged = self._game.board.tiles == previous_tiles
            if is_unchanged and self._has_started and not self._pencil.active:
                self.moveRejected.emit()

    @Slot()
    def markAtCursor(self) -> None:
        self.mark(self._resolve_key_target())

    def enter_tile(self, tile: int) -> None:
        """In the position editor, set the cursor cell or the hovered cell to `tile`."""
        self._game.mode.set_tile(self._resolve_key_target(), tile)

    def _resolve_command(self, cell: int, by_finger: bool, is_hold: bool) -> CellCommand:
        """Map a tap or a hold on `cell` to a command. No other method makes this decision."""
        preferences, board = self._settings.preferences, self._game.board
        is_closed = board.isClosed(cell)
        can_mark = is_closed or bool(self._find_neighbours_to_flag(cell))
        if is_hold and self._should_hold_open(by_finger):
            return CellCommand.OPEN if is_closed else CellCommand.NONE
        if is_hold:
            hold_marks = can_mark and (by_finger or preferences.mouse_hold)
            return CellCommand.MARK if hold_marks else CellCommand.NONE
        if (
            can_mark
            and self._is_tap_marking
            and (self._has_started or board.tiles[cell] == Tile.FLAG)
        ):
            return CellCommand.MARK
        if is_closed:
            return CellCommand.OPEN
        return CellCommand.CHORD if preferences.tap_chords else CellCommand.NONE

    def _execute_command(self, command: CellCommand, cell: int, by_finger: bool) -> None:
        if command is CellCommand.OPEN:
            self._play_move(Action.OPEN, cell)
        elif command is CellCommand.MARK:
            self.mark(cell)
        elif command is CellCommand.CHORD:
            self.chord(cell)
        elif cell != NO_CELL and not self._pencil.active:
            self._count_click(Action.OPEN, cell)
            self._chord_prompt.show_once(cell, by_finger)

    def _find_neighbours_to_flag(self, cell: int) -> list[int]:
        """Return the neighbours of the clue at `cell` that the `flag_around` preference flags."""
        is_editable = self._game.mode.capabilities.editable
        if not self._settings.preferences.flag_around or is_editable or cell == NO_CELL:
            return []
        return self._game.session.board.find_forced_mines(cell)

    def _resolve_key_target(self) -> int:
        """Return the hovered cell if the cursor is hidden; else show and return the cursor cell."""
        if not self._cursor.is_visible and self._cursor.hovered_cell != NO_CELL:
            return self._cursor.hovered_cell
        self._cursor.move_by(0, 0)
        return self._cursor.current_cell

    @property
    def _is_tap_marking(self) -> bool:
        return self._game.flagMode or self._settings.preferences.tap_marks

    @property
    def _is_playable(self) -> bool:
        return not self._game.decided and self._game.mode.capabilities.playable

    def _should_hold_open(self, by_finger: bool) -> bool:
        # In flag mode a slow mouse click must still mark, so only a touch hold opens.
        return by_finger if self._game.flagMode else self._settings.preferences.tap_marks

    @property
    def _has_started(self) -> bool:
        return self._game.status != Status.READY

    def _forward_tap_to_mode(self, cell: int) -> bool:
        return cell != NO_CELL and not self._pencil.active and self._game.mode.handle_tap(cell)

    def _count_click(self, action: Action, cell: int) -> None:
        if cell != NO_CELL:
            self._click_log.count_click(action)

    def _play_move(self, action: Action, cell: int) -> None:
        """Play a move, or edit a pencil mark if the pencil is active. All cell input ends here."""
        if self._pencil.active:
            if action is not Action.CHORD and self._clock.is_board_visible:
                self._pencil.cycle_mark(cell, mine_first=action is not Action.OPEN)
            return
        self._count_click(action, cell)
        if self._clock.is_board_visible:
            self._move_queue.play_move(action, cell)
