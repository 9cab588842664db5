"""Tests for `ExportController`."""

from PySide6.QtCore import QUrl

from harness.model_actions import start_game


def test_exporting_position_makes_running_game_unranked(models, tmp_path):
    start_game(models, level_name="hard")
    models.inputMapper.tap(0)
    models.exporter.saveFile("mine", QUrl.fromLocalFile(tmp_path / "a.mine"))
    assert ((tmp_path / "a.mine").exists(), models.game.ranked) == (True, False)
