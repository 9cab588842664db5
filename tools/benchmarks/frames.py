"""Measures the window's frame time for each 3D shape on Expert against a minimal scene."""

import os
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QGuiApplication, QQuaternion
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow

from benchmarks.report import print_row
from checks.display import start_persistent_display
from harness.app_driver import AppDriver
from sweeper_app.rules.kinds import BoardSpec
from sweeper_app.rules.levels import list_shape_levels
from sweeper_app.rules.registry import SHAPES
from sweeper_app.startup import qt_logging
from sweeper_app.startup.launch import LaunchOptions


def measure_frame_times(window: QQuickWindow, move_camera: Callable[[int], None]) -> list[float]:
    """Return four frame times in milliseconds, after one warm-up frame."""
    swap_times: list[float] = []
    times = []
    connection = window.frameSwapped.connect(lambda: swap_times.append(time.perf_counter()))
    for index in range(5):
        start = time.perf_counter()
        swap_times.clear()
        move_camera(index)
        while not swap_times:
            QCoreApplication.processEvents()
        times.append(1000 * (swap_times[0] - start))
    window.frameSwapped.disconnect(connection)
    return times[1:]


def compare_frame_times(driver: AppDriver, baseline_window: QQuickWindow, name: str) -> None:
    camera = driver.models.camera
    rotation, frustum = camera.projection["rotation"], camera.projection["frustumRect"]
    front_position = camera.getTargetPosition()
    height = frustum.height() * 800 / driver.find_item("stripView").height()
    centre_y = frustum.center().y()
    frustum_rect = QRectF(frustum.x(), centre_y - height / 2, frustum.width(), height)
    baseline_window.setProperty("frustumRect", frustum_rect)
    baseline_window.setProperty("cameraDistance", camera.projection["distance"])

    def move_camera(step: int) -> None:
        camera.setFrontPosition(front_position.x() + (step + 1) / 20, front_position.y())

    def rotate_baseline(step: int) -> None:
        step_rotation = QQuaternion.fromAxisAndAngle(0, 1, 0, step / 10 + 1)
        baseline_window.setProperty("meshRotation", rotation * step_rotation)

    sweeper_times, baseline_times = [], []
    # Interleave short batches, because the speed of a shared machine varies.
    for _ in range(20):
        sweeper_times += measure_frame_times(driver.window, move_camera)
        baseline_times += measure_frame_times(baseline_window, rotate_baseline)
    median_ms, baseline_ms = statistics.median(sweeper_times), statistics.median(baseline_times)
    print_row(name, median_ms, baseline_ms, "ms", "ratio at most 1.25")


def run_benchmark() -> None:
    os.environ.update(start_persistent_display("2700x900"), QSG_RENDER_LOOP="basic")
    # Disable Qt's idle delay before each frame, which would hide the difference.
    os.environ["QT_QPA_UPDATE_IDLE_TIME"] = "0"
    qt_logging.install_message_handler()
    _application = QGuiApplication([])
    with tempfile.TemporaryDirectory() as directory:
        driver = AppDriver(Path(directory), LaunchOptions(None, "mobius", "expert"), lambda: 0)
        driver.window.setPosition(0, 0)
        engine = QQmlApplicationEngine(str(Path(__file__).with_name("PlainStrip.qml")))
        baseline_window = engine.rootObjects()[0]
        assert isinstance(baseline_window, QQuickWindow)
        baseline_window.setPosition(1300, 0)
        for shape in (shape for shape in SHAPES.values() if shape.mesh):
            level = list_shape_levels(shape)[-1]
            driver.models.starter.start_game(BoardSpec(level.surface, level.mine_count), seed=3)
            driver.models.notifications.dismiss("replaced")
            driver.models.inputMapper.tap(driver.models.cursor.current_cell)
            baseline_window.setProperty("board", None)
            baseline_window.setProperty("board", driver.models.game.board)
            for name, action in (("whole", "fit"), ("zoomed", "close_up")):
                driver.models.commands.run(action)
                driver.process_events(700)
                compare_frame_times(
                    driver, baseline_window, f"A frame of Expert, {shape.name}, {name}"
                )
        del engine
        driver.close()
