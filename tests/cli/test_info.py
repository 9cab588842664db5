import io
import json
import sys
from dataclasses import replace

import pytest

from tests.support.common import build_example_json
from tests.support.invalid_records import INVALID_RECORDS
from tests.support.profiles import (
    VALID_INI,
    create_lost_game,
    open_profile,
    replace_ini_entry,
    store_save,
)

EXPECTED_INFO = {
    "surface": "flat",
    "rows": 3,
    "cols": 4,
    "mine_count": 2,
    "status": "playing",
    "threat": 1,
    "time_ms": 850,
    "bbbv": 2,
    "solved_bbbv": 1,
    "clicks": None,
    "view": ["001F", "002H", "001H"],
}


@pytest.fixture
def write_record_file(tmp_path, monkeypatch):
    # A relative path keeps `tmp_path`, which contains the test name, stdout of error messages.
    monkeypatch.chdir(tmp_path)

    def write_data(data):
        (tmp_path / "game.sweeper").write_bytes(data.encode() if isinstance(data, str) else data)
        return "game.sweeper"

    return write_data


def test_info_json_has_documented_keys_and_values(run_cli, write_record_file):
    status, stdout, stderr = run_cli("info", write_record_file(build_example_json()), "--json")
    assert (status, stderr) == (0, "")
    assert json.loads(stdout).items() >= EXPECTED_INFO.items()


def test_info_reports_null_3bv_without_layout(run_cli, write_record_file):
    name = write_record_file(build_example_json(mines=None, moves=[[0, "question", 0, 0]]))
    info = json.loads(run_cli("info", name, "--json").stdout)
    assert (info["status"], info["bbbv"], info["view"][0]) == ("ready", None, "?HHH")


def test_info_prints_plain_text_without_json_option(run_cli, write_record_file):
    lines = run_cli("info", write_record_file(build_example_json())).stdout.splitlines()
    assert {"Status  playing", "Time    0.850 s", "3BV     2"} <= set(lines)
    assert lines[-3:] == EXPECTED_INFO["view"]


def test_info_reads_utf_16_from_standard_input(run_cli, monkeypatch):
    monkeypatch.setattr(
        sys, "stdin", io.TextIOWrapper(io.BytesIO(build_example_json().encode("utf-16")))
    )
    assert json.loads(run_cli("info", "-", "--json").stdout)["view"] == EXPECTED_INFO["view"]


def test_info_exits_2_on_unreadable_standard_input(run_cli, tmp_path, monkeypatch):
    with (tmp_path / "output").open("w") as write_only:
        monkeypatch.setattr(sys, "stdin", write_only)
        run_cli("info", "-").assert_rejected("standard input: cannot be read")


@pytest.mark.parametrize("name", INVALID_RECORDS)
def test_info_exits_2_with_one_line_error_on_invalid_record(run_cli, write_record_file, name):
    data, expected_message = INVALID_RECORDS[name]
    result = run_cli("info", write_record_file(data), "--json")
    result.assert_rejected(expected_message)
    assert result.stderr == f"sweeper: game.sweeper: {expected_message}\n"
    assert len(result.stderr) < 160


def test_info_exits_2_on_missing_file_or_directory_path(run_cli, tmp_path):
    run_cli("info", tmp_path / "gone").assert_rejected("gone: no such file")
    run_cli("info", tmp_path).assert_rejected("cannot be read")
    run_cli("info", "two\nlines").assert_rejected(r"two\nlines")


def test_info_saved_reads_the_running_game_while_the_profile_is_open(run_cli, tmp_path):
    profile, _ = open_profile(tmp_path, VALID_INI)
    status, stdout, _ = run_cli("info", "--saved", "mobius", "--data-dir", tmp_path, "--json")
    info = json.loads(stdout)
    assert (status, info["surface"], info["threat"], info["time_ms"]) == (0, "mobius", 15, 8250)
    store_save(
        profile, replace(create_lost_game(), game_id=profile.games.running["cybergrid"].game_id)
    )
    result = run_cli("--data-dir", tmp_path, "info", "--saved", "cybergrid")
    result.assert_rejected("cybergrid has no running game", status=1)


def test_info_saved_uses_default_profile_directory(run_cli, tmp_path, monkeypatch):
    (tmp_path / "sweeper.ini").write_bytes(VALID_INI)
    monkeypatch.setattr("sweeper_app.cli.info.get_default_profile_directory", lambda: tmp_path)
    assert "Threat  9" in run_cli("info", "--saved", "CyberGrid").stdout


def test_info_saved_without_a_profile_exits_1_and_creates_nothing(run_cli, tmp_path):
    result = run_cli("info", "--saved", "mobius", "--data-dir", tmp_path / "new")
    result.assert_rejected("no running game", status=1)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("data", "expected_message"),
    [
        (VALID_INI[:-40], "the profile is damaged"),
        (replace_ini_entry("save_mobius", r"{\"format\":"), "truncated: "),
        (VALID_INI.replace(b'version\\":1', b'version\\":2'), "from a newer Sweeper"),
    ],
    ids=["truncated file", "truncated entry", "newer version"],
)
def test_info_saved_exits_2_and_modifies_nothing_on_invalid_prowrite_record_file(
    run_cli, tmp_path, data, expected_message
):
    (tmp_path / "sweeper.ini").write_bytes(data)
    run_cli("info", "--saved", "mobius", "--data-dir", tmp_path).assert_rejected(expected_message)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [data]


def test_puzzle_file_and_share_code_produce_same_output(run_cli, write_record_file):
    openings = [[0, "open", 1, 0], [0, "open", 1, 3]]
    puzzle = json.dumps(json.loads(build_example_json()) | {"moves": openings, "puzzle": "mine"})
    info = json.loads(run_cli("info", write_record_file(puzzle), "--json")[1])
    assert (info["kind"], info["puzzle"], info["view"][1]) == ("board", "mine", "0022")
    assert json.loads(run_cli("info", info["code"], "--json")[1]) == info
    assert run_cli("analyze", info["code"]) == run_cli("analyze", write_record_file(puzzle))
