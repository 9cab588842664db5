"""Imports files and share codes without replacing the running game of either game type."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QUrl, Signal, Slot
from PySide6.QtGui import QGuiApplication

from sweeper_app.coach.analysis import compute_snapshot_probabilities
from sweeper_app.coach.hints import PROBABILITY_TIMEOUT_S
from sweeper_app.formats.codes import contains_code
from sweeper_app.formats.importing import EXTENSIONS, REPLAY, Opened, open_file, open_text
from sweeper_app.formats.position import extract_position_text
from sweeper_app.formats.save import SHARED_SLOT, Save
from sweeper_app.language import format_message
from sweeper_app.models.coach.editor_mode import EditorMode
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.jobs import CancelCheck, Executor, Job
from sweeper_app.models.lifecycle.game_starter import GameStarter
from sweeper_app.models.registration import Property
from sweeper_app.models.reviews.replay_mode import ReplayMode
from sweeper_app.models.shell.notifications import NotificationModel
from sweeper_app.models.training.puzzle_mode import PuzzleMode
from sweeper_app.play.clock import Clock
from sweeper_app.play.record import Record
from sweeper_app.play.session import GameSession
from sweeper_app.play.snapshot import Snapshot
from sweeper_app.rules.errors import SweeperError
from sweeper_app.rules.registry import SHAPES
from sweeper_app.rules.surface import Surface
from sweeper_app.solver.cancellation import enable_cancellation
from sweeper_app.solver.position import Position
from sweeper_app.solver.solvability import solve_without_guessing
from sweeper_app.training.puzzles.endgames import analyze_endgame

_TOPIC = "open"


class ImportController(QObject):
    changed = Signal()

    def __init__(
        self,
        game: CurrentGame,
        starter: GameStarter,
        replay: ReplayMode,
        editor: EditorMode,
        puzzle_mode: PuzzleMode,
        notifications: NotificationModel,
        executor: Executor,
    ) -> None:
        super().__init__(game)
        self._game = game
        self._starter, self._replay, self._notifications = starter, replay, notifications
        self._editor, self._puzzle_mode = editor, puzzle_mode
        self.job = Job(executor, self)

    @Property(bool, notify=changed)
    def busy(self) -> bool:
        return self.job.running

    @Slot(result=str)
    def getFilePatterns(self) -> str:
        """Return glob patterns in lower and upper case: some file dialogs are case-sensitive."""
        extensions = [extension.lstrip(".") for extension in EXTENSIONS]
        return " ".join(f"*.{extension} *.{extension.upper()}" for extension in extensions)

    @Slot(QUrl)
    def openUrl(self, url: QUrl) -> None:
        if url.isLocalFile():
            path = Path(url.toLocalFile())
            self._start_import(path.name, lambda: open_file(path))
        elif contains_code(url.toString()):
            self.openCode(url.toString())
        else:
            self._notifications.post(
                _TOPIC, self.tr("Only files on this computer can be opened."), True
            )

    @Slot(str)
    def openCode(self, text: str) -> None:
        name = self.tr("The position") if extract_position_text(text) else self.tr("The code")
        self._start_import(name, lambda: open_text(text))

    @Slot()
    def paste(self) -> None:
        contents = QGuiApplication.clipboard().mimeData()
        if contents and contents.hasUrls():
            self.openUrl(contents.urls()[0])
        else:
            self.openCode(QGuiApplication.clipboard().text())

    def open_parsed(self, opened: Opened, name: str) -> None:
        """Show the already parsed content of `opened`. `name` labels any error message."""
        self._start_import(name, lambda: opened)

    def _start_import(self, name: str, read_content: Callable[[], Opened]) -> None:
        def try_read(is_cancelled: CancelCheck) -> Opened | SweeperError:
            try:
                with enable_cancellation(is_cancelled):
                    return _convert_unsolvable_puzzle(_infer_position_surface(read_content()))
            except SweeperError as error:
                return error

        def handle_result(result: Opened | SweeperError) -> None:
            self._notifications.dismiss(_TOPIC)
            if isinstance(result, SweeperError):
                cause = str(result).split(f"{name}: ", 1)[-1]
                text = format_message(self.tr("%1 cannot be opened: %2"), name, cause)
                self._notifications.post(_TOPIC, text, warning=True)
            else:
                self._show_content(result)
            self.changed.emit()

        self.job.start(try_read, handle_result)
        self.changed.emit()

    def _show_content(self, opened: Opened) -> None:
        content = opened.content
        if isinstance(content, Snapshot):
            self._editor.load_snapshot(content)
        elif opened.kind == REPLAY:
            self._replay.play_record(content, opened.player)
        elif content.puzzle:
            self._puzzle_mode.open_shared(content)
        else:
            self._starter.replace_game(
                Save(self._starter.create_session(content), slot=SHARED_SLOT)
            )
            if content.mines is not None and not content.moves:
                text = self.tr("This board has no safe start, so your first move may hit a mine.")
                self._notifications.post(_TOPIC, text)


def _convert_unsolvable_puzzle(opened: Opened) -> Opened:
    """Convert a puzzle that requires a guess to an ordinary board, unless it has a best guess."""
    if not (isinstance(record := opened.content, Record) and record.puzzle):
        return opened
    board = GameSession.from_record(record, Clock()).board
    endgame = analyze_endgame(Position.from_board(board))
    if not board.is_finished and ((endgame and endgame.is_puzzle) or solve_without_guessing(board)):
        return opened
    return replace(opened, content=replace(record, puzzle=""))


def _infer_position_surface(opened: Opened) -> Opened:
    """Select the first shape on which a position is consistent, starting with the flat board.

    Position files do not store a shape. A position that is inconsistent on every shape stays
    flat, and the coach explains the contradiction.
    """
    if not isinstance(flat_snapshot := opened.content, Snapshot):
        return opened
    try:
        compute_snapshot_probabilities(flat_snapshot, PROBABILITY_TIMEOUT_S)
    except SweeperError:
        rows, cols = flat_snapshot.surface.rows, flat_snapshot.surface.cols
        for shape_name in SHAPES:
            with suppress(SweeperError):
                candidate = replace(flat_snapshot, surface=Surface(shape_name, rows, cols))
                compute_snapshot_probabilities(candidate, PROBABILITY_TIMEOUT_S)
                return replace(opened, content=candidate)
    return opened
