"""Paths of the QML and resource directories, in an installed package or a source checkout."""

from pathlib import Path

_PACKAGE_DIRECTORY = Path(__file__).parent
_ROOT_DIRECTORY = (
    _PACKAGE_DIRECTORY if (_PACKAGE_DIRECTORY / "qml").is_dir() else _PACKAGE_DIRECTORY.parent
)

QML_DIRECTORY = _ROOT_DIRECTORY / "qml"
RESOURCES_DIRECTORY = _ROOT_DIRECTORY / "resources"
