"""Run all the fault tests at full size, or the named ones: `python3 tools/faults.py [NAME ...]`.

Each is a module of tests/faults, which plain pytest runs at a small size.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from bootstrap import ROOT, dependencies
from bootstrap.environment import DEV_LOCK, RUN_LOCK
from bootstrap.prepare import EXIT_INTERRUPTED, prepare_environment

WORKER_COUNT = 2
# Scheduled first, so that the other tests run in parallel with it.
SLOWEST_TEST = "memory"


def main(selected_names: list[str]) -> int:
    modules = sorted((ROOT / "tests" / "faults").glob("test_*.py"))
    paths = {path.stem.removeprefix("test_"): path for path in modules}
    if unknown_names := set(selected_names) - set(paths):
        names = ", ".join(paths)
        print(f"Unknown fault test {min(unknown_names)!r}: choose from {names}", file=sys.stderr)
        return 2
    python = prepare_environment([RUN_LOCK, DEV_LOCK], dependencies.CHECKS)
    variables = {**os.environ, "SWEEPER_FAULTS": "full", "PYTHONUTF8": "1"}
    command = [str(python), "-m", "pytest", "-qs", "-rfs", "-p", "no:cacheprovider"]

    def run_fault_test(name: str) -> int:
        test_command, pipe = [*command, str(paths[name])], subprocess.PIPE
        result = subprocess.run(test_command, cwd=ROOT, env=variables, stdout=pipe, check=False)
        print(f"== {name}", result.stdout.decode(errors="replace"), sep="\n", flush=True)
        return result.returncode

    pool = ThreadPoolExecutor(WORKER_COUNT)
    schedule = sorted(selected_names or paths, key=lambda name: name != SLOWEST_TEST)
    try:
        return int(any(list(pool.map(run_fault_test, schedule))))
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    finally:
        pool.shutdown(cancel_futures=True)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
