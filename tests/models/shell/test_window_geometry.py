"""Tests fitting the window to a screen's available area."""

import pytest
from PySide6.QtCore import QRect

from sweeper_app.models.shell.window_geometry import (
    FRAME_MARGINS,
    MIN_WINDOW_SIZE,
    fit_to_screen,
    is_small_screen,
)

AVAILABLE_AREAS = [QRect(0, 0, 853, 485), QRect(0, 25, 1093, 589), QRect(-1920, 40, 1920, 1040)]


@pytest.mark.parametrize("available_area", AVAILABLE_AREAS)
@pytest.mark.parametrize(
    "geometry",
    [QRect(), QRect(0, 0, 1280, 800), QRect(9000, -4000, 5000, 700), QRect(840, 470, 10, 10)],
)
def test_fit_to_screen_keeps_frame_inside_available_area(available_area, geometry):
    fitted_geometry = fit_to_screen(geometry, available_area)
    assert available_area.contains(fitted_geometry.marginsAdded(FRAME_MARGINS))
    assert fitted_geometry.size().expandedTo(MIN_WINDOW_SIZE) == fitted_geometry.size()
    assert fit_to_screen(fitted_geometry, available_area) == fitted_geometry


def test_fit_to_screen_keeps_title_bar_on_undersized_screen():
    assert fit_to_screen(QRect(), QRect(0, 0, 640, 400)).marginsAdded(FRAME_MARGINS).top() == 0


def test_is_small_screen_distinguishes_laptop_from_desktop_areas():
    assert [is_small_screen(available_area) for available_area in AVAILABLE_AREAS] == [
        True,
        True,
        False,
    ]
