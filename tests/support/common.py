"""Shared helpers for the rules, solver, format, storage and command-line tests."""

import json
import subprocess
import sys
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from sweeper_app import Game, Record, Surface
from sweeper_app.rules.registry import SHAPES

ROOT = Path(__file__).parents[2]
# Sample files from third-party programs, stored outside the repository.
SAMPLES_DIRECTORY = ROOT.parent / "shared" / "samples"
FIXTURES_DIRECTORY = ROOT / "tests" / "fixtures"
SURFACE_KINDS = list(SHAPES)

EXAMPLE_RECORD = {
    "format": "sweeper-game",
    "version": 1,
    "surface": "flat",
    "rows": 3,
    "cols": 4,
    "mine_count": 2,
    "mines": [[0, 3], [2, 3]],
    "no_guess": False,
    "moves": [[0, "open", 1, 0], [850, "flag", 0, 3]],
}

quick_settings = settings(
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
seeds = st.integers(0, 2**32)


def build_example_json(omitted_key=None, **overrides):
    """Return `EXAMPLE_RECORD` as JSON, with `overrides` applied and `omitted_key` removed."""
    return json.dumps(
        {key: value for key, value in (EXAMPLE_RECORD | overrides).items() if key != omitted_key}
    )


def build_record(*rows, kind="flat"):
    """Build a record from one string per row, in which `*` is a mine."""
    mines = tuple(
        (row_index, column_index)
        for row_index, row in enumerate(rows)
        for column_index, symbol in enumerate(row)
        if symbol == "*"
    )
    return Record(Surface(kind, len(rows), len(rows[0])), len(mines), mines)


def build_game(*rows, kind="flat"):
    return Game.from_record(build_record(*rows, kind=kind))


def generate_surfaces(kind, rows=8, cols=12):
    min_rows, min_cols = SHAPES[kind].min_size
    sides = st.integers(min_rows, max(min_rows, rows)), st.integers(min_cols, cols)
    return st.builds(Surface, st.just(kind), *sides)


@st.composite
def generate_openings(draw, kind, rows=8, cols=12, density=1.0):
    """Draw a surface, a mine count that is valid for any first opening, and a first cell."""
    surface = draw(generate_surfaces(kind, rows, cols))
    capacity = surface.size - 1 - max(map(len, surface.neighbours))
    max_mine_count = min(capacity, int(surface.size * density))
    return (
        surface,
        max_mine_count - draw(st.integers(0, max_mine_count)),
        draw(st.integers(0, surface.size - 1)),
    )


class FakeTime:
    """A fake time source. Each call advances `seconds` by `step_s`; tests may also assign it."""

    def __init__(self, step_s=0.0):
        self.seconds = 1000.0
        self.step_s = step_s

    def __call__(self):
        self.seconds += self.step_s
        return self.seconds


def run_python(*arguments, **options):
    """Run a Python subprocess with `arguments` in the repository root."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, text=True, timeout=120, check=False, **options)
