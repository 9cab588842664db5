"""UI tests for the Learn page, the chapter page and the puzzle panel."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from harness.app_driver import LEFT, NO_MODIFIER, RIGHT
from harness.logic_play import find_proved_cells, play_by_logic
from sweeper_app import open_code, share_code
from sweeper_app.solver.position import Position
from sweeper_app.training.lessons import create_lessons
from sweeper_app.training.puzzles.catalog import PuzzleIndex, list_puzzle_indices
from sweeper_app.training.puzzles.chapters import CHAPTERS
from sweeper_app.training.puzzles.endgames import analyze_endgame


def find_safe_cells(driver):
    board = driver.board
    return find_proved_cells(board.neighbours, bytes(board.tiles), board.mine_count)[0]


def get_focused_item_name(driver):
    driver.render_frame()
    return driver.window.activeFocusItem().objectName()


def test_every_lesson_is_solvable_and_advances_to_chapter_puzzles(launch_app, flat_driver):
    game_tiles = bytes(flat_driver.board.tiles)
    lessons_by_name = {lesson.name: lesson for lesson in create_lessons()}
    flat_driver.set_preferences(reduced_motion=True)
    for name in ("menuButton", "link-learn"):
        flat_driver.click(name)
    for chapter in (chapter for chapter in CHAPTERS if chapter.lesson_names):
        flat_driver.click(f"chapter-{chapter.number}")
        flat_driver.click(f"lesson-{list(lessons_by_name).index(chapter.lesson_names[0])}")
        for lesson in map(lessons_by_name.get, chapter.lesson_names):
            flat_driver.wait_for_idle()
            assert not flat_driver.models.lessonMode.solved
            for cell in lesson.find_cells("!"):
                flat_driver.click(cell, RIGHT)
            for cell in lesson.find_cells("o"):
                flat_driver.click(cell)
            if lesson.guess_reason:
                flat_driver.click(analyze_endgame(Position.from_board(flat_driver.board)).best_cell)
            assert flat_driver.models.lessonMode.solved, lesson.name
            flat_driver.click("nextLessonButton")
        assert flat_driver.models.captions.title == f"Puzzle {chapter.number}-1"
        flat_driver.press_keys("Esc")
        assert flat_driver.is_visible("chapterPage")
        flat_driver.click("pageBack")
    profile = launch_app().models.profile
    assert profile.progress.solved_lessons == set(lessons_by_name)
    assert profile.games.running["cybergrid"].session.board.tiles == game_tiles


def test_puzzle_can_be_opened_solved_and_exited_by_keyboard(driver):
    driver.click("link-learn")
    assert get_focused_item_name(driver) == "upcomingLessons"
    driver.press_keys("Right", "Return")
    assert (get_focused_item_name(driver), driver.is_visible("clock")) == ("boardKeys", False)
    while safe_cells := find_safe_cells(driver):
        row, col = driver.surface.position(safe_cells[0])
        row_delta = row - driver.models.cursor.unrolledRow
        column_delta = col - driver.models.cursor.unrolledColumn
        vertical_keys = ["Down"] * row_delta + ["Up"] * -row_delta
        horizontal_keys = ["Right"] * column_delta + ["Left"] * -column_delta
        driver.press_keys(*vertical_keys, *horizontal_keys)
        driver.press_keys("Space")
    assert driver.models.puzzleMode.heading == "Perfect!"
    driver.press_keys("Return")
    assert driver.models.captions.title == "Puzzle 1-2"
    assert get_focused_item_name(driver) == "boardKeys"
    driver.press_keys("Esc")
    assert "1 perfect" in driver.evaluate_expression("courseProgress", "text")
    assert get_focused_item_name(driver) == "upcomingPlay"


def test_rejected_tap_on_ribbon_replaces_panel_and_keeps_hint_button_usable(driver):
    driver.set_preferences(reduced_motion=True, strip_layout="ribbon")
    driver.models.puzzleMode.startPuzzle(8, 1)
    driver.wait_for_idle()
    initial_tiles = bytes(driver.board.tiles)
    driver.tap(min(driver.board.mines))
    assert driver.board.tiles == initial_tiles
    driver.wait_until(lambda: driver.models.coach.text)
    assert driver.is_visible("coachPanel")
    assert not driver.is_visible("puzzlePanel")
    driver.tap("closeCoachButton")
    assert driver.models.puzzleMode.heading.endswith("1 slip")
    button_position = driver.locate_target("hintButton")
    for step_number in (1, 2):
        driver.tap(button_position)
        driver.wait_until(
            lambda step_number=step_number: driver.models.coach.stepNumber == step_number
        )
    assert driver.models.puzzleMode.puzzle_index == (8, 1)
    driver.wait_for_idle()
    cell = find_safe_cells(driver)[0]
    driver.models.cursor.request_reveal(cell)
    driver.wait_for_idle()
    driver.tap(cell)
    assert driver.board.tiles != initial_tiles
    assert driver.is_visible("puzzlePanel")


def test_completing_chapter_shows_overlay_and_advances_to_next_chapter(driver):
    models, profile = driver.models, driver.models.profile
    driver.set_preferences(reduced_motion=True)
    for index in list_puzzle_indices(1)[1:]:
        profile.set_progress(profile.progress.with_puzzle(index.record.puzzle, False))
    models.course.openChapter(1)
    driver.click("puzzle-1")
    assert models.puzzleMode.puzzle_index == PuzzleIndex(1, 1)
    play_by_logic(models)
    driver.render_frame()
    assert driver.is_visible("chapterDone")
    driver.press_keys("Esc")
    assert not driver.is_visible("chapterDone")
    driver.click("nextPuzzleButton")
    assert models.lessonMode.lesson.name == CHAPTERS[1].lesson_names[0]
    assert driver.is_visible("lessonPanel")


def test_double_click_on_next_button_advances_one_puzzle(driver):
    driver.models.puzzleMode.startPuzzle(1, 1)
    play_by_logic(driver.models)
    driver.render_frame()
    # The button is right-aligned, so its right edge stays in position when it becomes "Skip".
    width = driver.evaluate_expression("nextPuzzleButton", "width")
    right_edge = driver.locate_target("nextPuzzleButton") + QPoint(width // 2 - 9, 0)
    QTest.mouseDClick(driver.window, LEFT, NO_MODIFIER, right_edge)
    assert driver.models.puzzleMode.puzzle_index == (1, 2)


def test_share_code_argument_opens_course_puzzle(launch_app):
    code = share_code(PuzzleIndex(6, 2).record)
    driver = launch_app(source=code, opened=open_code(code))
    driver.wait_until(lambda: driver.is_visible("puzzlePanel"))
    assert driver.models.puzzleMode.puzzle_index == (6, 2)


def test_drills_button_on_learn_page_starts_drill_mode(driver):
    for name in ("link-learn", "drillsButton"):
        driver.click(name)
    driver.wait_until(lambda: driver.models.drillMode.is_active)
    driver.press_keys("Esc")
    assert driver.is_visible("learnPage")


def test_position_button_on_learn_page_opens_editor(driver):
    for name in ("link-learn", "positionButton", "newPositionButton"):
        driver.click(name)
    assert driver.models.game.mode.editable
