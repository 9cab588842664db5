"""Converts pencil marks to board highlights."""

from sweeper_app.artwork.highlights import NEEDS_HIGHLIGHTS, Highlight
from sweeper_app.play.pencil import Pencil
from sweeper_app.rules.surface import NeighbourTable


def build_pencil_highlights(
    pencil: Pencil, neighbours: NeighbourTable, tiles: bytes
) -> dict[int, int]:
    """Return the highlight masks of the marked cells and of the clues adjacent to them."""
    highlights: dict[int, int] = {}
    for cell, is_mine in pencil.marks.items():
        ghost = Highlight.GHOST_MINE if is_mine else Highlight.GHOST_SAFE
        highlights[cell] = ghost | Highlight.ASSUMED | Highlight.NEWLY_DEDUCED
    for cell, clue_count in pencil.compute_clue_counts(neighbours, tiles).items():
        remaining_mines = clue_count.remaining_mines
        highlights[cell] = NEEDS_HIGHLIGHTS[remaining_mines] if remaining_mines >= 0 else 0
        if clue_count.is_violated:
            highlights[cell] |= Highlight.VIOLATED
    return highlights
