from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeper_app import Game, Record, RuleError, Surface, generate
from tests.support.common import SURFACE_KINDS, generate_openings, quick_settings, seeds


def test_layout_is_not_generated_before_first_opening():
    game = Game(Surface("flat", 9, 9), 10)
    for action in ("chord", "flag", "open"):
        game.play(action, 0, 0)
    assert (game.record().mines, game.bbbv, game.status) == (None, None, "ready")
    game.play("open", 4, 4)
    assert len(game.record().mines) == 10


@pytest.mark.parametrize("kind", SURFACE_KINDS)
@quick_settings
@given(data=st.data(), seed=seeds)
def test_first_move_opens_zero_cell_and_its_neighbours(kind, data, seed):
    surface, mine_count, first_cell = data.draw(generate_openings(kind))
    game = Game(surface, mine_count, seed=seed)
    game.play("open", *surface.position(first_cell))
    view = "".join(game.view())
    assert view[first_cell] == "0"
    assert all(view[cell].isdigit() for cell in surface.neighbours[first_cell])
    assert len(set(game.record().mines)) == mine_count


def test_generate_samples_layouts_uniformly():
    surface = Surface("flat", 3, 3)
    boards = (generate(surface, 2, first=(0, 0), seed=1, number=index) for index in range(2000))
    counts = Counter(board.mines for board in boards)
    assert len(counts) == 10
    # Chi-squared with 9 degrees of freedom, at p = 0.001.
    assert sum((count - 200) ** 2 / 200 for count in counts.values()) < 27.9


def test_generate_returns_different_layouts_without_seed():
    surface = Surface("flat", 16, 30)
    assert generate(surface, 99).mines != generate(surface, 99).mines


def test_generate_excludes_first_cell_neighbours_across_seam():
    mines = generate(Surface("mobius", 4, 40), 154, first=(0, 0)).mines
    safe_cells = {(row, col) for row in range(4) for col in range(40)} - set(mines)
    assert safe_cells == {(0, 0), (0, 1), (1, 0), (1, 1), (3, 39), (2, 39)}


@pytest.mark.parametrize(
    "create_board",
    [
        Game,
        lambda surface, mines: Game.from_record(Record(surface, mines)),
        lambda surface, mines: generate(surface, mines, no_guess=True),
    ],
    ids=["new game", "record without mines", "generate"],
)
def test_excessive_mine_count_raises_rule_error_with_maximum(create_board):
    create_board(Surface("flat", 9, 9), 72)
    with pytest.raises(RuleError, match="no room for the first opening, at most 72 fit"):
        create_board(Surface("flat", 9, 9), 73)


def test_generate_allows_more_mines_when_first_cell_is_corner():
    assert len(generate(Surface("flat", 9, 9), 77, first=(0, 0)).mines) == 77
