"""A sequential reader for binary replay data."""

import struct
from typing import Any

from sweeper_app.formats.replay_formats import create_truncated_error


class ByteReader:
    """Reading past the end of `data` raises the truncation error for the format `extension`."""

    def __init__(self, data: bytes, extension: str) -> None:
        self._data, self._extension, self._offset = data, extension, 0

    def read_bytes(self, count: int) -> bytes:
        self._offset += count
        if self._offset > len(self._data):
            raise create_truncated_error(self._extension)
        return self._data[self._offset - count : self._offset]

    def read_remaining(self) -> bytes:
        return self.read_bytes(len(self._data) - self._offset)

    def read_struct(self, struct_format: str) -> tuple[Any, ...]:
        return struct.unpack(struct_format, self.read_bytes(struct.calcsize(struct_format)))

    def read_length_prefixed(self) -> bytes:
        """Read a one-byte length, then that many bytes."""
        return self.read_bytes(self.read_bytes(1)[0])

    def read_null_terminated(self) -> bytes:
        """Read through the next NUL byte, and return the bytes before it."""
        if (end := self._data.find(0, self._offset)) < 0:
            raise create_truncated_error(self._extension)
        return self.read_bytes(end + 1 - self._offset)[:-1]
