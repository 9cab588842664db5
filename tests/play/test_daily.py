import hashlib
import json
from datetime import date, timedelta

import pytest

from sweeper_app import daily_record
from sweeper_app.play.daily import compute_streak
from sweeper_app.solver import generation
from tests.support.solver_oracles import is_solvable

# A date must produce the same board in every release. On a mismatch, fix the code, not the digests.
DIGESTS = {"cybergrid": "de7388d4ec61f6dc", "mobius": "3b411fec70eb77d3"}
TODAY = date(2024, 3, 1)


@pytest.mark.parametrize("game", DIGESTS)
def test_daily_record_matches_pinned_digest_regardless_of_work_limit(game, monkeypatch):
    monkeypatch.setattr(generation, "MAX_WORK", -1)
    start_date = date(2024, 2, 29)
    boards = [daily_record(game, start_date + timedelta(97 * index)) for index in range(40)]
    assert len(set(boards)) == 40
    text = json.dumps([[board.mines, board.moves] for board in boards])
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == DIGESTS[game]


@pytest.mark.parametrize("game", DIGESTS)
def test_daily_record_is_solvable_from_its_first_opening(game):
    board = daily_record(game, TODAY)
    surface, (move,) = board.surface, board.moves
    mines = {surface.cell(*mine) for mine in board.mines}
    assert board.no_guess
    assert is_solvable(surface.neighbours, mines, surface.cell(move.row, move.col))


@pytest.mark.parametrize(
    ("days_ago", "expected_length"),
    [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 2, 4], 3), ([2, 3], 0), ([-1, 0, 0], 1)],
)
def test_compute_streak_counts_consecutive_days_ending_today_or_yesterday(
    days_ago, expected_length
):
    days_won = [TODAY - timedelta(day_count) for day_count in days_ago]
    assert compute_streak(days_won, TODAY) == expected_length
