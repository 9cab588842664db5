"""What a profile export and a profile import share: their environment and preconditions."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Protocol

from sweeper_app.formats.save import Save
from sweeper_app.language import translate
from sweeper_app.rules.errors import SweeperError
from sweeper_app.saves.saved_games import create_snapshot
from sweeper_app.saves.suspended import StoredSave
from sweeper_app.storage.errors import StorageErrorKind
from sweeper_app.storage.history_store import HistoryStore
from sweeper_app.storage.profile import Profile


class OwnerCall(Protocol):
    """Calls `function` on the thread that owns the `Profile`, and waits for its result."""

    def __call__[T](self, function: Callable[[], T], /) -> T: ...


def _call_directly[T](function: Callable[[], T], /) -> T:
    return function()


@dataclass(frozen=True)
class TransferContext:
    """The defaults suit a transfer that runs on the thread that owns `profile`."""

    profile: Profile
    store: HistoryStore
    # Receives the completed percentage after every item. It may raise to cancel the transfer.
    report_progress: Callable[[int], None] = lambda percent: None
    call_on_owner: OwnerCall = _call_directly
    # Called on the owner's thread with an unfinished game's id, and the game that replaces it.
    on_game_replaced: Callable[[str, Save], None] = lambda game_id, successor: None

    def require_complete_profile(self) -> None:
        """Raise `SweeperError` if an export would be incomplete, or an import be discarded."""
        self.profile.write_guard.require_writable()
        self.profile.require_loaded()
        if StorageErrorKind.UNREADABLE in self.profile.active_error_kinds:
            raise SweeperError(translate("Errors", "your profile cannot be read"))


class ProgressCounter:
    def __init__(self, item_count: int, report_progress: Callable[[int], None]) -> None:
        self._item_count, self._report_progress = max(1, item_count), report_progress
        self._completed_count = 0

    def track[T](self, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            self._report_progress(min(99, 100 * self._completed_count // self._item_count))
            self._completed_count += 1
            yield item


def snapshot_unfinished_games(profile: Profile) -> dict[str, StoredSave]:
    """Return the running and suspended games by id. Call it on the owner's thread."""
    running_games = {save.game_id: create_snapshot(save) for save in profile.games.running.values()}
    return {**profile.games.suspended, **running_games}


def snapshot_unfinished_game(profile: Profile, game_id: str) -> StoredSave | None:
    """Like `snapshot_unfinished_games`, for one game."""
    for save in profile.games.running.values():
        if save.game_id == game_id:
            return create_snapshot(save)
    return profile.games.suspended.get(game_id)
