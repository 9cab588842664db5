"""Saving and loading a `Profile`."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from sweeper_app import Action, Game, find_level, read_record
from sweeper_app.formats.save import Save, serialize_save
from sweeper_app.rules.board import Tile
from sweeper_app.storage.best_times import BestTimeEntry
from sweeper_app.storage.preferences import Preferences
from sweeper_app.storage.save_reader import read_running_save
from tests.support.common import FIXTURES_DIRECTORY, ROOT, run_python
from tests.support.profiles import (
    EASY,
    VALID_INI,
    create_lost_game,
    create_running_game,
    open_profile,
    store_save,
)

READ_SCRIPT = """
import json, pathlib, sys
from sweeper_app.formats.save import serialize_save
from sweeper_app.storage.profile import Profile
profile = Profile(pathlib.Path(sys.argv[1]))
profile.set_error_listener(print)
save = serialize_save(profile.games.running["cybergrid"])
print(json.dumps([repr(profile.preferences), profile.best_times.best_times_ms, save]))
"""

# Saves in a loop, printing the move count after each flush, so a kill usually interrupts a write.
SAVE_LOOP_SCRIPT = """
import pathlib, sys
from sweeper_app.storage.profile import Profile
profile = Profile(pathlib.Path(sys.argv[1]))
save = profile.games.running["cybergrid"]
for _ in range(5000):
    save.session.play(save.session.board.get_next_mark_action(80, True), 80)
    profile.store_save(save)
    profile.flush()
    print(len(save.session.moves), flush=True)
"""


def test_profile_round_trips_through_new_process(tmp_path):
    directory = tmp_path / "new" / "Möbius 盤"
    profile, _ = open_profile(directory)
    special_strings = ['a;b,c="d"\\', "@Variant(", "ö\n"]
    profile.set_preferences(
        Preferences(question_marks=False, volume=0, seen_topics=special_strings)
    )
    profile.best_times.submit_entry(EASY, "", BestTimeEntry(5))
    store_save(profile, create_lost_game())
    save = Save(create_running_game().session, {"zoom": 1.25})
    save.session.play(Action.FLAG, 80)
    store_save(profile, save)
    expected = [repr(profile.preferences), {"cybergrid/easy": 5}, serialize_save(save)]
    assert run_python("-c", READ_SCRIPT, directory).stdout == json.dumps(expected) + "\n"
    assert [path.name for path in directory.iterdir()] == ["sweeper.ini"]


def test_kill_during_write_preserves_flushed_saves(tmp_path):
    (tmp_path / "sweeper.ini").write_bytes(VALID_INI)
    for saves_before_kill in (1, 4, 9):
        command = [sys.executable, "-c", SAVE_LOOP_SCRIPT, str(tmp_path)]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as child:
            counts = [child.stdout.readline() for _ in range(saves_before_kill)]
            child.kill()
            saved_move_count = int([*counts, *child.stdout.read().split()][-1])
        profile, errors = open_profile(tmp_path)
        assert len(profile.games.running["cybergrid"].session.moves) in (
            saved_move_count,
            saved_move_count + 1,
        )
        assert errors == []
        assert (len(profile.games.running), len(profile.best_times.best_times_ms)) == (2, 3)


def test_write_ignores_stale_lock_file(tmp_path):
    # If `QSettings` had waited for the lock, it would have deleted the stale lock file.
    (lock := tmp_path / "sweeper.ini.lock").touch()
    profile, errors = open_profile(tmp_path, VALID_INI)
    store_save(profile, save := create_running_game())
    assert (lock.exists(), errors) == (True, [])
    assert read_running_save(tmp_path, "cybergrid").session.to_record() == save.session.to_record()


def test_opening_profile_removes_only_its_stale_temporary_files(tmp_path):
    for name in ("sweeper.ini.draft-a", "sweeper.ini.draft-a.lock", "history.sqlite.draft-b"):
        (tmp_path / name).touch()
    (tmp_path / "letter.draft-c").touch()
    open_profile(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["letter.draft-c"]


def test_finished_game_removes_only_its_own_save(tmp_path):
    profile, _ = open_profile(tmp_path, VALID_INI)
    times = dict(profile.best_times.best_times_ms)
    store_save(
        profile, replace(create_lost_game(), game_id=profile.games.running["cybergrid"].game_id)
    )
    reopened_profile, _ = open_profile(tmp_path)
    assert list(profile.games.running) == list(reopened_profile.games.running) == ["mobius"]
    assert reopened_profile.best_times.best_times_ms == times


def test_cleared_question_mark_stays_cleared_after_reload(tmp_path):
    profile, _ = open_profile(tmp_path, VALID_INI)
    session = profile.games.running["mobius"].session
    session.play(Action.CLEAR, session.board.tiles.index(Tile.QUESTION))
    store_save(profile, profile.games.running["mobius"])
    reloaded_session = read_running_save(tmp_path, "mobius").session
    assert Tile.QUESTION not in reloaded_session.board.tiles
    assert reloaded_session.clock.read() == 8250


def test_running_game_keeps_level_when_level_preference_changes(tmp_path):
    profile, _ = open_profile(tmp_path)
    store_save(profile, create_running_game())
    profile.set_preferences(Preferences(cybergrid_level="hard"))
    profile.flush()
    reopened_profile, _ = open_profile(tmp_path)
    assert reopened_profile.preferences.cybergrid_level == "hard"
    assert reopened_profile.games.running["cybergrid"].session.surface == EASY.surface


def test_saving_continues_after_unserializable_value(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", lambda *exception_info: None)
    profile, _ = open_profile(tmp_path)
    store_save(profile, Save(create_running_game().session, {"zoom": object()}))
    store_save(profile, Save(create_running_game().session, {"zoom": 2.0}))
    assert read_running_save(tmp_path, "cybergrid").view_state == {"zoom": 2.0}


def test_opening_valid_profile_writes_nothing(tmp_path):
    data = b"; a note\n" + VALID_INI
    open_profile(tmp_path, data)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [data]


def test_write_preserves_unknown_entries(tmp_path):
    entry = b'statistics="{\\"version\\":1,\\"games\\":7}"'
    profile, errors = open_profile(tmp_path, VALID_INI + entry)
    store_save(profile, create_running_game())
    assert errors == []
    assert entry in (tmp_path / "sweeper.ini").read_bytes()


INI_VARIANTS = {
    "as written": VALID_INI,
    "BOM and CRLF": b"\xef\xbb\xbf" + VALID_INI.replace(b"\n", b"\r\n"),
    "UTF-16": VALID_INI.decode().encode("utf-16"),
    "spaces and capitals": VALID_INI.replace(b"=", b" = ").replace(b"\nsave_", b"\n  Save_"),
}


@pytest.mark.parametrize("variant", INI_VARIANTS)
def test_version_1_profile_loads_completely(tmp_path, variant):
    profile, errors = open_profile(tmp_path, INI_VARIANTS[variant])
    assert errors == []
    assert profile.preferences == Preferences(
        game="mobius",
        cybergrid_level="hard",
        mobius_level="intermediate",
        cybergrid_kind="no-guess",
        mobius_kind="no-guess",
        question_marks=True,
        tap_marks=True,
        tap_chords=True,
        hold_ms=300,
        theme="light",
        reduced_motion=True,
        volume=25,
        muted=True,
        strip_layout="both",
        seen_topics=["guide/cybergrid"],
        key_bindings={"mark": ["M"]},
        window_geometry=[40, 60, 1100, 720, 0],
    )
    kinds = [(EASY, ""), (EASY, "no-guess"), (find_level("mobius", "expert"), "")]
    assert [profile.best_times.get_best_ms(*kind) for kind in kinds] == [12345, 23456, 987654]

    flat_save, strip_save = profile.games.running["cybergrid"], profile.games.running["mobius"]
    assert flat_save.session.to_record() == read_record(FIXTURES_DIRECTORY / "v1" / "game.sweeper")
    assert Game.from_record(strip_save.session.to_record()).view() == [
        "000011HHHHHHHHHHHHHHHHHHHH10000000000000",
        "01111FHHHHHHHHHHHHHHHH112H10011101111221",
        "01HHHHHHHHHHHHHHHHHHH210111012H101HHHHH1",
        "01HHHHHHHHHHHHHHHHHHH10000001?H101HHHHH1",
    ]
    assert flat_save.view_state == {"zoom": 1.5, "x": -20.0}
    assert strip_save.view_state == {"zoom": 2.0, "slide": 0.25}
    sessions = (flat_save.session, strip_save.session)
    session_states = [
        (session.clock.read(), session.spec.kind.no_guess, session.seed, session.is_ranked)
        for session in sessions
    ]
    assert session_states == [(8250, True, None, True), (8250, False, 7, False)]
