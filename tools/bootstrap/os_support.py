"""Qt's minimum OS versions. Those for macOS and Linux come from PySide6's wheel tags."""

import os
import platform
import sys

from bootstrap.console import SetupError

MIN_MACOS = 14
MIN_GLIBC = {"x86_64": (2, 34), "aarch64": (2, 39)}
MIN_WINDOWS_BUILD = 17763
MIN_WINDOWS_NAME = "10 version 1809"


def check_os_support() -> None:
    """Raise `SetupError` on an unsupported OS, where pip would only report a missing wheel."""
    if sys.maxsize < 2**32:
        raise SetupError("Sweeper needs a 64-bit Python, and this one is 32-bit.")
    if sys.platform == "win32":
        if (build := sys.getwindowsversion().build) < MIN_WINDOWS_BUILD:
            raise _create_version_error(
                f"Windows {MIN_WINDOWS_NAME} (build {MIN_WINDOWS_BUILD})", f"build {build}"
            )
    elif sys.platform == "darwin":
        version = platform.mac_ver()[0]
        # macOS 11 and later report 10.16 to a Python that was built with an older SDK.
        if version not in ("", "10.16") and _parse_version(version) < (MIN_MACOS,):
            raise _create_version_error(f"macOS {MIN_MACOS}", f"macOS {version}")
    elif sys.platform == "linux":
        _check_linux()


def _check_linux() -> None:
    machine = platform.machine()
    if machine not in MIN_GLIBC:
        raise SetupError(f"Sweeper needs an x86-64 or Arm64 processor, and this one is {machine}.")
    try:
        libc_version = os.confstr("CS_GNU_LIBC_VERSION") or ""
    except OSError, ValueError:  # as with musl
        libc_version = ""
    if not libc_version or _parse_version(libc_version.split()[-1]) < MIN_GLIBC[machine]:
        raise _create_version_error(
            "glibc {}.{}".format(*MIN_GLIBC[machine]), libc_version or "another C library"
        )


def _parse_version(version: str) -> tuple[int, ...]:
    return tuple(int(part) for part in version.split(".")[:2] if part.isdigit())


def _create_version_error(required: str, actual: str) -> SetupError:
    return SetupError(
        f"Sweeper needs {required} or newer, as Qt does, and this system has {actual}."
    )
