"""Tests for replay metadata: settings, mode, final status and non-mouse events."""

import struct

import pytest

from sweeper_app import FormatError, Game
from sweeper_app.formats.replay import parse_replay
from tests.support.common import build_record
from tests.support.replay_builders import (
    build_evf,
    build_evf4,
    build_mvf,
    build_rmv,
    requires_toollib,
)

BOARD = build_record("...*", "....", "...*")
WIN_SCRIPT, LOSS_SCRIPT, UNFINISHED_SCRIPT = (
    "left:1,0 left:1,3",
    "left:1,0 left:0,3",
    "left:1,0 right:0,3",
)
TWO_MARKS_SCRIPT = "left:1,0 right:0,3 right:0,3"
EVF_BUILDERS = [pytest.param(build_evf, marks=requires_toollib), build_evf4]


def load_game(data, extension=".evf"):
    return Game.from_record(parse_replay(data, extension)[0])


def parse_last_action(data, extension=".evf"):
    return parse_replay(data, extension)[0].moves[-1].action


@pytest.mark.parametrize(
    ("extra_events", "second_open_ms"),
    [
        (b"", 100),
        (struct.pack(">BBHd", 200, 5, 10_000, 1.5), 110),
        (struct.pack(">BBH", 201, 5, 10_000) + b"fast\0", 110),
        (struct.pack(">BH", 255, 1000), 2100),
        (bytes([99, 5]), 110),
    ],
    ids=["none", "number", "text", "pause", "state"],
)
def test_evf_non_mouse_events_only_advance_time(extra_events, second_open_ms):
    record, player = parse_replay(
        build_evf4(BOARD, UNFINISHED_SCRIPT, 0, extra_events=extra_events), ".evf"
    )
    # A flag is set on the press, one event before the release that would open a cell.
    flag_ms = second_open_ms - (second_open_ms - 100) // 2
    assert record.moves == ((0, "open", 1, 0), (flag_ms, "flag", 0, 3))
    assert (record.mines, player) == (BOARD.mines, "Ann")
    game = load_game(
        build_evf4(BOARD, WIN_SCRIPT, second_open_ms, extra_events=extra_events, won=True)
    )
    assert (game.status, game.time_ms) == ("won", second_open_ms)


def test_evf_button_toggle_events_are_converted_to_moves():
    script = "l:1,0 l:1,0 r:0,3 r:0,3 m:0,2 m:0,2"
    moves = parse_replay(build_evf4(BOARD, script, 400, won=True), ".evf")[0].moves
    assert moves == ((0, "open", 1, 0), (100, "flag", 0, 3), (400, "chord", 0, 2))


@pytest.mark.parametrize("kind", [100, 121, 42])
def test_evf_event_of_unknown_size_is_rejected_with_its_type(kind):
    with pytest.raises(FormatError, match=f"unsupported: EVF events of type {kind}"):
        load_game(build_evf4(BOARD, WIN_SCRIPT, 100, extra_events=bytes([kind, 0, 0, 1])))


def test_evf_truncated_before_end_of_events_raises_truncation_error():
    data = build_evf4(BOARD, WIN_SCRIPT, 100)
    for length in range(1, len(data) - 2):
        with pytest.raises(FormatError, match="truncated"):
            load_game(data[:length])


def test_transcoded_evf_skips_two_extra_header_strings():
    data = bytearray(build_evf4(BOARD, WIN_SCRIPT, 100, program=b"Arbiter\0Meta 3.2\0utf-8"))
    data[1] |= 0x08
    assert parse_replay(bytes(data), ".evf")[1] == "Ann"


@pytest.mark.parametrize("build_replay", EVF_BUILDERS)
@pytest.mark.parametrize(
    ("program", "settings", "action"),
    [
        ("test", 0, "question"),
        ("test", 0x80, "clear"),
        ("元3.2.0", 0, "clear"),
        ("元3.2.0", 0x80, "question"),
    ],
)
def test_evf_question_mark_setting_is_applied(build_replay, program, settings, action):
    data = build_replay(BOARD, TWO_MARKS_SCRIPT, 200, program=program.encode(), settings=settings)
    assert parse_last_action(data) == action


@requires_toollib
@pytest.mark.parametrize(("marks", "action"), [(True, "question"), (False, "clear")])
def test_rmv_question_mark_setting_is_applied(marks, action):
    assert parse_last_action(build_rmv(BOARD, TWO_MARKS_SCRIPT, 200, marks=marks), ".rmv") == action


@pytest.mark.parametrize("build_replay", EVF_BUILDERS)
@pytest.mark.parametrize("script", [UNFINISHED_SCRIPT, LOSS_SCRIPT])
def test_evf_recursive_mode_is_rejected_unless_simulation_wins(build_replay, script):
    with pytest.raises(FormatError, match="the mode Flag Recursive"):
        load_game(build_replay(BOARD, script, 100, mode=12))
    assert load_game(build_replay(BOARD, WIN_SCRIPT, 100, mode=12)).status == "won"


@requires_toollib
def test_rmv_recursive_mode_is_rejected():
    with pytest.raises(FormatError, match="the mode Chording Recursive"):
        load_game(build_rmv(BOARD, UNFINISHED_SCRIPT, 100, mode=11), ".rmv")


@requires_toollib
@pytest.mark.parametrize(
    ("build_replay", "extension", "options", "status"),
    [
        (build_evf, ".evf", {"won": True}, "won"),
        (build_evf4, ".evf", {"won": True}, "won"),
        (build_evf4, ".evf", {"extra_events": bytes([82, 0])}, "won"),
        (build_evf4, ".evf", {"extra_events": bytes([83, 0])}, "lost"),
        (build_rmv, ".rmv", {"end_code": 16}, "won"),
        (build_rmv, ".rmv", {"end_code": 15}, "lost"),
        (build_mvf, ".mvf", {"release": "0.97 beta", "solved": 2}, "won"),
    ],
)
def test_replay_is_rejected_when_moves_contradict_stored_status(
    build_replay, extension, options, status
):
    scripts = {"won": WIN_SCRIPT, "lost": LOSS_SCRIPT, "playing": UNFINISHED_SCRIPT}
    assert (
        load_game(build_replay(BOARD, scripts.pop(status), 100, **options), extension).status
        == status
    )
    for script in scripts.values():
        with pytest.raises(FormatError, match="says that its game was finished"):
            load_game(build_replay(BOARD, script, 100, **options), extension)
    assert load_game(build_replay(BOARD, UNFINISHED_SCRIPT, 100), extension).status == "playing"
