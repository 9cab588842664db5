"""Allows one instance per profile. A second launch forwards its request to the first and exits."""

import contextlib
import os
import sys
import time
import zlib
from collections.abc import Callable
from pathlib import Path
lazy import ctypes

from PySide6.QtCore import QObject
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from sweeper_app.rules.errors import SweeperError
from sweeper_app.startup.launch import MAX_REQUEST_BYTES
from sweeper_app.storage.profile_lock import ProfileLock
from sweeper_app.storage.write_guard import WriteGuard

# Separate from the lock file, which every locking attempt truncates.
ADDRESS_FILE_NAME = "sweeper.address"
_MAX_ADDRESS_BYTES = 2048
_TIMEOUT_S = 10


class SingleInstance:
    """Holds the profile's lock for the lifetime of this object."""

    def __init__(self, profile_directory: Path) -> None:
        self._directory = profile_directory
        self._lock = ProfileLock(profile_directory)
        self._server_name = (
            f"sweeper-{zlib.crc32(os.fsencode(os.path.realpath(profile_directory))):08x}"
        )

    def acquire_or_forward(self, build_request: Callable[[], bytes]) -> bool:
        """Return True if this process should run the app, False if the request was forwarded."""
        deadline = time.monotonic() + _TIMEOUT_S
        # The process with the lock may not be listening yet, or may be exiting.
        while not self._lock.try_acquire():
            if self._forward_request(build_request):
                return False
            if time.monotonic() > deadline:
                raise SweeperError(
                    f"another Sweeper has {self._directory} open, and is not answering"
                )
            time.sleep(0.05)
        # An instance may be running without the lock, if locking failed, so try its socket too.
        return not self._forward_request(build_request)

    def listen(
        self, on_request: Callable[[bytes], None], parent: QObject, write_guard: WriteGuard
    ) -> None:
        server = QLocalServer(parent)
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        QLocalServer.removeServer(self._server_name)
        server.newConnection.connect(
            lambda: _receive_request(server.nextPendingConnection(), on_request)
        )
        if server.listen(self._server_name):
            address = server.fullServerName()
            write_guard.call_when_writable(lambda: self._write_address(address))

    def remove_created_lock_file(self) -> None:
        """Release the lock, and delete the lock file unless it existed before this launch."""
        self._lock.release(remove_created_file=True)

    def _write_address(self, address: str) -> None:
        # The socket is in the temporary directory, which may differ for the next launch.
        with contextlib.suppress(OSError):
            (self._directory / ADDRESS_FILE_NAME).write_bytes(os.fsencode(address))

    def _forward_request(self, build_request: Callable[[], bytes]) -> bool:
        server_names = [self._server_name]  # a full or read-only disk has no address file
        with contextlib.suppress(OSError), (self._directory / ADDRESS_FILE_NAME).open("rb") as file:
            server_name = file.read(_MAX_ADDRESS_BYTES).decode(errors="replace")
            # A copied profile holds the address of the original profile's instance; ignore it.
            if server_name.endswith(self._server_name):
                server_names.insert(0, server_name)
        socket = QLocalSocket()
        for server_name in server_names:
            socket.connectToServer(server_name)
            if socket.waitForConnected(500):
                break
            socket.abort()
        else:
            return False
        if sys.platform == "win32":
            # Only the newly launched process has the right to set the foreground window; grant it.
            ctypes.windll.user32.AllowSetForegroundWindow(-1)
        socket.write(build_request() + b"\n")
        while socket.bytesToWrite() and socket.waitForBytesWritten(_TIMEOUT_S * 1000):
            pass
        return bool(socket.bytesAvailable()) or socket.waitForReadyRead(_TIMEOUT_S * 1000)


def _receive_request(socket: QLocalSocket, on_request: Callable[[bytes], None]) -> None:
    def read_line() -> None:
        if socket.canReadLine():
            line = bytes(socket.readLine().data())
            socket.write(b"\n")
            socket.flush()
            on_request(line)
        elif socket.bytesAvailable() > MAX_REQUEST_BYTES:
            socket.abort()

    socket.readyRead.connect(read_line)
    socket.disconnected.connect(socket.deleteLater)
    read_line()
