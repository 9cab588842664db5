"""The product metadata and build paths that all installers share."""

import platform
import sys
from pathlib import Path
from string import Template
from typing import NamedTuple

from bootstrap import ROOT
from package import DIST_DIRECTORY as DIST_DIRECTORY
from package import WORK_DIRECTORY as WORK_DIRECTORY
from sweeper_app import __version__
from sweeper_app.formats.replay_formats import REPLAY_PROGRAMS

NAME = "Sweeper"
VERSION = __version__
SUMMARY = "Minesweeper on a circuit board and on a 3D Möbius strip"
# Debian has a "sweeper" already: KDE's system cleaner, which owns /usr/bin/sweeper.
PACKAGE = "sweeper-app"
EXECUTABLE = "sweeper.exe" if sys.platform == "win32" else "sweeper"
# Placeholders in a reserved domain, for formats that require a value.
APP_ID = "invalid.example.Sweeper"
MAINTAINER = "Unnamed packager <nobody@example.invalid>"
MAX_INSTALLER_BYTES = 100_000_000

TEMPLATE_DIRECTORY = ROOT / "resources" / "packaging"
ICON_DIRECTORY = WORK_DIRECTORY / "icons"
DEPLOY_DIRECTORY = WORK_DIRECTORY / "stage"
BUILD_OUTPUT = WORK_DIRECTORY / ("built.app" if sys.platform == "darwin" else "built.dist")
BUNDLE_DIRECTORY = (
    WORK_DIRECTORY / "bundle" / (f"{NAME}.app" if sys.platform == "darwin" else PACKAGE)
)


class PackagingError(Exception):
    """A fatal error in a packaging stage."""


class FileType(NamedTuple):
    extension: str
    mime_type: str
    description: str
    is_native: bool = False
    # A signature near the start of the file, if other programs use the same extension.
    magic: str = ""


FILE_TYPES = [
    FileType("sweeper", "application/x-sweeper-game", "Sweeper game", is_native=True),
    *(
        FileType(suffix[1:], f"application/x-minesweeper-{suffix[1:]}", f"{program} replay")
        for suffix, program in REPLAY_PROGRAMS.items()
    ),
    FileType("mbf", "application/x-minesweeper-mbf", "Minesweeper board"),
    FileType("abf", "application/x-minesweeper-abf", "Minesweeper Arbiter board"),
    FileType("mine", "text/x-minesweeper-position", "Minesweeper position"),
    FileType("sav", "application/x-sgt-mines-save", "Mines saved game", magic="GAME    :5:Mines"),
]


def get_program_directory(bundle: Path) -> Path:
    return bundle / "Contents" / "MacOS" if bundle.suffix == ".app" else bundle


def get_output_path(system: str, suffix: str, machine: str = platform.machine()) -> Path:
    return DIST_DIRECTORY / f"{PACKAGE}-{VERSION}-{system}-{machine.lower()}{suffix}"


def render_template(template: str, **values: object) -> str:
    common_values = {"name": NAME, "version": VERSION, "summary": SUMMARY, "package": PACKAGE}
    text = (TEMPLATE_DIRECTORY / template).read_text("utf-8")
    return Template(text).substitute(common_values, app_id=APP_ID, **values)


def check_size(path: Path) -> None:
    if path.stat().st_size > MAX_INSTALLER_BYTES:
        raise PackagingError(f"{path.name} is larger than {MAX_INSTALLER_BYTES // 1_000_000} MB")
