import pytest

from sweeper_app import Game, SweeperError, open_code, open_file
from tests.support.replay_builders import build_tatham_save

OPEN_MOVE = (0, "open", 1, 0)
RESTART = ("RESTART", "0,1,u101")
WON_SAVE = build_tatham_save("O0,1", "F3,0", "C2,0")


@pytest.fixture
def open_save(tmp_path):
    def write_and_open(data):
        (tmp_path / "a.sav").write_bytes(data)
        return open_file(tmp_path / "a.sav")

    return write_and_open


@pytest.mark.parametrize(
    ("data", "status", "moves"),
    [
        (WON_SAVE, "won", [OPEN_MOVE, (1500, "flag", 0, 3), (3000, "chord", 0, 2)]),
        (build_tatham_save("O3,1", PRIVDESC=""), "won", [OPEN_MOVE, (3000, "open", 1, 3)]),
        (build_tatham_save("O0,1", "O3,0;O3,2"), "lost", [OPEN_MOVE, (3000, "open", 0, 3)]),
        (
            build_tatham_save("O0,1", "F3,0", "O3,2", STATEPOS="3"),
            "playing",
            [OPEN_MOVE, (3000, "flag", 0, 3)],
        ),
        (
            build_tatham_save("O0,1", "O3,0", RESTART, "O3,1"),
            "won",
            [OPEN_MOVE, (3000, "open", 1, 3)],
        ),
        (build_tatham_save("O0,1", ("SOLVE", "S")), "playing", [OPEN_MOVE]),
        (build_tatham_save("O0,1", STATEPOS="1"), "playing", [OPEN_MOVE]),
        (
            build_tatham_save("F3,0", "O0,1", "F3,0"),
            "playing",
            [(0, "flag", 0, 3), OPEN_MOVE, (3000, "clear", 0, 3)],
        ),
    ],
    ids=range(8),
)
def test_tatham_save_is_converted_to_moves(open_save, data, status, moves):
    record = open_save(data).content
    assert (list(record.moves), record.clicks) == (moves, None)
    assert Game.from_record(record).status == status


def test_tatham_save_with_only_first_opening_equals_its_game_id(open_save):
    masked_layout = "m2f43df3b28dea0c29edd0"
    data = build_tatham_save(
        "O4,4", CPARAMS="9x9n10", DESC=f"4,4,{masked_layout}", PRIVDESC=masked_layout
    )
    assert open_save(data) == open_code(f"9x9:4,4,{masked_layout}")


@pytest.mark.parametrize(
    "data",
    [
        WON_SAVE.replace(b"\n", b" \r\n\r\n"),
        WON_SAVE.lower(),
        WON_SAVE.decode().encode("utf-16"),
        WON_SAVE.strip(),
    ],
    ids=range(4),
)
def test_tatham_save_ignores_whitespace_case_and_encoding(open_save, data):
    assert open_save(data) == open_save(WON_SAVE)


@pytest.mark.parametrize(
    ("data", "expected_message"),
    [
        (build_tatham_save(GAME="Net"), "Net.*not of Mines"),
        (build_tatham_save(DESC="r2,u,abc", PRIVDESC=""), "no mines yet"),
        (WON_SAVE[:-3], "line 13 .* cut short"),
        (WON_SAVE[: WON_SAVE.rindex(b"MOVE")], "cut short: NSTATES"),
        (build_tatham_save("O0,1", STATEPOS="3"), "STATEPOS"),
        (build_tatham_save("X0,1"), "MOVE"),
        (build_tatham_save("O9,1"), "off the 3x4 board"),
        (build_tatham_save("O0,1", TIME="1e+99"), "TIME"),
        (b"another program's", "not a saved game"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_invalid_tatham_save_is_rejected_with_specific_message(open_save, data, expected_message):
    with pytest.raises(SweeperError, match=expected_message):
        open_save(data)
