"""The Wine prefix in which Windows Python runs the tests and builds the bundle."""

import shlex
import subprocess
from pathlib import Path

from bootstrap import MIN_PYTHON, ROOT, format_version
from bootstrap.build_cache import ensure_directory
from bootstrap.environment import DEV_LOCK, RUN_LOCK
from bootstrap.staging import stage_checkout
from installers.pe import PeFile
from wine_host import WINE_DIRECTORY, debian, downloads, prefix
from wine_host.prefix import Prefix, to_windows_path

WORK_DIRECTORY = WINE_DIRECTORY / "package"
_BUILD_TIMEOUT_S = 3600
_NUITKA_OPTIONS = [
    "--mingw64",
    # On Python 3.13 or newer, MinGW needs the adapted Python headers that this option enables.
    "--experimental=force-mingw64",
    # These three stop Nuitka from downloading a compiler, ccache and Dependency Walker.
    "--experimental=force-accept-windows-gcc",
    "--disable-cache=ccache",
    "--experimental=force-dependencies-pefile",
]


def open_prefix() -> Prefix:
    wine = Prefix(
        ensure_directory(WINE_DIRECTORY / "prefix", downloads.ICU_VERSION, prefix.create_prefix)
    )
    wine.variables |= {
        "WINEPATH": to_windows_path(downloads.ensure_python() / "Library" / "bin"),
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": to_windows_path(downloads.ensure_wheels()),
        "PIP_NO_COMPILE": "0",  # pip parses this as compile=False
    }
    return wine


def prepare_source() -> Path:
    """Return the checkout, or a new staged copy if Windows Python is older than `MIN_PYTHON`."""
    if downloads.select_python_version() == format_version(MIN_PYTHON):
        return ROOT
    return stage_checkout(WINE_DIRECTORY / "source")


def ensure_test_python(wine: Prefix) -> Path:
    """Return the interpreter of a Windows virtual environment with the packages of `.venv`."""
    locks = RUN_LOCK, DEV_LOCK

    def create_environment(directory: Path) -> None:
        base_python = downloads.ensure_python() / "python.exe"
        with wine.run_server():
            wine.run(base_python, "-m", "venv", to_windows_path(directory))
            # Only the Windows pip writes .exe launchers.
            pip = [directory / "Scripts" / "python.exe", "-m", "pip", "install", "--quiet"]
            lock_options = [f"--requirement={to_windows_path(lock)}" for lock in locks]
            wine.run(*pip, "--require-hashes", *lock_options, timeout_s=_BUILD_TIMEOUT_S)

    version = downloads.select_python_version()
    cache_key = str(WINE_DIRECTORY), version, downloads.read_windows_pins(locks, version)
    directory = ensure_directory(WINE_DIRECTORY / "tests", cache_key, create_environment)
    return directory / "Scripts" / "python.exe"


def run_stages(stages: list[str]) -> None:
    """Run `stages` of `tools/package.py` under Wine, with MinGW instead of Visual Studio."""
    wine = open_prefix()
    source_directory = prepare_source()
    mingw_directory = downloads.ensure_conda_environment("compiler", "m2w64-gcc")
    compiler = mingw_directory / "Library" / "mingw-w64" / "bin" / "gcc.exe"
    plugin = to_windows_path(source_directory / "tools" / "wine_host" / "nuitka_plugin.py")
    _write_import_library()
    wine.variables["WINEPATH"] += f";{to_windows_path(compiler.parent)}"
    wine.variables |= {
        "CC": to_windows_path(compiler),
        "SWEEPER_NUITKA_OPTIONS": shlex.join([*_NUITKA_OPTIONS, f"--user-plugin={plugin}"]),
        "SWEEPER_PACKAGE_DIR": to_windows_path(WORK_DIRECTORY),
    }
    python = downloads.ensure_python() / "python.exe"
    script = to_windows_path(source_directory / "tools" / "package.py")
    with wine.run_server():
        wine.run(python, script, *stages, cwd=source_directory, timeout_s=_BUILD_TIMEOUT_S)


def _write_import_library() -> None:
    """Write `libpython3X.a`: this MinGW cannot link to Python's Visual Studio import library."""
    name = f"python{downloads.select_python_version().replace('.', '')}"
    python_directory = downloads.ensure_python()
    def_path = python_directory / "libs" / f"{name}.def"
    exports = PeFile(python_directory / f"{name}.dll").read_exports()
    def_path.write_text("\n".join([f"LIBRARY {name}.dll", "EXPORTS", *exports, ""]), "ascii")
    command = ["x86_64-w64-mingw32-dlltool", "-d", def_path, "-l", f"lib{name}.a"]
    subprocess.run(debian.build_sandbox_command(*command), cwd=def_path.parent, check=True)
