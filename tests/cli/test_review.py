"""Tests for the `review` command."""

import json
from dataclasses import asdict

import pytest

from harness.simulated_records import DEAD_MINE_RECORD, append_moves
from sweeper_app import dump_record, review
from sweeper_app.cli.main import main


def test_review_command_matches_library_and_rejects_position(tmp_path, capsys):
    record, path = append_moves(DEAD_MINE_RECORD, (500, "open", 0, 1)), tmp_path / "game.sweeper"
    path.write_text(dump_record(record))
    assert main(["review", str(path), "--json"]) == 0
    output, result = json.loads(capsys.readouterr().out), review(record)
    assert output["moves"] == json.loads(json.dumps([asdict(move) for move in result.moves]))
    assert (output["zini"], output["cause"]) == (result.zini, "needless-guess")
    assert output["survival_chance"] == pytest.approx(2 / 3)
    assert main(["review", str(path)]) == 0
    text = capsys.readouterr().out
    assert text.startswith("Lost on a guess, while a cell was sure.")
    assert "risk 33% · wins 33% · best 67%\nChance to survive the guesses: 67%." in text
    assert main(["review", "4x3x2", "001H", "002H", "001H"]) == 2
    assert "position" in capsys.readouterr().err
