"""Computes hints on a worker thread and presents them one message at a time."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from sweeper_app.coach.hints import HintRequest, build_hint_messages
from sweeper_app.coach.message import CoachMessage
from sweeper_app.coach.position_hints import explain_position
from sweeper_app.coach.refutation import prove_move_wrong
from sweeper_app.coach.step_messages import get_pattern_title
from sweeper_app.models.coach.help_confirmation import HelpConfirmationModel
from sweeper_app.models.coach.message_rendering import build_highlights, format_markup
from sweeper_app.models.coach.position import build_position
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.input.cursor import BoardCursor
from sweeper_app.models.jobs import Executor, Job
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.languages import LanguageModel
from sweeper_app.play.session import GameSession
from sweeper_app.rules.board import Action, Status


class CoachModel(QObject):
    changed = Signal()
    # Carries the `CoachMessage` that is now displayed.
    messageShown = Signal(object)
    # Emitted when a hint is requested on a lost board.
    verdictRequested = Signal()
    # Emitted before the position is read, so that a mode can restore it.
    hintStarted = Signal()

    def __init__(
        self,
        game: CurrentGame,
        cursor: BoardCursor,
        help_confirmation: HelpConfirmationModel,
        languages: LanguageModel,
        executor: Executor,
    ) -> None:
        super().__init__(game)
        self._game, self._cursor, self._help_confirmation = game, cursor, help_confirmation
        self.job = Job(executor, self)
        self._messages: Sequence[CoachMessage] = ()
        self._step_number = 0
        self._is_open = False
        # True if `_messages` are a hint or a verdict, False if they refute a rejected move.
        self._is_user_requested = False
        self._suspended_hint: tuple[GameSession, Sequence[CoachMessage], int] | None = None
        game.loaded.connect(self._handle_game_loaded)
        game.unloaded.connect(self._clear_messages)
        languages.languageChanged.connect(self.close)
        game.moved.connect(self._handle_move)
        game.positionChanged.connect(self._handle_position_change)

    @property
    def message(self) -> CoachMessage | None:
        return self._messages[self._step_number - 1] if self._step_number else None

    @Property(bool, notify=changed)
    def isOpen(self) -> bool:
        return self._is_open

    @Property(bool, notify=changed)
    def busy(self) -> bool:
        return self.job.running

    @Property(str, notify=changed)
    def text(self) -> str:
        return (
            self.message.format_text(lambda cell: str(self._game.tiles[cell]))
            if self.message
            else ""
        )

    @Property(str, notify=changed)
    def markup(self) -> str:
        return format_markup(self.message, self._game.tiles) if self.message else ""

    @Property(str, notify=changed)
    def patternTitle(self) -> str:
        message = self.message
        return get_pattern_title(message.variant or message.pattern) if message else ""

    @Property(int, notify=changed)
    def remainingMines(self) -> int:
        """The mine count that the step uses. Negative if it uses none or exceeds the count."""
        count = self.message.remaining_mines if self.message else None
        return -1 if count is None else count

    @Property(bool, notify=changed)
    def hasIntro(self) -> bool:
        """Whether the first message only shows where to look, and so is not counted as a step."""
        return bool(self._messages) and self._messages[0].is_intro

    @Property(bool, notify=changed)
    def needsCloseUp(self) -> bool:
        """Whether the message draws a step, whose labels and marks need large cells."""
        message = self.message
        return bool(message and message.focus_cells and not message.is_intro)

    @Property(int, notify=changed)
    def stepNumber(self) -> int:
        return self._step_number

    @Property(int, notify=changed)
    def stepCount(self) -> int:
        return len(self._messages)

    @Property("QVariantList", notify=changed)
    def highlightedCells(self) -> list[int]:
        return self.message.relevant_cells if self.message else []

    @Property("QVariantList", notify=changed)
    def upcomingCells(self) -> list[int]:
        """The cells that the messages after the current one highlight."""
        return sorted(
            {
                cell
                for message in self._messages[self._step_number :]
                for cell in message.relevant_cells
            }
        )

    @Slot()
    def requestHint(self) -> None:
        """Start a hint, or advance to the next message of the current hint."""
        has_next_step = self._step_number < len(self._messages)
        if self._step_number and (self._is_user_requested or has_next_step):
            self._is_open = True
            self._show_step(min(self._step_number + 1, len(self._messages)))
        elif self._game.status == Status.LOST and not self._game.mode.capabilities.editable:
            self.verdictRequested.emit()
        elif self._game.status != Status.WON or self._game.mode.capabilities.editable:
            self._help_confirmation.request_help(self._start_hint_job)

    @Slot()
    def showPreviousStep(self) -> None:
        if self._step_number > 1:
            self._show_step(self._step_number - 1)

    @Slot()
    def close(self) -> None:
        self._is_open = False
        self._clear_messages()
        self.changed.emit()

    def show_messages(self, messages: Sequence[CoachMessage], tiles: bytes | None = None) -> None:
        """Show the first of `messages`. If given, `tiles` replaces the displayed tiles."""
        self.job.cancel()
        self._game.board.set_tile_override(tiles)
        self._messages, self._is_open, self._is_user_requested = messages, True, True
        self._show_step(1)

    def show_refutation(self, message: CoachMessage) -> None:
        """Show `message`, which refutes a rejected move, until the next move or hint."""

        def show_steps(messages: Sequence[CoachMessage]) -> None:
            self.show_messages(messages)
            self._is_user_requested = False

        if message.wrong_cells:
            self._clear_messages()
            self._is_open, self._is_user_requested = True, False
            position = build_position(self._game)
            self.job.start(partial(prove_move_wrong, position, message), show_steps)
            self.changed.emit()
        else:
            show_steps([message])

    def suspend_hint(self) -> None:
        """Save the current hint and step, to restore when this session is loaded again."""
        if self._step_number and not self._game.decided:
            self._suspended_hint = self._game.session, self._messages, self._step_number

    def _start_hint_job(self) -> None:
        game, self._is_open = self._game, True
        if self.job.running:
            return
        self._clear_messages()
        self.hintStarted.emit()
        self._is_open = True  # a `hintStarted` handler may change the position, which closes it
        if game.mode.capabilities.editable:
            self._analyze_editor_position(after_edit=False)
            return
        mode, is_fair = game.mode, game.session.kind.fair
        request = HintRequest(
            build_position(game),
            self._cursor.current_cell,
            is_fair,
            mode.capabilities.requires_flags,
            mode.get_target_mask(),
        )
        self.job.start(partial(build_hint_messages, request), self.show_messages)
        self.changed.emit()

    def _analyze_editor_position(self, after_edit: bool) -> None:
        """Explain the edited position.

        If `after_edit`, show the last message, and move the view only for an impossible position.
        """

        def handle_result(result: tuple[list[CoachMessage], bool]) -> None:
            messages, is_impossible = result
            self._is_open = self._is_open or is_impossible
            if self._is_open:
                self._messages, self._is_user_requested = messages, True
                self._show_step(
                    len(messages) if after_edit else 1, reveal=is_impossible or not after_edit
                )
            else:
                self.changed.emit()

        self.job.start(
            partial(explain_position, build_position(self._game), self._cursor.current_cell),
            handle_result,
        )
        self.changed.emit()

    def _show_step(self, step_number: int, reveal: bool = True) -> None:
        message, self._step_number = self._messages[step_number - 1], step_number
        self._game.board.set_highlights(build_highlights(message, self._game.surface.size), "coach")
        self.changed.emit()
        if reveal and message.relevant_cells:
            self._cursor.request_reveal(message.relevant_cells[0])
        self.messageShown.emit(message)

    def _handle_move(self, action: str, cell: int, _count: int) -> None:
        """Keep the hint open after a flag or question mark, unless `cell` is the hint's target."""
        if action not in (Action.OPEN, Action.CHORD):
            is_hinted_move = bool(self._messages and self._messages[-1].target_cells >> cell & 1)
            if is_hinted_move or self.job.running or not self._is_user_requested:
                self._handle_position_change()

    def _handle_position_change(self) -> None:
        self._clear_messages()
        if self._game.mode.capabilities.editable:
            self._analyze_editor_position(after_edit=True)
        elif self._is_open:
            self.close()

    def _clear_messages(self) -> None:
        if not (self._messages or self.job.running):
            return
        self.job.cancel()
        self._messages, self._step_number = (), 0
        self._game.board.set_tile_override(None)
        self._game.board.set_highlights({}, "coach")
        self.changed.emit()

    def _handle_game_loaded(self) -> None:
        self.close()
        if self._suspended_hint and self._suspended_hint[0] is self._game.session:
            (_, self._messages, step_number), self._suspended_hint = self._suspended_hint, None
            self._is_open = self._is_user_requested = True
            self._show_step(step_number)
