"""UI test for the game screen's tab order and focus indicator."""

TOP_BAR_BUTTONS = ["menuButton", "pauseButton", "restartButton", "flagButton", "helpButton"]
TOOLBAR_BUTTONS = ["pencilButton", "hintButton", "oddsButton"]
VIEW_BUTTONS = {
    "flat": ["tool-close_up"],
    "strip": ["tool-next_stretch", "tool-fit", "tool-layout"],
    "ribbon": ["tool-next_stretch", "tool-layout"],
}


def test_tab_and_shift_tab_cycle_through_buttons_and_board(board_driver, view):
    assert board_driver.models.game.status == "playing"
    buttons = TOP_BAR_BUTTONS + TOOLBAR_BUTTONS + VIEW_BUTTONS[view]
    for key, order in (("Tab", buttons), ("Shift+Tab", buttons[::-1])):
        for name in order:
            board_driver.press_keys(key)
            focus_item = board_driver.window.activeFocusItem()
            assert (focus_item.objectName(), focus_item.property("visualFocus")) == (name, True)
        board_driver.press_keys(key)
        assert board_driver.window.activeFocusItem().objectName() == "boardKeys"
