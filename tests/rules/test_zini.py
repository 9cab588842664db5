"""Tests for the ZiNi metric."""

from random import Random

import pytest

from sweeper_app import Surface
from sweeper_app.rules.metrics import compute_bbbv
from sweeper_app.rules.registry import SHAPES
from sweeper_app.rules.zini import compute_zini


def test_compute_zini_matches_ms_toollib():
    oracle, rng = pytest.importorskip("ms_toollib"), Random(1)
    for _ in range(120):
        surface = Surface("flat", rng.randint(2, 16), rng.randint(2, 30))
        mine_count = rng.randint(1, max(1, surface.size // rng.choice((3, 5, 10))))
        mines = set(rng.sample(range(surface.size), mine_count))
        clues = [len(mines.intersection(neighbours)) for neighbours in surface.neighbours]
        cells = [-1 if cell in mines else clue for cell, clue in enumerate(clues)]
        rows = [
            cells[index : index + surface.cols] for index in range(0, surface.size, surface.cols)
        ]
        assert compute_zini(surface, mines) == oracle.cal_zini(rows)


def test_compute_zini_chords_across_seam():
    # On a 3x3 torus all cells are adjacent, so one open, one flag and one chord clear the board.
    assert compute_zini(Surface("torus", 3, 3), {4}) == 3
    for shape in SHAPES:
        surface, mines = Surface(shape, 9, 20), Random(2).sample(range(180), 35)
        assert compute_zini(surface, mines) < compute_bbbv(surface.neighbours, mines)
