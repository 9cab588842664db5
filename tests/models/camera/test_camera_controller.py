"""Tests the decisions of CameraController, with its requests recorded instead of drawn."""

import pytest
from PySide6.QtCore import QPointF

from sweeper_app.formats.save import Save
from sweeper_app.play.board_diagram import create_session_from_diagram
from sweeper_app.rules.board import Action
from sweeper_app.rules.registry import MOBIUS
from sweeper_app.rules.surface import Surface

ROW_COUNT, COLUMN_COUNT = 18, 48
FRONT_COLUMN, FRONT_ROW = 24, 9


def get_cell(row, column):
    return row * COLUMN_COUNT + column


def load_board(models, shape=MOBIUS, background="."):
    """Load a board whose only unfinished region has its centre at column 33, row 3."""
    rows = [background * COLUMN_COUNT] * ROW_COUNT
    rows[1] = background * 31 + "*#*" + background * 14
    surface = Surface(shape, ROW_COUNT, COLUMN_COUNT)
    models.starter.resume_game(
        Save(create_session_from_diagram(surface, rows, models.profile.create_clock()))
    )
    models.camera.setFrontPosition(FRONT_COLUMN, FRONT_ROW)
    models.cursor.move_to(FRONT_ROW, FRONT_COLUMN, False)
    models.cameraController.syncGameStatus()


def set_small_cells(models):
    models.camera.setViewportSize(320, 200, 1)


@pytest.fixture
def controller(models):
    load_board(models)
    models.cameraController.setLoadedViews(True, False)
    models.cameraController.setViewMetrics(5, 3.5, 1)
    return models.cameraController


@pytest.fixture
def targets(controller):
    """The arguments of each `targetRequested` signal."""
    requests = []
    controller.targetRequested.connect(lambda *arguments: requests.append(arguments))
    return requests


def test_zoom_to_position_targets_cell_centre_on_nearest_lap(models, controller, targets):
    controller.zoomToPosition(QPointF(20.9 + COLUMN_COUNT, 2.1))
    assert targets == [(20.5, 15.5, True)]
    assert (models.cursor.unrolled_position, models.cursor.visible) == ((15, 20), False)


@pytest.mark.parametrize(
    ("is_cursor_visible", "is_hovering", "expected"),
    [(True, True, (24.5, 9.5)), (False, True, (20.5, 2.5)), (False, False, (24.5, 9.5))],
)
def test_zoom_to_current_cell_prefers_visible_cursor_then_hovered_cell(
    models, controller, targets, is_cursor_visible, is_hovering, expected
):
    controller.zoomToPosition(QPointF(1, 1))
    targets.clear()
    models.cursor.move_to(FRONT_ROW, FRONT_COLUMN, is_cursor_visible)
    if is_hovering:
        controller.hoveredCellRequested.connect(lambda: controller.zoomToPosition(QPointF(20, 2)))
    controller.zoomToCurrentCell()
    assert targets == [(*expected, True)]


def test_reveal_does_nothing_if_all_cells_are_visible(models, controller, targets):
    controller.revealCells([get_cell(2, 30)], True)
    assert (targets, models.cursor.unrolled_position) == ([], (FRONT_ROW, FRONT_COLUMN))


@pytest.mark.parametrize(("has_ribbon", "expected_row"), [(False, 8.5), (True, 2.5)])
def test_reveal_centres_distant_rows_only_in_3d_view(
    models, controller, targets, has_ribbon, expected_row
):
    controller.setLoadedViews(True, has_ribbon)
    controller.revealCells([get_cell(2, 30), get_cell(14, 34)], False)
    assert targets == [(30.5, 2.5, True), (32.5, expected_row, True)]
    assert models.cursor.unrolled_position == (2, 30)


@pytest.mark.parametrize(
    ("message_number", "later_cell", "is_included"),
    [(1, get_cell(9, 28), True), (1, get_cell(9, 40), False), (2, get_cell(9, 28), False)],
)
def test_hint_includes_later_cells_only_in_first_message_if_they_fit(
    models, controller, message_number, later_cell, is_included
):
    cell, related_cell, message_cell = (get_cell(9, column) for column in (24, 25, 26))
    models.cursor.request_reveal(cell, [related_cell])
    expected = [cell, related_cell, message_cell, *([later_cell] if is_included else [])]
    assert (
        controller.selectHintCells(cell, message_number, [message_cell], [later_cell]) == expected
    )


@pytest.mark.parametrize(
    ("column_radius", "direction", "expected_offset"), [(4.5, 1, 5), (4.4, -1, -4), (0.2, 1, 1)]
)
def test_slide_moves_camera_and_cursor_by_rounded_radius(
    models, controller, column_radius, direction, expected_offset
):
    controller.setViewMetrics(column_radius, 3.5, 1)
    models.cursor.move_to(FRONT_ROW, FRONT_COLUMN, True)
    controller.slideView(direction)
    assert (
        models.camera.getTargetPosition().x()
        == models.cursor.unrolledColumn
        == FRONT_COLUMN + expected_offset
    )


def test_follow_cursor_shows_cursor_and_does_not_enlarge_cells(models, controller, targets):
    models.cursor.move_to(3, 30, False)
    controller.followCursor()
    assert (targets, models.cursor.visible) == ([(28, 3.5, False)], True)


@pytest.mark.parametrize(("shape", "expected_row"), [(MOBIUS, 3.5), ("torus", 3)])
def test_next_region_keeps_ribbon_zoom_and_clamps_row_unless_rows_wrap(
    models, controller, targets, shape, expected_row
):
    load_board(models, shape)
    set_small_cells(models)
    controller.setLoadedViews(False, True)
    controller.goToNextRegion()
    assert (targets, models.camera.getTargetPosition()) == ([], QPointF(33, expected_row))
    assert models.cursor.unrolled_position == (3, 33)


def test_next_region_zooms_in_if_cells_are_unreadable(models, controller, targets):
    set_small_cells(models)
    controller.goToNextRegion()
    assert targets == [(33, 3.5, True)]


def test_next_region_does_nothing_without_view(models, controller, targets):
    controller.detachViews()
    controller.goToNextRegion()
    assert (targets, models.camera.getTargetPosition()) == ([], QPointF(FRONT_COLUMN, FRONT_ROW))


@pytest.mark.parametrize(
    ("has_ribbon", "ui_scale", "expected"),
    [(False, 1, [(30.5, 1.5, True)]), (True, 1, []), (False, 0.01, [])],
)
def test_only_first_opened_cell_zooms_3d_view_if_too_small(
    models, controller, targets, has_ribbon, ui_scale, expected
):
    load_board(models, background="#")
    set_small_cells(models)
    controller.setLoadedViews(True, has_ribbon)
    controller.setViewMetrics(5, 3.5, ui_scale)
    for action, column in (Action.FLAG, 31), (Action.OPEN, 30), (Action.OPEN, 32):
        models.moveQueue.play_move(action, get_cell(1, column))
        controller.handleMove(get_cell(1, column))
    assert targets == expected


@pytest.mark.parametrize("is_zoomed_in", [False, True])
def test_switch_to_ribbon_transfers_position_and_zoom(models, controller, targets, is_zoomed_in):
    if is_zoomed_in:
        models.camera.zoomToCloseUp(FRONT_COLUMN, FRONT_ROW)
    controller.sceneFitRequested.connect(models.camera.zoomToFit)
    controller.setLoadedViews(True, True)
    controller.switchToRibbon()
    assert targets == [(FRONT_COLUMN, FRONT_ROW, is_zoomed_in)]
    assert not models.camera.isCloseUp


def test_switch_to_ribbon_ignores_3d_view_of_previous_screen(controller, targets):
    controller.detachViews()
    controller.setLoadedViews(False, True)
    controller.setLoadedViews(True, True)
    controller.switchToRibbon()
    assert targets == []
