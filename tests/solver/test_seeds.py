"""Seeded boards must be identical in every release. On failure, fix the code, not the digests."""

import hashlib
import json
import time

import pytest

from sweeper_app import LEVELS, Surface, generate
from tests.support.common import FakeTime

# Maps each level name to (digest of the random boards, digest of the No-Guess boards).
DIGESTS = {
    "easy": ("42680e20c0318f35", "d1a4cf4ba86dfb62"),
    "normal": ("3ccd9269acae1732", "4e2089b34359f3a6"),
    "hard": ("b3dab9d0db344c8c", "5960a63d79f18397"),
    "beginner": ("f515dcbeb2234e0a", "54057c230b5031ec"),
    "intermediate": ("23989e0222640491", "552f4d69789f6f0d"),
    "expert": ("df3ea9cadddadfd0", "d92115a439e2f303"),
}


@pytest.mark.parametrize("no_guess", [False, True], ids=["random", "no-guess"])
@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_seeded_standard_boards_match_digests(level, no_guess):
    boards = [
        generate(
            level.surface, level.mine_count, first=first, no_guess=no_guess, seed=seed, number=index
        ).mines
        for seed in (0, 1, -7, 2**53)
        for first in (None, (0, 0))
        for index in range(3)
    ]
    digest = hashlib.sha256(json.dumps(boards).encode()).hexdigest()[:16]
    assert digest == DIGESTS[level.name][no_guess]


@pytest.mark.parametrize(
    ("kind", "rows", "cols", "mine_count", "seed", "digest"),
    [
        ("flat", 9, 9, 40, 1, "23ffb87d48a67b1d"),
        ("mobius", 6, 20, 45, 2, "50a10e0c4b3d286c"),
        ("flat", 80, 128, 2000, 0, "3b3fcb5582df0349"),
        ("flat", 80, 128, 2000, 1, "eac2315324ea1029"),
        ("flat", 9, 9, 50, 17, "e03b480190d3449f"),
        ("mobius", 9, 9, 50, 19, "cebc676fd4060c2f"),
        ("flat", 9, 9, 68, 1, "279ede8cf212572a"),
        ("flat", 16, 16, 100, 4, "8aa845653b91e5e0"),
        ("flat", 16, 30, 170, 1, "587dbcb6198f46d0"),
        ("flat", 16, 16, 150, 1, "e1f42bccdaae3668"),
        ("mobius", 16, 16, 150, 1, "670a1505f1554621"),
    ],
    ids=[
        "repaired",
        "repaired strip",
        "large",
        "large and repaired",
        "dense and repaired",
        "dense repaired strip",
        "nearly full",
        "repaired slowly",
        "wide and repaired slowly",
        "swapped",
        "swapped strip",
    ],
)
def test_seeded_custom_boards_match_digests(kind, rows, cols, mine_count, seed, digest):
    board = generate(Surface(kind, rows, cols), mine_count, no_guess=True, seed=seed)
    assert board.no_guess
    assert hashlib.sha256(json.dumps(board.mines).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize(
    ("mine_count", "seed", "digest"),
    [(45, 3, "7496e1c526565585"), (50, 17, "e03b480190d3449f")],
    ids=["near the work limit", "repaired"],
)
def test_dense_seeded_board_is_independent_of_clock(monkeypatch, mine_count, seed, digest):
    for name in ("monotonic", "perf_counter", "process_time", "time"):
        monkeypatch.setattr(time, name, FakeTime(step_s=60))
    board = generate(Surface("flat", 9, 9), mine_count, no_guess=True, seed=seed)
    assert board.no_guess
    assert hashlib.sha256(json.dumps(board.mines).encode()).hexdigest()[:16] == digest
