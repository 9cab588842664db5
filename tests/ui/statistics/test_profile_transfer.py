"""Tests for importing a profile from Settings while a game is open."""

import pytest
from PySide6.QtCore import QUrl

from tests.support.game_copies import lose_game, play_moves, start_ranked_game
from tests.support.transfers import export_saves


@pytest.mark.threads
def test_open_game_is_continued_and_then_ended_by_imports(driver, tmp_path):
    models, longer = driver.models, play_moves(start_ranked_game(), 9)
    transfer = models.history.transfer_model
    models.starter.resume_game(start_ranked_game())
    for name, save in (("longer", longer), ("lost", lose_game(longer))):
        models.navigation.openPage("settings")
        transfer.importProfile(QUrl.fromLocalFile(str(export_saves(tmp_path / name, save))))
        driver.wait_until(lambda: not transfer.busy)
        assert models.navigation.page == "settings"
        driver.press_keys("Esc")
        driver.wait_for_idle()
        assert models.game.tiles == save.session.board.tiles
        assert models.resultDialog.isOpen == (name == "lost")
        assert models.game.session.clock.running == (name == "longer")
