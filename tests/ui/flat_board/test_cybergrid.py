"""UI tests for CyberGrid: rendering, top bar, camera and end animations."""

import pytest
from PySide6.QtCore import QPoint, Qt

from harness.app_driver import RIGHT
from sweeper_app.artwork.themes import DARK
from sweeper_app.rules.board import Status, Tile
from tests.support import pixels
from tests.support.sample_board import BOARD, MINE_CELL, SAFE_CELL


def get_face_name(driver):
    return driver.evaluate_expression("face", "String(source)").rsplit("/", 1)[1]


def test_each_clue_is_drawn_in_its_theme_colour(driver):
    driver.load_diagram(
        [
            "*###*#*#***#***#***#***#***#***#",
            "#.###.###.##*.##*.*#*.*#*.*#*.*#",
            "####################*###**##***#",
        ]
    )
    image = pixels.grab_pixels(driver)
    for number in range(1, 9):
        cell = driver.surface.cell(1, 4 * number - 3)
        assert driver.board.tiles[cell] == number
        patch = pixels.crop_around(image, driver.locate_cell(cell), 12)
        counts = [pixels.match_colour(patch, colour, 12).sum() for colour in DARK.digits]
        assert counts.index(max(counts)) == number - 1
        assert max(counts) > 20


def test_top_bar_orders_items_and_threat_decreases_with_flag(flat_driver):
    threat = flat_driver.evaluate_expression("threat", "value")
    flat_driver.click(MINE_CELL, RIGHT)
    assert int(flat_driver.evaluate_expression("threat", "value")) == int(threat) - 1
    assert flat_driver.evaluate_expression("threat", "label") == "THREAT"
    order = [
        flat_driver.locate_item(name).x() for name in ("clock", "face", "threat", "helpButton")
    ]
    assert order == sorted(order)
    assert flat_driver.locate_item("face").y() < flat_driver.locate_cell(0).y()


def test_face_reflects_press_loss_and_win(flat_driver):
    assert get_face_name(flat_driver) == "calm"
    flat_driver.press(SAFE_CELL)
    assert get_face_name(flat_driver) == "tense"
    flat_driver.release(SAFE_CELL)
    assert get_face_name(flat_driver) == "calm"
    flat_driver.click(MINE_CELL)
    assert get_face_name(flat_driver) == "dead"
    flat_driver.load_diagram(["*.#"] * 2)
    flat_driver.click(2)
    assert get_face_name(flat_driver) == "triumphant"


def test_face_click_restarts_current_level_ignoring_menu_selection(launch_app):
    driver = launch_app("cybergrid", "normal")
    driver.click(50)
    driver.set_preferences(cybergrid_level="hard")
    driver.click("face")
    assert (driver.surface.rows, driver.surface.cols) == (12, 20)
    assert driver.board.status is Status.READY


def test_board_starts_fitted_clamps_panning_and_refits(launch_app):
    driver = launch_app("cybergrid", "hard")
    fitted_points = [driver.locate_cell(0), driver.locate_cell(479)]
    assert fitted_points[0].x() < 60
    assert 1220 < fitted_points[1].x() < 1280
    driver.turn_wheel(QPoint(100, 100), 4)
    for _ in range(4):
        driver.drag(QPoint(1200, 700), QPoint(-1100, -600), pause_ms=0)
    driver.wait_for_idle()
    assert driver.map_to_window(30, 16).toTuple() == pytest.approx((1280 - 7, 740 - 7), abs=1)
    bar = driver.find_item("columnsInView")
    assert (bar.x() + bar.width(), bar.width()) == pytest.approx((1280, 1280 / 2), rel=0.03)
    driver.click("tool-fit")
    driver.wait_for_idle()
    assert [driver.locate_cell(0), driver.locate_cell(479)] == fitted_points
    assert not driver.is_visible("columnsInView")


def test_fully_visible_board_does_not_pan(launch_app):
    driver = launch_app("cybergrid", "easy")
    point = driver.locate_cell(40)
    driver.drag(QPoint(40, 100), QPoint(90, 200), pause_ms=0)
    driver.scroll(point, QPoint(80, 80), Qt.ScrollUpdate)
    for step in range(5):
        driver.set_touch_points({0: point + QPoint(40 * step, 0)})
    driver.set_touch_points({})
    driver.wait_for_idle()
    assert (driver.locate_cell(40), driver.board.status) == (point, Status.READY)
    driver.turn_wheel(0, 3)
    driver.turn_wheel(QPoint(1000, 600), -3)
    assert driver.locate_cell(40) == point


def test_restart_keeps_zoom_and_new_game_uses_cell_size_preference(launch_app):
    driver = launch_app("cybergrid", "hard")
    driver.turn_wheel(200, -9)
    assert driver.evaluate_expression("flatView", "cellSize") == 16
    driver.press_keys("F2")
    assert driver.evaluate_expression("flatView", "cellSize") == 16
    driver.set_preferences(cell_size=24)
    assert driver.evaluate_expression("flatView", "cellSize") == 24
    driver = launch_app("cybergrid", "easy")
    driver.resize(700, 600)
    assert driver.evaluate_expression("flatView", "cellSize") == 24
    assert driver.locate_cell(40).x() == 350


def test_legacy_zoom_key_in_view_state_is_restored(driver):
    driver.load_diagram(BOARD)
    save = driver.models.game._save
    driver.models.navigation.navigateBack()
    save.view_state = {"zoom": 2.0, "centre_step": 12.0, "centre_lane": 2.0}
    driver.click("continueButton")
    assert driver.evaluate_expression("flatView", "zoom") == 2
    assert driver.map_to_window(12, 2).x() == 640


@pytest.mark.parametrize(
    ("size", "enabled", "expects_transposed"),
    [((600, 900), True, True), ((600, 900), False, False), ((700, 760), True, False)],
)
def test_board_is_transposed_only_if_enabled_and_cells_get_larger(
    launch_app, size, enabled, expects_transposed
):
    driver = launch_app("cybergrid", "hard")
    driver.set_preferences(turn_upright=enabled)
    driver.resize(*size)
    assert (driver.locate_cell(29).x() == driver.locate_cell(0).x()) == expects_transposed


def test_threat_display_is_zero_after_win(driver):
    driver.load_diagram(["*.#"] * 2)
    driver.click(2)
    assert (driver.evaluate_expression("threat", "value"), driver.board.threat) == ("0", 2)


def test_portrait_window_transposes_board_and_arrow_keys(launch_app):
    driver = launch_app("cybergrid", "hard")
    driver.resize(480, 800)
    assert driver.locate_cell(29).x() == driver.locate_cell(0).x()
    assert driver.locate_cell(29).y() > 650
    previous_point = driver.locate_cell(driver.models.cursor.current_cell)
    driver.press_keys("Down")
    current_point = driver.locate_cell(driver.models.cursor.current_cell)
    assert current_point.x() == previous_point.x()
    assert current_point.y() > previous_point.y()
    driver.click(29, RIGHT)
    assert driver.board.tiles[29] == Tile.FLAG


def test_loss_shows_explosion_mines_and_wrong_flags(driver):
    driver.load_diagram(["*#f#*##", "#.#####", "####F#*"])
    assert max(driver.models.game.board.tiles) < Tile.EXPLODED
    driver.click(0)
    assert driver.is_visible("breach")
    tiles = driver.models.game.board.tiles
    assert (tiles[0], tiles[2], tiles[4]) == (Tile.EXPLODED, Tile.WRONG_FLAG, Tile.MINE)
    driver.wait_until(lambda: not driver.is_visible("breach"))
    assert driver.evaluate_expression("endTitle", "text") == "System breached"
    driver.press_keys("Esc")
    image = pixels.grab_pixels(driver)
    patch = pixels.crop_around(image, driver.locate_cell(0), 30)
    assert pixels.match_colour(patch, DARK.exploded).mean() > 0.4
    for cell in (2, 4, 18, 20):
        patch = pixels.crop_around(image, driver.locate_cell(cell), 25)
        assert pixels.match_colour(patch, DARK.danger).mean() > 0.1


def test_code_rain_plays_once_after_win(driver):
    driver.load_diagram(["*.#"] * 2)
    driver.click(2)

    def count_green_pixels():
        return pixels.match_colour(pixels.grab_pixels(driver)[70:, :400], DARK.success).sum()

    driver.wait_until(lambda: count_green_pixels() > 300)
    driver.wait_until(lambda: not driver.is_visible("codeRain"))
    assert driver.evaluate_expression("endTitle", "text") == "Grid secured"


def test_flood_animation_does_not_block_input(launch_app):
    driver = launch_app("cybergrid", "hard", seed=3)
    driver.models.inputMapper.tap(8 * 30 + 15)
    model = driver.models.game.board
    assert len(set(model.wave_times.values())) > 3
    closed_cell = model.tiles.index(Tile.CLOSED)
    driver.press(closed_cell, RIGHT)
    assert model.tiles[closed_cell] == Tile.FLAG
    driver.release(closed_cell, RIGHT)


@pytest.mark.parametrize(("target", "effect"), [(0, "breach"), (2, "codeRain")])
def test_reduced_motion_disables_end_and_flood_animations(driver, target, effect):
    driver.set_preferences(reduced_motion=True)
    driver.load_diagram(["*.#"] * 2)
    driver.models.inputMapper.tap(target)
    assert driver.board.is_finished
    assert not driver.is_visible(effect)
    colour = DARK.exploded if target == 0 else DARK.open
    patch = pixels.crop_around(pixels.to_array(driver.grab_image()), driver.locate_cell(target), 28)
    assert pixels.match_colour(patch, colour, 20).mean() > 0.4
