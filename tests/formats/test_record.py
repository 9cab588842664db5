import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeper_app import (
    Action,
    FormatError,
    Game,
    NewerVersionError,
    SweeperError,
    dump_record,
    parse_record,
    read_record,
)
from sweeper_app.formats.text import MAX_INPUT_BYTES
from tests.support.common import (
    EXAMPLE_RECORD,
    FIXTURES_DIRECTORY,
    build_example_json,
    build_record,
    quick_settings,
)
from tests.support.invalid_records import INVALID_RECORDS, PLACEHOLDER

INDENTED_JSON = json.dumps(EXAMPLE_RECORD, indent="\t") + "\n"
INPUT_VARIANTS = {
    "BOM": build_example_json().encode("utf-8-sig"),
    "BOM in a string": "\ufeff" + build_example_json(),
    "indented": INDENTED_JSON.encode(),
    "CRLF": INDENTED_JSON.replace("\n", "\r\n").encode(),
    "blank lines": f"\n\n  {build_example_json()}\n\n".encode(),
    "UTF-16 LE": f"\ufeff{INDENTED_JSON}".encode("utf-16-le"),
    "UTF-16 BE": f"\ufeff{INDENTED_JSON}".encode("utf-16-be"),
    "UTF-16 LE without BOM": INDENTED_JSON.encode("utf-16-le"),
    "UTF-16 BE without BOM": INDENTED_JSON.encode("utf-16-be"),
    "UTF-32": INDENTED_JSON.encode("utf-32"),
    "upper case": build_example_json().upper().replace("FALSE", "false"),
    "sorted keys": json.dumps(EXAMPLE_RECORD, sort_keys=True),
    "unknown keys": build_example_json(player={"name": "Ada"}),
    "Latin-1 in an unknown key": (
        build_example_json(note="#").replace("#", "Möbius").encode("latin-1")
    ),
    "no_guess omitted": build_example_json(omitted_key="no_guess"),
    "exactly 16 MiB": build_example_json().ljust(MAX_INPUT_BYTES).encode(),
}


def test_dump_record_writes_one_line_with_documented_keys():
    text = dump_record(parse_record(build_example_json()))
    assert json.loads(text) == EXAMPLE_RECORD
    assert "\n" not in text


@pytest.mark.parametrize("name", INPUT_VARIANTS)
def test_parse_record_accepts_encoding_and_formatting_variants(name):
    assert parse_record(INPUT_VARIANTS[name]) == parse_record(build_example_json())


@pytest.mark.parametrize("name", INVALID_RECORDS)
def test_parse_record_raises_exact_message_for_invalid_input(name):
    data, expected_message = INVALID_RECORDS[name]
    with pytest.raises(SweeperError) as error_info:
        parse_record(data)
    assert str(error_info.value) == expected_message
    assert not PLACEHOLDER.search(expected_message)


def test_record_truncated_at_any_offset_raises_truncation_error():
    text = build_example_json(save={"view": {"x": -1.5}, "seed": None})
    for length in range(1, len(text)):
        with pytest.raises(FormatError, match="truncated"):
            parse_record(text[:length])


def test_parse_record_checks_version_before_other_keys():
    with pytest.raises(NewerVersionError):
        parse_record(build_example_json(version=2, surface="torus", moves=None))


scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["", "open"])
values = st.recursive(scalars, lambda inner: st.lists(inner, max_size=4), max_leaves=8)


@pytest.mark.parametrize("key", ["rows", "mine_count", "mines", "moves"])
@quick_settings
@given(value=values)
def test_arbitrary_field_value_round_trips_or_raises_formatted_error(key, value):
    try:
        record = parse_record(build_example_json(**{key: value}))
    except SweeperError as error:
        assert not PLACEHOLDER.search(str(error))  # noqa: PT017 (not every value raises)
        return
    assert json.loads(dump_record(record))[key] == value


def test_version_1_record_fixture_loads_without_data_loss():
    path = FIXTURES_DIRECTORY / "v1" / "game.sweeper"
    record = read_record(path)
    game = Game.from_record(record)
    assert (game.status, game.threat, game.time_ms, game.bbbv) == ("playing", 9, 6250, 15)
    assert game.view()[:2] + game.view()[-1:] == ["1F101HHHH", "1110112HH", "HHHHHHH?H"]
    assert {move.action for move in record.moves} == set(Action)
    dumped_fields, fixture_fields = (
        json.loads(dump_record(game.record())),
        json.loads(path.read_bytes()),
    )
    assert all(
        dumped_fields[key] == fixture_fields[key] for key in fixture_fields.keys() - {"version"}
    )


@pytest.mark.parametrize(
    ("overrides", "expected_id"),
    [
        ({}, "a"),
        ({"puzzle": 3}, ""),
        ({"puzzle": "a\x1b[2J"}, ""),
        ({"moves": [[0, "flag", 0, 3]]}, ""),
        ({"mines": None, "moves": []}, ""),
    ],
)
def test_parse_record_keeps_puzzle_id_only_for_valid_puzzle(overrides, expected_id):
    fields = json.loads(dump_record(build_record("...*", "....", "...*")))
    fields |= {"puzzle": "a", "moves": [[0, "open", 0, 0], [0, "open", 1, 3]]} | overrides
    assert parse_record(json.dumps(fields)).puzzle == expected_id
