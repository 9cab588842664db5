"""Checks that source code reads registry fields instead of comparing shape or game names."""

import re

from sweeper_app.paths import QML_DIRECTORY
from sweeper_app.rules.registry import GAMES, SHAPES
from tests.support.common import ROOT


def test_source_does_not_compare_shape_or_game_names():
    literals = [f'"{name}"' for name in (*SHAPES, *GAMES)]
    names = "|".join([*literals, *(name.upper() for name in SHAPES)])
    comparison = re.compile(rf"(?:[=!]==?| in \(?) ?(?:{names})(?!\w)|(?:{names}) [=!]=")
    paths = [*(ROOT / "sweeper_app").rglob("*.py"), *QML_DIRECTORY.rglob("*.qml")]
    assert comparison.search('game === "mobius"')
    assert [path for path in paths if comparison.search(path.read_text(encoding="utf-8"))] == []
