"""Checks that only the window and components loaded by URL use the `App` singleton in QML."""

import re
from pathlib import PurePosixPath

import pytest

from sweeper_app.app import App
from sweeper_app.models.game.mode import Mode
from sweeper_app.models.shell.screens import PAGES
from sweeper_app.paths import QML_DIRECTORY
from sweeper_app.startup.window import open_profile

SOURCES = {file.stem: file.read_text(encoding="utf-8") for file in QML_DIRECTORY.rglob("*.qml")}
CODE = {name: re.sub(r'"[^"\n]*"|//.*', "", source) for name, source in SOURCES.items()}
SCREEN_COMPONENTS = {
    "GameScreen",
    "FlatPlayArea",
    "NotificationStack",
    "ThumbnailView",
    "LoopPlayArea",
    "StripView",
}
BASE_COMPONENTS = {"AppPage", "PlayArea"}


@pytest.fixture
def loaded_components(qapp, tmp_path):
    app = App(open_profile(tmp_path))
    modes = [model for model in app.build_models() if isinstance(model, Mode)]
    files = [*PAGES.values(), *(mode.panel_file for mode in modes)]
    app.close()
    return SCREEN_COMPONENTS | {PurePosixPath(file).stem for file in files}


def find_unbound_required_properties(component):
    """Return the required properties of `component` and its base types that have no binding."""
    code = CODE.get(component)
    if code is None:  # a Qt type
        return set()
    base = re.search(r"^([\w.]+) \{$", code, re.MULTILINE)[1]
    required = set(re.findall(r"^    required property \S+ (\w+)$", code, re.MULTILINE))
    bound = set(re.findall(r"^    (\w+):", code, re.MULTILINE))
    return (required | find_unbound_required_properties(base)) - bound


def test_only_the_window_and_loaded_components_use_the_app_singleton(loaded_components):
    users = {name for name, code in CODE.items() if re.search(r"\b[Aa]pp\b", code)}
    assert users == {"Main"} | BASE_COMPONENTS | loaded_components


def test_loaded_components_use_the_app_singleton_only_in_root_bindings(loaded_components):
    root_binding = re.compile(r"^    (readonly property \w+ )?\w+: App(\.\w+)+$", re.MULTILINE)
    for component in BASE_COMPONENTS | loaded_components:
        assert not re.search(r"\bApp\b", root_binding.sub("", CODE[component])), component


def test_loaded_components_have_no_unbound_required_property(loaded_components):
    for component in loaded_components:
        assert find_unbound_required_properties(component) == set(), component
