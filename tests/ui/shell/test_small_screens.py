"""Tests the layout of the menu and the pages in small windows."""

import sys

import pytest
from PySide6.QtCore import QRect

from harness.desktop import DesktopDriver, start_desktop
from harness.layout_check import MIN_WINDOW_SIZES, find_layout_defects
from harness.screen_tour import DEFAULT_DIAGRAM, PAGES
from sweeper_app.formats.save import SHARED_SLOT, Save
from sweeper_app.models.shell.window_geometry import (
    MIN_WINDOW_SIZE,
)
from sweeper_app.play.board_diagram import create_session_from_diagram
from sweeper_app.rules.board import Action
from sweeper_app.rules.kinds import RANKED_KINDS
from sweeper_app.rules.levels import LEVELS
from sweeper_app.rules.registry import FLAT, MOBIUS
from sweeper_app.rules.surface import Surface
from sweeper_app.storage.best_times import BestTimeEntry
from tests.support.qml_items import get_scene_rect

LAPTOP_SIZES = [(853, 533), (853, 470), (1093, 560)]
# The minimum window size, and sizes on both sides of each layout breakpoint.
BREAKPOINT_SIZES = [(400, 400), (619, 400), (620, 400), (620, 599), (620, 600), (500, 500)]


@pytest.fixture
def full_menu(driver):
    """A driver whose menu has maximal content: Continue, Unfinished and long best times."""
    driver.set_preferences(reduced_motion=True)
    for level in LEVELS:
        for kind in RANKED_KINDS:
            driver.models.profile.best_times.submit_entry(
                level, kind, BestTimeEntry(3_599_999, 1_790_000_000_000, "a", True)
            )
    session = create_session_from_diagram(
        Surface(FLAT, 4, 14), DEFAULT_DIAGRAM, driver.models.profile.create_clock()
    )
    driver.models.starter.resume_game(Save(session, slot=SHARED_SLOT))
    for kind in (MOBIUS, FLAT):
        driver.load_diagram(DEFAULT_DIAGRAM, kind)
        driver.models.moveQueue.play_move(Action.FLAG, 2)
    driver.models.navigation.navigateBack()
    driver.render_frame()
    assert driver.is_visible("continueButton")
    assert driver.is_visible("link-unfinished")
    return driver


def get_pixel_rect(driver, name):
    return get_scene_rect(driver, name).toRect()


def is_in_window(driver, name):
    return QRect(0, 0, driver.window.width(), driver.window.height()).contains(
        get_pixel_rect(driver, name)
    )


def open_page(driver, page):
    driver.models.navigation.openPage(page)
    driver.wait_for_progress_page()


def test_full_menu_fits_without_scrolling(full_menu, language_code):
    for size in [*MIN_WINDOW_SIZES.values(), *LAPTOP_SIZES]:
        full_menu.resize(*size)
        for game, kind in (("mobius", "random"), ("cybergrid", "fair"), ("mobius", "fiendish")):
            full_menu.set_preferences(language=language_code, game=game, **{f"{game}_kind": kind})
            assert find_layout_defects(full_menu) == [], size
            assert not full_menu.evaluate_expression("menuScroller", "overflows"), size
            assert (
                get_pixel_rect(full_menu, "continueButton").bottom()
                < get_pixel_rect(full_menu, "newGameButton").top()
            )


def test_every_page_fits_laptop_and_breakpoint_sizes(full_menu, language_code):
    full_menu.set_preferences(language=language_code, game="mobius")
    defects = []
    for page in ("", "guide", *PAGES):
        open_page(full_menu, page)
        for size in [*MIN_WINDOW_SIZES.values(), *LAPTOP_SIZES, *BREAKPOINT_SIZES]:
            full_menu.resize(*size)
            defects += [
                f"{page or 'menu'} at {size}: {defect}" for defect in find_layout_defects(full_menu)
            ]
    assert not defects, "\n".join(defects)


def test_menu_scrolls_by_focus_and_wheel_at_minimum_size(full_menu):
    full_menu.resize(400, 400)
    assert not is_in_window(full_menu, "link-progress")
    full_menu.press_keys("Down", "Down", "Right", "Right")
    assert full_menu.window.activeFocusItem().objectName() == "link-progress"
    assert is_in_window(full_menu, "link-progress")
    assert not is_in_window(full_menu, "card-mobius")
    full_menu.turn_wheel("newGameButton", 10)
    full_menu.wait_until(lambda: is_in_window(full_menu, "card-mobius"))


def test_arrow_keys_move_focus_between_menu_columns(driver):
    driver.resize(640, 400)
    focused_names = []
    for key in ("Left", "Up", "Up", "Left"):
        driver.press_keys(key)
        focused_names.append(driver.window.activeFocusItem().objectName())
    assert focused_names == ["link-custom", "shape-mobius", "card-mobius", "card-cybergrid"]


@pytest.mark.parametrize(
    ("page", "name"),
    [
        ("custom", "customStartButton"),
        ("daily", "playDaily-cybergrid"),
        ("progress", "firstGameButton"),
    ],
)
def test_primary_button_is_visible_without_scrolling_in_short_window(driver, page, name):
    driver.resize(640, 400)
    open_page(driver, page)
    assert is_in_window(driver, name)


@pytest.mark.parametrize(
    ("name", "expression", "defect"),
    [
        ("link-open", "height = 43", "'link-open' is only"),
        ("link-open", "x = 380", "'link-open' is clipped"),
        ("menuScroller", "interactive = false", "'link-daily' is clipped"),
        ("menuScroller", "contentHeight = height + 10", "'link-daily' is clipped"),
    ],
)
def test_layout_check_reports_small_or_unreachable_button(driver, name, expression, defect):
    driver.resize(400, 400)
    assert find_layout_defects(driver) == []
    driver.evaluate_expression(name, expression)
    assert defect in " ".join(find_layout_defects(driver))


def test_min_window_size_matches_qml_minimum_size(driver):
    assert driver.window.minimumSize() == MIN_WINDOW_SIZE


@pytest.mark.skipif(sys.platform != "linux", reason="requires X11 and a window manager")
def test_scaled_screen_starts_maximised_and_restored_window_fits(tmp_path):
    is_maximised = "app.window.visibility().name == 'Maximized'"
    has_frame = "app.window.frameMargins().top() > 0"
    is_on_screen = "app.window.screen().availableGeometry().contains(app.window.frameGeometry())"
    with start_desktop("1280x800") as variables:
        for is_first_launch in (True, False):
            driver = DesktopDriver(variables | {"QT_SCALE_FACTOR": "1.5"}, tmp_path)
            try:
                driver.wait_until(f"{has_frame} and ({is_maximised}) == {is_first_launch}")
                driver.evaluate_expression("app.window.showNormal()")
                driver.wait_until(f"not app.models.settings.isWindowMaximised() and {is_on_screen}")
            finally:
                assert driver.close() == ""
