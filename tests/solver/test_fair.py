from collections import Counter
from itertools import combinations
from random import Random

import pytest

from sweeper_app.rules.board import Action, Board, Status, Tile
from sweeper_app.rules.surface import Surface
from sweeper_app.solver import fair
from sweeper_app.solver.position import Position


def build_torus_neighbours(rows, cols):
    offsets = [
        (row_delta, col_delta)
        for row_delta in (-1, 0, 1)
        for col_delta in (-1, 0, 1)
        if row_delta or col_delta
    ]
    return tuple(
        tuple(
            (row + row_delta) % rows * cols + (col + col_delta) % cols
            for row_delta, col_delta in offsets
        )
        for row in range(rows)
        for col in range(cols)
    )


def is_consistent(board, mines):
    return len(mines) == board.mine_count and all(
        cell not in mines and len(mines.intersection(board.neighbours[cell])) == tile
        for cell, tile in enumerate(board.tiles)
        if tile < Tile.CLOSED
    )


def list_closed_cells(board):
    return [cell for cell, tile in enumerate(board.tiles) if tile >= Tile.CLOSED]


def list_consistent_layouts(board):
    layouts = map(frozenset, combinations(list_closed_cells(board), board.mine_count))
    return [layout for layout in layouts if is_consistent(board, layout)]


def build_random_board(neighbours, mine_count, open_count, rng):
    board = Board(neighbours, mine_count)
    cells = rng.sample(range(len(neighbours)), mine_count + open_count)
    board.set_mines(cells[:mine_count])
    for cell in cells[mine_count:]:
        board.apply(Action.OPEN, cell)
    return board


def assert_uniform(counts, layouts):
    assert set(counts) == set(layouts)
    expected, degrees_of_freedom = counts.total() / len(layouts), len(layouts) - 1
    chi_square = sum((count - expected) ** 2 / expected for count in counts.values())
    assert chi_square < degrees_of_freedom + 4 * (2 * degrees_of_freedom) ** 0.5


@pytest.mark.parametrize("initial_layout", ["fixed", "uniform"])
def test_relocate_mines_samples_uniformly_among_layouts_with_safe_guess(initial_layout):
    # One component with a variable mine count, one with a fixed count, and unconstrained cells.
    board = Board(Surface("flat", 2, 11).neighbours, 4)
    board.set_mines({0, 4, 17, 10})
    for cell in (1, 3, 7):
        board.apply(Action.OPEN, cell)
    position, layouts, rng = Position.from_board(board), list_consistent_layouts(board), Random(1)
    safe_layouts = [layout for layout in layouts if 0 not in layout]
    counts = Counter()
    for _ in range(12 * len(safe_layouts)):
        mines = board.mines if initial_layout == "fixed" else rng.choice(layouts)
        counts[fair.relocate_mines(position, mines, [0], rng) if 0 in mines else mines] += 1
    assert len(safe_layouts) > 50
    assert_uniform(counts, safe_layouts)


@pytest.mark.parametrize("max_steps", [fair.MAX_COUNTING_STEPS, -1], ids=["exact", "local-search"])
@pytest.mark.parametrize(
    "neighbours",
    [
        Surface("flat", 4, 4).neighbours,
        Surface("mobius", 2, 8).neighbours,
        build_torus_neighbours(4, 4),
    ],
    ids=["flat", "strip", "torus"],
)
def test_relocate_mines_agrees_with_brute_force(neighbours, max_steps, monkeypatch):
    monkeypatch.setattr(fair, "MAX_COUNTING_STEPS", max_steps)
    rng, outcomes = Random(2), Counter()
    for _ in range(90):
        board = build_random_board(neighbours, 4, rng.randint(1, 7), rng)
        layouts, closed = list_consistent_layouts(board), list_closed_cells(board)
        is_forced = set(closed) == frozenset.union(*layouts)
        for mine in board.mines:
            opened = list({mine, *rng.sample(closed, rng.randrange(3))})
            safe_layouts = [layout for layout in layouts if is_forced and layout.isdisjoint(opened)]
            new_mines = fair.relocate_mines(
                Position.from_board(board), board.mines, opened, Random(mine)
            )
            assert new_mines in (safe_layouts or [None])
            outcomes[is_forced, new_mines is None] += 1
    assert len(outcomes) == 3


def test_relocate_mines_returns_consistent_layout_above_counting_limit(monkeypatch):
    monkeypatch.setattr(fair, "MAX_COUNTING_STEPS", 20_000)
    rng, board = Random(3), Board(build_torus_neighbours(30, 30), 330)
    lattice = [row * 30 + col for row in range(0, 30, 2) for col in range(0, 30, 2)]
    board.set_mines(rng.sample(sorted(set(range(900)) - set(lattice)), 330))
    for cell in lattice:
        if 1 < board.numbers[cell] < 7:
            board.apply(Action.OPEN, cell)
    assert board.status is Status.PLAYING
    mine = min(board.mines)
    new_mines = fair.relocate_mines(Position.from_board(board), board.mines, [mine], rng)
    assert mine not in new_mines
    assert is_consistent(board, new_mines)
