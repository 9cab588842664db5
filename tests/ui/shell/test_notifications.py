"""Tests that a notification is scoped to its screen and covers no content."""

import pytest

from tests.support.qml_items import get_scene_rect


def list_visible_topics(driver):
    return [item["topic"] for item in driver.models.notifications.visibleItems]


def test_warning_is_visible_only_on_its_page_and_dropped_on_close(driver):
    navigation = driver.models.navigation
    navigation.openPage("open")
    driver.models.notifications.post("open", "A typo", warning=True)
    navigation.openPage("keys")
    assert list_visible_topics(driver) == []
    navigation.navigateBack()
    assert list_visible_topics(driver) == ["open"]
    navigation.navigateBack()
    navigation.openPage("open")
    assert list_visible_topics(driver) == []


def test_persistent_warning_is_visible_in_game_but_not_on_pages(driver):
    driver.models.notifications.post("disk", "The disk is full", warning=True, persistent=True)
    driver.models.notifications.post("open", "A typo", warning=True)
    driver.models.starter.startNewGame()
    assert list_visible_topics(driver) == ["disk"]
    driver.models.navigation.openPage("keys")
    assert list_visible_topics(driver) == []


@pytest.mark.parametrize(("page", "screen"), [("", "menuScreen"), ("guide", "guidePage")])
def test_notification_does_not_overlap_menu_or_page(driver, page, screen):
    driver.resize(640, 400)
    driver.models.navigation.openPage(page)
    driver.models.notifications.post("open", "A typo", warning=True)
    driver.render_frame()
    assert not get_scene_rect(driver, "notice-open").intersects(get_scene_rect(driver, screen))
    driver.click("dismissButton")
    assert driver.find_item(screen).height() == 400


@pytest.mark.parametrize("size", [(400, 640), (640, 400), (1280, 800)])
def test_notification_does_not_overlap_overview(launch_app, size):
    driver = launch_app("mobius", "beginner")
    driver.resize(*size)
    driver.press_keys("M")
    driver.render_frame()
    notification_rect = get_scene_rect(driver, "notice-sound")
    assert not notification_rect.intersects(get_scene_rect(driver, "overviewMap"))
