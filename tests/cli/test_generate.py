import pytest

from sweeper_app import LEVELS, Surface, generate, parse_record
from sweeper_app.rules.levels import get_grade_mine_count
from sweeper_app.rules.registry import SHAPES
from sweeper_app.solver import generation, graded_generation


def parse_output_records(result):
    assert result.status == 0
    return [parse_record(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_generate_prints_record_whose_only_move_opens_centre_cell(run_cli, level):
    [record] = parse_output_records(
        run_cli("generate", "--game", level.game, "--level", level.name)
    )
    assert (record.surface, record.mine_count) == (level.surface, level.mine_count)
    assert record.moves == ((0, "open", level.surface.rows // 2, level.surface.cols // 2),)
    assert not record.no_guess


def test_generate_applies_size_mines_first_seed_no_guess_and_count_options(run_cli):
    flags = "--game Mobius --size 5X12 --mines 8 --first 0,11 --seed -4 --no-guess --count 3"
    strip = Surface("mobius", 5, 12)
    records = parse_output_records(run_cli("generate", *flags.split()))
    assert records == [
        generate(strip, 8, first=(0, 11), no_guess=True, seed=-4, number=index)
        for index in range(3)
    ]
    assert len(set(records)) == 3


def test_generate_warns_on_fallback_to_random_layout(run_cli, monkeypatch):
    monkeypatch.setattr(generation, "MAX_WORK", 0)
    flags = "--game cybergrid --size 2x3 --mines 1 --first 0,0 --no-guess"
    result = run_cli("generate", *flags.split())
    assert [record.no_guess for record in parse_output_records(result)] == [False]
    assert "board 1 is random" in result.stderr


def test_generate_uses_mine_count_of_requested_grade(run_cli):
    flags = "--game cybergrid --level easy --logic Tricky --seed 1"
    [record] = parse_output_records(run_cli("generate", *flags.split()))
    assert (record.logic, record.no_guess) == ("tricky", True)
    assert record.mine_count == get_grade_mine_count(LEVELS[0], "tricky") > LEVELS[0].mine_count


def test_generate_warns_when_no_layout_of_requested_grade_is_found(run_cli, monkeypatch):
    monkeypatch.setattr(graded_generation, "MAX_WORK", 0)
    flags = "--game cybergrid --size 5x5 --mines 1 --logic fiendish"
    result = run_cli("generate", *flags.split())
    assert [record.logic for record in parse_output_records(result)] == [None]
    assert "no fiendish layout" in result.stderr


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_generate_accepts_every_shape_of_its_game(run_cli, shape):
    for board_options in (f"--level {shape.levels[0].name}", "--size 5x9 --mines 4"):
        flags = f"--game {shape.game} --surface {shape.name.upper()} {board_options}"
        [record] = parse_output_records(run_cli("generate", *flags.split()))
        assert record.surface.kind == shape.name


@pytest.mark.parametrize(
    ("command", "expected_message"),
    [
        ("--game cybergrid --surface torus", "has no surface 'torus'"),
        ("generate --game mobius --surface flat --level expert", "has no surface 'flat'"),
        ("generate --game mobius --surface klein --size 2x9 --mines 1", "one neighbour twice"),
        ("--fair generate --game mobius --level expert", "cannot go with generate"),
        ("--logic tricky", "need --game"),
        ("--fair", "need --game"),
    ],
)
def test_incompatible_surface_or_kind_option_is_rejected(run_cli, command, expected_message):
    run_cli(*command.split()).assert_rejected(expected_message)
