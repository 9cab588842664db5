"""Converts a `CoachMessage` to board highlights and to markup with inline clue images."""

import re
from dataclasses import replace
from html import escape

from sweeper_app.artwork.highlights import (
    CLUE_HIGHLIGHTS,
    MAX_LABEL_COUNT,
    NEEDS_HIGHLIGHTS,
    TINT_HIGHLIGHTS,
    Highlight,
    encode_count_label,
    encode_guess_label,
)
from sweeper_app.coach.message import CoachMessage, GuessMetric, HighlightedClue
from sweeper_app.coach.regions import Bound
from sweeper_app.solver.bitmask import list_cells, to_mask

_TARGET_HIGHLIGHTS = {"safe": Highlight.SAFE, "mine": Highlight.MINE, "guess": Highlight.GUESS}
_SUM_OPERATOR = re.compile(r"(?<=\d) ([+=]) (?=\d)")
_BOUND_HIGHLIGHTS = {
    Bound.EXACT: Highlight.COUNT_EXACT,
    Bound.AT_MOST: Highlight.COUNT_AT_MOST,
    Bound.AT_LEAST: Highlight.COUNT_AT_LEAST,
}
_METRIC_HIGHLIGHTS = {
    GuessMetric.RISK: Highlight.RISK_PERCENT,
    GuessMetric.WIN: Highlight.WIN_PERCENT,
    GuessMetric.PROGRESS: Highlight.PROGRESS_PERCENT,
}


def build_highlights(message: CoachMessage, cell_count: int) -> dict[int, int]:
    ghost_mask = message.mines | message.safe | message.assumed_mines | message.assumed_safe
    masked_highlights: list[tuple[int, int]] = [
        (message.region, TINT_HIGHLIGHTS[0]),
        (message.mines | message.assumed_mines, Highlight.GHOST_MINE),
        (message.safe | message.assumed_safe, Highlight.GHOST_SAFE),
        (message.assumed_mines | message.assumed_safe, Highlight.ASSUMED),
        (message.new_cells & ghost_mask, Highlight.NEWLY_DEDUCED),
        (message.target_cells, _TARGET_HIGHLIGHTS[message.target_kind]),
        (message.wrong_cells & ~ghost_mask, Highlight.WRONG),
        (message.dead_cells, Highlight.DEAD),
        *(
            (1 << cell, encode_guess_label(_METRIC_HIGHLIGHTS[metric], percent))
            for cell, metric, percent in message.guess_labels
        ),
        *(
            (1 << cell, encode_guess_label(Highlight.ASSUMED_CLUE, value))
            for cell, value in message.assumed_clues
        ),
    ]
    if message.focus_cells:
        undimmed_cells = (
            message.focus_cells | message.target_cells | to_mask(message.relevant_cells)
        )
        masked_highlights.append(((1 << cell_count) - 1 & ~undimmed_cells, Highlight.DIMMED))
    for label in message.labels:
        if label.mine_count <= MAX_LABEL_COUNT:
            label_highlight = encode_count_label(
                _BOUND_HIGHLIGHTS[label.bound],
                label.mine_count,
                label.cells.bit_count(),
                label.colour_index,
            )
            masked_highlights.append((1 << label.label_cell, label_highlight))
    for clue in message.clues:
        masked_highlights += [
            (1 << clue.cell, _compute_clue_highlight(clue)),
            (clue.cells, TINT_HIGHLIGHTS[clue.colour_index]),
        ]
    highlights: dict[int, int] = {}
    for mask, highlight in masked_highlights:
        for cell in list_cells(mask):
            highlights[cell] = highlights.get(cell, 0) | highlight
    return highlights


def format_markup(message: CoachMessage, tiles: bytes) -> str:
    """Return markup whose `<cell>` tags `Controls/ScrollingText.qml` replaces with images."""
    cell_tags = {
        clue.cell: f"<cell {tiles[clue.cell]}-{_compute_clue_highlight(clue)}>"
        for clue in message.clues
    }
    # Non-breaking spaces keep a sum on one line.
    text = _SUM_OPERATOR.sub(r"&nbsp;\1&nbsp;", escape(message.text, quote=False))
    return replace(message, text=text).format_text(cell_tags.__getitem__)


def _compute_clue_highlight(clue: HighlightedClue) -> int:
    remaining_highlight = (
        0 if clue.remaining_mines is None else NEEDS_HIGHLIGHTS[clue.remaining_mines]
    )
    return (
        CLUE_HIGHLIGHTS[clue.colour_index]
        | remaining_highlight
        | (Highlight.VIOLATED if clue.is_violated else 0)
    )
