"""Helpers that create, open and inspect profiles in tests."""

import re
import shutil
import sqlite3
from contextlib import closing

from sweeper_app import find_level
from sweeper_app.formats.save import Save
from sweeper_app.play.clock import Clock
from sweeper_app.play.session import GameSession
from sweeper_app.rules.board import Action
from sweeper_app.rules.kinds import BoardSpec
from sweeper_app.storage.history_version import VERSION as HISTORY_VERSION
from sweeper_app.storage.profile import Profile
from tests.support.common import FIXTURES_DIRECTORY, FakeTime, build_record

EASY = find_level("cybergrid", "easy")
INI_FILE = "sweeper.ini"
HISTORY_FILE = "history.sqlite"
GAME_FILE = "aside/a1_1790000000000_1790000000001_1_.ini"
VALID_INI = (FIXTURES_DIRECTORY / "v1" / "sweeper.ini").read_bytes()


def open_profile(profile_directory, data=None):
    """Open and flush a profile. Return it with the list that collects its error events.

    If `data` is given, it is first written to the profile's INI file.
    """
    if data is not None:
        (profile_directory / "sweeper.ini").write_bytes(data)
    profile = Profile(profile_directory)
    errors = []
    profile.set_error_listener(errors.append)
    profile.flush()
    return profile, errors


def load_profile(profile_directory):
    """Like `open_profile`, but also load the database and migrate into it, as the app does."""
    profile, errors = open_profile(profile_directory)
    profile.start_loading()
    assert profile.progress is not None
    profile.flush()
    return profile, errors


def list_error_kinds(errors):
    return [error.kind.name for error in errors]


def create_running_game():
    session = GameSession(BoardSpec(EASY.surface, EASY.mine_count), Clock(FakeTime()), seed=3)
    session.play(Action.OPEN, 40)
    return Save(session)


def create_lost_game():
    session = GameSession.from_record(build_record("*.", ".."), Clock())
    session.play(Action.OPEN, 0)
    return Save(session)


def store_save(profile, save):
    profile.store_save(save)
    profile.flush()


def read_corrupt_backups(profile_directory):
    return [path.read_bytes() for path in profile_directory.glob("sweeper.ini.damaged-*")]


def read_directory_tree(directory):
    """Map each path below `directory` to its bytes, or to None for a subdirectory."""
    return {path: path.read_bytes() if path.is_file() else None for path in directory.rglob("*")}


def set_history_version(directory, version):
    with closing(sqlite3.connect(directory / "history.sqlite")) as database:
        database.execute(f"PRAGMA user_version = {version}")


def replace_ini_entry(key, value):
    """Return `VALID_INI` with the entry `key` set to `value`."""
    lines = [line for line in VALID_INI.splitlines() if not line.startswith(f"{key}=".encode())]
    return b"\n".join([*lines, f"{key}={value}".encode(), b""])


def raise_stored_version(directory, name):
    """Set the stored version in the profile's file `name` above what this release can read."""
    path = directory / name
    if name == HISTORY_FILE:
        set_history_version(directory, HISTORY_VERSION + 1)
        return
    if name == GAME_FILE:
        shutil.copytree(FIXTURES_DIRECTORY / "v3" / "aside", directory / "aside")
    path.write_bytes(re.sub(rb'(?<=version\\":)\d+', b"99", path.read_bytes()))
