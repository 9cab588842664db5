"""Tests that the 3D view, overview, cursor and commands share one front position."""

import random
from itertools import product

import pytest
from PySide6.QtCore import QPoint

from harness.app_driver import RIGHT
from sweeper_app.coach.message import CoachMessage
from sweeper_app.rules.registry import MOBIUS
from tests.support import pixels
from tests.support.screen_geometry import compute_cell_vectors, get_rotation, pick_cell

BACKGROUND_POINT, FRONT_POINT = QPoint(12, 80), QPoint(640, 600)


def is_aligned_and_playable(driver, cell):
    column_vector, row_vector = compute_cell_vectors(driver, cell)
    return column_vector[0] >= 32 and row_vector[1] >= 32 and abs(column_vector[1]) < 4


def test_first_click_zooms_to_opened_cell_after_idle_rotation(expert_driver):
    expert_driver.models.camera.startIdling()
    expert_driver.models.camera.advanceIdleRotation(5)
    expert_driver.render_frame()
    cell = pick_cell(expert_driver, FRONT_POINT)
    expert_driver.click(FRONT_POINT)
    assert expert_driver.board.tiles[cell] == 0
    assert pick_cell(expert_driver, expert_driver.locate_cell(cell)) == cell
    assert is_aligned_and_playable(expert_driver, cell)
    assert expert_driver.is_visible("thumbnailView")


def test_overview_click_moves_column_to_front_and_resets_rotation(expert_driver):
    models = expert_driver.models
    default_rotation = get_rotation(expert_driver)
    expert_driver.drag(BACKGROUND_POINT, QPoint(500, 90))
    front_column = expert_driver.get_front_column()
    assert abs(front_column - 80) > 15
    assert abs(models.cursor.unrolledColumn - front_column) < models.camera.columnRadius + 1
    quarter_lap = QPoint(int(expert_driver.find_item("overviewMap").width() / 4), 0)
    expert_driver.click(expert_driver.locate_item("overviewMap") + quarter_lap)
    assert expert_driver.get_front_column() == pytest.approx(front_column + 40, abs=0.5)
    assert get_rotation(expert_driver) == default_rotation


def test_drag_slides_after_wheel_zoom_and_fit_button_zooms_out(expert_driver):
    expert_driver.turn_wheel(FRONT_POINT, 6)
    zoomed_rotation, start_column = get_rotation(expert_driver), expert_driver.get_front_column()
    expert_driver.drag(QPoint(700, 400), QPoint(-200, 80))
    assert get_rotation(expert_driver) == zoomed_rotation
    assert expert_driver.get_front_column() > start_column + 2
    expert_driver.click("tool-fit")
    assert not expert_driver.is_visible("thumbnailView")


@pytest.mark.parametrize("gesture", ["tap", "long press", "click", "right click"])
def test_press_on_too_small_cell_zooms_in_without_playing_move(expert_driver, gesture):
    point = QPoint(700, 130)
    cell = pick_cell(expert_driver, point)
    actions = {
        "tap": expert_driver.tap,
        "long press": expert_driver.long_press,
        "click": expert_driver.click,
        "right click": lambda target: expert_driver.click(target, RIGHT),
    }
    actions[gesture](point)
    assert len(expert_driver.models.game.session.moves) == 0
    assert is_aligned_and_playable(expert_driver, cell)
    expert_driver.tap(cell)
    assert expert_driver.board.tiles[cell] == 0


def test_random_gestures_play_no_move_and_any_cell_can_be_revealed(expert_driver):
    rng, camera = random.Random(13), expert_driver.models.camera

    def generate_point():
        return QPoint(rng.randrange(20, 1260), rng.randrange(90, 720))

    def perform_drag():
        start = generate_point()
        expert_driver.drag(start, QPoint(rng.choice([-300, 300]), rng.randint(-200, 200)))

    def turn_wheel():
        expert_driver.turn_wheel(generate_point(), rng.choice([-4, -1, 1, 4]))

    def press_key():
        expert_driver.press_keys(rng.choice(["Ctrl+Up", "Ctrl+Left", "A", "0", "+"]))

    def perform_pinch():
        centre, final_scale = generate_point(), rng.choice([0.3, 3])
        for scale in (1, 1, (1 + final_scale) / 2, final_scale):
            offset = QPoint(40, 0) * scale
            expert_driver.set_touch_points({0: centre - offset, 1: centre + offset})
            expert_driver.advance_input_time(120)
        expert_driver.set_touch_points({})

    for _ in range(6):
        for _ in range(3):
            rng.choice([perform_drag, turn_wheel, press_key, perform_pinch])()
        cell = rng.randrange(2560)
        expert_driver.models.cursor.request_reveal(cell)
        expert_driver.render_frame()
        assert pick_cell(expert_driver, expert_driver.locate_cell(cell)) == cell
        assert abs(camera.computeCellWidth(camera.findCellPosition(cell))) >= 22
    assert len(expert_driver.models.game.session.moves) == 0


def test_flood_across_seam_is_announced_and_glow_fades(driver):
    driver.load_diagram(
        ["#" * 10 + "*" + "#" * 18 + "*" + "#" * 10] * 3 + ["#" * 29 + "*" + "#" * 10], MOBIUS
    )
    driver.models.inputMapper.tap(2)
    assert driver.evaluate_expression("overviewCaption", "text") == "Across the seam"
    driver.wait_until(lambda: driver.evaluate_expression("stripScene", "columnGlow.y") == 0)


def test_loop_completed_is_emitted_once(driver):
    driver.set_preferences(reduced_motion=True)
    driver.load_diagram(
        ["....#*#..." * 4, "....###..." * 4, "....###..." * 4, "...#*#*#.." * 4], MOBIUS
    )
    completion_cells = []
    driver.models.overview.loopCompleted.connect(completion_cells.append)
    cells = [40 + first_column + offset for first_column in range(4, 40, 10) for offset in range(3)]
    for cell in [*cells, 4]:
        driver.models.inputMapper.tap(cell)
    # This cell is in the last column that had no open cell.
    assert completion_cells == [driver.surface.cell(1, 35)]
    assert driver.evaluate_expression("stripScene", "columnGlow.y") == 0


def test_thumbnail_frames_visible_region(expert_driver):
    expert_driver.press_keys("Z")
    expert_driver.render_frame()
    centre = expert_driver.locate_item("thumbnailView")
    screenshot = pixels.crop_around(pixels.grab_pixels(expert_driver), centre, 28)
    rows, _ = pixels.match_colour(screenshot, "#dfe8f0", 40).nonzero()
    assert len(rows) > 20
    assert rows.mean() > 28


def test_click_plays_no_move_while_camera_moves_fast(strip_driver):
    strip_driver.set_preferences(reduced_motion=False)
    strip_driver.models.camera.slideTo(strip_driver.get_front_column() + 15)
    strip_driver.click(FRONT_POINT)
    assert len(strip_driver.models.game.session.moves) == 0
    strip_driver.wait_for_idle()
    strip_driver.click(FRONT_POINT)
    assert len(strip_driver.models.game.session.moves) == 1


def load_close_up(driver):
    driver.set_preferences(seen=["help"], reduced_motion=True)
    driver.load_diagram(["*" + "." * 39, *["." * 40] * 2, "." * 20 + "#*" + "." * 18], MOBIUS)
    driver.models.camera.zoomToCloseUp(10, 2)
    driver.wait_for_idle()


def test_picking_hits_cells_whose_centre_is_on_triangle_edge(driver):
    load_close_up(driver)
    for column, row in product(range(6, 14), range(4)):
        assert driver.evaluate_expression("stripView", f"isCellLegible({column}, {row})")


def test_camera_does_not_move_between_messages_of_hint(driver):
    load_close_up(driver)
    coach = driver.models.coach
    coach.show_messages([CoachMessage("Look.", target_cells=1 << cell) for cell in (13, 16)])
    driver.wait_for_idle()
    initial_state = driver.get_view_state()
    assert driver.evaluate_expression("stripView", "isCellLegible(13, 0) && isCellLegible(16, 0)")
    coach.requestHint()
    driver.wait_for_idle()
    assert driver.get_view_state() == initial_state
