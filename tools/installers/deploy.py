"""The build stage: runs pyside6-deploy, which runs Nuitka, on a clean copy of the app."""

import configparser
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from bootstrap import ROOT
from installers import product
from installers.product import (
    BUILD_OUTPUT,
    DEPLOY_DIRECTORY,
    ICON_DIRECTORY,
    TEMPLATE_DIRECTORY,
    PackagingError,
)
from installers.qt_modules import PLUGINS, find_unused_qml_modules

# Bytecode builds in a fraction of the time, and is the code that the tests have run.
_BYTECODE_PACKAGES = ["sweeper_app", "numpy", "ms_toollib", "locket"]
# OpenSSL is unnecessary: hashlib has built-in fallbacks, and the app uses no network.
_EXCLUDED_MODULES = ["ssl", "_ssl", "_hashlib", "readline", "curses", "tkinter", "PIL"]


def build_app() -> None:
    _copy_app_sources()
    bin_directory = Path(sys.executable).parent
    variables = {**os.environ, "PATH": f"{bin_directory}{os.pathsep}{os.environ['PATH']}"}
    # Only the copied files may be importable, not the checkout.
    variables.pop("PYTHONPATH", None)
    command: list[str | Path] = [bin_directory / "pyside6-deploy", "sweeper.py", "--no-install"]
    subprocess.run(
        command, cwd=DEPLOY_DIRECTORY, env=variables, stdin=subprocess.DEVNULL, check=True
    )
    deploy_output = DEPLOY_DIRECTORY / BUILD_OUTPUT.name
    if not (product.get_program_directory(deploy_output) / product.EXECUTABLE).is_file():
        raise PackagingError(f"pyside6-deploy did not create {product.EXECUTABLE}; see its output")
    shutil.rmtree(BUILD_OUTPUT, ignore_errors=True)
    deploy_output.rename(BUILD_OUTPUT)


def _copy_app_sources() -> None:
    """Copy only the app, because pyside6-deploy bundles every directory beside the entry point."""
    shutil.rmtree(DEPLOY_DIRECTORY, ignore_errors=True)
    ignore = shutil.ignore_patterns("__pycache__", ".*", "*.ts", TEMPLATE_DIRECTORY.name)
    for name in "sweeper_app", "qml", "resources":
        shutil.copytree(ROOT / name, DEPLOY_DIRECTORY / name, ignore=ignore)
    shutil.copy(TEMPLATE_DIRECTORY / "sweeper.py", DEPLOY_DIRECTORY)
    with (DEPLOY_DIRECTORY / "pysidedeploy.spec").open("w") as file:
        _build_spec().write(file)


def _build_spec() -> configparser.ConfigParser:
    icon = {"win32": "sweeper.ico", "darwin": "sweeper.icns"}.get(sys.platform, "256.png")
    spec = configparser.ConfigParser()
    spec["app"] = {
        "title": BUILD_OUTPUT.stem,
        "project_dir": ".",
        "input_file": "sweeper.py",
        "exec_directory": ".",
        "project_file": "",
        "icon": os.path.relpath(ICON_DIRECTORY / icon, DEPLOY_DIRECTORY),
    }
    spec["python"] = {"packages": "Nuitka"}
    spec["qt"] = {
        "qml_files": "qml/Sweeper/Main.qml",
        "excluded_qml_plugins": "QtWebEngine",
        "modules": "Core,Gui,Multimedia,Network,Qml,Quick,Quick3D,Svg",
        "plugins": ",".join(
            family for family in PLUGINS if (get_qt_directory() / "plugins" / family).is_dir()
        ),
    }
    spec["nuitka"] = {
        "mode": "standalone",
        "macos.permissions": "",
        "extra_args": shlex.join(_build_nuitka_options()),
    }
    return spec


def _build_nuitka_options() -> list[str]:
    options = [
        f"--output-filename={product.EXECUTABLE}",
        "--include-package=sweeper_app",  # includes dynamically imported modules
        "--include-module=_bisect",  # Nuitka omits these two C accelerators by default
        "--include-module=_json",
        "--python-flag=isolated",
        "--deployment",  # disables Nuitka's self-execution check, which rejects some arguments
        "--assume-yes-for-downloads",
        "--lto=no",
        *(f"--noinclude-custom-mode={name}:bytecode" for name in _BYTECODE_PACKAGES),
        *(f"--nofollow-import-to={name}" for name in _EXCLUDED_MODULES),
        # This only saves time. prune_bundle decides which files are shipped.
        *(
            f"--noinclude-dlls=*/qml/{name}/*"
            for name in find_unused_qml_modules(get_qt_directory() / "qml")
        ),
    ]
    if sys.platform == "win32":
        options += [
            "--windows-console-mode=force",
            f"--product-name={product.NAME}",
            f"--file-description={product.NAME}",
            f"--product-version={product.VERSION}",
        ]
    elif sys.platform == "darwin":
        options += [
            f"--macos-app-name={product.NAME}",
            f"--macos-app-version={product.VERSION}",
            f"--macos-signed-app-name={product.APP_ID}",
        ]
    elif Path(sys.base_prefix, "conda-meta").is_dir():
        # Nuitka defaults to a static libpython on conda, which is a separate package.
        options.append("--static-libpython=no")
    return options + shlex.split(os.environ.get("SWEEPER_NUITKA_OPTIONS", ""))


def get_qt_directory() -> Path:
    import PySide6

    package = Path(PySide6.__file__).parent
    return package if sys.platform == "win32" else package / "Qt"
