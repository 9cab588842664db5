"""Tests that solver tasks on the largest board poll for cancellation often and stop promptly."""

import sys
from contextlib import suppress
from random import Random

import pytest

from sweeper_app import Surface
from sweeper_app.coach.hints import HintRequest, build_hint_messages
from sweeper_app.coach.position_hints import explain_position
from sweeper_app.solver.cancellation import CancelledError, check_cancelled, enable_cancellation
from sweeper_app.solver.fair import relocate_mines
from sweeper_app.solver.generation import generate_layout
from sweeper_app.solver.graded_generation import generate_graded_layout
from tests.solver.positions import build_position, build_random_position

LARGEST_SURFACE = Surface("flat", 64, 160)
# The number of Python lines that execute in tens of milliseconds.
MAX_LINES_BETWEEN_POLLS = 600_000


def build_ambiguous_position(is_open):
    """Return (position, mines) in which no single clue gives a deduction."""
    position, mines = build_random_position(LARGEST_SURFACE, is_open, 0.5)
    opened = [
        cell for cell, (cells, value) in position.clues.items() if 0 < value < cells.bit_count()
    ]
    return build_position(position.neighbours, mines, opened), frozenset(mines)


LATTICE_POSITION, LATTICE_MINES = build_ambiguous_position(lambda row, col: row % 2 == col % 2 == 0)
CHAIN_POSITION, _ = build_ambiguous_position(lambda row, col: row % 4 == 1 and col % 2 == 1)
TASKS = {
    "position": lambda is_cancelled: explain_position(LATTICE_POSITION, 5000, is_cancelled),
    "estimated hint": lambda is_cancelled: build_hint_messages(
        HintRequest(LATTICE_POSITION, 5000), is_cancelled
    ),
    "counted hint": lambda is_cancelled: build_hint_messages(
        HintRequest(CHAIN_POSITION, 5000), is_cancelled
    ),
    "fair": lambda is_cancelled: relocate_mines(
        LATTICE_POSITION, LATTICE_MINES, [max(LATTICE_MINES)], Random(1), is_cancelled
    ),
    "no-guess": lambda is_cancelled: generate_layout(
        LARGEST_SURFACE.neighbours, 3500, 5000, Random(1), True, is_cancelled=is_cancelled
    ),
    "graded": lambda is_cancelled: generate_graded_layout(
        LARGEST_SURFACE, 2100, 5000, Random(1), "fiendish", is_cancelled
    ),
}


@pytest.mark.parametrize("name", TASKS)
@pytest.mark.parametrize("poll_count", [1, 500])
def test_task_raises_cancelled_error_at_first_true_poll(name, poll_count):
    poll_results = iter([False] * (poll_count - 1) + [True])
    with pytest.raises(CancelledError):
        TASKS[name](lambda: next(poll_results))


@pytest.mark.parametrize("name", TASKS)
def test_task_executes_bounded_line_count_between_polls(name):
    line_count, poll_line_counts = 0, [0]

    def count_line(_frame, _event, _argument):
        nonlocal line_count
        line_count += 1
        return count_line

    def is_cancelled():
        poll_line_counts.append(line_count)
        return line_count > 10 * MAX_LINES_BETWEEN_POLLS

    previous_tracer = sys.gettrace()
    sys.settrace(count_line)
    try:
        with suppress(CancelledError):
            TASKS[name](is_cancelled)
    finally:
        sys.settrace(previous_tracer)
    assert (
        max(map(int.__sub__, [*poll_line_counts[1:], line_count], poll_line_counts, strict=False))
        < MAX_LINES_BETWEEN_POLLS
    )


def test_cancellation_applies_only_inside_its_block():
    with enable_cancellation(lambda: False):
        with pytest.raises(CancelledError), enable_cancellation(lambda: True):
            check_cancelled()
        check_cancelled()


def test_nested_block_preserves_outer_cancellation():
    with (
        pytest.raises(CancelledError),
        enable_cancellation(lambda: True),
        enable_cancellation(lambda: False),
    ):
        check_cancelled()
