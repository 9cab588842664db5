"""Applies `saves.merge` to a profile, one family of copies at a time."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import chain

from sweeper_app.formats.json_object import parse_json_object
from sweeper_app.formats.save import Save, parse_save, serialize_save
from sweeper_app.play.clock import Clock
from sweeper_app.rules.board import Status
from sweeper_app.rules.errors import SweeperError
from sweeper_app.rules.kinds import RANKED_KINDS
from sweeper_app.saves.merge import GameCopy, get_family_id, is_continuation, merge_copies
from sweeper_app.saves.saved_games import is_started
from sweeper_app.saves.suspended import StoredSave, parse_suspended_save
from sweeper_app.storage.best_times import BestTimes
from sweeper_app.storage.finished_game import (
    FinishedGame,
    create_finished_game,
    dump_finished_game,
)
from sweeper_app.storage.import_staging import StoredGame
from sweeper_app.storage.import_summary import ImportSummary
from sweeper_app.storage.review_cache import delete_digests
from sweeper_app.storage.transfer import TransferContext, snapshot_unfinished_game


class GameMerger:
    """The player may play meanwhile: a family is merged again if a local copy has changed."""

    def __init__(
        self, context: TransferContext, imported_times: BestTimes, summary: ImportSummary
    ) -> None:
        self._context, self._profile, self._summary = context, context.profile, summary
        self._imported_times = imported_times

    def filter_imported_times(self) -> BestTimes:
        """Return the archive's best times, without the wins that are unranked after merging."""
        times = self._imported_times
        for entry in chain.from_iterable(self._imported_times.lists.values()):
            games = self._list_finished_games(get_family_id(entry.game_id)) if entry.game_id else []
            kinds = [
                game.result.kind for game in games if game.result.outcome.time_ms == entry.time_ms
            ]
            if kinds and set(kinds).isdisjoint(RANKED_KINDS):
                times = times.without_win(entry.game_id, entry.time_ms)
        return times

    def merge_family(
        self, family_id: str, imported_games: list[StoredGame], unfinished_ids: list[str]
    ) -> None:
        """Merge `imported_games` with the history and with the games of `unfinished_ids`."""
        call_on_owner = self._context.call_on_owner
        imported_copies = list(map(_parse_copy, imported_games))
        while True:
            snapshots = call_on_owner(partial(self._snapshot_games, unfinished_ids))
            history_games = self._list_finished_games(family_id)
            local_saves = _load_saves(snapshots)
            copies = [*map(GameCopy, local_saves), *map(_parse_copy, history_games)]
            merged_games = merge_copies([*copies, *imported_copies])
            self._revoke_best_times([*copies, *imported_copies], merged_games)
            # Write the history first: a kill must not remove a game before its end is stored.
            self._write_finished_games(history_games, merged_games)
            write = partial(self._write_unfinished_games, local_saves, merged_games)
            if call_on_owner(partial(self._call_if_unchanged, unfinished_ids, snapshots, write)):
                return

    def _snapshot_games(self, game_ids: list[str]) -> list[StoredSave]:
        snapshots = (snapshot_unfinished_game(self._profile, game_id) for game_id in game_ids)
        return list(filter(None, snapshots))

    def _call_if_unchanged(
        self, game_ids: list[str], snapshots: list[StoredSave], function: Callable[[], None]
    ) -> bool:
        current_metadata = [game.metadata for game in self._snapshot_games(game_ids)]
        if is_unchanged := current_metadata == [game.metadata for game in snapshots]:
            function()
        return is_unchanged

    def _list_finished_games(self, family_id: str) -> list[FinishedGame]:
        games = self._context.store.sync_history().list_games_by_prefix(family_id)
        return [game for game in games if get_family_id(game.result.game_id) == family_id]

    def _revoke_best_times(self, copies: list[GameCopy], merged_games: list[GameCopy]) -> None:
        for game_id, time_ms in _list_ranked_wins(copies) - _list_ranked_wins(merged_games):
            self._imported_times = self._imported_times.without_win(game_id, time_ms)
            self._context.call_on_owner(partial(self._profile.remove_best_time, game_id, time_ms))

    def _write_finished_games(
        self, history_games: list[FinishedGame], merged_games: list[GameCopy]
    ) -> None:
        # Rebuild the stored games too, since an earlier release stored fewer figures.
        old_games = _create_finished_games(map(_parse_copy, history_games))
        new_games = _create_finished_games(merged_games)
        removed_ids = [game.result.game_id for game in old_games if game not in new_games]
        added_games = [game for game in new_games if game not in old_games]
        if removed_ids or added_games:
            delete_digests(self._profile.directory, removed_ids)
            self._context.store.sync_history().replace_games(removed_ids, added_games)
        self._summary.finished_count += max(0, len(added_games) - len(removed_ids))
        self._summary.updated_count += min(len(added_games), len(removed_ids))

    def _write_unfinished_games(
        self, local_saves: list[Save], merged_games: list[GameCopy]
    ) -> None:
        """Runs on the owner's thread."""
        profile, summary = self._profile, self._summary
        merged_saves = [game.save for game in merged_games]
        new_saves = {game.save.game_id: game.save for game in merged_games if game.ended_ms is None}
        successors: dict[str, Save] = {}
        continued_ids = set()
        for save in local_saves:
            successor = next(merged for merged in merged_saves if is_continuation(merged, save))
            continued_ids.add(successor.game_id)
            successor.slot = save.slot
            if serialize_save(successor) == serialize_save(save):
                new_saves.pop(save.game_id, None)
                continue
            successors[save.game_id] = successor
            summary.ended_count += successor.session.board.is_finished
            summary.updated_count += not successor.session.board.is_finished
        for save in (*new_saves.values(), *successors.values()):
            save.session.clock = _copy_clock(save.session.clock, profile.create_clock())
        running_ids = {save.game_id for save in profile.games.running.values()}
        # New ids come first, since a local game may move to one and leave its id to another game.
        profile.replace_saves(
            sorted(new_saves.values(), key=lambda save: save.game_id in successors)
        )
        profile.remove_saves(successors.keys() - new_saves.keys())
        for game_id, successor in successors.items():
            is_renamed = successor.game_id != game_id and successor.game_id in new_saves
            if is_renamed and game_id in running_ids:
                profile.store_save(successor)  # return it to its slot
            self._context.on_game_replaced(game_id, successor)
        summary.unfinished_count += sum(
            is_started(save) or game_id in profile.games.suspended
            for game_id, save in new_saves.items()
            if game_id not in continued_ids
        )


def _parse_copy(game: StoredGame) -> GameCopy:
    if isinstance(game, FinishedGame):
        fields = parse_json_object(dump_finished_game(game), "a game")
        return GameCopy(parse_save(fields, Clock()), game.result.outcome.ended_ms)
    return GameCopy(parse_suspended_save(game, Clock()))


def _load_saves(snapshots: list[StoredSave]) -> list[Save]:
    """Skip a damaged save, so that an imported copy can replace it."""
    saves = []
    for snapshot in snapshots:
        with suppress(SweeperError):
            saves.append(parse_suspended_save(snapshot.read(), Clock()))
    return saves


def _create_finished_games(games: Iterable[GameCopy]) -> list[FinishedGame]:
    return [
        create_finished_game(save, ended_ms) for save, ended_ms in games if ended_ms is not None
    ]


def _list_ranked_wins(games: list[GameCopy]) -> set[tuple[str, int]]:
    return {
        (save.game_id, save.session.clock.read())
        for save, _ in games
        if save.session.is_ranked and save.session.board.status is Status.WON
    }


def _copy_clock(source: Clock, target: Clock) -> Clock:
    target.stop_at(source.read())
    return target
