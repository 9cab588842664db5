"""Single-clue propagation on bitmasks, the hot path of layout generation."""


def propagate_single_clues(
    adjacent_masks: list[int],
    overlap_masks: list[int],
    mines: int,
    pending_clues: int,
    unknown: int,
    active_clues: int,
) -> tuple[int, int, int, int]:
    """Evaluate `pending_clues`, and every clue that is revealed or changed as a result.

    `active_clues` is the mask of the open cells with unknown neighbours. Return the new `unknown`
    and `active_clues`, the clues that gave no deduction, and the evaluation count.
    """
    unresolved_clues = read_count = 0
    while pending_clues:
        read_count += 1
        cell = pending_clues.bit_length() - 1
        bit = 1 << cell
        pending_clues ^= bit
        if cells := adjacent_masks[cell] & unknown:
            adjacent_mines = cells & mines
            if adjacent_mines and adjacent_mines != cells:
                active_clues |= bit
                unresolved_clues |= bit
                continue
            unknown ^= cells
            pending_clues |= overlap_masks[cell] & active_clues | cells ^ adjacent_mines
        if active_clues & bit:
            active_clues ^= bit
    return unknown, active_clues, unresolved_clues, read_count
