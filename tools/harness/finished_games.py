"""Finished games for tests and benchmarks."""

import math
import random
from collections.abc import Iterator
from typing import Any

from sweeper_app import find_level
from sweeper_app.formats.save import Save, serialize_save
from sweeper_app.play.clock import Clock
from sweeper_app.play.session import GameSession
from sweeper_app.rules.board import Action
from sweeper_app.rules.kinds import BoardSpec
from sweeper_app.storage.finished_game import FinishedGame, parse_finished_snapshot

START_MS = 1_767_268_800_000  # noon UTC on 1 January 2026


def play_game(
    won: bool = True,
    seconds: float = 10,
    level: tuple[str, str] = ("cybergrid", "easy"),
    seed: int = 3,
    **save_options: Any,
) -> Save:
    board_level, elapsed_s = find_level(*level), [0.0]
    spec = BoardSpec(board_level.surface, board_level.mine_count)
    session = GameSession(spec, Clock(lambda: elapsed_s[0]), seed=seed)
    session.is_ranked = True
    session.play(Action.OPEN, 40)
    elapsed_s[0] = seconds
    assert session.board.mines is not None
    for cell in range(spec.surface.size):
        if (cell in session.board.mines) != won:
            session.play(Action.OPEN, cell)
    return Save(session, **save_options)


def build_finished_game(save: Save, ended_ms: int = START_MS) -> FinishedGame:
    return parse_finished_snapshot(serialize_save(save) | {"ended_ms": ended_ms})


def generate_history(
    game_count: int,
    level: tuple[str, str] = ("cybergrid", "easy"),
    kind: str = "random",
    time_scale: float = 1,
) -> Iterator[FinishedGame]:
    """Yield games whose synthetic results improve over time. All games share one record."""
    game, rng = build_finished_game(play_game(level=level)), random.Random(game_count)
    for index in range(game_count):
        skill = 1 - math.exp(-3 * index / game_count)
        bbbv = round(game.result.outcome.bbbv * rng.uniform(0.7, 1.3))
        outcome = game.result.outcome._replace(
            ended_ms=START_MS + index * 200 * 86_400_000 // game_count,
            won=rng.random() < 0.45 + 0.35 * skill,
            time_ms=round(time_scale * (40_000 - 22_000 * skill) * rng.lognormvariate(0, 0.2)),
            bbbv=bbbv,
            clicks=round(bbbv * rng.uniform(1.05, 1.9 - 0.5 * skill)),
        )
        game_id = f"{level[1]}{kind[0]}{index}"
        yield game._replace(
            result=game.result._replace(game_id=game_id, kind=kind, outcome=outcome)
        )
