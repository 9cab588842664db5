"""Measures right-click-to-flag latency against two other games and a bare QML window."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import product
from pathlib import Path

from benchmarks.pointer import Pointer, start_monitored_desktop
from benchmarks.report import compute_median_and_p99, print_row
from harness.desktop import LEFT, RIGHT

# Less than the 99 mines of the Hard level, so that no game runs out of flags.
FLAG_COUNT = 60
SWEEPER, GNOME = "Sweeper", "GNOME Mines"
# Maps a game to its Debian package and its command for 30 by 16 cells with 99 mines.
BASELINE_GAMES = {
    GNOME: ("gnome-mines", ["gnome-mines", "--big"]),
    "Simon Tatham's Mines": ("sgt-puzzles", ["sgt-mines", "30x16n99"]),
}
# Maps a label to the delay, in seconds, from the pointer move to the press. A game may still be
# drawing its hover highlight at the press. With None, the highlight has finished.
CASES = {
    "The pointer rests on the cell": None,
    "The press comes with the pointer": 0,
    "The press comes 5 ms after the pointer": 0.005,
}
# Screen points inside every game's board. `FLAG_POINTS` are more than one cell apart, and far
# from the opening at `FIRST_CLICK`.
FIRST_CLICK = (170, 215)
FLAG_POINTS = list(product(range(1065, 430, -45), range(185, 700, 45)))


def find_game_commands() -> dict[str, list[str]]:
    commands = {
        SWEEPER: [sys.executable, "-m", "sweeper_app", "--game", "cybergrid", "--level", "hard"]
    }
    search_path = os.pathsep.join([*os.get_exec_path(), "/usr/games"])
    for name, (package, (program, *arguments)) in BASELINE_GAMES.items():
        if executable := shutil.which(program, path=search_path):
            commands[name] = [executable, *arguments]
        else:
            print(f"{name} is not installed, so it is left out. On Debian: apt install {package}")
    baseline_script = Path(__file__).with_name("bare_window.py")
    return commands | {"A bare QML window": [sys.executable, str(baseline_script), "click"]}


@contextmanager
def start_game(command: list[str]) -> Iterator[Pointer]:
    """Run `command` on a new desktop, open the first cell, and yield the desktop's `Pointer`."""
    with tempfile.TemporaryDirectory() as home, start_monitored_desktop() as (environment, pointer):
        # Isolate the game from the user's data, settings and desktop session.
        environment.pop("WAYLAND_DISPLAY", None)
        environment.update(XDG_DATA_HOME=home, XDG_CONFIG_HOME=home, GSETTINGS_BACKEND="memory")
        environment.update(DBUS_SESSION_BUS_ADDRESS="disabled:", NO_AT_BRIDGE="1")
        with subprocess.Popen(command, env=environment) as process:
            try:
                move_window(environment)
                pointer.move(*FIRST_CLICK)
                time.sleep(0.2)
                pointer.set_button(LEFT, True)
                pointer.set_button(LEFT, False)
                time.sleep(1)
                yield pointer
            finally:
                process.kill()


def move_window(environment: dict[str, str]) -> None:
    command = ["xdotool", "getactivewindow", "windowsize", "1280", "800", "windowmove", "20", "20"]
    deadline = time.monotonic() + 30
    while subprocess.call(command, env=environment, stderr=subprocess.DEVNULL, timeout=30):
        if time.monotonic() > deadline:
            raise TimeoutError("no window became active within 30 s")
        time.sleep(0.1)
    time.sleep(1.5)


def measure_flag_latencies(
    pointers: dict[str, Pointer], delay_s: float | None
) -> dict[str, list[float]]:
    """Interleave the games' samples, so that system load affects all of them equally."""
    times: dict[str, list[float]] = {name: [] for name in pointers}
    for point, (name, pointer) in product(FLAG_POINTS, pointers.items()):
        # A point between two cells, or on an open cell, sets no flag.
        if len(times[name]) < FLAG_COUNT and (
            latency_ms := pointer.measure_press_latency(RIGHT, point, delay_s)
        ):
            times[name].append(latency_ms)
    return times


def measure_games(
    games: dict[str, list[str]], delay_s: float | None
) -> dict[str, tuple[float, float]]:
    with ExitStack() as stack:
        pointers = {
            name: stack.enter_context(start_game(command)) for name, command in games.items()
        }
        times = measure_flag_latencies(pointers, delay_s)
    for name, samples_ms in times.items():
        if len(samples_ms) < FLAG_COUNT:
            sys.exit(f"{name} showed only {len(samples_ms)} of {FLAG_COUNT} flags")
    return {name: compute_median_and_p99(samples_ms) for name, samples_ms in times.items()}


def run_benchmark() -> None:
    games = find_game_commands()
    for case, delay_s in CASES.items():
        print(case, flush=True)
        results = measure_games(games, delay_s)
        baseline = results.get(GNOME, (None, None))
        for name, (median, p99) in results.items():
            target = f"ratio to {GNOME} at most 1" if name == SWEEPER else ""
            print_row(f"  {name}, median", median, baseline[0], "ms", target)
            print_row(f"  {name}, p99", p99, baseline[1], "ms")
