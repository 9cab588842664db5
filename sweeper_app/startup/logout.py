"""Saves the game when the operating system ends the user's session."""

import os
import signal
import sys
from collections.abc import Callable

from PySide6.QtCore import QObject, QSocketNotifier
from PySide6.QtGui import QGuiApplication


def install_logout_handler(save: Callable[[], None], parent: QObject) -> None:
    application = QGuiApplication.instance()
    assert isinstance(application, QGuiApplication)
    # Windows terminates the process after this signal, without returning from the event loop.
    application.aboutToQuit.connect(save)
    if sys.platform != "win32":
        # Python signal handlers cannot run while Qt waits for events, so use a wakeup pipe.
        read_fd, write_fd = os.pipe()
        os.set_blocking(write_fd, False)
        signal.set_wakeup_fd(write_fd)
        for signal_number in (signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(signal_number) != signal.SIG_IGN:  # `nohup` ignores SIGHUP
                signal.signal(signal_number, lambda *_: None)
        notifier = QSocketNotifier(read_fd, QSocketNotifier.Type.Read, parent)
        notifier.activated.connect(lambda: application.exit(0))
