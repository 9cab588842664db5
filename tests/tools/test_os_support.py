"""Tests of the minimum OS checks in setup and in the installers."""

import os
import platform
import re
import subprocess
import sys
from importlib.metadata import distribution
from types import SimpleNamespace

import pytest

import package
from bootstrap import os_support, prepare, system_packages
from bootstrap.console import SetupError
from bootstrap.environment import RUN_LOCK
from installers import linux, macos

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="runs Linux programs")


def mock_platform(monkeypatch, name, version, machine="x86_64", maxsize=2**63 - 1):
    def confstr(_):
        if version is None:
            raise OSError(22, "Invalid argument")
        return f"glibc {version}"

    windows = SimpleNamespace(build=version)
    mock_module = SimpleNamespace(platform=name, maxsize=maxsize, getwindowsversion=lambda: windows)
    monkeypatch.setattr(os_support, "sys", mock_module)
    monkeypatch.setattr(os_support, "os", SimpleNamespace(confstr=confstr))
    mock_module = SimpleNamespace(machine=lambda: machine, mac_ver=lambda: (version,))
    monkeypatch.setattr(os_support, "platform", mock_module)


@pytest.mark.parametrize(
    ("platform_values", "message"),
    [
        (("win32", 17134), r"Windows 10 version 1809 \(build 17763\) or newer.* build 17134"),
        (("darwin", "13.6.1"), "macOS 14 or newer.* macOS 13.6.1"),
        (("darwin", "10.15.7"), "macOS 14 or newer"),
        (("linux", "2.33"), "glibc 2.34 or newer.* glibc 2.33"),
        (("linux", "2.9"), "glibc 2.34 or newer"),
        (("linux", "2.36", "aarch64"), "glibc 2.39 or newer.* glibc 2.36"),
        (("linux", None), "glibc 2.34 or newer.* another C library"),
        (("linux", "2.41", "riscv64"), "x86-64 or Arm64.* riscv64"),
        (("win32", 26100, "x86", 2**31 - 1), "64-bit Python"),
    ],
)
def test_check_os_support_names_requirement_on_unsupported_system(
    monkeypatch, platform_values, message
):
    mock_platform(monkeypatch, *platform_values)
    with pytest.raises(SetupError, match=message):
        os_support.check_os_support()


@pytest.mark.parametrize(
    "platform_values",
    [
        ("win32", 17763),
        ("darwin", "14.0"),
        ("darwin", "26.1"),
        ("darwin", "10.16"),
        ("linux", "2.34"),
        ("linux", "2.39", "aarch64"),
        ("linux", "2.41.9000"),
    ],
)
def test_check_os_support_accepts_minimum_and_newer_versions(monkeypatch, platform_values):
    mock_platform(monkeypatch, *platform_values)
    os_support.check_os_support()


def test_setup_exits_before_installing_on_old_glibc(monkeypatch, tmp_path):
    mock_platform(monkeypatch, "linux", "2.31")
    monkeypatch.setattr(prepare, "ROOT", tmp_path)
    monkeypatch.setattr(
        system_packages, "install_missing", lambda *_: pytest.fail("install_missing was called")
    )
    for start in lambda: prepare.prepare_environment([RUN_LOCK], []), lambda: package.main([]):
        with pytest.raises(SystemExit, match=r"needs glibc 2\.34") as exit_info:
            start()
        assert "network" not in str(exit_info.value)
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="a Windows wheel's tag has no version")
def test_min_os_version_matches_pyside6_wheel_tag():
    tag = re.search(r"Tag: .*", distribution("PySide6-Essentials").read_text("WHEEL"))[0]
    if sys.platform == "darwin":
        assert f"macosx_{os_support.MIN_MACOS}_0" in tag
    else:
        assert "manylinux_{}_{}".format(*os_support.MIN_GLIBC[platform.machine()]) in tag


def test_plist_declares_minimum_macos_version():
    assert macos.build_plist_entries()["LSMinimumSystemVersion"] == "14.0"


@linux_only
def test_deb_depends_on_highest_required_glibc(tmp_path, monkeypatch):
    for linked_version, expected_minor in (
        ("2.17", os_support.MIN_GLIBC[platform.machine()][1]),
        ("2.41", 41),
    ):
        report = f"Name: GLIBC_2.4\nName: GLIBC_{linked_version}\n"
        monkeypatch.setattr(subprocess, "check_output", lambda *_, report=report, **__: report)
        depends, _ = linux.build_package_relations(*linux.find_system_libraries(tmp_path))
        assert depends[0] == f"libc6 (>= 2.{expected_minor})"


@linux_only
@pytest.mark.parametrize(
    ("getconf", "ldd", "reported_libc"),
    [
        ("echo glibc 2.35", "", "glibc 2.35"),
        ("echo glibc 2.9", "", "glibc 2.9"),
        ("exit 1", "echo musl libc >&2", "musl"),
        ("echo glibc 2.36", "", None),
        ("echo glibc 2.41.9000", "", None),
        ("exit 1", "", None),
    ],
)
def test_archive_launcher_starts_app_only_on_supported_libc(tmp_path, getconf, ldd, reported_libc):
    directory = tmp_path / "a directory"
    linux.write_archive_launcher(directory, "2.36", ["libc6 (>= 2.36)"])
    programs = {"getconf": getconf, "ldd": ldd, "a directory/app/sweeper": 'echo "$1"; exit 7'}
    for name, line in programs.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(f"#!/bin/sh\n{line}\n")
        (tmp_path / name).chmod(0o755)
    (link := tmp_path / "link").symlink_to(directory / "sweeper")
    variables = {"PATH": f"{tmp_path}:{os.defpath}"}
    result = subprocess.run([link, "a file"], env=variables, capture_output=True, text=True)
    if reported_libc:
        message = f"needs glibc 2.36 or newer, and this system has {reported_libc}.\n"
        assert (result.returncode, result.stdout, result.stderr.endswith(message)) == (1, "", True)
    else:
        assert (result.returncode, result.stdout, result.stderr) == (7, "a file\n", "")
