import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeper_app import (
    Game,
    Move,
    NewerVersionError,
    Surface,
    SweeperError,
    generate,
    open_code,
    parse_record,
    share_code,
)
from tests.support.common import (
    FIXTURES_DIRECTORY,
    SURFACE_KINDS,
    build_record,
    generate_openings,
    quick_settings,
    seeds,
)

PINNED_CODES = [
    line.split()
    for version in ("v1", "v2", "v3")
    for line in (FIXTURES_DIRECTORY / version / "share-codes.txt").read_text().splitlines()
]
CODE = PINNED_CODES[2][0]
PLAIN_ID = "4x3:0,1,u101"
MASKED_ID = "9x9:3,6,m694bc186abf9bf3c746c0"


def parse_board(text):
    return open_code(text).content


def find_pinned_code(prefix):
    return next(code for code, _ in PINNED_CODES if code.startswith(prefix))


@pytest.mark.parametrize(("code", "record"), PINNED_CODES, ids=range(len(PINNED_CODES)))
def test_share_codes_match_released_fixtures(code, record):
    assert parse_board(code) == parse_record(record)
    assert share_code(parse_record(record)) == code


@pytest.mark.parametrize("kind", SURFACE_KINDS)
@quick_settings
@given(data=st.data(), seed=seeds)
def test_share_code_round_trip_preserves_record(kind, data, seed):
    surface, mine_count, first_cell = data.draw(generate_openings(kind))
    record = generate(surface, mine_count, first=surface.position(first_cell), seed=seed)
    assert parse_board(share_code(record)) == record


@pytest.mark.parametrize("mine_count", [0, 5120, 10_231])
def test_share_code_round_trip_supports_maximum_board_size(mine_count):
    record = generate(Surface("mobius", 32, 320), mine_count, seed=1)
    assert parse_board(share_code(record)) == record


def test_share_code_stores_first_effective_opening_only_if_safe():
    layout = build_record("...*", "....", "...*")
    moves = [(0, "flag", 0, 0), (0, "open", 0, 0), (0, "open", 1, 0), (9, "open", 1, 3)]
    played_record = replace(layout, moves=tuple(Move(*move) for move in moves))
    assert parse_board(share_code(played_record)).moves == ((0, "open", 1, 0),)
    assert parse_board(share_code(replace(layout, moves=(Move(0, "open", 0, 3),)))) == layout
    with pytest.raises(SweeperError, match="no mines yet"):
        share_code(replace(layout, mines=None))


@pytest.mark.parametrize("code", [CODE, PLAIN_ID, MASKED_ID])
@pytest.mark.parametrize(
    "transform",
    [
        str.lower,
        str.upper,
        " ".join,
        "\u200b".join,
        lambda code: "\r\n> ".join(re.findall(".{1,9}", code)),
        lambda code: code.replace("-", "\u2013"),
        "My best 9x9: 12 s. Try “{}”, and be fast".format,
        "`{0}`\n\n_{0}_ again".format,
        "试试{}吧".format,
        lambda code: "mines.html#" + code.replace(":", "%3A").replace(",", "%2C"),
    ],
)
def test_open_code_accepts_reformatted_or_embedded_code(code, transform):
    assert parse_board(transform(code)) == parse_board(code)


@pytest.mark.parametrize("code", [CODE, find_pinned_code("SW2"), find_pinned_code("SW3")])
def test_open_code_rejects_every_single_character_typo(code):
    typos = set()
    for index in range(len(code)):
        before, after = code[:index], code[index + 1 :]
        typos |= {before, before + after, before + after[:1] + code[index] + after[1:]}
        for letter in "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ":
            typos |= {before + letter + after, before + letter + code[index:], code + letter}
    for typo in typos - {code}:
        with pytest.raises(SweeperError):
            open_code(typo)


@pytest.mark.parametrize("kind", SURFACE_KINDS)
@quick_settings
@given(data=st.data(), seed=seeds, puzzle_id=st.text("az09-ü", min_size=1, max_size=15))
def test_puzzle_share_code_preserves_id_and_all_openings(kind, data, seed, puzzle_id):
    surface, mine_count, first_cell = data.draw(generate_openings(kind))
    record = generate(surface, mine_count, first=surface.position(first_cell), seed=seed)
    safe_positions = sorted(
        set(map(surface.position, range(surface.size))).difference(record.mines)
    )
    opened_positions = sorted(data.draw(st.sets(st.sampled_from(safe_positions), max_size=12)))
    puzzle = replace(
        record, moves=tuple(Move(0, "open", *cell) for cell in opened_positions), puzzle=puzzle_id
    )
    shared_puzzle = parse_board(share_code(puzzle))
    assert (shared_puzzle.puzzle, shared_puzzle.mines) == (puzzle_id, record.mines)
    assert Game.from_record(shared_puzzle).view() == Game.from_record(puzzle).view()


def test_open_code_raises_newer_version_error_for_higher_version():
    with pytest.raises(NewerVersionError):
        open_code("SW4" + CODE[3:])


def test_open_code_parses_layout_and_first_opening_from_game_id():
    layout = build_record("...*", "....", "...*")
    assert parse_board(PLAIN_ID) == replace(layout, moves=((0, "open", 1, 0),))
    assert parse_board("4x3n2:u101") == parse_board("4x3:101") == layout
    assert (
        parse_board("4x3:0,1,101")
        == parse_board("my 4x3: 120 s on 4x3:0,1,101")
        == parse_board(PLAIN_ID)
    )
    assert parse_board(MASKED_ID).mine_count == 10


@pytest.mark.parametrize(
    ("text", "expected_message"),
    [
        ("", "not a share code"),
        ("x" * 200_000, "too long"),
        (f"{CODE} or {PLAIN_ID}", "2 different boards"),
        (PLAIN_ID[:-1], "too short"),
        (PLAIN_ID + "0", "too long"),
        ("4x3:0,1,u1g1", "'g' is no hex digit"),
        ("4x3:4,1,u101", "off the 3x4 board"),
        ("4x3:0,1,ufff", "impossible mine count"),
        ("999x999:0,1,u101", "too large"),
        ("4x3:0,1,10", "too short"),
        ("4x3:0,1", "not a game ID"),
        ("30x:24,14,m" + "a" * 300, "typo in its size"),
        ("x3:0,1,u101", "typo in its size"),
        ("4x3x2:0,1,101", "typo in its size"),
        ("https://example.invalid/board", "the link holds no share code"),
        ("4x3:hello", "not a game ID"),
        ("9x9n10#12345", "random seed"),
        ("9x9:r10,u,abcd", "no mines yet"),
        (MASKED_ID.replace("m", "m0")[:-1], "typo"),
    ],
    ids=lambda text: text[:20],
)
def test_open_code_rejects_invalid_code_with_specific_message(text, expected_message):
    with pytest.raises(SweeperError, match=expected_message):
        open_code(text)
