"""Tests of `find_contradiction` against brute-force enumeration."""

from itertools import combinations
from random import Random

from sweeper_app.rules.board import Tile
from sweeper_app.rules.registry import FLAT
from sweeper_app.rules.surface import Surface
from sweeper_app.solver.contradiction import Contradiction, find_contradiction
from sweeper_app.solver.position import Position


def find_valid_mine_counts(position, clue_cells):
    clues = [position.clues[cell] for cell in clue_cells]
    layouts = (mask for mask in range(1 << len(position.tiles)) if not mask & ~position.closed)
    return {
        layout.bit_count()
        for layout in layouts
        if all((layout & cells).bit_count() == mine_count for cells, mine_count in clues)
    }


def test_find_contradiction_returns_smallest_conflict_or_valid_mine_counts():
    rng, neighbours, sizes = Random(1), Surface(FLAT, 3, 3).neighbours, set()
    for _ in range(300):
        tiles = bytes(rng.choice([0, 1, 1, 2, 3, *[Tile.CLOSED] * 6]) for _ in neighbours)
        position = Position(neighbours, tiles, rng.randrange(6))
        contradiction = find_contradiction(position)
        valid_counts = find_valid_mine_counts(position, position.clues)
        if position.mine_count in valid_counts:
            assert contradiction is None
        elif valid_counts:
            assert contradiction == Contradiction((), tuple(sorted(valid_counts)))
        else:
            assert not find_valid_mine_counts(position, contradiction.clues)
            smaller_subsets = combinations(position.clues, len(contradiction.clues) - 1)
            assert all(find_valid_mine_counts(position, subset) for subset in smaller_subsets)
            sizes.add(len(contradiction.clues))
    assert sizes >= {1, 2, 3}
