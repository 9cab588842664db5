"""Measures time to the first frame, and memory in a Hard game, against a bare QML window."""

import re
import select
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.report import print_row
from harness.desktop import start_desktop
from sweeper_app import Action, find_level
from sweeper_app.formats.save import Save
from sweeper_app.play.clock import Clock
from sweeper_app.play.session import GameSession
from sweeper_app.rules.kinds import BoardSpec
from sweeper_app.storage.profile import Profile

ROUND_COUNT = 60


def read_resident_mb(pid: int | str = "self") -> float:
    match = re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    assert match, f"process {pid} has no VmRSS"
    return int(match[1]) / 1024


@contextmanager
def start_script(
    environment: dict[str, str], script: str, *arguments: str
) -> Iterator[tuple[int, float]]:
    """Run `script`, and yield its process ID and the milliseconds until its first frame."""
    command = [sys.executable, str(Path(__file__).with_name(script)), *arguments]
    start = time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            assert select.select([process.stdout], [], [], 30)[0], f"{script}: no frame in 30 s"
            assert process.stdout.readline(), f"{script} exited before its first frame"
            yield process.pid, 1000 * (time.perf_counter() - start)
        finally:
            process.kill()


def store_running_games(directory: Path) -> None:
    """Store half-played Hard and Expert strip games, which startup validates by replaying."""
    profile = Profile(directory)
    for level in (find_level("cybergrid", "hard"), find_level("mobius", "expert")):
        session = GameSession(BoardSpec(level.surface, level.mine_count), Clock(), seed=1)
        session.play(Action.OPEN, 0)
        assert session.board.mines is not None
        for cell in range(level.surface.size // 2):
            session.play(Action.FLAG if cell in session.board.mines else Action.OPEN, cell)
        profile.store_save(Save(session))
    profile.flush()


def measure_launches(environment: dict[str, str], label: str) -> None:
    times: dict[str, list[float]] = {"first_frame.py": [], "bare_window.py": []}
    for script in times:  # warm up: the graphics driver writes its shader cache after a delay
        with start_script(environment, script):
            time.sleep(2)
    for _ in range(ROUND_COUNT):
        for script, samples_ms in times.items():
            with start_script(environment, script) as (_, elapsed_ms):
                samples_ms.append(elapsed_ms)
    # Use the mean: timings on a shared machine are bimodal, which makes the median unstable.
    mean_ms, baseline_ms = map(statistics.mean, times.values())
    print_row(label, mean_ms, baseline_ms, "ms", "ratio at most 1.65")


def run_benchmark() -> None:
    with start_desktop() as environment, tempfile.TemporaryDirectory() as directory:
        environment["XDG_DATA_HOME"] = directory
        measure_launches(environment, "Launch to the menu's first frame")
        store_running_games(Path(directory) / "sweeper")
        measure_launches(environment, "The same, with both games running")

        game_options = ["--data-dir", directory, "--game", "cybergrid", "--level", "hard"]
        sizes_mb = []
        for command in (["first_frame.py", *game_options], ["bare_window.py"]):
            with start_script(environment, *command) as (pid, _):
                time.sleep(1)
                subprocess.run(
                    ["xdotool", "key", "space", "Right", "f"], env=environment, check=True
                )
                time.sleep(3)
                sizes_mb.append(read_resident_mb(pid))
        print_row("Memory in a Hard game", sizes_mb[0], sizes_mb[1], "MB", "ratio at most 1.3")
