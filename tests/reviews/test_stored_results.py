"""Results that are stored in the profile must not depend on machine speed."""

import time
from datetime import date
from random import Random

import pytest

from harness.simulated_records import simulate_record
from sweeper_app import Surface
from sweeper_app.reviews import game_review
from sweeper_app.solver.work_limit import return_false
from sweeper_app.training.drill_schedule import DrillSchedule
from sweeper_app.training.drills import PlayedGame, build_daily_round
from tests.support.common import FakeTime


def compute_reviews(records):
    return [game_review.review_for_storage(record, return_false) for record in records]


def compute_drills(records):
    schedule, games = DrillSchedule(date(2027, 1, 1)), map(PlayedGame, records)
    items = build_daily_round(schedule, games, Random(1), return_false)
    return [item.drill for item in items if item.is_personal]


@pytest.fixture(scope="module")
def records():
    return [simulate_record(Surface("flat", 9, 9), 16, seed) for seed in range(12)]


@pytest.mark.parametrize("compute_results", [compute_reviews, compute_drills])
def test_result_is_independent_of_clock(monkeypatch, records, compute_results):
    expected = compute_results(records)
    assert len(expected) > 1
    monkeypatch.setattr(time, "monotonic", FakeTime(step_s=60))
    assert compute_results(records) == expected


def test_stored_review_stops_at_work_limit(monkeypatch, records):
    assert all(result.complete for result in compute_reviews(records))
    monkeypatch.setattr(game_review, "MAX_STORED_REVIEW_WORK", 0)
    assert not all(result.complete for result in compute_reviews(records))
