"""The argument parser for all commands and options."""

import argparse
import re
from pathlib import Path
from typing import NoReturn, override

from sweeper_app import __version__
from sweeper_app.formats.json_object import MAX_INTEGER
from sweeper_app.rules.errors import SweeperError
from sweeper_app.rules.kinds import GRADES
from sweeper_app.rules.levels import list_game_levels
from sweeper_app.rules.registry import GAMES, SHAPES
lazy from sweeper_app.formats.importing import is_inline_text

COMMANDS = ("generate", "info", "analyze", "review", "export", "import")
_SOURCE_HELP = "a record, replay, board, position, share code or game ID; - is standard input"
_POSITION_HELP = "what a .mine position lies on (default: flat)"
_SHAPE_HELP = "the game's shape (default: its first)"
_LEVEL_HELP = "; ".join(
    f"{game}: {', '.join(level.name for level in list_game_levels(game))}" for game in GAMES
)


class _Parser(argparse.ArgumentParser):
    @override
    def error(self, message: str) -> NoReturn:
        raise SweeperError(message)


def parse_arguments(argv: list[str]) -> argparse.Namespace:
    # `argparse` cannot accept either a subcommand or a positional argument at the same index,
    # so a preliminary parse finds the first positional argument.
    pre_parser = _create_app_parser(add_help=False)
    pre_parser.add_argument("words", nargs=argparse.REMAINDER)
    first_word = pre_parser.parse_known_args(argv)[0].words[:1]
    if first_word and first_word[0] not in COMMANDS:
        parser = _create_app_parser()
        parser.add_argument("source", nargs="+", metavar="FILE | CODE")
        parser.set_defaults(command=None)
        arguments = parser.parse_args(argv)
        arguments.source = _join_source_words(arguments.source)
        return arguments
    parser = _create_app_parser()
    parser.set_defaults(source=None)
    _add_commands(parser)
    arguments = parser.parse_args(argv)
    if arguments.command in ("info", "analyze", "review"):
        arguments.file = _join_source_words(arguments.file) if arguments.file else None
    return arguments


def _join_source_words(words: list[str]) -> str:
    """Join `words`: the shell splits an unquoted position or line-wrapped code into several."""
    if len(words) > 1 and not is_inline_text(" ".join(words)):
        raise SweeperError(
            f"{words[0][:40]!r} is followed by {words[1][:40]!r}: give a command "
            f"({', '.join(COMMANDS)}) or one file, in quotes if its name has spaces"
        )
    return " ".join(words)


def _create_app_parser(add_help: bool = True) -> argparse.ArgumentParser:
    parser = _Parser(
        prog="sweeper",
        usage="%(prog)s [options] [FILE | CODE | COMMAND ...]",
        description="Minesweeper on a circuit board, a Möbius strip and other shapes. Without a "
        "command it opens the app: at the menu, or with a FILE (a record, replay, board or "
        "position) or a CODE (a share code, or a game ID of Simon Tatham's Mines).",
        allow_abbrev=False,
        add_help=add_help,
    )
    parser.add_argument("--version", action="version", version=f"sweeper {__version__}")
    _add_board_options(parser, "go straight into a new game")
    parser.add_argument("--fair", action="store_true", help="a forced guess never loses")
    _add_surface_option(parser, f"with --game, {_SHAPE_HELP}; with a FILE, {_POSITION_HELP}")
    _add_data_dir_option(parser)
    return parser


def _add_commands(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", prog="sweeper")

    # `SUPPRESS` stops a subcommand's defaults from overwriting options that precede its name.
    def add_command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(
            name,
            help=summary,
            description=summary,
            allow_abbrev=False,
            argument_default=argparse.SUPPRESS,
        )

    generate_parser = add_command("generate", "print new boards as game records, one a line")
    _add_board_options(generate_parser, "the game to make boards for")
    _add_surface_option(generate_parser, _SHAPE_HELP)
    generate_parser.add_argument("--size", type=_parse_size, metavar="ROWSxCOLS", default=None)
    generate_parser.add_argument("--mines", type=_parse_integer, metavar="N", default=None)
    generate_parser.add_argument(
        "--first",
        type=_parse_cell,
        metavar="ROW,COL",
        default=None,
        help="the first opening, counted from 0 (default: the middle)",
    )
    generate_parser.add_argument(
        "--count", type=_parse_count, metavar="N", default=1, help="how many boards"
    )

    info_parser = add_command("info", "play a record through and describe the result")
    info_parser.add_argument(
        "file", nargs="*", metavar="FILE | CODE", default=None, help=_SOURCE_HELP
    )
    _add_surface_option(info_parser)
    info_parser.add_argument(
        "--saved", type=str.lower, choices=GAMES, default=None, help="read the running game"
    )
    info_parser.add_argument(
        "--unfinished", action="store_true", default=False, help="list every unfinished game"
    )
    info_parser.add_argument(
        "--json", action="store_true", default=False, help="print for a program"
    )
    _add_data_dir_option(info_parser)

    analyze_parser = add_command("analyze", "give each cell's chance of a mine, and a hint")
    analyze_parser.add_argument("file", nargs="+", metavar="FILE | CODE", help=_SOURCE_HELP)
    _add_surface_option(analyze_parser)
    analyze_parser.add_argument(
        "--json", action="store_true", default=False, help="print for a program"
    )

    review_parser = add_command("review", "judge each move of a game, and name its key moments")
    review_parser.add_argument(
        "file", nargs="+", metavar="FILE | CODE", help="a record or replay; - is standard input"
    )
    review_parser.add_argument(
        "--json", action="store_true", default=False, help="print for a program"
    )

    for name, summary in (
        ("export", "write the whole profile to a file"),
        ("import", "merge an exported profile into this one"),
    ):
        transfer_parser = add_command(name, summary)
        transfer_parser.add_argument(
            "file", type=_parse_archive_path, metavar="FILE", help="a .sweeper-profile file"
        )
        _add_data_dir_option(transfer_parser)


def _add_surface_option(parser: argparse.ArgumentParser, help_text: str = _POSITION_HELP) -> None:
    parser.add_argument("--surface", type=str.lower, choices=SHAPES, help=help_text)


def _add_board_options(parser: argparse.ArgumentParser, game_help: str) -> None:
    parser.add_argument("--game", type=str.lower, choices=GAMES, help=game_help)
    parser.add_argument("--level", type=str.lower, metavar="NAME", help=_LEVEL_HELP)
    parser.add_argument("--no-guess", action="store_true", help="a board that logic alone clears")
    parser.add_argument(
        "--logic", type=str.lower, choices=GRADES, help="a No-Guess board of this grade"
    )
    parser.add_argument(
        "--seed",
        type=_parse_integer,
        metavar="N",
        help="the same seed and first cell, the same board",
    )


def _add_data_dir_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data-dir",
        type=_parse_directory,
        metavar="DIR",
        help="keep the whole profile in this folder",
    )


def _parse_directory(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("the folder's name is empty")
    try:
        directory = Path(text).expanduser().absolute()
        if directory.exists() and not directory.is_dir():
            raise argparse.ArgumentTypeError(f"{text!r} is not a folder")
    except (OSError, RuntimeError) as error:
        raise argparse.ArgumentTypeError(f"{text!r} cannot be used: {error}") from None
    return directory


def _parse_archive_path(text: str) -> Path:
    if text in ("", "-"):
        raise argparse.ArgumentTypeError("give a file's name: a profile cannot be piped")
    return Path(text)


def _parse_integer(text: str) -> int:
    if not re.fullmatch(r"\s*[-+]?[0-9]+\s*", text):
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a whole number")
    if len(text) > 40 or abs(int(text)) > MAX_INTEGER:
        raise argparse.ArgumentTypeError(f"too large: the limit is {MAX_INTEGER}")
    return int(text)


def _parse_count(text: str) -> int:
    if _parse_integer(text) < 1:
        raise argparse.ArgumentTypeError("it must be at least 1")
    return int(text)


def _parse_pair(text: str, separators: str, expected_format: str) -> tuple[int, int]:
    parts = re.split(f"[{separators}]", text)
    if len(parts) != 2:
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not of the form {expected_format}")
    return _parse_integer(parts[0]), _parse_integer(parts[1])


def _parse_size(text: str) -> tuple[int, int]:
    return _parse_pair(text, "xX×", "ROWSxCOLS, such as 16x30")


def _parse_cell(text: str) -> tuple[int, int]:
    return _parse_pair(text, ",", "ROW,COL, such as 0,4")
