"""Checks the puzzles and lessons about guessing against `EndgameOracle`."""

from random import Random

import pytest

import make_puzzles
from make_puzzles import DuplicateDetector, generate_endgame_chapter
from sweeper_app.play.board_diagram import create_session_from_diagram
from sweeper_app.play.clock import Clock
from sweeper_app.play.snapshot import Snapshot
from sweeper_app.solver.position import Position
from sweeper_app.training.guess_judgement import build_guess_verdict
from sweeper_app.training.lessons import create_lessons
from sweeper_app.training.puzzles.chapters import CHAPTERS, load_chapter
from sweeper_app.training.puzzles.endgames import analyze_endgame
from sweeper_app.training.puzzles.generation import generate_puzzle
from tests.support.endgame_oracle import EndgameOracle

CHAPTER = CHAPTERS[10]


def create_oracle(position):
    return EndgameOracle(position.neighbours, position.tiles, position.mine_count)


def create_lesson_oracle(name):
    lesson = next(lesson for lesson in create_lessons() if lesson.name == name)
    board = create_session_from_diagram(lesson.surface, lesson.board_diagram, Clock()).board
    return create_oracle(Position.from_board(board))


def list_safest_cells(oracle):
    min_risk = min(map(oracle.compute_risk, oracle.closed))
    return [cell for cell in oracle.closed if oracle.compute_risk(cell) == min_risk]


def verify_puzzle(record):
    """Assert that one cell leads by five points. Return whether it is one of the safest cells."""
    position = Snapshot.after(record).to_position()
    oracle, endgame = create_oracle(position), analyze_endgame(position)
    *_, second_cell, best_cell = sorted(oracle.closed, key=oracle.compute_win_chance)
    lead = oracle.compute_win_chance(best_cell) - oracle.compute_win_chance(second_cell)
    assert round(lead, 9) >= 0.05
    assert min(map(oracle.compute_risk, oracle.closed)) > 0
    assert list(filter(endgame.is_optimal, oracle.closed)) == [best_cell]
    assert endgame.search.best_cell == best_cell
    for cell, win_chance in endgame.win_chances.items():
        assert win_chance == pytest.approx(oracle.compute_win_chance(cell))
        if cell != best_cell:
            verdict = build_guess_verdict(endgame, cell)
            assert verdict.relevant_cells == [cell]
            assert ("Too risky" in verdict.text) == (
                win_chance == pytest.approx(1 - oracle.compute_risk(cell))
            )
    return best_cell in list_safest_cells(oracle)


def test_each_puzzle_has_one_best_cell_and_at_least_6_are_not_safest():
    assert list(map(verify_puzzle, load_chapter(CHAPTER))).count(False) >= 6


def test_generated_puzzles_have_one_best_cell_of_either_kind():
    records = [generate_puzzle(CHAPTER, Random(seed)) for seed in range(4)]
    assert set(map(verify_puzzle, records)) == {True, False}


def test_generate_endgame_chapter_reproduces_first_bundled_puzzles(monkeypatch):
    monkeypatch.setattr(make_puzzles, "ENDGAME_SPECS", make_puzzles.ENDGAME_SPECS[:3])
    assert generate_endgame_chapter(CHAPTER, DuplicateDetector()) == load_chapter(CHAPTER)[:3]


def test_dead_cell_lesson_has_two_dead_cells_among_three_safest():
    oracle = create_lesson_oracle("dead-cells")
    cells = sorted(list_safest_cells(oracle), key=oracle.compute_win_chance)
    assert list(map(oracle.is_dead, cells)) == [True, True, False]
    assert cells[-1] == max(oracle.closed, key=oracle.compute_win_chance)


def test_progress_lesson_answer_is_riskier_and_needs_no_second_guess():
    oracle = create_lesson_oracle("progress")
    best_cell = max(oracle.closed, key=oracle.compute_win_chance)
    assert best_cell not in list_safest_cells(oracle)
    assert oracle.compute_win_chance(best_cell) == 1 - oracle.compute_risk(best_cell)
