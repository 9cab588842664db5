"""Tests for the tutorial's boards and steps on each shape."""

import re

import pytest

from sweeper_app import Game
from sweeper_app.play.board_diagram import create_session_from_diagram
from sweeper_app.play.clock import Clock
from sweeper_app.rules.board import Action, Status, Tile
from sweeper_app.rules.registry import SHAPES, list_game_shapes
from sweeper_app.training.tutorial import TutorialGoal, create_tutorial
from tests.support.proof_checker import is_proved


@pytest.mark.parametrize("shape", SHAPES)
def test_each_step_is_proved_by_its_clue_and_last_step_wins(shape):
    tutorial = create_tutorial(shape)
    surface = tutorial.surface
    session = create_session_from_diagram(surface, tutorial.board_diagram, Clock())
    clues = []
    for step in (step for step in tutorial.steps if step.target_letter):
        cell, is_mine = tutorial.find_cell(step.target_letter), step.goal is TutorialGoal.FLAG
        assert session.board.tiles[cell] == Tile.CLOSED
        if step.clue_letter:
            clues.append(tutorial.find_cell(step.clue_letter))
            assert session.board.tiles[clues[-1]] == 1
            assert cell in surface.neighbours[clues[-1]]
            assert is_proved(
                surface, Game.from_record(session.to_record()).view(), clues, cell, is_mine, None
            )
        session.play(Action.FLAG if is_mine else Action.OPEN, cell)
    assert session.board.status is Status.WON


@pytest.mark.parametrize("shape", [shape.name for shape in list_game_shapes("mobius")])
def test_laps_cross_each_join_and_last_step_crosses_seam(shape):
    tutorial = create_tutorial(shape)
    last_step, topology = tutorial.steps[-1], tutorial.surface.topology
    assert tutorial.surface.kind == shape
    assert topology.is_across_seam(
        tutorial.find_cell(last_step.clue_letter), tutorial.find_cell(last_step.target_letter)
    )
    laps = [step.lap for step in tutorial.steps if step.lap]
    assert [bool(lap.row_count) for lap in laps] == [False, True][: 1 + topology.wraps_rows]
    for lap in laps:
        cells = [topology.get_cell(*position) for position in lap.positions]
        start_cell, *_, previous_cell, end_cell = cells
        assert topology.is_across_seam(previous_cell, end_cell)
        is_flipped = lap.column_count and shape in ("mobius", "klein")
        row, col = tutorial.surface.position(start_cell)
        expected_row = topology.rows - 1 - row if is_flipped else row
        assert end_cell == tutorial.surface.cell(expected_row, col)


@pytest.mark.parametrize("shape", SHAPES)
def test_step_text_contains_no_diagram_letter(shape):
    for step in create_tutorial(shape).steps:
        assert not re.search(r"[a-z] [A-D]\b", step.text)
