"""Creates the Qt application, then opens the window or forwards to a running instance."""

import os
import sys

from PySide6.QtGui import QGuiApplication

from sweeper_app import __version__
from sweeper_app.rules.errors import SweeperError
from sweeper_app.startup import qt_logging, window, x11
from sweeper_app.startup.launch import LaunchOptions
from sweeper_app.startup.single_instance import SingleInstance
from sweeper_app.storage.profile_directory import get_default_profile_directory
lazy from sweeper_app.startup.launch_request import dump_launch


def start_app(launch: LaunchOptions) -> int:
    _check_display()
    _create_application()
    profile_directory = launch.data_dir or get_default_profile_directory()
    instance = SingleInstance(profile_directory)
    if not instance.acquire_or_forward(lambda: _serialize_request(launch)):
        return 0
    qt_logging.install_message_handler()
    return window.run_app(instance, window.open_profile(profile_directory), launch)


def _serialize_request(launch: LaunchOptions) -> bytes:
    """Wrap `dump_launch`, whose lazy import is resolved only when a request is forwarded."""
    return dump_launch(launch)


def _check_display() -> None:
    variable_names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux":
        if not any(map(os.environ.get, variable_names)):
            raise SweeperError("there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set")
        x11.check_libraries()


def _create_application() -> None:
    """Create the `QGuiApplication`. PySide holds the reference to it."""
    # Qt sizes its texture atlas from the window, which gives four times the area that is needed.
    os.environ.setdefault("QSG_ATLAS_WIDTH", "1024")
    os.environ.setdefault("QSG_ATLAS_HEIGHT", "512")
    # Greyscale text antialiasing uses a much simpler shader than subpixel antialiasing.
    os.environ.setdefault("QSG_DISTANCEFIELD_ANTIALIASING", "gray")
    # By default Qt waits 5 ms for more input before rendering a frame. Below 2 ms, a press that
    # accompanies a pointer move often misses that move's frame and is delayed until the next.
    os.environ.setdefault("QT_QPA_UPDATE_IDLE_TIME", "2")
    # Windows synthesizes a right click after a long press, which would remove the new flag.
    os.environ.setdefault("QT_QUICK_ALLOW_SYNTHETIC_RIGHT_CLICK", "0")
    application_class = QGuiApplication
    if sys.platform == "darwin":
        from sweeper_app.startup.macos import MacApplication  # its Qt types are slow to initialise

        application_class = MacApplication
    # macOS resends each argument as a file-open event unless Qt receives it in `sys.argv`.
    application = application_class(sys.argv)
    application.setApplicationName("Sweeper")
    application.setDesktopFileName("sweeper-app")
    application.setApplicationVersion(__version__)
