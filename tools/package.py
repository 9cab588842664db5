"""Build this system's installers into dist/ and test them: `python3 tools/package.py`.

The first run installs missing system packages, and creates a separate virtual environment, so
that no development package is bundled. See docs/packaging.md.
"""

import argparse
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

from bootstrap import FALLBACK_PYTHON, ROOT, conda, dependencies, format_version, system_packages
from bootstrap.build_cache import ensure_directory
from bootstrap.console import SetupError, log_message
from bootstrap.environment import RUN_LOCK, Environment
from bootstrap.os_support import check_os_support
from bootstrap.prepare import EXIT_INTERRUPTED
from bootstrap.staging import stage_checkout

PACKAGE_LOCK = RUN_LOCK.with_name("package.txt")
# In a staged copy, these variables name directories of the original checkout.
WORK_DIRECTORY = Path(os.environ.get("SWEEPER_PACKAGE_DIR") or ROOT / "build" / "package")
DIST_DIRECTORY = Path(os.environ.get("SWEEPER_DIST_DIR") or ROOT / "dist")
STAGES = ["build", "bundle", "pack", "smoke"]


def parse_stages(arguments: list[str]) -> list[str]:
    parser = argparse.ArgumentParser(description="Build this system's installers and test them.")
    parser.add_argument("stages", nargs="*", metavar="STAGE", help=", ".join(STAGES))
    names = parser.parse_args(arguments).stages
    unknown_names = [name for name in names if name not in STAGES]
    if unknown_names:
        parser.error(f"unknown stage {unknown_names[0]!r}; choose from {', '.join(STAGES)}")
    return [name for name in STAGES if name in names or not names]


def has_libpython() -> bool:
    """Return whether this Python has the shared or static library that Nuitka links to."""
    if sys.platform != "linux":
        return True
    variables = sysconfig.get_config_vars()
    return any(
        Path(variables[directory_key], variables[name_key]).is_file()
        for directory_key in ("LIBDIR", "LIBPL")
        for name_key in ("INSTSONAME", "LDLIBRARY", "LIBRARY")
        if variables.get(directory_key) and variables.get(name_key)
    )


def install_fallback_python() -> Path:
    packages = [f"python={format_version(FALLBACK_PYTHON)}"]
    directory = ensure_directory(
        WORK_DIRECTORY / "python",
        packages,
        lambda target: conda.create_environment(target, packages),
    )
    return directory / "bin" / "python"


def prepare_build() -> tuple[Environment, Path]:
    """Return the build's virtual environment, not yet installed, and its source directory."""
    if has_libpython():
        return Environment(WORK_DIRECTORY / "environment"), ROOT
    log_message(
        f"{sys.executable} has no libpython, which Nuitka links to. "
        f"Building with conda-forge's Python {format_version(FALLBACK_PYTHON)}."
    )
    environment = Environment(WORK_DIRECTORY / "fallback-environment", install_fallback_python())
    return environment, stage_checkout(WORK_DIRECTORY / "source")


def main(arguments: list[str]) -> int:
    stages = parse_stages(arguments)
    try:
        check_os_support()
        system_packages.install_missing([dependencies.VENV, *dependencies.PACKAGING])
        environment, source_directory = prepare_build()
        environment.install([RUN_LOCK, PACKAGE_LOCK])
        variables = os.environ | {
            "PYTHONPATH": os.pathsep.join([str(source_directory / "tools"), str(source_directory)]),
            "PYTHONUTF8": "1",
            "SWEEPER_PACKAGE_DIR": str(WORK_DIRECTORY),
            "SWEEPER_DIST_DIR": str(DIST_DIRECTORY),
        }
        command = [str(environment.python), "-P", "-m", "installers", *stages]
        return subprocess.call(command, env=variables)
    except SetupError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
