"""The Debian package and the portable archive."""

import datetime
import hashlib
import os
import platform
import re
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path
from xml.etree import ElementTree

from bootstrap import dependencies, os_support
from installers import product
from installers.icons import ICON_SIZES
from installers.notices import format_notice_summary
from installers.product import (
    APP_ID,
    BUNDLE_DIRECTORY,
    FILE_TYPES,
    ICON_DIRECTORY,
    PACKAGE,
    WORK_DIRECTORY,
    PackagingError,
)

_XZ_LEVEL = 2  # the default takes several times as long to save 10%
# Libraries in Debian's base system, or installed with a package in dependencies.py.
_BASE_LIBRARIES = {
    "libc6": "libc libm libdl libpthread librt libutil libresolv ld-linux-x86-64 ld-linux-aarch64",
    "libgcc-s1": "libgcc_s",
    "zlib1g": "libz",
    "libbrotli1": "libbrotlicommon",
    "libglib2.0-0": "libgthread-2.0 libgobject-2.0 libgio-2.0",
    "libx11-6": "libX11",
    "libxcb1": "libxcb",
    "libwayland-client0": "libwayland-client",
    "libwayland-cursor0": "libwayland-cursor",
    "libwayland-egl1": "libwayland-egl",
}
_PACKAGE_BY_LIBRARY = {
    name: package for package, names in _BASE_LIBRARIES.items() for name in names.split()
}
_PACKAGE_BY_LIBRARY |= {
    dependency.name.split(".so")[0]: dependency.package
    for dependency in (*dependencies.WINDOW, *dependencies.SOUND)
}


def list_outputs() -> list[Path]:
    deb_path = product.DIST_DIRECTORY / f"{PACKAGE}_{product.VERSION}_{_get_architecture()}.deb"
    return [deb_path, product.get_output_path("linux", ".tar.xz")]


def pack_installers() -> None:
    deb_path, archive_path = list_outputs()
    libraries, glibc_version = find_system_libraries(BUNDLE_DIRECTORY)
    depends, recommends = build_package_relations(libraries, glibc_version)
    root = WORK_DIRECTORY / "deb"
    shutil.rmtree(root, ignore_errors=True)
    app_directory = root / "opt" / PACKAGE
    shutil.copytree(BUNDLE_DIRECTORY, app_directory, symlinks=True)
    write_desktop_files(root / "usr" / "share")
    # KDE's system cleaner owns /usr/bin/sweeper. /usr/games is also on a user's PATH.
    for link in root / "usr/bin" / PACKAGE, root / "usr/games/sweeper":
        link.parent.mkdir(parents=True)
        link.symlink_to(f"../../opt/{PACKAGE}/sweeper")
    _write_text(root / "usr/share/doc" / PACKAGE / "copyright", _format_copyright(app_directory))
    _write_control(root, depends, recommends)
    for path in root, *root.rglob("*"):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == app_directory / "sweeper" else 0o644)
    options = ["--root-owner-group", "-Zxz", f"-z{_XZ_LEVEL}"]
    subprocess.run(["dpkg-deb", *options, "--build", str(root), str(deb_path)], check=True)
    directory = WORK_DIRECTORY / "archive" / PACKAGE
    shutil.rmtree(directory, ignore_errors=True)
    shutil.copytree(app_directory, directory / "app", symlinks=True, copy_function=os.link)
    write_archive_launcher(directory, glibc_version, depends + recommends)
    owner_options = ["--owner=0", "--group=0", "--numeric-owner", "--sort=name", "--mode=go-w,a+rX"]
    command = ["tar", "-c", "-I", f"xz -T0 -{_XZ_LEVEL}", *owner_options]
    command += ["-f", str(archive_path), PACKAGE]
    subprocess.run(command, cwd=directory.parent, check=True)


def write_archive_launcher(directory: Path, glibc_version: str, packages: list[str]) -> None:
    """Write a launcher that checks `glibc_version`, and a README that lists `packages`."""
    names = " ".join(package.split()[0] for package in packages)
    _write_text(
        directory / "README.txt",
        product.render_template("portable.txt", glibc=glibc_version, packages=names),
    )
    _write_text(
        directory / "sweeper",
        product.render_template("portable.sh", glibc_minor=glibc_version.split(".")[1]),
    )
    (directory / "sweeper").chmod(0o755)


def install_into(directory: Path) -> list[Path]:
    """Extract both installers into `directory`, without root. Return their executables."""
    deb_path, archive_path = list_outputs()
    subprocess.run(["dpkg-deb", "--extract", deb_path, directory / "deb"], check=True)
    subprocess.run(["tar", "-xf", archive_path, "-C", directory], check=True)
    share_directory = directory / "deb/usr/share"
    subprocess.run(["desktop-file-validate", *share_directory.glob("applications/*")], check=True)
    validate_appstream(*share_directory.glob("metainfo/*"))
    return [directory / "deb/usr/bin" / PACKAGE, directory / PACKAGE / "sweeper"]


def validate_appstream(path: Path) -> None:
    """Fail on any error or warning, except the missing home page: the project has none."""
    command = ["appstreamcli", "validate", "--no-net", "--no-color", str(path)]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    issues = re.findall(r"^\s*[EW]: .*", result.stdout, re.MULTILINE)
    if any("url-homepage-missing" not in issue for issue in issues) or (
        result.returncode and not issues
    ):
        raise PackagingError(f"the AppStream data is not valid:\n{result.stdout}{result.stderr}")


def find_system_libraries(bundle: Path) -> tuple[set[str], str]:
    """Return the external libraries that `bundle` links to, and its minimum glibc version."""
    files = [bundle / "sweeper", *bundle.rglob("*.so*")]
    command: list[str | Path] = ["readelf", "--dynamic", "--version-info", "--wide", *files]
    report = subprocess.check_output(command, text=True, env={**os.environ, "LC_ALL": "C"})
    linked = set(re.findall(r"\(NEEDED\).*\[(.+)\]", report))
    required_minors = map(int, re.findall(r"Name: GLIBC_2\.(\d+)", report))
    min_minor = max(os_support.MIN_GLIBC[platform.machine()][1], *required_minors)
    return linked - {file.name for file in files}, f"2.{min_minor}"


def build_package_relations(
    libraries: Iterable[str], glibc_version: str
) -> tuple[list[str], list[str]]:
    """Return the Depends and Recommends fields. Sound and the CJK font are optional."""
    packages = {dependency.package for dependency in dependencies.WINDOW}
    for library in libraries:
        if (name := library.split(".so")[0]) not in _PACKAGE_BY_LIBRARY:
            raise PackagingError(
                f"the bundle needs {library}: add it to tools/bootstrap/dependencies.py"
            )
        packages.add(_PACKAGE_BY_LIBRARY[name])
    sound_packages = packages & {dependency.package for dependency in dependencies.SOUND}
    depends = [f"libc6 (>= {glibc_version})", *sorted(packages - sound_packages - {"libc6"})]
    return depends, [*sorted(sound_packages), dependencies.CJK_FONT.package]


def write_desktop_files(share_directory: Path) -> None:
    mime_types = [file_type.mime_type for file_type in FILE_TYPES]
    entry = product.render_template(
        "sweeper.desktop", mime_types="".join(f"{name};" for name in mime_types)
    )
    _write_text(share_directory / "applications" / f"{PACKAGE}.desktop", entry)
    media_types = "\n".join(f"    <mediatype>{name}</mediatype>" for name in mime_types)
    metainfo = product.render_template(
        "metainfo.xml", media_types=media_types, date=datetime.date.today()
    )
    _write_text(share_directory / "metainfo" / f"{APP_ID}.metainfo.xml", metainfo)
    _write_text(share_directory / "mime/packages" / f"{PACKAGE}.xml", build_mime_database())
    icons = {f"{size}x{size}": f"{size}.png" for size in ICON_SIZES if size <= 512}
    for directory, name in (icons | {"scalable": "sweeper.svg"}).items():
        target = (
            share_directory / "icons/hicolor" / directory / "apps" / f"{PACKAGE}{Path(name).suffix}"
        )
        target.parent.mkdir(parents=True)
        shutil.copy(ICON_DIRECTORY / name, target)


def build_mime_database() -> str:
    namespace = "http://www.freedesktop.org/standards/shared-mime-info"
    database = ElementTree.Element("mime-info", xmlns=namespace)
    for file_type in FILE_TYPES:
        entry = ElementTree.SubElement(database, "mime-type", type=file_type.mime_type)
        ElementTree.SubElement(entry, "comment").text = file_type.description
        ElementTree.SubElement(entry, "icon", name=PACKAGE)
        if file_type.magic:
            magic = ElementTree.SubElement(entry, "magic")
            ElementTree.SubElement(
                magic, "match", type="string", offset="0:100", value=file_type.magic
            )
        # Weight 60 overrides a video type that uses .avf. At the default 50, the magic decides.
        weight = "50" if file_type.magic else "60"
        ElementTree.SubElement(entry, "glob", pattern=f"*.{file_type.extension}", weight=weight)
    ElementTree.indent(database)
    text = ElementTree.tostring(database, "unicode")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'


def _format_copyright(app_directory: Path) -> str:
    location_note = f"The files named here are in /opt/{PACKAGE}/resources/notices."
    return f"{format_notice_summary(app_directory / 'resources/notices')}\n{location_note}\n"


def _write_control(root: Path, depends: list[str], recommends: list[str]) -> None:
    files = sorted(path for path in root.rglob("*") if path.is_file() and not path.is_symlink())
    checksum_lines = (
        f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(root)}\n"
        for path in files
    )
    _write_text(root / "DEBIAN/md5sums", "".join(checksum_lines))
    control = product.render_template(
        "control",
        architecture=_get_architecture(),
        maintainer=product.MAINTAINER,
        size=sum(-(-path.stat().st_size // 1024) for path in files),
        depends=", ".join(depends),
        recommends=", ".join(recommends),
    )
    _write_text(root / "DEBIAN/control", control)


def _get_architecture() -> str:
    return subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()


def _write_text(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
