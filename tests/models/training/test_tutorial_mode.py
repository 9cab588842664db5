"""Tests for the step selection of `TutorialMode`, and for `LapAnimation`."""

import pytest
from PySide6.QtCore import QPointF, QVariantAnimation

from sweeper_app.artwork.highlights import Highlight
from sweeper_app.models.training.lap_animation import LapAnimation
from tests.support.profiles import FIXTURES_DIRECTORY


def start_game_on_shape(models, shape):
    """Start a new game on `shape`. Return the tutorial's title, or None if no tutorial starts."""
    models.settings.set("game", "mobius")
    models.settings.set("mobius_shape", shape)
    models.starter.startNewGame()
    assert models.game.surface.kind == shape
    return models.tutorial.title if models.tutorial.active else None


def test_tutorial_runs_once_per_shape_with_basic_steps_only_for_first_shape(open_models):
    models, shapes = open_models(), ("torus", "mobius", "klein", "cylinder")
    titles = [start_game_on_shape(models, shape) for shape in shapes]
    assert [title[:3] for title in titles] == ["1/8", "1/2", "1/3", "1/2"]
    models = open_models()
    assert [start_game_on_shape(models, shape) for shape in shapes] == [None] * 4


def test_tutorial_is_skipped_when_v1_profile_has_seen_the_shape(open_models, tmp_path):
    ini_text = (FIXTURES_DIRECTORY / "v1" / "sweeper.ini").read_text("utf-8")
    assert "guide/cybergrid" in ini_text
    (tmp_path / "sweeper.ini").write_text(ini_text.replace("guide/cybergrid", "guide/mobius"))
    models = open_models()
    assert start_game_on_shape(models, "mobius") is None
    assert start_game_on_shape(models, "torus").startswith("1/3")


@pytest.fixture
def lap_animation(models):
    """The Möbius strip's running lap animation, which tests advance with `setCurrentTime`."""
    start_game_on_shape(models, "mobius")
    animation = models.game.findChild(LapAnimation).findChild(QVariantAnimation)
    animation.start()
    return animation


def find_highlighted_positions(models, highlight):
    highlights, surface = models.game.board.highlights, models.game.surface
    return {surface.position(cell) for cell, value in highlights.items() if value == highlight}


def test_lap_animation_crosses_seam_and_highlights_neighbours(models, lap_animation):
    lap_animation.setCurrentTime(lap_animation.duration() // 2)
    assert find_highlighted_positions(models, Highlight.CURSOR) == {(0, 20)}
    assert models.camera.unrolledColumn == pytest.approx(20.5, abs=0.1)
    lap_animation.setCurrentTime(lap_animation.duration())
    assert find_highlighted_positions(models, Highlight.CLUE_0) == {(0, 0)}
    assert find_highlighted_positions(models, Highlight.CURSOR) == {(3, 0)}
    expected_neighbours = {(3, 1), (2, 0), (2, 1), (0, 39), (1, 39)}
    assert find_highlighted_positions(models, Highlight.HOVERED) == expected_neighbours
    assert models.camera.unrolledColumn == 40.5


def test_drag_releases_camera_from_lap_animation(models, lap_animation):
    lap_animation.setCurrentTime(lap_animation.duration() // 2)
    models.camera.pan(QPointF(90, 0))
    unrolled_column = models.camera.unrolledColumn
    lap_animation.setCurrentTime(lap_animation.duration())
    assert models.camera.unrolledColumn == unrolled_column
    assert find_highlighted_positions(models, Highlight.CURSOR) == {(3, 0)}


def test_exit_stops_lap_animation_and_clears_highlights(models, lap_animation):
    models.tutorial.exit()
    assert lap_animation.state() is QVariantAnimation.State.Stopped
    assert (models.game.mode.capabilities.saved, models.game.board.highlights) == (True, {})


def test_zoom_to_fit_during_start_delay_does_not_release_camera(models, lap_animation):
    models.camera.zoomToFit()
    lap_animation.setCurrentTime(lap_animation.duration())
    assert models.camera.unrolledColumn == 40.5
