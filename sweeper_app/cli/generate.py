"""The `sweeper generate` command: prints new boards as records."""

import argparse

from sweeper_app.cli.output import print_error
from sweeper_app.formats.record import dump_record
from sweeper_app.play.game import generate
from sweeper_app.rules.errors import SweeperError
from sweeper_app.rules.levels import find_level, find_shape, get_grade_mine_count
from sweeper_app.rules.surface import Surface


def run_generate(arguments: argparse.Namespace) -> int:
    surface, mine_count = _resolve_board(arguments)
    for index in range(arguments.count):
        record = generate(
            surface,
            mine_count,
            first=arguments.first,
            no_guess=arguments.no_guess,
            seed=arguments.seed,
            number=index,
            logic=arguments.logic,
        )
        if (arguments.no_guess or arguments.logic) and not record.no_guess:
            print_error(f"board {index + 1} is random: no No-Guess layout was found in time")
        elif record.logic != arguments.logic:
            print_error(f"board {index + 1} has no grade: no {arguments.logic} layout was found")
        print(dump_record(record), flush=True)
    return 0


def _resolve_board(arguments: argparse.Namespace) -> tuple[Surface, int]:
    if arguments.game is None:
        raise SweeperError("generate needs --game")
    if arguments.fair:
        raise SweeperError("--fair is a way to play, so it cannot go with generate")
    has_custom_options = (arguments.size is not None, arguments.mines is not None)
    if arguments.level is not None and not any(has_custom_options):
        level = find_level(arguments.game, arguments.level, arguments.surface)
        return level.surface, get_grade_mine_count(level, arguments.logic)
    if arguments.level is None and all(has_custom_options):
        shape = find_shape(arguments.game, arguments.surface)
        return Surface(shape.name, *arguments.size), arguments.mines
    raise SweeperError("generate needs either --level, or both --size and --mines")
