"""Tests for `LessonMode`."""

import pytest

from sweeper_app.artwork.highlights import Highlight
from sweeper_app.rules.board import Action, Tile
from sweeper_app.solver.bitmask import list_cells
from sweeper_app.training.lessons import create_lessons


def test_lesson_steps_lead_back_to_task_and_clear_when_solved(models):
    mode, board = models.lessonMode, models.game.board
    mode.startLesson([lesson.name for lesson in create_lessons()].index("one-one"))
    task_text, (safe_cell,) = mode.text, mode.lesson.find_cells("o")
    assert any(mask & Highlight.COUNT_EXACT for mask in board.highlights.values())
    assert not board.highlights.get(safe_cell, 0) & Highlight.GHOST_SAFE
    mode.showNextStep()
    assert board.highlights[safe_cell] & Highlight.GHOST_SAFE
    mode.showNextStep()
    assert mode.text == task_text
    models.moveQueue.play_move(Action.OPEN, safe_cell)
    assert not any(mask & Highlight.DIMMED for mask in board.highlights.values())


@pytest.mark.parametrize(
    "lesson_index",
    [
        pytest.param(index, id=lesson.name)
        for index, lesson in enumerate(create_lessons())
        if not lesson.guess_reason
    ],
)
def test_hints_solve_lesson_using_only_its_target_cells(models, qtbot, lesson_index):
    lesson, coach, board = create_lessons()[lesson_index], models.coach, models.game.board
    models.lessonMode.startLesson(lesson_index)
    for _ in lesson.find_cells("o!"):
        if models.lessonMode.solved:
            break
        coach.requestHint()
        qtbot.waitUntil(lambda: coach.stepNumber == 1)
        while coach.stepNumber < coach.stepCount:
            coach.requestHint()
        (cell,) = list_cells(coach.message.target_cells)
        assert cell in lesson.find_cells("o!")
        assert board.tiles[cell] == Tile.CLOSED
        models.moveQueue.play_move(
            Action.FLAG if coach.message.target_kind == "mine" else Action.OPEN, cell
        )
    assert models.lessonMode.solved
