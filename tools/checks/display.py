"""Starts a private Xvfb display on Linux. Other systems use the desktop."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_persistent_servers: list[subprocess.Popen[bytes]] = []


@contextmanager
def start_display(size: str = "1280x800", *options: str) -> Iterator[dict[str, str]]:
    """Start a display for child processes, and yield the environment variables that select it."""
    if sys.platform != "linux":
        yield {}
        return
    # Without `-noreset`, the server briefly refuses connections after its last client exits.
    server, variables = _start_xvfb(size, "-noreset", *options)
    with server:
        try:
            yield variables
        finally:
            server.terminate()


def start_persistent_display(size: str) -> dict[str, str]:
    """Start a display for this process, and return the environment variables that select it.

    Qt aborts if its X server exits first, so the server runs until its last client disconnects.
    """
    if sys.platform != "linux":
        return {}
    server, variables = _start_xvfb(size, "-terminate", "2")
    _persistent_servers.append(server)
    return variables


def _start_xvfb(size: str, *options: str) -> tuple[subprocess.Popen[bytes], dict[str, str]]:
    read_fd, write_fd = os.pipe()
    command = [
        "Xvfb",
        "-displayfd",
        str(write_fd),
        "-screen",
        "0",
        f"{size}x24",
        "-nolisten",
        "tcp",
    ]
    devnull = subprocess.DEVNULL
    server = subprocess.Popen(
        [*command, *options], pass_fds=[write_fd], stdout=devnull, stderr=devnull
    )
    os.close(write_fd)
    with os.fdopen(read_fd) as pipe:
        display_number = pipe.readline().strip()
    if not display_number:
        server.kill()
        raise OSError("Xvfb exited without reporting a display number")
    variables = {"QT_QPA_PLATFORM": "xcb", "LIBGL_ALWAYS_SOFTWARE": "1"}
    return server, variables | {"DISPLAY": f":{display_number}"}
