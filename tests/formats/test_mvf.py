import pytest

from sweeper_app import FormatError, Game, open_file
from sweeper_app.formats import mvf
from sweeper_app.formats.replay import parse_replay
from sweeper_app.play.pointer_path import unpack_points
from tests.support.common import build_record
from tests.support.replay_builders import build_mvf, requires_toollib

BOARD = build_record("...*", "....", "...*")
WIN_SCRIPT = "left:1,0 left:1,0 mv:2,1 right:0,3 middle:0,0 both:0,2"
RELEASE_097 = "version 0.97 beta"
RELEASES = [
    RELEASE_097,
    "2006 release 1",
    "2006 release 3",
    "2007 release 2",
    "2007 release 10 beta",
]


def parse_mvf_record(data):
    return parse_replay(data, ".mvf")[0]


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("key", [0, 4711, 65535])
def test_parse_replay_reads_moves_and_header_time_of_every_clone_release(release, key):
    record = parse_mvf_record(build_mvf(BOARD, WIN_SCRIPT, 530, release, key=key))
    assert record.mines == BOARD.mines
    assert record.moves == ((0, "open", 1, 0), (300, "flag", 0, 3), (530, "chord", 0, 2))
    assert record.clicks == (2, 1, 2)
    assert (200, 2.5, 1.5, 0) in unpack_points(record.path)


@requires_toollib
def test_parse_mvf_decodes_same_events_as_toollib(tmp_path):
    import ms_toollib

    (path := tmp_path / "a.mvf").write_bytes(data := build_mvf(BOARD, WIN_SCRIPT, 500, RELEASE_097))
    video = ms_toollib.MvfVideo(str(path))
    video.parse()
    toollib_events = [event.event.unwrap_mouse() for event in video.events]
    assert [
        (event.mouse, event.y / 16, event.x / 16) for event in toollib_events if event.mouse != "mv"
    ] == [event[1:] for event in mvf.parse_mvf(data).events if event.kind != "mv"]


def test_mvf_with_empty_header_strings_parses_as_version_097():
    data = build_mvf(BOARD, WIN_SCRIPT, 500, RELEASE_097)
    assert parse_mvf_record(bytes(7) + data[74:]) == parse_mvf_record(data)


@pytest.mark.parametrize(("marks", "expected_row"), [(True, "001?"), (False, "001H")])
def test_mvf_question_mark_setting_is_applied(marks, expected_row):
    record = parse_mvf_record(
        build_mvf(BOARD, "left:1,0 right:0,3 right:0,3 left:2,3", 300, marks=marks)
    )
    assert Game.from_record(record).view() == [expected_row, "002H", "001X"]


@pytest.mark.parametrize(
    ("name", "encoding"), [("Иван", "utf-8"), ("王嘉宁", "gbk"), ("José", "cp1252")]
)
def test_mvf_player_name_is_decoded(name, encoding):
    assert (
        parse_replay(build_mvf(BOARD, WIN_SCRIPT, 500, player=name.encode(encoding)), ".mvf")[1]
        == name
    )


def test_mvf_truncated_at_any_offset_raises_truncation_error():
    data = build_mvf(BOARD, WIN_SCRIPT, 500)
    for length in range(18, len(data)):
        with pytest.raises(FormatError, match="truncated"):
            parse_mvf_record(data[:length])


def test_mvf_with_wrong_key_raises_corruption_error():
    data = build_mvf(BOARD, " ".join(f"mv:{index % 3},{index % 4}" for index in range(200)), 500)
    with pytest.raises(FormatError, match="damaged"):
        parse_mvf_record(data.replace((4711).to_bytes(2), (99).to_bytes(2), 1))


def test_mvf_with_too_many_samples_is_rejected(monkeypatch):
    monkeypatch.setattr(mvf, "MAX_MOUSE_EVENTS", 5)
    with pytest.raises(FormatError, match="too long"):
        parse_mvf_record(build_mvf(BOARD, WIN_SCRIPT, 500))


@pytest.mark.parametrize(
    ("name", "data", "format_name"),
    [
        ("a.MVR", b"\1\0\0\x10\x1e\0\x63" + bytes(90), "Minesweeper X"),
        ("a.rawvf", b"Program: Minesweeper Arbiter\n", "RAW Video Format"),
        ("a.txt", b"\xef\xbb\xbfRawVF_Version: Rev6\r\nLevel: 8x8:", "RAW Video Format"),
        ("a.umf", b"\0" * 90, "Viennasweeper UMF"),
        ("a.fsvf", b"\1" * 90, "FreeSweeper"),
        ("a.evfs", b"\0\0\1\x10\x10" * 20, "Metasweeper EVFS"),
        ("old", b"\x08\x08\0\x0a" + bytes(200), "Clone version before 0.97"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_open_file_names_unsupported_replay_format_in_error(tmp_path, name, data, format_name):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(FormatError, match=f"unsupported: .*{format_name}"):
        open_file(tmp_path / name)
