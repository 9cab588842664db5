"""CameraController outlives each game screen, so it must always act on the current views."""

from sweeper_app.rules.registry import FLAT, MOBIUS
from tests.support.sample_board import BOARD


def test_next_region_moves_cursor_only_while_looping_board_is_shown(driver):
    cursor = driver.models.cursor
    driver.set_preferences(strip_layout="ribbon")
    for shape in MOBIUS, FLAT, MOBIUS:
        driver.load_diagram(BOARD, shape)
        cursor.move_to(0, 0, False)
        driver.models.cameraController.goToNextRegion()
        assert (cursor.unrolled_position != (0, 0)) == (shape == MOBIUS)


def test_destroying_previous_screen_does_not_detach_current_views(driver):
    models = driver.models
    driver.set_preferences(strip_layout="ribbon")
    driver.load_diagram(BOARD, MOBIUS)
    # No events are processed in between, so the previous screen is deleted after the next loads.
    models.navigation.navigateBack()
    assert not models.navigation.playing
    models.starter.continueGame()
    driver.render_frame()
    models.cursor.move_to(0, 0, False)
    models.commands.run("next_stretch")
    assert models.cursor.unrolled_position != (0, 0)
