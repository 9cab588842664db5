"""The Linux system packages that each tool depends on.

The libraries are those that Qt's wheels link to and do not include (`readelf -d`).
"""

import ctypes
import importlib.util
import shutil
import sys
import sysconfig
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Dependency:
    name: str  # distribution-independent
    package: str  # the Debian package name
    is_installed: Callable[[], bool]


def require_library(soname: str, package: str) -> Dependency:
    def can_load() -> bool:
        try:
            ctypes.CDLL(soname)
        except OSError:
            return False
        return True

    return Dependency(soname, package, can_load)


def require_program(name: str, package: str) -> Dependency:
    return Dependency(name, package, lambda: shutil.which(name) is not None)


def require_files(name: str, package: str, *patterns: str) -> Dependency:
    return Dependency(
        name, package, lambda: any(any(Path("/").glob(pattern)) for pattern in patterns)
    )


# Debian's python3 lacks ensurepip.
VENV = Dependency(
    "Python's ensurepip module",
    f"python3.{sys.version_info.minor}-venv",
    lambda: importlib.util.find_spec("ensurepip") is not None,
)

# For QtCore, which reads the profile.
COMMAND_LINE = [
    require_library("libglib-2.0.so.0", "libglib2.0-0"),
    require_library("libstdc++.so.6", "libstdc++6"),
    require_library("libzstd.so.1", "libzstd1"),
]

WINDOW = [
    *COMMAND_LINE,
    require_library("libGL.so.1", "libgl1"),
    require_library("libEGL.so.1", "libegl1"),
    require_files("an OpenGL driver", "libgl1-mesa-dri", "usr/lib*/dri/*.so", "usr/lib/*/dri/*.so"),
    require_library("libbrotlidec.so.1", "libbrotli1"),
    require_library("libdbus-1.so.3", "libdbus-1-3"),
    require_library("libfontconfig.so.1", "libfontconfig1"),
    require_library("libfreetype.so.6", "libfreetype6"),
    require_library("libgssapi_krb5.so.2", "libgssapi-krb5-2"),
    require_library("libxkbcommon.so.0", "libxkbcommon0"),
    require_files("a font", "fonts-dejavu-core", "usr/share/fonts/**/*.[ot]t[fc]"),
    # The X11 plug-in. Wayland's libraries come with any Wayland desktop.
    require_library("libX11-xcb.so.1", "libx11-xcb1"),
    require_library("libxcb-cursor.so.0", "libxcb-cursor0"),
    require_library("libxcb-glx.so.0", "libxcb-glx0"),
    require_library("libxcb-icccm.so.4", "libxcb-icccm4"),
    require_library("libxcb-image.so.0", "libxcb-image0"),
    require_library("libxcb-keysyms.so.1", "libxcb-keysyms1"),
    require_library("libxcb-randr.so.0", "libxcb-randr0"),
    require_library("libxcb-render.so.0", "libxcb-render0"),
    require_library("libxcb-render-util.so.0", "libxcb-render-util0"),
    require_library("libxcb-shape.so.0", "libxcb-shape0"),
    require_library("libxcb-shm.so.0", "libxcb-shm0"),
    require_library("libxcb-sync.so.1", "libxcb-sync1"),
    require_library("libxcb-util.so.1", "libxcb-util1"),
    require_library("libxcb-xfixes.so.0", "libxcb-xfixes0"),
    require_library("libxcb-xkb.so.1", "libxcb-xkb1"),
    require_library("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
]

# QtMultimedia and its FFmpeg plug-in. Optional: without them, the app is silent.
SOUND = [
    require_library("libpulse.so.0", "libpulse0"),
    require_library("libva.so.2", "libva2"),
    require_library("libva-drm.so.2", "libva-drm2"),
    require_library("libXrandr.so.2", "libxrandr2"),
]

# For Chinese, Japanese and Korean. Without it the app falls back to another language.
CJK_FONT = require_files("a CJK font", "fonts-noto-cjk", "usr/share/fonts/**/NotoSansCJK*")

CHECKS = [
    *WINDOW,
    *SOUND,
    CJK_FONT,
    require_program("Xvfb", "xvfb"),
    require_program("xauth", "xauth"),
    require_program("xdotool", "xdotool"),
    require_program("openbox", "openbox"),
    require_program("setxkbmap", "x11-xkb-utils"),
    require_library("libvulkan.so.1", "libvulkan1"),
    require_library("libvulkan_lvp.so", "mesa-vulkan-drivers"),
    # For the screen reader tests.
    require_program("dbus-run-session", "dbus-daemon"),
    require_files("the AT-SPI bus", "at-spi2-core", "usr/lib*/at-spi-bus-launcher"),
    require_files(
        "AT-SPI's type library",
        "gir1.2-atspi-2.0",
        "usr/lib*/gi*/Atspi-2*",
        "usr/lib/*/gi*/Atspi-2*",
    ),
    require_files("PyGObject", "python3-gi", "usr/lib*/python3*/*-packages/gi/__init__.py"),
]

PACKAGING = [
    *WINDOW,
    *SOUND,
    require_program("gcc", "gcc"),
    require_files("the C library's headers", "libc6-dev", "usr/include/stdio.h"),
    Dependency(
        "Python's headers",
        f"python3.{sys.version_info.minor}-dev",
        lambda: Path(sysconfig.get_path("include"), "Python.h").exists(),
    ),
    require_program("readelf", "binutils"),
    require_program("dpkg-deb", "dpkg"),
    require_program("xz", "xz-utils"),
    # For the smoke tests.
    CJK_FONT,
    require_program("desktop-file-validate", "desktop-file-utils"),
    require_program("appstreamcli", "appstream"),
    require_program("Xvfb", "xvfb"),
    require_program("xdotool", "xdotool"),
    require_program("openbox", "openbox"),
]

# tools/wine.py. Wine itself is installed in a separate Debian root file system.
WINE = [
    *COMMAND_LINE,
    require_program("mmdebstrap", "mmdebstrap"),
    require_program("newuidmap", "uidmap"),
    require_program("bwrap", "bubblewrap"),
    require_program("makensis", "nsis"),
    require_program("Xvfb", "xvfb"),
    require_program("xdotool", "xdotool"),
    require_program("openbox", "openbox"),
]
