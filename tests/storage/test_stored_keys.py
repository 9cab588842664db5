"""Pins the keys that are written, so that renaming a Python identifier cannot change one.

The expected keys are string literals, and values are passed by position.
"""

import json

from sweeper_app.formats.puzzle_attempt import create_attempt, serialize_attempt
from sweeper_app.formats.record import deserialize_record, serialize_record
from sweeper_app.formats.save import serialize_save
from sweeper_app.play.record import Clicks
from sweeper_app.rules.kinds import Kind
from sweeper_app.scene.camera_serialization import serialize_camera_state
from sweeper_app.scene.camera_state import CameraState
from sweeper_app.startup.launch import LaunchOptions
from sweeper_app.startup.launch_request import dump_launch
from sweeper_app.storage.preferences import Preferences, parse_preferences, serialize_preferences
from tests.support.common import build_example_json
from tests.support.profiles import create_running_game

DEFAULT_PREFERENCES = {
    "version": 1,
    "game": "cybergrid",
    "cybergrid_level": "easy",
    "mobius_level": "beginner",
    "cybergrid_shape": "flat",
    "mobius_shape": "mobius",
    "cybergrid_kind": "random",
    "mobius_kind": "random",
    "cybergrid_uses_custom": False,
    "mobius_uses_custom": False,
    "question_marks": True,
    "tap_marks": False,
    "tap_chords": False,
    "flag_around": False,
    "hold_ms": 450,
    "mouse_hold": True,
    "halo": True,
    "dim_finished": False,
    "live_counter": False,
    "cell_size": 0,
    "turn_upright": True,
    "theme": "dark",
    "reduced_motion": False,
    "volume": 60,
    "muted": False,
    "strip_layout": "strip",
    "ribbon_when_tall": True,
    "cybergrid_custom": [20, 40, 140],
    "mobius_custom": [6, 60, 50],
    "language": "system",
    "seen": [],
    "keys": {},
    "window": [],
}


def test_preferences_are_written_under_their_stored_keys():
    assert serialize_preferences(Preferences()) == DEFAULT_PREFERENCES


def test_each_boolean_preference_is_read_and_set_by_its_stored_key():
    for key, default in DEFAULT_PREFERENCES.items():
        if isinstance(default, bool):
            expected = DEFAULT_PREFERENCES | {key: not default}
            assert serialize_preferences(parse_preferences(expected)) == expected
            assert serialize_preferences(Preferences().with_value(key, not default)) == expected


def test_camera_state_is_written_under_its_stored_keys():
    assert serialize_camera_state(CameraState(1, 2, 3, 4, 5, 6, 7)) == {
        "slide": 1,
        "lane": 2,
        "strip_zoom": 3,
        "strip_yaw": 4,
        "strip_pitch": 5,
        "strip_roll": 6,
        "strip_turned_step": 7,
    }


def test_click_counts_are_read_and_written_under_their_stored_keys():
    stored_clicks = {"left": 1, "right": 2, "chord": 3}
    record = deserialize_record(json.loads(build_example_json()) | {"clicks": stored_clicks})
    assert record.clicks == Clicks(1, 2, 3)
    assert serialize_record(record)["clicks"] == stored_clicks


def test_save_is_written_under_its_stored_keys():
    stored_save = serialize_save(create_running_game())
    assert set(stored_save) == {
        *("format", "version", "surface", "rows", "cols", "mine_count", "mines", "no_guess"),
        *("moves", "save"),
    }
    assert set(stored_save["save"]) == {
        *("version", "time_ms", "wants_no_guess", "wants_logic", "seed", "ranked", "helped"),
        *("view", "id", "daily", "flag_mode", "played_ms"),
    }


def test_puzzle_attempt_is_written_under_its_stored_keys():
    stored_attempt = serialize_attempt(
        create_attempt(deserialize_record(json.loads(build_example_json())))
    )
    assert set(stored_attempt) == {
        "code",
        "cells",
        "slips",
        "helped",
        "pencil",
        "flag_mode",
        "view",
    }
    assert set(stored_attempt["pencil"]) == {"in_hand", "mines", "safe"}


def test_launch_request_is_written_under_its_protocol_keys():
    launch = LaunchOptions(
        None, "mobius", "expert", Kind(True, "gentle"), 7, None, None, "cause", "torus"
    )
    assert json.loads(dump_launch(launch)) == {
        "game": "mobius",
        "level": "expert",
        "seed": 7,
        "surface": "torus",
        "refusal": "cause",
        "no_guess": True,
        "logic": "gentle",
        "fair": False,
    }
