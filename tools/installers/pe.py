"""Reads the import and export tables of a 64-bit Portable Executable (PE) file."""

import struct
from itertools import count
from pathlib import Path

_EXPORT_TABLE_INDEX, _IMPORT_TABLE_INDEX = 0, 1


class PeFile:
    def __init__(self, path: Path) -> None:
        self._data = path.read_bytes()
        self._header_offset = self._read_uint32(0x3C)

    def is_from_wine(self) -> bool:
        return self._data[0x40:0x60].startswith((b"Wine builtin DLL", b"Wine placeholder DLL"))

    def read_imports(self) -> set[str]:
        """Return the lower-case names of the DLLs in the import table."""
        names = set()
        if table := self._find_table(_IMPORT_TABLE_INDEX):
            for entry in count(table, 20):
                if not (name_address := self._read_uint32(entry + 12)):
                    break
                names.add(self._read_string(name_address).lower())
        return names

    def read_exports(self) -> list[str]:
        if not (table := self._find_table(_EXPORT_TABLE_INDEX)):
            return []
        names_offset = self._to_file_offset(self._read_uint32(table + 32))
        return [
            self._read_string(self._read_uint32(names_offset + 4 * index))
            for index in range(self._read_uint32(table + 24))
        ]

    def _find_table(self, index: int) -> int:
        address = self._read_uint32(self._header_offset + 24 + 112 + 8 * index)
        return self._to_file_offset(address) if address else 0

    def _to_file_offset(self, address: int) -> int:
        """Convert the relative virtual `address` to a file offset."""
        section_count, header_size = struct.unpack_from(
            "<H12xH", self._data, self._header_offset + 6
        )
        for index in range(section_count):
            section = self._header_offset + 24 + header_size + 40 * index
            start, size, offset = map(self._read_uint32, (section + 12, section + 16, section + 20))
            if start <= address < start + size:
                return offset + address - start
        raise ValueError(f"no section contains the address {address:#x}")

    def _read_uint32(self, offset: int) -> int:
        return int.from_bytes(self._data[offset : offset + 4], "little")

    def _read_string(self, address: int) -> str:
        start = self._to_file_offset(address)
        return self._data[start : self._data.index(0, start)].decode("ascii")
