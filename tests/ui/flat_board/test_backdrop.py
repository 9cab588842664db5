"""UI tests for skipping the backdrop under an opaque board."""

import pytest
from PySide6.QtCore import QPoint

from sweeper_app.rules.registry import FLAT, MOBIUS
from tests.support.sample_board import BOARD


def is_backdrop_occluded(driver):
    return driver.evaluate_expression("backdrop", "isOccluded")


def zoom_and_drag(driver):
    driver.turn_wheel(0, 5)
    driver.drag(QPoint(600, 400), QPoint(133, 77))


@pytest.mark.parametrize(
    "change_view",
    [lambda _: None, zoom_and_drag, lambda driver: driver.resize(601, 903)],
    ids=["fitted", "zoomed", "upright"],
)
def test_backdrop_occlusion_does_not_change_rendered_image(flat_driver, change_view):
    flat_driver.set_preferences(reduced_motion=True)
    change_view(flat_driver)
    flat_driver.wait_for_idle()
    assert is_backdrop_occluded(flat_driver)
    occluded_image = flat_driver.grab_image()
    flat_driver.evaluate_expression("backdrop", "OpaqueRegion.area = Qt.rect(0, 0, 0, 0)")
    assert not is_backdrop_occluded(flat_driver)
    assert flat_driver.grab_image() == occluded_image


def test_backdrop_is_occluded_only_while_flat_board_is_visible(flat_driver):
    for hide_key, show_key in (("P", "P"), ("F1", "Esc")):
        flat_driver.press_keys(hide_key)
        assert not is_backdrop_occluded(flat_driver)
        flat_driver.press_keys(show_key)
        assert is_backdrop_occluded(flat_driver)
    flat_driver.load_diagram(BOARD, MOBIUS)
    assert not is_backdrop_occluded(flat_driver)
    flat_driver.load_diagram(BOARD, FLAT)
    assert is_backdrop_occluded(flat_driver)
    flat_driver.click("menuButton")
    assert not is_backdrop_occluded(flat_driver)
