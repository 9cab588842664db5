"""Turns the build into the bundle: removes Qt's unused parts, and adds the notices."""

import re
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

from installers import macos, product, windows
from installers.deploy import get_qt_directory
from installers.notices import format_notice_summary, refresh_notices
from installers.product import BUILD_OUTPUT, BUNDLE_DIRECTORY, PackagingError
from installers.qt_modules import PLUGINS, QML_MODULES

# Qt's own libraries, and their private dependencies: ICU, FFmpeg and OpenSSL.
_QT_LIBRARY = re.compile(
    r"(?i:(lib)?(qt6|icu|av(codec|format|util)|sw(resample|scale)|ssl|crypto))|Qt\w+$"
)
_BINARY_MAGIC_NUMBERS = (b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")


def make_bundle() -> None:
    if not BUILD_OUTPUT.is_dir():
        raise PackagingError(f"{BUILD_OUTPUT} is missing: run the build stage first")
    shutil.rmtree(BUNDLE_DIRECTORY.parent, ignore_errors=True)
    shutil.copytree(BUILD_OUTPUT, BUNDLE_DIRECTORY, symlinks=True)
    prune_bundle(BUNDLE_DIRECTORY)
    _add_qt_translations(product.get_program_directory(BUNDLE_DIRECTORY))
    notices = product.get_program_directory(BUNDLE_DIRECTORY) / "resources" / "notices"
    refresh_notices(notices)
    (notices / "README.txt").write_text(format_notice_summary(notices), "utf-8")
    if sys.platform == "win32":
        windows.finish_bundle(BUNDLE_DIRECTORY)
    elif sys.platform == "darwin":
        macos.finish_app(BUNDLE_DIRECTORY)


def _add_qt_translations(program_directory: Path) -> None:
    """Copy Qt's catalogues for the app's languages, which Nuitka omits. Qt's dialogs use them."""
    source = get_qt_directory() / "translations"
    target = program_directory.joinpath(*source.parts[source.parts.index("PySide6") :])
    target.mkdir(parents=True, exist_ok=True)
    for app_catalogue in (program_directory / "resources" / "translations").glob("sweeper_*.qm"):
        for name in "qtbase", "qtdeclarative":
            if (catalogue := source / app_catalogue.name.replace("sweeper", name)).is_file():
                shutil.copy(catalogue, target)


def prune_bundle(bundle: Path) -> None:
    # A macOS bundle has two PySide6 directories, one for code and one for data.
    for pyside_directory in list(bundle.rglob("PySide6")):
        for path in list(pyside_directory.rglob("*")):
            if not path.is_dir() and not should_ship(path.relative_to(pyside_directory)):
                path.unlink()
    for library in find_unlinked_libraries(bundle):
        library.unlink()
    for path in sorted(bundle.rglob("*"), reverse=True):
        if path.is_symlink():
            if not path.exists():
                path.unlink()
        elif path.is_dir() and not any(path.iterdir()):
            path.rmdir()


def should_ship(path: Path) -> bool:
    """Return whether to ship `path`, which is relative to the PySide6 directory."""
    directories = list(path.parts[1:-1] if path.parts[0] == "Qt" else path.parts[:-1])
    match directories:
        case ["qml", *module]:
            if "quickimpl" in module:  # its subdirectories are not modules
                module = module[: module.index("quickimpl") + 1]
            return "/".join(module) in QML_MODULES and path.suffix != ".qmltypes"
        case ["qt-plugins" | "plugins", family]:
            return any(part in path.name for part in PLUGINS.get(family, ()))
    return True


def find_binaries(directory: Path) -> list[Path]:
    def is_binary(path: Path) -> bool:
        with path.open("rb") as file:
            return file.read(4).startswith(_BINARY_MAGIC_NUMBERS)

    files = (path for path in directory.rglob("*") if path.is_file() and not path.is_symlink())
    return sorted(filter(is_binary, files))


def find_unlinked_libraries(bundle: Path) -> set[Path]:
    """Return the Qt libraries that no other binary links to, directly or transitively.

    ELF, PE and Mach-O all store the file name of a dependency as a NUL-terminated string.
    """
    all_binaries = find_binaries(bundle)
    unlinked = {path for path in all_binaries if _QT_LIBRARY.match(path.name)}
    linked: Iterable[Path] = set(all_binaries) - unlinked
    while linked:
        newly_linked = set()
        for path in linked:
            data = path.read_bytes().lower()  # on Windows, Nuitka changes the case of file names
            newly_linked |= {
                library for library in unlinked if library.name.lower().encode() + b"\0" in data
            }
        unlinked -= newly_linked
        linked = newly_linked
    return unlinked
