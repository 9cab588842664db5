"""UI tests for keyboard control of the board, the menu and the dialogs."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent

from sweeper_app.rules.board import Status, Tile
from tests.support.sample_board import MINE_CELL, SAFE_CELL


def get_focused_name(driver):
    return driver.window.activeFocusItem().objectName()


def tab_to_item(driver, name):
    for _ in range(60):
        if get_focused_name(driver) == name:
            return
        driver.press_keys("Tab")
    raise AssertionError(f"{name!r} did not receive focus within 60 Tab presses")


def test_cursor_is_clamped_to_flat_board_edges(launch_app):
    driver = launch_app("cybergrid", "easy")
    driver.press_keys(*["Left"] * 9, *["Up"] * 9, "Right", "F")
    assert driver.board.tiles[1] == Tile.FLAG
    driver.press_keys(*["Right"] * 12, *["Down"] * 13, "Space")
    assert driver.board.tiles[80] == 0


def test_cursor_reaches_mirrored_row_after_one_lap(launch_app):
    driver = launch_app("mobius", "beginner")
    driver.press_keys(*["Up"] * 5, "F", *["Right"] * 40, "F")
    flags = [cell for cell in range(160) if driver.board.tiles[cell] == Tile.FLAG]
    assert [driver.surface.position(cell) for cell in flags] == [(0, 20), (3, 20)]
    driver.wait_for_idle()
    previous_point = driver.locate_cell(driver.models.cursor.current_cell)
    driver.press_keys("Down")
    driver.wait_for_idle()
    assert driver.locate_cell(driver.models.cursor.current_cell).y() > previous_point.y()


def test_f_key_flags_and_space_chords_at_cursor(board_driver):
    board_driver.models.cursor.move_to(2, 19, True)
    board_driver.press_keys("F")
    assert board_driver.board.tiles[MINE_CELL] == Tile.FLAG
    board_driver.press_keys("Up", "Right", "Space")
    assert board_driver.board.tiles[SAFE_CELL] == 1


def test_space_shows_hidden_cursor_without_opening_cell(flat_driver):
    flat_driver.models.cursor.move_to(2, 19, False)
    flat_driver.press_keys("Space")
    assert flat_driver.models.cursor.is_visible
    assert flat_driver.board.status is Status.PLAYING


def test_auto_repeat_of_mark_key_is_ignored(flat_driver):
    flat_driver.models.cursor.move_to(2, 19, True)
    flat_driver.press_keys("F")
    repeat = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_F, Qt.KeyboardModifier(0), "f", True)
    QGuiApplication.sendEvent(flat_driver.window, repeat)
    assert flat_driver.board.tiles[MINE_CELL] == Tile.FLAG


def test_view_scrolls_to_keep_cursor_visible(board_driver):
    board_driver.set_preferences(reduced_motion=True)
    board_driver.press_keys(*["+"] * 5)
    for keys in (["Shift+Right"] * 3 + ["Down"] * 3, ["Shift+Left"] * 6 + ["Up"] * 3):
        board_driver.press_keys(*keys)
        board_driver.wait_for_idle()
        point = board_driver.locate_cell(board_driver.models.cursor.current_cell)
        assert 60 < point.x() < 1220
        assert 100 < point.y() < 700


def test_board_receives_keys_after_button_click_and_page_close(flat_driver):
    flat_driver.click("flagButton")
    flat_driver.click("helpButton")
    flat_driver.press_keys("Return")
    flat_driver.models.cursor.move_to(2, 19, True)
    flat_driver.press_keys("F")
    assert flat_driver.board.tiles[MINE_CELL] == Tile.FLAG


def test_menu_is_navigable_with_arrow_keys(driver):
    assert get_focused_name(driver) == "newGameButton"
    for name, arrows in (
        ("shape-mobius", "Left Up"),
        ("level-expert", "Down Left"),
        ("kind-no-guess", "Down"),
        ("newGameButton", "Right Right Right Right"),
    ):
        driver.press_keys(*arrows.split())
        assert get_focused_name(driver) == name
        driver.press_keys("Return")
    driver.press_keys("Esc")  # skips the tutorial
    assert (driver.surface.kind, driver.surface.cols) == ("mobius", 160)
    assert driver.models.game.session.spec.kind.no_guess


def test_settings_page_accepts_keys_and_scrolls_to_focused_control(driver):
    driver.resize(400, 640)
    tab_to_item(driver, "link-settings")
    driver.press_keys("Space")
    driver.render_frame()
    tab_to_item(driver, "holdSlider")
    driver.press_keys(*["Left"] * 20)
    assert driver.models.settings.preferences.hold_ms == 150
    driver.press_keys(*["Right"] * 20)
    assert driver.models.settings.preferences.hold_ms == 1000
    driver.press_keys(*["Down"] * 12, "Space")
    assert driver.models.settings.preferences.muted
    assert driver.locate_item("setting-muted").y() < 630


def test_result_dialog_is_operable_by_keyboard(flat_driver):
    flat_driver.models.cursor.move_to(2, 19, True)
    flat_driver.press_keys("Space")
    flat_driver.wait_until(lambda: get_focused_name(flat_driver) == "nextRoundButton")
    tab_to_item(flat_driver, "studyButton")
    flat_driver.press_keys("Return")
    assert get_focused_name(flat_driver) == "boardKeys"
    tab_to_item(flat_driver, "restartButton")
    flat_driver.press_keys("Space")
    assert (flat_driver.board.status, get_focused_name(flat_driver)) == (Status.READY, "boardKeys")


def test_key_rebinding_reports_conflicts_and_persists(launch_app, flat_driver):
    flat_driver.press_keys("K")
    flat_driver.render_frame()
    tab_to_item(flat_driver, "key-mark")
    flat_driver.press_keys("Return", "Tab")
    prompt = flat_driver.evaluate_expression("key-mark", "prompt")
    assert "needed to move through the menus" in prompt
    flat_driver.press_keys("P")
    assert "Pause" in flat_driver.evaluate_expression("key-mark", "prompt")
    assert flat_driver.models.settings.preferences.key_bindings == {}
    flat_driver.press_keys("P")
    assert get_focused_name(flat_driver) == "key-mark"
    assert flat_driver.evaluate_expression("key-pause", "keyBinding.keys.join()") == "Pause"
    restarted_driver = launch_app()
    restarted_driver.click("continueButton")
    restarted_driver.models.cursor.move_to(2, 19, True)
    restarted_driver.press_keys("F", "P")
    assert restarted_driver.board.tiles[MINE_CELL] == Tile.FLAG
    restarted_driver.models.keyMap.reset()
    restarted_driver.press_keys("P")
    assert restarted_driver.is_visible("resumeButton")


@pytest.mark.parametrize(
    ("key", "has_effect"),
    [
        ("Ctrl+N", lambda driver: driver.board.status is Status.READY),
        ("F1", lambda driver: driver.is_visible("guidePage")),
        ("Ctrl+Q", lambda driver: not driver.window.isVisible()),
        ("F11", lambda driver: driver.window.visibility() == driver.window.Visibility.FullScreen),
        ("Ctrl++", lambda driver: driver.evaluate_expression("flatView", "zoom") > 1),
        ("M", lambda driver: driver.models.settings.preferences.muted),
    ],
)
def test_standard_shortcut_triggers_its_command(flat_driver, key, has_effect):
    flat_driver.set_preferences(reduced_motion=True)
    assert not has_effect(flat_driver)
    flat_driver.press_keys(key)
    assert has_effect(flat_driver)
