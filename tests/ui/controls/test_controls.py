"""Tests buttons, tooltips and the scroll indicator."""

import pytest

from harness.layout_check import find_layout_defects
from tests.support.qml_items import map_to_scene
from tests.support.sample_board import SAFE_CELL


def test_tooltip_shows_key_inside_window_and_hides_on_pointer_exit(flat_driver):
    for name, expected_text in (
        ("helpButton", "How to play  (F1)"),
        ("tool-close_up", "Closer  (Z)\nBrings the cells close enough to play"),
    ):
        flat_driver.move_mouse(name)
        flat_driver.wait_until(lambda: flat_driver.is_visible("tipText"))
        flat_driver.render_frame()
        tooltip = flat_driver.find_item("tipText")
        assert tooltip.property("text") == expected_text
        assert map_to_scene(flat_driver.window.contentItem()).contains(
            map_to_scene(tooltip.parentItem())
        )
        assert not map_to_scene(tooltip.parentItem()).intersects(
            map_to_scene(flat_driver.find_item(name))
        )
        flat_driver.move_mouse(SAFE_CELL)
        flat_driver.wait_until(lambda: not flat_driver.is_visible("tipText"))


def test_tooltip_consumes_no_click_tap_or_key(flat_driver):
    def show_tooltip():
        flat_driver.evaluate_expression("helpButton", "forceActiveFocus(Qt.TabFocusReason)")
        flat_driver.wait_until(lambda: flat_driver.is_visible("tipText"))
        return map_to_scene(flat_driver.find_item("tipText")).center().toPoint()

    presses = []
    flat_driver.models.pointer.grabbed.connect(lambda: presses.append(True))
    flat_driver.click(show_tooltip())
    assert len(presses) == 1
    flat_driver.tap(show_tooltip())
    assert len(presses) == 2
    show_tooltip()
    flat_driver.press_keys("Esc")
    assert not flat_driver.models.navigation.playing


def test_scroll_indicator_tracks_viewport_and_hides_without_overflow(driver):
    driver.models.navigation.openPage("keys")
    driver.render_frame()
    viewport_rect = map_to_scene(driver.find_item("pageScroller"))
    visible_fraction = viewport_rect.height() / driver.evaluate_expression(
        "pageScroller", "contentHeight"
    )
    assert map_to_scene(driver.find_item("scrollIndicator")).top() == viewport_rect.top()
    driver.press_keys("End")
    driver.render_frame()
    indicator_rect = map_to_scene(driver.find_item("scrollIndicator"))
    assert abs(indicator_rect.bottom() - viewport_rect.bottom()) < 1
    assert abs(indicator_rect.height() - visible_fraction * viewport_rect.height()) < 1
    driver.models.navigation.openPage("unfinished")
    driver.render_frame()
    assert not driver.is_visible("scrollIndicator")


@pytest.mark.parametrize("language", ["en", "de"])
def test_command_title_is_identical_on_button_tooltip_and_keys_page(board_driver, language):
    board_driver.set_preferences(language=language)
    board_driver.press_keys("S")
    buttons = [item for item in board_driver.iter_items() if item.property("keyLabel")]
    buttons_by_command = {item.property("commandName"): item for item in buttons}
    assert None not in buttons_by_command
    assert {"new_game", "help", "pause", "flag_mode", "wipe", "hint"} <= set(buttons_by_command)
    labels_by_command = {
        command: {item.property("text"), item.property("caption")}
        for command, item in buttons_by_command.items()
    }
    board_driver.press_keys("K")
    for command, labels in labels_by_command.items():
        assert labels - {""} == {board_driver.evaluate_expression(f"key-{command}", "text")}


def test_long_touch_does_not_click_button(flat_driver):
    flat_driver.set_touch_points({0: flat_driver.locate_item("flagButton")})
    assert flat_driver.evaluate_expression("flagButton", "pressed")
    flat_driver.wait_until(lambda: not flat_driver.evaluate_expression("flagButton", "pressed"))
    flat_driver.set_touch_points({})
    assert not flat_driver.models.game.flagMode
    flat_driver.tap("flagButton")
    assert flat_driver.models.game.flagMode


def test_narrow_toolbar_fits_all_buttons(board_driver):
    board_driver.resize(400, 640)
    board_driver.press_keys("S")
    board_driver.models.inputMapper.tap(SAFE_CELL)
    board_driver.press_keys("S")
    board_driver.render_frame()
    assert board_driver.is_visible("pencilButton")
    assert find_layout_defects(board_driver) == []
