"""Pickled values in the INI file must never reach PySide's unpickler.

The test pickle only creates a marker file. PySide 6.12.1 rejects it while unpickling, with a
`RuntimeError` that would abort startup. Either the marker or that error therefore shows that a
value has reached the unpickler.
"""

from pathlib import Path

import pytest
from PySide6.QtCore import QSettings

from sweeper_app.storage.save_reader import read_running_save
from tests.support.profiles import (
    VALID_INI,
    create_running_game,
    list_error_kinds,
    open_profile,
    read_corrupt_backups,
    store_save,
)


class MarkerPayload:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


ENCODINGS = {
    "plain": lambda value: f"extra={value}",
    "as a save": lambda value: f"save_cybergrid={value}",
    "quoted": lambda value: f'extra="{value}"',
    "spaces": lambda value: f"  extra \t=  {value}",
    "hex escape": lambda value: rf'extra=\x40""{value[1:]}',
    "octal escape": lambda value: rf"extra=\100{value[1:]}",
    "split by quotes": lambda value: f'extra="@Var"{value[4:]}',
    "after empty quotes": lambda value: f'extra=""{value}',
    "in a list": lambda value: f"extra={{}}, {value}",
    "in a quoted list": lambda value: f'extra="{{}}", "{value}"',
    "after an escaped backslash": lambda value: rf'extra="{{\\", "{value}"',
    "continuation line": lambda value: f"extra=@Var\\\n{value[4:]}",
    "list continued": lambda value: f"extra={{}}\\\n, {value}",
    "after a carriage return": lambda value: f"extra={{}}\rother={value}",
    "after a comment": lambda value: f"; note\rextra={value}",
    "in a section": lambda value: f"[other]\nextra={value}",
}


@pytest.fixture
def marker_path(tmp_path):
    return tmp_path / "marker"


@pytest.fixture(params=ENCODINGS)
def ini_with_pickle(request, tmp_path, marker_path):
    """Return `VALID_INI` plus a pickle, after checking that plain `QSettings` would unpickle it."""
    source = QSettings(str(tmp_path / "source.ini"), QSettings.Format.IniFormat)
    source.setValue("key", MarkerPayload(marker_path))
    source.sync()
    value = (tmp_path / "source.ini").read_text("utf-8").partition("key=")[2].strip().strip('"')
    data = VALID_INI + ENCODINGS[request.param](value).encode() + b"\n"

    (tmp_path / "control.ini").write_bytes(data)
    control = QSettings(str(tmp_path / "control.ini"), QSettings.Format.IniFormat)
    error_message = ""
    try:
        for key in control.allKeys():
            control.value(key)
    except RuntimeError as error:
        error_message = str(error)
    assert marker_path.exists() or "deserialize Python object" in error_message
    marker_path.unlink(missing_ok=True)
    return data


def test_pickle_in_ini_is_not_loaded_at_startup(tmp_path, ini_with_pickle, marker_path):
    profile, errors = open_profile(tmp_path, ini_with_pickle)
    assert not marker_path.exists()
    assert list_error_kinds(errors) == ["CORRUPT"]
    assert read_corrupt_backups(tmp_path) == [ini_with_pickle]
    assert len(profile.games.running) == 2


def test_pickle_written_to_open_profile_is_not_loaded(tmp_path, ini_with_pickle, marker_path):
    profile, _ = open_profile(tmp_path, VALID_INI)
    (tmp_path / "sweeper.ini").write_bytes(ini_with_pickle)
    assert read_running_save(tmp_path, "mobius")
    store_save(profile, create_running_game())
    assert not marker_path.exists()
    assert read_corrupt_backups(tmp_path) == [ini_with_pickle]
