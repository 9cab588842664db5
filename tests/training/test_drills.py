"""Tests for drill creation, the drill schedule and drill rounds."""

from dataclasses import replace
from datetime import date, timedelta
from itertools import islice
from random import Random

import pytest

from harness.simulated_records import (
    DEAD_MINE_RECORD,
    ONE_TWO_ONE_RECORD,
    append_moves,
    simulate_record,
)
from sweeper_app import Surface, review
from sweeper_app.rules.registry import SHAPES
from sweeper_app.solver.bitmask import list_cells
from sweeper_app.solver.steps.patterns import PATTERNS
from sweeper_app.solver.work_limit import return_false
from sweeper_app.training.drill_schedule import Drill, DrillSchedule
from sweeper_app.training.drills import PlayedGame, build_daily_round, generate_drill
from sweeper_app.training.exercises import create_drill, create_exercise

START_DATE = date(2027, 1, 1)
DRILL = create_drill(ONE_TWO_ONE_RECORD, 4)


def get_date(day_offset):
    return START_DATE + timedelta(day_offset)


def create_distinct_drills(count):
    layouts = (b"." + b"o" * index + b"*" + b"o" * (98 - index) for index in range(count))
    return tuple(Drill(Surface("flat", 10, 10), cells, 1) for cells in layouts)


@pytest.mark.parametrize("shape", SHAPES)
def test_apply_symmetry_changes_cells_and_preserves_deduction(shape):
    records = (
        simulate_record(Surface(shape, 8, 12), 20, seed, survives_guesses=True)
        for seed in range(20)
    )
    record, move = next(
        (record, move) for record in records for move in review(record).moves if move.rule == "pair"
    )
    drill = create_drill(record.truncate(move.move), record.surface.cell(*move.cell))
    variants = [replace(drill, attempt_count=count).apply_symmetry() for count in range(4)]
    assert len({variant.cells for variant in variants}) == 4
    for exercise in map(create_exercise, variants):
        assert exercise.record.surface == record.surface
        assert exercise.pattern
        provable_cells = exercise.probabilities.safe | exercise.probabilities.mines
        assert exercise.region & provable_cells & 1 << exercise.answer_cell
    tiles_by_variant = [create_exercise(variant).position.tiles for variant in variants]
    assert len({tuple(sorted(tiles)) for tiles in tiles_by_variant}) == 1


def test_create_drill_flags_trivial_mines_and_keeps_wrong_flag_only_on_answer():
    corner_record = replace(
        ONE_TWO_ONE_RECORD, surface=Surface("flat", 4, 5), mines=((0, 0), (0, 2), (3, 4))
    )
    exercise = create_exercise(create_drill(append_moves(corner_record, (1, "flag", 0, 1)), 3))
    assert 1 not in list_cells(exercise.position.flags)
    assert not exercise.has_wrong_flag
    record = append_moves(ONE_TWO_ONE_RECORD, (1, "flag", 1, 1), (1, "flag", 0, 0))
    exercise = create_exercise(create_drill(record, 4))
    assert (list_cells(exercise.position.flags), exercise.has_wrong_flag) == ([4], True)
    record = append_moves(ONE_TWO_ONE_RECORD, (1, "open", 1, 1))
    exercise = create_exercise(create_drill(record, 0))
    assert (list_cells(exercise.position.flags), exercise.region) == ([5, 3], 0)


def test_solved_drill_is_due_after_1_3_7_and_21_days_then_retired():
    schedule, due_days = DrillSchedule(START_DATE).with_drill(DRILL), []
    for day in range(60):
        schedule = schedule.advance_to(get_date(day))
        for drill in schedule.due_drills:
            schedule = schedule.with_attempt(drill, solved=True)
            due_days.append(day)
    assert due_days == [0, 1, 4, 11, 32]
    assert (schedule.drills, schedule.retired_ids) == ((), (DRILL.id,))


def test_failed_attempt_resets_streak_and_interval():
    practised_drill = replace(DRILL, solved_streak=3)
    (drill,) = DrillSchedule(START_DATE).with_attempt(practised_drill, solved=False).drills
    assert (drill.solved_streak, drill.days_until_due) == (0, 1)


def test_schedule_limits_due_drills_to_ten_per_day_after_long_absence():
    schedule = DrillSchedule(START_DATE, drills=create_distinct_drills(30))
    schedule = schedule.advance_to(get_date(400))
    for remaining_count in range(10, 0, -1):
        assert schedule.remaining_today_count == remaining_count
        schedule = schedule.with_attempt(schedule.due_drills[0], solved=True).increment_completed()
    assert schedule.remaining_today_count == 0
    assert schedule.advance_to(get_date(401)).remaining_today_count == 10


@pytest.mark.parametrize("date_error_days", [-9000, 9000])
def test_wrong_system_date_does_not_postpone_due_drill(date_error_days):
    schedule = (
        DrillSchedule(START_DATE)
        .advance_to(get_date(date_error_days))
        .with_attempt(replace(DRILL, solved_streak=1), solved=True)
    )
    schedule = schedule.advance_to(START_DATE)
    assert len(schedule.advance_to(get_date(3)).due_drills) == 1


def test_merge_keeps_higher_attempt_count_and_all_retired_ids():
    first, second, third = create_distinct_drills(3)
    local_schedule = DrillSchedule(get_date(2), 1, (first, second))
    imported_schedule = DrillSchedule(
        START_DATE, 4, (replace(first, attempt_count=2, days_until_due=3), third), (second.id,)
    )
    merged_schedule = local_schedule.merge(imported_schedule)
    assert merged_schedule == DrillSchedule(
        get_date(2), 1, (replace(first, attempt_count=2, days_until_due=1), third), (second.id,)
    )
    assert merged_schedule.merge(imported_schedule) == merged_schedule


def test_merge_keeps_every_drill():
    drills = tuple(create_distinct_drills(80))
    schedule = DrillSchedule(START_DATE, drills=drills[:40])
    assert schedule.merge(DrillSchedule(START_DATE, drills=drills[40:])) == replace(
        schedule, drills=drills
    )


@pytest.mark.parametrize("pattern", PATTERNS)
def test_generate_drill_requires_requested_pattern(pattern):
    assert create_exercise(generate_drill(pattern, Random(1))).pattern == pattern


def test_daily_round_extracts_avoidable_loss_once_and_fills_with_its_pattern():
    avoidable_loss = PlayedGame(append_moves(DEAD_MINE_RECORD, (500, "open", 0, 1)))
    unavoidable_loss = PlayedGame(
        append_moves(ONE_TWO_ONE_RECORD, (500, "open", 1, 1), (700, "open", 0, 0))
    )
    items = build_daily_round(
        DrillSchedule(START_DATE),
        [unavoidable_loss, avoidable_loss, avoidable_loss],
        Random(1),
        return_false,
    )
    assert [item.is_personal for item in items] == [True, False, False, False, False]
    assert {item.exercise.pattern for item in items} == {"1-2-1"}
    schedule = DrillSchedule(START_DATE, retired_ids=(items[0].drill.id,))
    assert not any(
        item.is_personal
        for item in build_daily_round(schedule, [avoidable_loss], Random(1), return_false)
    )


def test_daily_round_ignores_long_waits_in_assisted_game():
    records = (
        simulate_record(Surface("flat", 9, 9), 14, seed, survives_guesses=True)
        for seed in range(40)
    )
    (record,) = islice((record for record in records if review(record).moments), 1)
    for is_assisted in (False, True):
        items = build_daily_round(
            DrillSchedule(START_DATE), [PlayedGame(record, is_assisted)], Random(1), return_false
        )
        assert items[0].is_personal != is_assisted


def test_mine_count_exercise_region_covers_all_unflagged_closed_cells():
    exercise = create_exercise(generate_drill("count", Random(1)))
    assert exercise.region == exercise.position.closed & ~exercise.position.flags


def test_daily_round_generates_drills_for_weakest_pattern():
    items = build_daily_round(
        DrillSchedule(START_DATE), [], Random(1), return_false, weakest_pattern="groups"
    )
    assert {item.drill.pattern for item in items} == {"groups"}
