import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeper_app import LEVELS, RuleError, Surface, find_level
from tests.support.common import SURFACE_KINDS, generate_surfaces, quick_settings


def get_neighbour_positions(surface, row, col):
    return {surface.position(cell) for cell in surface.neighbours[surface.cell(row, col)]}


def test_standard_levels_have_expected_sizes_and_mine_counts():
    assert [(level.game, level.name, level.surface, level.mine_count) for level in LEVELS] == [
        ("cybergrid", "easy", Surface("flat", 9, 9), 10),
        ("cybergrid", "normal", Surface("flat", 12, 20), 38),
        ("cybergrid", "hard", Surface("flat", 16, 30), 99),
        ("mobius", "beginner", Surface("mobius", 4, 40), 16),
        ("mobius", "intermediate", Surface("mobius", 8, 80), 64),
        ("mobius", "expert", Surface("mobius", 16, 160), 256),
    ]


def test_find_level_lists_valid_names_for_level_of_other_game():
    with pytest.raises(RuleError, match="beginner, intermediate, expert"):
        find_level("mobius", "easy")


def test_flat_surface_does_not_wrap():
    assert get_neighbour_positions(Surface("flat", 9, 9), 0, 8) == {(0, 7), (1, 7), (1, 8)}


def test_mobius_seam_joins_mirrored_rows():
    strip = Surface("mobius", 4, 40)
    assert get_neighbour_positions(strip, 0, 0) == {(0, 1), (1, 0), (1, 1), (3, 39), (2, 39)}
    assert {position for position in get_neighbour_positions(strip, 1, 0) if position[1] == 39} == {
        (1, 39),
        (2, 39),
        (3, 39),
    }


@quick_settings
@given(generate_surfaces("mobius"))
def test_mobius_edge_cells_have_five_neighbours_and_interior_cells_eight(strip):
    for cell, neighbours in enumerate(strip.neighbours):
        assert len(neighbours) == (5 if strip.position(cell)[0] in (0, strip.rows - 1) else 8)


def test_get_unrolled_cell_mirrors_rows_in_odd_periods():
    strip = Surface("mobius", 4, 40)
    positions = [strip.position(strip.get_unrolled_cell(1, column)) for column in (-35, 5, 45, 85)]
    assert positions == [(2, 5), (1, 5), (2, 5), (1, 5)]
    assert strip.get_unrolled_cell(4, 5) is None


@pytest.mark.parametrize("kind", SURFACE_KINDS)
@quick_settings
@given(data=st.data())
def test_neighbours_are_symmetric_and_distinct(kind, data):
    table = data.draw(generate_surfaces(kind)).neighbours
    for cell, neighbours in enumerate(table):
        assert len({cell, *neighbours}) == len(neighbours) + 1
        assert all(cell in table[other] for other in neighbours)


@pytest.mark.parametrize(
    ("kind", "valid_size", "invalid_size", "message"),
    [
        ("flat", (2, 2), (1, 2), "too small"),
        ("flat", (2, 2), (2, 1), "too small"),
        ("mobius", (2, 8), (2, 7), "too small"),
        ("flat", (320, 2), (321, 2), "at most 320"),
        ("mobius", (32, 320), (33, 311), "at most 10240"),
    ],
)
def test_surface_accepts_size_at_limit_and_rejects_size_beyond_limit(
    kind, valid_size, invalid_size, message
):
    assert len(Surface(kind, *valid_size).neighbours) == valid_size[0] * valid_size[1]
    with pytest.raises(RuleError, match=message):
        Surface(kind, *invalid_size)
