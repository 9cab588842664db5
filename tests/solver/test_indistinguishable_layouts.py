from itertools import islice

import pytest

from sweeper_app import Surface
from sweeper_app.rules.layout import create_rng, iter_random_layouts
from sweeper_app.solver.bitmask import get_neighbour_masks, to_mask
from sweeper_app.solver.indistinguishable_layouts import AmbiguityDetector
from sweeper_app.solver.no_guess_solver import NoGuessSolver


def iter_layout_masks(surface, mine_count, layout_count):
    layouts = iter_random_layouts(surface.neighbours, mine_count, 0, create_rng(1))
    return map(to_mask, islice(layouts, layout_count))


@pytest.mark.parametrize(
    "surface",
    [
        Surface(*size)
        for size in [
            ("flat", 2, 9),
            ("flat", 3, 4),
            ("flat", 9, 3),
            ("flat", 8, 8),
            ("mobius", 2, 8),
            ("mobius", 3, 8),
            ("mobius", 6, 9),
            ("cylinder", 2, 7),
            ("cylinder", 8, 3),
            ("torus", 3, 8),
            ("torus", 7, 7),
            ("klein", 8, 3),
            ("klein", 6, 9),
        ]
    ],
    ids=str,
)
def test_ambiguity_detector_rejects_only_unsolvable_layouts(surface):
    detector = AmbiguityDetector(surface.neighbours)
    neighbour_masks = get_neighbour_masks(surface.neighbours)
    rejected = [
        layout
        for cells_per_mine in (6, 4, 3, 2)
        for layout in iter_layout_masks(surface, surface.size // cells_per_mine, 150)
        if detector.is_ambiguous(layout)
    ]
    assert rejected
    assert not any(NoGuessSolver(neighbour_masks, layout, 0).solve() for layout in rejected)


def test_ambiguity_detector_rejects_most_layouts_of_large_board():
    surface = Surface("flat", 80, 128)
    detector = AmbiguityDetector(surface.neighbours)
    assert sum(map(detector.is_ambiguous, iter_layout_masks(surface, 2000, 100))) > 85
