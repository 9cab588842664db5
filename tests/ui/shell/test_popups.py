"""Tests that the Back command closes an open popup before it leaves the screen."""

import pytest
from PySide6.QtCore import QPoint, Qt

from sweeper_app.rules.levels import LEVELS
from sweeper_app.storage.best_times import BestTimeEntry


def open_popup(driver, page, button):
    driver.models.profile.best_times.submit_entry(LEVELS[0], "random", BestTimeEntry(9000))
    driver.models.navigation.openPage(page)
    driver.wait_for_progress_page()
    driver.click(button)
    assert driver.evaluate_expression(button, "selected")


@pytest.mark.parametrize("uses_mouse", [False, True])
@pytest.mark.parametrize(("page", "button"), [("progress", "filter"), ("keys", "key-open")])
def test_back_closes_popup_and_then_page(driver, page, button, uses_mouse):
    def send_back_input():
        if uses_mouse:
            driver.click(QPoint(5, 400), Qt.MouseButton.BackButton)
        else:
            driver.press_keys("Esc")

    open_popup(driver, page, button)
    send_back_input()
    assert not driver.evaluate_expression(button, "selected")
    send_back_input()
    assert driver.models.navigation.screens == ["menu"]
    assert driver.window.isVisible()


def test_popup_of_closed_page_does_not_consume_back(driver):
    open_popup(driver, "progress", "filter")
    driver.click("pageBack")
    driver.click("link-settings")
    driver.press_keys("Esc")
    assert driver.models.navigation.screens == ["menu"]
