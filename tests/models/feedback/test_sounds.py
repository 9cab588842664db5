"""Tests the sound files and `SoundPlayer`."""

import sys
import wave
from unittest.mock import Mock

import numpy as np

import make_sounds
from harness.model_actions import start_game, win_game
from sweeper_app.models.feedback.sounds import SOUND_NAMES
from sweeper_app.rules.board import Status


def test_sound_files_match_generator_and_limits_on_duration_and_amplitude():
    assert set(make_sounds.synthesize_sounds()) == set(SOUND_NAMES)
    for name, samples in make_sounds.synthesize_sounds().items():
        with wave.open(str(make_sounds.SOUNDS_DIRECTORY / f"{name}.wav")) as file:
            stored_samples = np.frombuffer(file.readframes(file.getnframes()), "<i2")
        assert np.abs(stored_samples - make_sounds.encode_pcm(samples)).max() <= 1
        assert len(stored_samples) < 1.2 * make_sounds.SAMPLE_RATE_HZ
        assert np.abs(stored_samples).max() < 0.6 * 32767


def test_player_plays_effect_for_each_move_at_set_volume_unless_muted(models):
    played_names = []
    effects = {name: Mock(play=lambda name=name: played_names.append(name)) for name in SOUND_NAMES}
    models.sounds.effects = effects
    models.settings.set("volume", 50)
    board = start_game(models, level_name="hard", seed=1)
    models.inputMapper.tap(200)
    models.inputMapper.mark(min(board.mines))
    win_game(models)
    assert (played_names[:2], played_names[-1], "open" in played_names) == (
        ["flood", "mark"],
        "win",
        True,
    )
    effects["win"].setVolume.assert_called_with(0.25)
    board = start_game(models, level_name="hard")
    models.inputMapper.tap(200)
    models.inputMapper.tap(min(board.mines))
    assert played_names.pop() == "loss"
    models.settings.set("muted", True)
    played_names.clear()
    start_game(models)
    models.inputMapper.tap(0)
    assert played_names == []


def test_game_continues_without_qt_multimedia(models, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    board = start_game(models, level_name="hard")
    models.sounds.load()
    models.inputMapper.tap(0)
    assert (models.sounds.effects, board.status) == ({}, Status.PLAYING)


def test_player_plays_only_while_output_device_is_connected(models, monkeypatch):
    multimedia = Mock()
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", multimedia)
    is_null_device = multimedia.QMediaDevices.defaultAudioOutput().isNull
    is_null_device.return_value = True
    start_game(models)
    models.sounds.load()
    (handle_outputs_changed,) = (
        multimedia.QMediaDevices().audioOutputsChanged.connect.call_args.args
    )
    for cell, (is_connected, expected_count) in enumerate([(False, 0), (True, 1), (False, 1)]):
        is_null_device.return_value = not is_connected
        handle_outputs_changed()
        models.inputMapper.mark(cell)
        assert multimedia.QSoundEffect().play.call_count == expected_count
