"""Measures startup, moves and the Progress page with 100,000 games against an empty profile."""

import os
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from benchmarks.report import print_row
from checks.display import start_persistent_display
from harness.app_driver import AppDriver
from harness.finished_games import generate_history
from harness.model_actions import start_game, win_game
from sweeper_app.startup import qt_logging
from sweeper_app.storage.history import History

GAME_COUNT = 100_000
ROUND_COUNT = 5


def run_benchmark() -> None:
    qt_logging.install_message_handler()
    if not QGuiApplication.instance():
        os.environ.update(start_persistent_display("1600x1200"), QSG_RENDER_LOOP="basic")
        QGuiApplication([])
    with (
        tempfile.TemporaryDirectory() as full_directory,
        tempfile.TemporaryDirectory() as empty_directory,
    ):
        History(Path(full_directory), print).import_games(generate_history(GAME_COUNT))
        rounds = [
            (_measure_operations(Path(full_directory)), _measure_operations(Path(empty_directory)))
            for _ in range(ROUND_COUNT)
        ]
    for label in rounds[0][0]:
        value, baseline = (
            statistics.median(round_times[index][label] for round_times in rounds)
            for index in (0, 1)
        )
        target = "under 200 ms" if label == "open the report" else ""
        print_row(f"{GAME_COUNT:,} games: {label}", value, baseline, "ms", target)


def _wait_until(driver: AppDriver, is_done: Callable[[], object]) -> None:
    while not is_done():
        time.sleep(0.002)  # release the GIL to worker threads, as an idle event loop does
        driver.process_events()


def _measure_operations(directory: Path) -> dict[str, float]:
    times = {}

    def measure_operation(
        label: str,
        action: Callable[[], object],
        is_done: Callable[[], object] = lambda: True,
        render: bool = True,
    ) -> None:
        start = time.perf_counter()
        action()
        _wait_until(driver, is_done)
        if render:
            driver.render_frame()
        times[label] = (time.perf_counter() - start) * 1000

    start = time.perf_counter()
    driver = AppDriver(directory)
    times["models and menu"] = (time.perf_counter() - start) * 1000
    models, history = driver.models, driver.models.history
    summary, games = history.statistics_model, history.game_list
    models.loadAllModels()  # the app does this while the menu is displayed
    reviewer = models.backgroundReviewer
    _wait_until(driver, lambda: not reviewer.list_job.running and not reviewer.job.running)
    measure_operation(
        "open the report",
        lambda: models.navigation.openPage("progress"),
        lambda: not summary.loading and not models.report.loading,
    )
    measure_operation(
        "then the games and best times",
        lambda: None,
        lambda: not games.loading and not models.bestTimes.loading,
    )
    measure_operation("sort by 3BV/s", lambda: games.sortBy("speed"), lambda: not games.loading)
    measure_operation("count all games", summary.includeAllGames, lambda: not summary.loading)
    _wait_until(driver, lambda: not reviewer.pending_count)
    start_game(models)
    driver.render_frame()
    measure_operation("the first move", lambda: models.inputMapper.tap(40), render=False)
    measure_operation(
        "win and rank", lambda: win_game(models), lambda: not history.job.running, render=False
    )
    driver.close()
    return times
