"""Finds wins in the history that belong in the best times but are missing from them."""

from collections.abc import Iterable

from sweeper_app.rules.levels import Level
from sweeper_app.statistics.results import HistoryQuery
from sweeper_app.storage.best_times import MAX_ENTRIES, BestTimeEntry, BestTimes, is_flagless
lazy from sweeper_app.storage.history import History


def find_missing_wins(
    history: History, best_times: BestTimes, lists: Iterable[tuple[Level, str]]
) -> BestTimes:
    """Return the fastest wins of each (level, kind) in `lists` that `best_times` lacks.

    Records are loaded only for those missing wins.
    """
    missing_wins = BestTimes()
    for level, kind in lists:
        listed_ids = {listed_entry.game_id for listed_entry in best_times.get_entries(level, kind)}
        query = HistoryQuery(size=level, kind=kind, won=True, order="time", descending=False)
        for win in history.list_results(query, 0, MAX_ENTRIES):
            if win.game_id not in listed_ids and (record := history.load_record(win.game_id)):
                outcome = win.outcome
                entry = BestTimeEntry(
                    outcome.time_ms, outcome.ended_ms, win.game_id, is_flagless(record.moves)
                )
                missing_wins.submit_entry(level, kind, entry)
    return missing_wins
