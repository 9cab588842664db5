"""The Windows installer, made with NSIS."""

import os
import platform
import shutil
import struct
import subprocess
import sys
from pathlib import Path

from bootstrap import os_support
from installers import product
from installers.pe import PeFile
from installers.product import (
    BUNDLE_DIRECTORY,
    FILE_TYPES,
    ICON_DIRECTORY,
    TEMPLATE_DIRECTORY,
    WORK_DIRECTORY,
    PackagingError,
)

_GUI_SUBSYSTEM, _CONSOLE_SUBSYSTEM = 2, 3
# The bundle's dependencies that the minimum Windows version provides. The Visual C++ runtime is
# not one of them, although Wine provides it.
_SYSTEM_NAMES = """
    advapi32 authz avrt bcrypt bcryptprimitives comctl32 comdlg32 crypt32 d2d1 d3d9 d3d11 d3d12
    dnsapi dwmapi dwrite dxgi gdi32 icuuc imm32 iphlpapi kernel32 mpr mscms msvcrt ncrypt netapi32
    ntdll ole32 oleaut32 propsys rpcrt4 secur32 setupapi shell32 shlwapi ucrtbase
    uiautomationcore user32 userenv uxtheme version winhttp winmm ws2_32 wtsapi32
"""
_SYSTEM_LIBRARIES = {f"{name}.dll" for name in _SYSTEM_NAMES.split()}
# Qt renders with Direct3D, which falls back to WARP without a GPU.
_UNUSED_LIBRARIES = {"opengl32sw.dll"}


def finish_bundle(bundle: Path) -> None:
    for path in _find_binaries(bundle):
        if path.name.lower() in _UNUSED_LIBRARIES or _is_system_library(path.name.lower()):
            path.unlink()
    add_python_libraries(bundle, Path(sys.base_prefix))
    check_libraries(bundle)
    split_executable(bundle / "sweeper.exe")


def add_python_libraries(bundle: Path, python_directory: Path) -> None:
    """Copy the DLLs of conda's Python that Nuitka misses when it runs in a virtual environment."""
    available_libraries = {
        path.name.lower(): path
        for directory in (python_directory / "Library" / "bin", python_directory)
        for path in directory.glob("*.dll")
    }
    while names_to_copy := _find_missing_libraries(bundle).keys() & available_libraries.keys():
        for name in names_to_copy:
            shutil.copy(available_libraries[name], bundle / name)


def check_libraries(bundle: Path) -> None:
    """Reject Wine's DLLs and unresolved imports, which can go unnoticed on the build machine."""
    for path in _find_binaries(bundle):
        if PeFile(path).is_from_wine():
            raise PackagingError(f"{path.name} is a Wine DLL, and must not be shipped")
    if missing := _find_missing_libraries(bundle):
        names = ", ".join(
            f"{name} (for {importer.name})" for name, importer in sorted(missing.items())
        )
        raise PackagingError(f"the bundle lacks libraries that Windows does not provide: {names}")


def _find_missing_libraries(bundle: Path) -> dict[str, Path]:
    binaries = _find_binaries(bundle)
    missing = {}
    for path in binaries:
        # A package can extend the DLL search path, as NumPy does with numpy.libs.
        package = path.relative_to(bundle).parts[0]
        directories = bundle, path.parent, bundle / package, bundle / f"{package}.libs"
        resolvable_names = {
            binary.name.lower() for binary in binaries if binary.parent in directories
        }
        for name in PeFile(path).read_imports() - resolvable_names:
            if not _is_system_library(name):
                missing[name] = path
    return missing


def _find_binaries(bundle: Path) -> list[Path]:
    return [path for path in bundle.rglob("*") if path.suffix.lower() in (".dll", ".exe", ".pyd")]


def _is_system_library(name: str) -> bool:
    return name in _SYSTEM_LIBRARIES or name.startswith("api-ms-win-")


def split_executable(program: Path) -> None:
    """Make `sweeper.exe` open no console, and keep a console copy as `sweeper.com`.

    The PE header's subsystem field selects GUI or console. Shells prefer .com to .exe, so
    `sweeper` in a shell has standard streams and blocks until it exits.
    """
    data = bytearray(program.read_bytes())
    (header_offset,) = struct.unpack_from("<I", data, 0x3C)
    subsystem_offset = header_offset + 24 + 68
    if (
        data[header_offset : header_offset + 4] != b"PE\0\0"
        or data[subsystem_offset] != _CONSOLE_SUBSYSTEM
    ):
        raise PackagingError(f"{program} is not a console program")
    program.with_suffix(".com").write_bytes(data)
    data[subsystem_offset] = _GUI_SUBSYSTEM
    program.write_bytes(data)


def build_nsis_definitions(bundle: Path, icon: Path, output_path: Path, machine: str) -> str:
    """Return the defines and macros that `sweeper.nsi` uses."""
    files = sorted(path for path in bundle.rglob("*") if path.is_file())
    directories = sorted(path for path in bundle.rglob("*") if path.is_dir())
    values = {
        "NAME": product.NAME,
        "PACKAGE": product.PACKAGE,
        "VERSION": product.VERSION,
        "ICON": icon,
        "NOTICES": bundle / "resources" / "notices" / "README.txt",
        "OUTPUT": output_path,
        "KILOBYTES": sum(path.stat().st_size for path in files) // 1024,
        "OLDEST_BUILD": os_support.MIN_WINDOWS_BUILD,
        "OLDEST_NAME": os_support.MIN_WINDOWS_NAME,
        "PROCESSOR": "Arm64" if machine.lower() == "arm64" else "x64",
    }

    def to_install_path(path: Path) -> str:
        return "\\".join(["$INSTDIR", *path.relative_to(bundle).parts])

    lines = [f'!define {name} "{value}"' for name, value in values.items()]
    lines += ["!macro AddFiles", "SetOutPath $INSTDIR", f'File /r "{bundle / "*"}"', "!macroend"]
    lines += ["!macro RemoveFiles", *(f'Delete "{to_install_path(path)}"' for path in files)]
    lines += [*(f'RMDir "{to_install_path(path)}"' for path in reversed(directories)), "!macroend"]
    lines += ["!macro EachType ACTION"]
    for file_type in FILE_TYPES:
        policy = "always" if file_type.is_native else "never" if file_type.magic else "unowned"
        lines += [
            f'!insertmacro ${{ACTION}} {file_type.extension} "{file_type.description}" {policy}'
        ]
    return "\n".join([*lines, "!macroend", ""])


def make_installer(bundle: Path, work_directory: Path, output_path: Path, machine: str) -> None:
    """Compile the installer for `bundle` with NSIS, on Windows or Linux."""
    script = work_directory / "sweeper.nsi"
    definitions = build_nsis_definitions(
        bundle, work_directory / ICON_DIRECTORY.name / "sweeper.ico", output_path, machine
    )
    script.write_text(
        definitions + (TEMPLATE_DIRECTORY / script.name).read_text("utf-8"), "utf-8-sig"
    )
    subprocess.run(
        [_find_makensis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", str(script)], check=True
    )


def list_outputs() -> list[Path]:
    return [product.get_output_path("windows", "-setup.exe")]


def pack_installers() -> None:
    make_installer(BUNDLE_DIRECTORY, WORK_DIRECTORY, list_outputs()[0], platform.machine())


def install_into(directory: Path) -> list[Path]:
    """Install into `directory`, with no registry or Start menu entry. Return the executable."""
    # One string, because NSIS rejects a quoted /D value.
    subprocess.run(f'"{list_outputs()[0]}" /S /PORTABLE /D={directory / "app"}', check=True)
    return [directory / "app" / "sweeper.com"]


def _find_makensis() -> str:
    default_directory = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    makensis = shutil.which("makensis") or shutil.which("makensis", path=default_directory)
    if makensis is None:
        raise PackagingError("NSIS 3.08 or newer is needed: winget install NSIS.NSIS")
    return makensis
