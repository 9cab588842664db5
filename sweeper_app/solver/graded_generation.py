"""Generation of No-Guess layouts with a requested grade.

A random layout is solved until it violates a requirement of the grade. A mine near the cause is
then moved by one or two cells, and solving resumes from the last unaffected stall. All moves are
local, so the mine distribution stays as even as the initial one.
"""

from collections.abc import Callable
from random import Random

from sweeper_app.rules.errors import RuleError
from sweeper_app.rules.kinds import FIENDISH, GENTLE, GRADES, Kind
from sweeper_app.rules.layout import Layout, draw_integer_below, iter_random_layouts
from sweeper_app.rules.surface import Surface
from sweeper_app.solver.bitmask import list_cells, to_mask
from sweeper_app.solver.cancellation import check_cancelled, enable_cancellation
from sweeper_app.solver.deep_stalls import choose_nearby_swap, combine_masks, find_deepening_swap
from sweeper_app.solver.frontier import split_into_components
from sweeper_app.solver.generation import generate_layout
from sweeper_app.solver.grading import GradingSolver, Stall, classify_grade, compute_min_stall_count
from sweeper_app.solver.work_limit import return_false

# Work is in units of `GradingSolver.work`. Changing any constant below changes seeded boards.
MAX_WORK = 2_000_000
_MAX_DISTRIBUTION_WORK = 350_000
_MAX_STALL_RATE_WORK = 1_000_000
_STALL_RATE_THRESHOLD = 4
_STALL_RATE_SWAP_COUNT = 12
_WORK_PER_SWAP = 40
# On a small board the first opening can make a grade unreachable, and a restart is cheap.
_SMALL_BOARD_MAX_CELLS = 256
_SWAPS_BEFORE_RESTART = 50
_SEAM_SWAP_COUNT = 3
_MAX_PROVED_CELLS_TO_DEEPEN = 10
_RECENT_STALL_COUNT = 2
_UNRESTRICTED_SWAP_PERIOD = 3
_STALL_SAMPLE_SIZE = 2
# Progress intervals, as fractions of the mines found. Each should contain a (deep) stall.
_STALL_INTERVALS = ((0, 1 / 3), (1 / 3, 2 / 3), (2 / 3, 1))
_DEEP_STALL_INTERVALS = ((0, 1 / 2), (1 / 2, 1))
_INTERVAL_START_MARGIN = 0.05


def generate_graded_layout(
    surface: Surface,
    mine_count: int,
    first_cell: int,
    rng: Random,
    grade: str,
    is_cancelled: Callable[[], bool] = return_false,
) -> Layout:
    """Generate a layout of `grade`, falling back to an ungraded No-Guess or random layout."""
    if grade not in GRADES:
        raise RuleError(f"unknown grade {grade!r}: use one of {', '.join(GRADES)}")
    with enable_cancellation(is_cancelled):
        mines = _GradedLayoutSearch(surface, mine_count, first_cell, rng, grade).run()
    if mines is not None:
        return Layout(frozenset(list_cells(mines)), Kind(no_guess=True, grade=grade))
    neighbours = surface.neighbours
    return generate_layout(
        neighbours, mine_count, first_cell, rng, no_guess=True, is_cancelled=is_cancelled
    )


class _GradedLayoutSearch:
    """Each `_repair_*` method returns the mask of cells to swap, or None if no repair is needed."""

    def __init__(
        self, surface: Surface, mine_count: int, first_cell: int, rng: Random, grade: str
    ) -> None:
        neighbours = surface.neighbours
        self._surface, self._mine_count, self._first_cell = surface, mine_count, first_cell
        self._rng, self._grade = rng, grade
        self._layouts = iter_random_layouts(neighbours, mine_count, first_cell, rng)
        self._solver = self._create_solver(to_mask(next(self._layouts)), flags_deep_mines=True)
        self._movable_cells = self._solver.neighbour_masks.all_cells ^ to_mask(
            (first_cell, *neighbours[first_cell])
        )
        # Among the layouts with too few stalls, the one with the most stalls.
        self._best_stall_count, self._best_layout = 0, 0

    def run(self) -> int | None:
        solver = self._solver
        swap_count = 0
        while solver.work < MAX_WORK:
            check_cancelled()
            swap_mask = self._repair_missing_stalls()
            if swap_mask is None:
                if solver.is_solved:
                    swap_mask = self._repair_grade()
                    if swap_mask is None:
                        return solver.mines
                elif self._grade != GENTLE and solver.resolve_stall(self._grade == FIENDISH):
                    swap_mask = self._deepen_last_stall()
                    if not swap_mask:
                        continue
                else:
                    swap_mask = self._repair_dead_end()
            swap_count += 1
            solver.work += _WORK_PER_SWAP
            max_swaps = _SWAPS_BEFORE_RESTART * (
                1 + 2 * any(stall.is_deep for stall in solver.stalls)
            )
            if swap_count >= max_swaps and self._surface.size <= _SMALL_BOARD_MAX_CELLS:
                swap_count = 0
                swap_mask = solver.mines ^ to_mask(next(self._layouts))
            solver.swap_cells(swap_mask)
        return None

    def _repair_dead_end(self) -> int:
        solver = self._solver
        clues = list(solver.build_clues(solver.active_clues).values())
        components = [cells for cells, _ in split_into_components(clues)]
        return self._choose_swaps_near(components or [solver.unknown], solver.mines)

    def _repair_missing_stalls(self) -> int | None:
        """Return a swap if a required stall is missing at the current progress, else None."""
        solver = self._solver
        if self._grade == GENTLE:
            return None
        seam_cells = solver.seam_cells
        is_seam_resolved = seam_cells and (solver.is_solved or not seam_cells & solver.unknown)
        if is_seam_resolved and not any(stall.needs_seam for stall in solver.stalls):
            return self._choose_swaps_near([seam_cells] * _SEAM_SWAP_COUNT, solver.mines)
        progress = 1 if solver.is_solved else self._compute_progress(solver.unknown)
        min_stall_count = compute_min_stall_count(self._surface.size)
        # On a large board, enforce the stall rate during the solve: a deficit found at the end
        # requires solving the whole board again.
        has_too_few_stalls = (
            len(solver.stalls) + (not solver.is_solved) < int((min_stall_count + 1) * progress) - 1
        )
        if (
            has_too_few_stalls
            and min_stall_count > _STALL_RATE_THRESHOLD
            and solver.work < _MAX_STALL_RATE_WORK
        ):
            last_unknown = solver.stalls[-1].unknown if solver.stalls else self._movable_cells
            newly_resolved = last_unknown & ~solver.unknown
            return self._choose_swaps_near([newly_resolved] * _STALL_RATE_SWAP_COUNT, solver.mines)
        if solver.work > _MAX_DISTRIBUTION_WORK:
            return None
        stalls_by_progress = [
            (self._compute_progress(stall.unknown), stall) for stall in solver.stalls
        ]
        for start, end in _STALL_INTERVALS if self._grade != FIENDISH else ():
            if progress >= end and not any(
                start <= stall_progress < end for stall_progress, _ in stalls_by_progress
            ):
                earlier_unknowns = [
                    self._movable_cells,
                    *(
                        stall.unknown
                        for stall_progress, stall in stalls_by_progress
                        if stall_progress < start
                    ),
                ]
                later_unknowns = [
                    *(
                        stall.unknown
                        for stall_progress, stall in stalls_by_progress
                        if stall_progress >= end
                    ),
                    solver.unknown,
                ]
                return self._choose_swaps_near(
                    [earlier_unknowns[-1] & ~later_unknowns[0]] * 2, solver.mines
                )
        for start, end in _DEEP_STALL_INTERVALS if self._grade == FIENDISH else ():
            interval_stalls = [
                stall
                for stall_progress, stall in stalls_by_progress
                if start <= stall_progress < end
            ]
            if progress >= end and not any(stall.is_deep for stall in interval_stalls):
                return self._deepen_random_stall(interval_stalls)
        return None

    def _deepen_last_stall(self) -> int:
        """Try to deepen the last stall if its interval has no deep stall, avoiding a rollback."""
        solver = self._solver
        stall = solver.stalls[-1]
        if (
            self._grade != FIENDISH
            or (stall.safe | stall.mines).bit_count() > _MAX_PROVED_CELLS_TO_DEEPEN
        ):
            return 0
        progress = self._compute_progress(stall.unknown)
        deep_progress_values = [
            self._compute_progress(candidate.unknown)
            for candidate in solver.stalls
            if candidate.is_deep
        ]
        for start, end in _DEEP_STALL_INTERVALS:
            if start + _INTERVAL_START_MARGIN <= progress < end and not any(
                start <= stall_progress < end for stall_progress in deep_progress_values
            ):
                return find_deepening_swap(solver, stall, self._movable_cells, self._rng)
        return 0

    def _deepen_random_stall(self, stalls: list[Stall]) -> int:
        solver = self._solver
        shallow_stalls = [stall for stall in stalls if not stall.is_deep]
        if not shallow_stalls:
            return self._choose_swaps_near([self._movable_cells], solver.mines)
        if draw_integer_below(self._rng, _UNRESTRICTED_SWAP_PERIOD * 2):
            shallow_stalls = shallow_stalls[-_RECENT_STALL_COUNT:]  # minimizes the rollback
        # A stall with fewer proved cells is easier to deepen.
        sampled_stalls = [
            shallow_stalls[draw_integer_below(self._rng, len(shallow_stalls))]
            for _ in range(_STALL_SAMPLE_SIZE)
        ]
        stall = min(
            sampled_stalls, key=lambda candidate: (candidate.safe | candidate.mines).bit_count()
        )
        return find_deepening_swap(
            solver, stall, self._movable_cells, self._rng
        ) or self._choose_swaps_near([stall.safe | stall.mines], solver.mines)

    def _repair_grade(self) -> int | None:
        """Verify the grade of a solved layout. Return a swap, or None if the grade is met."""
        solver, size = self._solver, self._surface.size
        if self._grade == GENTLE:
            return None
        if len(solver.stalls) < compute_min_stall_count(size):
            if len(solver.stalls) >= self._best_stall_count:
                self._best_stall_count, self._best_layout = len(solver.stalls), solver.mines
            best_layout = self._best_layout
            cause_masks = [self._movable_cells] * compute_min_stall_count(size)
            return solver.mines ^ best_layout ^ self._choose_swaps_near(cause_masks, best_layout)
        if classify_grade(solver.stalls, size) != self._grade:
            return self._deepen_random_stall(solver.stalls)
        if solver.seam_cells and self._solve_from_start(ignores_seam=True).is_solved:
            return self._choose_swaps_near([solver.seam_cells], solver.mines)
        # `solver` flags the mines that a deep stall proves. The grade must also hold without that.
        verifier = self._solve_from_start()
        if (
            classify_grade(verifier.stalls, size) == self._grade
            and (not verifier.seam_cells or any(stall.needs_seam for stall in verifier.stalls))
            and verifier.is_solved
            and verifier.is_search_complete()
        ):
            return None
        return self._deepen_random_stall(solver.stalls)

    def _create_solver(
        self, mines: int, flags_deep_mines: bool = False, ignores_seam: bool = False
    ) -> GradingSolver:
        neighbours, topology = self._surface.neighbours, self._surface.topology
        return GradingSolver(
            neighbours, mines, self._first_cell, topology, flags_deep_mines, ignores_seam
        )

    def _solve_from_start(self, ignores_seam: bool = False) -> GradingSolver:
        solver = self._create_solver(self._solver.mines, ignores_seam=ignores_seam)
        solver.solve()
        self._solver.work += solver.work
        return solver

    def _compute_progress(self, unknown: int) -> float:
        return 1 - (unknown & self._solver.mines).bit_count() / max(1, self._mine_count)

    def _choose_swaps_near(self, cause_masks: list[int], mines: int) -> int:
        swap_mask = 0
        preferred_cells = self._select_preferred_cells()
        for cause_cells in cause_masks:
            self._solver.work += _WORK_PER_SWAP + cause_cells.bit_count() // 4
            free_cells = preferred_cells if cause_cells & preferred_cells else self._movable_cells
            swap_mask |= choose_nearby_swap(
                self._solver, mines, cause_cells, free_cells & ~swap_mask, self._rng
            )
        return swap_mask

    def _select_preferred_cells(self) -> int:
        """Return the cells to swap preferentially.

        Deep stalls are expensive to create, so most swaps use cells that preserve the last one.
        """
        deep_stalls = [stall for stall in self._solver.stalls if stall.is_deep]
        if not deep_stalls or not draw_integer_below(self._rng, _UNRESTRICTED_SWAP_PERIOD):
            return self._movable_cells
        return (
            self._movable_cells
            & deep_stalls[-1].unknown
            & ~combine_masks(self._solver.neighbour_masks.adjacent, deep_stalls[-1].active_clues)
        )
