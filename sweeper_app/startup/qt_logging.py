"""Prints Qt's log messages to stderr, except those known to be harmless."""

import sys

from PySide6.QtCore import QMessageLogContext, QtMsgType, qFormatLogMessage, qInstallMessageHandler

_IGNORED_PREFIXES = (
    "PulseAudioService: ",  # a machine without a sound server
    "No QtMultimedia backends found",  # `sounds.py` hides the backends on purpose
    "QUnifiedTimer::stopAnimationDriver: driver is not running",  # internal to Qt's timers
    "Member enabled of the object QQuickPinchArea overrides",  # internal to Qt 6.12
    "Pending resource cleanup queue not empty",  # on exit, after a 3D scene was closed
    "QXcbIntegration: Cannot create platform OpenGL",  # the app reports its software fallback
)


def install_message_handler() -> None:
    qInstallMessageHandler(_handle_message)


def _handle_message(message_type: QtMsgType, context: QMessageLogContext, text: str) -> None:
    if not text.startswith(_IGNORED_PREFIXES):
        print(qFormatLogMessage(message_type, context, text), file=sys.stderr)
