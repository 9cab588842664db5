"""UI tests for recording the pointer path and showing the path in a replay."""

import pytest
from PySide6.QtCore import QPointF, Qt

from harness.simulated_records import create_lost_record
from sweeper_app import Surface
from sweeper_app.formats.save import Save, serialize_save
from sweeper_app.play.pointer_path import LEFT, RIGHT, unpack_points
from sweeper_app.play.session import GameSession
from sweeper_app.rules.kinds import BoardSpec
from sweeper_app.rules.layout import Layout


def list_presses(path):
    return [
        (point.time_ms, int(point.row), int(point.col), point.buttons)
        for point in unpack_points(path)
        if point.buttons
    ]


def play_first_moves(driver, fake_time):
    session = GameSession(BoardSpec(Surface("flat", 2, 9), 3), driver.models.profile.create_clock())
    session.set_layout(Layout(frozenset({2, 5, 15})))
    driver.models.starter.resume_game(save := Save(session))
    driver.render_frame()
    driver.click(0)
    fake_time.seconds += 1
    driver.click(5, Qt.MouseButton.RightButton)
    fake_time.seconds += 1
    return save


@pytest.mark.parametrize("upright", [False, True])
def test_replay_shows_recorded_pointer_path(driver, fake_time, upright):
    if upright:
        driver.set_preferences(turn_upright=True)
        driver.resize(400, 640)
    play_first_moves(driver, fake_time)
    driver.click(2)
    assert driver.evaluate_expression("flatView", "transposed") == upright
    path = driver.models.game.session.to_record().path
    assert list_presses(path) == [(0, 0, 0, LEFT), (1000, 0, 5, RIGHT), (2000, 0, 2, LEFT)]
    replay = driver.models.replay
    replay.reviewCurrentGame()
    replay.stepBy(-1)
    driver.models.commands.zoomRequested.emit(1.5)
    driver.wait_for_idle()
    pointer_position = driver.find_item("replayPointer").mapToScene(QPointF())
    tolerance_px = driver.evaluate_expression("flatView", "cellSize / 5")
    assert (pointer_position - driver.map_to_window(5.5, 0.5)).manhattanLength() < tolerance_px
    assert driver.is_visible("press-right")
    assert not driver.is_visible("press-left")
    replay.stepBy(1)
    assert driver.models.game.session.to_record().path == path


def test_pointer_path_is_omitted_from_move_save_but_stored_on_close(driver, launch_app, fake_time):
    assert "path" not in serialize_save(play_first_moves(driver, fake_time))
    [save] = launch_app().models.profile.games.running.values()
    assert list_presses(save.session.pointer_path) == [(0, 0, 0, LEFT), (1000, 0, 5, RIGHT)]


def test_replay_panel_shows_bbbv_rate_at_playback_time(driver):
    replay = driver.models.replay
    replay.play_record(create_lost_record())
    replay.pause()
    assert not driver.is_visible("replayPointer")
    for time_ms, rate in (2000, "1.00"), (500, "2.00"), (0, "0.00"):
        replay.seek(time_ms)
        assert driver.evaluate_expression("replayRate", "text") == f"3BV/s {rate}"
