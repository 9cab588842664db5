"""Memory leak tests that play many games in one process with the real window."""

import ctypes
import gc
import random
import statistics
import sys
import threading
from pathlib import Path

from PySide6.QtCore import QObject, qInstallMessageHandler
from shiboken6 import isValid

from checks.display import start_display
from harness.app_driver import AppDriver
from harness.logic_play import play_by_logic
from harness.model_actions import start_game
from sweeper_app import Action
from tests.faults.helpers import (
    IS_FULL_RUN,
    SEED,
    create_application,
    list_closed_cells,
    print_report,
    run_in_child,
)
from tests.faults.user_actions import go_to_menu

# Every round plays the same sequence of levels, so samples taken after rounds are comparable.
GAMES_PER_ROUND = 20 if IS_FULL_RUN else 4
ROUND_COUNT = 50 if IS_FULL_RUN else 4
EASY, STRIP = ("cybergrid", "easy"), ("mobius", "beginner")
LEVELS = [EASY, STRIP] * 2 + [EASY] * 14 + [("cybergrid", "hard"), ("mobius", "intermediate")]
IDLE_THREAD_NAMES = ["MainThread", "profile database_0", "profile writer_0"]


def play_game(driver, game_index, rng):
    models, index_in_round = driver.models, game_index % GAMES_PER_ROUND
    board = start_game(
        models, *LEVELS[index_in_round], index_in_round % 5 == 2, rng.randrange(1 << 30)
    )
    models.moveQueue.play_move(Action.OPEN, 40)
    driver.wait_until(lambda: board.mines is not None)
    driver.render_frame()
    assert not models.game.board.wrapsColumns or driver.window.findChild(QObject, "stripScene")
    if index_in_round < 2 and not board.is_finished:
        models.coach.requestHint()
        models.probabilityOverlay.toggle()
        driver.wait_until(
            lambda: not models.coach.job.running and not models.probabilityOverlay.job.running
        )
        driver.render_frame()
        models.probabilityOverlay.toggle()
        while models.coach.stepNumber < models.coach.stepCount:
            models.coach.requestHint()
        models.pencil.toggle()
        models.pencil.cycle_mark(max(board.mines), mine_first=True)
        driver.render_frame()
        models.pencil.toggle()
    models.moveQueue.play_move(Action.FLAG, min(board.mines))
    for cell in list_closed_cells(models)[: None if index_in_round % 3 == 0 else 3]:
        models.moveQueue.play_move(Action.OPEN, cell)
    models.moveQueue.play_move(Action.OPEN, max(board.mines))
    assert board.is_finished
    driver.render_frame()
    if index_in_round in (2, 3):
        models.replay.reviewCurrentGame()
        models.replay.stepBy(3)
        driver.wait_until(lambda: not models.review.job.running)
        driver.render_frame()
    if index_in_round == 2:
        models.review.openMoment(0)
        driver.wait_until(lambda: models.game.mode is models.reviewExercise)
        driver.render_frame()
    while models.game.is_loaded:
        models.navigation.navigateBack()
    if index_in_round == 0:
        models.navigation.openPage("progress")
        driver.wait_for_progress_page()
        models.navigation.navigateBack()
    if index_in_round == 1:
        play_puzzle_and_drill(driver)
    driver.process_events()


def play_puzzle_and_drill(driver):
    """From the Learn page, solve a puzzle with one mistake, and then fail a drill."""
    models = driver.models
    models.navigation.openPage("learn")
    driver.render_frame()
    models.puzzleMode.startPuzzle(1, 1)
    models.moveQueue.play_move(Action.OPEN, min(driver.board.mines))
    driver.render_frame()
    play_by_logic(models)
    assert (models.puzzleMode.solved, models.puzzleMode.mistakeCount) == (True, 1)
    models.drillMode.startPatternRound("1-1")
    driver.wait_until(lambda: models.game.mode is models.drillMode)
    driver.render_frame()
    models.drillMode.advance()
    go_to_menu(models)


def measure_resident_mb():
    """Return the resident set size in MB. Return 0 outside Linux, where it needs a dependency."""
    if sys.platform != "linux":
        return 0
    # Freed memory that glibc retains varies by 80 MB, which would mask a leak.
    getattr(ctypes.CDLL(None), "malloc_trim", int)(0)
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def find_leaked_wrapper_types():
    """Return the names of our types with a destroyed C++ object and a non-empty `__dict__`."""
    app_objects = (
        instance
        for instance in gc.get_objects()
        if str(type(instance).__module__).startswith("sweeper_app.")
    )
    destroyed_objects = (
        instance
        for instance in app_objects
        if isinstance(instance, QObject) and not isValid(instance)
    )
    return {type(instance).__name__ for instance in destroyed_objects if vars(instance)}


def wait_for_idle_menu(driver):
    """Wait for profile writes and the menu's images (4 MB) to finish, then collect garbage."""
    driver.models.profile.flush()
    driver.wait_until(
        lambda: sorted(thread.name for thread in threading.enumerate()) == IDLE_THREAD_NAMES
    )
    is_loading_script = (
        "(function isLoading(item) {"
        " return item.status === Image.Loading || item.children.some(isLoading); })"
    )
    driver.wait_until(
        lambda: not driver.evaluate_expression(driver.window, f"{is_loading_script}(contentItem)")
    )
    driver.render_frame()
    driver.engine.collectGarbage()
    driver.process_events()
    gc.collect()


def sample_memory_per_round(send, directory, display_environment):
    create_application(display_environment | {"QSG_RENDER_LOOP": "basic"})
    driver, rng = AppDriver(directory), random.Random(SEED)
    driver.resize(800, 600)
    for game_index in range(GAMES_PER_ROUND * ROUND_COUNT):
        play_game(driver, game_index, rng)
        if (game_index + 1) % GAMES_PER_ROUND == 0:
            wait_for_idle_menu(driver)
            # PySide retains a wrapper for each `findChildren` result, so count only twice.
            if (game_index + 1) // GAMES_PER_ROUND in (1, ROUND_COUNT):
                object_count = sum(
                    len(parent.findChildren(QObject)) for parent in (driver.models, driver.window)
                )
            sample = measure_resident_mb(), sys.getallocatedblocks()
            if IS_FULL_RUN:
                print(f"{game_index + 1} games: {sample[0]:.1f} MB, {sample[1]} blocks", flush=True)
            send((*sample, object_count))
    assert (
        len(driver.models.history.store.sync_history().list_game_ids())
        == GAMES_PER_ROUND * ROUND_COUNT
    )
    leaked_types = find_leaked_wrapper_types()
    assert not leaked_types, f"{leaked_types} lack `clear_attributes_on_destroy`"
    driver.close()


def test_memory_usage_does_not_grow_across_games(tmp_path):
    with start_display("1280x800") as display_environment:
        samples = run_in_child(
            sample_memory_per_round, tmp_path, display_environment, timeout_s=180
        )
    # The first fifth of the rounds warms the caches. Compare the second fifth with the last.
    window_size = max(1, ROUND_COUNT // 5)
    early_medians, late_medians = (
        [statistics.median(column) for column in zip(*window, strict=True)]
        for window in (samples[window_size : 2 * window_size], samples[-window_size:])
    )
    print_report(
        f"{GAMES_PER_ROUND * ROUND_COUNT} games. MB and Python blocks: "
        f"{early_medians[:2]} early, {late_medians[:2]} late"
    )
    print_report(
        f"QObjects: {samples[0][2]} after the first round, {samples[-1][2]} after the last"
    )
    assert late_medians[0] - early_medians[0] <= (5 if IS_FULL_RUN else 40)
    # PySide retains an empty wrapper for each Python object that QML creates, a few per game.
    assert late_medians[1] - early_medians[1] <= 4000 + 70 * GAMES_PER_ROUND * (
        ROUND_COUNT - 2 * window_size
    )
    assert samples[-1][2] <= samples[0][2]


def sample_javascript_heap_per_round(send, directory, display_environment):
    # Qt exposes the size of its JavaScript heap only through this logging category.
    rules = {"QT_LOGGING_RULES": "qt.qml.gc.allocatorStats=true"}
    create_application(display_environment | rules | {"QSG_RENDER_LOOP": "basic"})
    log_lines = []
    qInstallMessageHandler(lambda kind, context, text: log_lines.append(text))
    driver = AppDriver(directory)
    driver.resize(800, 600)
    for _ in range(4):
        rng = random.Random(SEED)
        for game_index in range(4):
            play_game(driver, game_index, rng)
        # The first collection releases items, and the second frees the objects that they owned.
        for _ in range(2):
            driver.render_frame()
            log_lines.clear()
            driver.engine.collectGarbage()
        size_lines = [line for line in log_lines if line.startswith("Regular item memory after GC")]
        send(int(size_lines[-1].split()[-1]))


def test_javascript_heap_does_not_grow_across_rounds(tmp_path):
    with start_display("1280x800") as display_environment:
        sizes = run_in_child(
            sample_javascript_heap_per_round, tmp_path, display_environment, timeout_s=180
        )
    # A per-round leak increases both differences. A cache that fills late increases only one.
    assert min(sizes[2] - sizes[1], sizes[3] - sizes[2]) <= 0, sizes
