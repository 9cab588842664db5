"""The model of the About page: the version and the third-party licence notices."""

import json
import re
from typing import Any

from PySide6.QtCore import QObject, Signal, Slot

from sweeper_app import __version__
from sweeper_app.models.registration import Property
from sweeper_app.paths import RESOURCES_DIRECTORY

NOTICES_DIRECTORY = RESOURCES_DIRECTORY / "notices"
# Matches a newline that only wraps a long line, but not one that follows a heading or separates
# copyright holders.
_SOFT_LINE_BREAK = re.compile(r"(?<=[^\n]{50})\n(?!Copyright|License:|Files:|\(C\)|\d{4})")


def read_licence_index() -> list[dict[str, Any]]:
    try:
        index: list[dict[str, Any]] = json.loads((NOTICES_DIRECTORY / "index.json").read_bytes())
    except OSError, ValueError:
        return []
    return index


class AboutModel(QObject):
    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._licence_file = ""

    @Property(str, notify=changed)
    def licenceFile(self) -> str:
        """The name of the file that the licence page displays."""
        return self._licence_file

    @Slot(str)
    def selectLicenceFile(self, file_name: str) -> None:
        self._licence_file = file_name
        self.changed.emit()

    @Property(str, constant=True)
    def version(self) -> str:
        return __version__

    @Property(list, constant=True)
    def components(self) -> list[dict[str, Any]]:
        """One entry per component: `name`, `licence`, `notice` and `texts` (licence file names)."""
        return read_licence_index()

    @Slot(str, result="QStringList")
    def readParagraphs(self, file_name: str) -> list[str]:
        """Return the paragraphs of `file_name` without soft line breaks, so QML can rewrap them."""
        try:
            text = (NOTICES_DIRECTORY / file_name).read_text("utf-8", "replace")
        except OSError:
            return []
        normalized_text = "\n".join(" ".join(line.split()) for line in text.splitlines())
        return [
            _SOFT_LINE_BREAK.sub(" ", paragraph.strip())
            for paragraph in normalized_text.split("\n\n")
            if paragraph.strip()
        ]
