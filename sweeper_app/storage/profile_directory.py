"""The default profile directory, and the name of the history file in it."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths

HISTORY_FILE_NAME = "history.sqlite"


def get_default_profile_directory() -> Path:
    location = QStandardPaths.StandardLocation.GenericDataLocation
    return Path(QStandardPaths.writableLocation(location)) / "sweeper"
