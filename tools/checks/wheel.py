"""Builds the wheel, installs it outside the checkout, and smoke-tests the installation."""

import subprocess
import sys
import sysconfig
import tempfile
import venv
import zipfile
from pathlib import Path

from bootstrap import ROOT
from checks.installed import GAME_SURFACES, CheckError, Installation

DATA_DIRECTORIES = ["qml", "resources"]


def find_missing_files(wheel: Path, root: Path) -> list[str]:
    """Return the data files under `root` that are missing from `wheel`."""
    with zipfile.ZipFile(wheel) as archive:
        archived_names = set(archive.namelist())
    names = [
        file.relative_to(root).as_posix()
        for directory in DATA_DIRECTORIES
        for file in (root / directory).rglob("*")
        if file.is_file() and file.name != ".DS_Store"
    ]
    return sorted(name for name in names if f"sweeper_app/{name}" not in archived_names)


def _build_wheel(directory: Path) -> Path:
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(directory)]
    subprocess.run(command, cwd=ROOT, check=True)
    (wheel,) = directory.glob("*.whl")
    return wheel


def _install_wheel(wheel: Path, directory: Path) -> Path:
    """Install `wheel` in a venv that shares the current packages. Return its `bin` path."""
    venv.create(directory, symlinks=sys.platform != "win32")
    paths = sysconfig.get_paths("venv", vars={"base": str(directory), "platbase": str(directory)})
    Path(paths["purelib"], "shared.pth").write_text(sysconfig.get_path("purelib") + "\n")
    # With `--no-index`, pip verifies that the locked packages satisfy the wheel's requirements.
    command = [sys.executable, "-m", "pip", "--python", str(directory), "install", "--quiet"]
    subprocess.run([*command, "--disable-pip-version-check", "--no-index", wheel], check=True)
    return Path(paths["scripts"])


def _check_wheel(temporary_directory: Path) -> None:
    wheel = _build_wheel(temporary_directory / "dist")
    if missing_files := find_missing_files(wheel, ROOT):
        raise CheckError(f"the wheel lacks {', '.join(missing_files)}")
    print(f"ok  it holds every file of {' and '.join(DATA_DIRECTORIES)}", flush=True)

    installation = Installation(
        _install_wheel(wheel, temporary_directory / "venv"), temporary_directory
    )
    module_path = installation.run_program(
        "python", "-c", "import sweeper_app; print(sweeper_app.__file__)"
    )
    if not Path(module_path.strip()).resolve().is_relative_to(temporary_directory):
        raise CheckError(f"sweeper_app is imported from {module_path.strip()}, not from the wheel")
    installation.check_command_line(version=wheel.name.split("-")[1])
    print("ok  installed, it answers --version, generate and info", flush=True)

    for game in GAME_SURFACES:
        installation.check_window(game)
        print(f"ok  {game} opens without a warning and is saved", flush=True)


def main() -> int:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary_directory:
        try:
            _check_wheel(Path(temporary_directory).resolve())
        except (CheckError, OSError, subprocess.SubprocessError) as error:
            print(f"FAILED  {error}")
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
