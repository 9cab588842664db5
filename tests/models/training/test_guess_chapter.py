"""Tests for the lessons and puzzles that are solved by choosing the best guess."""

import pytest

from sweeper_app import share_code
from sweeper_app.artwork.highlights import Highlight
from sweeper_app.models.coach.position import build_position
from sweeper_app.rules.board import Action
from sweeper_app.training.lessons import create_lessons
from sweeper_app.training.puzzles.catalog import PuzzleIndex, list_puzzle_indices
from sweeper_app.training.puzzles.endgames import analyze_endgame


def list_guesses(models):
    """Return the unproved cells in descending order of win chance."""
    win_chances = analyze_endgame(build_position(models.game)).win_chances
    return sorted(win_chances, key=win_chances.get, reverse=True)


def test_best_guess_solves_puzzle_regardless_of_mine_layout(models):
    mode, is_mine_values = models.puzzleMode, set()
    for index in list_puzzle_indices(11):
        mode.startPuzzle(*index)
        best_cell, *_, worst_cell = list_guesses(models)
        is_mine_values.add(best_cell in models.game.session.board.mines)
        assert not mode.solved
        for cell in (best_cell, best_cell, worst_cell):
            models.moveQueue.play_move(Action.OPEN, cell)
        assert (mode.solved, mode.perfect) == (True, True)
        assert models.game.board.highlights[best_cell] & Highlight.WIN_PERCENT
    assert is_mine_values == {True, False}
    assert (mode.statusCodes, mode.finishedChapter) == ("p" * 16, True)
    assert models.profile.progress.attempts == {}


def test_suboptimal_guess_is_a_stored_mistake_that_marks_only_its_cell(models):
    mode = models.puzzleMode
    mode.startPuzzle(11, 4)
    (best_cell, second_cell, *_), tiles = list_guesses(models), models.game.tiles
    models.moveQueue.play_move(Action.OPEN, second_cell)
    assert (mode.solved, mode.mistakeCount, models.game.tiles) == (False, 1, tiles)
    assert models.coach.highlightedCells == [second_cell]
    mode.startPuzzle(11, 5)
    mode.startPuzzle(11, 4)
    models.moveQueue.play_move(Action.OPEN, best_cell)
    assert (mode.statusCodes[3], models.coach.isOpen) == ("s", False)
    mode.restart()
    assert (mode.solved, mode.mistakeCount) == (False, 0)


def test_player_who_solved_ten_chapters_is_offered_the_eleventh(models):
    progress = models.profile.progress
    for index in list_puzzle_indices()[:160]:
        progress = progress.with_puzzle(index.record.puzzle, False)
    models.profile.set_progress(progress)
    next_puzzle = models.course.nextPuzzle
    assert (next_puzzle["caption"], next_puzzle["lessonDue"]) == ("Chapter 11, puzzle 1", True)
    models.puzzleMode.startPuzzle(10, 16)
    models.puzzleMode.advance()
    assert (models.game.mode, models.lessonMode.lesson.name) == (models.lessonMode, "fifty-fifty")


def test_course_and_extra_puzzles_open_from_share_code(models, qtbot):
    mode = models.puzzleMode
    mode.startExtraPuzzle(11)
    qtbot.waitUntil(lambda: not mode.job.running, timeout=30_000)
    extra_puzzle = mode.get_shared_record(models.game.session.to_record())
    for record, expected_index in ((PuzzleIndex(11, 9).record, (11, 9)), (extra_puzzle, (0, 0))):
        models.importer.openCode(share_code(record))
        qtbot.waitUntil(lambda: not models.importer.job.running)
        assert (models.game.mode, mode.puzzle_index) == (mode, expected_index)
        models.moveQueue.play_move(Action.OPEN, list_guesses(models)[0])
        assert mode.solved


@pytest.mark.parametrize(
    ("name", "expected_highlight"),
    [
        ("fifty-fifty", Highlight.GHOST_MINE),
        ("dead-cells", Highlight.DEAD),
        ("progress", Highlight.PROGRESS_PERCENT),
    ],
)
def test_lesson_draws_its_idea_and_is_solved_by_best_guess(models, name, expected_highlight):
    mode, drawn_highlights = models.lessonMode, 0
    mode.startLesson([lesson.name for lesson in create_lessons()].index(name))
    for _ in range(mode.stepCount):
        mode.showNextStep()
        for mask in models.game.board.highlights.values():
            drawn_highlights |= mask
    assert drawn_highlights & expected_highlight
    best_cell, second_cell, *_ = list_guesses(models)
    models.moveQueue.play_move(Action.OPEN, second_cell)
    assert mode.solved == (name == "fifty-fifty")
    models.moveQueue.play_move(Action.OPEN, best_cell)
    assert mode.solved
    assert name in models.profile.progress.solved_lessons
