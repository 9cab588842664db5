"""Tests platform-specific behaviour by simulating macOS, Windows, X11 and Wayland events."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QLibraryInfo, Qt
from PySide6.QtGui import QGuiApplication, QRhiDriverInfo, QWindow

from harness.app_driver import RIGHT
from sweeper_app.models.shell import key_map
from sweeper_app.render.graphics import is_cpu_device
from sweeper_app.rules.board import Tile
from sweeper_app.rules.errors import SweeperError
from sweeper_app.startup import x11
from sweeper_app.startup.macos import enable_full_tab_focus
from sweeper_app.startup.visibility_monitor import VisibilityMonitor
from tests.support.common import ROOT, build_example_json
from tests.support.sample_board import MINE_CELL, SAFE_CELL


def test_macos_control_click_marks_and_keys_page_names_command_key(flat_driver, monkeypatch):
    flat_driver.click(MINE_CELL, RIGHT, Qt.KeyboardModifier.MetaModifier)
    flat_driver.click(SAFE_CELL, modifiers=Qt.KeyboardModifier.ControlModifier)
    assert flat_driver.board.tiles[MINE_CELL] == Tile.FLAG
    assert flat_driver.board.tiles[SAFE_CELL] == Tile.CLOSED
    monkeypatch.setattr(
        key_map,
        "_format_key_label",
        lambda key_name: key_name.replace("Ctrl+", "⌘").replace("Shift+", "⇧"),
    )
    flat_driver.models.keyMap.reload()
    flat_driver.click("helpButton")
    flat_driver.click("guideKeys")
    page_text = " ".join(str(item.property("text")) for item in flat_driver.iter_items())
    assert "⌘+click" in page_text


def test_key_labels_follow_app_language_not_system_language(display_environment, tmp_path):
    code = """
import os, sys
from PySide6.QtCore import QLocale
from sweeper_app.cli.main import main
from sweeper_app.startup import window
QLocale.setDefault(QLocale("de_DE"))  # the default locale on a German system
load_window = window.load_window
def load_and_report(app, engine):
    app.settings.set("language", "de")
    load_window(app, engine)
    for code in ("de", "en"):
        app.settings.set("language", code)
        print(app.keyMap.labels["open"], flush=True)
    os._exit(0)
window.load_window = load_and_report
main(sys.argv[1:])
"""
    assert run_app_script(code, tmp_path, display_environment) == ["Leertaste", "Space"]


def run_app_script(code, profile_directory, variables):
    command = [sys.executable, "-c", code, "--data-dir", profile_directory]
    environment = os.environ | variables
    return subprocess.check_output(
        command, cwd=ROOT, env=environment, text=True, timeout=60
    ).split()


def test_macos_file_open_event_starts_replay(display_environment, tmp_path):
    (tmp_path / "a.sweeper").write_text(build_example_json())
    code = """
import sys, types
from PySide6.QtGui import QFileOpenEvent, QGuiApplication
from sweeper_app.cli.main import main
from sweeper_app.startup import start, window
start.sys = types.SimpleNamespace(platform="darwin", argv=sys.argv)
def post_open_event(app, launch):
    qt = QGuiApplication.instance()
    app.game.loaded.connect(lambda: (print(app.game.mode is app.replay), qt.exit()))
    qt.postEvent(qt, QFileOpenEvent(sys.argv[2] + "/a.sweeper"))
window.apply_launch_options = post_open_event
sys.exit(main(sys.argv[1:]))
"""
    assert run_app_script(code, tmp_path, display_environment) == ["True"]


def test_macos_full_tab_focus_reaches_menu_buttons(driver):
    def count_tab_stops():
        focused_items = set()
        for _ in range(3):
            driver.press_keys("Tab")
            focused_items.add(driver.window.activeFocusItem())
        return len(focused_items)

    QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    default_count = count_tab_stops()
    enable_full_tab_focus()
    assert (default_count, count_tab_stops()) == (1, 3)


@pytest.mark.skipif(sys.platform != "linux", reason="requires Mesa's software Vulkan driver")
def test_software_vulkan_is_detected_as_software_rendering(display_environment, tmp_path):
    code = """
import sys
from PySide6.QtGui import QGuiApplication
from sweeper_app.cli.main import main
from sweeper_app.startup import window
def connect_report(app, launch):
    graphics = app.graphics
    graphics.changed.connect(lambda: (print(graphics.softwareRendered), QGuiApplication.exit()))
window.apply_launch_options = connect_report
sys.exit(main(sys.argv[1:]))
"""
    software_variables = {"QSG_RHI_BACKEND": "vulkan", "QSG_RHI_PREFER_SOFTWARE_RENDERER": "1"}
    assert run_app_script(code, tmp_path, display_environment | software_variables) == ["True"]


@pytest.mark.parametrize(("vendor_id", "expected"), [(0x1414, True), (0x10DE, False)])
def test_is_cpu_device_detects_warp_by_vendor_and_device_id(vendor_id, expected):
    device = QRhiDriverInfo()
    device.vendorId, device.deviceId = vendor_id, 0x8C
    assert is_cpu_device(device) == expected


@pytest.mark.skipif(sys.platform != "linux", reason="requires the xcb platform plugin")
def test_x11_check_lists_package_of_each_missing_library(tmp_path):
    qt_directory = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PrefixPath))
    installed_plugin, broken_plugin = (
        prefix / "plugins/platforms/libqxcb.so" for prefix in (qt_directory, tmp_path)
    )
    x11.check_plugin(installed_plugin)
    broken_plugin.parent.mkdir(parents=True)
    (tmp_path / "lib").symlink_to(qt_directory / "lib")
    patched_bytes = installed_plugin.read_bytes().replace(b"libxcb-icccm.so", b"libxcb-other.so")
    broken_plugin.write_bytes(patched_bytes.replace(b"libxkbcommon-x11.so", b"libxkbcommon-x12.so"))
    with pytest.raises(SweeperError, match=r"install libxcb-other4 libxkbcommon-x12-0$"):
        x11.check_plugin(broken_plugin)


def test_clock_stops_when_compositor_hides_window_without_signal(flat_driver, fake_time):
    window, clock = flat_driver.window, flat_driver.models.clock
    VisibilityMonitor(window, lambda hidden: clock.setBlocked("compositor", hidden))
    for active, exposed, expected_visible in [
        (0, 1, True),
        (0, 0, False),
        (1, 0, True),
        (1, 1, True),
    ]:
        window.isActive, window.isExposed = lambda value=active: value, lambda value=exposed: value
        if active or exposed:  # Qt emits no signal when an inactive window is hidden
            window.activeChanged.emit()
        flat_driver.wait_until(
            lambda expected_visible=expected_visible: clock.is_board_visible == expected_visible
        )
        fake_time.seconds += 1
    assert flat_driver.models.game.session.clock.read() == 3000


def test_f11_exits_full_screen_entered_by_system(flat_driver):
    full_screen, windowed = QWindow.Visibility.FullScreen, QWindow.Visibility.Windowed
    for expected in (full_screen, windowed):
        flat_driver.press_keys("F11")
        flat_driver.wait_until(
            lambda expected=expected: flat_driver.window.visibility() == expected
        )
    flat_driver.window.showFullScreen()
    flat_driver.wait_until(lambda: flat_driver.window.visibility() == full_screen)
    flat_driver.press_keys("F11")
    flat_driver.wait_until(lambda: flat_driver.window.visibility() == windowed)
