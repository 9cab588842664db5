"""Runs the app in this process, and drives it with Qt mouse, touch and key events."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import override

from PySide6.QtCore import (
    QCoreApplication,
    QEvent,
    QMetaObject,
    QPoint,
    QPointF,
    QSize,
    Qt,
    QTimer,
    QVariantAnimation,
)
from PySide6.QtGui import QCursor, QGuiApplication, QKeySequence, QPointingDevice, QWheelEvent
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtTest import QTest

from harness.app_window import AppWindow
from sweeper_app.app import App
from sweeper_app.formats.save import Save
from sweeper_app.models.camera.camera_animation import CameraAnimation
from sweeper_app.models.jobs import Executor
from sweeper_app.play.board_diagram import create_session_from_diagram
from sweeper_app.rules.registry import FLAT
from sweeper_app.rules.surface import Surface
from sweeper_app.startup.launch import LaunchOptions
from sweeper_app.startup.window import apply_launch_options, close_app, load_window, open_profile

LEFT = Qt.MouseButton.LeftButton
RIGHT = Qt.MouseButton.RightButton
MIDDLE = Qt.MouseButton.MiddleButton
NO_MODIFIER = Qt.KeyboardModifier.NoModifier
# A cell index, an item's `objectName`, or a point in window coordinates.
Target = int | str | QPoint

# QML caches types by meta-object address, and PySide creates a meta-object for some instances.
# Retain each `App`, so that a later one cannot reuse a freed address and hit a stale cache entry.
_retained_apps: list[App] = []
_touch_devices: list[QPointingDevice] = []


class AppDriver(AppWindow):
    """Requires `QSG_RENDER_LOOP=basic`: with the threaded loop, waits hang on the 3D scene."""

    def __init__(
        self,
        profile_directory: Path,
        launch: LaunchOptions | None = None,
        get_time: Callable[[], float] = time.monotonic,
        executor: Executor | None = None,
    ) -> None:
        QCursor.setPos(5000, 5000)  # prevent hover events from the system pointer
        models = App(open_profile(profile_directory, get_time), get_time, executor=executor)
        _retained_apps.append(models)
        is_first_start = models.settings.preferences.window_geometry[2:4] in ([], [1280, 800])
        apply_launch_options(models, launch or LaunchOptions())
        engine = QQmlApplicationEngine()
        load_window(models, engine)
        super().__init__(models, engine)
        self.is_closed = False
        self._input_time_s = 0.0
        self.models.pointer.get_time = lambda: self._input_time_s
        # Windows limits a window to the screen size unless it has an explicit maximum size.
        self.window.setMaximumSize(QSize(4000, 4000))
        if is_first_start:  # use a fixed geometry, independent of the screen size
            self.window.showNormal()
            self.window.setGeometry(10, 40, 1280, 800)
        self.window.requestActivate()
        self.wait_until(lambda: self.window.isExposed() and self.window.isActive())
        if not _touch_devices:
            _touch_devices.append(QTest.createTouchDevice())
        self.set_touch_device(_touch_devices[0])
        self._touch_points: dict[int, QPoint] = {}
        self.wait_until(lambda: self.evaluate_expression(self.window, "FirstFrame.rendered"))
        self.render_frame()

    def close(self) -> None:
        if not self.is_closed:
            self.is_closed = True
            self.window.close()
            close_app(self.models, self.engine)

    def process_events(self, duration_ms: int = 0) -> None:
        """Tests must use `wait_until` instead of a nonzero `duration_ms`."""
        QTest.qWait(duration_ms)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait_until(self, condition: Callable[[], object], timeout_s: float = 20) -> None:
        deadline = time.monotonic() + timeout_s
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"{condition!r} was still false after {timeout_s} s")
            self.process_events(2)

    def render_frame(self) -> None:
        """Deliver pending input events, update the layout and render one frame."""
        self.process_events()
        # Qt Quick defers touch moves until an update request; `grabWindow` does not send one.
        QCoreApplication.sendEvent(self.window, QEvent(QEvent.Type.UpdateRequest))

    def advance_animations(self, tick_count: int = 1) -> None:
        """Wait for `tick_count` animation ticks, for example to verify that nothing moves."""
        ticks: list[float] = []
        animation = QVariantAnimation(duration=60_000, startValue=0.0, endValue=1.0)
        animation.valueChanged.connect(ticks.append)
        animation.start()
        self.wait_until(lambda: len(ticks) >= tick_count)
        animation.stop()

    def wait_for_idle(self) -> None:
        """Wait until the view is static. Animations are skipped; inertial scrolling is not."""
        previous_state = None
        self.render_frame()
        self._finish_animations()
        # The idle rotation of a new or won board counts as static.
        while self.is_animating() or (
            previous_state != (previous_state := self.get_view_state())
            and not self.models.camera.idling
        ):
            self.render_frame()
            self._finish_animations()

    def _finish_animations(self) -> None:
        for camera_animation in self.models.camera.findChildren(CameraAnimation):
            if camera_animation.running:
                camera_animation.setCurrentTime(camera_animation.duration())
        for animation in self.list_running_animations():
            if animation.inherits("QQuickAbstractAnimation"):
                QMetaObject.invokeMethod(animation, "complete")
        self.process_events()

    def wait_for_progress_page(self) -> None:
        """Wait until the Progress page has loaded its data and no review is pending."""
        history, reviewer = self.models.history, self.models.backgroundReviewer
        loaders = (
            history.statistics_model,
            history.game_list,
            self.models.bestTimes,
            self.models.report,
        )
        self.wait_until(
            lambda: not any(loader.loading for loader in loaders) and not reviewer.pending_count
        )
        self.render_frame()

    def skip_input_guard(self) -> None:
        """End the result dialog's input guard immediately."""
        for timer in self.models.resultDialog.findChildren(QTimer):
            if timer.isActive():
                timer.stop()
                timer.timeout.emit()
        self.render_frame()

    def resize(self, width: int, height: int) -> None:
        self.window.resize(width, height)
        self.wait_until(lambda: self.window.contentItem().size().toTuple() == (width, height))
        self.advance_animations()
        self.render_frame()

    def set_preferences(self, **preferences: object) -> None:
        for name, value in preferences.items():
            self.models.settings.set(name, value)
        self.render_frame()

    def load_diagram(self, diagram: Sequence[str], kind: str = FLAT) -> None:
        """Replace the current game with the position that `diagram` describes."""
        surface = Surface(kind, len(diagram), len(diagram[0]))
        session = create_session_from_diagram(surface, diagram, self.models.profile.create_clock())
        self.models.starter.resume_game(Save(session))
        self.render_frame()

    @override
    def locate_item(self, name: str) -> QPoint:
        """Render a frame first, because Qt Quick positions a new item only at the next frame."""
        self.render_frame()
        return super().locate_item(name)

    def locate_target(self, target: Target) -> QPoint:
        if isinstance(target, QPoint):
            return target
        return self.locate_item(target) if isinstance(target, str) else self.locate_cell(target)

    def press(
        self,
        target: Target,
        button: Qt.MouseButton = LEFT,
        modifiers: Qt.KeyboardModifier = NO_MODIFIER,
    ) -> None:
        QTest.mousePress(self.window, button, modifiers, self.locate_target(target))

    def release(
        self,
        target: Target,
        button: Qt.MouseButton = LEFT,
        modifiers: Qt.KeyboardModifier = NO_MODIFIER,
    ) -> None:
        QTest.mouseRelease(self.window, button, modifiers, self.locate_target(target))
        self.process_events()

    def click(
        self,
        target: Target,
        button: Qt.MouseButton = LEFT,
        modifiers: Qt.KeyboardModifier = NO_MODIFIER,
    ) -> None:
        QTest.mouseClick(self.window, button, modifiers, self.locate_target(target))
        self.process_events()
        if isinstance(target, str):
            self.render_frame()

    def move_mouse(self, target: Target) -> None:
        QTest.mouseMove(self.window, self.locate_target(target))

    def drag(self, start: Target, offset: QPoint, pause_ms: int = 200) -> None:
        """Drag by `offset`. Pausing for `pause_ms` before release prevents inertial scrolling."""
        origin = self.locate_target(start)
        self.press(origin)
        for step in range(1, 5):
            self.advance_input_time(16)
            self.move_mouse(origin + offset * step / 4)
        self._finish_animations()
        self.advance_input_time(pause_ms)
        self.release(origin + offset)

    def turn_wheel(
        self, target: Target, notches: int, modifiers: Qt.KeyboardModifier = NO_MODIFIER
    ) -> None:
        point, no_button = QPointF(self.locate_target(target)), Qt.MouseButton.NoButton
        angle_delta, phase = QPoint(0, 120 * notches), Qt.ScrollPhase.NoScrollPhase
        event = QWheelEvent(point, point, QPoint(), angle_delta, no_button, modifiers, phase, False)
        QCoreApplication.sendEvent(self.window, event)
        self._finish_zoom_animation()

    def scroll(
        self,
        target: Target,
        pixel_delta: QPoint,
        phase: Qt.ScrollPhase,
        modifiers: Qt.KeyboardModifier = NO_MODIFIER,
    ) -> None:
        """Send one touchpad scroll event, in the format of macOS and Wayland."""
        point, buttons = QPointF(self.locate_target(target)), QGuiApplication.mouseButtons()
        event = QWheelEvent(
            point, point, pixel_delta, pixel_delta * 2, buttons, modifiers, phase, False
        )
        QCoreApplication.sendEvent(self.window, event)
        self._finish_zoom_animation()

    def _finish_zoom_animation(self) -> None:
        """Skip the camera animation that each wheel notch starts on a 3D board."""
        self.process_events()
        if self.models.camera.is_animating:
            self._finish_animations()

    def advance_input_time(self, duration_ms: float) -> None:
        """Advance the fake gesture clock. Real time could turn a slow tap into a long press."""
        self._input_time_s += duration_ms / 1000
        self.models.pointer.handle_deadline()

    def press_keys(self, *key_names: str) -> None:
        for name in key_names:
            combination = QKeySequence(name)[0]  # type: ignore[index]
            QTest.keyClick(self.window, combination.key(), combination.keyboardModifiers())
            self.process_events()

    def set_touch_device(self, device: QPointingDevice) -> None:
        self.touchscreen = device
        self._touch_sequence = QTest.touchEvent(self.window, device, False)

    def set_touch_points(self, touch_points: dict[int, QPoint], render: bool = True) -> None:
        """Press the new IDs in `touch_points`, move the existing ones and release the absent."""
        for touch_id, point in (self._touch_points | touch_points).items():
            if touch_id not in touch_points:
                self._touch_sequence.release(touch_id, point)
            elif touch_id not in self._touch_points:
                self._touch_sequence.press(touch_id, point)
            else:
                self._touch_sequence.move(touch_id, point)
        self._touch_sequence.commit(False)
        self._touch_points = dict(touch_points)
        if render:
            self.render_frame()

    def long_press(self, target: Target, duration_ms: float = 1000) -> None:
        self.set_touch_points({0: self.locate_target(target)})
        self.advance_input_time(duration_ms)
        self.set_touch_points({})

    def tap(self, target: Target) -> None:
        self.set_touch_points({0: self.locate_target(target)}, render=False)
        self.set_touch_points({})
