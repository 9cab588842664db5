"""Minimal sets of clues that determine a cell without relying on flags."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sweeper_app.solver.deduction import deduce_cells
from sweeper_app.solver.frontier import Clue
from sweeper_app.solver.position import Position
from sweeper_app.solver.steps.search import StepChain


@dataclass(frozen=True)
class Proof:
    """An irreducible set of clue cells that determines the target cell."""

    clues: tuple[int, ...]
    uses_mine_count: bool


def find_minimal_proof(
    position: Position, chain: StepChain, is_timed_out: Callable[[], bool]
) -> Proof:
    """Return a proof of `chain.cell`, preferring the clues of `chain`, then the nearest clues."""
    distances = position.compute_distances(chain.cell)
    chain_clues = {clue_cell for step in chain.steps for clue_cell in step.clues}
    sorted_clues = sorted(
        position.clues,
        key=lambda candidate: (candidate not in chain_clues, distances[candidate], candidate),
    )
    clue_cells = _deduplicate_clues(position, sorted_clues)

    def can_prove(subset: Sequence[int], uses_mine_count: bool = False) -> bool:
        clues = [position.clues[cell] for cell in subset if position.clues[cell][0]]
        safe, mines = deduce_cells(
            clues, position.closed, position.mine_count if uses_mine_count else None
        )
        return bool((safe | mines) >> chain.cell & 1)

    # Most proofs are local and short lists are fast to test, so double `count` until it suffices.
    count = max(1, len(chain_clues))
    while not (clues_suffice := can_prove(clue_cells[:count])) and count < len(clue_cells):
        count *= 2
    required_clues = _minimize_clues(
        clue_cells[:count],
        lambda candidate_subset: can_prove(candidate_subset, not clues_suffice),
        is_timed_out,
    )
    return Proof(tuple(sorted(required_clues)), not clues_suffice)


def _minimize_clues(
    pending_clues: list[int],
    can_prove: Callable[[Sequence[int]], bool],
    is_timed_out: Callable[[], bool],
) -> list[int]:
    """Remove redundant clues from the end of `pending_clues`, in blocks of adaptive size."""
    required_clues: list[int] = []
    block_size = len(pending_clues)
    while pending_clues and not is_timed_out():
        block_size = max(1, min(block_size, len(pending_clues)))
        if can_prove(required_clues + pending_clues[:-block_size]):
            del pending_clues[-block_size:]
            block_size *= 2
        elif block_size == 1:
            required_clues.append(pending_clues.pop())
        else:
            block_size //= 2
    return required_clues + pending_clues


def _deduplicate_clues(position: Position, clue_cells: Sequence[int]) -> list[int]:
    """Omit duplicate clues, and clues whose cells are all mines forced by earlier clues."""
    forced_mines, cell_by_clue = 0, dict[Clue, int]()
    for clue_cell in clue_cells:
        cells, count = clue = position.clues[clue_cell]
        if cells.bit_count() != count or cells & ~forced_mines:
            cell_by_clue.setdefault(clue, clue_cell)
        if cells.bit_count() == count:
            forced_mines |= cells
    return list(cell_by_clue.values())
