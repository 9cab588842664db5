"""Fixtures that launch the app with its window."""

import pytest

from harness.app_driver import AppDriver
from sweeper_app.rules.registry import FLAT, MOBIUS
from sweeper_app.startup.launch import LaunchOptions
from tests.support.sample_board import BOARD


@pytest.fixture
def launch_app(qtbot, tmp_path, fake_time, executor):
    """Return a function that (re)starts the app. A Qt warning or an exception fails the test."""
    drivers = []

    def open_app(*arguments, **options):
        for driver in drivers:
            driver.close()
        drivers.append(
            AppDriver(tmp_path, LaunchOptions(None, *arguments, **options), fake_time, executor)
        )
        return drivers[-1]

    yield open_app
    for driver in drivers:
        driver.close()


@pytest.fixture
def driver(launch_app):
    return launch_app()


def show_board(driver, view):
    driver.set_preferences(strip_layout="ribbon" if view == "ribbon" else "strip")
    driver.load_diagram(BOARD, FLAT if view == "flat" else MOBIUS)
    if view == "strip":
        driver.models.cursor.move_by(0, 0)
        driver.models.cursor.move_to(0, 20, False)
    driver.wait_for_idle()
    return driver


@pytest.fixture(params=["flat", "strip", "ribbon"])
def view(request):
    return request.param


@pytest.fixture
def board_driver(driver, view):
    """A driver that displays `BOARD`, parametrised over the three views."""
    return show_board(driver, view)


@pytest.fixture
def flat_driver(driver):
    return show_board(driver, "flat")


def open_strip(launch_app, level):
    driver = launch_app("mobius", level, seed=1)
    driver.set_preferences(reduced_motion=True)
    driver.press_keys("0")
    driver.wait_for_idle()
    return driver


@pytest.fixture
def strip_driver(launch_app):
    return open_strip(launch_app, "beginner")


@pytest.fixture
def expert_driver(launch_app):
    return open_strip(launch_app, "expert")


@pytest.fixture(autouse=True)
def _simulate_hardware_graphics(monkeypatch):
    """Report software Vulkan and Direct3D as a GPU, so that tests cover the hardware code path."""
    monkeypatch.setattr("sweeper_app.render.graphics.is_cpu_device", lambda device: False)
