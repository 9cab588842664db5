"""Tests that the qmllint step checks QML against the Python types."""

import os
import subprocess
import sys
from pathlib import Path

from bootstrap import ROOT

IMPORTS_SOURCE = """
from enum import IntEnum
from PySide6.QtCore import Property, QAbstractListModel, QEnum, QObject, Signal, Slot
from PySide6.QtQml import qmlRegisterSingletonType, qmlRegisterType, qmlRegisterUncreatableType
from PySide6.QtQuick3D import QQuick3DGeometry
"""

MODELS_SOURCE = """
class Board(QAbstractListModel):
    @QEnum
    class Mood(IntEnum):
        Calm = 0

    ratio = Property(float, lambda self: 1.0, constant=True)

class Base(QObject):
    @Property(QObject, constant=True)
    def board(self) -> Board: ...

class Shell(Base):
    @Slot(int, result=list)
    def cells(self, row): ...

def register_model_types():
    qmlRegisterUncreatableType(Board, "Sample.Models", 1, 0, "Board", "Instantiated in Python")
    qmlRegisterSingletonType(Shell, "Sample.Models", 1, 0, "Shell")
"""

SCENE_SOURCE = """
from sweeper_app.models import Board

class Mesh(QQuick3DGeometry):
    changed = Signal()
    def get_board(self) -> Board | None: ...
    board = Property(QObject, get_board, lambda self, board: None, notify=changed)

def register_scene_types():
    qmlRegisterType(Mesh, "Sample.Scene", 1, 0, "Mesh")
"""

QML = """
import QtQuick3D
import Sample.Models
import Sample.Scene

Model {
    x: Shell.board.ratio + Shell.cells(Board.Calm).length
    geometry: Mesh { board: Shell.board; objectName: String(board.rowCount()) }
}
"""


def run_qmllint(directory: Path, qml: str) -> subprocess.CompletedProcess[str]:
    for name, text in {
        "sweeper_app/__init__.py": "",
        "sweeper_app/models.py": IMPORTS_SOURCE + MODELS_SOURCE,
        "sweeper_app/scene.py": IMPORTS_SOURCE + SCENE_SOURCE,
        "qml/Sample/Main.qml": qml,
    }.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text(text)
    return subprocess.run(
        [sys.executable, "-m", "checks.qmllint"],
        cwd=directory,
        env={**os.environ, "PYTHONPATH": str(ROOT / "tools")},
        capture_output=True,
        text=True,
        timeout=120,
    )


def test_qmllint_accepts_valid_qml(tmp_path):
    result = run_qmllint(tmp_path, QML)
    assert result.returncode == 0, result.stdout + result.stderr


def test_qmllint_rejects_misspelt_member_of_optional_property(tmp_path):
    result = run_qmllint(tmp_path, QML.replace("rowCount", "rowCuont"))
    assert result.returncode == 1
    assert '"rowCuont"' in result.stdout


def test_qmllint_reports_misspelt_properties_slots_and_enum_members(tmp_path):
    qml = QML.replace("ratio", "ratoi").replace("cells", "cels").replace("{ board", "{ bord")
    result = run_qmllint(tmp_path, qml.replace("Calm", "Clam"))
    assert result.returncode == 1
    for typo in "ratoi", "cels", "bord", "Clam":
        assert f'"{typo}"' in result.stdout
