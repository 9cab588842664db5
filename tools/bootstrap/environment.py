"""The virtual environment, created from the lock files and recreated if broken or outdated."""

import hashlib
import json
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from bootstrap import ROOT
from bootstrap.console import SetupError, log_message, run_command
from bootstrap.mutex import MUTEX_FILENAME

RUN_LOCK = ROOT / "tools" / "locks" / "run.txt"
DEV_LOCK = ROOT / "tools" / "locks" / "dev.txt"

_MALFORMED_STAMP_ERRORS = (ValueError, LookupError, TypeError, AttributeError)
_LIST_PACKAGES_SCRIPT = "import os, sysconfig; print(*os.listdir(sysconfig.get_path('purelib')))"


class Environment:
    def __init__(self, directory: Path, base_python: Path | None = None) -> None:
        self.directory = directory
        # Not sys.executable, which _create deletes if this environment is activated.
        default_python: str = getattr(sys, "_base_executable", sys.executable)
        self._base_python = base_python or Path(default_python)
        self.python = directory / (
            "Scripts/python.exe" if sys.platform == "win32" else "bin/python"
        )
        self._stamp_path = directory / "sweeper-stamp.json"

    def get_installed_locks(self) -> list[Path]:
        """Return no locks if the environment is missing, incomplete, moved, corrupt or outdated."""
        try:
            stamp = json.loads(self._stamp_path.read_bytes())
            locks = {Path(name): digest for name, digest in stamp["locks"].items()}
            is_valid = (
                stamp["directory"] == str(self.directory)
                and all(_hash_file(lock) == digest for lock, digest in locks.items())
                and set(stamp["packages"]) <= set(self._list_packages())
            )
        except (OSError, subprocess.CalledProcessError, *_MALFORMED_STAMP_ERRORS):
            return []
        return list(locks) if is_valid else []

    def install(self, locks: Sequence[Path]) -> None:
        installed_locks = self.get_installed_locks()
        if not installed_locks:
            self._create()
        # Record each lock file once it is installed, so the app runs if a later one fails.
        for lock in locks:
            if lock not in installed_locks:
                self._install_lock(lock)
                installed_locks.append(lock)
                self._write_stamp(installed_locks)

    def _write_stamp(self, locks: list[Path]) -> None:
        stamp = {
            "directory": str(self.directory),
            "locks": {str(lock): _hash_file(lock) for lock in locks},
            "packages": self._list_packages(),
        }
        self._stamp_path.write_text(json.dumps(stamp, indent=1), encoding="utf-8")

    def _create(self) -> None:
        if self.directory.is_symlink():
            raise SetupError(
                f"{self.directory} is a symlink, so setup will not clear it. Remove it."
            )
        log_message(f"Creating a Python environment in {self.directory}")
        self._stamp_path.unlink(missing_ok=True)
        for entry in self.directory.glob("*"):
            if entry.is_dir() and not entry.is_symlink():
                shutil.rmtree(entry)
            elif entry.name != MUTEX_FILENAME:
                entry.unlink()
        if not run_command([self._base_python, "-I", "-m", "venv", self.directory]):
            raise SetupError(f"venv failed to create {self.directory}; see its output.")

    def _install_lock(self, lock: Path) -> None:
        log_message(f"Installing the Python packages of {lock}. This happens once.")
        pip: list[str | Path] = [self.python, "-I", "-m", "pip", "--disable-pip-version-check"]
        # --ignore-installed overwrites the files of an interrupted install.
        options = ["--quiet", "--require-hashes", "--only-binary", ":all:", "--ignore-installed"]
        if not run_command([*pip, "install", *options, "--requirement", lock]):
            raise SetupError(
                f"pip failed to install {lock.name}; see its output. "
                "After a network error, run the same command again."
            )

    def _list_packages(self) -> list[str]:
        # Running the interpreter also verifies that it starts, and has not been upgraded.
        command: list[str | Path] = [self.python, "-I", "-c", _LIST_PACKAGES_SCRIPT]
        listing = subprocess.check_output(
            command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL, text=True
        )
        return sorted(set(listing.split()) - {"__pycache__"})


def _hash_file(lock: Path) -> str:
    return hashlib.sha256(lock.read_bytes()).hexdigest()
