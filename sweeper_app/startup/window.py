"""Builds the root model, loads the window and runs the event loop."""

import signal
import sys
import time
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import shiboken6
from PySide6.QtCore import QTimer, QTranslator, QUrl
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QQmlApplicationEngine, QQmlEngine
from PySide6.QtQuick import QQuickWindow

from sweeper_app.app import App
from sweeper_app.models.registration import MODELS_URI, register_engine_singleton
from sweeper_app.paths import QML_DIRECTORY
from sweeper_app.play.clock import Clock
from sweeper_app.qml_types import register_menu_types
from sweeper_app.render.artwork_provider import ArtworkProvider, set_window_icon
from sweeper_app.render.graphics import fall_back_to_software_rendering
from sweeper_app.rules.errors import SweeperError
from sweeper_app.rules.levels import create_board_spec, find_level
from sweeper_app.startup.error_log import ErrorLog
from sweeper_app.startup.garbage_collection import freeze_allocations
from sweeper_app.startup.launch import LaunchOptions
from sweeper_app.startup.logout import install_logout_handler
from sweeper_app.startup.single_instance import SingleInstance
from sweeper_app.startup.visibility_monitor import VisibilityMonitor
from sweeper_app.storage.profile import Profile
lazy from sweeper_app.startup.launch_request import parse_launch
lazy from sweeper_app.startup.windows_touch import TouchDeviceFilter

_MAIN_QML_URL = QUrl.fromLocalFile(QML_DIRECTORY / "Sweeper" / "Main.qml")
# The displayed clock is read every second, so a longer gap means that the system was suspended.
_MAX_CLOCK_GAP_S = 4.0


def open_profile(
    profile_directory: Path, get_time: Callable[[], float] = time.perf_counter
) -> Profile:
    return Profile(profile_directory, partial(Clock, get_time, _MAX_CLOCK_GAP_S))


def run_app(instance: SingleInstance, profile: Profile, launch: LaunchOptions) -> int:
    # Qt's event loop would block Python's SIGINT handler. Every move is saved, so exiting is safe.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with freeze_allocations():
        app = App(profile)
        ErrorLog(
            profile.directory, lambda: app.game, app.notifications, profile.write_guard
        ).install()
        instance.listen(
            lambda request: _handle_forwarded_request(app, request), app, profile.write_guard
        )
        if file_opened := getattr(QGuiApplication.instance(), "fileOpened", None):  # on macOS
            file_opened.connect(lambda url: app.importer.openUrl(url))
        install_logout_handler(app.flush_saves, app)
        apply_launch_options(app, launch)
        fall_back_to_software_rendering()
        engine = QQmlApplicationEngine()
        load_window(app, engine)
    QTimer.singleShot(250, set_window_icon)  # deferred so that it does not delay the first frame
    exit_status = QGuiApplication.exec() if engine.rootObjects() else 1
    close_app(app, engine)
    if not profile.write_guard.is_writable():
        instance.remove_created_lock_file()
    return exit_status


def apply_launch_options(app: App, launch: LaunchOptions) -> None:
    if launch.error_message:
        app.notifications.post("open", launch.error_message, warning=True)
    elif launch.opened is not None:
        app.importer.open_parsed(launch.opened, Path(launch.source or "").name)
    elif launch.game is not None:
        level_name = launch.level or app.settings.preferences.get_level_name(launch.game)
        level = find_level(launch.game, level_name, launch.surface)
        app.starter.start_game(create_board_spec(level, launch.kind), launch.seed)


@cache
def register_app_types() -> None:
    """Register the `App` singleton. Each engine uses the instance that `load_window` set on it."""
    register_engine_singleton(MODELS_URI, App, lambda engine: engine.property("app"))


def load_window(app: App, engine: QQmlApplicationEngine) -> None:
    engine.addImageProvider("art", ArtworkProvider())
    register_menu_types()
    register_app_types()
    engine.setProperty("app", app)
    # Without this, the engine would delete its singleton before `app.close` has saved.
    engine.setObjectOwnership(app, QQmlEngine.ObjectOwnership.CppOwnership)
    app.languages.languageChanged.connect(engine.retranslate)
    engine.load(_MAIN_QML_URL)
    # The engine installs Qt's translator for the system language, which would translate key names.
    for translator in engine.findChildren(QTranslator):
        if QGuiApplication.removeTranslator(translator):
            app.keyMap.reload()
    window = next(iter(engine.rootObjects()), None)
    if not isinstance(window, QQuickWindow):
        return
    app.graphics.attach_window(window)
    if sys.platform == "win32":
        TouchDeviceFilter(window)
    if QGuiApplication.platformName().startswith("wayland"):
        VisibilityMonitor(window, partial(app.clock.setBlocked, "compositor"))


def close_app(app: App, engine: QQmlApplicationEngine) -> None:
    # Delete the engine first, or its bindings would read deleted models.
    shiboken6.delete(engine)
    app.close()


def _handle_forwarded_request(app: App, request: bytes) -> None:
    try:
        apply_launch_options(app, parse_launch(request))
    except SweeperError as error:
        app.notifications.post("open", str(error), warning=True)
    app.navigation.raise_window()
