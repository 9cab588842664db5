"""Detects the machine's graphics capabilities."""

import os
from functools import cache
from typing import cast

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtGui import QGuiApplication, QOffscreenSurface, QOpenGLContext
from PySide6.QtQuick import QQuickWindow, QSGRendererInterface
lazy from PySide6.QtGui import QRhiDriverInfo

from sweeper_app.models.registration import Property

_GL_RENDERER = 0x1F01
# The vendor ID and device ID of WARP, the software renderer of Windows.
_WARP_DEVICE_ID = 0x1414, 0x8C


def fall_back_to_software_rendering() -> None:
    """Call before creating a window: Qt aborts if it selects OpenGL and finds no driver."""
    if _uses_opengl() and not QOpenGLContext().create():
        QQuickWindow.setGraphicsApi(QSGRendererInterface.GraphicsApi.Software)


def _uses_opengl() -> bool:
    return (
        QQuickWindow.graphicsApi() == QSGRendererInterface.GraphicsApi.OpenGL
        and "software" not in (QQuickWindow.sceneGraphBackend(), os.environ.get("QT_QUICK_BACKEND"))
        and QGuiApplication.platformName() != "offscreen"
    )


class GraphicsModel(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._window: QQuickWindow | None = None
        self._is_cpu_device = False

    def attach_window(self, window: QQuickWindow) -> None:
        """Detect the device when `window` has a scene graph. Only OpenGL can be queried earlier."""
        if not _uses_opengl():
            self._window = window
            window.sceneGraphInitialized.connect(self._detect_device)
            self._detect_device()

    @Slot()
    def _detect_device(self) -> None:
        if self._window and self._window.isSceneGraphInitialized() and (rhi := self._window.rhi()):
            self._is_cpu_device = is_cpu_device(rhi.driverInfo())
            self.changed.emit()

    @Slot(result=bool)
    def loadScene(self) -> bool:
        """Register the 3D types, importing numpy and Qt Quick 3D. Return False if that fails."""
        try:
            from sweeper_app.render.scene_resources import register_scene_types
        except ImportError:
            return False
        register_scene_types()
        return True

    @Property(bool, notify=changed)
    def softwareRendered(self) -> bool:
        """Whether rendering runs on the CPU, where antialiasing is too slow."""
        return self._is_cpu_device or _is_software_opengl()


def is_cpu_device(device: QRhiDriverInfo) -> bool:
    # On a machine without a GPU, WARP does not report `CpuDevice` as its type.
    is_warp = (device.vendorId, device.deviceId) == _WARP_DEVICE_ID
    return is_warp or cast(object, device.deviceType) == device.DeviceType.CpuDevice


@cache
def _is_software_opengl() -> bool:
    if not _uses_opengl():
        return False
    context, surface = QOpenGLContext(), QOffscreenSurface()
    surface.create()
    if not (context.create() and context.makeCurrent(surface)):
        return True
    renderer = str(context.functions().glGetString(_GL_RENDERER)).lower()
    context.doneCurrent()
    return any(name in renderer for name in ("llvmpipe", "softpipe", "swiftshader"))
