"""Unit tests of the Windows bundle and installer. `tools/wine.py package` runs the real ones."""

import re
import shutil
import struct

import pytest

from installers import icons, windows
from installers.pe import PeFile
from installers.product import PackagingError
from sweeper_app.formats.importing import EXTENSIONS

_ADDRESS, _OFFSET = 0x1000, 0x200


def write_binary(path, imports=(), exports=(), dos_stub=b""):
    """Write a console PE file with one section: export table, import table, then their names."""
    imports_offset = 40 + 4 * len(exports)
    names_offset = imports_offset + 20 * (len(imports) + 1)
    names, name_addresses = b"", {}
    for name in *imports, *exports:
        name_addresses[name] = _ADDRESS + names_offset + len(names)
        names += name.encode() + b"\0"
    section = struct.pack("<24xI4xI4x", len(exports), _ADDRESS + 40)
    section += b"".join(struct.pack("<I", name_addresses[name]) for name in exports)
    section += (
        b"".join(struct.pack("<12xI4x", name_addresses[name]) for name in imports)
        + bytes(20)
        + names
    )
    header = struct.pack("<60sI64s", b"MZ", 0x80, dos_stub) + struct.pack(
        "<6sH12xH2x", b"PE", 1, 240
    )
    header += struct.pack("<68xH42xI4xI116x", 3, _ADDRESS, _ADDRESS + imports_offset)
    header += struct.pack("<12xIII", _ADDRESS, len(section), _OFFSET)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(header.ljust(_OFFSET, b"\0") + section)


def test_pe_file_reads_imports_and_exports(tmp_path):
    write_binary(tmp_path / "a.dll", ["KERNEL32.dll", "b.dll"], ["one", "Two"])
    binary = PeFile(tmp_path / "a.dll")
    assert (binary.read_imports(), binary.read_exports()) == (
        {"kernel32.dll", "b.dll"},
        ["one", "Two"],
    )


def test_finish_bundle_adds_python_dlls_and_removes_system_dlls(tmp_path, monkeypatch):
    bundle, python = tmp_path / "bundle", tmp_path / "python"
    write_binary(bundle / "sweeper.exe", ["KERNEL32.dll", "api-ms-win-crt-math-l1-1-0.dll"])
    write_binary(bundle / "_sqlite3.pyd", ["sqlite3.dll", "icuuc.dll"])
    for name in "opengl32sw.dll", "icuuc.dll", "ucrtbase.dll", "api-ms-win-crt-math-l1-1-0.dll":
        write_binary(bundle / name)
    write_binary(python / "Library/bin/sqlite3.dll", ["VCRUNTIME140.dll"])
    for name in "vcruntime140.dll", "tk86t.dll":
        write_binary(python / name)
    monkeypatch.setattr("sys.base_prefix", str(python))
    windows.finish_bundle(bundle)
    expected_names = {
        "sweeper.exe",
        "sweeper.com",
        "_sqlite3.pyd",
        "sqlite3.dll",
        "vcruntime140.dll",
    }
    assert {path.name for path in bundle.iterdir()} == expected_names


def test_check_libraries_rejects_dll_outside_search_path(tmp_path):
    write_binary(tmp_path / "numpy/_core/core.pyd", ["blas.dll", "MSVCP140.dll"])
    write_binary(tmp_path / "numpy.libs/blas.dll")
    write_binary(tmp_path / "other/msvcp140.dll")
    with pytest.raises(PackagingError, match=r": msvcp140\.dll \(for core\.pyd\)$"):
        windows.check_libraries(tmp_path)
    write_binary(tmp_path / "msvcp140.dll")
    windows.check_libraries(tmp_path)


def test_check_libraries_rejects_wine_dll(tmp_path):
    write_binary(tmp_path / "msvcp140.dll", dos_stub=b"Wine builtin DLL")
    with pytest.raises(PackagingError, match="Wine DLL"):
        windows.check_libraries(tmp_path)


@pytest.fixture
def bundle(tmp_path):
    directory = tmp_path / "a bundle"
    write_binary(directory / "sweeper.exe")
    (directory / "resources/notices").mkdir(parents=True)
    (directory / "resources/notices/README.txt").write_text("Copyright © its authors", "utf-8")
    return directory


def test_nsis_definitions_override_association_only_for_native_type(bundle):
    script = windows.build_nsis_definitions(
        bundle, bundle / "a.ico", bundle / "a-setup.exe", "AMD64"
    )
    types = re.findall(r'\{ACTION\} (\w+) ".+" (\w+)', script)
    assert [f".{name}" for name, _ in types] == list(EXTENSIONS)
    assert [entry for entry in types if entry[1] != "unowned"] == [
        ("sweeper", "always"),
        ("sav", "never"),
    ]
    assert '!define OLDEST_BUILD "17763"' in script


def test_nsis_definitions_remove_files_then_directories_deepest_first(bundle):
    script = windows.build_nsis_definitions(
        bundle, bundle / "a.ico", bundle / "a-setup.exe", "AMD64"
    )
    assert re.findall(r"(?m)^(?:Delete|RMDir) .*", script) == [
        r'Delete "$INSTDIR\resources\notices\README.txt"',
        r'Delete "$INSTDIR\sweeper.exe"',
        r'RMDir "$INSTDIR\resources\notices"',
        r'RMDir "$INSTDIR\resources"',
    ]


@pytest.mark.skipif(shutil.which("makensis") is None, reason="NSIS is not installed")
@pytest.mark.parametrize("machine", ["AMD64", "ARM64"])
def test_make_installer_compiles_without_warnings(bundle, tmp_path, machine):
    icons.write_icons(tmp_path / "icons")
    windows.make_installer(bundle, tmp_path, tmp_path / "a-setup.exe", machine)
    assert (tmp_path / "a-setup.exe").read_bytes().startswith(b"MZ")
