"""Writes the `qmldir` and `.qmltypes` files that describe the Python types to qmllint.

The descriptions come from the runtime meta-objects, which QML also uses. `pyside6-metaobjectdump`
only parses the source: it does not map `float` and `list` to C++ types, omits signal parameter
names, and does not recognise the Quick 3D classes as QObjects.
"""

import json
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QByteArray, QMetaEnum, QMetaMethod, QMetaProperty

from checks.qml_discovery import PythonType

# The QML modules that describe the Qt classes which the Python types inherit or reference.
QT_MODULES = ["QtQuick", "QtQuick3D"]


def write_modules(types: list[PythonType], import_path: Path) -> None:
    for module in {python_type.module for python_type in types if python_type.module}:
        module_directory = import_path.joinpath(*module.split("."))
        module_directory.mkdir(parents=True, exist_ok=True)
        qmldir = [f"module {module}", "typeinfo python.qmltypes"]
        qmldir += [f"depends {dependency}" for dependency in QT_MODULES]
        (module_directory / "qmldir").write_text("\n".join(qmldir) + "\n", encoding="utf-8")
        # Each module describes all the types and exports its own, because qmllint loses types
        # between modules that depend on each other.
        components = [
            _format_component(python_type, exported=python_type.module == module)
            for python_type in types
        ]
        text = "import QtQuick.tooling 1.2\n" + _format_block("Module", *components)
        (module_directory / "python.qmltypes").write_text(text, encoding="utf-8")


def _format_component(python_type: PythonType, exported: bool) -> str:
    meta = python_type.meta_object
    major, minor = python_type.version
    export_fields = {
        "exports": [f"{python_type.module}/{python_type.element} {major}.{minor}"],
        "exportMetaObjectRevisions": [major << 8 | minor],
        "isCreatable": python_type.creatable,
        "isSingleton": python_type.singleton,
    }
    return _format_block(
        "Component",
        *(
            _format_enum(meta.enumerator(i))
            for i in range(meta.enumeratorOffset(), meta.enumeratorCount())
        ),
        *(
            _format_property(meta.property(i), python_type.property_types)
            for i in range(meta.propertyOffset(), meta.propertyCount())
        ),
        *(_format_method(meta.method(i)) for i in range(meta.methodOffset(), meta.methodCount())),
        name=meta.className(),
        prototype=_get_prototype_name(str(meta.superClass().className())),
        accessSemantics="reference",
        **(export_fields if exported else {}),
    )


def _get_prototype_name(base_name: str) -> str:
    """Substitute `QWindow` for its subclass `QRasterWindow`, which no QML module describes."""
    return "QWindow" if base_name == "QRasterWindow" else base_name


def _format_enum(enum: QMetaEnum) -> str:
    keys = [enum.key(i) for i in range(enum.keyCount())]
    return _format_block(
        "Enum", name=enum.name(), isFlag=enum.isFlag(), isScoped=enum.isScoped(), values=keys
    )


def _format_property(meta_property: QMetaProperty, annotated_types: dict[str, str]) -> str:
    notify_fields = {}
    if meta_property.hasNotifySignal():
        notify_fields["notify"] = _decode_name(meta_property.notifySignal().name())
    return _format_block(
        "Property",
        name=meta_property.name(),
        isReadonly=not meta_property.isWritable(),
        isPropertyConstant=meta_property.isConstant(),
        **_build_type_fields(
            annotated_types.get(str(meta_property.name()), str(meta_property.typeName()))
        ),
        **notify_fields,
    )


def _format_method(method: QMetaMethod) -> str:
    kind = "Signal" if method.methodType() == QMetaMethod.MethodType.Signal else "Method"
    return_type_fields = _build_type_fields(str(method.typeName() or "void"))
    return _format_block(
        kind, *_format_parameters(method), name=_decode_name(method.name()), **return_type_fields
    )


def _format_parameters(method: QMetaMethod) -> Iterator[str]:
    for name, cpp_type in zip(method.parameterNames(), method.parameterTypes(), strict=True):
        yield _format_block(
            "Parameter", name=_decode_name(name), **_build_type_fields(_decode_name(cpp_type))
        )


def _build_type_fields(cpp_type: str) -> dict[str, object]:
    return {"type": cpp_type.removesuffix("*"), "isPointer": cpp_type.endswith("*")}


def _decode_name(data: QByteArray) -> str:
    return bytes(data.data()).decode()


def _format_block(kind: str, /, *children: str, **fields: object) -> str:
    lines = [f"{name}: {json.dumps(value)}" for name, value in fields.items()]
    return "\n".join([f"{kind} {{", *lines, *children, "}"])
