"""Tests the construction, ownership and shutdown of the models in `App`."""

import threading

import pytest
import shiboken6
from PySide6.QtCore import QObject, QTimer

from harness.model_actions import start_game
from sweeper_app.app import App
from sweeper_app.input.commands import CommandContext, resolve_command
from sweeper_app.models.shell.key_actions import build_key_actions
from sweeper_app.startup.window import open_profile


def test_app_owns_all_models_and_builds_each_once(models):
    built_models = models.build_models()
    assert set(built_models) <= set(models.findChildren(QObject))
    meta_object = models.metaObject()
    indices = range(meta_object.propertyOffset(), meta_object.propertyCount())
    names = [meta_object.property(index).name() for index in indices]
    assert [models.property(name) for name in names] == built_models


def test_flush_and_close_do_not_build_game_model(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr("sweeper_app.app.CurrentGame", lambda *_: pytest.fail("CurrentGame built"))
    app = App(open_profile(tmp_path))
    app.flush_saves()
    app.close()


def test_router_has_handler_for_every_command(models):
    contexts = [CommandContext(True)]
    contexts += [CommandContext(True)._replace(**{name: True}) for name in CommandContext._fields]
    commands = {
        resolve_command(action, context)
        for action in (*build_key_actions(), "back", "leave")
        for context in contexts
    }
    assert commands - {""} == set(models.commands.handlers)


@pytest.mark.threads
def test_close_cancels_jobs_and_deletes_all_objects(models):
    start_game(models)
    models.inputMapper.tap(40)
    children, work_started, work_finished = (
        models.findChildren(QObject),
        threading.Event(),
        threading.Event(),
    )
    assert any(child.isActive() for child in children if isinstance(child, QTimer))

    def run_until_cancelled(is_cancelled):
        work_started.set()
        while not is_cancelled():
            pass
        work_finished.set()

    models.coach.job.start(run_until_cancelled, pytest.fail)
    assert work_started.wait(20)
    models.close()
    assert work_finished.is_set()
    assert not any(map(shiboken6.isValid, [models, *children]))


def test_settings_set_raises_key_error_for_unknown_key(models):
    with pytest.raises(KeyError, match="volme"):
        models.settings.set("volme", 10)
