"""Reads the licence texts that depend on the build from the bundled packages.

`resources/notices` keeps a copy for a checkout. To refresh that, run this module in the
packaging environment.
"""

import json
import sys
import sysconfig
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

from bootstrap import ROOT
from installers.product import PackagingError


def refresh_notices(directory: Path) -> None:
    texts = {
        "Python.txt": _read_python_licence(),
        "NumPy.txt": _read_licence_files("numpy"),
        "Nuitka.txt": _read_licence_files("nuitka"),
        "Rust-crates.txt": _format_crate_list(),
    }
    for name, text in texts.items():
        if text:
            (directory / name).write_text(text, "utf-8", newline="\n")
    index = json.loads((directory / "index.json").read_bytes())

    for name in {name for part in index for name in part["texts"]}:
        if not (directory / name).is_file():
            raise PackagingError(f"index.json lists {name}, which is missing")


def format_notice_summary(directory: Path) -> str:
    """Return the About screen's notices as plain text."""
    parts = [
        f"{part['name']} ({part['licence']})\n{part['notice']}\nSee {', '.join(part['texts'])}.\n"
        for part in json.loads((directory / "index.json").read_bytes())
    ]
    return "\n".join(["Sweeper is made with the following. It comes with no warranty.\n", *parts])


def _read_python_licence() -> str:
    for directory in sysconfig.get_path("stdlib"), sys.base_prefix:
        for path in Path(directory).glob("LICENSE*.txt"):  # conda's is LICENSE_PYTHON.txt
            return path.read_text("utf-8")
    return ""


def _read_licence_files(package: str) -> str:
    files = [file for file in distribution(package).files or () if file.parts[1:2] == ("licenses",)]
    files.sort(key=lambda file: (len(file.parts), file.parts))
    return "\n\n".join(
        f"== {'/'.join(file.parts[2:])} ==\n\n{file.read_text('utf-8').rstrip()}\n"
        for file in files
    )


def _format_crate_list() -> str:
    """List the crates in ms-toollib's SBOM, or none if it is absent, as on Windows on Arm."""
    try:
        files = distribution("ms-toollib").files or []
    except PackageNotFoundError:
        return ""
    lines = set()
    for file in files:
        if file.name.endswith(".cyclonedx.json"):
            for crate in json.loads(file.read_text("utf-8"))["components"]:
                licence = " AND ".join(entry["expression"] for entry in crate.get("licenses", ()))
                authors = crate.get("author", "").split(",")
                names = ", ".join(author.split("<")[0].strip() for author in authors)
                lines.add(f"{crate['name']} {crate['version']}: {licence}. {names}".rstrip())
    return "\n\n".join(sorted(lines)) + "\n" if lines else ""


if __name__ == "__main__":
    refresh_notices(ROOT / "resources" / "notices")
