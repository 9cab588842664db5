"""Derives puzzle statuses and due lessons from the stored `Progress`."""

from contextlib import suppress

from sweeper_app.artwork.chapters import NOT_STARTED, PERFECT, SOLVED, STARTED
from sweeper_app.formats.puzzle_attempt import parse_attempt_puzzle
from sweeper_app.play.record import Record
from sweeper_app.rules.errors import SweeperError
from sweeper_app.storage.progress import Progress
from sweeper_app.training.puzzles.catalog import get_chapter_puzzles
from sweeper_app.training.puzzles.chapters import CHAPTERS


def get_puzzle_status(progress: Progress, puzzle_id: str) -> str:
    if puzzle_id in progress.solved_puzzles:
        return PERFECT if puzzle_id in progress.perfect_puzzles else SOLVED
    return STARTED if puzzle_id in progress.attempts else NOT_STARTED


def get_chapter_statuses(progress: Progress, chapter: int) -> str:
    """Return one status code character for each puzzle of `chapter`."""
    return "".join(
        get_puzzle_status(progress, record.puzzle) for record in get_chapter_puzzles(chapter)
    )


def find_due_lesson(progress: Progress, chapter: int) -> str:
    """Return the first unsolved lesson of `chapter`, or "" if any of its puzzles was started."""
    if set(get_chapter_statuses(progress, chapter)) != {NOT_STARTED}:
        return ""
    return next(
        (
            lesson_name
            for lesson_name in CHAPTERS[chapter - 1].lesson_names
            if lesson_name not in progress.solved_lessons
        ),
        "",
    )


def load_saved_puzzle(progress: Progress, key: str) -> Record | None:
    """Return the puzzle of the attempt stored under `key`, or None if it is missing or invalid."""
    with suppress(SweeperError):
        if (puzzle := parse_attempt_puzzle(progress.attempts.get(key, {}))).puzzle:
            return puzzle
    return None
