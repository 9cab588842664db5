"""Looks up course puzzles by index or id, and finds the next unsolved puzzle."""

from collections.abc import Container
from functools import cache
from typing import NamedTuple

from sweeper_app.formats.share_code import share_code
from sweeper_app.play.record import Record
from sweeper_app.training.puzzles.chapters import CHAPTERS, load_chapter


class PuzzleIndex(NamedTuple):
    """Both fields are 1-based. `number` 0 is an extra puzzle; `chapter` 0 is a shared puzzle."""

    chapter: int = 0
    number: int = 0

    @property
    def record(self) -> Record:
        return get_chapter_puzzles(self.chapter)[self.number - 1]


@cache
def get_chapter_puzzles(chapter: int) -> list[Record]:
    return load_chapter(CHAPTERS[chapter - 1])


def list_puzzle_indices(chapter: int = 0) -> list[PuzzleIndex]:
    """Return the puzzle indices of `chapter`, or of every chapter if `chapter` is 0."""
    chapters = [chapter] if chapter else [entry.number for entry in CHAPTERS]
    return [
        PuzzleIndex(chapter_number, number)
        for chapter_number in chapters
        for number in range(1, len(get_chapter_puzzles(chapter_number)) + 1)
    ]


def find_index_by_id(puzzle_id: str) -> PuzzleIndex | None:
    return next(
        (index for index in list_puzzle_indices() if index.record.puzzle == puzzle_id), None
    )


def find_puzzle_index(puzzle: Record) -> PuzzleIndex:
    """Return the course index of `puzzle`, or `PuzzleIndex()` if it is not a course puzzle.

    The share codes are compared too, because an imported file can contain any id.
    """
    index = find_index_by_id(puzzle.puzzle)
    return index if index and share_code(index.record) == share_code(puzzle) else PuzzleIndex()


def find_next_unsolved(
    solved_ids: Container[str], current_index: PuzzleIndex, chapter: int = 0
) -> PuzzleIndex | None:
    """Return the first unsolved puzzle after `current_index`, wrapping around to the start.

    The search covers `chapter`, or every chapter if `chapter` is 0.
    """
    unsolved = [
        index
        for index in list_puzzle_indices(chapter)
        if index.record.puzzle not in solved_ids and index != current_index
    ]
    return min(unsolved, key=lambda index: (index < current_index, index), default=None)
