"""Converts a replay's mouse events to moves, and counts clicks as ms-toollib does."""

from collections.abc import Iterable
from typing import NamedTuple

from sweeper_app.formats.mouse_state import MouseGesture, MouseStateMachine
from sweeper_app.formats.recording import MouseEvent
from sweeper_app.play.pointer_path import RIGHT
from sweeper_app.play.record import Clicks, Move
from sweeper_app.rules.board import Action, Board, Status, Tile
from sweeper_app.rules.surface import Surface
from sweeper_app.solver.cancellation import check_cancelled


class PlayerOptions(NamedTuple):
    """The player's settings in the program that recorded the replay."""

    question_marks: bool
    left_click_chords: bool


class ReplaySimulation:
    """Applies `events` to a board. The resulting `moves` have the file's timestamps."""

    def __init__(
        self,
        surface: Surface,
        mines: tuple[tuple[int, int], ...],
        events: Iterable[MouseEvent],
        options: PlayerOptions,
    ) -> None:
        self.board = Board(surface.neighbours, len(mines))
        self.board.set_mines(surface.cell(*mine) for mine in mines)
        self.moves: list[Move] = []
        self._surface, self._options = surface, options
        self._mouse = MouseStateMachine()
        self._click_counts = dict.fromkeys(MouseGesture, 0)
        self._marked_cells: set[int] = set()
        # True while the right button is down without having marked a cell: it may start a chord.
        self._right_press_pending = False
        for event in events:
            check_cancelled()
            self._handle_event(event)
            if self.board.is_finished:
                break

    @property
    def clicks(self) -> Clicks:
        counts = self._click_counts
        return Clicks(
            counts[MouseGesture.OPEN], counts[MouseGesture.MARK], counts[MouseGesture.CHORD]
        )

    def _handle_event(self, event: MouseEvent) -> None:
        gesture = self._mouse.handle_event(event.kind)
        if gesture is not None:
            surface = self._surface
            is_on_board = 0 <= event.row < surface.rows and 0 <= event.col < surface.cols
            cell = surface.cell(int(event.row), int(event.col)) if is_on_board else None
            self._count_click(gesture, cell, event.kind.startswith("m"))
            if cell is not None:
                self._apply_gesture(event.time_ms, gesture, cell)
            if self.board.status is Status.READY and not self._marked_cells:
                # Click counting starts at the first opening, or at a mark that is still set.
                self._click_counts = dict.fromkeys(MouseGesture, 0)
                self._right_press_pending = False
        self._right_press_pending &= bool(self._mouse.buttons & RIGHT)

    def _count_click(self, gesture: MouseGesture, cell: int | None, is_middle_button: bool) -> None:
        if gesture is MouseGesture.MARK:
            self._right_press_pending = cell is None or self.board.tiles[cell] < Tile.CLOSED
        elif gesture is MouseGesture.CHORD and self._right_press_pending and not is_middle_button:
            self._click_counts[MouseGesture.MARK] -= 1
            self._right_press_pending = False
        if cell is not None or gesture is not MouseGesture.CHORD:
            self._click_counts[gesture] += 1

    def _apply_gesture(self, time_ms: int, gesture: MouseGesture, cell: int) -> None:
        tile, options = self.board.tiles[cell], self._options
        if gesture is MouseGesture.MARK:
            action = self.board.get_next_mark_action(cell, options.question_marks)
            (self._marked_cells.discard if action is Action.CLEAR else self._marked_cells.add)(cell)
        elif gesture is MouseGesture.CHORD or (options.left_click_chords and tile < Tile.CLOSED):
            action = Action.CHORD
        else:
            action = Action.OPEN
        if self.board.apply(action, cell):
            self.moves.append(Move(time_ms, action, *self._surface.position(cell)))
