"""Tests for `iter_symmetries`."""

from random import Random

import pytest

from sweeper_app import Surface
from sweeper_app.rules.symmetry import iter_symmetries


@pytest.mark.parametrize(
    ("shape", "size", "expected_count"),
    [
        ("flat", (4, 6), 3),
        ("flat", (5, 5), 7),
        ("cylinder", (5, 8), 4 * 8 - 1),
        ("mobius", (5, 8), 4 * 8 - 1),
        ("torus", (5, 8), 4 * 40 - 1),
        ("klein", (5, 8), 4 * 8 - 1),
        ("klein", (6, 8), 8 * 8 - 1),
    ],
)
def test_iter_symmetries_yields_all_adjacency_preserving_permutations(shape, size, expected_count):
    surface = Surface(shape, *size)
    permutations, neighbours = list(iter_symmetries(surface, Random(1))), surface.neighbours
    assert len(set(permutations)) == len(permutations) == expected_count
    for permutation in permutations:
        assert sorted(permutation) == list(range(surface.size))
        for cell, mapped_cell in enumerate(permutation):
            mapped_neighbours = {permutation[neighbour] for neighbour in neighbours[cell]}
            assert mapped_neighbours == set(neighbours[mapped_cell])
