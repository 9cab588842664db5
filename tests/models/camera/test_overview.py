"""Tests that `OverviewModel` uses only visible tiles, and identifies regions but never cells."""

import random

import pytest
from PySide6.QtCore import QPointF

from sweeper_app.artwork.themes import DARK
from sweeper_app.formats.save import Save
from sweeper_app.play.board_diagram import create_session_from_diagram
from sweeper_app.rules.board import Action
from sweeper_app.rules.registry import MOBIUS, list_game_shapes
from sweeper_app.rules.surface import Surface

LOOPING_SHAPES = [shape.name for shape in list_game_shapes("mobius")]
VISIBLE_RADIUS = QPointF(5, 3.5)


def load_board(models, shape, *patches):
    """Load an open 18 x 48 board. Each patch is (row, column, space-separated diagram rows)."""
    characters = [["."] * 48 for _ in range(18)]
    for row, col, patch in patches:
        for row_offset, line in enumerate(patch.split()):
            characters[row + row_offset][col : col + len(line)] = line
    diagram = ["".join(line) for line in characters]
    surface = Surface(shape, 18, 48)
    session = create_session_from_diagram(surface, diagram, models.profile.create_clock())
    models.starter.resume_game(Save(session))


def visit_regions(models, count, start_position=None):
    """Yield the centre and the board's highlights after each of `count` visits."""
    position = start_position or QPointF(24, 9)
    for _ in range(count):
        position = models.overview.visitNextRegion(position, VISIBLE_RADIUS, True)
        yield position, dict(models.game.board.highlights)


def collect_outputs(models):
    overview, narrations = models.overview, []
    for cell in range(models.game.surface.size):
        models.cursor.move_to(*models.game.surface.position(cell), False)
        narrations.append(models.narrator.cursorText)
    progress = overview.clearedPercent, overview.endgameCellCount, overview.unfinishedRegions
    return overview.image.copy(), progress, list(visit_regions(models, 3)), narrations


@pytest.mark.parametrize("shape", LOOPING_SHAPES)
def test_overview_is_identical_for_layouts_with_same_visible_tiles(models, shape):
    outputs, tiles = [], []
    for enclosed_cells in "*#", "#*", "Ff", "fF":
        load_board(models, shape, (4, 4, f"**** *{enclosed_cells}* ****"), (12, 30, "*#*"))
        tiles.append(models.game.board.tiles)
        outputs.append(collect_outputs(models))
    assert tiles[0] == tiles[1] != tiles[2] == tiles[3]
    assert outputs[0] == outputs[1] != outputs[2] == outputs[3]


def test_overview_image_shows_flags_but_not_unflagged_mines(models):
    load_board(models, MOBIUS, (3, 3, "*"), (3, 9, "F"), (9, 20, "*#*"), (9, 30, "*f*"))
    image = models.overview.image
    closed_colours = {image.pixelColor(x, y).name() for x, y in ((3, 3), (20, 9), (21, 9))}
    flag_colours = {image.pixelColor(x, y).name() for x, y in ((9, 3), (31, 9))}
    assert (closed_colours, flag_colours) == ({DARK.chip_top}, {DARK.flag})


def test_region_marker_and_visit_do_not_depend_on_cell_position_in_region(models):
    outputs = []
    for row, col in (6, 12), (8, 14), (11, 15):
        load_board(models, "torus", (row, col, "*#*"))
        outputs.append((models.overview.unfinishedRegions, list(visit_regions(models, 1))))
    assert outputs[0] == outputs[1] == outputs[2]
    _, [(_, highlights)] = outputs[0]
    assert len(highlights) == 36


def test_remaining_safe_cells_are_counted_only_in_endgame(models, qtbot):
    load_board(models, MOBIUS, (0, 0, " ".join(["*#" * 6] * 18)))
    assert (models.overview.endgameCellCount, models.overview.unfinishedRegions) == (0, [])
    load_board(models, MOBIUS, (2, 2, "*#*"), (14, 40, "*#*"))
    assert (models.overview.endgameCellCount, len(models.overview.unfinishedRegions)) == (2, 2)
    for cell, expected_count in ((2 * 48 + 3, 1), (14 * 48 + 41, 0)):
        with qtbot.waitSignal(models.overview.unfinishedRegionsChanged):
            models.moveQueue.play_move(Action.OPEN, cell)
        assert models.overview.endgameCellCount == expected_count
    assert models.overview.unfinishedRegions == []


@pytest.mark.parametrize("shape", LOOPING_SHAPES)
def test_visit_next_region_shows_every_safe_cell_within_one_cycle(models, shape):
    rng = random.Random(shape)
    for _ in range(10):
        positions = [(rng.randrange(18), col + rng.randrange(4)) for col in range(0, 48, 8)]
        load_board(models, shape, *((row, col, "*#*") for row, col in positions))
        topology = models.game.surface.topology
        unseen_cells = {row * 48 + col + 1 for row, col in positions}
        start = QPointF(rng.uniform(-99, 99), rng.uniform(0, 18))
        for centre, _ in visit_regions(models, len(models.overview.unfinishedRegions), start):
            for cell in list(unseen_cells):
                row, column = topology.find_nearest_position(cell, centre.y(), centre.x())
                offset = QPointF(column + 0.5, row + 0.5) - centre
                if abs(offset.x()) <= VISIBLE_RADIUS.x() and abs(offset.y()) <= VISIBLE_RADIUS.y():
                    unseen_cells.remove(cell)
        assert not unseen_cells
