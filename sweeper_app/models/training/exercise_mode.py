"""The base mode for drills and review exercises."""

from collections.abc import Callable
from typing import override

from PySide6.QtCore import Signal

from sweeper_app.artwork.highlights import TINT_HIGHLIGHTS
from sweeper_app.coach.message import CoachMessage
from sweeper_app.coach.refutation import find_move_targets, refute_move
from sweeper_app.coach.step_messages import get_pattern_title
from sweeper_app.formats.save import Save
from sweeper_app.models.coach.coach import CoachModel
from sweeper_app.models.coach.message_rendering import build_highlights
from sweeper_app.models.coach.position import build_position
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.game.mode import Capabilities
from sweeper_app.models.input.cursor import BoardCursor
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.languages import LanguageModel
from sweeper_app.models.shell.notifications import NotificationModel
from sweeper_app.models.training.proved_move_mode import ProvedMoveMode
from sweeper_app.play.clock import Clock
from sweeper_app.play.session import GameSession
from sweeper_app.rules.board import Action, Tile
from sweeper_app.solver.bitmask import list_cells
from sweeper_app.solver.position import Position
from sweeper_app.training import exercises
from sweeper_app.training.exercises import Exercise

# The cell size for a flat board that is too large to be legible when fitted to the view.
_CLOSE_UP_CELL_SIZE_PX = 30.0


class ExerciseMode(ProvedMoveMode):
    """A proved move in `Exercise.region` solves the exercise. Other proved moves are allowed."""

    changed = Signal()
    succeeded = Signal()
    capabilities = Capabilities(
        shows_clock=False,
        shareable=False,
        requires_flags=True,
        coach_replaces_panel=True,
    )

    def __init__(
        self,
        game: CurrentGame,
        coach: CoachModel,
        cursor: BoardCursor,
        notifications: NotificationModel,
        languages: LanguageModel,
    ) -> None:
        super().__init__(game, coach)
        self._cursor, self._notifications = cursor, notifications
        self._exercise: Exercise | None = None
        # A callable, so that the title is translated again after a language change.
        self._get_title: Callable[[], str] = str
        self._solved = self._has_moved_outside_region = False
        # The mask of the cells that the latest move opens or flags.
        self._move_target_mask = 0
        # The verdict on the guess that solved the exercise.
        self._guess_message: CoachMessage | None = None
        coach.hintStarted.connect(self._restore_position)
        game.moved.connect(self._handle_move)
        game.loaded.connect(self._highlight_region)
        languages.languageChanged.connect(self.changed)

    @Property(str, notify=changed)
    def title(self) -> str:
        return self._get_title()

    @Property(bool, notify=changed)
    def solved(self) -> bool:
        return self._solved

    @Property(str, notify=changed)
    def text(self) -> str:
        return self._format_text()

    @override
    def get_target_mask(self) -> int:
        return 1 << self._exercise.answer_cell if self._exercise and self._exercise.region else 0

    @override
    def accept_move(self, action: Action, cell: int) -> bool:
        exercise, position = self._exercise, build_position(self._game)
        if exercise is None:
            return False
        self._move_target_mask = find_move_targets(position, action, cell)
        if not exercise.region and self._move_target_mask and action is Action.OPEN:
            is_best_guess, message = exercises.check_guess(exercise, cell)
            if is_best_guess and not self._solved:
                self._guess_message = message
            else:
                self._coach.show_refutation(message)
            self._update_solved(solved=is_best_guess)
            return False
        removes_flag = (
            action in (Action.CLEAR, Action.QUESTION) and exercise.position.flags >> cell & 1
        )
        if removes_flag and exercise.has_wrong_flag and not self._solved:
            return self._accept_flag_removal(position, cell)
        return super().accept_move(action, cell)

    @override
    def restart(self) -> None:
        if self._exercise:
            self._load_exercise(self._exercise, self._get_title)

    def _load_exercise(self, exercise: Exercise, get_title: Callable[[], str]) -> None:
        """Push `exercise` over the current board, so that Back returns to that board."""
        self._exercise, self._get_title, self._guess_message = exercise, get_title, None
        self._solved = self._has_moved_outside_region = False
        unrolled_row, unrolled_column = exercise.record.surface.position(exercise.centre_cell)
        view_state = {
            "close_up": _CLOSE_UP_CELL_SIZE_PX,
            "centre_lane": unrolled_row + 0.5,
            "centre_step": unrolled_column + 0.5,
        }
        self._game.load(
            Save(_create_session(exercise), view_state, slot=None), self, push=not self.is_active
        )
        self._cursor.moveToCell(
            exercise.centre_cell, exercise.centre_cell % exercise.record.surface.cols, False
        )
        self._cursor.request_reveal(exercise.centre_cell, list_cells(exercise.region))
        self.changed.emit()
        self._notifications.announce(f"{get_title()}. {self._format_text()}")

    def _format_text(self) -> str:
        exercise = self._exercise
        if exercise is None:
            return ""
        if not exercise.region:
            if self._guess_message:
                return self._guess_message.text
            if exercise.probabilities.safe:
                return self.tr("One guess here cannot be avoided. Which cell would you open?")
            return self.tr("No cell is sure here. Which is the best guess?")
        if self._solved and exercise.pattern:
            text = self.tr("That move is sure. The pattern to know here: %1.")
            return text.replace("%1", get_pattern_title(exercise.pattern))
        if self._solved:
            return self.tr("That move is sure.")
        if self._has_moved_outside_region:
            return self.tr("That is sure too. Now find one among the outlined cells.")
        if exercise.has_wrong_flag:
            return self.tr("A flag among the outlined cells is wrong. Take it away.")
        return self.tr("Find a sure move among the outlined cells.")

    def _restore_position(self) -> None:
        """Restore the initial position of a solved exercise, so that the hint explains it."""
        exercise = self._exercise
        is_solved = self.is_active and self._solved
        if is_solved and exercise and self._game.tiles != exercise.position.tiles:
            self._game.replace_session(_create_session(exercise))

    def _accept_flag_removal(self, position: Position, cell: int) -> bool:
        """Validate removing the flag on `cell` like opening `cell`: both assert that it is safe."""
        tiles = bytearray(position.tiles)
        tiles[cell] = Tile.CLOSED
        unflagged_position = Position(position.neighbours, bytes(tiles), position.mine_count)
        if refutation_message := refute_move(unflagged_position, Action.OPEN, cell):
            self.mistakeMade.emit()
            self._coach.show_refutation(refutation_message)
        self._move_target_mask = 1 << cell
        return refutation_message is None

    def _handle_move(self) -> None:
        if self.is_active and self._exercise and self._exercise.region and self._move_target_mask:
            # A flood fill from outside the region may have opened `answer_cell`.
            is_answer_open = not build_position(self._game).closed >> self._exercise.answer_cell & 1
            self._has_moved_outside_region = True
            self._update_solved(
                bool(self._move_target_mask & self._exercise.region)
                or is_answer_open
                or self._game.decided
            )

    def _update_solved(self, solved: bool) -> None:
        if not self._solved:
            self._solved = solved
            if solved:
                self._coach.close()  # an open message would hide the panel's result
                self.succeeded.emit()
            self._highlight_region()
            self.changed.emit()
            self._notifications.announce(self._format_text())

    def _highlight_region(self) -> None:
        if self.is_active and self._exercise:
            cells = [] if self._solved else list_cells(self._exercise.region)
            highlights: dict[int, int] = dict.fromkeys(cells, TINT_HIGHLIGHTS[0])
            if self._guess_message:
                highlights = build_highlights(self._guess_message, self._game.surface.size)
            self._game.board.set_highlights(highlights, "lesson")


def _create_session(exercise: Exercise) -> GameSession:
    return GameSession.from_record(exercise.record, Clock())
