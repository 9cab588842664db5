"""An eased animation between two `CameraState` values."""

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation, Signal

from sweeper_app.scene.camera_state import CameraState


class CameraAnimation(QVariantAnimation):
    # Emitted with each interpolated `CameraState`, and finally with the exact target state.
    stateReached = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._start_state = self._target_state = CameraState(0, 0)
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.valueChanged.connect(self._handle_progress)

    @property
    def running(self) -> bool:
        return self.state() is QVariantAnimation.State.Running

    @property
    def is_in_fast_phase(self) -> bool:
        return self.running and self.currentTime() < 0.5 * self.duration()

    def animate(
        self, start_state: CameraState, target_state: CameraState, duration_ms: int
    ) -> None:
        self.stop()
        self._start_state, self._target_state = start_state, target_state
        self.setCurrentTime(0)
        self.setDuration(duration_ms)
        self.start()

    def _handle_progress(self, progress: float) -> None:
        if self.running:
            self.stateReached.emit(
                self._target_state
                if progress >= 1
                else self._start_state.interpolate(self._target_state, progress)
            )
