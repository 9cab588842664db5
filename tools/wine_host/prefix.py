"""A Wine prefix, with the parts of Windows that Qt and NumPy need and Wine lacks."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from installers.pe import PeFile
from wine_host import WINE_DIRECTORY, debian, downloads

_TIMEOUT_S = 300
_NULL = subprocess.DEVNULL
_DLL_OVERRIDES = [
    # Disable the .NET and Gecko download prompts, menu entries, the debugger and sound.
    "mscoree,mshtml,winemenubuilder.exe,winedbg.exe,winealsa.drv,winepulse.drv=d",
    "winewayland.drv=d",
    "ucrtbase=n,b",
]


def to_windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class Prefix:
    def __init__(self, directory: Path, user: str = "player") -> None:
        self.directory = directory
        self._namespace_prefix: list[str] = []
        self.drive = directory / "drive_c"
        self.variables = {
            "HOME": str(WINE_DIRECTORY / "home"),
            "PATH": "/usr/bin",
            "USER": user,
            "LC_ALL": "C.UTF-8",
            "LIBGL_ALWAYS_SOFTWARE": "1",
            "WINEPREFIX": str(directory),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": ";".join(_DLL_OVERRIDES),
            # Wine drops QT_ variables, and forwards these without the WINE prefix.
            "WINEQT_FORCE_STDERR_LOGGING": "1",
            "WINEQT_D3D_NO_VBLANK_THREAD": "1",  # otherwise Direct3D shows only its first frame
        }

    def build_command(
        self, *arguments: object, cwd: Path = WINE_DIRECTORY, program: str = "wine64"
    ) -> list[str]:
        """Return a command line that is valid only inside `run_server`."""
        launcher = ["/usr/bin/env", f"--chdir={cwd}", f"/usr/lib/wine/{program}"]
        return [*self._namespace_prefix, *launcher, *map(str, arguments)]

    def call(
        self, *arguments: object, cwd: Path = WINE_DIRECTORY, timeout_s: float = _TIMEOUT_S
    ) -> int:
        """Run a Windows program and return its exit code. Wine needs its output to be a pipe."""
        relay = subprocess.Popen(["cat"], stdin=subprocess.PIPE)
        assert relay.stdin
        try:
            with relay.stdin as pipe:
                command = self.build_command(*arguments, cwd=cwd)
                return subprocess.call(
                    command,
                    env=self.variables,
                    stdin=_NULL,
                    stdout=pipe,
                    stderr=pipe,
                    timeout=timeout_s,
                )
        finally:
            # A child process may outlive the program and keep the pipe open.
            with suppress(subprocess.TimeoutExpired):
                relay.wait(2)

    def run(
        self, *arguments: object, cwd: Path = WINE_DIRECTORY, timeout_s: float = _TIMEOUT_S
    ) -> None:
        if exit_code := self.call(*arguments, cwd=cwd, timeout_s=timeout_s):
            raise subprocess.CalledProcessError(exit_code, " ".join(map(str, arguments)))

    @contextmanager
    def run_server(self, display: str = "") -> Iterator[None]:
        """Start this prefix's wineserver. On exit, kill it and all of its processes."""
        self.variables["DISPLAY"] = display
        for directory in self.directory, WINE_DIRECTORY / "home":
            directory.mkdir(exist_ok=True)
        with debian.open_namespace() as self._namespace_prefix:
            try:
                self._run_silently("wineserver", "--persistent")
                # Boot now, so that Wine's services do not inherit a later program's pipe.
                self._run_silently("wine64", "wineboot")
                yield
            finally:
                self._run_silently("wineserver", "--kill")
                self._run_silently("wineserver", "--wait")

    def _run_silently(self, program: str, argument: str) -> None:
        command = self.build_command(argument, program=program)
        subprocess.call(
            command, env=self.variables, stdin=_NULL, stdout=_NULL, stderr=_NULL, timeout=_TIMEOUT_S
        )


def create_prefix(directory: Path, user: str = "player") -> Prefix:
    prefix = Prefix(directory, user)
    with prefix.run_server():
        prefix.run("cmd", "/c", "exit")
    system_directory = prefix.drive / "windows" / "system32"
    library_directory = (
        downloads.ensure_conda_environment("libraries", f"icu={downloads.ICU_VERSION}", "ucrt")
        / "Library"
        / "bin"
    )
    # Wine's C runtime has no crealf, which NumPy calls. Use Microsoft's instead.
    (system_directory / "ucrtbase.dll").unlink()
    shutil.copy(library_directory / "ucrtbase.dll", system_directory)
    _add_icu(library_directory, system_directory)
    # Given a colour profile, Qt calls a function that Wine lacks, and then finds no screen.
    for profile in system_directory.glob("spool/drivers/color/*.icm"):
        profile.unlink()
    return prefix


def _add_icu(library_directory: Path, system_directory: Path) -> None:
    """Qt links to Windows' icuuc.dll. Build one that forwards to ICU's versioned symbols."""
    versioned_name, version_suffix = f"icuuc{downloads.ICU_VERSION}", f"_{downloads.ICU_VERSION}"
    for name in versioned_name, f"icudt{downloads.ICU_VERSION}":
        shutil.copy(library_directory / f"{name}.dll", system_directory)
    forwards = [
        f"{name.removesuffix(version_suffix)} = {versioned_name}.{name}"
        for name in PeFile(library_directory / f"{versioned_name}.dll").read_exports()
        if name.lower().startswith("ucnv_") and name.endswith(version_suffix)
    ]
    def_path = system_directory / "icuuc.def"
    def_path.write_text("\n".join(["LIBRARY icuuc.dll", "EXPORTS", *forwards, ""]), "ascii")
    link_command = [
        "x86_64-w64-mingw32-ld",
        "--shared",
        "--entry=0",
        "-o",
        system_directory / "icuuc.dll",
    ]
    subprocess.run(
        debian.build_sandbox_command(*link_command, def_path), cwd=WINE_DIRECTORY, check=True
    )
    def_path.unlink()
