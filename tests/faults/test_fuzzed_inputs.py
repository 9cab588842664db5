"""Mutated, maximum-size and oversized inputs, run under memory and CPU time limits."""

import gc
import gzip
import random
import sys
import time
import zlib
from contextlib import suppress
from pathlib import Path

from sweeper_app import SweeperError
from sweeper_app.formats.codes import MAX_TEXT_LENGTH
from sweeper_app.formats.text import MAX_INPUT_BYTES
from sweeper_app.startup.launch import MAX_REQUEST_BYTES
from tests.faults import fuzz_targets
from tests.faults.fuzz_targets import EXPORT, INI
from tests.faults.helpers import IS_FULL_RUN, SEED, create_application, print_report, run_in_child
from tests.faults.training_fuzz_targets import TRAINING_FUZZ_TARGETS
from tests.support.common import build_example_json
from tests.support.invalid_records import PLACEHOLDER

ALL_TARGETS = fuzz_targets.FUZZ_TARGETS | TRAINING_FUZZ_TARGETS
EXTRA_MEMORY_BYTES = 1 << 30
# CPU time, which is independent of the machine's load.
MAX_CPU_TIME_S = 30


def limit_memory():
    """Limit the address space, on Linux only. Beyond it Python raises `MemoryError`; Qt aborts."""
    create_application()
    gc.freeze()  # keeps the `gc.collect` for each input fast
    if sys.platform == "linux":
        import resource

        page_count = int(Path("/proc/self/statm").read_text().split()[0])
        limit_bytes = page_count * resource.getpagesize() + EXTRA_MEMORY_BYTES
        resource.setrlimit(resource.RLIMIT_AS, (limit_bytes, limit_bytes))


def find_unfilled_placeholders(message, data):
    """Return the placeholders in `message`, except those quoted from the input `data`."""
    placeholders = PLACEHOLDER.findall(message)
    if placeholders:
        with suppress(zlib.error):
            data += zlib.decompressobj(wbits=31).decompress(data, MAX_INPUT_BYTES)  # gzip
        data = data.replace(b"\0", b"").lower()  # UTF-16 and UTF-32
    return [placeholder for placeholder in placeholders if placeholder.encode() not in data]


def run_target(name, data, directory):
    """Run the target `name` on `data`. Return its error message or None, and the CPU seconds."""
    # An uncollected `Profile` keeps a thread, whose heap counts against the memory limit.
    gc.collect()
    start_s, error_message = time.process_time(), None
    try:
        ALL_TARGETS[name][1](data, directory)
    except SweeperError as error:
        error_message = str(error)
    except Exception as error:
        error.add_note(f"Fuzz input: {data[:3000]!r}")
        raise
    assert error_message is None or (0 < len(error_message) < 400 and "\n" not in error_message), (
        error_message
    )
    assert not find_unfilled_placeholders(error_message or "", data), error_message
    return error_message, time.process_time() - start_s


def run_mutated_inputs(send, directory):
    limit_memory()
    for name, (input_count, _, seed_inputs, mutate) in ALL_TARGETS.items():
        rng, rejected_count, slowest_s = random.Random(f"{SEED} {name}"), 0, 0
        input_count = input_count if IS_FULL_RUN else max(4, input_count // 50)
        for index in range(input_count):
            error_message, cpu_time_s = run_target(
                name, mutate(rng.choice(seed_inputs), rng), directory
            )
            rejected_count, slowest_s = (
                rejected_count + bool(error_message),
                max(slowest_s, cpu_time_s),
            )
            if index % 20 == 0:
                send(None)  # heartbeat, which resets the parent's timeout
        send((name, input_count, rejected_count, slowest_s))


def test_mutated_inputs_parse_or_raise_single_line_error(tmp_path):
    rows = list(filter(None, run_in_child(run_mutated_inputs, tmp_path)))
    print_report(
        "\n".join("{:18} {:6} inputs, {:6} rejected, slowest {:.3f} s".format(*row) for row in rows)
    )
    assert sum(row[0] for row in ALL_TARGETS.values()) == 100_000
    for name, input_count, rejected_count, slowest_s in rows:
        assert slowest_s < MAX_CPU_TIME_S, name
        assert rejected_count < input_count or input_count < 100, (
            f"{name}: all {input_count} inputs were rejected"
        )


def iter_oversized_inputs():
    yield "record", build_example_json().encode().ljust(MAX_INPUT_BYTES + 1)
    yield "record", build_example_json(rows=321).encode()
    yield "record", build_example_json(rows=320, cols=320).encode()
    yield "record", build_example_json(rows=2**53, cols=2**53).encode()
    yield "record", build_example_json(mine_count=2**53 + 1).encode()
    yield "any file", bytes(MAX_INPUT_BYTES + 1)
    yield "position", b"999999999x999999999x1\nH"
    yield "mbf", b"\xff\xff\0\0"
    yield "Tatham ID", b"999999999x999999999:u0"
    yield "share code", b"SW1-".ljust(MAX_TEXT_LENGTH + 1, b"0")
    yield "profile export", gzip.compress(bytes(1 << 20)) * 2000
    header, _, lost_game = gzip.decompress(EXPORT).splitlines(keepends=True)
    lines = gzip.compress((lost_game if IS_FULL_RUN else b"{}\n") * 1000) * 2001
    for prefix in (header, header.replace(b"{", b'{"aside_lines":9000000000,', 1)):
        yield "profile export", gzip.compress(prefix) + lines
    yield "launch request", b"{}".ljust(MAX_REQUEST_BYTES + 1)


def run_oversized_inputs(send, directory):
    limit_memory()
    for name, data in iter_oversized_inputs():
        error_message, cpu_time_s = run_target(name, data, directory)
        assert "too l" in error_message, (name, error_message)
        send(cpu_time_s)


def test_oversized_input_is_rejected_quickly(tmp_path):
    slowest_s = max(run_in_child(run_oversized_inputs, tmp_path))
    print_report(f"Oversized inputs: the slowest rejection took {slowest_s:.3f} s")
    assert slowest_s < 5


def iter_maximum_size_inputs(size):
    """Yield worst-case inputs within `size`: long runs, deep nesting and many small items."""

    def repeat_to_size(prefix, fragment, suffix=b"", size=size):
        return prefix + fragment * ((size - len(prefix) - len(suffix)) // len(fragment)) + suffix

    record_prefix = build_example_json(moves=[]).encode()[:-2]
    for name in "record", "review":
        yield (
            name,
            repeat_to_size(record_prefix, b'[0,"flag",0,0],[0,"clear",0,0],', b'[0,"flag",0,0]]}'),
        )
    yield "record", repeat_to_size(b'{"a":[', b"{},", b"0]}")
    yield "record", repeat_to_size(b'{"a":', b"[")
    for fragment in (b"\n", b" ", b"H", b"H\n"):
        yield "any file", repeat_to_size(b"2x2x1\n", fragment)
    yield "any file", repeat_to_size(b"", b"1")
    for fragment in (b"S ", b"SW1-", b"1", b"1 ", b"1x1", b"> ", b" ", b"-\n", "ﷺ".encode()):
        yield "share code", repeat_to_size(b"100x100:u", fragment, size=MAX_TEXT_LENGTH)
    for fragment in (b"a", b"\n", b"a={\n", b"\\"):
        yield "INI", repeat_to_size(INI + b'b="{', fragment)
    yield "INI", INI + b"".join(b"k%07d={}\n" % index for index in range(size // 13))
    yield "INI", INI + b"".join(b"finished_%07d={x\n" % index for index in range(size // 21))
    yield "profile export", gzip.compress(repeat_to_size(gzip.decompress(EXPORT), b"\n"))


def run_maximum_size_inputs(send, directory):
    limit_memory()
    for name, data in iter_maximum_size_inputs(
        MAX_INPUT_BYTES if IS_FULL_RUN else MAX_INPUT_BYTES // 200
    ):
        send((round(run_target(name, data, directory)[1], 2), name, data[-12:]))


def test_maximum_size_inputs_finish_within_cpu_time_limit(tmp_path):
    slowest_results = sorted(
        run_in_child(run_maximum_size_inputs, tmp_path, timeout_s=180), reverse=True
    )[:5]
    print_report(f"Slowest maximum-size inputs: {slowest_results}")
    assert slowest_results[0][0] < MAX_CPU_TIME_S
