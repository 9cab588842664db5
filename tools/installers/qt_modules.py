"""The Qt modules and plug-ins to ship. A Qt library is shipped if one of them links to it."""

from pathlib import Path

# The app's transitive imports. Qt's non-native file dialog imports the Controls.
QML_MODULES = {
    "Qt/labs/folderlistmodel",
    "QtQml",
    "QtQml/Models",
    "QtQml/WorkerScript",
    "QtQuick",
    "QtQuick/Controls",
    "QtQuick/Controls/Basic",
    "QtQuick/Controls/Basic/impl",
    "QtQuick/Controls/Fusion",
    "QtQuick/Controls/Fusion/impl",
    "QtQuick/Controls/impl",
    "QtQuick/Dialogs",
    "QtQuick/Dialogs/quickimpl",
    "QtQuick/Layouts",
    "QtQuick/Shapes",
    "QtQuick/Templates",
    "QtQuick/Window",
    "QtQuick3D",
}

# Maps a plug-in directory to substrings of the file names to ship.
PLUGINS = {
    "iconengines": ["qsvgicon"],
    "imageformats": ["qsvg"],
    "platforminputcontexts": ["compose", "ibus"],
    "platforms": ["qxcb", "qwayland", "qwindows", "qcocoa", "qoffscreen"],
    "platformthemes": ["qxdgdesktopportal"],
    "wayland-decoration-client": ["adwaita", "bradient"],
    "wayland-graphics-integration-client": ["wayland-egl"],
    "wayland-shell-integration": ["xdg-shell"],
    "xcbglintegrations": ["qxcb"],
}


def find_unused_qml_modules(qml_directory: Path) -> list[str]:
    """Return the outermost directories in `qml_directory` that contain no shipped module."""

    def find_unused(directory: Path) -> list[str]:
        name = directory.relative_to(qml_directory).as_posix()
        if directory == qml_directory or any(
            f"{module}/".startswith(f"{name}/") for module in QML_MODULES
        ):
            subdirectories = sorted(path for path in directory.iterdir() if path.is_dir())
            return [unused_name for path in subdirectories for unused_name in find_unused(path)]
        return [name] if any(directory.rglob("qmldir")) or directory.name == "designer" else []

    return find_unused(qml_directory)
