"""Run all the benchmarks, or the named ones: `python3 tools/bench.py [NAME ...]`.

A benchmark is a module in tools/benchmarks that defines `run_benchmark`. Each runs in a subprocess.
"""

import os
import subprocess
import sys

from bootstrap import ROOT, dependencies
from bootstrap.environment import DEV_LOCK, RUN_LOCK
from bootstrap.prepare import prepare_environment


def main(selected_names: list[str]) -> int:
    modules = sorted((ROOT / "tools" / "benchmarks").glob("*.py"))
    names = [path.stem for path in modules if "\ndef run_benchmark(" in path.read_text("utf-8")]
    if unknown_names := set(selected_names) - set(names):
        print(f"Unknown benchmark {min(unknown_names)!r}: choose from {names}", file=sys.stderr)
        return 2
    python = prepare_environment([RUN_LOCK, DEV_LOCK], dependencies.CHECKS)
    variables = {**os.environ, "PYTHONPATH": str(ROOT / "tools"), "PYTHONUTF8": "1"}
    variables.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed app has cached bytecode
    has_failed = False
    for name in selected_names or names:
        print(f"\n=== {name}", flush=True)
        code = f"from benchmarks.{name} import run_benchmark; run_benchmark()"
        has_failed |= subprocess.call([python, "-c", code], cwd=ROOT, env=variables) != 0
    return int(has_failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
