"""Slow reference implementations for testing the solver, sharing no code with it."""

from itertools import combinations

from sweeper_app.rules.board import Action, Board


def deduce_by_brute_force(table, clues, mine_count):
    """Return the (safe, mines) sets common to all layouts that are consistent with `clues`."""
    closed = {cell for cell in range(len(table)) if cell not in clues}
    layouts = [
        layout
        for layout in map(set, combinations(closed, mine_count))
        if all(len(layout.intersection(table[cell])) == number for cell, number in clues.items())
    ]
    return closed - set.union(*layouts), set.intersection(*layouts)


def is_solvable(table, mines, first_cell):
    """Return whether a `Board` is won by opening only the cells that are provably safe."""
    board = Board(table, len(mines))
    board.set_mines(mines)
    safe = {first_cell}
    while safe and not board.is_finished:
        for cell in safe:
            board.apply(Action.OPEN, cell)
        clues = {cell: tile for cell, tile in enumerate(board.tiles) if tile <= 8}
        safe = find_safe_cells(table, clues, len(mines))
    assert board.status != "lost"
    return board.status == "won"


def find_safe_cells(table, clues, mine_count):
    """Return a subset of the provably safe cells, empty only if no cell is provably safe."""
    closed = {cell for cell in range(len(table)) if cell not in clues}
    constraints = [(closed.intersection(table[cell]), number) for cell, number in clues.items()]
    constraints = [
        *(constraint for constraint in constraints if constraint[0]),
        (closed, mine_count),
    ]
    constraints, safe = _propagate_constraints(constraints)
    if safe or not constraints:
        return safe
    cells = sorted(set.union(*(cells for cells, _ in constraints)))
    # Contradictions are usually local, so try shallow searches before the complete search.
    for depth in (0, 3, len(cells)):
        if safe := {
            cell
            for cell in cells
            if not _is_satisfiable([*constraints, ({cell}, 1)], {cell}, depth)
        }:
            break
    return safe


def _propagate_constraints(constraints):
    """Apply single-clue deductions. Return (constraints, safe), or (None, None) on conflict."""
    all_safe = set()
    while True:
        safe, mines = set(), set()
        for cells, count in constraints:
            if not 0 <= count <= len(cells):
                return None, None
            if count == 0:
                safe |= cells
            elif count == len(cells):
                mines |= cells
        if safe & mines:
            return None, None
        if not safe and not mines:
            return [constraint for constraint in constraints if constraint[0]], all_safe
        all_safe |= safe
        constraints = [
            (cells - safe - mines, count - len(cells & mines)) for cells, count in constraints
        ]


def _is_satisfiable(constraints, nearby_cells, depth):
    """Return False only for unsatisfiable `constraints`. Exact if `depth` covers every cell."""
    adjacent_cells = set().union(
        *(cells for cells, _ in constraints if len(cells) <= 8 and cells & nearby_cells)
    )
    constraints, _ = _propagate_constraints(constraints)
    if constraints is None or len(constraints) <= 1 or not depth:
        return constraints is not None
    cells, _ = min(
        constraints,
        key=lambda constraint: (
            len(constraint[0]) > 8,
            not constraint[0] & adjacent_cells,
            len(constraint[0]),
        ),
    )
    cell = min(cells)
    return any(
        _is_satisfiable([*constraints, ({cell}, value)], adjacent_cells | cells, depth - 1)
        for value in (0, 1)
    )
