"""Tests rotating, sliding, zooming and unrolling the Möbius strip."""

import time

import pytest
from PySide6.QtCore import QPoint, Qt

from harness.app_driver import RIGHT
from sweeper_app.artwork.highlights import Highlight
from sweeper_app.rules.board import Action, Status, Tile
from sweeper_app.rules.kinds import BoardSpec
from sweeper_app.rules.registry import MOBIUS
from sweeper_app.rules.surface import Surface
from tests.support import pixels
from tests.support.sample_board import BOARD, MINE_CELL
from tests.support.screen_geometry import (
    compute_side_lengths,
    compute_signed_area,
    get_rotation,
    pick_cell,
)

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
BACKGROUND_POINT = QPoint(12, 80)


def start_fling(driver, input_name, speed_px_per_s):
    expression = f"inertialScroll.startFling(Qt.point({speed_px_per_s}, 0))"
    driver.evaluate_expression(input_name, expression)


def test_idle_rotation_runs_on_new_game_until_click(launch_app):
    driver = launch_app("mobius", "beginner")
    start = get_rotation(driver)
    driver.wait_until(lambda: get_rotation(driver) != start)
    driver.click(QPoint(20, 100))
    stopped_rotation = get_rotation(driver)
    driver.advance_animations(3)
    assert get_rotation(driver) == stopped_rotation


def test_reduced_motion_disables_idle_rotation(driver):
    driver.set_preferences(reduced_motion=True, game="mobius", seen=["guide/mobius"])
    driver.click("newGameButton")
    start = get_rotation(driver)
    driver.advance_animations(3)
    assert get_rotation(driver) == start


def test_drag_rotates_strip_past_full_turn_on_any_axis(strip_driver):
    for offset in (QPoint(0, 300), QPoint(300, 0), QPoint(200, -200)):
        angle = 0
        for _ in range(12):
            previous_rotation = get_rotation(strip_driver)
            strip_driver.drag(BACKGROUND_POINT, offset)
            angle += (get_rotation(strip_driver) * previous_rotation.inverted()).getAxisAndAngle()[
                1
            ]
        assert angle > 360
    assert strip_driver.board.status is Status.READY


def test_fling_continues_rotation_after_release_and_stops(strip_driver):
    strip_driver.set_preferences(reduced_motion=False)
    strip_driver.drag(BACKGROUND_POINT, QPoint(200, 0), pause_ms=0)
    release_rotation = get_rotation(strip_driver)
    strip_driver.wait_for_idle()
    assert get_rotation(strip_driver) != release_rotation


@pytest.mark.parametrize("frame_s", [0, 0.1])
def test_fling_distance_is_independent_of_frame_rate(strip_driver, frame_s):
    strip_driver.set_preferences(reduced_motion=False, strip_layout="ribbon")
    start = strip_driver.get_front_column()
    start_fling(strip_driver, "ribbonViewInput", 1000)

    def has_scroll_stopped():
        time.sleep(frame_s)
        return not strip_driver.evaluate_expression("ribbonViewInput", "inertialScroll.running")

    strip_driver.wait_until(has_scroll_stopped)
    # The speed starts at 1,000 px/s, and is between 14 and 25 px/s after the last frame.
    distance_px = (start - strip_driver.get_front_column()) * 60
    assert distance_px == pytest.approx((1000 - 19.5) / 6, abs=1.5)


def find_hovered_cell(driver):
    highlights = driver.models.game.board.highlights
    return next(
        (cell for cell, highlight in highlights.items() if highlight == Highlight.HOVERED), None
    )


def hover_point(driver, point):
    """Move twice, since Qt drops a move to the pointer's last position, even across windows."""
    driver.move_mouse(point + QPoint(1, 0))
    driver.move_mouse(point)
    return find_hovered_cell(driver)


def test_idle_rotation_stops_when_cell_is_hovered(launch_app):
    driver = launch_app("mobius", "beginner")
    hover_point(driver, QPoint(20, 100))
    start = get_rotation(driver)
    driver.wait_until(lambda: get_rotation(driver) != start)
    point = driver.locate_cell(driver.surface.cell(1, 20))
    hover_point(driver, point)
    stopped_rotation = get_rotation(driver)
    driver.advance_animations(3)
    assert get_rotation(driver) == stopped_rotation
    assert find_hovered_cell(driver) == pick_cell(driver, point)


@pytest.mark.parametrize(("layout", "key"), [("strip", "0"), ("strip", "Z"), ("ribbon", "0")])
def test_hover_highlight_is_under_pointer_after_fling(strip_driver, layout, key):
    strip_driver.set_preferences(strip_layout=layout)
    strip_driver.press_keys(key)
    strip_driver.set_preferences(reduced_motion=False)
    point = strip_driver.locate_cell(strip_driver.surface.cell(1, 20))
    initial_cell = hover_point(strip_driver, point)
    input_name = f"{layout}ViewInput"
    start_fling(strip_driver, input_name, 700)
    strip_driver.wait_until(
        lambda: not strip_driver.evaluate_expression(input_name, "inertialScroll.running")
    )
    final_cell = find_hovered_cell(strip_driver)
    assert final_cell == hover_point(strip_driver, point) != initial_cell


def test_loss_moves_exploded_mine_to_front(driver):
    driver.load_diagram(BOARD, MOBIUS)
    driver.models.inputMapper.tap(1)
    assert driver.is_visible("breach")
    driver.wait_until(lambda: driver.models.resultDialog.isOpen)
    driver.wait_for_idle()
    assert abs(driver.locate_cell(1).x() - driver.locate_item("stripView").x()) <= 2
    assert pick_cell(driver, driver.locate_cell(1)) == 1
    assert compute_signed_area(driver, 1) > 32 * 32


def test_win_plays_animation_and_starts_idle_rotation(driver):
    driver.load_diagram(["*" + "#" * 39, *["#" * 40] * 3], MOBIUS)
    driver.models.inputMapper.tap(20)
    driver.wait_until(lambda: driver.evaluate_expression("stripScene", "winProgress") > 0)
    driver.wait_until(lambda: driver.models.camera.idling)
    start = get_rotation(driver)
    driver.wait_until(lambda: get_rotation(driver) != start)
    assert driver.evaluate_expression("endTitle", "text") == "Loop secured"


@pytest.mark.parametrize("gesture", ["ctrl-click", "two-finger tap", "key"])
def test_close_up_gesture_centres_cell_and_shows_200_playable_cells(expert_driver, gesture):
    expert_driver.set_preferences(reduced_motion=False)
    point = QPoint(420, 170)
    cell = pick_cell(expert_driver, point)
    assert compute_signed_area(expert_driver, cell) < 0
    if gesture == "ctrl-click":
        expert_driver.click(point, modifiers=CTRL)
    elif gesture == "key":
        expert_driver.move_mouse(point - QPoint(5, 5))
        expert_driver.move_mouse(point)
        expert_driver.render_frame()
        expert_driver.press_keys("Z")
    else:
        expert_driver.set_touch_points(
            {0: point - QPoint(30, 0), 1: point + QPoint(30, 0)}, render=False
        )
        expert_driver.set_touch_points({})
    expert_driver.wait_for_idle()
    assert expert_driver.models.game.session.moves == []
    assert abs(expert_driver.locate_cell(cell).x() - 640) <= 2
    front_column = round(expert_driver.get_front_column())
    nearby_cells = [
        expert_driver.surface.get_unrolled_cell(row, front_column + offset)
        for row in range(16)
        for offset in range(-7, 8)
    ]
    playable_cells = [
        candidate
        for candidate in nearby_cells
        if min(compute_side_lengths(expert_driver, candidate)) >= 32
    ]
    assert cell in playable_cells
    centres = map(expert_driver.locate_cell, playable_cells)
    assert sum(80 <= centre.y() <= 724 for centre in centres) >= 200


def test_fit_button_restores_rotation_and_cell_size_after_close_up(expert_driver):
    initial_rotation = get_rotation(expert_driver)
    initial_cell_size = expert_driver.evaluate_expression("stripView", "cellSize")
    expert_driver.click("tool-close_up")
    assert expert_driver.evaluate_expression("stripView", "cellSize") >= 32
    expert_driver.click("tool-fit")
    expert_driver.wait_for_idle()
    assert get_rotation(expert_driver) == initial_rotation
    assert expert_driver.evaluate_expression("stripView", "cellSize") == initial_cell_size


def test_wheel_zoom_interrupts_camera_animation(expert_driver):
    expert_driver.set_preferences(reduced_motion=False)
    expert_driver.models.camera.zoomToCloseUp(80, 8)
    expert_driver.turn_wheel(QPoint(640, 400), -3)
    expert_driver.turn_wheel(QPoint(640, 400), -1)
    expert_driver.wait_for_idle()
    assert expert_driver.evaluate_expression("stripView", "cellSize") < 30


def test_rows_are_mirrored_after_sliding_one_lap(strip_driver):
    strip_driver.press_keys("Z")
    strip_driver.wait_for_idle()
    point = strip_driver.locate_cell(strip_driver.surface.cell(0, 20))
    start = strip_driver.get_front_column()
    strip_driver.turn_wheel(point, -1, SHIFT)
    strip_driver.wait_for_idle()
    columns_per_notch = strip_driver.get_front_column() - start
    assert columns_per_notch >= 1
    for _ in range(round(40 / columns_per_notch) - 1):
        strip_driver.turn_wheel(point, -1, SHIFT)
    strip_driver.wait_for_idle()
    assert strip_driver.get_front_column() - start == pytest.approx(40, abs=columns_per_notch / 2)
    strip_driver.models.camera.slideTo(start + 40)
    strip_driver.wait_for_idle()
    strip_driver.click(point, RIGHT)
    assert strip_driver.surface.position(strip_driver.board.tiles.index(Tile.FLAG)) == (3, 20)


def test_keys_and_overview_click_slide_board(expert_driver):
    expert_driver.press_keys("D")
    assert expert_driver.get_front_column() > 85
    expert_driver.press_keys("PgUp")
    assert expert_driver.get_front_column() == 80
    quarter_lap = QPoint(int(expert_driver.find_item("overviewMap").width() / 4), 0)
    expert_driver.click(expert_driver.locate_item("overviewMap") - quarter_lap)
    assert expert_driver.get_front_column() == pytest.approx(40, abs=0.5)


def test_ribbon_crosses_seam_in_sync_with_3d_view(strip_driver):
    strip_driver.press_keys("V")
    strip_driver.render_frame()
    assert strip_driver.is_visible("stripScene")
    for _ in range(3):
        strip_driver.drag(QPoint(900, 640), QPoint(-267, 0))
    assert strip_driver.get_front_column() == pytest.approx(40, abs=0.1)
    for column in (39.5, 40.5):
        strip_driver.click(strip_driver.map_to_window(column, 0.5).toPoint(), RIGHT)
    flagged_cells = [cell for cell in range(160) if strip_driver.board.tiles[cell] == Tile.FLAG]
    assert [strip_driver.surface.position(cell) for cell in flagged_cells] == [(0, 39), (3, 0)]
    expected_highlights = {120, *strip_driver.surface.neighbours[120]}
    assert set(strip_driver.models.game.board.highlights) == expected_highlights
    screenshot, scene = pixels.grab_pixels(strip_driver), strip_driver.find_item("stripView")
    for view in (scene, strip_driver.find_item("ribbonView")):
        point = strip_driver.map_to_window(40.5, 0.5, view).toPoint()
        assert pixels.match_flag_colour(pixels.crop_around(screenshot, point, 12)).sum() > 10


def test_zoomed_out_ribbon_draws_cell_on_every_visible_lap(strip_driver):
    strip_driver.set_preferences(strip_layout="ribbon")
    strip_driver.turn_wheel(QPoint(640, 400), -12)
    strip_driver.models.moveQueue.play_move(Action.FLAG, 5)
    strip_driver.wait_for_idle()
    screenshot = pixels.grab_pixels(strip_driver)
    for position in ((5.5, 0.5), (45.5, 3.5)):
        point = strip_driver.map_to_window(*position).toPoint()
        assert pixels.match_flag_colour(pixels.crop_around(screenshot, point, 7)).any()


def test_clicks_hit_correct_cell_after_switching_level_and_game(strip_driver):
    strip_driver.models.starter.start_game(BoardSpec(Surface(MOBIUS, 8, 80), 64))
    strip_driver.render_frame()
    strip_driver.click(strip_driver.surface.cell(4, 42), RIGHT)
    assert strip_driver.board.tiles[strip_driver.surface.cell(4, 42)] == Tile.FLAG
    strip_driver.load_diagram(BOARD)
    strip_driver.click(MINE_CELL, RIGHT)
    assert strip_driver.board.tiles[MINE_CELL] == Tile.FLAG
