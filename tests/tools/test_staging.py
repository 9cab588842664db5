"""Tests of the staged copy that runs on the fallback Python, and of when a build uses it."""

import ast
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import package
from bootstrap import FALLBACK_PYTHON, ROOT
from bootstrap.staging import remove_lazy_keywords, stage_checkout

pytestmark = pytest.mark.skipif(
    "is_lazy" not in ast.Import._fields, reason="staging requires a Python that parses lazy imports"
)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("lazy import a.b as c\n", "import a.b as c\n"),
        ("lazy from . import (\n    a,\n)\n", "from . import (\n    a,\n)\n"),
        ("if a:\r\n    lazy\timport b\r\n", "if a:\r\n    import b\r\n"),
        ("a = 'ö lazy '; lazy import b; lazy import c", "a = 'ö lazy '; import b; import c"),
        ("lazy \\\n    import a\n", "import a\n"),
        ("lazy from lazy import lazy\n", "from lazy import lazy\n"),
    ],
)
def test_remove_lazy_keywords_makes_imports_eager(source, expected):
    assert remove_lazy_keywords(source.encode()) == expected.encode()


@pytest.mark.parametrize(
    "source",
    [b'"""\nlazy import a\n"""', b"# lazy import a", b"from lazy import a", b"raise lazy from a"],
)
def test_remove_lazy_keywords_preserves_strings_comments_and_identifiers(source):
    assert remove_lazy_keywords(source) == source


def test_stage_checkout_replaces_target_and_omits_build_output(tmp_path):
    for name in "app/build/a.py", "app/__pycache__/a.pyc", ".venv/b.py", "build/source/stale.py":
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text("lazy import json")
    target_directory = stage_checkout(tmp_path / "build/source", tmp_path)
    assert {path.name for path in target_directory.rglob("*.*")} == {"a.py", ".staged"}
    assert (target_directory / "app/build/a.py").read_text() == "import json"
    assert (tmp_path / "app/build/a.py").read_text() == "lazy import json"


@pytest.fixture(scope="module")
def staged_directory(tmp_path_factory):
    return stage_checkout(tmp_path_factory.mktemp("staged"))


def run_python(code: str, cwd: Path) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-E", "-c", code]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=60)


def test_staged_copy_parses_on_fallback_python(staged_directory):
    for path in staged_directory.rglob("*.py"):
        ast.parse(path.read_bytes(), path, feature_version=FALLBACK_PYTHON)


def test_entry_script_has_no_lazy_import():
    """Nuitka compiles the entry script to C, and cannot compile a lazy import."""
    source = (ROOT / "resources/packaging/sweeper.py").read_bytes()
    assert remove_lazy_keywords(source) == source


def test_staged_entry_point_imports_without_cycle_or_sound_libraries(staged_directory):
    """QtMultimedia links to optional system libraries, so it must not be imported at startup."""
    code = "import sys, sweeper_app.cli.main; print('PySide6.QtMultimedia' in sys.modules)"
    result = run_python(code, staged_directory)
    assert result.stdout == "False\n", result.stderr


def test_bootstrap_accepts_fallback_python_only_in_staged_copy(staged_directory):
    code = f"import pathlib, sys; sys.version_info = {FALLBACK_PYTHON}; import bootstrap"
    assert run_python(code, staged_directory / "tools").returncode == 0
    assert "needs Python 3.15" in run_python(code, ROOT / "tools").stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux builds fall back")
@pytest.mark.parametrize(
    ("filename", "uses_fallback"),
    [("libpython.so.1.0", False), ("config/libpython.a", False), ("libother.so", True)],
)
def test_prepare_build_falls_back_only_without_libpython(
    tmp_path, monkeypatch, filename, uses_fallback
):
    (tmp_path / "config").mkdir()
    (tmp_path / filename).touch()
    variables = {"LIBDIR": str(tmp_path), "LIBPL": str(tmp_path / "config")}
    variables |= {"INSTSONAME": "libpython.so.1.0", "LIBRARY": "libpython.a"}
    monkeypatch.setattr(sysconfig, "get_config_vars", lambda: variables)
    monkeypatch.setattr(package, "install_fallback_python", lambda: tmp_path / "python")
    monkeypatch.setattr(package, "stage_checkout", lambda directory: directory)
    environment, source_directory = package.prepare_build()
    assert (environment.directory.name == "fallback-environment") == uses_fallback
    assert (source_directory != ROOT) == uses_fallback
