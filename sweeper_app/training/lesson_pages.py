"""The pages of a lesson: its task, then the hint steps that solve it from its own clues."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import override

from sweeper_app.coach.message import CoachMessage, HighlightedClue, format_clue_placeholder
from sweeper_app.coach.walkthrough import CLUE_COLOUR_COUNT, collect_clue_cells, iter_step_messages
from sweeper_app.language import format_message
from sweeper_app.play.board_diagram import create_session_from_diagram
from sweeper_app.play.clock import Clock
from sweeper_app.solver.bitmask import to_mask
from sweeper_app.solver.frontier import Clue
from sweeper_app.solver.position import Position
from sweeper_app.solver.steps.clue_set import ClueSet
from sweeper_app.solver.steps.search import SearchGoal, StepChain, find_simplest_chain
from sweeper_app.solver.steps.step import Step
from sweeper_app.solver.steps.step_finder import StepFinder, StepTier
from sweeper_app.solver.work_limit import WorkLimit
from sweeper_app.training.guess_lesson_pages import build_guess_lesson_pages
from sweeper_app.training.lessons import Lesson


@dataclass(frozen=True)
class _RestrictedPosition(Position):
    """A position whose only clues are `clue_cells`."""

    clue_cells: tuple[int, ...]

    @cached_property
    @override
    def clues(self) -> dict[int, Clue]:
        all_clues = Position(self.neighbours, self.tiles, self.mine_count).clues
        return {cell: all_clues[cell] for cell in self.clue_cells}


def build_lesson_pages(lesson: Lesson) -> list[CoachMessage]:
    if lesson.guess_reason:
        return build_guess_lesson_pages(lesson)
    board = create_session_from_diagram(lesson.surface, lesson.board_diagram, Clock()).board
    position = _RestrictedPosition(
        board.neighbours, bytes(board.tiles), board.mine_count, tuple(lesson.find_cells("ABCD"))
    )
    chain = StepChain(0, False, 0, _find_steps(lesson, position))
    step_messages = [messages for _, messages in iter_step_messages(position, chain)]
    pages = [message for messages in step_messages for message in messages]
    return [_create_task_page(lesson, position, step_messages[0] if pages else []), *pages]


def _find_steps(lesson: Lesson, position: Position) -> tuple[Step, ...]:
    """Return steps that settle the lesson's answer cells, each the simplest that applies."""
    safe, mines = to_mask(lesson.find_cells("o")), to_mask(lesson.find_cells("!"))
    clue_set, steps = ClueSet(position), list[Step]()
    finder = StepFinder(clue_set, WorkLimit(), lesson.uses_mine_count)
    state = clue_set.create_initial_state(0)
    while state.unknown & (safe | mines):
        candidates = (
            step for tier in StepTier for step in finder.find_steps(tier, state, position.clues)[0]
        )
        if (step := next(candidates, None)) is None:
            goal = SearchGoal(safe | mines, safe, mines, [0] * len(position.tiles))
            trial = find_simplest_chain(position, 0, goal)
            return trial.steps if trial else ()
        steps.append(step)
        state = state.apply_step(step)
    return tuple(steps)


def _create_task_page(
    lesson: Lesson, position: Position, first_step: list[CoachMessage]
) -> CoachMessage:
    """Return the lesson's text, with the picture of `first_step` before its conclusion."""
    picture = next((message for message in first_step if message.new_cells), CoachMessage(""))
    clues = {
        clue.cell: clue._replace(cells=clue.cells & ~picture.new_cells) for clue in picture.clues
    }
    for cell in position.clues:
        used_colours = [clue.colour_index for clue in clues.values()]
        colour_index = min(range(CLUE_COLOUR_COUNT), key=used_colours.count)
        clues.setdefault(cell, HighlightedClue(cell, colour_index=colour_index))
    task_page = CoachMessage(
        format_message(lesson.text, *map(format_clue_placeholder, position.clues)),
        tuple(clues.values()),
        labels=picture.labels,
        target_cells=picture.target_cells,
        focus_cells=collect_clue_cells(position, list(position.clues)),
    )
    return replace(task_page, focus_cells=position.closed) if lesson.uses_mine_count else task_page
