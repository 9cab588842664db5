"""A backtracking proof checker that shares no code with the solver."""


def find_closed_cells(view):
    return {cell for cell, symbol in enumerate("".join(view)) if not symbol.isdigit()}


def is_proved(surface, view, clues, cell, is_mine, mine_count=None):
    """Return whether `clues` and the optional `mine_count` force `cell` to match `is_mine`."""
    symbols, closed = "".join(view), find_closed_cells(view)
    constraints = [
        (closed.intersection(surface.neighbours[clue]), int(symbols[clue])) for clue in clues
    ]
    constraints.append(({cell}, int(not is_mine)))
    totals, unconstrained_count = {0}, len(closed)
    while constraints:
        component, cell_order = [constraints.pop()], []
        for cells, _ in component:
            cell_order += [candidate for candidate in sorted(cells) if candidate not in cell_order]
            component += [constraint for constraint in constraints if constraint[0] & cells]
            constraints = [constraint for constraint in constraints if not constraint[0] & cells]
        totals = {a + b for b in set(_iter_mine_counts(component, cell_order, {})) for a in totals}
        unconstrained_count -= len(cell_order)
    return not any(
        mine_count is None or 0 <= mine_count - mine_total <= unconstrained_count
        for mine_total in totals
    )


def _iter_mine_counts(constraints, cell_order, assignment):
    for cells, count in constraints:
        assigned_mine_count = sum(assignment.get(cell, 0) for cell in cells)
        if (
            not assigned_mine_count
            <= count
            <= assigned_mine_count + sum(cell not in assignment for cell in cells)
        ):
            return
    if len(assignment) == len(cell_order):
        yield sum(assignment.values())
        return
    for value in (0, 1):
        yield from _iter_mine_counts(
            constraints, cell_order, assignment | {cell_order[len(assignment)]: value}
        )
