"""An `AppDriver` that sets up reproducible games and takes screenshots."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from harness.app_driver import AppDriver
from harness.logic_play import find_proved_cells
from sweeper_app import Surface, find_level
from sweeper_app.rules.board import Action, Tile
from sweeper_app.rules.kinds import BoardSpec, Kind


class ScreenshotDriver(AppDriver):
    """Plays by deduction, with a fake clock that advances only when a cell is opened."""

    def __init__(self, profile_directory: Path) -> None:
        self.elapsed_s = 0.0
        super().__init__(profile_directory, get_time=lambda: self.elapsed_s)

    def play_level(self, game: str, level_name: str, seed: int, safe_fraction: float) -> None:
        level = find_level(game, level_name)
        self.play_surface(level.surface, level.mine_count, seed, safe_fraction)

    def play_surface(
        self, surface: Surface, mine_count: int, seed: int, safe_fraction: float
    ) -> None:
        """Start a game and open `safe_fraction` of its safe cells, from the centre outwards."""
        move_queue = self.models.moveQueue
        self.models.starter.start_game(
            BoardSpec(surface, mine_count, Kind(no_guess=True)), seed=seed
        )
        self.models.notifications.dismiss("replaced")
        self.models.game.session.is_ranked = True
        first_cell = surface.cell(surface.rows // 2, surface.cols // 2)
        move_queue.play_move(Action.OPEN, first_cell)
        self.wait_until(lambda: self.board.mines)
        while self.board.remaining_safe_count > (1 - safe_fraction) * (surface.size - mine_count):
            safe_cells, mine_cells = find_proved_cells(
                surface.neighbours, bytes(self.board.tiles), mine_count
            )
            for cell in mine_cells:
                move_queue.play_move(Action.FLAG, cell)
            safe_cells.sort(key=lambda cell: abs(cell % surface.cols - surface.cols // 2))
            for cell in safe_cells[:8]:
                self.elapsed_s += 0.43
                move_queue.play_move(Action.OPEN, cell)
        self.models.clock.handleTick()
        self.press_keys("0")
        if surface.shape.mesh:
            # The app disables antialiasing under software rendering. Match the output of a GPU.
            self.find_item("stripScene").setProperty("antialiased", True)
        self.process_events(500)

    def find_frontier_column(self) -> int:
        """Return the first mostly closed unrolled column, searching left from the centre."""
        cols, rows, tiles = self.surface.cols, self.surface.rows, list(self.board.tiles)
        columns = range(cols // 2, -cols // 2, -1)
        return next(
            column
            for column in columns
            if tiles[column % cols :: cols].count(Tile.CLOSED) > rows * 0.7
        )

    def lose_game(self) -> None:
        self.models.moveQueue.play_move(Action.FLAG, self._find_frontier_cell(is_mine=False))
        self.models.moveQueue.play_move(Action.OPEN, self._find_frontier_cell(is_mine=True))

    def take_screenshot(self) -> QImage:
        self.process_events(150)
        return self.grab_image().scaledToWidth(
            self.window.width(), Qt.TransformationMode.SmoothTransformation
        )

    def iter_scrolled_screens(self) -> Iterator[int]:
        """Scroll to the end of the page, and yield each screen's number, starting at 2."""
        screen_number = 1
        while self.is_visible("pageScroller") and not self.evaluate_expression(
            "pageScroller", "atYEnd"
        ):
            self.evaluate_expression("pageScroller", "parent.scrollTo(contentY + height * 0.9)")
            screen_number += 1
            yield screen_number

    def _find_frontier_cell(self, is_mine: bool) -> int:
        tiles, mines = self.board.tiles, self.board.mines or ()
        return next(
            cell
            for cell, neighbours in enumerate(self.surface.neighbours)
            if tiles[cell] == Tile.CLOSED
            and (cell in mines) == is_mine
            and any(tiles[neighbour] < Tile.CLOSED for neighbour in neighbours)
        )


@contextmanager
def open_screenshot_driver(
    width: int, height: int, theme: str, language: str = "en"
) -> Iterator[ScreenshotDriver]:
    with tempfile.TemporaryDirectory() as profile_directory:
        driver = ScreenshotDriver(Path(profile_directory))
        try:
            driver.resize(width, height)
            driver.set_preferences(theme=theme, muted=True, language=language)
            yield driver
        finally:
            driver.close()
