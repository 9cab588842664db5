"""Tests for pasting, opening links and cancellation in `ImportController`."""

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QGuiApplication

from sweeper_app.coach import analysis
from sweeper_app.rules.board import Tile
from sweeper_app.solver.cancellation import CancelledError


@pytest.mark.parametrize("text", ["4x3x2\n001F\n002H\n001H\n", "4x3x2 001M 002h 001m"])
def test_paste_opens_position(models, qtbot, text):
    QGuiApplication.clipboard().setText(text)
    models.importer.paste()
    qtbot.waitUntil(lambda: not models.importer.busy)
    assert models.game.tiles[:8] == bytes([0, 0, 1, Tile.FLAG, 0, 0, 2, Tile.CLOSED])


def test_open_url_opens_game_id_in_link(models, qtbot):
    models.importer.openUrl(QUrl("https://example.invalid/mines.html#4x3%3A0%2C1%2Cu101"))
    qtbot.waitUntil(lambda: not models.importer.busy)
    assert models.game.tiles[:4] == bytes([0, 0, 1, Tile.CLOSED])


def test_cancellation_interrupts_shape_inference(models, monkeypatch):
    outcomes = []

    def cancel_and_compute(*arguments):
        models.importer.job.cancel()
        try:
            outcomes.append(analysis.compute_snapshot_probabilities(*arguments))
        except CancelledError:
            outcomes.append("cancelled")
            raise

    monkeypatch.setattr(
        "sweeper_app.models.sharing.import_controller.compute_snapshot_probabilities",
        cancel_and_compute,
    )
    models.importer.openCode("4x3x2 001H 002H 001H")
    assert outcomes == ["cancelled"]
