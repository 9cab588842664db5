"""Unit tests of tools/wine.py. None starts Wine."""

import pytest

import wine
from bootstrap import ROOT, conda
from bootstrap.build_cache import ensure_directory
from bootstrap.console import SetupError
from bootstrap.environment import DEV_LOCK, RUN_LOCK
from package import PACKAGE_LOCK
from wine_host import build_prefix, downloads


def test_main_prints_usage_without_setup_on_unknown_command(monkeypatch, capsys):
    monkeypatch.setattr(wine, "prepare_environment", lambda *_: pytest.fail("setup ran"))
    assert [wine.main(argv) for argv in ([], ["ship"], ["--help"])] == [2, 2, 0]
    usage = capsys.readouterr().out
    assert all(f"\n    {name} " in usage for name in wine.COMMANDS)


def test_read_windows_pins_evaluates_markers_for_windows():
    pins = downloads.read_windows_pins([RUN_LOCK, DEV_LOCK, PACKAGE_LOCK], "3.15")
    names = [pin.split("==")[0] for pin in pins]
    assert {"colorama", "locket", "ms-toollib", "nuitka", "numpy", "pytest"} <= set(names)
    assert "patchelf" not in names
    assert len(names) == len(set(names))


@pytest.fixture
def available_packages(monkeypatch, tmp_path):
    packages = set()
    monkeypatch.setattr(downloads, "WINE_DIRECTORY", tmp_path)
    monkeypatch.setattr(conda, "can_resolve", lambda _, names, *__: packages.issuperset(names))
    downloads.select_python_version.cache_clear()
    yield packages
    downloads.select_python_version.cache_clear()


def test_prepare_source_returns_checkout_when_python_3_15_is_available(available_packages):
    available_packages.update(["python=3.14", "python=3.15"])
    assert build_prefix.prepare_source() == ROOT


def test_prepare_source_stages_copy_when_only_python_3_14_exists(available_packages, monkeypatch):
    available_packages.add("python=3.14")
    monkeypatch.setattr(build_prefix, "stage_checkout", lambda directory: directory)
    assert build_prefix.prepare_source() == build_prefix.WINE_DIRECTORY / "source"


def test_select_python_version_uses_installed_version_when_offline(available_packages, tmp_path):
    with pytest.raises(SetupError, match=r"3\.15 or 3\.14"):
        downloads.select_python_version()
    ensure_directory(tmp_path / "python", ("python=3.14",), lambda directory: directory.mkdir())
    assert downloads.select_python_version() == "3.14"
