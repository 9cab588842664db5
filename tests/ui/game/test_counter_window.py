"""UI tests for `CounterWindow`, the native window for the clock under software rendering."""

import pytest
from PySide6.QtGui import QGuiApplication

from sweeper_app.render.counter_window import CounterWindow


def is_counter_window_visible():
    windows = QGuiApplication.allWindows()
    return any(isinstance(window, CounterWindow) and window.isVisible() for window in windows)


@pytest.mark.parametrize("cover", ["menu", "page"])
def test_counter_window_is_hidden_while_game_screen_is_covered(flat_driver, cover):
    models = flat_driver.models
    if not models.graphics.softwareRendered:
        pytest.skip("CounterWindow is used only with software rendering")
    cover_game, uncover_game = {
        "menu": (models.navigation.navigateBack, models.starter.continueGame),
        "page": (lambda: models.navigation.openPage("guide"), models.navigation.navigateBack),
    }[cover]
    flat_driver.wait_until(is_counter_window_visible)
    cover_game()
    assert not is_counter_window_visible()
    flat_driver.resize(440, 640)
    assert not is_counter_window_visible()
    uncover_game()
    flat_driver.wait_until(is_counter_window_visible)
