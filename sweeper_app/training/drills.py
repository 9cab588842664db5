"""Builds drill rounds from the schedule, the player's games and generated positions."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from sweeper_app.play.record import Record
from sweeper_app.reviews.difficulty import rank_stall
from sweeper_app.reviews.game_review import Review, review_valid_record
from sweeper_app.reviews.moments import WAIT
from sweeper_app.reviews.move_evaluation import LossCause
from sweeper_app.rules.registry import FLAT
from sweeper_app.rules.surface import Surface
from sweeper_app.solver.bitmask import to_mask
from sweeper_app.solver.cancellation import check_cancelled, enable_cancellation
from sweeper_app.solver.grading import GradingSolver
from sweeper_app.solver.steps import patterns
from sweeper_app.solver.work_meter import measure_work, record_work
from sweeper_app.training.drill_schedule import MIN_DRILLS_PER_DAY, Drill, DrillSchedule
from sweeper_app.training.exercises import Exercise, create_drill, create_exercise

_AVOIDABLE_CAUSES = (LossCause.NEEDLESS_GUESS, LossCause.PROVABLE_MINE, LossCause.WRONG_FLAG)
_DEFAULT_PATTERNS = (patterns.ONE_ONE, patterns.ONE_TWO, patterns.ONE_TWO_ONE)
_DEEP_PATTERNS = (patterns.GROUPS, patterns.COUNT, patterns.TRIAL)
# About 2 s. The extracted drills are stored, so the limit is work and not time.
_MAX_SEARCH_WORK = 3_000_000
_WORK_PER_REPLAYED_MOVE = 100
_SURFACE, _MINE_COUNT = Surface(FLAT, 8, 10), 16


class PlayedGame(NamedTuple):
    record: Record
    # Long waits in an assisted game are ignored, because reading a hint takes time.
    is_assisted: bool = False


class DrillItem(NamedTuple):
    drill: Drill
    # Built from `drill` after `apply_symmetry`.
    exercise: Exercise
    # True if `drill` comes from the schedule or a played game, False if it was generated.
    is_personal: bool
    # Whether completing `drill` increments `DrillSchedule.completed_count`.
    counts_for_day: bool


DrillRound = list[DrillItem]


def build_daily_round(
    schedule: DrillSchedule,
    games: Iterable[PlayedGame],
    rng: Random,
    is_cancelled: Callable[[], bool],
    weakest_pattern: str | None = None,
) -> DrillRound:
    """Return the due drills, then new drills from `games` (newest first), then generated drills.

    Generated drills use `weakest_pattern`, or else the pattern with the most mistakes.
    """
    count = schedule.remaining_today_count or MIN_DRILLS_PER_DAY
    counts_for_day = bool(schedule.remaining_today_count)
    with enable_cancellation(is_cancelled):
        items = _create_items(schedule.due_drills, True, counts_for_day)
        new_drills, mistake_counts = _extract_drills(games, schedule.ids, count - len(items))
        items += _create_items(new_drills, True, counts_for_day)
        mistake_counts.update(
            drill.pattern
            for drill in schedule.drills
            if drill.attempt_count and not drill.solved_streak
        )
        ranked_patterns = (
            weakest_pattern,
            *(pattern for pattern, _ in mistake_counts.most_common()),
        )
        top_patterns = [
            pattern for pattern in ranked_patterns if pattern and pattern in patterns.PATTERNS
        ][:1]
        target_patterns = islice(cycle(top_patterns or _DEFAULT_PATTERNS), count - len(items))
        return items + _create_items(
            (generate_drill(pattern, rng) for pattern in target_patterns), False, counts_for_day
        )


def build_pattern_round(
    schedule: DrillSchedule, pattern: str, rng: Random, is_cancelled: Callable[[], bool]
) -> DrillRound:
    """Return an extra round for `pattern`: some scheduled drills, then generated drills."""
    with enable_cancellation(is_cancelled):
        personal_drills = [drill for drill in schedule.drills if drill.pattern == pattern]
        items = _create_items(
            rng.sample(personal_drills, min(len(personal_drills), MIN_DRILLS_PER_DAY // 2)),
            True,
            False,
        )
        generated_drills = (
            generate_drill(pattern, rng) for _ in range(MIN_DRILLS_PER_DAY - len(items))
        )
        return items + _create_items(generated_drills, False, False)


def _create_items(drills: Iterable[Drill], is_personal: bool, counts_for_day: bool) -> DrillRound:
    drill_exercises = ((drill, create_exercise(drill.apply_symmetry())) for drill in drills)
    return [
        DrillItem(drill, exercise, is_personal, counts_for_day)
        for drill, exercise in drill_exercises
        if exercise and exercise.region
    ]


def _extract_drills(
    games: Iterable[PlayedGame], known_ids: Container[str], count: int
) -> tuple[list[Drill], Counter[str | None]]:
    """Return up to `count` new drills, and the mistakes per pattern in the reviewed games."""
    drill_by_id: dict[str, Drill] = {}
    mistake_counts: Counter[str | None] = Counter()
    with measure_work() as meter:
        for record, is_assisted in games if count else ():
            review = review_valid_record(record, lambda: meter.step_count > _MAX_SEARCH_WORK)
            record_work(_WORK_PER_REPLAYED_MOVE * len(record.moves) + record.surface.size)
            for move_index, cell, pattern in _iter_drill_candidates(record, review, is_assisted):
                mistake_counts[pattern] += 1
                drill = create_drill(record.truncate(move_index), cell)
                if drill and drill.id not in known_ids:
                    drill_by_id[drill.id] = drill
            if len(drill_by_id) >= count or meter.step_count > _MAX_SEARCH_WORK:
                break
    return list(drill_by_id.values())[:count], mistake_counts


def generate_drill(pattern: str, rng: Random) -> Drill:
    """Generate a position whose simplest deduction requires `pattern`."""
    neighbours, cells = _SURFACE.neighbours, range(_SURFACE.size)
    while True:
        check_cancelled()
        first_cell = rng.choice(cells)
        opening_cells = (first_cell, *neighbours[first_cell])
        mines = rng.sample([cell for cell in cells if cell not in opening_cells], _MINE_COUNT)
        record = Record(_SURFACE, _MINE_COUNT, tuple(map(_SURFACE.position, sorted(mines))))
        solver = GradingSolver(neighbours, to_mask(mines), first_cell)
        solver.solve()
        for stall in solver.stalls:
            if stall.is_deep != (pattern in _DEEP_PATTERNS):
                continue
            if ranked_stall := rank_stall(record, solver.mines, stall):
                rank, tiles, cell = ranked_stall
                if rank[0] == patterns.PATTERNS.index(pattern):
                    drill = create_drill(record.with_tiles(tiles), cell)
                    if drill and drill.pattern == pattern:
                        return drill


def _iter_drill_candidates(
    record: Record, review: Review, is_assisted: bool
) -> Iterator[tuple[int, int, str | None]]:
    """Yield (move index, cell, pattern) for an avoidable loss, long waits and a wrong flag."""
    for moment in review.moments:
        # A needless guess is a fault only if it lost the game.
        is_avoidable_loss = moment.kind == review.cause and moment.kind in _AVOIDABLE_CAUSES
        if moment.answer and (is_avoidable_loss or (moment.kind == WAIT and not is_assisted)):
            yield moment.move, record.surface.cell(*moment.answer), moment.pattern
    if review.cause is not LossCause.WRONG_FLAG:
        # Skip a wrong flag that the next move removes: it was a misclick.
        for reviewed_move in review.moves:
            next_cells = [
                (move.row, move.col)
                for move in record.moves[reviewed_move.move + 1 : reviewed_move.move + 2]
            ]
            if (
                reviewed_move.action == "flag"
                and reviewed_move.risk == 1
                and next_cells != [reviewed_move.cell]
            ):
                yield (
                    reviewed_move.move + 1,
                    record.surface.cell(*reviewed_move.cell),
                    review.missed.get(reviewed_move.move),
                )
                break
