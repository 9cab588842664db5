"""Fixtures that build the models without a window."""

import pytest

from sweeper_app.app import App
from sweeper_app.startup.window import open_profile


@pytest.fixture
def open_models(qtbot, tmp_path, fake_time, executor):
    """Return a function that builds the models. Each further call simulates an app restart."""
    apps = []

    def reopen_models():
        for app in apps:
            app.close()
        apps.append(App(open_profile(tmp_path, fake_time), fake_time, executor=executor))
        apps[-1].loadAllModels()
        return apps[-1]

    yield reopen_models
    apps[-1].close()


@pytest.fixture
def models(open_models):
    return open_models()
