"""Tests of the About screen, which shows the licence notices of the bundled components."""

from contextlib import closing

import pytest

from harness.app_driver import AppDriver
from sweeper_app import __version__
from sweeper_app.models.shell.about import AboutModel
from sweeper_app.startup.window import LaunchOptions


@pytest.fixture
def player(qtbot, tmp_path, fake_time):
    with closing(AppDriver(tmp_path, LaunchOptions(), fake_time)) as player:
        player.resize(400, 640)
        player.models.navigation.openPage("about")
        player.render_frame()
        yield player


def test_about_page_shows_version_and_opens_licence(player):
    assert __version__ in player.find_item("aboutVersion").property("text")
    player.click("licence-0/LGPL-3.0.txt")
    player.render_frame()
    assert "LESSER GENERAL PUBLIC" in player.find_item("licenceParagraph").property("text")


def test_licence_page_opens_at_top_and_restores_scroll_position_on_close(player):
    for button in ("licence-0/LGPL-3.0.txt", "licence-8/Nuitka.txt", "licence-3/Qt-parts.txt"):
        player.find_item(button).forceActiveFocus()
        original_position = player.locate_item(button)
        player.press_keys("Space")
        player.render_frame()
        assert player.evaluate_expression("licencePage", "title") in button
        assert player.evaluate_expression("pageScroller", "contentY") == 0
        player.press_keys("End", "Esc")
        player.render_frame()
        assert player.locate_item(button) == original_position


def test_paragraphs_unwraps_prose_and_preserves_lists():
    paragraphs = AboutModel().readParagraphs("Qt-parts.txt")
    assert "TinyCBOR: MIT\nCopyright (C) 2015-2025 Intel Corporation" in paragraphs
    assert any("obtaining a copy of this software" in paragraph for paragraph in paragraphs)


def test_paragraphs_returns_empty_list_for_missing_file():
    assert AboutModel().readParagraphs("missing.txt") == []
