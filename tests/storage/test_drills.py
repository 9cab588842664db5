"""Storage, export and validation of the drill schedule."""

import json
import shutil
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime

import pytest

from sweeper_app import Surface
from sweeper_app.play.pencil import Pencil
from sweeper_app.rules.errors import FormatError, NewerVersionError
from sweeper_app.storage.drills import parse_schedule, serialize_schedule
from sweeper_app.storage.profile import Profile
from sweeper_app.training.drill_schedule import Drill, DrillSchedule
from tests.support.common import FIXTURES_DIRECTORY
from tests.support.transfers import export_file, import_file

DRILL = Drill(
    Surface("mobius", 2, 8),
    b"*ooF.f.o........",
    1,
    "1-2",
    solved_streak=2,
    attempt_count=3,
    days_until_due=3,
)
SCHEDULE = DrillSchedule(date(2027, 1, 1), 4, (DRILL,), ("0123abcd",))


def open_profile_on_day(directory, day=1):
    return Profile(directory, wall_time=datetime(2027, 1, day, 12).timestamp)


def test_version_1_schedule_loads_and_advances_to_current_date(tmp_path):
    shutil.copy(FIXTURES_DIRECTORY / "v3" / "drills.ini", tmp_path / "sweeper.ini")
    profile = open_profile_on_day(tmp_path, day=3)
    assert profile.drills == DrillSchedule(
        date(2027, 1, 3), 0, (replace(DRILL, days_until_due=1),), ("0123abcd",)
    )
    assert (profile.active_error_kinds, DRILL.id) == (set(), "4a560d63")
    profile.close()


def test_schedule_survives_export_merge_and_reload(tmp_path):
    local_profile, exported_profile = (
        open_profile_on_day(tmp_path / "local"),
        open_profile_on_day(tmp_path / "exported"),
    )
    exported_profile.set_drills(SCHEDULE)
    import_file(local_profile, export_file(exported_profile))
    local_profile.flush()
    reopened_profile = open_profile_on_day(tmp_path / "local")
    assert reopened_profile.drills == SCHEDULE
    for profile in (local_profile, exported_profile, reopened_profile):
        profile.close()


def test_import_of_40_drills_into_40_keeps_all(tmp_path):
    bit_to_code = bytes.maketrans(b"01", b"o*")
    drills = tuple(
        replace(DRILL, cells=f"{index:08b}........".encode().translate(bit_to_code))
        for index in range(80)
    )
    with closing(open_profile_on_day(tmp_path / "exported")) as profile:
        profile.set_drills(DrillSchedule(SCHEDULE.day, drills=drills[40:]))
        path = export_file(profile)
    with closing(open_profile_on_day(tmp_path / "local")) as profile:
        profile.set_drills(DrillSchedule(SCHEDULE.day, drills=drills[:40]))
        assert [import_file(profile, path).drill_count for _ in range(2)] == [40, 0]
    with closing(open_profile_on_day(tmp_path / "local")) as profile:
        assert profile.drills == DrillSchedule(SCHEDULE.day, drills=drills)


@pytest.mark.parametrize(
    "invalid_fields",
    [
        {"cells": "???"},
        {"cells": "AAAA"},
        {"rows": 4},
        {"answer": 16},
        {"wait": 9000},
        {"solved": -1},
        {"surface": "sphere"},
        {"tries": None},
    ],
    ids=json.dumps,
)
def test_parse_schedule_drops_only_the_invalid_drill(invalid_fields):
    fields, errors = serialize_schedule(SCHEDULE), []
    fields["drills"].insert(0, fields["drills"][0] | invalid_fields)
    assert parse_schedule(fields, errors.append) == SCHEDULE
    assert [type(error) for error in errors] == [FormatError]


def test_parse_schedule_distinguishes_newer_version_from_corruption():
    with pytest.raises(NewerVersionError):
        parse_schedule(serialize_schedule(SCHEDULE) | {"version": 2})
    with pytest.raises(FormatError, match="day cannot be"):
        parse_schedule(serialize_schedule(SCHEDULE) | {"day": "soon"})


def test_fixtures_with_pencil_marks_puzzles_and_drills_load_completely(tmp_path):
    shutil.copy(FIXTURES_DIRECTORY / "v3" / "trained.ini", tmp_path / "sweeper.ini")
    stored_profile, imported_profile = (
        open_profile_on_day(tmp_path),
        open_profile_on_day(tmp_path / "imported"),
    )
    import_file(imported_profile, FIXTURES_DIRECTORY / "v3" / "trained.sweeper-profile")
    for profile in stored_profile, imported_profile:
        assert profile.games.running["cybergrid"].pencil == Pencil(True, {1: True, 0: False})
        assert list(profile.progress.attempts) == ["shared/34C0Q41", "more/1", "02-036e0ee8"]
        assert [drill.pattern for drill in profile.drills.drills] == ["1-1", "1-2", "1-2"]
        assert not profile.active_error_kinds
        profile.close()
