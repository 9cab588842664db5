"""Tests for interpolating paint strokes."""

from sweeper_app.input.events import PointerSample
from sweeper_app.input.strokes import interpolate_positions


def create_sample(row, column, cell_size_px=40):
    return PointerSample(0, cell_size_px * column, cell_size_px * row, 0, row, column)


def test_interpolate_positions_includes_cells_between_samples():
    positions = interpolate_positions(create_sample(0.5, 0.5), create_sample(3.5, 3.5))
    assert positions == [(0, 0), (1, 1), (2, 2), (3, 3)]


def test_interpolate_positions_returns_only_endpoints_across_gap_in_surface():
    positions = interpolate_positions(create_sample(0.5, 0.5, 1), create_sample(0.5, 20.5, 1))
    assert positions == [(0, 0), (0, 20)]


def test_interpolate_positions_returns_only_end_when_start_is_outside_board():
    assert interpolate_positions(PointerSample(0, 0, 0), create_sample(2.5, 7.5)) == [(2, 7)]
