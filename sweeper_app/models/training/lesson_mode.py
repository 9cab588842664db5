"""The mode that plays lessons. A chapter's last lesson advances to the chapter's puzzles."""

from typing import override

from PySide6.QtCore import Signal, Slot

from sweeper_app.coach.message import CoachMessage
from sweeper_app.formats.save import Save
from sweeper_app.models.coach.coach import CoachModel
from sweeper_app.models.coach.message_rendering import build_highlights, format_markup
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.game.mode import Capabilities
from sweeper_app.models.input.cursor import BoardCursor
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.languages import LanguageModel
from sweeper_app.models.shell.navigation import NavigationModel
from sweeper_app.models.shell.notifications import NotificationModel
from sweeper_app.models.training.course_progress import find_due_lesson
from sweeper_app.models.training.guess_task import GuessTask
from sweeper_app.models.training.proved_move_mode import ProvedMoveMode
from sweeper_app.models.training.puzzle_mode import PuzzleMode
from sweeper_app.play.board_diagram import create_session_from_diagram
from sweeper_app.play.clock import Clock
from sweeper_app.rules.board import UNOPENED_TILES, Status, Tile
from sweeper_app.solver.bitmask import to_mask
from sweeper_app.solver.position import Position
from sweeper_app.storage.profile import Profile
from sweeper_app.training.lesson_pages import build_lesson_pages
from sweeper_app.training.lessons import LESSON_BY_PATTERN, Lesson, create_lessons
from sweeper_app.training.puzzles.chapters import CHAPTERS, Chapter


def _find_lesson_index(name: str) -> int:
    return [lesson.name for lesson in create_lessons()].index(name)


class LessonMode(ProvedMoveMode):
    changed = Signal()
    capabilities = Capabilities(
        shows_clock=False,
        shareable=False,
        rotatable=False,
        requires_flags=True,
        links_to_lessons=False,
        coach_replaces_panel=True,
    )
    panel_file = "Training/LessonPanel.qml"

    def __init__(
        self,
        game: CurrentGame,
        coach: CoachModel,
        puzzle_mode: PuzzleMode,
        cursor: BoardCursor,
        navigation: NavigationModel,
        profile: Profile,
        notifications: NotificationModel,
        languages: LanguageModel,
    ) -> None:
        super().__init__(game, coach)
        self._puzzle_mode, self._cursor = puzzle_mode, cursor
        self._navigation = navigation
        self._notifications = notifications
        self._profile = profile
        self._lesson_index = 0
        self._feedback = ""
        # The task, then the steps that solve it.
        self._pages = [CoachMessage("")]
        self._page_index = 0
        # True if the lesson was opened from a hint, to which `advance` then returns.
        self._opened_from_hint = False
        game.moved.connect(self._handle_move)
        self.bestGuessChosen.connect(self._handle_move)
        puzzle_mode.chapterRequested.connect(self.startChapter)
        languages.languageChanged.connect(self._handle_language_change)

    @property
    def lesson(self) -> Lesson:
        return create_lessons()[self._lesson_index]

    @property
    def _chapter(self) -> Chapter:
        name = self.lesson.name
        return next(chapter for chapter in CHAPTERS if name in chapter.lesson_names)

    @property
    def _page(self) -> CoachMessage:
        return self._guess_task.solution or self._pages[self._page_index]

    @Property(int, notify=changed)
    def stepNumber(self) -> int:
        """The number of the displayed step, or 0 while the task is displayed."""
        return self._page_index

    @Property(int, notify=changed)
    def stepCount(self) -> int:
        return len(self._pages) - 1

    @Property(str, notify=changed)
    def title(self) -> str:
        names = self._chapter.lesson_names
        prefix = f"{names.index(self.lesson.name) + 1}/{len(names)}  " if names[1:] else ""
        return self.lesson.title if self._opened_from_hint else prefix + self.lesson.title

    @Property(str, notify=changed)
    def text(self) -> str:
        return (
            self._page.format_text(lambda cell: str(self._game.tiles[cell]))
            if self.is_active
            else ""
        )

    @Property(str, notify=changed)
    def markup(self) -> str:
        return format_markup(self._page, self._game.tiles) if self.is_active else ""

    @Property(bool, notify=changed)
    def openedFromHint(self) -> bool:
        return self._opened_from_hint

    @Property(str, notify=changed)
    def feedback(self) -> str:
        return self._feedback

    @Property(bool, notify=changed)
    def solved(self) -> bool:
        return self.is_active and not self._count_remaining_cells()

    @Property(bool, notify=changed)
    def isLastLesson(self) -> bool:
        """Whether this is the chapter's last lesson, so that `advance` starts its puzzles."""
        return self.lesson.name == self._chapter.lesson_names[-1]

    @Slot(int)
    def startLesson(self, lesson_index: int) -> None:
        self._opened_from_hint = False
        self._load_lesson(lesson_index)

    @Slot(int)
    def startChapter(self, chapter: int) -> None:
        """Start the due lesson of `chapter`, or its puzzles if no lesson is due."""
        if name := find_due_lesson(self._profile.progress, chapter):
            self.startLesson(_find_lesson_index(name))
        else:
            self._puzzle_mode.start_chapter(chapter)

    @Slot()
    def showNextStep(self) -> None:
        """Show the next step. The task follows the last step."""
        self._show_page((self._page_index + 1) % len(self._pages))

    @Slot()
    def showPreviousStep(self) -> None:
        self._show_page(max(0, self._page_index - 1))

    def open_hint_lesson(self) -> None:
        """Push the lesson for the current coach message's pattern over the current board."""
        message = self._coach.message
        if message and message.pattern and self._game.mode.capabilities.links_to_lessons:
            self._coach.suspend_hint()
            self._opened_from_hint = True
            name = LESSON_BY_PATTERN.get(message.variant or "", LESSON_BY_PATTERN[message.pattern])
            self._load_lesson(_find_lesson_index(name), push=True)

    def _load_lesson(self, lesson_index: int, push: bool = False) -> None:
        self._lesson_index, self._feedback = lesson_index, ""
        lesson = self.lesson
        self._pages, self._page_index = build_lesson_pages(lesson), 0
        session = create_session_from_diagram(lesson.surface, lesson.board_diagram, Clock())
        session.is_ranked = False
        self._guess_task = GuessTask(
            Position.from_board(session.board) if lesson.guess_reason else None
        )
        clues = lesson.find_cells("ABCD")
        unrolled_row, unrolled_column = lesson.surface.position(clues[0])
        view_state = {
            "cursor_lane": unrolled_row,
            "cursor_step": unrolled_column,
            "slide": 0.0,
            "strip_zoom": 1.0,
        }
        if lesson.surface.topology.wraps_rows:
            view_state["lane"] = 0.0
        self._game.load(Save(session, view_state, slot=None), self, push)
        self._cursor.request_reveal(clues[0])
        self._show_page(0)

    def _show_page(self, page_index: int) -> None:
        self._page_index = page_index
        self._update_highlights()
        self.changed.emit()
        self._notifications.announce(self.property("text"))

    def _update_highlights(self) -> None:
        """Draw the current page, except on the closed cells that the player has since settled."""
        tiles, page = self._game.tiles, self._page
        if self.solved and not self._guess_task.solution:
            page = CoachMessage("", tuple(clue._replace(cells=0) for clue in self._pages[0].clues))
        highlights = build_highlights(page, len(tiles))
        for cell in self.lesson.find_cells("o!"):
            if tiles[cell] not in (Tile.CLOSED, Tile.QUESTION):
                highlights.pop(cell, None)
        self._game.board.set_highlights(highlights, "lesson")

    @Slot()
    def advance(self) -> None:
        names = self._chapter.lesson_names
        if self._opened_from_hint:
            self._navigation.navigateBack()
        elif self.isLastLesson:
            self._puzzle_mode.start_chapter(self._chapter.number)
        else:
            self.startLesson(_find_lesson_index(names[names.index(self.lesson.name) + 1]))

    @override
    def get_caption(self) -> str:
        return self.tr("Lesson")

    @override
    def get_target_mask(self) -> int:
        return to_mask(self.lesson.find_cells("o!"))

    @override
    def restart(self) -> None:
        self._load_lesson(self._lesson_index)

    def _handle_language_change(self) -> None:
        self._feedback = ""
        if self.is_active:
            self._pages = build_lesson_pages(self.lesson)
        self.changed.emit()

    def _count_remaining_cells(self) -> int:
        tiles, lesson = self._game.tiles, self.lesson
        if lesson.guess_reason:
            return int(not self._guess_task.solution)
        if self._game.status == Status.WON:
            return 0
        unopened_count = sum(tiles[cell] in UNOPENED_TILES for cell in lesson.find_cells("o"))
        return unopened_count + sum(tiles[cell] != Tile.FLAG for cell in lesson.find_cells("!"))

    def _handle_move(self) -> None:
        if not self.is_active:
            return
        if self.solved:
            self._page_index = 0
            self._coach.close()  # an open message would hide the panel's result
        self._update_highlights()
        if remaining_count := self._count_remaining_cells():
            self._show_feedback(self.tr("Cells to go: %1").replace("%1", str(remaining_count)))
        else:
            self._profile.set_progress(self._profile.progress.with_lesson(self.lesson.name))
            self._show_feedback(self.tr("Solved!"))

    def _show_feedback(self, feedback: str) -> None:
        self._feedback = feedback
        self.changed.emit()
        self._notifications.announce(feedback)
