import random
import subprocess
import sys
import tempfile

import pytest

from sweeper_app import FormatError, Game, SweeperError, open_file
from sweeper_app.formats import replay_process
from sweeper_app.formats.recording import MouseEvent
from sweeper_app.formats.replay_formats import CHILD_ARGUMENT
from sweeper_app.formats.replay_moves import PlayerOptions, ReplaySimulation
from sweeper_app.play.pointer_path import LEFT, RIGHT, unpack_points
from sweeper_app.solver.cancellation import CancelledError, enable_cancellation
from tests.support.common import ROOT, build_record
from tests.support.replay_builders import build_avf, build_evf, requires_toollib

pytestmark = requires_toollib

BOARD = build_record("...*", "....", "...*")
WIN_SCRIPT = "left:1,0 right:0,3 left:1,3"
OPEN_MOVE = (0, "open", 1, 0)
FLAG_MOVE = (100, "flag", 0, 3)
CHORD_WIN_MOVES = [OPEN_MOVE, FLAG_MOVE, (200, "chord", 0, 2)]


@pytest.fixture
def open_replay(tmp_path):
    def write_and_open(data, name="game.evf"):
        (tmp_path / name).write_bytes(data)
        return open_file(tmp_path / name)

    return write_and_open


@pytest.mark.parametrize(
    ("script", "status", "moves"),
    [
        (WIN_SCRIPT, "won", [OPEN_MOVE, FLAG_MOVE, (200, "open", 1, 3)]),
        ("left:1,0 right:0,3 both:0,2", "won", CHORD_WIN_MOVES),
        ("left:1,0 right:0,3 both-cc:0,2", "won", CHORD_WIN_MOVES),
        ("left:1,0 right:0,3 middle:0,2", "won", CHORD_WIN_MOVES),
        ("left:1,0 right:0,3 left:0,2", "won", CHORD_WIN_MOVES),
        ("left:1,0 left:2,3 left:1,3", "lost", [OPEN_MOVE, (100, "open", 2, 3)]),
        (
            "left:1,0 right:1,3 both:0,2",
            "lost",
            [OPEN_MOVE, (100, "flag", 1, 3), CHORD_WIN_MOVES[2]],
        ),
        ("left:0,3", "lost", [(0, "open", 0, 3)]),
        ("left:1,0 right:0,3 left:0,3 both:1,3", "playing", [OPEN_MOVE, FLAG_MOVE]),
        ("pf:0,3 left:1,0 left:1,3", "won", [(0, "flag", 0, 3), OPEN_MOVE, (100, "open", 1, 3)]),
        (
            "left:1,0 left:3,4 right:9,0 middle:3,4 left:1,3",
            "won",
            [OPEN_MOVE, (400, "open", 1, 3)],
        ),
        ("middle:0,0 left:1,0 left:1,3", "won", [OPEN_MOVE, (100, "open", 1, 3)]),
        ("left:1,0 l:1,3 l:1,3", "won", [OPEN_MOVE, (200, "open", 1, 3)]),
        (
            "left:1,0 right:1,3 right:1,3 right:1,3 left:1,3",
            "won",
            [
                OPEN_MOVE,
                (100, "flag", 1, 3),
                (200, "question", 1, 3),
                (300, "clear", 1, 3),
                (400, "open", 1, 3),
            ],
        ),
    ],
)
def test_mouse_events_are_converted_to_moves(open_replay, script, status, moves):
    record = open_replay(build_evf(BOARD, script, moves[-1][0], start_ms=70)).content
    assert (record.mines, list(record.moves)) == (BOARD.mines, moves)
    assert Game.from_record(record).status == status


def test_flood_fill_stops_at_flag_set_before_first_opening(open_replay):
    script = "pf:0,0 left:1,0 right:0,0 left:0,0 left:1,3"
    game = Game.from_record(open_replay(build_evf(BOARD, script, 300)).content)
    assert (game.status, game.time_ms) == ("won", 300)


def test_last_move_uses_header_time(open_replay):
    record = open_replay(build_evf(BOARD, WIN_SCRIPT, 190)).content
    assert [move.time_ms for move in record.moves] == [0, 100, 190]


def test_avf_replay_provides_moves_and_player_name(open_replay):
    replay = open_replay(build_avf(BOARD, "left:1,0 right:0,3 both:0,2", 200), "game.avf")
    assert (list(replay.content.moves), replay.player) == (CHORD_WIN_MOVES, "Ann")


def test_avf_shift_click_is_converted_to_chord(open_replay):
    data = build_avf(BOARD, "left:1,0 shift:1,3 right:0,3 shift:0,2", 300)
    record = open_replay(data, "a.avf").content
    assert record.moves == (OPEN_MOVE, (200, "flag", 0, 3), (300, "chord", 0, 2))
    assert record.clicks == (1, 1, 2)


@pytest.mark.parametrize(("marks", "action"), [(True, "question"), (False, "clear")])
def test_avf_question_mark_setting_is_applied(open_replay, marks, action):
    data = build_avf(BOARD, "left:1,0 right:0,3 right:0,3 left:1,3", 300, marks=marks)
    assert open_replay(data, "a.avf").content.moves[2].action == action


def test_imported_record_includes_no_op_clicks_and_pointer_path(open_replay):
    script = "mv:2,2 left:1,0 left:1,0 mv:3,4 rc:0,0 mv:0,1 lc:0,1 lr:0,1 rr:0,1 left:1,3 mv:0,0"
    record = open_replay(build_evf(BOARD, script, 810, start_ms=70)).content
    assert record.clicks == (3, 0, 1)
    assert list(unpack_points(record.path)) == [
        (0, 1.5, 0.5, LEFT),
        (0, 1.5, 0.5, 0),
        (100, 1.5, 0.5, LEFT),
        (100, 1.5, 0.5, 0),
        (200, 3.5, 4.5, 0),
        (300, 0.5, 0.5, RIGHT),
        (400, 0.5, 1.5, RIGHT),
        (500, 0.5, 1.5, LEFT | RIGHT),
        (600, 0.5, 1.5, RIGHT),
        (700, 0.5, 1.5, 0),
        (810, 1.5, 3.5, LEFT),
        (810, 1.5, 3.5, 0),
    ]


def test_simulation_matches_toollib_tiles_and_click_counts_for_random_events():
    import ms_toollib

    board = build_record(".....*", "......", "....*.", "......", "*....*")
    surface, rng = board.surface, random.Random(14)
    mines = {surface.cell(*mine) for mine in board.mines}
    numbers = [
        -1 if cell in mines else len(mines.intersection(surface.neighbours[cell]))
        for cell in range(surface.size)
    ]
    for _ in range(400):
        rows = [numbers[start : start + 6] for start in range(0, 30, 6)]
        reference = ms_toollib.MinesweeperBoard(rows)
        steps, held_buttons = [("lc", (0, 4)), ("lr", (0, 4))], set()
        if rng.random() < 0.3:
            steps[:0] = [("rc", (1, 1)), ("rr", (1, 1))] * rng.randint(1, 3)
        for button in rng.choices("lllrrrrm", k=50):
            held_buttons ^= {button}
            is_off_board = button != "m" and rng.random() < 0.1
            position = (5, 6) if is_off_board else surface.position(rng.randrange(30))
            steps.append((button + ("c" if button in held_buttons else "r"), position))
        for step in steps:
            reference.step(*step)
        events = [MouseEvent(0, kind, *position) for kind, position in steps]
        simulation = ReplaySimulation(surface, board.mines, events, PlayerOptions(False, False))
        assert simulation.clicks == (reference.left, reference.right, reference.double), steps
        if not simulation.board.is_finished:
            tiles = [tile if tile < 9 else tile - 1 for row in reference.game_board for tile in row]
            assert list(simulation.board.tiles) == tiles, steps


def test_open_file_reads_evf_written_by_toollib(open_replay):
    import ms_toollib

    video = ms_toollib.BaseVideo([[0, 0, 1, -1], [0, 0, 2, 2], [0, 0, 1, -1]], 16)
    for event, position in [("lc", (20, 4)), ("lr", (20, 4)), ("lc", (20, 52)), ("lr", (20, 52))]:
        video.step(event, position)
    video.generate_evf_v4_raw_data()
    record = open_replay(bytes(video.raw_data)).content
    assert (record.mines, Game.from_record(record).status) == (BOARD.mines, "won")


@pytest.mark.parametrize("name", ["мой 扫雷 game.EVF", "no extension", "-.Evf"])
def test_replay_opens_regardless_of_file_name(open_replay, name):
    assert open_replay(build_evf(BOARD, WIN_SCRIPT, 200), name).kind == "replay"


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("王嘉宁", "utf-8"),
        ("王嘉宁", "gbk"),
        ("王琦", "gbk"),
        ("王喆", "gbk"),
        ("Wang 王嘉宁abc", "gbk"),
        ("Jürgen Muñiz", "utf-8"),
        ("Иван Петров", "utf-8"),
    ],
)
def test_avf_player_name_is_decoded_from_utf_8_or_gbk(open_replay, name, encoding):
    assert (
        open_replay(build_avf(BOARD, WIN_SCRIPT, 200, name.encode(encoding)), "game.avf").player
        == name
    )


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Jürgen Muñiz", "cp1252"), ("José", "cp1252"), ("Дмитрий", "cp1251"), ("たなか", "cp932")],
)
def test_avf_player_name_in_other_code_page_does_not_affect_record(open_replay, name, encoding):
    expected = open_replay(build_avf(BOARD, WIN_SCRIPT, 200, b"Ann"), "game.avf")
    actual = open_replay(build_avf(BOARD, WIN_SCRIPT, 200, name.encode(encoding)), "game.avf")
    assert actual.content == expected.content


def test_player_name_is_sanitized_to_one_printable_line(open_replay):
    assert (
        open_replay(build_evf(BOARD, WIN_SCRIPT, 200, "<b>A\n\x1b\u202eB".encode())).player
        == "<b>A B"
    )


@pytest.mark.parametrize(
    ("name", "data", "expected_message"),
    [
        ("a.evf", b"", "empty"),
        ("a.evf", build_evf(BOARD, WIN_SCRIPT, 200)[:-9], "truncated"),
        ("a.evf", b"\5" + build_evf(BOARD, WIN_SCRIPT, 200)[1:], "EVF version 5"),
        ("a.avf", build_avf(BOARD, WIN_SCRIPT, 200)[:110], "truncated"),
        ("a.rmv", b"\x89PNG\r\n\x1a\n" * 9, "not a replay of Viennasweeper"),
        ("a.mvf", b"\x08\x08\0\1\2\3" + bytes(200), "before 0.97"),
        ("a.mvf", b"plain words " * 20, "not a replay of Minesweeper Clone"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_invalid_replay_is_rejected_without_temporary_files_or_output(
    open_replay, tmp_path, monkeypatch, capfd, name, data, expected_message
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with pytest.raises(SweeperError, match=expected_message):
        open_replay(data, name)
    assert [path.name for path in tmp_path.iterdir()] == [name]
    assert capfd.readouterr() == ("", "")


def test_reader_process_is_killed_on_timeout(open_replay, monkeypatch):
    command = [sys.executable, "-c", "import time; time.sleep(60)"]
    monkeypatch.setattr(replay_process, "build_child_command", lambda: command)
    monkeypatch.setattr(replay_process, "READER_TIMEOUT_S", 0.2)
    with pytest.raises(FormatError, match=r"not read within 0\.2 s"):
        open_replay(build_evf(BOARD, WIN_SCRIPT, 200))


def test_missing_toollib_error_names_the_package(open_replay, tmp_path, monkeypatch):
    (tmp_path / "ms_toollib.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(FormatError, match="needs the ms-toollib package"):
        open_replay(build_evf(BOARD, WIN_SCRIPT, 200))


def test_frozen_app_runs_own_executable_as_reader(open_replay, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert replay_process.build_child_command() == [sys.executable, CHILD_ARGUMENT]
    command = [sys.executable, "-m", "sweeper_app", CHILD_ARGUMENT]
    monkeypatch.setattr(replay_process, "build_child_command", lambda: command)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    assert open_replay(build_evf(BOARD, WIN_SCRIPT, 200)).player == "Ann"


def test_reader_process_is_killed_on_cancellation(open_replay, monkeypatch):
    children, original_popen = [], subprocess.Popen

    def record_child(*arguments, **options):
        children.append(original_popen(*arguments, **options))
        return children[-1]

    command = [sys.executable, "-c", "import threading; threading.Event().wait()"]
    monkeypatch.setattr(replay_process, "build_child_command", lambda: command)
    monkeypatch.setattr(subprocess, "Popen", record_child)
    with pytest.raises(CancelledError), enable_cancellation(lambda: bool(children)):
        open_replay(build_evf(BOARD, WIN_SCRIPT, 200))
    assert children[0].returncode is not None
