"""Simulates players with configurable behaviour, to populate a game history."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from sweeper_app.formats.save import Save, serialize_save
from sweeper_app.play.clock import Clock
from sweeper_app.play.record import Clicks
from sweeper_app.play.session import GameSession
from sweeper_app.rules.board import Action
from sweeper_app.rules.kinds import BoardSpec
from sweeper_app.rules.levels import LEVELS, Level
from sweeper_app.solver.bitmask import list_cells
from sweeper_app.solver.hints import explain_cells
from sweeper_app.solver.position import Position
from sweeper_app.solver.probability import compute_probabilities
from sweeper_app.solver.steps.patterns import find_hardest_pattern
from sweeper_app.storage.finished_game import FinishedGame, parse_finished_snapshot

_START_MS = 1_767_268_800_000
_THINK_TIMES_S = {None: 0.4, "1-1": 1.0, "1-2": 1.2, "1-2-1": 1.0, "1-2-2-1": 1.2}
_DEEP_THINK_TIME_S = 2.4


@dataclass(frozen=True)
class PlayerBehaviour:
    """The default player opens a provably safe cell if one exists, else the safest cell."""

    # The player guesses when the simplest deduction requires one of these patterns.
    missed_patterns: tuple[str, ...] = ()
    # The probability of guessing when a provably safe cell exists.
    guess_probability: float = 0.0
    think_times_s: dict[str, float] = field(default_factory=dict)
    # The fraction by which think times decrease, linearly, from the first game to the last.
    speedup_fraction: float = 0.0


def simulate_games(
    behaviour: PlayerBehaviour, game_count: int, level: Level = LEVELS[0], seed: int = 0
) -> Iterator[FinishedGame]:
    for index in range(game_count):
        time_scale = 1 - behaviour.speedup_fraction * index / game_count
        session = _simulate_game(behaviour, level, seed + index, time_scale)
        save = Save(session, game_id=f"{level.name}{seed + index}")
        yield parse_finished_snapshot(
            serialize_save(save) | {"ended_ms": _START_MS + (seed + index) * 30_000_000}
        )


def _simulate_game(
    behaviour: PlayerBehaviour, level: Level, seed: int, time_scale: float
) -> GameSession:
    surface, rng, elapsed_s = level.surface, Random(seed), [0.0]
    session = GameSession(
        BoardSpec(surface, level.mine_count), Clock(lambda: elapsed_s[0]), seed=seed
    )
    session.is_ranked = True
    cell = surface.cell(surface.rows // 2, surface.cols // 2)
    session.play(Action.OPEN, cell)
    while not session.board.is_finished:
        position = Position.from_board(session.board)
        probabilities, pattern = compute_probabilities(position), None
        closed_cells = list_cells(position.closed & ~probabilities.mines)
        if probabilities.safe:
            chain = explain_cells(position, probabilities, probabilities.safe, cell, lambda: False)
            cell, pattern = chain.cell, find_hardest_pattern(position, chain)
            unproved_cells = [
                candidate for candidate in closed_cells if not probabilities.safe >> candidate & 1
            ]
            if unproved_cells and (
                pattern in behaviour.missed_patterns or rng.random() < behaviour.guess_probability
            ):
                cell = rng.choice(unproved_cells)
        else:
            cell = min(closed_cells, key=lambda candidate: probabilities.by_cell[candidate] or 0.0)
        think_time_s = behaviour.think_times_s.get(
            pattern or "", _THINK_TIMES_S.get(pattern, _DEEP_THINK_TIME_S)
        )
        elapsed_s[0] += time_scale * think_time_s * rng.lognormvariate(0, 0.3)
        session.play(Action.OPEN, cell)
    session.clicks = Clicks(len(session.moves))
    return session
