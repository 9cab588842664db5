"""The `sweeper analyze` command: prints mine probabilities and a hint."""

import argparse
import json
from collections.abc import Sequence
from dataclasses import asdict

from sweeper_app.cli.source import open_source
from sweeper_app.coach.analysis import Analysis, Hint, HintCandidate, analyze
from sweeper_app.coach.guess_messages import to_percent
from sweeper_app.formats.importing import is_inline_text
from sweeper_app.play.snapshot import Snapshot
from sweeper_app.rules.errors import SweeperError

_MAX_LISTED_CELLS = 12


def run_analyze(arguments: argparse.Namespace) -> int:
    source = arguments.file
    board = open_source(source, arguments.surface).content
    try:
        analysis = analyze(board)
    except SweeperError as error:
        if is_inline_text(source):
            raise
        raise SweeperError(f"{'standard input' if source == '-' else source}: {error}") from None
    snapshot = board if isinstance(board, Snapshot) else Snapshot.after(board)
    print(json.dumps(asdict(analysis)) if arguments.json else _format_text(analysis, snapshot))
    return 0


def _format_text(analysis: Analysis, snapshot: Snapshot) -> str:
    precision = "exact" if analysis.exact else "estimates: the time ran out"
    rows = [
        "".join(
            f"{symbol:>5}" if probability is None else f"{to_percent(probability):>4}%"
            for symbol, probability in zip(symbols, probabilities, strict=True)
        )
        for symbols, probabilities in zip(snapshot.view, analysis.probabilities, strict=True)
    ]
    hint_lines = _format_hint(analysis.hint) if analysis.hint else ["The game is over."]
    return "\n".join([f"Chance of a mine ({precision})", "", *rows, "", *hint_lines])


def _format_hint(hint: Hint) -> list[str]:
    if not hint.steps:
        return [hint.text, *_format_candidates(hint.candidates)]
    lines = [f"Known mines: {_format_cells(hint.known)}"] if hint.known else []
    depth = 0
    for number, step in enumerate(hint.steps, 1):
        indent, pattern = "  " * depth, f"[{step.pattern}] " if step.pattern else ""
        lines.append(f"{number:>2}. {indent}{pattern}{step.text}")
        if step.rule not in ("suppose", "contradiction"):
            conclusions = (("Mines", step.mines), ("Safe", step.safe))
            lines += [
                f"    {indent}{name}: {_format_cells(cells)}"
                for name, cells in conclusions
                if cells
            ]
        depth += (step.rule == "suppose") - (step.rule == "contradiction")
    steps_text = " ".join(step.text for step in hint.steps)
    return [*lines, hint.text.removeprefix(steps_text).strip()]


def _format_candidates(candidates: Sequence[HintCandidate]) -> list[str]:
    if len(candidates) < 2:
        return []
    return [
        f"  {candidate.cell}: risk {candidate.risk:.1%}"
        + ("" if candidate.win_chance is None else f", wins {candidate.win_chance:.1%}")
        + (", dead (it can show only one number)" if candidate.dead else "")
        for candidate in candidates
    ]


def _format_cells(cells: Sequence[tuple[int, int]]) -> str:
    overflow_count = len(cells) - _MAX_LISTED_CELLS
    overflow_text = f" and {overflow_count} more" if overflow_count > 0 else ""
    return ", ".join(map(str, cells[:_MAX_LISTED_CELLS])) + overflow_text
