"""Generate the puzzles in resources/puzzles. The output is identical on every machine.

Run with the virtual environment's Python. Pass chapter numbers, or none for all chapters.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from itertools import count, product
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[1]))

from sweeper_app.formats.record import dump_record
from sweeper_app.play.record import Record
from sweeper_app.play.snapshot import Snapshot
from sweeper_app.rules.board import Tile
from sweeper_app.rules.surface import Surface
from sweeper_app.training.puzzles.chapters import (
    CHAPTERS,
    PUZZLE_DIRECTORY,
    PUZZLES_PER_CHAPTER,
    Chapter,
    load_chapter,
)
from sweeper_app.training.puzzles.endgames import iter_endgame_puzzles
from sweeper_app.training.puzzles.generation import (
    GeneratedPuzzle,
    assign_endgame_id,
    choose_template,
    search_puzzle,
)
from sweeper_app.training.puzzles.specs import create_puzzle_spec

# A search's work limit is this factor times the square of the closed cell count, because a larger
# board both needs more mutations and is slower to solve.
WORK_FACTOR = 70
# After this many searches, accept a puzzle that has fewer key stalls than its spec requires.
MAX_SEARCHES_FOR_COMPLETE_PUZZLE = 3
# Two layouts of the same closed cells are duplicates at or above this Jaccard index of their mines.
DUPLICATE_SIMILARITY = 0.7
# Generated puzzles that were rejected for quality. Each is replaced after the rest of its chapter
# has been generated, so that the other puzzles do not change.
EXCLUDED_PUZZLE_IDS = {
    "08-01a6a0f1",  # same frontier as an earlier puzzle
    "09-d2e9c11a",  # one deduction, then only trivial clicks
}
# For each endgame puzzle, in order: its layout count, and whether its best cell is a safest cell.
ENDGAME_SPECS = (
    *((3, True), (4, True), (5, True), (5, False), (6, True), (6, False), (7, True), (7, False)),
    *((8, False), (8, True), (9, False), (10, True), (10, False), (12, True), (12, False)),
    (15, False),
)

# A set of (unrolled position, value) pairs, translated so that the minimum row and column are 0.
CellPattern = frozenset[tuple[tuple[int, ...], int]]


def compute_symmetric_patterns(surface: Surface, value_by_cell: dict[int, int]) -> set[CellPattern]:
    """Unroll `value_by_cell` onto a plane and return all of its rotations and reflections."""
    topology, row_count, column_count = surface.topology, surface.rows, surface.cols
    unrollings = []
    for cut_column in range(column_count if topology.wraps_columns else 1):
        # Cells left of `cut_column` move to the next lap, where their rows may be mirrored.
        columns = [
            cell % column_count + column_count * (cell % column_count < cut_column)
            for cell in value_by_cell
        ]
        unshifted_rows = [
            topology.map_to_cells(cell // column_count, column) // column_count
            for cell, column in zip(value_by_cell, columns, strict=True)
        ]
        for cut_row in range(row_count if topology.wraps_rows else 1):
            rows = [row + row_count * (row < cut_row) for row in unshifted_rows]
            extent = max(rows) - min(rows) + max(columns) - min(columns)
            unrollings.append((extent, rows, columns))
    # Keep only the cuts that minimize the bounding box, so that no cut splits the cells.
    min_extent = min(extent for extent, _, _ in unrollings)
    patterns: set[CellPattern] = set()
    for extent, rows, columns in unrollings:
        if extent == min_extent:
            positions = zip(rows, columns, strict=True)
            value_by_position = dict(zip(positions, value_by_cell.values(), strict=True))
            patterns.update(_iter_plane_symmetries(value_by_position))
    return patterns


def _iter_plane_symmetries(value_by_position: dict[tuple[int, int], int]) -> Iterator[CellPattern]:
    for row_sign, column_sign, axis_order in product((1, -1), repeat=3):
        transformed_values = {
            (row_sign * row, column_sign * column)[::axis_order]: value
            for (row, column), value in value_by_position.items()
        }
        top, left = map(min, zip(*transformed_values, strict=True))
        yield frozenset(
            ((row - top, column - left), value)
            for (row, column), value in transformed_values.items()
        )


class DuplicateDetector:
    """Detects a puzzle with the same clues as an added puzzle, or similar mines, up to symmetry."""

    def __init__(self) -> None:
        self._clue_patterns: set[CellPattern] = set()
        self._mine_patterns: list[CellPattern] = []

    def add(self, record: Record) -> None:
        clue_patterns, mine_patterns = _compute_clue_and_mine_patterns(record)
        self._clue_patterns |= clue_patterns
        self._mine_patterns.append(mine_patterns.pop())

    def is_duplicate(self, record: Record) -> bool:
        clue_patterns, mine_patterns = _compute_clue_and_mine_patterns(record)
        if clue_patterns & self._clue_patterns:
            return True
        pairs = product(mine_patterns, self._mine_patterns)
        return any(_has_similar_mines(*pair) for pair in pairs)


def _compute_clue_and_mine_patterns(record: Record) -> tuple[set[CellPattern], set[CellPattern]]:
    surface, mines = record.surface, record.mines or ()
    tiles = list(enumerate(Snapshot.after(record).to_position().tiles))
    clues: dict[int, int] = {cell: tile for cell, tile in tiles if 0 < tile < Tile.CLOSED}
    layout = {
        cell: int(surface.position(cell) in mines) for cell, tile in tiles if tile == Tile.CLOSED
    }
    return compute_symmetric_patterns(surface, clues), compute_symmetric_patterns(surface, layout)


def _has_similar_mines(first: CellPattern, second: CellPattern) -> bool:
    if len(first) != len(second) or dict(first).keys() != dict(second).keys():
        return False
    intersection_count = sum(is_mine for _, is_mine in first & second)
    union_count = sum(is_mine for _, is_mine in first | second)
    return intersection_count >= DUPLICATE_SIMILARITY * union_count


def find_best_puzzle(
    chapter: Chapter,
    rank: int,
    chapter_puzzles: Sequence[GeneratedPuzzle],
    detector: DuplicateDetector,
    seed: int,
) -> GeneratedPuzzle:
    """Return the highest-scoring puzzle of several searches, and add it to `detector`.

    The searches prefer templates that `chapter_puzzles` do not use.
    """
    spec = create_puzzle_spec(chapter.number, rank)
    used_templates = [puzzle.template for puzzle in chapter_puzzles]
    candidates = []
    for search_index in count():
        rng = Random(f"{chapter.file_stem} {rank} {seed} {search_index}")
        template = choose_template(spec, rng, used_templates)
        max_work = WORK_FACTOR * max(24, template.closed.bit_count()) ** 2
        max_work *= 2 if spec.requires_deep_stalls else 1
        candidate = search_puzzle(chapter, spec, template, rng, max_work)
        if candidate and not detector.is_duplicate(candidate.record):
            candidates.append(candidate)
        elif search_index % 2:
            used_templates.append(template)
        accepts_incomplete = search_index + 1 >= MAX_SEARCHES_FOR_COMPLETE_PUZZLE
        if candidates and (candidates[-1].is_complete or accepts_incomplete):
            break
    best_puzzle = max(candidates, key=lambda puzzle: puzzle.score)
    detector.add(best_puzzle.record)
    return best_puzzle


def generate_chapter(chapter: Chapter, detector: DuplicateDetector) -> list[GeneratedPuzzle]:
    """Return the puzzles for `chapter`, sorted by estimated solving time."""
    puzzles: list[GeneratedPuzzle] = []
    for rank in range(PUZZLES_PER_CHAPTER):
        puzzles.append(find_best_puzzle(chapter, rank, puzzles, detector, 0))
    for rank, seed in product(range(PUZZLES_PER_CHAPTER), range(1, len(EXCLUDED_PUZZLE_IDS) + 1)):
        if puzzles[rank].record.puzzle in EXCLUDED_PUZZLE_IDS:
            puzzles[rank] = find_best_puzzle(chapter, rank, puzzles, detector, seed)
    return sorted(puzzles, key=lambda puzzle: puzzle.estimated_seconds)


def generate_endgame_chapter(chapter: Chapter, detector: DuplicateDetector) -> list[Record]:
    """Return the first endgame that matches each of `ENDGAME_SPECS` and is not a duplicate."""
    records: dict[tuple[int, bool], Record] = {}
    candidates = iter_endgame_puzzles(Random(chapter.file_stem))
    while len(records) < len(ENDGAME_SPECS):
        record, endgame = next(candidates)
        spec = endgame.layout_count, endgame.is_best_cell_safest
        if spec in ENDGAME_SPECS and spec not in records and not detector.is_duplicate(record):
            detector.add(record)
            records[spec] = assign_endgame_id(chapter, record, endgame)
    return [records[spec] for spec in ENDGAME_SPECS]


def main() -> None:
    chapter_numbers = [chapter.number for chapter in CHAPTERS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chapters", nargs="*", type=int, metavar="CHAPTER")
    requested_numbers = parser.parse_args().chapters or chapter_numbers
    if invalid_numbers := set(requested_numbers).difference(chapter_numbers):
        parser.error(
            f"there is no chapter {min(invalid_numbers)}: choose from 1 to {len(chapter_numbers)}"
        )
    for chapter in CHAPTERS:
        if chapter.number not in requested_numbers:
            continue
        detector = DuplicateDetector()
        for earlier_chapter in CHAPTERS[: chapter.number - 1]:
            for record in load_chapter(earlier_chapter):
                detector.add(record)
        if chapter.is_about_guessing:
            records = generate_endgame_chapter(chapter, detector)
            summary = f"{ENDGAME_SPECS[0][0]} to {ENDGAME_SPECS[-1][0]} layouts"
        else:
            puzzles = generate_chapter(chapter, detector)
            records = [puzzle.record for puzzle in puzzles]
            summary = f"about {puzzles[0].estimated_seconds} to {puzzles[-1].estimated_seconds} s"
        text = "".join(f"{dump_record(record)}\n" for record in records)
        output_path = PUZZLE_DIRECTORY / f"{chapter.file_stem}.jsonl"
        output_path.write_text(text, encoding="utf-8", newline="\n")
        print(f"{chapter.file_stem}: {summary}", flush=True)


if __name__ == "__main__":
    main()
