"""Classification of steps into named patterns, by clue values minus known mines."""

from collections.abc import Iterator

from sweeper_app.solver.bitmask import list_cells
from sweeper_app.solver.position import Position
from sweeper_app.solver.steps.clue_set import ClueSet, count_forced
from sweeper_app.solver.steps.pruning import iter_step_states
from sweeper_app.solver.steps.search import StepChain
from sweeper_app.solver.steps.step import DeductionState, Rule, Step

# In ascending order of difficulty.
PATTERNS = ONE_ONE, ONE_TWO, ONE_TWO_ONE, ONE_TWO_TWO_ONE, GROUPS, COUNT, TRIAL = (
    *("1-1", "1-2", "1-2-1", "1-2-2-1"),
    *("groups", "count", "trial"),
)
# More specific names for some steps. They appear only on screen, never as a `pattern` value.
VARIANTS = HOLE, TRIANGLE, CORNER_131, CORNER_222 = ("hole", "triangle", "1-3-1", "2-2-2")


def classify_variant(clue_set: ClueSet, step: Step, state: DeductionState) -> str | None:
    """Return the member of `VARIANTS` that `step` matches, if any."""
    if step.uses_mine_count or step.rule not in (Rule.PAIR, Rule.GROUPS):
        return None
    neighbours = clue_set.position.neighbours
    primary_cell, *other_cells = step.clues
    if not all(cell in neighbours[primary_cell] for cell in other_cells):
        return None
    clues = [clue_set.get_residual_clue(cell, state) for cell in step.clues]
    shared_regions = [list_cells(clues[0][0] & cells) for cells, _ in clues[1:]]
    if step.rule is Rule.GROUPS:
        is_corner = (
            clues[0][0].bit_count() == 5
            and [len(region) for region in shared_regions] == [2, 2]
            and other_cells[0] in neighbours[other_cells[1]]
        )
        corners = {(3, 1, 1): CORNER_131, (2, 2, 2): CORNER_222}
        counts = tuple(required_mines for _, required_mines in clues)
        return next((corners[key] for key in corners if is_corner and key == counts), None)
    (shared_cells,) = shared_regions
    if len(shared_cells) == 3:
        return TRIANGLE
    # In a hole, the two shared cells flank the primary clue, and the three beyond it are safe.
    is_hole = (
        len(shared_cells) == 2
        and shared_cells[0] not in neighbours[shared_cells[1]]
        and not step.mines
        and step.safe.bit_count() == 3
        and all(
            any(cell in neighbours[shared_cell] for cell in list_cells(step.safe))
            for shared_cell in shared_cells
        )
    )
    return HOLE if is_hole else None


def classify_step(clue_set: ClueSet, step: Step, state: DeductionState) -> str | None:
    if step.uses_mine_count:
        return COUNT
    if step.rule is Rule.PAIR:
        return _classify_pair(clue_set, *step.clues, state=state)
    return {Rule.NUMBER: None, Rule.GROUPS: GROUPS}.get(step.rule, TRIAL)


def find_hardest_pattern(position: Position, chain: StepChain) -> str | None:
    clue_set = ClueSet(position)
    names = [
        classify_step(clue_set, *step_and_state)
        for step_and_state in iter_step_states(
            chain.steps, clue_set.create_initial_state(chain.known_mines)
        )
    ]
    return max(filter(None, names), key=PATTERNS.index, default=None)


def _classify_pair(clue_set: ClueSet, *pair: int, state: DeductionState) -> str:
    first_cell, second_cell = pair
    required_counts = (
        clue_set.get_residual_clue(first_cell, state)[1],
        clue_set.get_residual_clue(second_cell, state)[1],
    )
    neighbours = clue_set.position.neighbours

    def iter_collinear_clues(
        previous_cell: int, clue_cell: int, required_mines: int
    ) -> Iterator[int]:
        """Yield the clues with `required_mines` that extend the line of the two given cells."""
        for other in neighbours[clue_cell]:
            is_collinear = other != previous_cell and other not in neighbours[previous_cell]
            if (
                is_collinear
                and other in clue_set.clues
                and clue_set.get_residual_clue(other, state)[1] == required_mines
            ):
                yield other

    def has_terminal_one(previous_cell: int, clue_cell: int) -> bool:
        clue = clue_set.get_residual_clue(clue_cell, state)
        terminal_masks = (
            clue_set.get_residual_clue(next_cell, state)[0]
            for next_cell in iter_collinear_clues(previous_cell, clue_cell, 1)
        )
        return any(count_forced(clue, cells, as_mines=True) == 1 for cells in terminal_masks)

    if required_counts[0] == required_counts[1]:
        return ONE_ONE
    if required_counts == (1, 2) and first_cell in neighbours[second_cell]:
        if has_terminal_one(first_cell, second_cell):
            return ONE_TWO_ONE
        if any(
            has_terminal_one(second_cell, next_cell)
            for next_cell in iter_collinear_clues(first_cell, second_cell, 2)
        ):
            return ONE_TWO_TWO_ONE
    return ONE_TWO
