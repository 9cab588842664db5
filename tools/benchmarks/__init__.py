"""The benchmarks. tools/bench.py runs each module that defines `run_benchmark`."""
