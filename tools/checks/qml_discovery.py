"""Finds a package's QObject classes, and how each one is registered with QML."""

import importlib
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from types import UnionType
from typing import get_type_hints
from unittest import mock

from PySide6 import QtQml
from PySide6.QtCore import Property, QMetaObject, QObject

_REGISTRATION_FUNCTION = re.compile(r"^def (register_\w+_types)\(\)", re.MULTILINE)


@dataclass(frozen=True)
class PythonType:
    meta_object: QMetaObject
    # The C++ type of each property whose getter is annotated with a QObject subclass. Qt
    # reports these properties as plain QObject.
    property_types: dict[str, str]
    module: str | None = None  # None for a class that is not exported to QML, such as a base
    version: tuple[int, int] = (1, 0)
    element: str = ""
    creatable: bool = False
    singleton: bool = False


def discover_types(package: Path) -> list[PythonType]:
    """Call each `register_*_types()` in `package`, and describe the classes that this imports.

    Qt cannot list its registered types, so mocks record the calls to the qmlRegister functions.
    """
    sys.path.insert(0, str(package.parent))
    with (
        mock.patch.object(QtQml, "qmlRegisterType") as register_creatable,
        mock.patch.object(QtQml, "qmlRegisterUncreatableType") as register_uncreatable,
        mock.patch.object(QtQml, "qmlRegisterSingletonType") as register_singleton,
    ):
        _call_registration_functions(package)
    types = {
        cls: PythonType(
            getattr(cls, "staticMetaObject"),  # noqa: B009 (missing from the type stubs)
            _get_property_types(cls),
        )
        for cls in _iter_subclasses(QObject)
        if cls.__module__.partition(".")[0] == package.name
    }
    for function in register_creatable, register_uncreatable, register_singleton:
        for call in function.call_args_list:
            cls, module, major, minor, element, *_ = call.args
            types[cls] = replace(
                types[cls],
                module=module,
                version=(major, minor),
                element=element,
                creatable=function is register_creatable,
                singleton=function is register_singleton,
            )
    return list(types.values())


def _call_registration_functions(package: Path) -> None:
    for file in sorted(package.rglob("*.py")):
        parts = file.relative_to(package.parent).with_suffix("").parts
        for name in _REGISTRATION_FUNCTION.findall(file.read_text(encoding="utf-8")):
            getattr(importlib.import_module(".".join(parts).removesuffix(".__init__")), name)()


def _iter_subclasses(cls: type[QObject]) -> Iterator[type[QObject]]:
    for subclass in cls.__subclasses__():
        yield subclass
        yield from _iter_subclasses(subclass)


def _get_property_types(cls: type[QObject]) -> dict[str, str]:
    property_types = {}
    for name, attribute in vars(cls).items():
        if isinstance(attribute, Property):
            annotation = get_type_hints(attribute.fget).get("return")
            members = annotation.__args__ if isinstance(annotation, UnionType) else [annotation]
            for member in members:
                if isinstance(member, type) and issubclass(member, QObject):
                    property_types[name] = f"{member.__name__}*"
    return property_types
