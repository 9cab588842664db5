"""The model for the Learn page and the chapter page."""

from itertools import product
from typing import Any

from PySide6.QtCore import QObject, Signal, Slot

from sweeper_app.artwork.chapters import PERFECT, SOLVED
from sweeper_app.formats.puzzle_attempt import build_attempt_key, create_attempt, restore_attempt
from sweeper_app.language import format_message
from sweeper_app.models.board.thumbnail import encode_board_image_id
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.languages import LanguageModel
from sweeper_app.models.shell.navigation import NavigationModel
from sweeper_app.models.training.course_progress import (
    find_due_lesson,
    get_chapter_statuses,
    get_puzzle_status,
    load_saved_puzzle,
)
from sweeper_app.models.training.puzzle_mode import PuzzleMode
from sweeper_app.play.record import Record
from sweeper_app.rules.board import Action
from sweeper_app.storage.profile import Profile
from sweeper_app.training.lessons import create_lessons
from sweeper_app.training.puzzles.catalog import (
    PuzzleIndex,
    find_index_by_id,
    find_next_unsolved,
    list_puzzle_indices,
)
from sweeper_app.training.puzzles.centring import find_puzzle_centre
from sweeper_app.training.puzzles.chapters import CHAPTERS, Chapter


class CourseModel(QObject):
    """Progress emits no `changed`: it cannot change while a page that reads this model is open."""

    changed = Signal()

    def __init__(
        self,
        puzzle_mode: PuzzleMode,
        navigation: NavigationModel,
        profile: Profile,
        languages: LanguageModel,
    ) -> None:
        super().__init__(puzzle_mode)
        self._puzzle_mode = puzzle_mode
        self._navigation, self._profile = navigation, profile
        self._selected_chapter = CHAPTERS[0]
        languages.languageChanged.connect(self.changed)

    @Property(list, notify=changed)
    def chapters(self) -> list[dict[str, Any]]:
        return [self._summarize_chapter(chapter) for chapter in CHAPTERS]

    @Property("QVariantMap", notify=changed)
    def chapter(self) -> dict[str, Any]:
        """The selected chapter's summary, with its lessons and puzzles."""
        chapter, progress = self._selected_chapter, self._profile.progress
        lessons_by_name = {
            lesson.name: (index, lesson) for index, lesson in enumerate(create_lessons())
        }
        lesson_rows = [
            {
                "index": index,
                "title": lesson.title,
                "solved": lesson.name in progress.solved_lessons,
            }
            for index, lesson in map(lessons_by_name.__getitem__, chapter.lesson_names)
        ]
        puzzle_rows = [
            self._build_preview(puzzle_index.record, puzzle_index)
            | {"statusCode": get_puzzle_status(progress, puzzle_index.record.puzzle)}
            for puzzle_index in list_puzzle_indices(chapter.number)
        ]
        next_index = (
            find_next_unsolved(progress.solved_puzzles, PuzzleIndex(), chapter.number)
            or PuzzleIndex()
        )
        return self._summarize_chapter(chapter) | {
            "lessons": lesson_rows,
            "puzzles": puzzle_rows,
            "nextPuzzleNumber": next_index.number,
            "lessonDue": bool(find_due_lesson(progress, chapter.number)),
            "extraPuzzleStarted": build_attempt_key(chapter.number) in progress.attempts,
        }

    @Property("QVariantMap", notify=changed)
    def nextPuzzle(self) -> dict[str, Any]:
        """The preview and captions of the puzzle that `playNextPuzzle` starts."""
        (puzzle_index, saved_puzzle), progress = self._find_next_puzzle(), self._profile.progress
        chapter = CHAPTERS[puzzle_index.chapter - 1] if puzzle_index.chapter else None
        if puzzle_index.number:
            caption = format_message(self.tr("Chapter %1, puzzle %2"), *puzzle_index)
        elif chapter:
            caption = format_message(self.tr("Chapter %1, extra puzzle"), puzzle_index.chapter)
        else:
            caption = self.tr("Half done")
        preview_record = (
            saved_puzzle
            or PuzzleIndex(
                puzzle_index.chapter,
                puzzle_index.number or len(list_puzzle_indices(puzzle_index.chapter)),
            ).record
        )
        return self._build_preview(preview_record, puzzle_index) | {
            "chapter": puzzle_index.chapter,
            "caption": caption,
            "title": chapter.title if chapter else self.tr("A shared puzzle"),
            "description": chapter.description if chapter else "",
            "started": saved_puzzle is not None,
            "lessonDue": bool(
                puzzle_index.number and find_due_lesson(progress, puzzle_index.chapter)
            ),
        }

    @Slot(int)
    def openChapter(self, number: int) -> None:
        self._selected_chapter = CHAPTERS[number - 1]
        self.changed.emit()
        self._navigation.openPage("chapter")

    @Slot()
    def playNextPuzzle(self) -> None:
        puzzle_index, saved_puzzle = self._find_next_puzzle()
        if puzzle_index.number:
            self._puzzle_mode.startPuzzle(*puzzle_index)
        elif puzzle_index.chapter:
            self._puzzle_mode.startExtraPuzzle(puzzle_index.chapter)
        elif saved_puzzle:
            self._puzzle_mode.open_shared(saved_puzzle)

    def _find_next_puzzle(self) -> tuple[PuzzleIndex, Record | None]:
        """Return the next puzzle's index, and its record if it has a saved attempt."""
        progress = self._profile.progress
        extra_indices = {
            build_attempt_key(chapter.number): PuzzleIndex(chapter.number) for chapter in CHAPTERS
        }
        latest_key = progress.latest_puzzle_key
        latest_index = find_index_by_id(latest_key) or extra_indices.get(latest_key, PuzzleIndex())
        if saved_puzzle := load_saved_puzzle(progress, latest_key):
            return latest_index, latest_index.record if latest_index.number else saved_puzzle
        # Unsolved puzzles of the current chapter take precedence over the next chapter.
        next_index = find_next_unsolved(
            progress.solved_puzzles, latest_index, latest_index.chapter
        ) or find_next_unsolved(progress.solved_puzzles, PuzzleIndex(latest_index.chapter))
        # An unsolved latest puzzle without a saved attempt was restarted.
        if latest_index.number and latest_key not in progress.solved_puzzles:
            next_index = latest_index
        if next_index:
            is_started = load_saved_puzzle(progress, next_index.record.puzzle) is not None
            return next_index, next_index.record if is_started else None
        chapter = latest_index.chapter or len(CHAPTERS)
        return PuzzleIndex(chapter), load_saved_puzzle(progress, build_attempt_key(chapter))

    def _summarize_chapter(self, chapter: Chapter) -> dict[str, Any]:
        status_codes = get_chapter_statuses(self._profile.progress, chapter.number)
        return {
            "number": chapter.number,
            "title": chapter.title,
            "description": chapter.description,
            "statusCodes": status_codes,
            "solvedCount": status_codes.count(SOLVED) + status_codes.count(PERFECT),
            "perfectCount": status_codes.count(PERFECT),
        }

    def _build_preview(self, puzzle: Record, puzzle_index: PuzzleIndex) -> dict[str, Any]:
        """Return the thumbnail id and shape of `puzzle`, including the player's progress."""
        attempt, progress = create_attempt(puzzle, *puzzle_index), self._profile.progress
        board, surface = attempt.session.board, puzzle.surface
        unrolled_row, unrolled_column = find_puzzle_centre(surface, bytes(board.tiles))
        if attempt.key in progress.attempts:
            restore_attempt(attempt, progress.attempts[attempt.key])
        elif attempt.key in progress.solved_puzzles:
            for cell in set(range(surface.size)).difference(board.mines or ()):
                board.apply(Action.OPEN, cell)
        # A thumbnail shows the board's centre, so shift a looping board to centre the puzzle.
        tiles, (rows, cols) = board.compute_display_tiles(), (surface.rows, surface.cols)
        top, left = round(unrolled_row - rows / 2), round(unrolled_column - cols / 2)
        positions = product(range(top, top + rows), range(left, left + cols))
        centred_tiles = bytes(
            tiles[surface.topology.map_to_cells(*position)] for position in positions
        )
        return {"imageId": encode_board_image_id(surface, centred_tiles), "shape": surface.kind}
