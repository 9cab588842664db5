"""Tests the touch devices of Windows and macOS, simulated with Qt's types and capabilities."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QInputDevice
from PySide6.QtTest import QTest

from sweeper_app.models.input import pointer
from sweeper_app.rules.board import Tile
from sweeper_app.startup import window
from tests.support.sample_board import BOARD, MINE_CELL, SAFE_CELL

Capability = QInputDevice.Capability
PALM_DIAMETER_PX, THUMB_DIAMETER_PX = 160, 90
# Qt keeps a pointer to each registered device.
retained_devices = []
pytestmark = pytest.mark.filterwarnings("ignore:.*QPointingDevice.setType:DeprecationWarning")


@pytest.fixture
def launch_on_platform(launch_app, monkeypatch):
    def start_app(platform):
        for module in (window, pointer):
            monkeypatch.setattr(module, "sys", SimpleNamespace(platform=platform))
        driver = launch_app()
        driver.load_diagram(BOARD)
        driver.wait_for_idle()
        return driver

    return start_app


def connect_touchpad_device(driver):
    capabilities = Capability.Position | Capability.NormalizedPosition | Capability.MouseEmulation
    retained_devices.append(QTest.createTouchDevice(QInputDevice.DeviceType.TouchPad, capabilities))
    driver.set_touch_device(retained_devices[-1])


@pytest.mark.parametrize(
    ("platform", "expected_tiles"), [("win32", (1, Tile.FLAG)), ("darwin", (Tile.CLOSED,) * 2)]
)
def test_touchpad_device_taps_and_holds_on_windows_only(
    launch_on_platform, platform, expected_tiles
):
    driver = launch_on_platform(platform)
    connect_touchpad_device(driver)
    driver.tap(SAFE_CELL)
    driver.advance_input_time(1000)
    driver.long_press(MINE_CELL)
    assert (driver.board.tiles[SAFE_CELL], driver.board.tiles[MINE_CELL]) == expected_tiles


def test_external_touch_display_scrolls_page_on_windows(launch_on_platform):
    driver = launch_on_platform("win32")
    connect_touchpad_device(driver)
    driver.resize(640, 400)
    driver.models.navigation.openPage("settings")
    driver.render_frame()
    start_y = driver.locate_item("volumeSlider").y()
    for y in range(350, 100, -50):
        driver.set_touch_points({0: QPoint(320, y)})
    assert driver.locate_item("volumeSlider").y() < start_y - 50
    driver.set_touch_points({})


def emit_touch_signal(driver, code):
    """`QTest` cannot set a contact size, so emit the signal of `TouchTracker` directly."""
    (tracker,) = (item for item in driver.iter_items() if item.property("touchCount") is not None)
    driver.evaluate_expression(tracker, code)


def press_contact(driver, cell, diameter_px):
    point = driver.locate_cell(cell)
    view_point = f"mapFromItem(null, {point.x()}, {point.y()})"
    emit_touch_signal(driver, f"touchPressed(99, {view_point}, {diameter_px})")


@pytest.mark.parametrize(
    ("platform", "diameter_px", "expected_tile"),
    [
        ("win32", PALM_DIAMETER_PX, Tile.CLOSED),
        ("win32", THUMB_DIAMETER_PX, 1),
        ("linux", PALM_DIAMETER_PX, 1),
    ],
)
def test_palm_sized_contact_does_not_tap_on_windows(
    launch_on_platform, platform, diameter_px, expected_tile
):
    driver = launch_on_platform(platform)
    press_contact(driver, SAFE_CELL, diameter_px)
    emit_touch_signal(driver, "touchReleased(99, false)")
    assert driver.board.tiles[SAFE_CELL] == expected_tile


def test_contact_that_grows_to_palm_size_plays_nothing_and_blocks_no_finger(launch_on_platform):
    driver = launch_on_platform("win32")
    press_contact(driver, MINE_CELL, THUMB_DIAMETER_PX)
    emit_touch_signal(driver, f"touchResized(99, {PALM_DIAMETER_PX})")
    driver.tap(SAFE_CELL)
    driver.advance_input_time(1000)
    emit_touch_signal(driver, "touchReleased(99, false)")
    assert (driver.board.tiles[SAFE_CELL], driver.board.tiles[MINE_CELL]) == (1, Tile.CLOSED)
