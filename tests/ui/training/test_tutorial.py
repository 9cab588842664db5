"""UI tests for the tutorial and for move feedback in lessons."""

from functools import partial

import pytest
from PySide6.QtCore import QPoint

from harness.app_driver import LEFT, RIGHT
from sweeper_app.artwork.highlights import Highlight
from sweeper_app.rules.board import Status, Tile
from sweeper_app.training.lessons import create_lessons
from sweeper_app.training.tutorial import create_tutorial


def start_tutorial(driver, game, **preferences):
    driver.set_preferences(reduced_motion=True, game=game, **preferences)
    driver.click("newGameButton")
    driver.render_frame()
    return create_tutorial(driver.surface.kind)


def get_heading(driver):
    return driver.evaluate_expression("tutorialPanel", "heading")


def play_tutorial_moves(driver, tutorial, uses_touch):
    open_cell = driver.tap if uses_touch else driver.click
    flag_cell = driver.long_press if uses_touch else partial(driver.click, button=RIGHT)
    for letter in "ambc":
        driver.wait_for_idle()
        cell = tutorial.find_cell(letter)
        if letter == "m":
            flag_cell(cell)
        else:
            open_cell(cell)
    assert driver.board.status is Status.WON
    assert get_heading(driver) == "You won!"


@pytest.mark.parametrize("uses_touch", [False, True])
def test_finishing_tutorial_starts_requested_game(driver, uses_touch):
    play_tutorial_moves(driver, start_tutorial(driver, "cybergrid"), uses_touch)
    driver.click("tutorialDone")
    assert (driver.models.game.mode.saved, driver.surface.cols) == (True, 9)
    assert driver.board.status is Status.READY
    assert not driver.models.profile.progress.solved_lessons


def test_mobius_tutorial_advances_through_lap_rotate_zoom_and_seam_steps(driver):
    tutorial = start_tutorial(driver, "mobius")
    assert get_heading(driver) == "1/7  Once round the loop"
    driver.click("tutorialContinue")
    assert get_heading(driver) == "2/7  Move the board"
    driver.drag(tutorial.find_cell("a"), QPoint(-150, 0))
    assert get_heading(driver) == "3/7  Come close"
    driver.click("tool-close_up")
    play_tutorial_moves(driver, tutorial, uses_touch=False)


def test_ribbon_tutorial_omits_rotate_and_zoom_steps(driver):
    tutorial = start_tutorial(driver, "mobius", strip_layout="ribbon")
    driver.click("tutorialContinue")
    assert get_heading(driver) == "2/5  Open a cell"
    play_tutorial_moves(driver, tutorial, uses_touch=True)


def test_chapter_opened_from_tutorial_returns_to_learn_page(driver):
    play_tutorial_moves(driver, start_tutorial(driver, "cybergrid"), uses_touch=False)
    driver.click("tutorialChapter")
    assert driver.is_visible("lessonPanel")
    driver.click("menuButton")
    assert driver.models.navigation.screens == ["menu", "learn"]


def test_chapter_opened_from_tutorial_does_not_resume_running_game(flat_driver, fake_time):
    models = flat_driver.models
    session = models.game.session
    models.tutorial.start("flat")
    time_ms = session.clock.read()
    models.tutorial.startCourse()
    flat_driver.press_keys("Esc", "Esc")
    fake_time.seconds += 2
    assert session.clock.read() == time_ms
    assert flat_driver.is_visible("continueButton")


def test_locate_target_returns_final_position_of_newly_visible_button(driver):
    tutorial = start_tutorial(driver, "cybergrid")
    for letter, button in zip("amb", (LEFT, RIGHT, LEFT), strict=True):
        driver.wait_for_idle()
        driver.click(tutorial.find_cell(letter), button)
    driver.wait_for_idle()
    # `render=False`, so that no frame is rendered between the win and `locate_target`.
    driver.set_touch_points({0: driver.locate_target(tutorial.find_cell("c"))}, render=False)
    driver.set_touch_points({}, render=False)
    initial_position = driver.locate_target("tutorialChapter")
    driver.wait_for_idle()
    assert initial_position == driver.locate_target("tutorialChapter")


def test_guide_page_restarts_tutorial(driver):
    for name in ("link-guide", "guideTutorial"):
        driver.click(name)
    assert get_heading(driver) == "1/4  Open a cell"
    driver.press_keys("Esc")
    assert driver.is_visible("guidePage")
    assert not driver.models.navigation.playing


def test_wrong_tutorial_move_shows_feedback_and_leaves_board_unchanged(driver):
    tutorial = start_tutorial(driver, "cybergrid")
    mine_cell, board = tutorial.find_cell("m"), driver.models.game.board
    driver.click(mine_cell)
    assert board.highlights[mine_cell] & Highlight.WRONG
    assert set(board.tiles) == {Tile.CLOSED}
    driver.click(tutorial.find_cell("a"))
    driver.click(mine_cell)
    assert "Flag it" in get_heading(driver)
    assert board.tiles[mine_cell] == Tile.CLOSED
    assert board.highlights[mine_cell] & ~Highlight.FAINT_HOVERED == Highlight.MINE


def test_rejected_lesson_move_highlights_cell_until_next_move(driver):
    lesson, board = create_lessons()[1], driver.models.game.board
    driver.models.lessonMode.startLesson(1)
    driver.render_frame()

    def find_marked_cells():
        return [cell for cell, mask in board.highlights.items() if mask & Highlight.NEWLY_DEDUCED]

    first_mine, second_mine, third_mine = lesson.find_cells("!")
    driver.click(first_mine)
    # The one step that proves `first_mine` deduces all three mines.
    assert sorted(find_marked_cells()) == [first_mine, second_mine, third_mine]
    driver.click(0, RIGHT)
    assert find_marked_cells() == [0]
    driver.click(second_mine, RIGHT)
    assert find_marked_cells() == []
    assert (board.tiles[first_mine], board.tiles[second_mine]) == (Tile.CLOSED, Tile.FLAG)


@pytest.mark.parametrize("shape", ["cylinder", "torus", "klein"])
def test_tutorial_shows_only_seam_steps_after_mobius_tutorial_was_seen(driver, shape):
    driver.resize(640, 400)
    tutorial = start_tutorial(driver, "mobius", mobius_shape=shape, seen=["guide/mobius"])
    assert tutorial.surface.kind == shape
    for _ in range(1 + tutorial.surface.topology.wraps_rows):
        assert "Once round" in get_heading(driver)
        driver.click("tutorialContinue")
    driver.wait_for_idle()
    driver.click(tutorial.find_cell("c"))
    assert get_heading(driver) == "You won!"
    driver.click("tutorialDone")
    assert (driver.models.game.mode.saved, driver.surface.kind) == (True, shape)


def test_klein_tutorial_includes_all_steps_for_new_player(driver):
    tutorial = start_tutorial(driver, "mobius", mobius_shape="klein")
    for _ in range(2):
        driver.click("tutorialContinue")
    driver.drag(tutorial.find_cell("a"), QPoint(-150, 0))
    driver.click("tool-close_up")
    play_tutorial_moves(driver, tutorial, uses_touch=True)
