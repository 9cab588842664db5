"""Ranking, merging and migration of best times."""

import pytest

from sweeper_app import LEVELS
from sweeper_app.rules.errors import FormatError
from sweeper_app.rules.kinds import RANKED_KINDS
from sweeper_app.storage.best_times import (
    BestTimeEntry,
    BestTimes,
    parse_best_times,
    serialize_best_times,
)
from tests.support.common import FIXTURES_DIRECTORY
from tests.support.profiles import EASY, VALID_INI, open_profile


def build_best_times(*entries):
    best_times = BestTimes()
    for entry in entries:
        best_times.submit_entry(EASY, "", entry)
    return best_times


def test_list_keeps_ten_fastest_and_ranks_earlier_tie_first():
    wins = [BestTimeEntry(100 + index // 2, index, f"g{99 - index}") for index in range(14)]
    assert build_best_times(*reversed(wins)).get_entries(EASY, "") == wins[:10]


def test_merge_deduplicates_by_game_id_and_anonymous_time():
    local_times = build_best_times(BestTimeEntry(5), BestTimeEntry(7), BestTimeEntry(9, 1, "a"))
    imported_times = build_best_times(
        BestTimeEntry(5), BestTimeEntry(7, 3, "b"), BestTimeEntry(9, 2, "a")
    )
    merged = local_times.merge(imported_times)
    assert merged.get_entries(EASY, "") == [
        BestTimeEntry(5),
        BestTimeEntry(7, 3, "b"),
        BestTimeEntry(9, 1, "a"),
    ]
    assert merged == imported_times.merge(local_times) == merged.merge(imported_times)


def test_version_1_best_times_are_migrated_without_loss(tmp_path):
    profile, _ = open_profile(tmp_path, VALID_INI)
    profile.merge_best_times(build_best_times(win := BestTimeEntry(20_000, 1, "a", True)))
    profile.flush()
    reopened_profile, errors = open_profile(tmp_path)
    assert errors == []
    assert reopened_profile.best_times.lists == {
        "cybergrid/easy": [BestTimeEntry(12345), win],
        "cybergrid/easy/no-guess": [BestTimeEntry(23456)],
        "mobius/expert": [BestTimeEntry(987654)],
    }


def test_version_2_best_times_load_and_round_trip(tmp_path):
    profile, errors = open_profile(
        tmp_path, (FIXTURES_DIRECTORY / "v2" / "best-times.ini").read_bytes()
    )
    assert errors == []
    assert profile.best_times.lists == {
        "cybergrid/easy": [
            BestTimeEntry(12345),
            BestTimeEntry(13000, 1_790_000_000_000, "0a1b", True),
        ],
        "mobius/expert/no-guess": [BestTimeEntry(987654, 1_790_000_100_000, "2c3d")],
    }
    assert parse_best_times(serialize_best_times(profile.best_times)) == profile.best_times


@pytest.mark.parametrize("row", [5, [5], [-1, 0, "", False], [5, 0, 7, False], [5, 0, "", 1]])
def test_parse_best_times_rejects_malformed_entry(row):
    with pytest.raises(FormatError):
        parse_best_times({"version": 2, "lists": {"cybergrid/easy": [row]}})


def test_submit_entry_reports_new_best_only_for_faster_time():
    best_times = BestTimes()
    new_best_flags = [
        best_times.submit_entry(EASY, "", BestTimeEntry(time_ms))
        for time_ms in (900, 901, 900, 0, 5)
    ]
    assert new_best_flags == [True, False, False, True, False]
    assert best_times.get_best_ms(EASY, "") == 0


def test_best_times_are_separate_for_each_level_and_kind():
    best_times = BestTimes()
    kinds = [(level, kind) for level in LEVELS for kind in RANKED_KINDS]
    for time_ms, kind in enumerate(kinds):
        best_times.submit_entry(*kind, BestTimeEntry(time_ms))
    assert [best_times.get_best_ms(*kind) for kind in kinds] == list(range(36))
