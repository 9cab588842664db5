"""Measures moves and flood fills in the app, from the input slot to the updated model."""

import os
import statistics
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QEventLoop, QPoint, QTimer
from PySide6.QtGui import QGuiApplication

from benchmarks.backlog import add_backlog, print_backlog_row
from benchmarks.report import compute_median_and_p99, print_row
from checks.display import start_persistent_display
from harness.app_driver import AppDriver
from sweeper_app import Surface, find_level
from sweeper_app.formats.save import Save
from sweeper_app.play.clock import Clock
from sweeper_app.play.session import GameSession
from sweeper_app.rules.board import Action, Tile
from sweeper_app.rules.kinds import BoardSpec
from sweeper_app.rules.layout import Layout
from sweeper_app.rules.levels import Level
from sweeper_app.startup import qt_logging
from sweeper_app.storage.profile import Profile


def measure_ms(operation: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    operation(*arguments)
    return 1000 * (time.perf_counter() - start)


def run_event_loop(duration_ms: int) -> None:
    """Use `QEventLoop`, as the app does: `QTest.qWait` would starve the storage thread."""
    loop = QEventLoop()
    QTimer.singleShot(duration_ms, loop.quit)
    loop.exec()


def measure_ordinary_moves(
    driver: AppDriver, level: Level, pause_ms: int
) -> tuple[tuple[float, float], tuple[float, float]]:
    """Return `(median, p99)` of single-cell moves in the app, and in a bare `GameSession`."""
    app_times, baseline_times = [], []
    for seed in range(2):
        driver.models.starter.start_game(BoardSpec(level.surface, level.mine_count), seed=seed)
        driver.models.inputMapper.tap(0)
        record, board = driver.models.game.session.to_record(), driver.board
        baseline_session = GameSession.from_record(record, Clock())
        run_event_loop(400)
        assert board.mines is not None
        for cell in range(400):
            if board.tiles[cell] == Tile.CLOSED and not board.is_finished:
                is_mine = cell in board.mines
                input_mapper = driver.models.inputMapper
                elapsed_ms = measure_ms(input_mapper.mark if is_mine else input_mapper.tap, cell)
                baseline_ms = measure_ms(
                    baseline_session.play, Action.FLAG if is_mine else Action.OPEN, cell
                )
                if (is_mine or board.numbers[cell]) and not board.is_finished:
                    app_times.append(elapsed_ms)
                    baseline_times.append(baseline_ms)
                if pause_ms:
                    run_event_loop(pause_ms)
    return compute_median_and_p99(app_times), compute_median_and_p99(baseline_times)


def measure_flood(driver: AppDriver, surface: Surface) -> tuple[float, float, float]:
    """Time a flood fill that opens every safe cell except one that is enclosed by mines.

    Return the milliseconds for the new board, the fill in the app, and the fill in a bare session.
    """
    mine_cells = surface.neighbours[surface.cell(surface.rows // 2, surface.cols // 2)]
    start_ms = measure_ms(driver.models.starter.start_game, BoardSpec(surface, len(mine_cells)), 1)
    start_ms += measure_ms(driver.render_frame)
    session = driver.models.game.session
    session.set_layout(Layout(frozenset(mine_cells)))
    baseline_session = GameSession.from_record(session.to_record(), Clock())
    run_event_loop(100)
    return (
        start_ms,
        measure_ms(driver.models.inputMapper.tap, 0),
        measure_ms(baseline_session.play, Action.OPEN, 0),
    )


def measure_flood_medians(driver: AppDriver, surface: Surface) -> list[float]:
    rounds = [measure_flood(driver, surface) for _ in range(7)]
    return [statistics.median(samples) for samples in zip(*rounds, strict=True)]


def zoom_and_render(driver: AppDriver, point: QPoint) -> None:
    driver.turn_wheel(point, 1)
    driver.grab_image()


def measure_scaling(driver: AppDriver) -> None:
    results = []
    for surface in (Surface("flat", 25, 40), Surface("flat", 80, 125)):
        start_ms, flood_ms, _ = measure_flood_medians(driver, surface)
        centre = driver.locate_item("flatView")
        zoom_ms = statistics.median(measure_ms(zoom_and_render, driver, centre) for _ in range(9))
        tracemalloc.start()
        measure_flood(driver, Surface("flat", surface.cols, surface.rows))
        results.append((start_ms, flood_ms, zoom_ms, tracemalloc.get_traced_memory()[0] / 1e6))
        tracemalloc.stop()
    names = ("new board and frame", "flood", "zoom and frame", "Python's memory")
    for name, small, large in zip(names, *results, strict=True):
        unit = "MB" if "memory" in name else "ms"
        print_row(
            f"10,000 cells beside 1,000: {name}", large, small, unit, "ratio about 10 or less"
        )


def create_large_game(seed: int) -> Save:
    """Return an unfinished game on the largest board, with a flag on each of its 2,000 mines."""
    session = GameSession(BoardSpec(Surface("flat", 80, 125), 2000), Clock(), seed)
    session.play(Action.OPEN, 0)
    for cell in session.board.mines or ():
        session.play(Action.FLAG, cell)
    return Save(session)


def measure_save_ms(suspended_count: int) -> float:
    """Return the median CPU time, over all threads, from storing a move to the end of its write."""
    with tempfile.TemporaryDirectory() as directory, closing(Profile(Path(directory))) as profile:
        for seed in range(suspended_count):
            profile.store_save(create_large_game(seed))
        level = find_level("cybergrid", "hard")
        save = Save(GameSession(BoardSpec(level.surface, level.mine_count), Clock(), 1))
        save.session.play(Action.OPEN, 0)
        times_ms = []
        for cell in sorted(save.session.board.mines or ())[:60]:
            save.session.play(Action.FLAG, cell)
            start_s = time.process_time()
            profile.store_save(save)
            profile.flush()
            times_ms.append(1000 * (time.process_time() - start_s))
    return statistics.median(times_ms)


def print_save_row() -> None:
    label = "A move's save, 20 large suspended games to 0"
    print_row(label, measure_save_ms(20), measure_save_ms(0), "ms", "ratio about 1")


def run_benchmark() -> None:
    os.environ.update(start_persistent_display("1400x900"), QSG_RENDER_LOOP="basic")
    qt_logging.install_message_handler()
    _application = QGuiApplication([])
    print_save_row()
    with tempfile.TemporaryDirectory() as directory:
        add_backlog(Path(directory))
        driver = AppDriver(Path(directory))
        for level in (find_level("cybergrid", "hard"), find_level("mobius", "expert")):
            app_times, baseline_times = measure_ordinary_moves(driver, level, 50)
            label = f"A move on {level.name}"
            print_row(f"{label}, median", app_times[0], baseline_times[0], "ms", "at most 2 ms")
            print_row(f"{label}, p99", app_times[1], baseline_times[1], "ms")
            app_times, baseline_times = measure_ordinary_moves(driver, level, 0)
            print_row(f"{label}, no frames between", app_times[0], baseline_times[0], "ms")
        _, elapsed_ms, baseline_ms = measure_flood_medians(driver, level.surface)
        print_row(
            "A flood of the whole Expert strip", elapsed_ms, baseline_ms, "ms", "at most 8 ms"
        )
        measure_scaling(driver)
        print_backlog_row("After the moves", Path(directory))
        driver.close()
