"""UI tests for the replay panel and its navigation."""

import json

import pytest
from PySide6.QtCore import QPoint, QUrl

from harness.simulated_records import DEAD_MINE_RECORD, append_moves, create_lost_record
from sweeper_app.rules.board import Status, Tile
from tests.support.common import ROOT

SAMPLES_DIRECTORY = ROOT.parent / "shared" / "samples"


@pytest.fixture(params=["flat", "mobius"])
def replay_driver(request, driver):
    driver.models.replay.play_record(create_lost_record(request.param), "<b>Ann</b>")
    driver.render_frame()
    return driver


def test_replay_plays_at_selected_speed_pauses_and_steps(replay_driver, fake_time):
    replay = replay_driver.models.replay
    replay_driver.click("speedButton")
    fake_time.seconds += 0.6
    replay_driver.wait_until(lambda: replay.playedMoveCount == 2)
    assert replay_driver.evaluate_expression("clock", "value") == "0:01"
    replay_driver.click("playButton")
    fake_time.seconds += 1
    replay_driver.advance_animations(5)
    assert (replay.playing, replay.playedMoveCount) == (False, 2)
    replay_driver.click("stepOnButton")
    assert replay_driver.board.tiles[11] == Tile.CLOSED
    replay_driver.press_keys("Left")
    assert replay_driver.board.tiles[11] == Tile.FLAG


def test_timeline_seeks_in_both_directions_and_shows_markers(replay_driver):
    centre = replay_driver.locate_item("timeline")
    half_width = int(replay_driver.find_item("timeline").width() / 2)
    replay_driver.click(centre + QPoint(half_width - 3, 0))
    assert replay_driver.board.status is Status.LOST
    replay_driver.drag(centre + QPoint(half_width - 3, 0), QPoint(-int(half_width * 1.4), 0))
    assert (replay_driver.models.replay.playedMoveCount, replay_driver.board.status) == (
        2,
        Status.PLAYING,
    )
    replay_driver.wait_until(
        lambda: replay_driver.is_visible("mark-flag") and replay_driver.is_visible("bar-guess")
    )
    assert replay_driver.evaluate_expression("replayStatus", "text").startswith("<b>Ann</b>")
    assert replay_driver.evaluate_expression("replayStatus", "textFormat === Text.PlainText")


def test_replay_ignores_moves_and_play_from_here_starts_unranked_game(replay_driver):
    replay_driver.press_keys("Right", "Right")
    replay_driver.models.inputMapper.mark(5)
    assert replay_driver.board.tiles[5] == Tile.CLOSED
    replay_driver.click("playFromHereButton")
    replay_driver.models.inputMapper.mark(5)
    assert replay_driver.board.tiles[5] == Tile.FLAG
    assert not replay_driver.models.game.ranked
    assert set(replay_driver.models.profile.games.running) == {"guest"}


def test_sample_replays_play_to_expected_status_and_time(driver):
    if not SAMPLES_DIRECTORY.is_dir():
        pytest.skip(f"the sample replays are missing from {SAMPLES_DIRECTORY}")
    for name, expected in json.loads((SAMPLES_DIRECTORY / "expected.json").read_text()).items():
        driver.models.importer.openUrl(QUrl.fromLocalFile(SAMPLES_DIRECTORY / name))
        driver.wait_until(lambda: not driver.models.importer.busy)
        if "refused" in expected:
            assert "0.97" in driver.models.notifications.by_topic["open"].text
            continue
        if name == "expert-097.mvf":
            # Sweeper uses the time in the file header; expected.json has ms-toollib's value.
            expected["time_ms"] = 36_790
        while driver.models.replay.playedMoveCount < driver.models.replay.moveCount:
            driver.models.replay.stepBy(1)
        driver.render_frame()
        assert (driver.board.status, driver.surface.rows) == (expected["status"], expected["rows"])
        assert driver.models.game.session.clock.read() == expected["time_ms"]


def test_back_from_replay_restores_game_and_result_dialog(flat_driver):
    flat_driver.models.inputMapper.tap(min(flat_driver.board.mines))
    flat_driver.skip_input_guard()
    flat_driver.click("watchButton")
    flat_driver.wait_until(lambda: flat_driver.is_visible("replayPanel"))
    flat_driver.click("menuButton")
    flat_driver.wait_until(lambda: flat_driver.is_visible("endDialog"))
    flat_driver.press_keys("Ctrl+Z")
    assert (flat_driver.board.status, flat_driver.models.game.mode.saved) == (Status.PLAYING, True)


@pytest.mark.parametrize("view", ["flat", "strip"])
def test_result_dialog_opens_review_with_moment_metrics_and_retry(board_driver):
    board_driver.models.inputMapper.tap(min(board_driver.board.mines))
    board_driver.skip_input_guard()
    board_driver.click("watchButton")
    board_driver.wait_until(lambda: board_driver.is_visible("moment-0"))
    assert (board_driver.models.replay.playing, board_driver.board.status) == (False, Status.LOST)
    board_driver.click("moment-0")
    board_driver.wait_until(lambda: board_driver.is_visible("momentPanel"))
    assert board_driver.board.status is Status.PLAYING
    board_driver.click("leaveMomentButton")
    board_driver.wait_until(lambda: board_driver.is_visible("figuresButton"))
    board_driver.click("figuresButton")
    zini = board_driver.models.review.metrics["zini"]
    assert board_driver.evaluate_expression("ziniFigure", "value") == str(zini)
    board_driver.click("pageBack")
    board_driver.click("reviewRetryButton")
    assert board_driver.board.status == Status.PLAYING
    assert board_driver.models.game.mode.saved


def test_review_shows_survival_chance_and_win_chances_of_guesses(driver):
    driver.resize(1280, 800)
    driver.models.replay.play_record(append_moves(DEAD_MINE_RECORD, (500, "open", 0, 1)))
    driver.wait_until(lambda: not driver.models.review.busy)
    driver.models.replay.stepBy(2)
    driver.render_frame()
    chances = "risk 33% · wins 33% · best 67%"
    assert driver.find_item("reviewSurvival").isVisible()
    assert driver.evaluate_expression("reviewSurvival", "text").endswith("67%.")
    assert driver.evaluate_expression("replayStatus", "text").endswith(chances)
    driver.click("figuresButton")
    assert driver.evaluate_expression("guess-1", "text") == chances
