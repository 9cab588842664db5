"""UI tests for the controls in the game screen's bars and on the pause screen."""


def list_zoom_buttons(driver):
    driver.wait_for_idle()
    return [name for name in ("tool-close_up", "tool-fit") if driver.is_visible(name)]


def test_flat_board_has_one_zoom_button_only_when_needed(launch_app):
    driver = launch_app("cybergrid", "hard")
    assert list_zoom_buttons(driver) == []
    driver.press_keys("+")
    assert list_zoom_buttons(driver) == ["tool-fit"]
    driver.tap("tool-fit")
    driver.resize(640, 400)
    assert list_zoom_buttons(driver) == ["tool-close_up"]
    driver.tap("tool-close_up")
    assert list_zoom_buttons(driver) == ["tool-fit"]
    assert driver.evaluate_expression("flatView", "cellSize") == 48


def test_pause_screen_opens_settings_and_stays_paused(flat_driver):
    flat_driver.tap("pauseButton")
    flat_driver.tap("pauseSettingsButton")
    assert flat_driver.models.navigation.page == "settings"
    flat_driver.press_keys("Esc")
    assert flat_driver.is_visible("resumeButton")


def test_share_button_is_in_toolbar_only_without_pause_screen(flat_driver):
    assert not flat_driver.is_visible("shareButton")
    flat_driver.models.puzzleMode.startPuzzle(1, 1)
    assert flat_driver.is_visible("shareButton")


def test_pause_screen_offers_undo_after_restart_of_trivial_game(launch_app):
    driver = launch_app("cybergrid", "hard", seed=5)
    driver.click(200)
    tiles = bytes(driver.board.tiles)
    driver.tap("pauseButton")
    assert not driver.is_visible("undoRestartButton")
    for name in ("restartButton", "pauseButton", "undoRestartButton"):
        driver.tap(name)
    assert (driver.board.tiles, driver.is_visible("flatView")) == (tiles, True)
