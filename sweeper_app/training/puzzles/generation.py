"""Generates puzzles by local search, mutating a mine layout until it satisfies a `PuzzleSpec`.

Limits are in units of `PuzzleSolver.work`, not seconds, so a seed gives the same puzzle on every
machine.
"""

import math
import zlib
from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from sweeper_app.play.record import Move, Record
from sweeper_app.rules.board import Action, Board, Tile
from sweeper_app.rules.layout import draw_integer_below
from sweeper_app.solver.bitmask import list_cells, to_mask
from sweeper_app.solver.cancellation import check_cancelled
from sweeper_app.training.puzzles.chapters import Chapter
from sweeper_app.training.puzzles.endgames import Endgame, iter_endgame_puzzles
from sweeper_app.training.puzzles.puzzle_solver import PuzzleSolver, Technique
from sweeper_app.training.puzzles.scoring import (
    LayoutEvaluation,
    can_explain_stalls,
    estimate_solve_seconds,
    evaluate_layout,
)
from sweeper_app.training.puzzles.specs import PuzzleSpec, create_puzzle_spec
from sweeper_app.training.puzzles.templates import PuzzleTemplate

_QUICK_MAX_WORK = 60_000
_DEEP_MAX_WORK = 240_000
_QUICK_RANKS = range(3, 9)
# These ranks have flat templates: finding `MIN_DEEP_STALLS` on a looping board is too slow.
_QUICK_MASTERY_RANKS = (0, 1, 2, 4, 5, 7)
_QUICK_LAYOUT_COUNTS = range(4, 17)
_MAX_TEMPLATE_CANDIDATES = 4
# The fraction of the closed cells that contain a mine.
_MIN_DENSITY, _MAX_DENSITY = 0.24, 0.42
# Lower, because 1-1 and 1-2 patterns need the new straight frontiers that openings create.
_MIN_WALL_DENSITY = 0.15
# The scale of the score decrease that a mutation may cause. The tolerance shrinks during a search.
_SCORE_TOLERANCE = 9


class GeneratedPuzzle(NamedTuple):
    template: PuzzleTemplate
    record: Record
    score: float
    # Whether the puzzle has at least `PuzzleSpec.key_stall_count` key stalls.
    is_complete: bool
    estimated_seconds: int


def generate_puzzle(chapter: Chapter, rng: Random) -> Record:
    """Generate a puzzle for `chapter`. Supports cancellation (see `solver/cancellation.py`)."""
    if chapter.is_about_guessing:
        is_best_cell_safest = rng.random() < 0.5
        return next(
            assign_endgame_id(chapter, record, endgame)
            for record, endgame in iter_endgame_puzzles(rng)
            if endgame.layout_count in _QUICK_LAYOUT_COUNTS
            and endgame.is_best_cell_safest == is_best_cell_safest
        )
    ranks = (
        _QUICK_MASTERY_RANKS
        if create_puzzle_spec(chapter.number, 0).requires_deep_stalls
        else _QUICK_RANKS
    )
    while True:
        spec = create_puzzle_spec(chapter.number, _choose_item(ranks, rng))
        template = choose_template(spec, rng)
        max_work = _DEEP_MAX_WORK if spec.requires_deep_stalls else _QUICK_MAX_WORK
        if puzzle := search_puzzle(
            chapter, spec, template, rng, max_work, early_exit_work=_QUICK_MAX_WORK
        ):
            return puzzle.record


def choose_template(
    spec: PuzzleSpec, rng: Random, used_templates: Collection[PuzzleTemplate] = ()
) -> PuzzleTemplate:
    """Choose a template close to `spec.closed_count`, avoiding `used_templates` if possible."""
    unused_templates = [template for template in spec.templates if template not in used_templates]
    candidates = unused_templates or list(spec.templates)
    candidates.sort(key=lambda template: abs(template.closed.bit_count() - spec.closed_count))
    return _choose_item(candidates[: min(_MAX_TEMPLATE_CANDIDATES, 1 + len(candidates) // 6)], rng)


def search_puzzle(
    chapter: Chapter,
    spec: PuzzleSpec,
    template: PuzzleTemplate,
    rng: Random,
    max_work: int,
    early_exit_work: float = math.inf,
) -> GeneratedPuzzle | None:
    """Run one local search and return its best valid puzzle, or None if it finds none.

    The search stops early once it has a valid layout and has done `early_exit_work`.
    """
    solver = PuzzleSolver(template, spec.max_technique, spec.max_trial_length, spec.requires_seam)
    cells = list_cells(template.closed)
    min_density = (
        _MIN_WALL_DENSITY
        if spec.max_technique in (Technique.ONE_ONE, Technique.ONE_TWO)
        else _MIN_DENSITY
    )
    mine_count_range = range(round(min_density * len(cells)), round(_MAX_DENSITY * len(cells)) + 1)
    mines = 0
    while mines.bit_count() < mine_count_range[len(mine_count_range) // 2]:
        mines |= 1 << _choose_item(cells, rng)
    evaluation = evaluate_layout(solver, spec, mines)
    valid_layouts: dict[int, LayoutEvaluation] = {}
    # Triple the limit while the layout is solvable but not yet valid: success is then likely.
    while solver.work < (
        max_work
        if valid_layouts or evaluation.problem_cells or evaluation.score < 0
        else 3 * max_work
    ):
        check_cancelled()
        if valid_layouts and solver.work >= early_exit_work:
            break
        mutated_layout = _mutate_layout(solver, mines, evaluation.problem_cells, rng)
        if mutated_layout.bit_count() not in mine_count_range:
            continue
        tolerance = _SCORE_TOLERANCE * max(0.3, 1.2 - solver.work / max_work)
        min_score = evaluation.score - tolerance * rng.random() * rng.random()
        new_evaluation = evaluate_layout(solver, spec, mutated_layout)
        if new_evaluation.is_valid:
            valid_layouts[mutated_layout] = new_evaluation
        if new_evaluation.score >= min_score:
            mines, evaluation = mutated_layout, new_evaluation
    ranked_layouts = sorted(
        valid_layouts,
        key=lambda layout: (valid_layouts[layout].is_complete, valid_layouts[layout].score),
    )
    for mines in reversed(ranked_layouts[-3:]):
        if can_explain_stalls(solver, mines):
            record, best_evaluation = _build_record(chapter, solver, mines), valid_layouts[mines]
            return GeneratedPuzzle(
                template,
                record,
                best_evaluation.score,
                best_evaluation.is_complete,
                estimate_solve_seconds(solver, mines),
            )
    return None


def compute_puzzle_id(chapter: Chapter, template: PuzzleTemplate, mines: int) -> str:
    """Return an id that depends only on `chapter` and the board, so reordering preserves it."""
    surface = template.surface
    board_key = f"{surface.kind} {surface.rows} {surface.cols} {template.closed:x} {mines:x}"
    return f"{chapter.number:02}-{zlib.crc32(board_key.encode()):08x}"


def assign_endgame_id(chapter: Chapter, record: Record, endgame: Endgame) -> Record:
    template = PuzzleTemplate(record.surface, endgame.search.position.closed)
    mines = to_mask(record.surface.cell(*position) for position in record.mines or ())
    return replace(record, puzzle=compute_puzzle_id(chapter, template, mines))


def _choose_item[T](items: Sequence[T], rng: Random) -> T:
    return items[draw_integer_below(rng, len(items))]


def _mutate_layout(solver: PuzzleSolver, mines: int, problem_cells: int, rng: Random) -> int:
    """Return `mines` with one cell toggled, or with one mine moved to an adjacent cell."""
    closed = solver.template.closed
    cells = problem_cells & closed if problem_cells and rng.random() < 0.6 else closed
    cell = _choose_item(list_cells(cells), rng)
    opposite_cells = solver.adjacent_masks[cell] & closed & (~mines if mines >> cell & 1 else mines)
    if opposite_cells and rng.random() < 0.6:
        mines ^= 1 << _choose_item(list_cells(opposite_cells), rng)
    return mines ^ 1 << cell


def _build_record(chapter: Chapter, solver: PuzzleSolver, mines: int) -> Record:
    """Build a record whose moves open the template's given cells.

    The last move is nearest to the first deduction, because hints search from the last move.
    """
    surface, closed = solver.template
    stalls = solver.solve(mines).stalls
    first_step_cells = (
        stalls[0].deduction.safe | stalls[0].deduction.mines
        if stalls
        else next(solver.iter_single_clue_batches(mines))
    )
    distances = solver.build_position(mines, closed).compute_distances(
        list_cells(first_step_cells)[0]
    )
    board = Board(surface.neighbours, mines.bit_count())
    board.set_mines(list_cells(mines))
    given_cells = [candidate for candidate in range(surface.size) if not closed >> candidate & 1]
    moves = []
    for cell in sorted(
        given_cells, key=lambda candidate: (board.numbers[candidate] > 0, -distances[candidate])
    ):
        if board.tiles[cell] == Tile.CLOSED:
            board.apply(Action.OPEN, cell)
            moves.append(Move(0, Action.OPEN, *surface.position(cell)))
    mine_positions = tuple(map(surface.position, sorted(list_cells(mines))))
    puzzle_id = compute_puzzle_id(chapter, solver.template, mines)
    return Record(surface, len(mine_positions), mine_positions, tuple(moves), puzzle=puzzle_id)
