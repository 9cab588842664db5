"""Notifications: short messages displayed at the bottom of the screen that posted them."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from sweeper_app.models.registration import Property
from sweeper_app.models.shell.navigation import NavigationModel
from sweeper_app.storage.errors import StorageErrorEvent, StorageErrorKind
from sweeper_app.storage.profile import Profile


class NotificationAction(NamedTuple):
    """An optional button on a notification."""

    label: str
    callback: Callable[[], None]


class Notification(NamedTuple):
    text: str
    # A warning stays until it is dismissed. Other notifications time out.
    warning: bool
    undo: Callable[[], None] | None
    action: NotificationAction | None
    screen: str
    # A persistent notification outlives `screen`, and is also visible in the menu and the game.
    persistent: bool


class NotificationModel(QObject):
    changed = Signal()
    undone = Signal()
    # Carries text for the screen reader.
    announced = Signal(str)
    # May be emitted from any thread.
    _storageErrorReported = Signal(object)

    def __init__(self, profile: Profile, navigation: NavigationModel) -> None:
        super().__init__(navigation)
        self._navigation = navigation
        self.by_topic: dict[str, Notification] = {}
        # The menu triggers no writes, so without retries a resolved write error would stay visible.
        self._retry_timer = QTimer(self, interval=2000)
        self._retry_timer.timeout.connect(lambda: profile.start_pending_write())
        self._storageErrorReported.connect(self._post_storage_error)
        navigation.changed.connect(self._handle_screen_change)
        profile.set_error_listener(self._storageErrorReported.emit)

    @Property(list, notify=changed)
    def visibleItems(self) -> list[dict[str, Any]]:
        return [
            {
                "topic": topic,
                "text": notification.text,
                "isWarning": notification.warning,
                "canUndo": notification.undo is not None,
                "actionLabel": notification.action.label if notification.action else "",
            }
            for topic, notification in self._select_visible().items()
        ]

    def post(
        self,
        topic: str,
        text: str,
        warning: bool = False,
        undo: Callable[[], None] | None = None,
        action: NotificationAction | None = None,
        persistent: bool = False,
    ) -> None:
        """Show a notification, replacing any other with the same `topic`."""
        self.by_topic.pop(topic, None)  # reinserting keeps `by_topic` in posting order
        screen = self._navigation.screens[-1]
        self.by_topic[topic] = Notification(text, warning, undo, action, screen, persistent)
        self.changed.emit()
        self.announce(text)

    def announce(self, text: str) -> None:
        """Send `text` to the screen reader without displaying it."""
        self.announced.emit(text)

    @Slot(str)
    def dismiss(self, topic: str) -> None:
        if self.by_topic.pop(topic, None):
            self.changed.emit()

    def dismiss_transient(self) -> None:
        """Dismiss the visible notifications that would time out, which excludes warnings."""
        for topic, notification in self._select_visible().items():
            if not notification.warning:
                self.dismiss(topic)

    @Slot(str)
    def triggerAction(self, topic: str) -> None:
        if (notification := self.by_topic.get(topic)) and notification.action:
            self.dismiss(topic)
            notification.action.callback()

    @Slot(result=bool)
    def undo(self) -> bool:
        """Call `undo` of the newest visible notification that has one. Return False if none has."""
        for topic, notification in reversed(self._select_visible().items()):
            if notification.undo:
                self.dismiss(topic)
                notification.undo()
                self.undone.emit()
                return True
        return False

    def _select_visible(self) -> dict[str, Notification]:
        screen, page = self._navigation.screens[-1], self._navigation.page
        return {
            topic: notification
            for topic, notification in self.by_topic.items()
            if notification.screen == screen or (notification.persistent and not page)
        }

    def _handle_screen_change(self) -> None:
        """Drop non-persistent notifications whose screen was closed, but not merely covered."""
        if self.by_topic:
            screens = self._navigation.screens
            self.by_topic = {
                topic: notification
                for topic, notification in self.by_topic.items()
                if notification.persistent or notification.screen in screens
            }
            self.changed.emit()

    @Slot(object)
    def _post_storage_error(self, error: StorageErrorEvent) -> None:
        if error.is_resolved:
            self._retry_timer.stop()
            self.dismiss(error.kind.name)
            return
        if error.kind is StorageErrorKind.UNWRITABLE:
            self._retry_timer.start()
        texts = {
            StorageErrorKind.CORRUPT: self.tr(
                "Part of your profile was damaged. The rest is in use, and the old file is "
                "kept as %1"
            ),
            StorageErrorKind.NEWER_VERSION: self.tr(
                "Your profile is from a newer Sweeper. Update Sweeper to use it. Until then you "
                "can play, but nothing is saved."
            ),
            StorageErrorKind.UNREADABLE: self.tr(
                "Your profile cannot be read (%1). You can play, but nothing is saved."
            ),
            StorageErrorKind.UNWRITABLE: self.tr(
                "Sweeper cannot save (%1). You can play on, and it will keep trying."
            ),
        }
        text = texts[error.kind].replace("%1", error.detail)
        self.post(error.kind.name, text, warning=True, persistent=True)
