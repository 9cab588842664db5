"""Daily boards and streaks. A date must produce the same board in every release."""

from collections.abc import Collection
from datetime import date
from random import Random

from sweeper_app.play.record import Move, Record
from sweeper_app.rules.board import Action
from sweeper_app.rules.levels import Level, list_game_levels
from sweeper_app.solver.generation import find_first_solvable_layout


def get_daily_level(game: str) -> Level:
    return list_game_levels(game)[1]


def daily_record(game: str, day: date) -> Record:
    """Return the No-Guess board of `game` for `day`, with the first opening as its only move."""
    level = get_daily_level(game)
    surface = level.surface
    row, col = surface.rows // 2, surface.cols // 2
    # The date is formatted by field, so a `datetime` gives the same seed as its `date`.
    # No `--seed` value produces this seed string.
    rng = Random(f"sweeper/daily/{game}/{day.year:04}-{day.month:02}-{day.day:02}")
    cells = find_first_solvable_layout(
        surface.neighbours, level.mine_count, surface.cell(row, col), rng
    )
    mines = tuple(map(surface.position, sorted(cells)))
    return Record(surface, level.mine_count, mines, (Move(0, Action.OPEN, row, col),), True)


def compute_streak(days_won: Collection[date], today: date) -> int:
    """Count the consecutive days won, ending at `today`, or yesterday if `today` is not yet won."""
    won_ordinals = {day.toordinal() for day in days_won}
    last_ordinal = today.toordinal() - (today.toordinal() not in won_ordinals)
    length = 0
    while last_ordinal - length in won_ordinals:
        length += 1
    return length
