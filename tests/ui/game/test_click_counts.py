"""UI tests for click counting."""

from PySide6.QtCore import QPoint

from harness.app_driver import MIDDLE, RIGHT
from sweeper_app.play.record import Clicks


def test_no_op_clicks_count_in_live_counter_and_record(launch_app):
    driver = launch_app("cybergrid", "easy", seed=4)
    assert not driver.is_visible("liveCounter")
    driver.set_preferences(live_counter=True, reduced_motion=True)
    driver.click(40)
    for button in (None, RIGHT, MIDDLE):  # no button has an effect on an open zero cell
        driver.click(40, *filter(None, [button]))
    assert len(driver.models.game.session.moves) == 1
    assert driver.models.game.session.to_record().clicks == Clicks(left=2, right=1, chord=1)
    assert "Clicks: 4" in driver.evaluate_expression("liveCounter", "text")

    driver.click(min(driver.board.mines))
    driver.skip_input_guard()
    assert driver.models.game.session.to_record().clicks == Clicks(left=3, right=1, chord=1)


def test_clicks_outside_board_count_in_record(launch_app):
    driver = launch_app("cybergrid", "easy", seed=4)
    driver.click(40)
    off_board_point = QPoint(40, 400)
    for button in (None, RIGHT, MIDDLE):
        driver.click(off_board_point, *filter(None, [button]))
    driver.tap(off_board_point)
    assert len(driver.models.game.session.moves) == 1
    assert driver.models.game.session.to_record().clicks == Clicks(left=3, right=1, chord=1)


def test_live_counter_updates_tenths_and_speed_between_moves(driver, fake_time):
    driver.set_preferences(live_counter=True)
    driver.load_diagram(["..*#*#", "..####"])
    driver.models.inputMapper.tap(3)
    fake_time.seconds += 2.5
    expected_prefix = "2.5 s · 0.80 3BV/s"
    driver.wait_until(
        lambda: driver.evaluate_expression("liveCounter", "text").startswith(expected_prefix)
    )
