"""Tests of installing missing system packages, with a fake command runner."""

import sys
from dataclasses import dataclass, field

import pytest

from bootstrap import dependencies, system_packages
from bootstrap.console import SetupError
from bootstrap.dependencies import Dependency

PRESENT = Dependency("libhere.so.1", "libhere1", lambda: True)
ABSENT = Dependency("libgone.so.2", "libgone2", lambda: False)
INSTALL_COMMAND = "apt-get install --yes --no-install-recommends libgone2"


@dataclass
class FakeMachine:
    is_root: bool = False
    programs: set[str] = field(default_factory=lambda: {"apt-get"})
    commands_succeed: bool = True
    commands: list[str] = field(default_factory=list)

    def run(self, command: list[str]) -> bool:
        self.commands.append(" ".join(command))
        print("(command)", file=sys.stderr)
        return self.commands_succeed


@pytest.fixture
def machine(monkeypatch: pytest.MonkeyPatch) -> FakeMachine:
    fake = FakeMachine()
    monkeypatch.setattr(system_packages.sys, "platform", "linux")
    monkeypatch.setattr(system_packages, "run_command", fake.run)
    monkeypatch.setattr(system_packages, "_is_root", lambda: fake.is_root)
    monkeypatch.setattr(system_packages.shutil, "which", lambda name: name in fake.programs or None)
    return fake


def test_install_missing_does_nothing_when_all_are_installed(machine, capsys):
    system_packages.install_missing([PRESENT])
    assert machine.commands == []
    assert capsys.readouterr() == ("", "")


def test_install_missing_announces_and_installs_only_missing_packages_as_root(machine, capsys):
    machine.is_root = True
    system_packages.install_missing([PRESENT, ABSENT])
    assert machine.commands[-1].endswith(" libgone2")
    assert not any("libhere1" in command or "sudo" in command for command in machine.commands)
    stdout, stderr = capsys.readouterr()
    assert stdout == ""
    assert stderr.index("libgone2") < stderr.index("(command)")


def test_install_missing_uses_non_interactive_sudo_without_terminal(machine, capsys):
    machine.programs.add("sudo")
    system_packages.install_missing([ABSENT])
    assert machine.commands[-1].endswith(" libgone2")
    assert all(command.startswith("sudo --non-interactive ") for command in machine.commands)


def test_install_missing_prints_command_after_one_sudo_failure(machine):
    machine.programs.add("sudo")
    machine.commands_succeed = False
    with pytest.raises(SetupError, match=f"sudo apt-get update && sudo {INSTALL_COMMAND}"):
        system_packages.install_missing([ABSENT])
    assert len(machine.commands) == 1


def test_install_missing_prints_root_command_without_sudo(machine):
    with pytest.raises(SetupError, match=f"(?s)as root.* apt-get update && {INSTALL_COMMAND}"):
        system_packages.install_missing([ABSENT])
    assert machine.commands == []


def test_install_missing_continues_without_optional_package(machine, capsys):
    system_packages.install_missing([PRESENT], optional=[ABSENT])
    assert INSTALL_COMMAND in capsys.readouterr().err


def test_install_missing_names_library_without_apt(machine, capsys):
    machine.programs.clear()
    system_packages.install_missing([ABSENT])
    assert machine.commands == []
    assert "libgone.so.2" in capsys.readouterr().err


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_find_missing_returns_nothing_on_windows_and_macos(monkeypatch, platform):
    monkeypatch.setattr(system_packages.sys, "platform", platform)
    assert system_packages.find_missing([ABSENT]) == []


def test_dependency_is_not_installed_when_target_is_absent():
    assert not dependencies.require_library("libsweeper-none.so.0", "none").is_installed()
    assert not dependencies.require_program("sweeper-none", "none").is_installed()
    assert not dependencies.require_files("none", "none", "sweeper-none/*").is_installed()
