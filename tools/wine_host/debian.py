"""Debian 13's Wine 10, in a separate root file system, because Debian 12 has only Wine 8."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bootstrap import ROOT
from bootstrap.build_cache import ensure_directory
from wine_host import WINE_DIRECTORY

_RELEASE = "trixie"
_PACKAGES = [
    *("wine", "wine64", "binutils-mingw-w64-x86-64"),
    *("fonts-dejavu-core", "fonts-liberation", "fonts-noto-cjk", "fonts-wine"),
    # Wine only recommends these packages, but implements Direct3D with OpenGL.
    *("libegl1", "libgl1", "libgl1-mesa-dri", "libglx-mesa0", "libxcomposite1", "libxcursor1"),
    *("libxfixes3", "libxi6", "libxinerama1", "libxrandr2", "libxrender1"),
]


def ensure_root() -> Path:
    return ensure_directory(WINE_DIRECTORY / "debian", (_RELEASE, _PACKAGES), _create_root)


def _create_root(directory: Path) -> None:
    # Extracting an archive needs no superuser, and leaves the files owned by the current user.
    archive = directory.with_suffix(".tar")
    options = ["--variant=apt", f"--include={','.join(_PACKAGES)}"]
    subprocess.run(["mmdebstrap", *options, _RELEASE, archive], check=True)
    directory.mkdir()
    subprocess.run(["tar", "-xf", archive, "-C", directory, "./usr", "./etc"], check=True)
    archive.unlink()


def build_sandbox_command(*command: object) -> list[str]:
    """Wrap `command` to run in the Debian root, with the checkout and /tmp mounted."""
    arguments: list[object] = ["bwrap"]
    for name in "usr", "etc":
        arguments += ["--ro-bind", ensure_root() / name, f"/{name}"]
    for name in "bin", "lib", "lib64":
        arguments += ["--symlink", f"usr/{name}", f"/{name}"]
    arguments += [
        "--dev-bind",
        "/dev",
        "/dev",
        "--bind",
        "/proc",
        "/proc",
        "--ro-bind",
        "/sys",
        "/sys",
    ]
    for directory in "/tmp", tempfile.gettempdir(), ROOT, WINE_DIRECTORY.resolve():
        arguments += ["--bind", directory, directory]
    return [str(argument) for argument in (*arguments, *command)]


@contextmanager
def open_namespace() -> Iterator[list[str]]:
    """Yield a command prefix that enters one mount namespace, which Wine's processes must share."""
    pipe = subprocess.PIPE
    command = build_sandbox_command("sh", "-c", "echo $$; exec cat")
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as namespace_process:
        assert namespace_process.stdout
        if not (pid := namespace_process.stdout.readline().strip()):
            raise OSError("bubblewrap could not enter the Debian root; see its output")
        user_options = ["--user", "--preserve-credentials"] if os.geteuid() else []
        yield ["/usr/bin/nsenter", f"--target={pid}", *user_options, "--mount"]
