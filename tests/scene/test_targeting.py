"""Tests the computation of the camera's target position."""

import math

import pytest

from sweeper_app.scene.targeting import (
    VisibleRadius,
    clamp_target_row,
    compute_follow_column,
    compute_group_target,
    fits_in_view,
)

RADIUS = VisibleRadius(columns=5, rows=3)


@pytest.mark.parametrize(
    ("position", "rows_wrap", "expected"),
    [
        ((8, 4), True, True),
        ((9, 0), True, False),
        ((9, 0), False, False),
        ((0, 5), True, False),
        ((0, 5), False, True),
    ],
)
def test_fits_in_view_checks_rows_only_if_they_wrap(position, rows_wrap, expected):
    assert fits_in_view([(0, 0), position], RADIUS, rows_wrap) is expected


@pytest.mark.parametrize(
    ("position", "expected"),
    [((18, 8), (14, 5)), ((19, 8), (10, 5)), ((18, 9), (14, 2)), ((1, -5), (10, 2))],
)
def test_group_target_uses_first_position_on_axis_that_does_not_fit(position, expected):
    assert compute_group_target([(10, 2), position], RADIUS) == expected


def test_group_target_is_bounding_box_centre_not_mean():
    assert compute_group_target([(0, 0), (1, 1), (8, 90)], VisibleRadius(5, math.inf)) == (4, 45)


@pytest.mark.parametrize(
    ("cursor_column", "column_radius", "expected"),
    [(25, 10, 20), (30, 10, 24.5), (10, 10, 15.5), (30, 4, 28.5), (30, 2, 30)],
)
def test_follow_column_moves_only_to_edge_of_dead_zone(cursor_column, column_radius, expected):
    assert compute_follow_column(20, cursor_column, column_radius) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("row", "row_radius", "expected"), [(1, 3, 3), (7, 3, 7), (15, 3, 13), (1, 20, 8)]
)
def test_clamp_target_row_keeps_view_within_board(row, row_radius, expected):
    assert clamp_target_row(row, row_radius, row_count=16) == expected
