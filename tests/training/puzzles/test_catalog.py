"""Tests for the bundled puzzles and for `tools/make_puzzles.py`, which generates them."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from make_puzzles import DuplicateDetector, generate_chapter
from sweeper_app.formats.record import serialize_record
from sweeper_app.play.clock import Clock
from sweeper_app.play.session import GameSession
from sweeper_app.rules.board import Action, Status
from sweeper_app.rules.registry import SHAPES
from sweeper_app.solver.bitmask import list_cells, to_mask
from sweeper_app.solver.hints import choose_hint
from sweeper_app.solver.position import Position
from sweeper_app.solver.probability import compute_probabilities
from sweeper_app.solver.steps.step import Rule
from sweeper_app.solver.work_limit import return_false
from sweeper_app.training.lessons import create_lessons
from sweeper_app.training.puzzles.chapters import CHAPTERS, PUZZLE_DIRECTORY, load_chapter
from sweeper_app.training.puzzles.generation import compute_puzzle_id
from sweeper_app.training.puzzles.puzzle_solver import PuzzleSolver
from sweeper_app.training.puzzles.scoring import estimate_solve_seconds
from sweeper_app.training.puzzles.specs import create_puzzle_spec
from sweeper_app.training.puzzles.templates import PuzzleTemplate
from tests.training.puzzles.puzzle_checker import (
    Puzzle,
    apply_full_search,
    apply_pair_rule,
    apply_single_clue_rule,
    find_chapter_mismatch,
)

# test_endgames.py covers the chapter about guessing.
parametrize_chapters = pytest.mark.parametrize(
    "chapter",
    [chapter for chapter in CHAPTERS if not chapter.is_about_guessing],
    ids=lambda chapter: chapter.file_stem,
)


def load_chapter_json(chapter):
    text = (PUZZLE_DIRECTORY / f"{chapter.file_stem}.jsonl").read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()]


def build_board(record):
    return GameSession.from_record(record, Clock()).board


def extract_template_and_mines(record):
    board = build_board(record)
    return PuzzleTemplate(record.surface, Position.from_board(board).closed), to_mask(board.mines)


def test_each_lesson_belongs_to_exactly_one_chapter():
    lesson_names = [name for chapter in CHAPTERS for name in chapter.lesson_names]
    assert sorted(lesson_names) == sorted(lesson.name for lesson in create_lessons())


def test_course_has_11_chapters_of_16_puzzles_and_covers_every_shape():
    kinds = [[record.surface.kind for record in load_chapter(chapter)] for chapter in CHAPTERS]
    assert list(map(len, kinds)) == [16] * 11
    assert list(map(set, kinds[7:10])) == [{"mobius"}, {"cylinder", "torus", "klein"}, set(SHAPES)]


def test_puzzle_ids_match_their_boards_and_the_released_id_list():
    """Stored progress is keyed by these ids, so they must never change."""
    ids = []
    for chapter in CHAPTERS:
        for record in load_chapter(chapter):
            assert record.puzzle == compute_puzzle_id(chapter, *extract_template_and_mines(record))
            ids.append(record.puzzle)
    assert sorted(ids) == (Path(__file__).parent / "ids.txt").read_text(encoding="utf-8").split()


@parametrize_chapters
def test_initial_moves_produce_a_template_of_the_chapter(chapter):
    templates = {
        template
        for rank in range(16)
        for template in create_puzzle_spec(chapter.number, rank).templates
    }
    for record in load_chapter(chapter):
        assert {move.action for move in record.moves} == {Action.OPEN}
        assert extract_template_and_mines(record)[0] in templates


@parametrize_chapters
def test_each_puzzle_is_solvable_without_guessing(chapter):
    for fields in load_chapter_json(chapter):
        rules = Puzzle(fields).solve(apply_single_clue_rule, apply_pair_rule, apply_full_search)
        assert rules, fields["puzzle"]


@parametrize_chapters
def test_each_puzzle_requires_chapter_technique(chapter):
    mismatches = {
        fields["puzzle"]: find_chapter_mismatch(fields, chapter.number)
        for fields in load_chapter_json(chapter)
    }
    assert {puzzle_id: mismatch for puzzle_id, mismatch in mismatches.items() if mismatch} == {}


@pytest.mark.parametrize("chapter", range(1, 7))
def test_checker_distinguishes_consecutive_chapters(chapter):
    easier_puzzle = load_chapter_json(CHAPTERS[chapter - 1])[0]
    harder_puzzle = load_chapter_json(CHAPTERS[chapter])[0]
    assert (
        find_chapter_mismatch(easier_puzzle, chapter + 1)
        == "solvable without the chapter's technique"
    )
    assert (
        find_chapter_mismatch(harder_puzzle, chapter) == "unsolvable with the chapter's technique"
    )


def test_checker_rejects_guess_missing_seam_and_too_few_deep_stalls():
    moves = [[0, "open", 0, 0], [0, "open", 1, 0]]
    fifty_fifty = {"surface": "flat", "rows": 2, "cols": 2, "mines": [[0, 1]], "moves": moves}
    assert (
        Puzzle(fifty_fifty).solve(apply_single_clue_rule, apply_pair_rule, apply_full_search)
        is None
    )
    flat_puzzle = load_chapter_json(CHAPTERS[4])[0]
    assert find_chapter_mismatch(flat_puzzle, 8) == "solvable without the chapter's technique"
    assert find_chapter_mismatch(flat_puzzle, 10) == "fewer than 4 deep stalls"


@parametrize_chapters
def test_estimated_solve_time_increases_within_chapter(chapter):
    spec, seconds = create_puzzle_spec(chapter.number, 15), []
    for template, mines in map(extract_template_and_mines, load_chapter(chapter)):
        solver = PuzzleSolver(
            template, spec.max_technique, spec.max_trial_length, checks_seam=False
        )
        seconds.append(estimate_solve_seconds(solver, mines))
    assert max(seconds[:4]) < min(seconds[-4:])
    assert 1.5 * seconds[0] < seconds[-1]


@parametrize_chapters
def test_hints_solve_each_puzzle_with_chains_of_at_most_8_steps(chapter):
    for record in load_chapter(chapter):
        board, last_cell = build_board(record), record.surface.cell(*record.moves[-1][2:])
        while board.status is Status.PLAYING:
            position = Position.from_board(board)
            chain = choose_hint(
                position, compute_probabilities(position), last_cell, return_false, offer_mines=True
            )
            trial_count = sum(step.rule is Rule.SUPPOSE for step in chain.steps)
            assert 0 < len(chain.steps) <= 8, record.puzzle
            assert trial_count <= (chapter.number >= 7), record.puzzle
            for action, cells in (
                (Action.OPEN, chain.steps[-1].safe),
                (Action.FLAG, chain.steps[-1].mines),
            ):
                for last_cell in list_cells(cells):
                    board.apply(action, last_cell)
        assert board.status is Status.WON


def test_course_contains_no_duplicate_puzzles():
    detector = DuplicateDetector()
    for record in (record for chapter in CHAPTERS for record in load_chapter(chapter)):
        assert not detector.is_duplicate(record), record.puzzle
        detector.add(record)


@pytest.mark.parametrize(
    ("chapter", "transform"),
    [
        (4, lambda row, col: (row, ~col)),
        (4, lambda row, col: (~row, ~col)),
        (8, lambda row, col: (row, 5 - col)),
        (9, lambda row, col: (~row, col + 3)),
    ],
)
def test_duplicate_detector_matches_rotated_or_mirrored_puzzle(chapter, transform):
    record = load_chapter(CHAPTERS[chapter - 1])[-1]
    surface, topology = record.surface, record.surface.topology

    def transform_position(row, col):
        unrolled_row, unrolled_column = transform(row, col)
        unrolled_column %= surface.cols * (2 if topology.wraps_columns else 1)
        return surface.position(topology.map_to_cells(unrolled_row, unrolled_column))

    moves = tuple(type(move)(*move[:2], *transform_position(*move[2:])) for move in record.moves)
    mines = tuple(transform_position(*position) for position in record.mines)
    transformed_record = replace(record, mines=mines, moves=moves)
    detector = DuplicateDetector()
    detector.add(record)
    assert set(transformed_record.mines) != set(record.mines)
    assert detector.is_duplicate(transformed_record)


def test_generate_chapter_reproduces_bundled_first_chapter():
    puzzles = [
        serialize_record(puzzle.record)
        for puzzle in generate_chapter(CHAPTERS[0], DuplicateDetector())
    ]
    assert json.loads(json.dumps(puzzles)) == load_chapter_json(CHAPTERS[0])
