"""Runs a command of `tools/wine.py`, in the environment that it created."""

import subprocess
import sys
import time

from bootstrap.console import SetupError
from bootstrap.mutex import hold_setup_lock
from bootstrap.prepare import EXIT_INTERRUPTED
from harness.desktop import start_desktop
from installers import product, windows
from installers.product import PackagingError
from package import parse_stages
from wine_host import WINE_DIRECTORY, build_prefix, installer_tests
from wine_host.prefix import to_windows_path

_SCREEN_SIZE = "1920x1200"  # Windows clamps a window to the screen, and some tests need a large one
_TIMEOUT_S = 2 * 3600


def run_setup() -> int:
    build_prefix.ensure_test_python(build_prefix.open_prefix())
    return 0


def run_python(arguments: list[str]) -> int:
    wine = build_prefix.open_prefix()
    program = build_prefix.ensure_test_python(wine)
    source_directory = build_prefix.prepare_source()
    wine.variables["WINEPATH"] += f";{to_windows_path(program.parent)}"
    with (
        start_desktop(_SCREEN_SIZE) as display_variables,
        wine.run_server(display_variables["DISPLAY"]),
    ):
        return wine.call(program, *arguments, cwd=source_directory, timeout_s=_TIMEOUT_S)


def run_package(arguments: list[str]) -> int:
    stages = parse_stages(arguments)
    installer = product.get_output_path("windows", "-setup.exe", "amd64")
    bundle = build_prefix.WORK_DIRECTORY / "bundle" / product.PACKAGE
    start_time = time.monotonic()
    if wine_stages := [name for name in stages if name in ("build", "bundle")]:
        build_prefix.run_stages(wine_stages)
    if "pack" in stages:
        print("\n=== pack", flush=True)
        if not bundle.is_dir():
            raise PackagingError(f"{bundle} is missing: run the bundle stage first")
        product.DIST_DIRECTORY.mkdir(exist_ok=True)
        windows.make_installer(bundle, build_prefix.WORK_DIRECTORY, installer, "amd64")
        print(f"{installer}: {installer.stat().st_size / 1e6:.1f} MB")
        product.check_size(installer)
    if "smoke" in stages:
        print("\n=== smoke", flush=True)
        if not installer.is_file():
            raise PackagingError(f"{installer} is missing: run the pack stage first")
        installer_tests.run_installer_tests(installer)
    print(f"All ok, {time.monotonic() - start_time:.0f} s")
    return 0


def main(command: str, arguments: list[str]) -> int:
    try:
        WINE_DIRECTORY.mkdir(parents=True, exist_ok=True)
        with hold_setup_lock(WINE_DIRECTORY):  # each command kills its prefix's processes on exit
            if command == "setup":
                return run_setup()
            if command == "package":
                return run_package(arguments)
            return run_python(["-m", "pytest", *arguments] if command == "pytest" else arguments)
    except (SetupError, PackagingError, OSError, subprocess.SubprocessError) as error:
        print(f"The {command} command failed: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2:]))
