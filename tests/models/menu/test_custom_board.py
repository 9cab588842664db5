"""Tests for starting a game on a custom board."""


def test_custom_game_uses_size_as_title(models):
    models.settings.set("seen", ["guide/cybergrid"])
    models.customBoard.startGame(*models.customBoard.classicPresets[1])
    models.inputMapper.tap(40)
    assert models.game.session.board.mine_count == 40
    assert models.menu.runningGameText == "16 × 16, 0:00"
    assert models.captions.title == "16 × 16"
