"""Reports the libraries missing for Qt's X11 plugin. Qt aborts and always names the same one."""

import os
import re
from pathlib import Path
lazy import subprocess

from PySide6.QtCore import QLibrary, QLibraryInfo

from sweeper_app.rules.errors import SweeperError


def check_libraries() -> None:
    default_platform = "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    if (os.environ.get("QT_QPA_PLATFORM") or default_platform) == "xcb":
        plugin_directory = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
        check_plugin(Path(plugin_directory, "platforms", "libqxcb.so"))


def check_plugin(path: Path) -> None:
    """Raise `SweeperError` if the plugin at `path` fails to load. Qt reuses the loaded plugin."""
    plugin = QLibrary(str(path))
    if not path.exists() or plugin.load():
        return
    if missing := _find_missing_libraries(path):
        raise SweeperError(
            f"the window needs {', '.join(missing)}. On Debian or Ubuntu: "
            f"sudo apt install {' '.join(map(_guess_debian_package, missing))}"
        )
    raise SweeperError(f"the window cannot open: {plugin.errorString()}")


def _find_missing_libraries(path: Path) -> list[str]:
    """List all missing libraries with `ldd`. The dynamic loader's error names only the first."""
    try:
        ldd_output = subprocess.run(
            ["ldd", path], capture_output=True, text=True, check=False
        ).stdout
    except OSError:
        return []
    return sorted(set(re.findall(r"(\S+) => not found", ldd_output)))


def _guess_debian_package(soname: str) -> str:
    name, _, version = soname.lower().partition(".so.")
    return f"{name}-{version}" if name[-1].isdigit() else name + version
