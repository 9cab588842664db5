"""End-to-end tests with the threaded render loop, a window manager and X11 input events."""

import json
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

from harness.desktop import RIGHT, WHEEL_DOWN, DesktopDriver, start_desktop, wait_until
from harness.logic_play import find_proved_cells
from sweeper_app import find_level
from sweeper_app.rules.board import Tile
from tests.support import pixels

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="real input needs X11 and xdotool")


@pytest.fixture(scope="module")
def desktop_environment():
    with start_desktop("2700x1750") as environment:
        yield environment


@pytest.fixture
def start_app(desktop_environment, tmp_path):
    drivers = []

    def start_driver(
        *arguments, environment=desktop_environment, early_keys=(), **extra_environment
    ):
        drivers.append(
            DesktopDriver(
                environment | extra_environment, tmp_path, *arguments, early_keys=early_keys
            )
        )
        return drivers[-1]

    yield start_driver
    assert [driver.close() for driver in drivers] == [""] * len(drivers)


def start_level(start_app, game, name, **extra_environment):
    level = find_level(game, name)
    return start_app(
        "--game", game, "--level", name, "--no-guess", "--seed", "5", **extra_environment
    ), level


def get_status(driver):
    return driver.evaluate_expression("app.board.status")


def find_safe_cells(driver, level):
    return find_proved_cells(level.surface.neighbours, driver.read_tiles(), level.mine_count)[0]


def open_by_mouse(driver, cell):
    driver.click(cell)
    driver.wait_until(f"app.board.tiles[{cell}] != {Tile.CLOSED}")


def win_by_mouse(driver, level):
    """Click each proved safe cell near the front of the view, and scroll when there is none."""
    middle = level.surface.cell(level.surface.rows // 2, level.surface.cols // 2)
    if level.game == "mobius":
        driver.run_xdotool("keydown", "ctrl")
        driver.click(middle)
        driver.run_xdotool("keyup", "ctrl")
        driver.wait_until("app.is_visible('tool-fit')")
        driver.wait_for_idle()
    open_by_mouse(driver, middle)
    while get_status(driver) == "playing":
        safe = find_safe_cells(driver, level)
        assert safe, "the No-Guess board has no provably safe cell"
        if level.game == "mobius":
            radius = 0.75 * driver.evaluate_expression(
                "app.evaluate_expression('stripView', 'visibleColumnRadius')"
            )
            safe = driver.evaluate_expression(
                f"[cell for cell in {safe}"
                f" if abs(app.get_unrolled_position(cell)[0] - app.get_front_column()) < {radius}]"
            )
            if not safe:
                front_column = driver.evaluate_expression("app.get_front_column()")
                driver.run_xdotool("keydown", "shift", "click", "--repeat", 4, WHEEL_DOWN)
                driver.run_xdotool("keyup", "shift")
                driver.wait_until(f"app.get_front_column() != {front_column}")
                driver.wait_for_idle()
        # Each expression waits for a frame, so query all points at once. Do not batch the clicks:
        # the window manager delays a press, so its release would arrive after the next mouse move.
        points = driver.evaluate_expression(f"[app.locate_cell(cell).toTuple() for cell in {safe}]")
        tiles = driver.read_tiles()
        for cell, point in zip(safe, points, strict=True):
            if tiles[cell] == Tile.CLOSED:
                driver.click(tuple(point))
            while tiles[cell] == Tile.CLOSED:
                tiles = driver.read_tiles()


@pytest.mark.parametrize(("game", "name"), [("cybergrid", "normal"), ("mobius", "expert")])
def test_mouse_wins_game_and_loses_next_game(start_app, game, name):
    driver, level = start_level(start_app, game, name)
    win_by_mouse(driver, level)
    assert get_status(driver) == "won"
    driver.wait_until(
        "app.is_visible('endDialog') and app.evaluate_expression('endDialog', 'acceptsInput')"
    )
    driver.click("nextRoundButton")
    driver.wait_until("app.board.status == 'ready'")
    driver.press_keys("z")
    driver.wait_until("not app.models.game.board.wrapsColumns or app.models.camera.isCloseUp")
    driver.wait_for_idle()
    open_by_mouse(driver, driver.evaluate_expression("app.models.cursor.current_cell"))
    driver.wait_for_idle()
    # The Z key centred the view on the hovered cell, which may be in any column.
    mine = driver.evaluate_expression(
        "min(app.board.mines, key=lambda cell:"
        " abs(app.get_unrolled_position(cell)[0] - app.get_front_column())"
        " + abs(app.get_unrolled_position(cell)[1] - app.surface.rows / 2))"
        if game == "mobius"
        else "min(app.board.mines)"
    )
    open_by_mouse(driver, mine)
    assert get_status(driver) == "lost"


@pytest.mark.parametrize(("game", "name"), [("cybergrid", "easy"), ("mobius", "beginner")])
def test_keyboard_alone_wins_game(start_app, game, name):
    driver, level = start_level(start_app, game, name)
    driver.press_keys("space")
    driver.wait_until("app.board.status != 'ready'")
    while get_status(driver) == "playing":
        cell = find_safe_cells(driver, level)[0]
        (column, row), (cursor_row, cursor_column) = driver.evaluate_expression(
            f"app.get_unrolled_position({cell}), app.models.cursor.unrolled_position"
        )
        driver.press_keys(
            *["Right" if column > cursor_column else "Left"] * abs(column - cursor_column),
            *["Down" if row > cursor_row else "Up"] * abs(row - cursor_row),
            "space",
        )
        driver.wait_until(f"app.board.tiles[{cell}] != {Tile.CLOSED}")
    assert get_status(driver) == "won"


@pytest.mark.parametrize(("game", "name"), [("cybergrid", "hard"), ("mobius", "intermediate")])
def test_continue_restores_game_after_process_is_killed(start_app, tmp_path, game, name):
    driver, _ = start_level(start_app, game, name)
    driver.press_keys("plus", "space", "Right", "Right")
    driver.wait_until("app.board.status == 'playing'")
    driver.wait_for_idle()
    driver.evaluate_expression(f"app.models.inputMapper.mark(app.board.tiles.index({Tile.CLOSED}))")
    tiles = driver.read_tiles()
    point = driver.locate_target(driver.evaluate_expression("app.models.cursor.current_cell"))

    def read_saved_game():
        command = [sys.executable, "-m", "sweeper_app", "info", "--saved", game, "--json"]
        return json.loads(subprocess.check_output([*command, "--data-dir", tmp_path]))

    wait_until(lambda: "F" in "".join(read_saved_game()["view"]))
    driver.process.kill()
    (tmp_path / "sweeper.ini.lock").touch()
    restarted_driver = start_app()
    restarted_driver.click("continueButton")
    restarted_driver.wait_until("app.is_visible('gameScreen')")
    restarted_driver.wait_for_idle()
    assert restarted_driver.read_tiles() == tiles
    cursor_cell = restarted_driver.evaluate_expression("app.models.cursor.current_cell")
    assert restarted_driver.locate_target(cursor_cell) == point


@pytest.mark.parametrize("scale", ["1", "1.25", "1.5", "2"])
@pytest.mark.parametrize(("game", "name"), [("cybergrid", "hard"), ("mobius", "intermediate")])
def test_click_hits_drawn_cell_at_each_scale_factor(start_app, tmp_path, scale, game, name):
    driver, level = start_level(start_app, game, name, QT_SCALE_FACTOR=scale)
    assert driver.pixel_ratio == float(scale)
    driver.press_keys("0")
    driver.wait_for_idle()
    cell = level.surface.cell(level.surface.rows - 1, level.surface.cols // 2 + 5)
    driver.evaluate_expression(f"app.models.inputMapper.mark({cell})")
    screenshot_path = str(tmp_path / "screen.png")
    grab_expression = (
        f"app.window.screen().grabWindow(app.window.winId()).save({screenshot_path!r})"
    )

    def locate_flag():
        driver.evaluate_expression(grab_expression)
        return pixels.find_flag_centre(pixels.to_array(QImage(screenshot_path)), driver.pixel_ratio)

    wait_until(locate_flag)
    driver.click(locate_flag().toTuple(), RIGHT)
    driver.wait_until(f"app.board.tiles[{cell}] == {Tile.QUESTION}")


@pytest.mark.parametrize("limitation", ["software back end", "OpenGL"])
def test_missing_3d_support_shows_notice_and_falls_back_to_ribbon(start_app, limitation):
    with start_desktop("1400x900", "-extension", "GLX") as environment:
        if limitation == "OpenGL":
            environment["QT_XCB_GL_INTEGRATION"] = "none"
        else:
            environment["QT_QUICK_BACKEND"] = "software"
        driver = start_app("--game", "mobius", "--level", "beginner", environment=environment)
        driver.wait_until("app.is_visible('noSceneNotice') and app.is_visible('ribbonView')")
        open_by_mouse(driver, 60)
        driver.process.kill()
        driver.process.wait()


def test_minimising_window_stops_clock_and_rendering(start_app):
    driver, _ = start_level(start_app, "mobius", "beginner")
    driver.press_keys("space")
    driver.wait_until("app.models.game.session.clock.running")
    driver.run_xdotool("windowminimize", driver.window_id)
    driver.wait_until("not app.models.game.session.clock.running and not app.window.isExposed()")
    driver.run_xdotool("windowactivate", driver.window_id)
    driver.wait_until("app.models.game.session.clock.running")


def test_letter_keys_work_in_russian_layout_and_held_key_marks_once(start_app):
    with start_desktop() as environment:
        subprocess.run(["setxkbmap", "ru"], env=environment, check=True, timeout=30)
        driver = start_app("--game", "cybergrid", "--level", "easy", environment=environment)
        # Key codes 41 and 33 are the positions of F and P in the US layout.
        driver.run_xdotool("keydown", 41, "sleep", 1, "keyup", 41, "key", 33)
        driver.wait_until("app.models.clock.paused")
        actions = driver.evaluate_expression(
            "[move.action for move in app.models.game.session.moves]"
        )
        assert actions == ["flag"]
        driver.process.kill()
        driver.process.wait()


def test_drifting_click_opens_cell_under_release(start_app):
    driver, _ = start_level(start_app, "cybergrid", "hard")
    move = ("mousemove", "--window", driver.window_id)
    press_point, release_point = driver.locate_target(200), driver.locate_target(203)
    driver.run_xdotool(*move, *press_point, "mousedown", 1, *move, *release_point)
    driver.run_xdotool("mouseup", 1)
    driver.wait_until("app.board.status == 'playing'")
    assert driver.evaluate_expression("app.models.game.session.moves[0][2:]") == [6, 23]


@pytest.mark.parametrize(("game", "name"), [("cybergrid", "easy"), ("mobius", "beginner")])
def test_game_handles_keys_pressed_before_first_frame(start_app, game, name):
    driver = start_app(
        "--game", game, "--level", name, early_keys=["Right", "f", "Right", "f", "m"]
    )
    driver.wait_until("app.models.settings.preferences.muted")
    surface = find_level(game, name).surface
    middle = surface.cell(surface.rows // 2, surface.cols // 2)
    assert list(driver.read_tiles()[middle : middle + 3]) == [Tile.CLOSED, Tile.FLAG, Tile.FLAG]


def test_menu_handles_key_pressed_before_first_frame(start_app):
    start_app(early_keys=["k"]).wait_until("app.is_visible('keysPage')")


def test_images_in_layouts_log_no_warning_at_scale_factor_2(start_app):
    driver, _ = start_level(start_app, "cybergrid", "easy", QT_SCALE_FACTOR="2")
    open_by_mouse(driver, 40)
    open_by_mouse(driver, driver.evaluate_expression("min(app.board.mines)"))
    driver.wait_until("app.is_visible('endDialog')")
    driver.evaluate_expression("app.models.navigation.openPage('learn')")
    driver.wait_until("app.is_visible('learnPage')")
