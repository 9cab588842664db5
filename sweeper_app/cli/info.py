"""The `sweeper info` command: describes a file, a code or the saved games."""

import argparse
import json
from typing import Any

from sweeper_app.cli.output import print_error
from sweeper_app.cli.source import open_source
from sweeper_app.formats.importing import POSITION, REPLAY
from sweeper_app.formats.save import Save
from sweeper_app.formats.share_code import share_code
from sweeper_app.play.clock import Clock
from sweeper_app.play.game import format_view
from sweeper_app.play.record import Record
from sweeper_app.play.session import GameSession
from sweeper_app.play.snapshot import Snapshot
from sweeper_app.rules import metrics
from sweeper_app.rules.board import Status
from sweeper_app.rules.errors import SweeperError
lazy from sweeper_app.storage.profile_directory import get_default_profile_directory
lazy from sweeper_app.storage.save_reader import read_running_save, read_unfinished_saves
lazy from sweeper_app.storage.settings_file import FILE_NAME

EXIT_NO_SAVED_GAME = 1


def run_info(arguments: argparse.Namespace) -> int:
    if sum((arguments.file is not None, arguments.saved is not None, arguments.unfinished)) != 1:
        raise SweeperError("info needs either a FILE or --saved GAME, or else --unfinished")
    if arguments.unfinished:
        games = list(map(_describe_save, _read_saves(arguments)))
        text = "\n\n".join(map(_format_text, games)) or "There are no unfinished games."
        print(json.dumps(games) if arguments.json else text)
        return 0
    if arguments.saved:
        description = next(map(_describe_save, _read_saves(arguments)), None)
    else:
        description = _describe_file(arguments)
    if description is None:
        print_error(f"{arguments.saved} has no running game")
        return EXIT_NO_SAVED_GAME
    print(json.dumps(description) if arguments.json else _format_text(description))
    return 0


def _describe_file(arguments: argparse.Namespace) -> dict[str, Any] | None:
    opened = open_source(arguments.file, arguments.surface)
    if isinstance(opened.content, Snapshot):
        description = _describe_position(opened.content)
    else:
        description = _describe_record(opened.content)
    return description | {"kind": opened.kind, "player": opened.player}


def _describe_position(snapshot: Snapshot) -> dict[str, Any]:
    symbols = "".join(snapshot.view)
    closed_count = sum(map(symbols.count, "HF?"))
    status = Status.WON if closed_count == snapshot.mine_count else Status.PLAYING
    return {
        "surface": snapshot.surface.kind,
        "rows": snapshot.surface.rows,
        "cols": snapshot.surface.cols,
        "mine_count": snapshot.mine_count,
        "status": Status.READY if closed_count == len(symbols) else status,
        "threat": snapshot.mine_count - symbols.count("F"),
        "time_ms": 0,
        "bbbv": None,
        "solved_bbbv": None,
        "clicks": None,
        "view": snapshot.view,
        "code": None,
    }


def _read_saves(arguments: argparse.Namespace) -> list[Save]:
    # The `storage` imports are lazy because they load Qt, which no other command needs.
    profile_directory = arguments.data_dir or get_default_profile_directory()
    try:
        if arguments.unfinished:
            return read_unfinished_saves(profile_directory)
        return [save] if (save := read_running_save(profile_directory, arguments.saved)) else []
    except SweeperError as error:
        raise SweeperError(f"{profile_directory / FILE_NAME}: {error}") from None


def _describe_save(save: Save) -> dict[str, Any]:
    description = _describe_record(save.session.to_record())
    return description | {"time_ms": save.session.clock.read(), "kind": REPLAY, "player": ""}


def _describe_record(record: Record) -> dict[str, Any]:
    session = GameSession.from_record(record, Clock())
    board, surface = session.board, session.surface
    bbbv = solved_bbbv = code = None
    if board.mines is not None:
        bbbv_units = metrics.compute_bbbv_units(board.neighbours, board.mines)
        bbbv, solved_bbbv = len(bbbv_units), metrics.count_solved_bbbv(bbbv_units, board.tiles)
        code = share_code(record)
    return {
        "surface": surface.kind,
        "rows": surface.rows,
        "cols": surface.cols,
        "mine_count": board.mine_count,
        "status": board.status,
        "threat": board.threat,
        "time_ms": session.clock.read(),
        "bbbv": bbbv,
        "solved_bbbv": solved_bbbv,
        "clicks": session.click_count,
        "view": format_view(bytes(board.tiles), surface.cols),
        "code": code,
    } | ({"puzzle": record.puzzle} if record.puzzle else {})


def _format_text(description: dict[str, Any]) -> str:
    size = f"{description['rows']} rows x {description['cols']} columns"
    lines = [
        f"Board   {description['surface']}, {size}",
        f"Mines   {description['mine_count']}",
        f"Status  {description['status']}",
        f"Threat  {description['threat']}",
    ]
    if description["kind"] != POSITION:
        bbbv = "none: no mines are laid yet" if description["bbbv"] is None else description["bbbv"]
        lines += [f"Time    {description['time_ms'] / 1000:.3f} s", f"3BV     {bbbv}"]
    if description["solved_bbbv"] is not None:
        lines.append(f"Solved  {description['solved_bbbv']}")
    if description["clicks"] is not None:
        lines.append(f"Clicks  {description['clicks']}")
    lines += [
        f"{key.title():8}{description[key]}"
        for key in ("player", "puzzle", "code")
        if description.get(key)
    ]
    return "\n".join([*lines, "", *description["view"]])
