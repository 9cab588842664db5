"""UI tests for share codes and for importing and exporting files."""

import os

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication

from harness.app_driver import LEFT, NO_MODIFIER
from installers import smoke_tests
from sweeper_app import read_position, read_record
from sweeper_app.cli.main import main
from sweeper_app.models.board.thumbnail import encode_board_image_id
from sweeper_app.rules.board import Status, Tile
from sweeper_app.startup.launch_request import dump_launch, parse_launch


def wait_for_import(driver):
    driver.wait_until(lambda: not driver.models.importer.busy)
    driver.render_frame()


@pytest.mark.parametrize("game", ["cybergrid", "mobius"])
def test_share_code_round_trip_tolerates_whitespace_and_preserves_running_game(launch_app, game):
    driver = launch_app(game, {"cybergrid": "hard", "mobius": "intermediate"}[game])
    driver.press_keys("Space")
    initial_tiles, mines = bytes(driver.board.tiles), driver.board.mines
    driver.models.inputMapper.mark(min(mines))
    driver.click("pauseButton")
    driver.click("pauseShareButton")
    driver.wait_until(lambda: driver.models.preview.imageId)
    masked_image_id = encode_board_image_id(driver.surface, initial_tiles, mask_clues=True)
    assert driver.evaluate_expression("previewPicture", "imageId") == masked_image_id
    driver.click("copyCodeButton")
    assert not driver.models.game.ranked
    code = QGuiApplication.clipboard().text()
    driver.press_keys("Ctrl+O")
    driver.find_item("codeField").setProperty("text", code)
    driver.wait_until(lambda: driver.models.preview.imageId)
    image_id = encode_board_image_id(driver.surface, initial_tiles)
    assert driver.evaluate_expression("previewPicture", "imageId") == image_id
    driver.find_item("codeField").setProperty("text", code[:-1])
    driver.wait_until(lambda: not driver.models.preview.job.running)
    assert not driver.models.preview.imageId
    QGuiApplication.clipboard().setText(f" {code[:20]}\r\n {code[20:]}\n")
    driver.press_keys("Ctrl+V")
    wait_for_import(driver)
    assert (driver.board.tiles, driver.board.mines) == (initial_tiles, mines)
    driver.models.inputMapper.mark(max(mines))
    shared_tiles = bytes(driver.board.tiles)
    driver.press_keys("F2", "Ctrl+Z")
    relaunched_driver = launch_app()
    relaunched_driver.click("continueButton")
    assert relaunched_driver.board.tiles[min(mines)] == Tile.FLAG
    relaunched_driver.click("menuButton")
    relaunched_driver.click("link-unfinished")
    relaunched_driver.wait_until(lambda: relaunched_driver.is_visible("unfinished-1"))
    relaunched_driver.render_frame()
    relaunched_driver.click("unfinished-1")
    assert (relaunched_driver.board.tiles, relaunched_driver.models.game.ranked) == (
        shared_tiles,
        False,
    )


def test_corrupt_share_code_reports_error_and_preserves_game(flat_driver):
    code, tiles = flat_driver.models.exporter.copyCode(), bytes(flat_driver.board.tiles)
    flat_driver.models.importer.openCode(code[:-5] + ("2" if code[-5] != "2" else "3") + code[-4:])
    wait_for_import(flat_driver)
    assert "cannot be opened" in flat_driver.evaluate_expression("notice-open", "modelData.text")
    assert (flat_driver.board.tiles, flat_driver.models.game._save.slot) == (tiles, "own")


def drop_file(driver, path):
    mime_data = QMimeData()
    mime_data.setUrls([QUrl.fromLocalFile(path)])
    action = Qt.DropAction.CopyAction
    for event in (
        QDragEnterEvent(QPointF(300, 300), action, mime_data, LEFT, NO_MODIFIER),
        QDropEvent(QPointF(300, 300), action, mime_data, LEFT, NO_MODIFIER),
    ):
        QGuiApplication.sendEvent(driver.window, event)
    wait_for_import(driver)


def test_exported_files_are_imported_by_drag_and_drop_file(launch_app, tmp_path):
    driver = launch_app("cybergrid", "hard")
    driver.press_keys("Space")
    tiles, mines = bytes(driver.board.tiles), driver.board.mines
    paths = {
        extension: tmp_path / f"поле 地雷 #1.{extension.upper()}"
        for extension in ("sweeper", "mbf", "mine")
    }
    for extension, path in paths.items():
        driver.models.exporter.saveFile(extension, QUrl.fromLocalFile(path))
    assert read_record(paths["sweeper"]) == driver.models.game.session.to_record()
    assert read_position(paths["mine"]).to_position().tiles == tiles
    drop_file(driver, paths["mbf"])
    assert (driver.board.mines, driver.board.status) == (mines, Status.READY)
    drop_file(driver, paths["mine"])
    driver.wait_until(
        lambda: driver.models.probabilityOverlay.probabilities and driver.models.coach.text
    )
    driver.models.inputMapper.tap(tiles.index(Tile.CLOSED))
    assert driver.board.tiles == tiles.replace(bytes([Tile.CLOSED]), bytes([Tile.FLAG]), 1)
    assert driver.models.profile.games.running["cybergrid"].session.board.tiles == tiles


def test_failed_import_and_export_post_errors(flat_driver, tmp_path):
    (tmp_path / "empty.avf").touch()
    drop_file(flat_driver, tmp_path / "empty.avf")
    text = flat_driver.evaluate_expression("notice-open", "modelData.text")
    assert "empty.avf cannot be opened: " in text
    url = QUrl.fromLocalFile(tmp_path / "missing" / "board.mbf")
    flat_driver.models.exporter.saveFile("mbf", url)
    assert flat_driver.models.notifications.by_topic["share"].warning


def test_opening_share_code_preserves_daily_game(launch_app):
    driver = launch_app()
    day = driver.models.daily.today
    driver.models.daily.play(day)
    driver.models.navigation.navigateBack()
    driver.models.inputMapper.mark(driver.board.tiles.index(Tile.CLOSED))
    tiles = bytes(driver.board.tiles)
    assert Tile.FLAG in tiles
    driver.models.importer.openCode(driver.models.exporter.copyCode())
    wait_for_import(driver)
    relaunched_driver = launch_app()
    relaunched_driver.models.daily.play(day)
    assert relaunched_driver.board.tiles == tiles


def test_desktop_launch_with_missing_file_shows_notification(launch_app, monkeypatch):
    launches = []
    monkeypatch.setattr("sweeper_app.cli.main.start_app", launches.append)
    monkeypatch.setenv("GIO_LAUNCHED_DESKTOP_FILE_PID", str(os.getpid()))
    main(["missing.avf"])
    driver = launch_app(error_message=parse_launch(dump_launch(launches[0])).error_message)
    assert "missing.avf" in driver.evaluate_expression("notice-open", "modelData.text")


def test_smoke_test_tab_count_focuses_open_file_button(driver):
    driver.press_keys("Ctrl+O")
    driver.render_frame()
    driver.press_keys(*["Tab"] * smoke_tests.FILE_BUTTON_TAB_COUNT)
    assert driver.window.activeFocusItem().objectName() == "openFileButton"
