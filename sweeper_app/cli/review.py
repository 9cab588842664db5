"""The `sweeper review` command: prints the review of a game."""

import argparse
import json
from dataclasses import asdict

from sweeper_app.cli.source import open_source
from sweeper_app.play.record import Record
from sweeper_app.reviews import review_messages as messages
from sweeper_app.reviews.game_review import Review, review
from sweeper_app.reviews.timeline import compute_time_breakdown
from sweeper_app.rules.errors import SweeperError


def run_review(arguments: argparse.Namespace) -> int:
    record = open_source(arguments.file, None).content
    if not isinstance(record, Record):
        raise SweeperError("a position has no moves to review: use analyze")
    game_review = review(record)
    print(
        json.dumps(_serialize_review(game_review)) if arguments.json else _format_text(game_review)
    )
    return 0


def _serialize_review(game_review: Review) -> dict[str, object]:
    return {
        "status": game_review.status,
        "zini": game_review.zini,
        "complete": game_review.complete,
        "cause": game_review.cause,
        "survival_chance": game_review.survival_chance,
        "moments": [asdict(moment) for moment in game_review.moments],
        "moves": [asdict(move) for move in game_review.moves],
    }


def _format_text(game_review: Review) -> str:
    moment_lines = [
        f"{messages.format_moment_title(moment):19} {messages.format_moment_detail(moment)}"
        + (f" · {moment.answer} was provable" if moment.answer else "")
        for moment in game_review.moments
    ]
    guess_lines = [
        f"{messages.format_move_number(move.move):10}{messages.get_guess_title(move):19}"
        + messages.format_guess_chances(move)
        for move in game_review.moves
        if move.sound is not None
    ]
    if survival_text := messages.format_survival_chance(game_review):
        guess_lines.append(survival_text)
    time_lines = [
        f"{messages.get_kind_title(breakdown.kind):16}{breakdown.move_count:5}"
        + "".join(
            f"{messages.format_seconds(duration_ms):>14}"
            for duration_ms in (breakdown.total_ms, breakdown.median_ms)
            if duration_ms
        )
        for breakdown in compute_time_breakdown(game_review)
    ]
    heading = [f"{'Logic':16}Moves{'Time':>14}{'Typical wait':>14}"] if time_lines else []
    zini_lines = [] if game_review.zini is None else [f"ZiNi {game_review.zini}"]
    sections = (
        [messages.format_headline(game_review)],
        moment_lines,
        guess_lines,
        heading + time_lines,
        zini_lines,
    )
    return "\n\n".join("\n".join(section) for section in sections if section)
