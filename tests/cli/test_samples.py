"""Tests with sample files from third-party programs, stored outside the repository."""

import json

import pytest

from sweeper_app import Game, open_code, open_file
from tests.support.common import SAMPLES_DIRECTORY
from tests.support.replay_builders import requires_toollib

pytestmark = pytest.mark.skipif(
    not SAMPLES_DIRECTORY.is_dir(), reason="../shared/samples does not exist"
)


@requires_toollib
@pytest.mark.parametrize(
    "directory", [SAMPLES_DIRECTORY, SAMPLES_DIRECTORY / "clone"], ids=["all", "clone"]
)
def test_info_matches_expected_values_for_sample_replays(run_cli, directory):
    for name, expected in json.loads((directory / "expected.json").read_bytes()).items():
        result = run_cli("info", directory / name, "--json")
        if name == "expert-097.mvf":
            expected["time_ms"] = 36_790  # the header's time; expected.json has ms-toollib's
        del expected["from"]
        if "refused" in expected:
            result.assert_rejected("before 0.97")
        else:
            assert json.loads(result.stdout).items() >= expected.items(), name


@requires_toollib
def test_sample_replay_click_counts_and_solved_3bv_match_toollib(run_cli):
    import ms_toollib

    for name, expected in json.loads((SAMPLES_DIRECTORY / "expected.json").read_bytes()).items():
        if "refused" not in expected:
            video = getattr(ms_toollib, f"{name[-3:].title()}Video")(str(SAMPLES_DIRECTORY / name))
            video.parse()
            video.analyse()
            video.current_time = 1e8
            clicks = open_file(SAMPLES_DIRECTORY / name).content.clicks
            assert (*clicks, sum(clicks)) == (video.left, video.right, video.double, video.cl), name
            info = json.loads(run_cli("info", SAMPLES_DIRECTORY / name, "--json").stdout)
            assert (info["clicks"], info["solved_bbbv"]) == (video.cl, video.bbbv_solved), name


def test_sample_game_ids_parse_to_expected_boards():
    for sample in json.loads((SAMPLES_DIRECTORY / "tatham-ids.json").read_bytes()):
        board = open_code(sample["id"]).content
        assert [list(mine) for mine in board.mines] == sample["mines"]
        assert board.moves == ((0, "open", *sample["first"]),)
        assert Game.from_record(board).bbbv == sample["bbbv"]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("plain.evf", {"status": "won", "time_ms": 200}),
        ("metric.evf", {"status": "won", "time_ms": 200}),
        ("toggles.evf", {"status": "won", "time_ms": 200}),
        ("question.evf", {"view": ["001?", "002H", "001F"]}),
        ("java.mine", {"view": ["001F", "002H", "001H"]}),
    ],
)
def test_info_opens_samples_built_from_format_specifications(run_cli, name, expected):
    result = run_cli("info", SAMPLES_DIRECTORY / "small" / name, "--json")
    assert json.loads(result.stdout).items() >= expected.items()


def test_info_rejects_samples_with_unsupported_event_or_mode(run_cli):
    directory = SAMPLES_DIRECTORY / "small"
    run_cli("info", directory / "cell-event.evf").assert_rejected("unsupported: EVF events")
    run_cli("info", directory / "recursive.evf").assert_rejected("Chording Recursive")
