"""Recovery from corrupt, unreadable and unwritable INI files."""

import errno
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QSettings, QTemporaryDir

from sweeper_app import NewerVersionError
from sweeper_app.storage import settings_file
from sweeper_app.storage.ini_sanitizer import MAX_LINES
from sweeper_app.storage.preferences import Preferences
from sweeper_app.storage.save_reader import read_running_save
from tests.support.profiles import (
    VALID_INI,
    create_lost_game,
    create_running_game,
    list_error_kinds,
    open_profile,
    read_corrupt_backups,
    read_directory_tree,
    replace_ini_entry,
    store_save,
)

ALL_SECTIONS = {"preferences", "best_times", "cybergrid", "mobius"}
FLAT_SAVE = VALID_INI.decode().splitlines()[3].partition("=")[2]
NEWER_SAVE = FLAT_SAVE.replace(r"version\":1", r"version\":2", 1)

# Maps a case name to the corrupt file's bytes and the sections that remain valid.
CORRUPTION_CASES = {
    "truncated": (VALID_INI[:-40], ALL_SECTIONS - {"mobius"}),
    "truncated to nothing": (b"", set()),
    "zeroed": (bytes(len(VALID_INI)), set()),
    "garbage": (bytes(range(256)) * 4, set()),
    "a stray line": (VALID_INI + b"\xff\xfe stray\n", ALL_SECTIONS),
    "NUL in an unknown entry": (VALID_INI + b"other={\\0}\n", ALL_SECTIONS),
    "too many distinct entries": (
        VALID_INI + b"".join(b"k%d={}\n" % index for index in range(MAX_LINES)),
        ALL_SECTIONS,
    ),
    "too many entries": (VALID_INI + b"other={}\n" * MAX_LINES, ALL_SECTIONS),
    "oversized": (VALID_INI + b"\n" * settings_file.MAX_FILE_BYTES, set()),
    "broken JSON": (replace_ini_entry("best_times", '"{oops"'), ALL_SECTIONS - {"best_times"}),
    "deep JSON": (
        replace_ini_entry("best_times", r"{\"a\":" + "[" * 200_000),
        ALL_SECTIONS - {"best_times"},
    ),
    "negative best time": (VALID_INI.replace(b"12345", b"-1"), ALL_SECTIONS),
    "invalid preference": (VALID_INI.replace(b":300", b":true"), ALL_SECTIONS),
    "preferences without a version": (
        replace_ini_entry("preferences", r"{\"a\":1}"),
        ALL_SECTIONS - {"preferences"},
    ),
    "mine off the board": (VALID_INI.replace(b"[3,29]", b"[4,29]"), ALL_SECTIONS - {"mobius"}),
    "save of the other game": (
        replace_ini_entry("save_mobius", FLAT_SAVE),
        ALL_SECTIONS - {"mobius"},
    ),
}


def list_loaded_sections(profile):
    presence_by_section = {
        "preferences": profile.preferences != Preferences(),
        "best_times": profile.best_times.best_times_ms,
    }
    return {name for name, is_present in presence_by_section.items() if is_present} | set(
        profile.games.running
    )


@pytest.mark.parametrize("name", CORRUPTION_CASES)
def test_corrupt_ini_is_backed_up_reported_once_and_valid_entries_are_recovered(tmp_path, name):
    data, valid_sections = CORRUPTION_CASES[name]
    profile, errors = open_profile(tmp_path, data)
    assert list_error_kinds(errors) == ["CORRUPT"]
    assert list_loaded_sections(profile) == valid_sections
    assert Path(errors[0].detail).read_bytes() == data

    profile, errors = open_profile(tmp_path)
    assert (errors, list_loaded_sections(profile)) == ([], valid_sections)
    store_save(profile, save := create_running_game())
    assert read_running_save(tmp_path, "cybergrid").session.to_record() == save.session.to_record()
    assert read_corrupt_backups(tmp_path) == [data]


def test_truncation_at_any_offset_is_reported_and_backed_up(tmp_path):
    profile, _ = open_profile(tmp_path)
    profile.set_preferences(Preferences(volume=1))
    store_save(profile, create_lost_game())
    store_save(profile, create_running_game())
    data = (tmp_path / "sweeper.ini").read_bytes().rstrip()
    line_ends = [index for index, byte in enumerate(data) if byte == ord("\n")]
    boundaries = {end + offset for end in line_ends for offset in (-1, 0, 1, 2)}
    for length in sorted({*boundaries, *range(0, len(data), 151), 9, len(data) - 1}):
        (directory := tmp_path / str(length)).mkdir()
        _, errors = open_profile(directory, data[:length])
        assert list_error_kinds(errors) == ["CORRUPT"], length
        assert read_corrupt_backups(directory) == [data[:length]]


def test_file_too_large_to_read_back_is_not_written(tmp_path, monkeypatch):
    profile, errors = open_profile(tmp_path, VALID_INI)
    monkeypatch.setattr(settings_file, "MAX_FILE_BYTES", len(VALID_INI))
    store_save(profile, create_lost_game())
    assert list_error_kinds(errors) == ["UNWRITABLE"]
    assert (tmp_path / "sweeper.ini").read_bytes() == VALID_INI


def test_profile_is_valid_after_repair_of_its_only_entry(tmp_path):
    _, errors = open_profile(tmp_path, b"[General]\npreferences={oops\n")
    assert list_error_kinds(errors) == ["CORRUPT"]
    assert open_profile(tmp_path)[1] == []


def test_second_corruption_does_not_overwrite_first_backup(tmp_path):
    open_profile(tmp_path, b"first")
    open_profile(tmp_path, b"later")
    assert sorted(read_corrupt_backups(tmp_path)) == [b"first", b"later"]


def test_corruption_of_open_profile_is_backed_up_and_reported_without_data_loss(tmp_path):
    profile, errors = open_profile(tmp_path, VALID_INI)
    (tmp_path / "sweeper.ini").write_bytes(b"garbage")
    store_save(profile, create_running_game())
    assert list_error_kinds(errors) == ["CORRUPT"]
    assert read_corrupt_backups(tmp_path) == [b"garbage"]
    assert list_loaded_sections(open_profile(tmp_path)[0]) == ALL_SECTIONS


def test_corrupt_file_is_not_replaced_when_backup_fails(tmp_path, monkeypatch):
    def raise_disk_full(*paths):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(shutil, "copyfile", raise_disk_full)
    profile, errors = open_profile(tmp_path, VALID_INI[:-40])
    store_save(profile, create_running_game())
    assert list_error_kinds(errors) == ["CORRUPT", "UNWRITABLE"]
    assert (tmp_path / "sweeper.ini").read_bytes() == VALID_INI[:-40]


@pytest.mark.parametrize("corrupt_line", [b"", b"best_times={oops\n", b"stray line\n"])
def test_newer_entry_blocks_saves_and_repairs_and_is_reported_at_each_start(tmp_path, corrupt_line):
    data = replace_ini_entry("save_cybergrid", NEWER_SAVE) + corrupt_line
    for _ in range(2):
        profile, errors = open_profile(tmp_path, data)
        assert list(profile.games.running) == ["mobius"]
        store_save(profile, create_running_game())
        store_save(profile, create_lost_game())
        assert list_error_kinds(errors) == ["NEWER_VERSION"]
        assert read_directory_tree(tmp_path) == {tmp_path / "sweeper.ini": data}
    with pytest.raises(NewerVersionError):
        read_running_save(tmp_path, "cybergrid")


def test_unwritable_directory_is_reported_once_and_write_is_retried(tmp_path):
    # Root bypasses permissions, so block writes with a regular file at the directory's path.
    (directory := tmp_path / "profile").touch()
    profile, errors = open_profile(directory)
    store_save(profile, create_running_game())
    store_save(profile, create_running_game())
    assert list_error_kinds(errors) == ["UNWRITABLE"]
    assert list(profile.games.running) == ["cybergrid"]
    directory.unlink()
    profile.flush()
    assert list(open_profile(directory)[0].games.running) == ["cybergrid"]


def test_failed_qsettings_write_leaves_file_unchanged(tmp_path, monkeypatch):
    def create_unwritable_settings(path, settings_format):
        invalid_path = str(tmp_path / "sweeper.ini" / "draft")
        return QSettings(invalid_path if ".draft-" in path else path, settings_format)

    create_unwritable_settings.Format = QSettings.Format
    monkeypatch.setattr(settings_file, "QSettings", create_unwritable_settings)
    profile, errors = open_profile(tmp_path, VALID_INI)
    store_save(profile, create_running_game())
    assert list_error_kinds(errors) == ["UNWRITABLE"]
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [VALID_INI]


def test_profile_unreadable_at_startup_is_never_overwritten(tmp_path):
    (path := tmp_path / "sweeper.ini").mkdir()
    profile, errors = open_profile(tmp_path)
    path.rmdir()
    path.write_bytes(VALID_INI)
    profile.set_preferences(Preferences(volume=1))
    store_save(profile, create_running_game())
    assert list_error_kinds(errors) == ["UNREADABLE"]
    assert list(profile.games.running) == ["cybergrid"]
    assert path.read_bytes() == VALID_INI


def test_valid_profile_opens_without_temporary_directory(tmp_path, monkeypatch):
    invalid_template = str(tmp_path / "missing" / "scratch")
    monkeypatch.setattr(settings_file, "QTemporaryDir", lambda: QTemporaryDir(invalid_template))
    profile, errors = open_profile(tmp_path, VALID_INI)
    assert (errors, list_loaded_sections(profile)) == ([], ALL_SECTIONS)
