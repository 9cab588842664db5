"""Run all the checks, or the named ones: `python3 tools/check.py [STEP ...]`.

The first run creates `.venv` and installs missing system packages.
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path

from bootstrap import ROOT, dependencies
from bootstrap.environment import DEV_LOCK, RUN_LOCK
from bootstrap.prepare import EXIT_INTERRUPTED, prepare_environment

# Only Linux gives each xdist worker its own display. Workers that share one compete for focus.
XDIST_OPTIONS = ["-n", "2", "--dist", "worksteal"] if sys.platform == "linux" else []
# Maps a step name to a program in the virtual environment, and its arguments.
STEPS = {
    "ruff": ["ruff", "check", "."],
    "format": ["ruff", "format", "--check", "."],
    "mypy": ["mypy"],
    "qmlformat": ["python", "-m", "checks.qmlformat"],
    "qmllint": ["python", "-m", "checks.qmllint"],
    "imports": ["lint-imports", "--no-logo"],
    "translations": ["python", "tools/translate.py", "--check"],
    "wheel": ["python", "-m", "checks.wheel"],
    "pytest": ["python", "-m", "pytest", *XDIST_OPTIONS],
    "vulkan": ["python", "-m", "pytest", "-n", "2", "tests/ui/loop_board/test_strip.py"],
}
# Vulkan runs the antialiased GPU code path. On other systems, the pytest step already does.
STEP_VARIABLES = {"vulkan": {"QSG_RHI_BACKEND": "vulkan"}}
if sys.platform != "linux":
    del STEPS["vulkan"]


def parse_steps(arguments: list[str]) -> list[str]:
    parser = argparse.ArgumentParser(description="Run all the checks, or the named ones.")
    parser.add_argument("steps", nargs="*", metavar="STEP", help=", ".join(STEPS))
    names = parser.parse_args(arguments).steps
    unknown_names = [name for name in names if name not in STEPS]
    if unknown_names:
        parser.error(f"unknown step {unknown_names[0]!r}; choose from {', '.join(STEPS)}")
    return [name for name in STEPS if name in names or not names]


def run_steps(names: list[str], bin_directory: Path) -> int:
    """Run the steps in `names`, even after a failure. Print a summary; return the exit code."""
    variables = {**os.environ, "PYTHONPATH": str(ROOT / "tools"), "PYTHONUTF8": "1"}
    variables.pop("PYTHONDONTWRITEBYTECODE", None)  # the tests start the app hundreds of times
    summary_lines, failed_steps = [], []
    for name in names:
        program, *arguments = STEPS[name]
        print(f"\n=== {name}: {' '.join(STEPS[name])}", flush=True)
        start_time = time.monotonic()
        try:
            step_variables = variables | STEP_VARIABLES.get(name, {})
            passed = (
                subprocess.call([bin_directory / program, *arguments], cwd=ROOT, env=step_variables)
                == 0
            )
        except OSError as error:
            print(f"Cannot run {bin_directory / program}: {error.strerror}")
            passed = False
        summary_lines.append(
            f"{name:14}{'ok' if passed else 'FAILED':7}{time.monotonic() - start_time:6.1f} s"
        )
        if not passed:
            failed_steps.append(name)
    print("\n=== Summary", *summary_lines, sep="\n")
    print(f"Failed: {', '.join(failed_steps)}" if failed_steps else "All checks passed.")
    return 1 if failed_steps else 0


def main(arguments: list[str]) -> int:
    names = parse_steps(arguments)
    python = prepare_environment([RUN_LOCK, DEV_LOCK], dependencies.CHECKS)
    try:
        return run_steps(names, python.parent)
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
