"""Runs the app through its entry point, and evaluates expressions from standard input.

Each input line is a Python expression in which `app` is an `AppWindow`. Each reply is a JSON line.
If `SWEEPER_HOLD_FIRST_FRAME` is set, print the window ID and read one byte before the first frame.
"""

import json
import os
import sys
import threading

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QQmlApplicationEngine

from harness.app_window import AppWindow
from sweeper_app.app import App
from sweeper_app.cli.main import main
from sweeper_app.startup import window as startup_window

_load_window = startup_window.load_window


class ExpressionServer(QObject):
    """Reads standard input on a thread, because Qt cannot poll a pipe on Windows."""

    expressionReceived = Signal(str)

    def __init__(self, window: AppWindow) -> None:
        super().__init__(window.engine)
        self._window = window
        self.expressionReceived.connect(self._evaluate_expression)
        # Duplicate the descriptor: Python aborts at exit if a thread holds the `sys.stdin` lock.
        self._input_stream = os.fdopen(os.dup(0), "rb", buffering=0)
        # On Windows, loading a DLL blocks while a read on standard input is pending.
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        threading.Thread(target=self._read_expressions, daemon=True).start()

    def _read_expressions(self) -> None:
        for line in self._input_stream:
            self.expressionReceived.emit(line.decode())
        self.expressionReceived.emit("")

    @Slot(str)
    def _evaluate_expression(self, expression: str) -> None:
        if not expression:
            self._window.window.close()
            return
        try:
            reply = {"value": eval(expression, {"app": self._window})}
        except Exception as error:
            reply = {"error": repr(error)}
        print(json.dumps(reply), flush=True)


def _load_window_and_serve(models: App, engine: QQmlApplicationEngine) -> None:
    _load_window(models, engine)
    window = AppWindow(models, engine)
    if os.environ.get("SWEEPER_HOLD_FIRST_FRAME"):
        print(int(window.window.winId()), flush=True)
        os.read(0, 1)
    ExpressionServer(window)


if __name__ == "__main__":
    # mypy rejects a direct assignment to a module's function.
    setattr(startup_window, "load_window", _load_window_and_serve)  # noqa: B010
    sys.exit(main())
