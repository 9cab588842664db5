"""Helpers that register types and declare properties for QML.

A `Property` or `Slot` declares a model as `QObject`: Qt knows the model's class only once it is
registered, which is after the import. qmllint gets a property's class from the getter's annotation.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

from PySide6 import QtQml
from PySide6.QtCore import QObject

__all__ = [
    "MODELS_URI",
    "Property",
    "ReadOnlyProperty",
    "clear_attributes_on_destroy",
    "register_creatable",
    "register_engine_singleton",
    "register_singletons",
    "register_uncreatable",
]

MODELS_URI = "Sweeper.Models"

# PySide's stubs declare the names in the qmlRegister functions as bytes, but they must be str.
_qml: Any = QtQml


class ReadOnlyProperty[T](Protocol):
    def __get__(self, model: Any, owner: Any = None) -> T: ...


if TYPE_CHECKING:

    def Property[T](
        value_type: type | str, *, notify: Any = None, constant: bool = False
    ) -> Callable[[Callable[[Any], T]], ReadOnlyProperty[T]]:
        """Qt's `Property` decorator, typed so that mypy infers the getter's return type."""

else:
    from PySide6.QtCore import Property


def register_creatable(uri: str, *classes: type[QObject]) -> None:
    """Register `classes` in the QML module `uri` as types that QML can instantiate."""
    for cls in classes:
        _qml.qmlRegisterType(cls, uri, 1, 0, cls.__name__)


def register_uncreatable(uri: str, *classes: type[QObject]) -> None:
    """Register `classes` in the QML module `uri` as types that QML cannot instantiate."""
    for cls in classes:
        reason = f"{cls.__name__} can only be instantiated in Python"
        _qml.qmlRegisterUncreatableType(cls, uri, 1, 0, cls.__name__, reason)


def register_singletons(uri: str, *classes: type[QObject]) -> None:
    """Register `classes` in the QML module `uri` as singletons that each engine instantiates."""
    for cls in classes:
        _qml.qmlRegisterSingletonType(cls, uri, 1, 0, cls.__name__)


def register_engine_singleton[T: QObject](
    uri: str, cls: type[T], get_instance: Callable[[QtQml.QQmlEngine], T]
) -> None:
    """Register `cls` in the QML module `uri` as a singleton that `get_instance` supplies."""
    _qml.qmlRegisterSingletonType(cls, uri, 1, 0, cls.__name__, get_instance)


def clear_attributes_on_destroy(qml_object: QObject) -> None:
    """Clear the attributes of `qml_object` when it is destroyed.

    PySide never frees the Python wrapper of an object that QML instantiated.
    """
    qml_object.destroyed.connect(vars(qml_object).clear)
