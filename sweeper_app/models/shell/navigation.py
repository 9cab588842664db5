"""Tracks the current screen: the menu or a game, below a stack of pages."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot

from sweeper_app.models.registration import Property
from sweeper_app.models.shell.screens import PAGES


class BackStackEntry(NamedTuple):
    """The state before a board was opened, which `NavigationModel.navigateBack` restores."""

    pages: list[str]
    # Reloads the covered board. None if the board was opened over the menu.
    restore_board: Callable[[], None] | None


class NavigationModel(QObject):
    """Has no dependency on the game models, so that the menu loads without them."""

    changed = Signal()
    gameAboutToLoad = Signal()
    leaveRequested = Signal()
    quitRequested = Signal()
    raiseRequested = Signal()
    fullScreenRequested = Signal()
    # The argument is the name that was passed to `setPopupOpen`.
    popupCloseRequested = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._playing = self._minimised = False
        self._pages: list[str] = []
        self._scroll_positions: dict[str, float] = {}
        self._back_stack: list[BackStackEntry] = []
        self._open_popups: list[str] = []

    @property
    def is_game_visible(self) -> bool:
        return self._playing and not self._pages and not self._minimised

    @property
    def screens(self) -> list[str]:
        """The names of the open screens, from bottom to top. Only the last is visible."""
        return ["game" if self._playing else "menu", *(self._pages if self.page else ())]

    @Property(bool, notify=changed)
    def playing(self) -> bool:
        return self._playing

    @Property(str, notify=changed)
    def page(self) -> str:
        return self._pages[-1] if self._pages else ""

    @Property(str, notify=changed)
    def pageFile(self) -> str:
        return PAGES.get(self.page, "")

    @Slot(str)
    def openPage(self, page: str) -> None:
        if page in self._pages:
            self._pages.remove(page)
        self._pages.append(page)
        self._scroll_positions.pop(page, None)
        self.changed.emit()

    @Slot(str, float)
    def saveScrollPosition(self, page: str, position_px: float) -> None:
        self._scroll_positions[page] = position_px

    @Slot(str, result=float)
    def getScrollPosition(self, page: str) -> float:
        """Return the saved scroll offset of `page` in pixels. `openPage` resets it to 0."""
        return self._scroll_positions.get(page, 0)

    @Slot(str, bool)
    def setPopupOpen(self, name: str, is_open: bool) -> None:
        self._open_popups = [other for other in self._open_popups if other != name]
        if is_open:
            self._open_popups.append(name)

    def close_popup_or_navigate_back(self) -> None:
        if self._open_popups:
            self.popupCloseRequested.emit(self._open_popups.pop())
        else:
            self.navigateBack()

    @Slot()
    def navigateBack(self) -> None:
        if self._pages:
            self._pages.pop()
        elif self._playing:
            entry = self._back_stack.pop() if self._back_stack else BackStackEntry([], None)
            self._playing = False  # until `restore_board` calls `show_game`
            if entry.restore_board:
                entry.restore_board()
            else:
                self.leaveRequested.emit()
            self._pages = entry.pages
        else:
            self.quit()
        self.changed.emit()

    @Slot(bool)
    def setMinimised(self, minimised: bool) -> None:
        if minimised != self._minimised:
            self._minimised = minimised
            self.changed.emit()

    def quit(self) -> None:
        self.quitRequested.emit()

    def raise_window(self) -> None:
        self.raiseRequested.emit()

    def toggle_full_screen(self) -> None:
        self.fullScreenRequested.emit()

    def prepare_for_game(self) -> None:
        self.gameAboutToLoad.emit()

    def push_back_stack(self, restore_board: Callable[[], None] | None) -> None:
        """Record the open pages and `restore_board`, before another board covers them."""
        self._back_stack.append(BackStackEntry(self._pages.copy(), restore_board))

    def clear_back_stack(self) -> None:
        self._back_stack.clear()

    def reset_back_stack(self, page: str) -> None:
        """Make `navigateBack` return from the current board to `page`, above the menu."""
        self._back_stack = [BackStackEntry([page], None)]

    def show_game(self) -> None:
        self._playing, self._pages = True, []
        self.changed.emit()
