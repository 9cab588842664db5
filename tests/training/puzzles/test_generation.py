"""Tests for `generate_puzzle`."""

from random import Random

import pytest

from sweeper_app.formats.record import dump_record, parse_record, serialize_record
from sweeper_app.solver.cancellation import CancelledError, enable_cancellation
from sweeper_app.training.puzzles.chapters import CHAPTERS
from sweeper_app.training.puzzles.generation import generate_puzzle
from tests.training.puzzles.puzzle_checker import find_chapter_mismatch


@pytest.mark.parametrize(
    "chapter",
    [chapter for chapter in CHAPTERS if not chapter.is_about_guessing],
    ids=lambda chapter: chapter.file_stem,
)
def test_generated_puzzle_requires_chapter_technique(chapter):
    record = generate_puzzle(chapter, Random(1))
    assert parse_record(dump_record(record)) == record
    assert find_chapter_mismatch(serialize_record(record), chapter.number) is None


def test_seed_determines_puzzle_and_id():
    puzzle, same_seed_puzzle, other_seed_puzzle = (
        generate_puzzle(CHAPTERS[0], Random(seed)) for seed in (1, 1, 2)
    )
    assert puzzle == same_seed_puzzle
    assert puzzle.puzzle != other_seed_puzzle.puzzle


@pytest.mark.parametrize("chapter", CHAPTERS[-2:], ids=lambda chapter: chapter.file_stem)
def test_generate_puzzle_raises_when_cancelled(chapter):
    cancel_results = iter([False] * 20 + [True])
    with pytest.raises(CancelledError), enable_cancellation(lambda: next(cancel_results)):
        generate_puzzle(chapter, Random(1))
