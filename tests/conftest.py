"""Options and fixtures shared by all tests."""

import os
from functools import partial

import pytest
from PySide6.QtCore import QLocale, QThread
from PySide6.QtGui import QGuiApplication

from checks.display import start_persistent_display
from harness.executor import ImmediateExecutor
from harness.languages import select_tour_languages
from sweeper_app.models.jobs import ThreadExecutor
from sweeper_app.models.shell.languages import list_languages

# Qt treats the first thread that calls it as the main thread, which must not be a writer thread.
QThread.currentThread()


def pytest_addoption(parser):
    parser.addoption(
        "--languages", metavar="CODES", help='languages to test: "all", or a list such as "fr,ja"'
    )


def pytest_generate_tests(metafunc):
    if "language_code" in metafunc.fixturenames:
        option_value = metafunc.config.getoption("languages")
        if option_value == "all":
            codes = list_languages()
        else:
            codes = option_value.split(",") if option_value else select_tour_languages()
        if unknown_codes := set(codes) - set(list_languages()):
            raise pytest.UsageError(
                f"unknown --languages codes: {', '.join(sorted(unknown_codes))}"
            )
        metafunc.parametrize("language_code", codes)


@pytest.fixture(scope="session")
def display():
    """A private display with software OpenGL, because the offscreen platform renders no 3D."""
    return start_persistent_display("1600x1200")


@pytest.fixture(scope="session")
def display_environment(display, qapp):
    """The display variables for subprocesses.

    Requires `qapp` so that this process connects first: Xvfb exits with its last client.
    """
    return display


@pytest.fixture(scope="session")
def qapp_cls(display):
    os.environ.update(display, QSG_RENDER_LOOP="basic", LANGUAGE="en")
    return QGuiApplication


@pytest.fixture
def qtbot(qtbot):
    """Raise the `waitUntil` timeout, whose default of 5 s is too short on a loaded machine."""
    qtbot.waitUntil = partial(qtbot.waitUntil, timeout=60_000)
    return qtbot


class FakeTime:
    def __init__(self):
        self.seconds = 1000.0

    def __call__(self):
        return self.seconds


@pytest.fixture
def fake_time():
    return FakeTime()


@pytest.fixture
def executor(request):
    return ThreadExecutor() if request.node.get_closest_marker("threads") else ImmediateExecutor()


@pytest.fixture(autouse=True)
def set_region(monkeypatch):
    """Return a function that sets the system's region. The default is "C", on every machine."""

    def set_system_locale(name):
        class FakeLocale(QLocale):
            @staticmethod
            def system():
                return QLocale(name)

        monkeypatch.setattr("sweeper_app.models.regional_formats.QLocale", FakeLocale)

    set_system_locale("C")
    return set_system_locale
