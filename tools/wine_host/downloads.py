"""Windows programs from conda-forge, and the Windows wheels of the lock files."""

import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from packaging.markers import Marker

from bootstrap import FALLBACK_PYTHON, MIN_PYTHON, conda, format_version
from bootstrap.build_cache import ensure_directory, is_cached
from bootstrap.console import SetupError
from bootstrap.environment import DEV_LOCK, RUN_LOCK
from package import PACKAGE_LOCK
from wine_host import WINE_DIRECTORY

ICU_VERSION = "78"
_PLATFORM_OPTION = "--platform=win-64"
_WINDOWS_MARKERS = {
    "os_name": "nt",
    "sys_platform": "win32",
    "platform_system": "Windows",
    "platform_machine": "AMD64",
}


def ensure_conda_environment(name: str, *packages: str) -> Path:
    def install_packages(directory: Path) -> None:
        conda.create_environment(directory, packages, _PLATFORM_OPTION)
        # micromamba creates lib for Linux, and Wine could resolve Lib to it.
        shutil.rmtree(directory / "lib", ignore_errors=True)

    return ensure_directory(WINE_DIRECTORY / name, packages, install_packages)


@cache
def select_python_version() -> str:
    """Return the installed Windows Python's version, or else the first that conda-forge has."""
    directory = WINE_DIRECTORY / "python"
    versions = [format_version(version) for version in (MIN_PYTHON, FALLBACK_PYTHON)]
    for version in versions:
        if is_cached(directory, (f"python={version}",)):
            return version
    for version in versions:
        if conda.can_resolve(directory, [f"python={version}"], _PLATFORM_OPTION):
            return version
    raise SetupError(f"micromamba cannot resolve Python {' or '.join(versions)} for Windows.")


def ensure_python() -> Path:
    return ensure_conda_environment("python", f"python={select_python_version()}")


def read_windows_pins(locks: Sequence[Path], python_version: str) -> list[str]:
    """Return the pins of `locks` that apply on Windows. pip evaluates markers for the host."""
    environment = _WINDOWS_MARKERS | {
        "python_version": python_version,
        "python_full_version": f"{python_version}.0",
    }
    text = "\n".join(lock.read_text("utf-8") for lock in locks)
    matches = re.findall(r"(?m)^(\S+==\S+)(?: ; (.+))? \\$", text)
    return sorted(
        {pin for pin, marker in matches if not marker or Marker(marker).evaluate(environment)}
    )


def ensure_wheels() -> Path:
    """Download the wheels. The Windows pip verifies their hashes when it installs them."""
    python_version = select_python_version()
    pins = read_windows_pins([RUN_LOCK, DEV_LOCK, PACKAGE_LOCK], python_version)
    # setuptools and wheel build Nuitka, which has no wheel.
    requirements = [*pins, "setuptools", "wheel"]

    def download_wheels(directory: Path) -> None:
        command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps"]
        command += ["--platform", "win_amd64", "--python-version", python_version]
        command += ["--ignore-requires-python", "--no-binary", "nuitka", "--dest", str(directory)]
        subprocess.run([*command, *requirements], check=True)

    cache_key = python_version, requirements
    return ensure_directory(WINE_DIRECTORY / "wheels", cache_key, download_wheels)
