from collections import Counter
from functools import cache
from zlib import crc32

import pytest

from sweeper_app.rules.errors import RuleError
from sweeper_app.rules.kinds import FIENDISH, GENTLE, GRADES, TRICKY
from sweeper_app.rules.layout import create_rng, draw_integer_below, iter_random_layouts
from sweeper_app.rules.levels import LEVELS, find_level, get_grade_mine_count
from sweeper_app.rules.registry import MOBIUS, SHAPES
from sweeper_app.rules.surface import Surface
from sweeper_app.rules.topology import Join
from sweeper_app.solver import graded_generation
from sweeper_app.solver.bitmask import list_cells
from sweeper_app.solver.graded_generation import generate_graded_layout
from sweeper_app.solver.grading import find_stalls
from tests.support.grade_checker import compute_grade, find_expected_stalls

EASY, HARD = find_level("cybergrid", "easy"), find_level("cybergrid", "hard")
STRIP = find_level("mobius", "intermediate")
parametrize_levels = pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)


@cache
def generate_board(level, grade, seed):
    rng = create_rng(seed)
    first_cell = draw_integer_below(rng, level.surface.size)
    mine_count = get_grade_mine_count(level, grade)
    return generate_graded_layout(level.surface, mine_count, first_cell, rng, grade), first_cell


def assert_grade(surface, layout, first_cell, grade):
    assert (layout.kind.grade, layout.kind.no_guess) == (grade, True)
    assert not layout.mines & {first_cell, *surface.neighbours[first_cell]}
    stalls = find_expected_stalls(surface, layout.mines, first_cell)
    assert compute_grade(stalls, surface.size) == grade
    topology = surface.topology
    actual_stalls = find_stalls(surface.neighbours, layout.mines, first_cell, topology)
    assert [(stall.is_deep, set(list_cells(stall.safe))) for stall in actual_stalls] == [
        (stall.is_deep, stall.safe_cells) for stall in stalls
    ]
    if grade != GENTLE and topology.list_seam_cells():
        assert any(stall.needs_seam for stall in stalls)
        seam_cells = {
            cell
            for cell, neighbours in enumerate(surface.neighbours)
            if any(topology.is_across_seam(cell, neighbour) for neighbour in neighbours)
        }
        assert (
            find_expected_stalls(surface, layout.mines, first_cell, ignored_clues=seam_cells)
            is None
        )


@parametrize_levels
@pytest.mark.parametrize("grade", GRADES)
def test_graded_layout_has_requested_grade_for_standard_level(level, grade):
    for seed in range(1 if level.surface.size > 1000 else 2):
        layout, first_cell = generate_board(level, grade, seed)
        assert len(layout.mines) == get_grade_mine_count(level, grade)
        assert_grade(level.surface, layout, first_cell, grade)


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("column_join", [Join.WRAPPED, Join.FLIPPED])
def test_graded_layout_has_requested_grade_when_rows_wrap(monkeypatch, column_join, grade):
    name = f"closed {column_join.name}"
    shape = SHAPES[MOBIUS]._replace(name=name, row_join=Join.WRAPPED, column_join=column_join)
    monkeypatch.setitem(SHAPES, name, shape)
    surface = Surface(name, 10, 20)
    assert_grade(surface, generate_graded_layout(surface, 46, 0, create_rng(1), grade), 0, grade)


def test_find_stalls_matches_grade_checker_on_random_layouts():
    surface, kinds = Surface("mobius", 5, 12), Counter()
    layouts = iter_random_layouts(surface.neighbours, 13, 30, create_rng(1))
    for _ in range(600):
        mines = frozenset(next(layouts))
        if (expected_stalls := find_expected_stalls(surface, mines, 30)) is not None:
            actual_stalls = find_stalls(surface.neighbours, mines, 30, surface.topology)
            assert [(stall.is_deep, set(list_cells(stall.safe))) for stall in actual_stalls] == [
                (stall.is_deep, stall.safe_cells) for stall in expected_stalls
            ]
            assert [stall.needs_seam for stall in actual_stalls if not stall.is_deep] == [
                stall.needs_seam for stall in expected_stalls if not stall.is_deep
            ]
            kinds.update((stall.is_deep, stall.needs_seam) for stall in actual_stalls)
    assert len(kinds) == 4


@pytest.mark.parametrize("level", [EASY, HARD, STRIP], ids=lambda level: level.name)
@pytest.mark.parametrize(("grade", "interval_count"), [(TRICKY, 3), (FIENDISH, 2)])
def test_stalls_occur_in_every_progress_interval(level, grade, interval_count):
    layout, first_cell = generate_board(level, grade, 0)
    stalls = [
        stall
        for stall in find_expected_stalls(level.surface, layout.mines, first_cell)
        if stall.is_deep or grade == TRICKY
    ]
    assert {
        stall.found_mine_count * interval_count // len(layout.mines) for stall in stalls
    } >= set(range(interval_count))


@pytest.mark.parametrize("grade", [GENTLE, TRICKY])
def test_graded_generation_keeps_mine_density_uniform(grade):
    surface, mine_count, first_cell, board_count = (
        HARD.surface,
        HARD.mine_count,
        HARD.surface.cell(8, 1),
        40,
    )
    mines = Counter()
    for seed in range(board_count):
        mines.update(
            generate_graded_layout(surface, mine_count, first_cell, create_rng(seed), grade).mines
        )
    candidate_cells = set(range(surface.size)) - {first_cell, *surface.neighbours[first_cell]}
    bands = [
        {cell for cell in candidate_cells if cell % surface.cols // 3 == index}
        for index in range(10)
    ]
    bands += [
        {cell for cell in candidate_cells if cell // surface.cols // 2 == index}
        for index in range(8)
    ]
    for band in bands:
        density = sum(mines[cell] for cell in band) / board_count / len(band)
        assert density == pytest.approx(mine_count / len(candidate_cells), rel=0.17)


def test_seeded_graded_layouts_match_checksums():
    checksums = [
        crc32(repr(sorted(generate_board(level, grade, 0)[0].mines)).encode())
        for level in (EASY, HARD, STRIP)
        for grade in GRADES
    ]
    assert checksums == [
        3545796607,
        428997908,
        3532884193,
        3206785284,
        4083895690,
        1975669466,
        2862530245,
        1267013463,
        4176643899,
    ]


@pytest.mark.parametrize(
    ("rows", "cols", "mine_count"), [(9, 9, 0), (9, 9, 1), (2, 2, 0), (3, 3, 5)]
)
@pytest.mark.parametrize("grade", [TRICKY, FIENDISH])
def test_layout_has_no_grade_when_grade_is_unreachable(monkeypatch, rows, cols, mine_count, grade):
    monkeypatch.setattr(graded_generation, "MAX_WORK", 20_000)
    surface = Surface("flat", rows, cols)
    layout = generate_graded_layout(surface, mine_count, 0, create_rng(1), grade)
    assert (layout.kind.grade, len(layout.mines)) == (None, mine_count)
    assert not layout.kind.no_guess or find_expected_stalls(surface, layout.mines, 0) is not None


def test_generate_graded_layout_rejects_unknown_grade_and_excessive_mine_count():
    with pytest.raises(RuleError, match="unknown grade 'evil'"):
        generate_graded_layout(EASY.surface, 10, 0, create_rng(1), "evil")
    with pytest.raises(RuleError, match="too many mines"):
        generate_graded_layout(EASY.surface, 80, 0, create_rng(1), GENTLE)


@parametrize_levels
def test_grade_mine_count_increases_only_for_tricky_and_fiendish(level):
    assert (
        get_grade_mine_count(level, None) == get_grade_mine_count(level, GENTLE) == level.mine_count
    )
    assert (
        level.mine_count
        <= get_grade_mine_count(level, TRICKY)
        <= get_grade_mine_count(level, FIENDISH)
    )
