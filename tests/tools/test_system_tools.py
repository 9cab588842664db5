"""Tests of how the tools use platform programs: gio, hdiutil and pytest-xdist."""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from installers import linux, macos
from installers.product import PackagingError
from tests.support.common import ROOT

SYSTEM_TYPES = Path("/usr/share/mime/packages/freedesktop.org.xml")
PUZZLE_SAVE_HEADER = (
    b"SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :5:"
)


@pytest.mark.skipif(not (shutil.which("gio") and SYSTEM_TYPES.exists()), reason="requires gio")
def test_mime_database_matches_only_supported_files_in_gio(tmp_path):
    (tmp_path / "mime/packages").mkdir(parents=True)
    shutil.copy(SYSTEM_TYPES, tmp_path / "mime/packages")
    (tmp_path / "mime/packages/sweeper-app.xml").write_text(linux.build_mime_database())
    variables = os.environ | {"XDG_DATA_DIRS": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    subprocess.run(["update-mime-database", "-n", tmp_path / "mime"], env=variables, check=True)

    def query_mime_type(name, content):
        (tmp_path / name).write_bytes(content)
        command = ["gio", "info", "-a", "standard::content-type", tmp_path / name]
        return subprocess.check_output(command, env=variables, text=True).split()[-1]

    assert query_mime_type("a.avf", bytes(range(99))) == "application/x-minesweeper-avf"
    assert (
        query_mime_type("a.sav", PUZZLE_SAVE_HEADER + b"Mines\n") == "application/x-sgt-mines-save"
    )
    for other_content in (
        b"$FL2@(#) SPSS DATA FILE",
        bytes(range(99)),
        PUZZLE_SAVE_HEADER + b"Loopy\n",
    ):
        assert query_mime_type("b.sav", other_content) != "application/x-sgt-mines-save"


@pytest.mark.parametrize(
    ("errors", "expected_attempts"),
    [(["Resource busy"] * 2, 3), (["Resource busy"] * 99, 10), (["No space"], 1)],
)
def test_run_hdiutil_retries_only_when_resource_is_busy(monkeypatch, errors, expected_attempts):
    run = Mock(
        side_effect=[*(Mock(returncode=1, stderr=error) for error in errors), Mock(returncode=0)]
    )
    monkeypatch.setattr(macos.subprocess, "run", run)
    monkeypatch.setattr(macos, "_RETRY_DELAY_S", 0)
    if expected_attempts > len(errors):
        macos.run_hdiutil("create")
    else:
        with pytest.raises(PackagingError, match=errors[0]):
            macos.run_hdiutil("create")
    assert run.call_count == expected_attempts


@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
def test_pytest_step_uses_xdist_only_on_linux(monkeypatch, system):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        steps = runpy.run_path(str(ROOT / "tools/check.py"))["STEPS"]
    assert ("-n" in steps["pytest"]) == (system == "linux")
