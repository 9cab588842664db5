"""Checks each lesson's board and answer against an independent proof checker."""

import pytest

from sweeper_app import Game
from sweeper_app.play.board_diagram import create_session_from_diagram
from sweeper_app.play.clock import Clock
from sweeper_app.rules.registry import SHAPES
from sweeper_app.training.lesson_pages import build_lesson_pages
from sweeper_app.training.lessons import create_lessons
from tests.support.proof_checker import find_closed_cells, is_proved

LOGIC_LESSONS = [lesson for lesson in create_lessons() if not lesson.guess_reason]


def build_view(lesson):
    session = create_session_from_diagram(lesson.surface, lesson.board_diagram, Clock())
    assert session.board.status == "playing"
    return Game.from_record(session.to_record()).view()


def get_answers(lesson):
    return {cell: letter == "!" for letter in "o!" for cell in lesson.find_cells(letter)}


@pytest.mark.parametrize("lesson", LOGIC_LESSONS, ids=lambda lesson: lesson.name)
def test_lesson_clues_prove_exactly_the_answer_and_none_is_redundant(lesson):
    view, clues = build_view(lesson), lesson.find_cells("ABCD")
    mine_count = len(lesson.find_cells("*F!")) if lesson.uses_mine_count else None

    def find_proved_cells(clues, mine_count):
        return {
            cell: is_mine
            for cell in find_closed_cells(view) - set(lesson.find_cells("F"))
            for is_mine in (True, False)
            if is_proved(lesson.surface, view, clues, cell, is_mine, mine_count)
        }

    assert find_proved_cells(clues, mine_count) == get_answers(lesson) != {}
    for omitted_clue in clues:
        other_clues = [clue for clue in clues if clue != omitted_clue]
        assert find_proved_cells(other_clues, mine_count) != get_answers(lesson)
    if lesson.uses_mine_count:
        open_cells = set(range(lesson.surface.size)) - find_closed_cells(view)
        assert not find_proved_cells(open_cells, None)


@pytest.mark.parametrize("lesson", LOGIC_LESSONS, ids=lambda lesson: lesson.name)
def test_lesson_pages_derive_answer_from_lesson_clues(lesson):
    task_page, *steps = build_lesson_pages(lesson)
    assert (task_page.mines, task_page.safe) == (0, 0)
    assert {clue.cell for page in steps for clue in page.clues} <= set(lesson.find_cells("ABCD"))
    for cell, is_mine in get_answers(lesson).items():
        assert (steps[-1].mines if is_mine else steps[-1].safe) >> cell & 1


def test_at_least_12_unique_lessons_exist_and_4_require_seam():
    def requires_seam(lesson):
        surface, view = lesson.surface, build_view(lesson)
        closed_cells = find_closed_cells(view)
        same_side_clues = [
            cell
            for cell in set(range(surface.size)) - closed_cells
            if all(
                abs(neighbour % surface.cols - cell % surface.cols) <= 1
                for neighbour in closed_cells.intersection(surface.neighbours[cell])
            )
        ]
        mine_count = len(lesson.find_cells("*F!"))
        return not all(
            is_proved(surface, view, same_side_clues, *answer, mine_count)
            for answer in get_answers(lesson).items()
        )

    assert len({lesson.name for lesson in create_lessons()}) == len(create_lessons()) >= 12
    assert sum(map(requires_seam, create_lessons())) >= 4


def test_every_shape_has_a_lesson():
    assert {lesson.shape_name for lesson in create_lessons()} == set(SHAPES)


def test_mobius_lessons_have_aspect_ratio_of_at_least_8():
    strips = [lesson.surface for lesson in create_lessons() if lesson.shape_name == "mobius"]
    assert min(strip.cols / strip.rows for strip in strips) >= 8
