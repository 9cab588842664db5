import json

from sweeper_app.cli.main import main
from tests.support.common import FIXTURES_DIRECTORY


def run_analyze_json(capsys, *arguments):
    assert main(["analyze", *map(str, arguments), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_analyze_prints_probabilities_and_hint_for_flat_and_mobius_positions(tmp_path, capsys):
    path = tmp_path / "a position.MINE"
    path.write_text("8x2x3\n1HHHHHHH\nHHHHHHHH\n")
    flat, strip = (
        run_analyze_json(capsys, path),
        run_analyze_json(capsys, path, "--surface", "mobius"),
    )
    assert flat["probabilities"][0][:3] == [None, 1 / 3, 1 / 6]
    assert strip["probabilities"][0][1] == strip["probabilities"][1][7] == 1 / 5
    assert flat["exact"]
    expected_keys = {"cell", "verdict", "clues", "uses_mine_count", "text", "known", "steps"}
    assert set(flat["hint"]) == expected_keys | {"reason", "candidates"}
    assert main(["analyze", str(path)]) == 0
    assert "33%" in capsys.readouterr().out


def test_analyze_accepts_record_and_rejects_conflicting_surface(capsys):
    record_path = FIXTURES_DIRECTORY / "v1" / "game.sweeper"
    assert run_analyze_json(capsys, record_path)["probabilities"]
    other_surface = {"flat": "mobius", "mobius": "flat"}[
        json.loads(record_path.read_text())["surface"]
    ]
    assert main(["analyze", str(record_path), "--surface", other_surface]) == 2
    assert capsys.readouterr().err.count("\n") == 1
