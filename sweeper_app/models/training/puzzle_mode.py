"""The mode that plays puzzles. Attempts are stored in `Progress`, separately from saved games."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import override

from PySide6.QtCore import Signal, Slot

from sweeper_app.formats.puzzle_attempt import (
    PuzzleAttempt,
    build_attempt_key,
    create_attempt,
    restore_attempt,
    serialize_attempt,
)
from sweeper_app.formats.save import Save
from sweeper_app.language import format_message, translate
from sweeper_app.models.coach.coach import CoachModel
from sweeper_app.models.coach.message_rendering import build_highlights
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.game.mode import Capabilities
from sweeper_app.models.jobs import CancelCheck, Executor, Job
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.languages import LanguageModel
from sweeper_app.models.shell.navigation import NavigationModel
from sweeper_app.models.shell.notifications import NotificationModel
from sweeper_app.models.training.course_progress import get_chapter_statuses, load_saved_puzzle
from sweeper_app.models.training.guess_task import GuessTask
from sweeper_app.models.training.proved_move_mode import ProvedMoveMode
from sweeper_app.play.clock import Clock
from sweeper_app.play.record import Record
from sweeper_app.rules.board import Action
from sweeper_app.solver.cancellation import enable_cancellation
from sweeper_app.solver.position import Position
from sweeper_app.solver.steps import patterns
from sweeper_app.storage.practice_log import ONE_NUMBER, PUZZLE_SOURCE
from sweeper_app.storage.profile import Profile
from sweeper_app.training.puzzles.catalog import (
    PuzzleIndex,
    find_next_unsolved,
    find_puzzle_index,
    list_puzzle_indices,
)
from sweeper_app.training.puzzles.centring import find_puzzle_centre
from sweeper_app.training.puzzles.chapters import CHAPTERS
lazy from sweeper_app.training.puzzles.generation import generate_puzzle

_RESTART_TOPIC = "puzzle-restarted"
# Shared puzzles and chapter 10 mix techniques, and no drill practises chapter 11's.
_TECHNIQUE_BY_CHAPTER = {
    1: ONE_NUMBER,
    2: patterns.ONE_ONE,
    3: patterns.ONE_TWO,
    4: "disguise",
    5: patterns.GROUPS,
    6: patterns.COUNT,
    7: patterns.TRIAL,
    8: "seam",
    9: "seam",
}


def _build_initial_view_state(attempt: PuzzleAttempt) -> dict[str, float]:
    """Return a view state with the camera and the cursor at the puzzle's centre."""
    session = attempt.session
    unrolled_row, unrolled_column = find_puzzle_centre(session.surface, bytes(session.board.tiles))
    cursor_state = {"cursor_lane": unrolled_row // 1, "cursor_step": unrolled_column // 1}
    return cursor_state | {"lane": unrolled_row, "slide": unrolled_column, "strip_zoom": 0.0}


class PuzzleMode(ProvedMoveMode):
    changed = Signal()
    # Carries the number of the next chapter, which `LessonMode` starts.
    chapterRequested = Signal(int)
    capabilities = Capabilities(shows_clock=False, shares_moves=False, coach_replaces_panel=True)
    panel_file = "Training/PuzzlePanel.qml"

    def __init__(
        self,
        game: CurrentGame,
        coach: CoachModel,
        navigation: NavigationModel,
        profile: Profile,
        notifications: NotificationModel,
        languages: LanguageModel,
        create_rng: Callable[[], Random],
        executor: Executor,
    ) -> None:
        super().__init__(game, coach)
        self._navigation, self._profile, self._notifications = navigation, profile, notifications
        self._create_rng = create_rng
        self.job = Job(executor, self)
        self._attempt: PuzzleAttempt | None = None
        # Measures the time since `_attempt` was last loaded.
        self._attempt_clock = Clock()
        # The most recently rejected move. Cleared when a move is accepted.
        self._rejected_move: tuple[Action, int] | None = None
        self._finished_chapter = False
        game.loaded.connect(self._handle_game_loaded)
        game.ended.connect(self._handle_game_ended)
        self.bestGuessChosen.connect(self._handle_best_guess)
        game.moved.connect(self._clear_rejected_move)
        coach.messageShown.connect(lambda: notifications.dismiss(_RESTART_TOPIC))
        game.unloaded.connect(lambda: notifications.dismiss(_RESTART_TOPIC))
        navigation.changed.connect(self._cancel_generation)
        languages.languageChanged.connect(self.changed)

    @property
    def puzzle_index(self) -> PuzzleIndex:
        return (
            PuzzleIndex(self._attempt.chapter, self._attempt.number)
            if self._attempt
            else PuzzleIndex()
        )

    @Property(int, notify=changed)
    def chapter(self) -> int:
        return self.puzzle_index.chapter

    @Property(int, notify=changed)
    def number(self) -> int:
        return self.puzzle_index.number

    @Property(str, notify=changed)
    def title(self) -> str:
        return CHAPTERS[self.chapter - 1].title if self.chapter else self.get_caption()

    @Property(str, notify=changed)
    def statusCodes(self) -> str:
        return get_chapter_statuses(self._profile.progress, self.chapter) if self.number else ""

    @Property(bool, notify=changed)
    def solved(self) -> bool:
        return self._attempt is not None and self._attempt.is_solved

    @Property(bool, notify=changed)
    def perfect(self) -> bool:
        return self._attempt is not None and self._attempt.is_perfect

    @Property(int, notify=changed)
    def mistakeCount(self) -> int:
        return self._attempt.mistake_count if self._attempt else 0

    @Property(bool, notify=changed)
    def finishedChapter(self) -> bool:
        """Whether the latest move solved the last unsolved puzzle of the chapter."""
        return self._finished_chapter

    @Property(bool, notify=changed)
    def generating(self) -> bool:
        return self.job.running

    @Property(str, notify=changed)
    def text(self) -> str:
        if self._finished_course:
            return self.tr("You have solved every puzzle. Each chapter can make more of its kind.")
        if self.finishedChapter:
            return format_message(self.tr("You have solved every puzzle of “%1”."), self.title)
        if solution := self._guess_task.solution:
            return solution.text
        if self.solved and self.perfect:
            return self.tr("No slip and no help.")
        if self.solved:
            return self.tr("Clear it with no slip and no help to make it perfect.")
        if self._guess_task.endgame:
            return self.tr("No cell is sure. Choose the one that gives the best chance to win.")
        if self.chapter > 1:
            return CHAPTERS[self.chapter - 1].description
        return self.tr("Open every safe cell. Only moves that the numbers prove will count.")

    @Property(str, notify=changed)
    def heading(self) -> str:
        if self._finished_course:
            return self.tr("Course complete!")
        if self.finishedChapter:
            return self.tr("Chapter complete!")
        if self.solved:
            return self.tr("Perfect!") if self.perfect else self.tr("Solved!")
        if self.mistakeCount:
            return f"{self.title} · {self._format_mistake_count()}"
        return self.title

    @Property(str, notify=changed)
    def nextActionTitle(self) -> str:
        return self._select_next_action()[0]

    @Slot(int, int)
    def startPuzzle(self, chapter: int, number: int) -> None:
        """Start the puzzle, resuming its saved attempt if there is one."""
        self._resume_attempt(create_attempt(PuzzleIndex(chapter, number).record, chapter, number))

    def start_chapter(self, chapter: int) -> None:
        solved_ids = self._profile.progress.solved_puzzles
        self.startPuzzle(*find_next_unsolved(solved_ids, PuzzleIndex(), chapter) or (chapter, 1))

    @Slot(int)
    def startExtraPuzzle(self, chapter: int) -> None:
        """Resume the saved extra puzzle of `chapter`, or else generate a new one."""
        if saved_puzzle := load_saved_puzzle(self._profile.progress, build_attempt_key(chapter)):
            self._resume_attempt(create_attempt(saved_puzzle, chapter))
        else:
            self._generate_puzzle(chapter)

    def open_shared(self, puzzle: Record) -> None:
        self._resume_attempt(create_attempt(puzzle, *find_puzzle_index(puzzle)))

    @Slot()
    def advance(self) -> None:
        self._select_next_action()[1]()

    @override
    def get_caption(self) -> str:
        if self.number:
            return format_message(self.tr("Puzzle %1-%2"), *self.puzzle_index)
        return self.tr("Extra puzzle") if self.chapter else self.tr("Shared puzzle")

    @override
    def accept_move(self, action: Action, cell: int) -> bool:
        accepted = super().accept_move(action, cell)
        if self._attempt and not (accepted or self._attempt.is_solved):
            # A repeated move, such as a double click, counts as one mistake.
            self._attempt.mistake_count += self._rejected_move != (action, cell)
            self._rejected_move = action, cell
            self._game.store_state()
            self.changed.emit()
            self._notifications.announce(self._format_mistake_count())
        return accepted

    @override
    def store_state(self, save: Save) -> None:
        if isinstance(save, PuzzleAttempt) and not save.is_solved:
            progress = self._profile.progress
            if save.is_started or not save.number:
                self._profile.set_progress(progress.with_attempt(save.key, serialize_attempt(save)))
            else:
                self._profile.set_progress(progress.without_attempt(save.key))

    @override
    def get_shared_record(self, played_record: Record) -> Record:
        return self._attempt.puzzle if self._attempt else played_record

    @override
    def restart(self) -> None:
        if previous_attempt := self._attempt:
            self._load_attempt(create_attempt(previous_attempt.puzzle, *self.puzzle_index))
            if previous_attempt.is_started and not previous_attempt.is_solved:
                text = self.tr("The puzzle starts again.")
                self._notifications.post(
                    _RESTART_TOPIC, text, undo=partial(self._game.load, previous_attempt, self)
                )

    @property
    def _finished_course(self) -> bool:
        return self._finished_chapter and not find_next_unsolved(
            self._profile.progress.solved_puzzles, PuzzleIndex()
        )

    def _select_next_action(self) -> tuple[str, Callable[[], None]]:
        chapter, number = puzzle_index = self.puzzle_index
        if not chapter:
            return self.tr("Done"), self._navigation.navigateBack
        if not number:
            return self.tr("One more"), partial(self._generate_puzzle, chapter)
        solved_ids = self._profile.progress.solved_puzzles
        next_index = find_next_unsolved(solved_ids, puzzle_index, chapter)
        puzzle_count = len(list_puzzle_indices(chapter))
        if not (next_index or self._finished_chapter) and number < puzzle_count:
            next_index = PuzzleIndex(chapter, number + 1)
        if next_index:
            return self.tr("Next puzzle"), partial(self.startPuzzle, *next_index)
        if unsolved_index := find_next_unsolved(solved_ids, puzzle_index):
            request_chapter = partial(self.chapterRequested.emit, unsolved_index.chapter)
            return self.tr("Next chapter"), request_chapter
        return self.tr("Done"), self._navigation.navigateBack

    def _generate_puzzle(self, chapter: int) -> None:
        def run_generator(is_cancelled: CancelCheck) -> Record:
            with enable_cancellation(is_cancelled):
                return generate_puzzle(CHAPTERS[chapter - 1], rng)

        if not self.job.running:
            rng = self._create_rng()
            self.job.start(
                run_generator, lambda puzzle: self._load_attempt(create_attempt(puzzle, chapter))
            )
            self.changed.emit()

    def _cancel_generation(self) -> None:
        """Cancel generation on navigation, so that the result does not replace another page."""
        if self.job.running:
            self.job.cancel()
            self.changed.emit()

    def _resume_attempt(self, attempt: PuzzleAttempt) -> None:
        restore_attempt(attempt, self._profile.progress.attempts.get(attempt.key, {}))
        if attempt.session.board.is_finished:  # only a corrupt profile stores a finished attempt
            attempt = create_attempt(attempt.puzzle, attempt.chapter, attempt.number)
        self._load_attempt(attempt)

    def _load_attempt(self, attempt: PuzzleAttempt) -> None:
        attempt.view_state = attempt.view_state or _build_initial_view_state(attempt)
        self._game.load(attempt, self)
        self._notifications.announce(f"{self.get_caption()}. {self.text}")

    def _handle_game_loaded(self) -> None:
        """Adopt a loaded attempt, including one that is restored when a hint's lesson closes."""
        if isinstance(self._game.save, PuzzleAttempt):
            self._attempt = self._game.save
            self._guess_task = GuessTask(Position.from_board(self._attempt.session.board))
            self._attempt_clock.stop_at(0)
            self._attempt_clock.start()
            self._rejected_move, self._finished_chapter = None, False
            self.changed.emit()

    def _handle_best_guess(self) -> None:
        if self._attempt and (solution := self._guess_task.solution):
            self._attempt.has_best_guess = True
            highlights = build_highlights(solution, self._game.surface.size)
            self._game.board.set_highlights(highlights, "lesson")
            self._handle_game_ended()

    def _clear_rejected_move(self) -> None:
        self._rejected_move = None

    def _format_mistake_count(self) -> str:
        return translate("PuzzleMode", "%n slip(s)", "", self.mistakeCount)

    def _handle_game_ended(self) -> None:
        if not (self.is_active and (attempt := self._attempt)):
            return
        previous_progress = self._profile.progress
        puzzle_id = attempt.puzzle.puzzle
        progress = previous_progress.without_attempt(attempt.key)
        if attempt.number:
            progress = progress.with_puzzle(puzzle_id, attempt.is_perfect)
            unsolved_index = find_next_unsolved(
                progress.solved_puzzles, self.puzzle_index, attempt.chapter
            )
            self._finished_chapter = (
                puzzle_id not in previous_progress.solved_puzzles and not unsolved_index
            )
        self._profile.set_progress(progress)
        technique = _TECHNIQUE_BY_CHAPTER.get(attempt.chapter, "")
        self._profile.practice_log.append(
            technique, attempt.is_perfect, self._attempt_clock.read(), PUZZLE_SOURCE
        )
        self.changed.emit()
        self._notifications.announce(f"{self.heading} {self.text}")
