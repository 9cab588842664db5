"""The smoke tests of an installed app."""

import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image, ImageColor

from harness.desktop import start_desktop
from harness.logic_play import find_proved_cells
from installers.installed_app import (
    InstalledApp,
    assert_true,
    assert_within_timeout,
    measure_difference,
)
from installers.product import VERSION
from sweeper_app import Action, Game, open_code, share_code
from sweeper_app.artwork.themes import DARK
from sweeper_app.paths import RESOURCES_DIRECTORY
from sweeper_app.play.clock import Clock
from sweeper_app.play.session import GameSession
from sweeper_app.rules.registry import get_default_shape, list_game_shapes
from sweeper_app.training.puzzles.catalog import PuzzleIndex

FILE_BUTTON_TAB_COUNT = 3
# The number of controls that follow the language list in the tab order of Settings.
TAB_STOPS_AFTER_LANGUAGES = 3
CHINESE_LOCALE = "zh_CN"
# A vertical line crosses 2 strokes of a missing-glyph box, up to 4 of a Latin letter, and 8 of 置.
MIN_CHINESE_STROKE_COUNT = 5
# Disables the intro rotation that a new strip has on Direct3D or a GPU.
_REDUCED_MOTION_INI = '[General]\npreferences="{\\"version\\":1,\\"reduced_motion\\":true}"\n'


def run_smoke_tests(executable: Path) -> None:
    print(f"Testing {executable}", flush=True)
    with tempfile.TemporaryDirectory(
        prefix="sweeper-", ignore_cleanup_errors=True
    ) as home_directory:
        app = InstalledApp(executable, Path(home_directory))
        run_test(check_command_line, app)
        if sys.platform != "linux":
            run_test(check_windows_stay_open, app)
            return
        with start_desktop() as app.display_variables:
            app.run_xdotool("mousemove", 0, 0)  # so that no cell is hovered
            for test in WINDOW_TESTS:
                run_test(test, app)


def run_test[App: InstalledApp](test: Callable[[App], None], app: App) -> None:
    test(app)
    print(f"  {test.__name__}: ok", flush=True)


def check_command_line(app: InstalledApp) -> None:
    assert_true(VERSION in app.run_command("--version")[1], "the version")
    exit_code, record = app.run_command(
        "generate", "--game", "mobius", "--level", "beginner", "--no-guess"
    )
    assert_true(exit_code == 0, f"a board, but got: {record}")
    assert_true(
        app.run_json_command("info", "-", stdin_text=record).get("surface") == "mobius",
        "a piped record",
    )
    hint = app.run_json_command("analyze", "-", stdin_text=record).get("hint") or {}
    assert_true(hint.get("verdict") == "safe", "a safe cell")
    report = app.run_json_command("info", app.replay_path)
    assert_true(
        (report.get("status"), report.get("player")) == ("won", "Smoke test"), "the EVF replay"
    )
    report = app.run_json_command("review", app.replay_path)
    assert_true(report.get("complete") and report.get("moves"), "a review of every move")
    for command in ["info"], ["review"], []:
        exit_code, message = app.run_command(*command, app.truncated_replay_path)
        assert_true(
            (exit_code, len(message.splitlines())) == (2, 1),
            f"exit code 2 and one line, but got: {message}",
        )


def check_windows_stay_open(app: InstalledApp) -> None:
    """Check only that the app does not exit, for platforms without xdotool."""
    for arguments in ("--game", "cybergrid"), ("--game", "mobius"), (app.replay_path,):
        with app.open_window(*arguments):
            time.sleep(10)


def check_cybergrid_win(app: InstalledApp) -> None:
    with app.open_window("--game", "cybergrid", "--level", "easy", "--seed", 7):
        app.capture_screenshot("cybergrid")
        _play_to_win(app, "cybergrid")


def check_mobius_win(app: InstalledApp) -> None:
    with app.open_window(
        "--game", "mobius", "--level", "beginner", "--seed", 7, ini_text=_REDUCED_MOTION_INI
    ):
        _assert_3d_scene(app, "strip")
        _play_to_win(app, "mobius")


def check_other_shapes(app: InstalledApp) -> None:
    for shape in list_game_shapes("mobius"):
        if shape != get_default_shape("mobius"):
            with app.open_window(
                "--game", "mobius", "--surface", shape.name, ini_text=_REDUCED_MOTION_INI
            ):
                _assert_3d_scene(app, shape.name)


def _assert_3d_scene(app: InstalledApp, name: str) -> None:
    # The 2D fallback does not rotate. Rotate twice, because the first change in the screenshot
    # could be the board's first frame.
    _assert_key_rotates_scene(app, name, "ctrl+Up")
    _assert_key_rotates_scene(app, name, "ctrl+Down")
    screenshot = app.capture_screenshot(name)
    # Exclude the bottom bar, whose overview also has the seam's colour.
    scene = screenshot.crop((0, 0, screenshot.width, screenshot.height * 3 // 4))
    counts = {colour: count for count, colour in scene.getcolors(scene.width * scene.height) or []}
    assert_true(counts.get(ImageColor.getrgb(DARK.seam), 0) > 50, f"the seam of the {name}")


def _assert_key_rotates_scene(app: InstalledApp, name: str, key: str) -> None:
    before = app.capture_screenshot(name)

    def has_rotated() -> bool:
        app.press_keys(key, key, key)
        return measure_difference(before, app.capture_screenshot(name)) > 0.02

    assert_within_timeout(has_rotated, f"the 3D {name} to rotate")


def _play_to_win(app: InstalledApp, name: str) -> None:
    """Win with the keyboard, and compare the app's save with the same moves in the library."""
    app.press_keys("Up", "Down", "space")
    assert_within_timeout(
        lambda: app.read_saved_game(name).get("code"), "the first opening in the save"
    )
    record: Any = open_code(app.read_saved_game(name)["code"]).content
    game = Game.from_record(record)
    row, col = game.surface.rows // 2, game.surface.cols // 2
    moves = []
    for target_col in range(game.surface.cols):
        for target_row in range(game.surface.rows):
            is_hidden = game.view()[target_row][target_col] == "H"
            if is_hidden and (target_row, target_col) not in record.mines:
                keys = _list_arrow_keys(target_row - row, "Up", "Down")
                keys += _list_arrow_keys(target_col - col, "Left", "Right")
                moves.append((game.view(), [*keys, "space"]))
                game.play("open", row := target_row, col := target_col)
    view, last_keys = moves.pop()
    app.press_keys(*(key for _, keys in moves for key in keys))
    assert_within_timeout(
        lambda: app.read_saved_game(name).get("view") == view, "every move in the save"
    )
    app.press_keys(*last_keys)
    assert_within_timeout(lambda: not app.read_saved_game(name), "the game to end")
    assert_within_timeout(
        (app.profile_directory / "history.sqlite").exists, "the game in the history"
    )


def _list_arrow_keys(offset: int, backward_key: str, forward_key: str) -> list[str]:
    return [backward_key if offset < 0 else forward_key] * abs(offset)


def check_first_puzzle(app: InstalledApp) -> None:
    """Solve the first puzzle. The app recognizes its share code only if the course is bundled."""
    record = PuzzleIndex(1, 1).record
    board, surface = GameSession.from_record(record, Clock()).board, record.surface
    with app.open_window(share_code(record)):
        app.capture_screenshot("puzzle")
        while not board.is_finished:
            cell = find_proved_cells(board.neighbours, bytes(board.tiles), board.mine_count)[0][0]
            board.apply(Action.OPEN, cell)
            row, col = surface.position(cell)
            app.press_keys(*["Up"] * surface.rows, *["Left"] * surface.cols)
            app.press_keys(*["Down"] * row, *["Right"] * col, "space")
        expected_puzzles = [record.puzzle]
        assert_within_timeout(
            lambda: app.list_perfect_puzzles() == expected_puzzles,
            "a solved puzzle",
        )
        app.capture_screenshot("solved")


def check_chinese_glyphs(app: InstalledApp) -> None:
    """Select Chinese in Settings, and check that its title, 设置, has real glyphs."""
    catalogues = sorted((RESOURCES_DIRECTORY / "translations").glob("sweeper_*.qm"))
    chinese_index = catalogues.index(
        RESOURCES_DIRECTORY / f"translations/sweeper_{CHINESE_LOCALE}.qm"
    )
    backtab_count = TAB_STOPS_AFTER_LANGUAGES + len(catalogues) - chinese_index
    with app.open_window():
        app.capture_screenshot("menu")
        app.press_keys("ctrl+comma")
        assert_true(
            count_title_strokes(app.capture_screenshot("settings")) < MIN_CHINESE_STROKE_COUNT,
            "an English title",
        )
        app.press_keys(*["shift+Tab"] * backtab_count, "space")
        expected_language = CHINESE_LOCALE.lower()
        assert_within_timeout(
            lambda: app.read_profile_entry("preferences").get("language") == expected_language,
            "Chinese",
        )
        stroke_count = count_title_strokes(app.capture_screenshot("chinese"))
        assert_true(
            stroke_count >= MIN_CHINESE_STROKE_COUNT, "Chinese glyphs, which need a CJK font"
        )


def count_title_strokes(screenshot: Image.Image) -> int:
    """Return the maximum number of strokes that a vertical line crosses in the page title."""
    left, top, right, _ = screenshot.getbbox() or (0, 0, 0, 0)  # the desktop is black
    title = screenshot.crop((left, top + 26, (left + right) // 2, top + 84)).convert("L")
    columns = (
        title.point(lambda luminance: luminance > 150)
        .transpose(Image.Transpose.TRANSPOSE)
        .tobytes()
    )
    column_starts = range(0, len(columns), title.height)
    return max(columns[start : start + title.height].count(b"\0\1") for start in column_starts)


def check_replay_opening(app: InstalledApp) -> None:
    """Open the replay from a file manager and from the file dialog; compare the screenshots."""
    with app.open_window(file_manager_path=app.replay_path):
        app.capture_screenshot("replay")
        time.sleep(2)  # wait for the automatic playback and review
        replay = app.capture_screenshot("replay")
    with app.open_window():
        assert_true(
            not _are_similar(app.capture_screenshot("menu"), replay), "a replay and not the menu"
        )
        app.press_keys("ctrl+o")
        assert_true(
            not _are_similar(app.capture_screenshot("open"), replay), "the page that opens files"
        )
        window_id = app.run_xdotool("getactivewindow").strip()
        app.press_keys(*["Tab"] * FILE_BUTTON_TAB_COUNT, "space")
        assert_within_timeout(lambda: app.is_window_active("Open"), "the file dialog")
        app.capture_screenshot("dialog")
        app.choose_in_file_dialog(app.replay_path)
        assert_within_timeout(lambda: not app.is_window_active("Open"), "the file dialog to close")
        app.run_xdotool("windowactivate", window_id)  # Wine's dialog does not restore the focus
        assert_within_timeout(
            lambda: _are_similar(app.capture_screenshot("chosen"), replay), "the same replay"
        )


def check_truncated_replay(app: InstalledApp) -> None:
    """Check that a truncated replay opens the menu with an error message."""
    with app.open_window():
        menu = app.capture_screenshot("menu")
    with app.open_window(file_manager_path=app.truncated_replay_path):
        assert_within_timeout(
            lambda: not _are_similar(app.capture_screenshot("damaged"), menu),
            "a message in the window",
        )


def _are_similar(first: Image.Image, second: Image.Image) -> bool:
    return measure_difference(first, second) < 0.008  # tolerance for the cursor


WINDOW_TESTS = (
    check_replay_opening,
    check_truncated_replay,
    check_cybergrid_win,
    check_mobius_win,
    check_other_shapes,
    check_first_puzzle,
    check_chinese_glyphs,
)
