"""Runs the app in a subprocess on X11, and drives it with X server input events."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from checks.display import start_display

_TOOLS_DIRECTORY = Path(__file__).parents[1]
_PROCESS_TIMEOUT_S = 540
LEFT, MIDDLE, RIGHT, WHEEL_DOWN = 1, 2, 3, 5


@contextmanager
def start_desktop(size: str = "1400x900", *options: str) -> Iterator[dict[str, str]]:
    """Start Xvfb with `options` and a window manager. Yield the environment for X clients."""
    with start_display(size, *options) as display_environment:
        environment = {
            **os.environ,
            **display_environment,
            "PYTHONPATH": f"{_TOOLS_DIRECTORY}:{_TOOLS_DIRECTORY.parent}",
        }
        environment.pop("QSG_RENDER_LOOP", None)
        devnull = subprocess.DEVNULL
        with subprocess.Popen(
            ["openbox"], env=environment, stdout=devnull, stderr=devnull
        ) as window_manager:
            try:
                probe_command = ["xdotool", "get_num_desktops"]
                run_probe = partial(
                    subprocess.call, probe_command, env=environment, stdout=devnull, stderr=devnull
                )
                wait_until(lambda: run_probe() == 0)
                yield environment
            finally:
                window_manager.terminate()


def wait_until(condition: Callable[[], object], timeout_s: float = 30) -> None:
    deadline = time.monotonic() + timeout_s
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"{condition!r} was still false after {timeout_s} s")
        time.sleep(0.01)


class DesktopDriver:
    def __init__(
        self,
        environment: dict[str, str],
        profile_directory: Path,
        *arguments: str,
        early_keys: Sequence[str] = (),
    ) -> None:
        """`early_keys` are pressed after the window opens and before its first frame."""
        self.environment = environment
        self._stderr_file = tempfile.TemporaryFile("w+")  # noqa: SIM115 (close() closes it)
        self.process = subprocess.Popen(
            [
                sys.executable,
                "-m",
                "harness.instrumented_app",
                "--data-dir",
                str(profile_directory),
                *arguments,
            ],
            env=environment | {"SWEEPER_HOLD_FIRST_FRAME": "1" if early_keys else ""},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._stderr_file,
            text=True,
        )
        self._deadline = time.monotonic() + _PROCESS_TIMEOUT_S
        if early_keys:
            self._press_early_keys(early_keys)
        self.wait_until("app.window.isExposed() and app.window.isActive()")
        self.window_id = self.evaluate_expression("int(app.window.winId())")
        self.pixel_ratio = self.evaluate_expression("app.window.devicePixelRatio()")

    def close(self) -> str:
        """Stop the app and return its standard error output."""
        try:
            self.process.communicate(timeout=20)
        finally:
            self.process.kill()
        with self._stderr_file:
            self._stderr_file.seek(0)
            return self._stderr_file.read()

    def evaluate_expression(self, expression: str) -> Any:
        assert self.process.stdin
        assert self.process.stdout
        if time.monotonic() > self._deadline:
            raise TimeoutError(f"the app process exceeded its timeout of {_PROCESS_TIMEOUT_S} s")
        print(expression, file=self.process.stdin, flush=True)
        reply = json.loads(self.process.stdout.readline() or '{"error": "the app has exited"}')
        if "error" in reply:
            raise RuntimeError(f"{expression}: {reply['error']}")
        return reply["value"]

    def wait_until(self, expression: str) -> None:
        wait_until(lambda: self.evaluate_expression(expression))

    def wait_for_idle(self) -> None:
        """Require three equal states, since any event loop iteration may start an animation."""
        states: list[object] = []

        def is_idle() -> bool:
            expression = "not app.is_animating() and app.get_view_state()"
            states.append(self.evaluate_expression(expression))
            return bool(states[-1]) and states[-3:] == [states[-1]] * 3

        wait_until(is_idle)

    def read_tiles(self) -> bytes:
        return bytes.fromhex(self.evaluate_expression("app.models.game.board.tiles.hex()"))

    def locate_target(self, target: int | str) -> tuple[int, int]:
        """Return the window coordinates, in device pixels, of a cell or a named item."""
        method_name = "locate_cell" if isinstance(target, int) else "locate_item"
        x, y = self.evaluate_expression(f"app.{method_name}({target!r}).toTuple()")
        return round(x * self.pixel_ratio), round(y * self.pixel_ratio)

    def run_xdotool(self, *arguments: object) -> None:
        subprocess.run(
            ["xdotool", *map(str, arguments)], env=self.environment, check=True, timeout=30
        )

    def click(self, target: int | str | tuple[int, int], button: int = LEFT) -> None:
        point = target if isinstance(target, tuple) else self.locate_target(target)
        self.run_xdotool(
            "mousemove", "--window", self.window_id, *point, "click", "--delay", 0, button
        )

    def press_keys(self, *key_names: str) -> None:
        self.run_xdotool("key", "--delay", 4, *key_names)

    def _press_early_keys(self, key_names: Sequence[str]) -> None:
        assert self.process.stdin
        assert self.process.stdout
        window_id = self.process.stdout.readline()
        command = ["xdotool", "getwindowfocus", "-f"]
        wait_until(
            lambda: subprocess.check_output(command, env=self.environment, text=True) == window_id
        )
        self.press_keys(*key_names)
        print(file=self.process.stdin, flush=True)
