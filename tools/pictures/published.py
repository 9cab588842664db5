"""Renders the committed pictures: the shape icons and the README screenshots."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from PIL import Image
from PySide6.QtGui import QImage

from harness.simulated_players import PlayerBehaviour, simulate_games
from pictures.screenshot_driver import ScreenshotDriver, open_screenshot_driver
from sweeper_app import Status, Surface, review
from sweeper_app.formats.record import deserialize_record
from sweeper_app.rules.board import Action
from sweeper_app.rules.kinds import Kind
from sweeper_app.rules.levels import LEVELS, create_board_spec, list_shape_levels
from sweeper_app.rules.registry import SHAPES
from sweeper_app.solver.hints import choose_hint
from sweeper_app.solver.position import Position
from sweeper_app.solver.probability import compute_probabilities
from sweeper_app.solver.steps.patterns import find_hardest_pattern
from sweeper_app.solver.steps.search import StepChain
from sweeper_app.storage.finished_game import decompress_record
from sweeper_app.training.lessons import create_lessons
from sweeper_app.training.puzzles.catalog import list_puzzle_indices

ROOT = Path(__file__).parents[2]
ICONS_DIRECTORY = ROOT / "resources" / "icons"
PICTURES_DIRECTORY = ROOT / "docs" / "pictures"
LEARNER_BEHAVIOUR = PlayerBehaviour(
    missed_patterns=("1-2",),
    guess_probability=0.01,
    think_times_s={"1-1": 2.2},
    speedup_fraction=0.45,
)


def convert_to_pillow(image: QImage) -> Image.Image:
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return Image.frombytes("RGBA", (image.width(), image.height()), bytes(image.constBits()))


def save_shape_icons(theme: str) -> None:
    """Save each shape's icon in `theme`, in two sizes, for the menu and the guide."""
    with open_screenshot_driver(1000, 700, theme) as driver:
        driver.set_preferences(reduced_motion=True)
        for shape in (shape for shape in SHAPES.values() if shape.icon_prefix):
            surface = Surface(shape.name, shape.levels[0].rows, shape.levels[0].cols)
            driver.play_surface(surface, surface.size * 3 // 16, 12, 0.4)
            grab_result: Any = driver.find_item("stripScene").grabToImage()
            driver.wait_until(lambda grab_result=grab_result: not grab_result.image().isNull())  # type: ignore[misc]
            picture = convert_to_pillow(grab_result.image())
            picture = picture.crop(picture.getbbox())
            for suffix, size in (("", (600, 340)), ("-small", (96, 64))):
                picture.thumbnail(size, Image.Resampling.LANCZOS)
                name = f"{shape.icon_prefix}-{theme}{suffix}.png"
                picture.save(ICONS_DIRECTORY / name, optimize=True)


def _set_up_hint(driver: ScreenshotDriver) -> None:
    """Show the last hint step of a two-clue pattern, in the second half of a game."""
    models = driver.models
    models.starter.start_game(
        create_board_spec(LEVELS[1], Kind(no_guess=True, grade="tricky")), seed=9
    )
    models.notifications.dismiss("replaced")
    models.moveQueue.play_move(
        Action.OPEN, driver.surface.cell(driver.surface.rows // 2, driver.surface.cols // 2)
    )
    driver.wait_until(lambda: driver.board.mines)
    while driver.board.status == Status.PLAYING:
        position = Position.from_board(driver.board)
        chain = choose_hint(position, compute_probabilities(position), 0, lambda: False, True)
        assert isinstance(chain, StepChain), "expected a deduction on a No-Guess board"
        is_second_half = driver.board.remaining_safe_count < driver.surface.size // 2
        if is_second_half and find_hardest_pattern(position, chain):
            break
        driver.elapsed_s += 0.7
        models.moveQueue.play_move(Action.FLAG if chain.is_mine else Action.OPEN, chain.cell)
    models.clock.handleTick()
    models.coach.requestHint()
    driver.wait_until(lambda: models.coach.text)
    while models.coach.stepNumber != models.coach.stepCount:
        models.coach.requestHint()


def _set_up_strip(driver: ScreenshotDriver) -> None:
    driver.play_level("mobius", "intermediate", 3, 0.42)
    driver.models.camera.setFrontPosition(driver.find_frontier_column() + 3, 4)


def _set_up_klein_bottle(driver: ScreenshotDriver) -> None:
    level = list_shape_levels(SHAPES["klein"])[1]
    driver.play_surface(level.surface, level.mine_count, 4, 0.5)


def _set_up_review(driver: ScreenshotDriver) -> None:
    games = simulate_games(LEARNER_BEHAVIOUR, 40, LEVELS[1])
    losses = (game for game in games if not game.result.outcome.won)
    records = (deserialize_record(decompress_record(game.compressed_record)) for game in losses)
    avoidable_losses = (record for record in records if review(record).cause == "needless-guess")
    driver.models.replay.play_record(
        max(avoidable_losses, key=lambda record: (len(review(record).moments), len(record.moves)))
    )
    driver.wait_until(lambda: driver.models.review.moments and not driver.models.review.busy)
    driver.models.replay.pause()
    driver.models.replay.stepBy(driver.models.replay.moveCount)


def _set_up_learn_page(driver: ScreenshotDriver) -> None:
    progress = driver.models.profile.progress
    for chapter, solved_count in enumerate((16, 16, 13, 9, 5, 2, 0, 3), 1):
        for puzzle_index in list(list_puzzle_indices(chapter))[:solved_count]:
            progress = progress.with_puzzle(puzzle_index.record.puzzle, puzzle_index.number % 3 > 0)
    for lesson in create_lessons():
        progress = progress.with_lesson(lesson.name)
    driver.models.profile.set_progress(progress)
    driver.models.navigation.openPage("learn")


def _set_up_progress_page(driver: ScreenshotDriver) -> None:
    driver.models.history.store.sync_history().import_games(
        simulate_games(LEARNER_BEHAVIOUR, 60, LEVELS[1])
    )
    driver.models.history.changed.emit()
    driver.models.navigation.openPage("progress")
    driver.wait_for_progress_page()


# Maps a picture's name to its theme and its setup function.
SCENES = {
    "hint": ("dark", _set_up_hint),
    "mobius": ("dark", _set_up_strip),
    "review": ("classic", _set_up_review),
    "learn": ("dark", _set_up_learn_page),
    "progress": ("light", _set_up_progress_page),
    "klein": ("dark", _set_up_klein_bottle),
}


def save_readme_pictures(names: Iterable[str] = SCENES) -> None:
    PICTURES_DIRECTORY.mkdir(exist_ok=True)
    for name in names:
        theme, set_up_scene = SCENES[name]
        with open_screenshot_driver(1088, 680, theme) as driver:
            driver.set_preferences(seen=["help"])
            set_up_scene(driver)
            if driver.models.navigation.playing:
                driver.wait_for_idle()
            driver.process_events(600)
            convert_to_pillow(driver.take_screenshot()).convert("RGB").save(
                PICTURES_DIRECTORY / f"{name}.webp", quality=82, method=6
            )
