"""Measures the CPU use of an idle game against a bare window with a 1 Hz timer."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.backlog import add_backlog, print_backlog_row
from benchmarks.report import print_row
from harness.desktop import DesktopDriver, start_desktop

DURATION_S = 20


def read_cpu_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def measure_cpu_percent(pid: int) -> float:
    # `schedstat` is precise but omits exited threads, and `stat` is coarse: use the larger delta.
    def read_totals() -> tuple[float, float]:
        user, system = Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()[11:13]
        return (int(user) + int(system)) / 100, read_cpu_seconds(pid)

    time.sleep(2)
    start_totals = read_totals()
    time.sleep(DURATION_S)
    deltas = (end - start for start, end in zip(start_totals, read_totals(), strict=True))
    return 100 * max(deltas) / DURATION_S


def run_benchmark() -> None:
    with start_desktop() as environment:
        baseline_command = [sys.executable, str(Path(__file__).with_name("bare_window.py")), "tick"]
        with subprocess.Popen(
            baseline_command, env=environment, stdout=subprocess.DEVNULL
        ) as window:
            baseline = measure_cpu_percent(window.pid)
            window.kill()
        for game, level, limit in (("cybergrid", "hard", 1), ("mobius", "expert", 3)):
            with tempfile.TemporaryDirectory() as directory:
                add_backlog(Path(directory))
                driver = DesktopDriver(
                    environment, Path(directory), "--game", game, "--level", level
                )
                driver.press_keys("space")
                cpu_percent = measure_cpu_percent(driver.process.pid)
                print_row(
                    f"Idle, {level}", cpu_percent, baseline, "% of a core", f"at most {limit}%"
                )
                driver.run_xdotool("windowminimize", driver.window_id)
                driver.wait_until("not app.window.isExposed()")
                driver.evaluate_expression(
                    "setattr(app, 'frames', []) or bool(app.window.frameSwapped.connect("
                    "lambda: app.frames.append(1)))"
                )
                time.sleep(3)
                frame_count = driver.evaluate_expression("len(app.frames)")
                print_row(f"Minimised, {level}", frame_count, None, "frames", "none")
                driver.close()
                print_backlog_row(f"After idling on {level}", Path(directory))
