"""Checks the QML sources for a `Loader` call that leaks memory."""

from tests.support.common import ROOT


def test_no_loader_calls_set_source():
    """`Loader.setSource` never frees its object of initial properties, nor what that holds."""
    sources = (ROOT / "qml").rglob("*.qml")
    callers = [path.name for path in sources if ".setSource(" in path.read_text(encoding="utf-8")]
    assert callers == []
