"""The requirements for a generated puzzle, by chapter and difficulty rank."""

from typing import NamedTuple

from sweeper_app.solver.steps.patterns import ONE_TWO_ONE, ONE_TWO_TWO_ONE
from sweeper_app.training.puzzles import templates
from sweeper_app.training.puzzles.puzzle_solver import Technique
from sweeper_app.training.puzzles.templates import PuzzleTemplate

_STRAIGHT_TEMPLATES = templates.WALLS + templates.ROOMS
_FLAT_TEMPLATES = _STRAIGHT_TEMPLATES + templates.FIGURES
_LOOP_TEMPLATES = (templates.CYLINDERS, templates.TORI, templates.BOTTLES)


class PuzzleSpec(NamedTuple):
    templates: tuple[PuzzleTemplate, ...]
    # The approximate number of closed cells.
    closed_count: int
    max_technique: Technique
    # The target number of key stalls, which are those that require the chapter's technique.
    key_stall_count: int
    # The maximum number of clues in a proof by contradiction.
    max_trial_length: int = 4
    # A pattern that at least one key stall must contain.
    pattern: str | None = None
    # If set, a key stall requires the seam, or any deep technique, instead of `max_technique`.
    requires_seam: bool = False
    requires_deep_stalls: bool = False


def create_puzzle_spec(chapter: int, rank: int) -> PuzzleSpec:
    """Return the spec for the 1-based `chapter` and the difficulty `rank`, from 0 to 15."""

    def interpolate_by_rank(first: int, last: int) -> int:
        return first + round((last - first) * rank / 15)

    match chapter:
        case 1:
            flat_templates = templates.FIGURES if rank % 2 else templates.ISLANDS
            return PuzzleSpec(flat_templates, interpolate_by_rank(9, 42), Technique.NUMBER, 0)
        case 2:
            return PuzzleSpec(
                templates.WALLS,
                interpolate_by_rank(10, 38),
                Technique.ONE_ONE,
                interpolate_by_rank(1, 4),
            )
        case 3:
            pattern = (None, ONE_TWO_ONE, ONE_TWO_TWO_ONE)[rank % 3]
            return PuzzleSpec(
                _STRAIGHT_TEMPLATES,
                interpolate_by_rank(10, 44),
                Technique.ONE_TWO,
                interpolate_by_rank(1, 4),
                pattern=pattern,
            )
        case 4 if rank == 0:
            return PuzzleSpec(templates.WALLS, 10, Technique.GENERAL_PAIR, 1)
        case 4:
            return PuzzleSpec(
                _FLAT_TEMPLATES,
                interpolate_by_rank(12, 48),
                Technique.GENERAL_PAIR,
                interpolate_by_rank(2, 9),
            )
        case 5:
            return PuzzleSpec(
                templates.FIGURES,
                interpolate_by_rank(12, 46),
                Technique.GROUPS,
                interpolate_by_rank(1, 5),
            )
        case 6:
            return PuzzleSpec(
                _FLAT_TEMPLATES,
                interpolate_by_rank(10, 38),
                Technique.COUNT,
                interpolate_by_rank(1, 3),
            )
        case 7:
            return PuzzleSpec(
                templates.FIGURES,
                interpolate_by_rank(16, 46),
                Technique.TRIAL,
                interpolate_by_rank(1, 4),
                interpolate_by_rank(3, 5),
            )
        case 8 | 9:
            shape_templates = templates.STRIPS if chapter == 8 else _LOOP_TEMPLATES[rank % 3]
            max_technique = (
                Technique.GENERAL_PAIR
                if rank < 8
                else Technique.GROUPS
                if rank < 13
                else Technique.TRIAL
            )
            return PuzzleSpec(
                shape_templates,
                interpolate_by_rank(12, 50),
                max_technique,
                interpolate_by_rank(1, 2),
                requires_seam=True,
            )
    loop_templates_by_rank = {
        3: templates.CYLINDERS,
        6: templates.STRIPS,
        9: templates.TORI,
        12: templates.WIDE_BOTTLES,
    }
    shape_templates = loop_templates_by_rank.get(rank, templates.WINDOWS)
    return PuzzleSpec(
        shape_templates,
        interpolate_by_rank(38, 68),
        Technique.TRIAL,
        interpolate_by_rank(4, 9),
        interpolate_by_rank(4, 6),
        requires_deep_stalls=True,
    )
