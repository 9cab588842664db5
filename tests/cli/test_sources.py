"""Tests that every command accepts every file format and code."""

import io
import json
import sys
from pathlib import Path

import pytest

import sweeper_app
from sweeper_app import dump_mbf, dump_record, generate, parse_record, share_code
from tests.support.common import build_example_json, run_python
from tests.support.replay_builders import (
    build_avf,
    build_evf,
    build_mvf,
    build_tatham_save,
    requires_toollib,
)

BOARD = parse_record(build_example_json()).truncate(1)
CODE = share_code(BOARD)
FILES = [
    ("a.sweeper", build_example_json().encode(), "replay"),
    ("b.SWEEPER", dump_record(BOARD).encode(), "board"),
    ("моя доска.MBF", dump_mbf(BOARD), "board"),
    ("a.abf", dump_mbf(BOARD), "board"),
    ("a.Mine", b"4x3x2\n001F\n002H\n001H\n", "position"),
    ("code.txt", CODE.encode("utf-16"), "board"),
    ("a.mvf", build_mvf(BOARD, "left:1,0", 0), "replay"),
    ("a.sav", build_tatham_save("O0,1", "F3,0"), "replay"),
    pytest.param("a.evf", build_evf(BOARD, "left:1,0", 0), "replay", marks=requires_toollib),
    pytest.param("a.avf", build_avf(BOARD, "left:1,0", 0), "replay", marks=requires_toollib),
]


@pytest.fixture
def launches(monkeypatch, tmp_path):
    """Stub `_run_app`, and return the list of the `LaunchOptions` that it receives."""
    calls = []
    monkeypatch.setattr("sweeper_app.cli.main._run_app", lambda launch: calls.append(launch) or 0)
    monkeypatch.chdir(tmp_path)
    return calls


@pytest.mark.parametrize(("name", "data", "kind"), FILES, ids=range(len(FILES)))
def test_file_opens_from_path_and_from_standard_input(
    run_cli, launches, monkeypatch, name, data, kind
):
    Path(name).write_bytes(data)
    info = json.loads(run_cli("info", name, "--json").stdout)
    assert (info["kind"], info["rows"], info["cols"], info["mine_count"]) == (kind, 3, 4, 2)
    assert info["bbbv"] == (None if kind == "position" else 2)
    assert "Mines   2" in run_cli("info", name).stdout
    assert json.loads(run_cli("analyze", name, "--json").stdout)["exact"]
    assert run_cli(name).status == 0
    assert (launches[0].source, launches[0].opened.kind) == (str(Path(name).absolute()), kind)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    assert json.loads(run_cli("info", "-", "--json").stdout) == info


@pytest.mark.parametrize("words", [[CODE], [CODE[:9], CODE[9:]], ["4x3:0,1,u101"]])
def test_code_opens_with_data_dir_option_in_either_order(run_cli, launches, tmp_path, words):
    assert json.loads(run_cli("info", *words, "--json").stdout)["code"] == CODE
    assert run_cli("analyze", *words).status == 0
    run_cli("--data-dir", tmp_path, *words)
    run_cli(*words, "--data-dir", tmp_path)
    expected = (tmp_path, " ".join(words), BOARD)
    actual = [(launch.data_dir, launch.source, launch.opened.content) for launch in launches]
    assert actual == [expected] * 2


@pytest.mark.parametrize(
    "words",
    [
        ["4x3x2\n001F\n002H\n001H"],
        ["4x3x2", "001F", "002H", "001H"],
        ["4x3x2 001M 002h 001m Game created by a solver"],
        ["```\r\n4 x 3 x 2\r\n0 0 1 F\r\n002H\r\n001H\r\n```\r\n"],
        ["> 4x3x2\n> 001F\n> 002H\n> 001H\n"],
    ],
)
def test_position_text_is_accepted_as_arguments(run_cli, launches, words):
    assert json.loads(run_cli("info", *words, "--json").stdout)["view"] == ["001F", "002H", "001H"]
    rows = json.loads(run_cli("analyze", *words, "--json").stdout)["probabilities"]
    assert [row[3] for row in rows] == [1, 0, 1]
    run_cli(*words)
    assert launches[0].opened.kind == "position"


def test_impossible_position_error_omits_inline_text(run_cli):
    run_cli("analyze", "4x3x1 001H 002H 001H").assert_rejected("sweeper: impossible position")


def test_info_accepts_code_longer_than_file_name_limit(run_cli):
    board = generate(sweeper_app.Surface("flat", 80, 128), 2000)
    assert json.loads(run_cli("info", share_code(board), "--json").stdout)["mine_count"] == 2000


@pytest.mark.parametrize(
    ("words", "expected_message"),
    [
        (["gone.avf"], "gone.avf: no such file"),
        ([""], "is empty"),
        ([CODE[:-1]], "typo"),
        (["30x:24,14,m" + "a" * 300], "typo in its size"),
        (["a" * 300], "not a share code"),
        (["https://example.invalid/board"], "the link holds no share code"),
        (["https://example.invalid/a.avf"], "download that"),
        (["4x3x2", "001F", "002"], "row 1 has 3 cells"),
        ([__file__.replace("test_sources", "conftest")], "not a Sweeper game record"),
        (["inof", "a.avf"], "give a command"),
        ([CODE, "--game", "mobius"], "cannot go with --game"),
        ([CODE, "--surface", "mobius"], "this is a flat board"),
        (["--surface", "mobius"], "needs a FILE"),
    ],
)
def test_invalid_source_is_rejected_without_starting_app(
    run_cli, launches, words, expected_message
):
    run_cli(*words).assert_rejected(expected_message)
    assert not launches


def test_importing_entry_point_loads_no_coach_solver_or_importer():
    result = run_python("-c", "import sys, sweeper_app.cli.main; print(*sys.modules)")
    module_names = result.stdout.split()
    lazy_packages = ("sweeper_app.coach", "sweeper_app.solver")
    assert not [name for name in module_names if name.startswith(lazy_packages)]
    assert "sweeper_app.formats.importing" not in module_names
