"""Checks the count labels and the on-screen pattern names of hint steps."""

from itertools import combinations

import pytest

from harness.deep_stalls import iter_deep_stalls
from sweeper_app.coach.hints import HintRequest, build_hint_messages
from sweeper_app.coach.regions import Bound
from sweeper_app.coach.step_messages import get_pattern_title
from sweeper_app.solver.bitmask import list_cells, to_mask
from tests.support.common import SURFACE_KINDS
from tests.support.text_positions import parse_compact_position


def build_messages(position):
    return build_hint_messages(HintRequest(position, 0), lambda: False)


def iter_local_layouts(position, clue_cell, message):
    """Yield the layouts of a clue's neighbours that satisfy it and the marks of `message`."""
    cells, mine_count = position.clues[clue_cell]
    mines = cells & (message.mines | message.assumed_mines | position.flags)
    unknown = cells & ~mines & ~message.safe & ~message.assumed_safe
    return map(to_mask, combinations(list_cells(unknown), mine_count - mines.bit_count()))


@pytest.mark.parametrize("kind", SURFACE_KINDS)
def test_every_tinted_cell_is_counted_and_every_label_follows_from_its_clue(kind):
    bounds, level_name = set(), "easy" if kind == "flat" else "beginner"
    for seed in range(3):
        for stall in iter_deep_stalls(kind, level_name, seed, uses_flags=seed == 0):
            position = stall.to_position()
            for message in build_messages(position):
                tinted_cells = message.region
                for clue in message.clues:
                    tinted_cells |= clue.cells
                labelled_cells = sum(label.cells for label in message.labels)
                marks = message.mines | message.safe | message.assumed_mines | message.assumed_safe
                assert not tinted_cells & ~labelled_cells & ~marks & ~position.flags
                assert not labelled_cells & ~tinted_cells
                for label in message.labels:
                    assert label.cells >> label.label_cell & 1
                    bounds.add(label.bound)
                    for clue in message.clues:
                        is_source = clue.colour_index == label.colour_index
                        if is_source and clue.cells & label.cells and not clue.is_violated:
                            for layout in iter_local_layouts(position, clue.cell, message):
                                count = (layout & label.cells).bit_count()
                                assert count <= label.mine_count or label.bound is Bound.AT_LEAST
                                assert count >= label.mine_count or label.bound is Bound.AT_MOST
    assert len(bounds) >= 2


@pytest.mark.parametrize(
    ("text", "pattern", "title"),
    [
        (
            "10 HHHHHHHH HHHHHHHH HH3112HH HH1001HH HH1001HH HH2111HH HHHHHHHH",
            "groups",
            "1-3-1 corner",
        ),
        (
            "10 HHHHHHHH HHHHHHHH HH2222HH HH2001HH HH2001HH HH2111HH HHHHHHHH",
            "groups",
            "2-2-2 corner",
        ),
        ("6 HHH101H HHH101H HH2322H HHHHHHH HHHHHHH", "1-2", "Triangle"),
        ("5 HHHHH HHHHH HH1HH 11111 00000", "1-1", "Hole"),
        ("3 HHHHH HHHHH 11111", "1-1", "1-1"),
    ],
)
def test_step_title_uses_most_specific_name(text, pattern, title):
    message = build_messages(parse_compact_position(text).to_position())[-1]
    assert (message.pattern, get_pattern_title(message.variant or pattern)) == (pattern, title)


def test_ghost_mine_message_marks_all_cells_of_its_clues():
    checked_clue_count = 0
    for seed in range(3):
        for stall in iter_deep_stalls("flat", "easy", seed, uses_flags=False):
            position = stall.to_position()
            message = build_messages(position)[1]
            for clue in message.clues if message.text.startswith("The ghost mines") else ():
                assert not position.clues[clue.cell][0] & ~message.mines
                checked_clue_count += 1
    assert checked_clue_count
