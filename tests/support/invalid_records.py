"""Invalid record inputs, each with its exact expected error message."""

import re

from sweeper_app.formats.text import MAX_INPUT_BYTES
from tests.support.common import build_example_json

# Matches a placeholder that was not substituted in a message template.
PLACEHOLDER = re.compile(r"%[1-9n]")

INVALID_RECORDS = {
    "empty": ("", "the file is empty"),
    "only a BOM and whitespace": (b"\xef\xbb\xbf \r\n", "the file is empty"),
    "truncated": (build_example_json()[:-9], "truncated: the JSON ends before it is complete"),
    "truncated UTF-16": (
        build_example_json().encode("utf-16")[:101],
        "truncated: the JSON ends before it is complete",
    ),
    "an image": (
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        "not a Sweeper game record: it is not a JSON object",
    ),
    "a JSON list": ("[1, 2]", "not a Sweeper game record: it is not a JSON object"),
    "unrelated JSON": (
        '{"name": "left-pad"}',
        'not a Sweeper game record: "format" is not "sweeper-game"',
    ),
    "malformed JSON": (
        build_example_json().replace(",", ",,", 1),
        "invalid JSON on line 1, column 27: Expecting property name enclosed in double quotes",
    ),
    "two records": (
        f"{build_example_json()}\n{build_example_json()}",
        "a second JSON object begins on line 2: a file holds only one",
    ),
    "nested too deeply": ('{"moves":' + "[" * 200_000, "the JSON is nested too deeply"),
    "oversized": (
        build_example_json().ljust(MAX_INPUT_BYTES + 1),
        "too large: the limit is 16 MiB",
    ),
    "newer version": (
        build_example_json(version=2),
        "version 2 is from a newer Sweeper; this one reads up to version 1",
    ),
    "version 0": (build_example_json(version=0), "there is no version 0"),
    "no moves": (build_example_json(omitted_key="moves"), "the key 'moves' is missing"),
    "no mines": (build_example_json(omitted_key="mines"), "the key 'mines' is missing"),
    "unknown surface": (
        build_example_json(surface="to\nrus"),
        "unknown surface 'to\\nrus': use one of flat, mobius, cylinder, torus, klein",
    ),
    "too small": (
        build_example_json(rows=1),
        "size 1x4 is too small: a flat board needs at least 2 rows and 2 columns",
    ),
    "negative size": (
        build_example_json(rows=-3, cols=-4),
        "size -3x-4 is too small: a flat board needs at least 2 rows and 2 columns",
    ),
    "short strip": (
        build_example_json(surface="mobius"),
        "size 3x4 is too small: a mobius board needs at least 2 rows and 8 columns",
    ),
    "huge side": (
        build_example_json(cols=10**12),
        "size 3x1000000000000 is too large: a side has at most 320 cells",
    ),
    "too many cells": (
        build_example_json(rows=320, cols=320),
        "size 320x320 is too large: a board has at most 10240 cells",
    ),
    "too many digits": (
        build_example_json().replace("850", "9" * 5000),
        "a number has too many digits",
    ),
    "huge time": (
        build_example_json(moves=[[10**400, "open", 1, 0]]),
        "move 1: time is too large: 1000000000000000000000000000000000000...",
    ),
    "rows as text": (build_example_json(rows="3"), 'rows must be a whole number, not "3"'),
    "rows as true": (build_example_json(rows=True), "rows must be a whole number, not true"),
    "rows as a fraction": (build_example_json(rows=3.5), "rows must be a whole number, not 3.5"),
    "rows as a list": (build_example_json(rows=[3]), "rows must be a whole number, not [3]"),
    "rows as an object": (
        build_example_json(rows={"a": 3}),
        'rows must be a whole number, not {"a": 3}',
    ),
    "rows as a long list": (
        build_example_json(rows=[3] * 100_000),
        "rows must be a whole number, not [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, ...",
    ),
    "rows as a deep list": (
        build_example_json(rows="@").replace('"@"', "[" * 200 + "]" * 200),
        "rows must be a whole number, not [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[...",
    ),
    "no_guess as text": (
        build_example_json(no_guess="yes"),
        'no_guess must be true or false, not "yes"',
    ),
    "mines as an object": (build_example_json(mines={}), "mines must be a list, not {}"),
    "mine as a number": (build_example_json(mines=[3, 11]), "mine 1 must be [row, column]"),
    "mine with null": (
        build_example_json(mines=[[0, 3], [2, None]]),
        "mine 2: column must be a whole number, not null",
    ),
    "mine off the board": (
        build_example_json(mines=[[0, 3], [3, 3]]),
        "mines: cell (3, 3) is off the 3x4 board",
    ),
    "repeated mine": (build_example_json(mines=[[0, 3], [0, 3]]), "the mine at (0, 3) is repeated"),
    "wrong mine count": (
        build_example_json(mine_count=3),
        "mine_count is 3, but 2 mines are listed",
    ),
    "negative mine count": (
        build_example_json(mine_count=-1, mines=None),
        "the mine count cannot be negative: -1",
    ),
    "no safe cell": (
        build_example_json(mine_count=12),
        "impossible mine count 12: this board holds 0 to 11",
    ),
    "too many mines": (
        build_example_json(mine_count=4, mines=None, moves=[]),
        "too many mines: 4 leave no room for the first opening, at most 3 fit",
    ),
    "opened without mines": (
        build_example_json(mines=None),
        "move 1: a cell is opened, but no mines are laid",
    ),
    "short move": (
        build_example_json(moves=[[0, "open", 1]]),
        "move 1 must be [time, action, row, column]",
    ),
    "unknown action": (
        build_example_json(moves=[[0, "dig", 1, 0]]),
        'move 1: unknown action "dig": use one of open, chord, flag, question, clear',
    ),
    "action as a list": (
        build_example_json(moves=[[0, [], 1, 0]]),
        "move 1: action must be a string, not []",
    ),
    "move off the board": (
        build_example_json(moves=[[0, "open", 0, -1]]),
        "move 1: cell (0, -1) is off the 3x4 board",
    ),
    "negative time": (
        build_example_json(moves=[[-1, "open", 1, 0]]),
        "move 1: its time, -1 ms, is before 0 ms",
    ),
    "decreasing time": (
        build_example_json(moves=[[5, "open", 1, 0], [4, "flag", 0, 3]]),
        "move 2: its time, 4 ms, is before 5 ms",
    ),
}
