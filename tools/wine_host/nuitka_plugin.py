"""A Nuitka plug-in that adapts the build to Wine.

Nuitka fully parses each Qt library again for every binary that depends on it, which takes about
15 s per binary. This plug-in reads only the import table, and caches the result.
"""

import runpy
from functools import cache
from pathlib import Path

from nuitka.build import SconsInterface  # type: ignore[import-not-found]
from nuitka.freezer import DllDependenciesWin32PEFile  # type: ignore[import-not-found]
from nuitka.plugins.PluginBase import NuitkaPluginBase  # type: ignore[import-not-found]

# Loaded by path, because the checkout is kept off Nuitka's search path.
_PeFile = runpy.run_path(str(Path(__file__).parents[1] / "installers" / "pe.py"))["PeFile"]


@cache
def _read_imports(filename: str) -> list[str]:
    return sorted(_PeFile(Path(filename)).read_imports())


class WinePlugin(NuitkaPluginBase):  # type: ignore[misc]
    plugin_name = "wine"

    def __init__(self) -> None:
        DllDependenciesWin32PEFile.getPEFileUsedDllNames = _read_imports
        # Nuitka symlinks its include directories, and Wine reports success but creates no link.
        # In SconsInterface, this flag only selects absolute paths instead.
        SconsInterface.shallRunInDebugger = lambda: True
