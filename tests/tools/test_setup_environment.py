"""Tests of when `Environment` is reused, extended or recreated, with a fake pip."""

import re
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest

from bootstrap import ROOT, environment, mutex
from bootstrap.console import SetupError
from bootstrap.environment import DEV_LOCK, RUN_LOCK, Environment


class FakeInstaller:
    """Replaces `venv` and pip. Installing a lock creates a directory with the lock's name."""

    def __init__(self) -> None:
        self.log: list[str] = []
        self.offline = False

    def __call__(self, command: list[str | Path]) -> bool:
        if "venv" in command:
            venv.create(command[-1], symlinks=sys.platform != "win32")
            self.log.append("create")
        elif self.offline:
            return False
        else:
            name = Path(command[-1]).stem
            (find_site_packages(Path(command[0]).parents[1]) / name).mkdir()
            self.log.append(name)
        return True


def find_site_packages(directory: Path) -> Path:
    return next(directory.rglob("site-packages"))


@pytest.fixture
def installer(monkeypatch: pytest.MonkeyPatch) -> FakeInstaller:
    fake = FakeInstaller()
    monkeypatch.setattr(environment, "run_command", fake)
    return fake


@pytest.fixture
def locks(tmp_path: Path) -> list[Path]:
    paths = [tmp_path / "run.txt", tmp_path / "dev.txt"]
    for path in paths:
        path.write_text(f"{path.stem}==1")
    return paths


@pytest.fixture
def installed_environment(
    tmp_path: Path, installer: FakeInstaller, locks: list[Path]
) -> Environment:
    result = Environment(tmp_path / ".venv")
    result.install(locks[:1])
    assert installer.log == ["create", "run"]
    installer.log.clear()
    return result


def test_install_adds_only_missing_locks(installed_environment, installer, locks):
    installed_environment.install(locks)
    installed_environment.install(locks[:1])
    assert installer.log == ["dev"]
    assert installed_environment.get_installed_locks() == locks


def test_install_keeps_earlier_locks_when_download_fails(installed_environment, installer, locks):
    installer.offline = True
    with pytest.raises(SetupError, match="again"):
        installed_environment.install(locks)
    assert installed_environment.get_installed_locks() == locks[:1]


def test_install_recreates_environment_when_lock_changes(installed_environment, installer, locks):
    stale = find_site_packages(installed_environment.directory) / "stale"
    stale.mkdir()
    assert installed_environment.get_installed_locks() == locks[:1]
    locks[0].write_text("run==2")
    installed_environment.install(locks[:1])
    assert installer.log == ["create", "run"]
    assert not stale.exists()


def test_environment_is_invalid_after_move(installed_environment, tmp_path):
    assert (
        Environment(
            installed_environment.directory.rename(tmp_path / "moved")
        ).get_installed_locks()
        == []
    )


def test_environment_is_invalid_without_interpreter(installed_environment):
    installed_environment.python.unlink()
    assert installed_environment.get_installed_locks() == []


def test_environment_is_invalid_after_package_removal(installed_environment):
    shutil.rmtree(find_site_packages(installed_environment.directory) / "run")
    assert installed_environment.get_installed_locks() == []


@pytest.mark.parametrize("stamp", [b"", b'{"directory": ', b"[]", b'{"locks": 1}', b"\xff"])
def test_environment_is_invalid_with_corrupt_stamp(installed_environment, stamp):
    (installed_environment.directory / "sweeper-stamp.json").write_bytes(stamp)
    assert installed_environment.get_installed_locks() == []


@pytest.mark.skipif(sys.platform == "win32", reason="symlinks require a privilege")
def test_install_refuses_to_clear_symlinked_directory(tmp_path, installer, locks):
    (tmp_path / ".venv").symlink_to(tmp_path)
    with pytest.raises(SetupError, match="link"):
        Environment(tmp_path / ".venv").install(locks)
    assert locks[0].exists()


def test_hold_setup_lock_blocks_second_process(tmp_path):
    code = "from bootstrap.mutex import *\nwith hold_setup_lock(Path(sys.argv[1])): pass"
    command = [sys.executable, "-c", code, str(tmp_path)]
    with mutex.hold_setup_lock(tmp_path):
        second_process = subprocess.Popen(command, cwd=ROOT / "tools", stderr=subprocess.PIPE)
        assert second_process.stderr.readline().startswith(b"Waiting")
        assert second_process.poll() is None
    second_process.communicate(timeout=30)
    assert second_process.returncode == 0


def test_locks_pin_every_requirement_without_urls_or_paths():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    requirements_by_lock = {
        RUN_LOCK: project["project"]["dependencies"],
        DEV_LOCK: project["dependency-groups"]["dev"],
    }
    for lock, requirements in requirements_by_lock.items():
        text = lock.read_text(encoding="utf-8")
        names = {re.split(r"[^\w-]", requirement)[0].lower() for requirement in requirements}
        assert names <= set(re.findall(r"^([\w-]+)==", text, re.MULTILINE)), "run tools/lock.py"
        assert not re.search(r"://|\s/|^-", text, re.MULTILINE)
