from itertools import product

import numpy as np
import pytest

from sweeper_app.rules.topology import Join, Topology

parametrize_topologies = pytest.mark.parametrize(
    "topology", [Topology(4, 9, *joins) for joins in product(Join, Join)], ids=repr
)
UNROLLED_POSITIONS = list(product(range(-9, 13), range(-20, 29)))


@pytest.mark.parametrize(
    ("row_join", "column_join", "beyond_last_column", "beyond_last_row"),
    [
        (Join.OPEN, Join.OPEN, None, None),
        (Join.OPEN, Join.WRAPPED, 9, None),
        (Join.OPEN, Join.FLIPPED, 18, None),
        (Join.WRAPPED, Join.FLIPPED, 18, 2),
        (Join.FLIPPED, Join.WRAPPED, 9, 6),
    ],
)
def test_get_cell_applies_join_beyond_last_row_and_column(
    row_join, column_join, beyond_last_column, beyond_last_row
):
    topology = Topology(4, 9, row_join, column_join)
    assert (topology.get_cell(1, 9), topology.get_cell(4, 2)) == (
        beyond_last_column,
        beyond_last_row,
    )


@parametrize_topologies
def test_find_nearest_position_inverts_get_cell_and_clamp_stays_in_bounds(topology):
    for row, col in UNROLLED_POSITIONS:
        if (cell := topology.get_cell(row, col)) is not None:
            assert topology.find_nearest_position(cell, row + 0.5, col + 0.5) == (row, col)
        assert topology.get_cell(*topology.clamp_position(row, col)) is not None


@parametrize_topologies
def test_map_to_cells_matches_get_cell_for_arrays(topology):
    positions = [
        position for position in UNROLLED_POSITIONS if topology.get_cell(*position) is not None
    ]
    cells = topology.map_to_cells(*np.array(positions).T)
    assert cells.tolist() == [topology.get_cell(*position) for position in positions]


@parametrize_topologies
def test_is_across_seam_is_true_when_neighbour_is_outside_first_period(topology):
    for row, col, row_delta, col_delta in product(range(4), range(9), (-1, 0, 1), (-1, 0, 1)):
        cell, other = (
            topology.get_cell(row, col),
            topology.get_cell(row + row_delta, col + col_delta),
        )
        is_inside = 0 <= row + row_delta < 4 and 0 <= col + col_delta < 9
        is_corner = not (0 <= row + row_delta < 4 or 0 <= col + col_delta < 9)
        if other is not None and not is_corner:
            assert topology.is_across_seam(cell, other) != is_inside
