"""Unit tests of the packaging code. The smoke stage of `tools/package.py` tests the build."""

import json
import os
import plistlib
import re
import struct
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageDraw

import package
from bootstrap import ROOT
from installers import (
    bundle,
    deploy,
    icons,
    installed_app,
    linux,
    macos,
    product,
    qt_modules,
    smoke_tests,
    windows,
)
from installers.product import FILE_TYPES, PackagingError
from sweeper_app import open_file
from sweeper_app.formats.importing import EXTENSIONS
from sweeper_app.models.shell.about import NOTICES_DIRECTORY
from tests.support.replay_builders import requires_toollib


def test_parse_stages_returns_pipeline_order_and_rejects_unknown_stage():
    assert package.parse_stages([]) == ["build", "bundle", "pack", "smoke"]
    assert package.parse_stages(["smoke", "pack"]) == ["pack", "smoke"]
    with pytest.raises(SystemExit):
        package.parse_stages(["ship"])


def test_check_size_rejects_installer_over_100_mb(tmp_path):
    path = tmp_path / "large.deb"
    path.touch()
    os.truncate(path, 100_000_000)
    product.check_size(path)
    os.truncate(path, 100_000_001)
    with pytest.raises(PackagingError, match="100 MB"):
        product.check_size(path)


def test_file_types_match_app_extensions():
    assert [f".{file_type.extension}" for file_type in FILE_TYPES] == list(EXTENSIONS)


def test_qml_modules_include_every_app_import():
    sources = "\n".join(path.read_text("utf-8") for path in (ROOT / "qml").rglob("*.qml"))
    imported = {name.replace(".", "/") for name in re.findall(r"(?m)^import (Qt[\w.]*)", sources)}
    assert "QtQuick3D" in imported
    assert imported <= qt_modules.QML_MODULES


def test_find_unused_qml_modules_excludes_shipped_modules():
    unused = qt_modules.find_unused_qml_modules(deploy.get_qt_directory() / "qml")
    assert "QtCharts" in unused
    for module in qt_modules.QML_MODULES:
        assert not [name for name in unused if f"{module}/".startswith(f"{name}/")]


@pytest.mark.parametrize(
    ("magic_number", "name", "link"),
    [
        (b"\x7fELF", "libQt6{}.so.6", "libQt6{}.so.6"),
        (b"MZ", "qt6{}.dll", "Qt6{}.DLL"),
        (b"\xcf\xfa\xed\xfe", "Qt{}", "@executable_path/Qt{}"),
    ],
)
def test_prune_bundle_keeps_only_transitive_dependencies(tmp_path, magic_number, name, link):
    kept_files = {
        "sweeper": [],
        "PySide6/QtSvg.so": [],
        "PySide6/qml/QtQuick3D/libqtplugin.so": ["Quick3D"],
        "PySide6/qml/QtQuick/Dialogs/quickimpl/qml/+Fusion/FileDialog.qml": [],
        "PySide6/qt-plugins/platforms/libqxcb.so": [],
        name.format("Quick3D"): ["Core"],
        name.format("Core"): [],
    }
    pruned_files = {
        "PySide6/qml/QtQuick3D/Physics/plugin.so": ["Physics"],
        "PySide6/qt-plugins/platforms/libqvnc.so": [],
        "PySide6/qt-plugins/tls/libqopensslbackend.so": [],
        name.format("Physics"): ["Core", "Quick"],
        name.format("Quick"): ["Physics"],
    }
    for file, links in (kept_files | pruned_files).items():
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file).write_bytes(
            magic_number + "".join(f"{link}\0".format(library) for library in links).encode()
        )
    bundle.prune_bundle(tmp_path)
    remaining = {
        path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*") if path.is_file()
    }
    assert remaining == set(kept_files)
    assert not (tmp_path / "PySide6/qt-plugins/tls").exists()


def test_package_relations_recommend_sound_and_reject_unknown_library():
    depends, recommends = linux.build_package_relations(
        ["libm.so.6", "libz.so.1", "libpulse.so.0"], "2.36"
    )
    assert depends[0] == "libc6 (>= 2.36)"
    assert {"zlib1g", "libxcb-cursor0", "libgl1-mesa-dri"} <= set(depends)
    assert recommends == ["libpulse0", "fonts-noto-cjk"]
    assert not {"libc6", "libpulse0"} & set(depends)
    with pytest.raises(PackagingError, match="libgtk"):
        linux.build_package_relations(["libgtk-3.so.0"], "2.36")


def test_desktop_files_declare_consistent_mime_types_and_icon(tmp_path, monkeypatch):
    icons.write_icons(tmp_path / "icons")
    for name in "sweeper.ico", "sweeper.icns":
        with Image.open(tmp_path / "icons" / name) as image:
            assert image.width >= 256
    monkeypatch.setattr(linux, "ICON_DIRECTORY", tmp_path / "icons")
    share = tmp_path / "share"
    linux.write_desktop_files(share)
    metainfo = ElementTree.parse(*share.glob("metainfo/*"))
    lines = (share / "applications" / metainfo.findtext("launchable")).read_text("utf-8")
    entry = dict(line.split("=", 1) for line in lines.splitlines()[1:])
    declared = [
        file_type.get("type") for file_type in ElementTree.parse(*share.glob("mime/*/*")).getroot()
    ]
    assert entry["MimeType"].split(";")[:-1] == declared
    assert [file_type.text for file_type in metainfo.iter("mediatype")] == declared
    assert (share / f"icons/hicolor/256x256/apps/{entry['Icon']}.png").is_file()
    assert metainfo.find("project_license") is None


def test_split_executable_writes_gui_exe_and_console_com(tmp_path):
    header = bytearray(b"MZ".ljust(0x3C, b"\0") + struct.pack("<I", 0x80)).ljust(0x80, b"\0")
    console = header + b"PE\0\0".ljust(92, b"\0") + b"\3\0rest"
    program = tmp_path / "sweeper.exe"
    program.write_bytes(console)
    windows.split_executable(program)
    assert (tmp_path / "sweeper.com").read_bytes() == console
    assert program.read_bytes() == console.replace(b"\3\0rest", b"\2\0rest")
    with pytest.raises(PackagingError):
        windows.split_executable(program)


def test_plist_declares_every_document_type():
    info = plistlib.loads(plistlib.dumps(macos.build_plist_entries()))
    types = info["UTExportedTypeDeclarations"] + info["UTImportedTypeDeclarations"]
    document_types = [
        file_type["LSItemContentTypes"][0] for file_type in info["CFBundleDocumentTypes"]
    ]
    assert document_types == [file_type["UTTypeIdentifier"] for file_type in types]
    assert len(document_types) == len(EXTENSIONS)


def test_notice_index_lists_exactly_the_licence_files():
    index = json.loads((NOTICES_DIRECTORY / "index.json").read_bytes())
    listed_names = {name for part in index for name in part["texts"]}
    assert listed_names == {path.name for path in NOTICES_DIRECTORY.glob("*.txt")}


@requires_toollib
def test_replay_fixture_opens_with_expected_player():
    assert open_file(installed_app.REPLAY_FIXTURE).player == "Smoke test"


@pytest.mark.skipif(sys.platform == "win32", reason="runs a shell script")
def test_smoke_test_hides_python_and_fails_on_wrong_version(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    program = tmp_path / "broken"
    program.write_text('#!/bin/sh\necho "$PYTHONPATH$(command -v python3)."\n')
    program.chmod(0o755)
    app = installed_app.InstalledApp(program, tmp_path)
    assert app.run_command() == (0, ".\n")
    with pytest.raises(PackagingError, match="the version"):
        smoke_tests.check_command_line(app)


def test_copy_app_sources_includes_puzzles_catalogues_and_qml(tmp_path, monkeypatch):
    monkeypatch.setattr(deploy, "DEPLOY_DIRECTORY", tmp_path / "stage")
    deploy._copy_app_sources()
    for pattern in "resources/puzzles/*", "resources/translations/*.qm", "qml/**/*.qml":
        expected = {path.relative_to(ROOT) for path in ROOT.glob(pattern)}
        assert expected
        assert {
            path.relative_to(deploy.DEPLOY_DIRECTORY)
            for path in deploy.DEPLOY_DIRECTORY.glob(pattern)
        } == expected


def test_count_title_strokes_distinguishes_missing_glyph_boxes():
    screen = Image.new("RGB", (400, 300), "navy")
    draw = ImageDraw.Draw(screen)
    for left in 40, 70:
        draw.rectangle((left, 40, left + 20, 66), outline="white", width=2)
    assert smoke_tests.count_title_strokes(screen) == 2
    for top in 45, 52, 59:
        draw.line((70, top, 90, top), "white")
    assert smoke_tests.count_title_strokes(screen) == smoke_tests.MIN_CHINESE_STROKE_COUNT
