"""The pages of a lesson about guessing: its task, then the messages of the hint."""

from dataclasses import replace

from sweeper_app.coach.guess_walkthrough import build_guess_messages, create_labels
from sweeper_app.coach.message import CoachMessage, GuessMetric
from sweeper_app.play.board_diagram import create_session_from_diagram
from sweeper_app.play.clock import Clock
from sweeper_app.solver.guess import GuessSearch
from sweeper_app.solver.guess_explanation import explain_guess
from sweeper_app.solver.position import Position
from sweeper_app.solver.probability import compute_probabilities
from sweeper_app.training.lessons import Lesson


def build_guess_lesson_pages(lesson: Lesson) -> list[CoachMessage]:
    board = create_session_from_diagram(lesson.surface, lesson.board_diagram, Clock()).board
    position = Position.from_board(board)
    probabilities = compute_probabilities(position)
    guess = explain_guess(GuessSearch(position, probabilities))
    guess = replace(guess, reason=lesson.guess_reason or guess.reason)
    risks = {cell: risk for cell, risk in enumerate(probabilities.by_cell) if risk and risk < 1}
    task_page = CoachMessage(lesson.text, guess_labels=create_labels(GuessMetric.RISK, risks))
    return [task_page, *build_guess_messages(guess, position, probabilities)]
