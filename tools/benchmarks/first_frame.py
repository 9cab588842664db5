"""Runs the app through its entry point, and prints a line for each frame."""

import sys

from sweeper_app.cli.main import main
from sweeper_app.startup.garbage_collection import freeze_allocations

# Import with the garbage collector settings that `main` uses for these modules.
with freeze_allocations():
    from PySide6.QtQml import QQmlApplicationEngine
    from PySide6.QtQuick import QQuickWindow

    from sweeper_app.app import App
    from sweeper_app.startup import start, window  # noqa: F401 (preloads `start`)

load_window = window.load_window


def load_window_and_report_frames(app: App, engine: QQmlApplicationEngine) -> None:
    load_window(app, engine)
    root = engine.rootObjects()[0]
    assert isinstance(root, QQuickWindow)
    root.frameSwapped.connect(lambda: print("frame", flush=True))


if __name__ == "__main__":
    # mypy rejects a direct assignment to a module's function.
    setattr(window, "load_window", load_window_and_report_frames)  # noqa: B010
    sys.exit(main())
