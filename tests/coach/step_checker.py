"""A checker for the steps of a public `Hint` that shares no code with the solver."""

from collections import Counter
from itertools import combinations

from tests.support.proof_checker import find_closed_cells, is_proved

CLUE_COUNTS = {"number": {1}, "pair": {2}, "suppose": {0}}


def is_satisfiable(constraints):
    """Decide (cells, mine count) `constraints`, grouping cells with identical constraints."""
    cells = set().union(*(constraint_cells for constraint_cells, _ in constraints))
    groups = Counter(
        frozenset(
            index
            for index, (constraint_cells, _) in enumerate(constraints)
            if cell in constraint_cells
        )
        for cell in cells
    )
    states = {tuple(mine_count for _, mine_count in constraints)}
    remaining_counts = [len(constraint_cells) for constraint_cells, _ in constraints]
    for members, size in sorted(groups.items(), key=lambda group: sorted(group[0])):
        remaining_counts = [
            cell_count - size * (index in members)
            for index, cell_count in enumerate(remaining_counts)
        ]
        next_states = (
            tuple(mine_count - mines * (index in members) for index, mine_count in enumerate(state))
            for state in states
            for mines in range(size + 1)
        )
        states = {
            state
            for state in next_states
            if all(0 <= a <= b for a, b in zip(state, remaining_counts, strict=True))
        }
    return (0,) * len(constraints) in states


def check_steps(surface, mine_count, view, hint):
    symbols, closed = "".join(view), find_closed_cells(view)

    def to_cells(positions):
        return {surface.cell(*position) for position in positions}

    def reduce_constraint(neighbours, count):
        assigned_mine_count = sum(assignment.get(neighbour, 0) for neighbour in neighbours)
        return neighbours - assignment.keys(), count - assigned_mine_count

    check_known_mines(surface, mine_count, view, hint)
    assignment, trials = dict.fromkeys(to_cells(hint.known), 1), []
    assert 0 < len(hint.steps) <= 30
    for step in hint.steps:
        clue_cells = to_cells(step.clues)
        constraints = [
            reduce_constraint(closed & set(surface.neighbours[clue]), int(symbols[clue]))
            for clue in clue_cells
        ]
        deduced = dict.fromkeys(to_cells(step.mines), 1) | dict.fromkeys(to_cells(step.safe), 0)
        check_step_structure(step, constraints)
        constraints += [reduce_constraint(closed, mine_count)] * step.uses_mine_count
        if step.rule == "suppose":
            assert len(deduced) == 1
            trials.append((dict(assignment), deduced))
        elif step.rule == "contradiction":
            assert not is_satisfiable(constraints)
            assignment, assumption = trials.pop()
            assert deduced == {cell: 1 - value for cell, value in assumption.items()}
        else:
            assert is_satisfiable(constraints)
            assert not any(
                is_satisfiable([*constraints, ({cell}, 1 - value)])
                for cell, value in deduced.items()
            )
        assert deduced
        assert deduced.keys() <= closed - assignment.keys()
        assignment |= deduced
    assert not trials
    assert deduced[surface.cell(*hint.cell)] == (hint.verdict == "mine")


def check_step_structure(step, constraints):
    if step.rule in CLUE_COUNTS:
        assert len(constraints) + step.uses_mine_count in CLUE_COUNTS[step.rule]
        assert step.rule == "number" or not step.uses_mine_count
    elif step.rule == "groups":
        disjoint_count = len(constraints) - (not step.uses_mine_count)
        assert disjoint_count >= 2 - step.uses_mine_count
        assert any(
            sum(len(cells) for cells, _ in subset)
            == len(set().union(*(cells for cells, _ in subset)))
            for subset in combinations(constraints, disjoint_count)
        )
    assert step.rule == "contradiction" or all(cells for cells, _ in constraints)
    assert step.text
    assert not {"%", "{"} & set(step.text)


def check_known_mines(surface, mine_count, view, hint):
    symbols, closed = "".join(view), find_closed_cells(view)
    closed_neighbours = [closed & set(neighbours) for neighbours in surface.neighbours]
    clue_cells = [
        clue for clue, cells in enumerate(closed_neighbours) if cells and clue not in closed
    ]
    saturated_clues = [
        clue for clue in clue_cells if len(closed_neighbours[clue]) == int(symbols[clue])
    ]
    trivial_mines = set().union(*(closed_neighbours[clue] for clue in saturated_clues))
    for cell in (surface.cell(*position) for position in hint.known):
        if symbols[cell] == "F":
            assert cell in trivial_mines or is_proved(
                surface, view, clue_cells, cell, True, mine_count
            )
        else:
            assert cell in trivial_mines
            assert any(step.rule != "number" for step in hint.steps)
