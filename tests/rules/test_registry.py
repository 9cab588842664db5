"""Round trips of each shape. `CUSTOM_SHAPE` verifies that a registry entry is sufficient."""

import pytest

from sweeper_app import Action, Surface, dump_record, generate, open_code, parse_record, share_code
from sweeper_app.formats.save import Save
from sweeper_app.paths import QML_DIRECTORY
from sweeper_app.play.clock import Clock
from sweeper_app.play.session import GameSession
from sweeper_app.rules.registry import GAMES, MOBIUS, SHAPES
from sweeper_app.rules.topology import Join
from sweeper_app.storage.finished_game import decompress_record
from sweeper_app.storage.history_store import HistoryStore
from sweeper_app.storage.profile import Profile

UNUSED_CODE = max(shape.code for shape in SHAPES.values()) + 1
CUSTOM_SHAPE = SHAPES[MOBIUS]._replace(
    name="custom", column_join=Join.WRAPPED, code=UNUSED_CODE, mesh=""
)


@pytest.fixture(params=[*SHAPES.values(), CUSTOM_SHAPE], ids=lambda shape: shape.name)
def shape(request, monkeypatch):
    monkeypatch.setitem(SHAPES, request.param.name, request.param)
    return request.param


def test_board_round_trips_through_record_share_code_save_and_history(shape, tmp_path):
    record = generate(Surface(shape.name, 6, 12), 14, seed=1)
    assert parse_record(dump_record(record)) == record
    assert open_code(share_code(record)).content == record
    profile, save = Profile(tmp_path), Save(GameSession.from_record(record, Clock()))
    profile.store_save(save)
    profile.flush()
    assert Profile(tmp_path).games.running[shape.game].session.to_record() == record
    save.session.play(Action.OPEN, min(save.session.board.mines))
    profile.store_save(save)
    (game,) = HistoryStore(profile, pytest.fail).sync_history().iter_games()
    assert (
        game.result.size.surface
        == decompress_record(game.compressed_record)["surface"]
        == shape.name
    )
    profile.flush()


def test_neighbour_table_matches_shape_joins(shape):
    surface = Surface(shape.name, 6, 12)
    wrapped_cell = {Join.OPEN: None, Join.WRAPPED: 11, Join.FLIPPED: 71}[shape.column_join]
    assert surface.get_unrolled_cell(0, -1) == wrapped_cell
    for cell, neighbours in enumerate(surface.neighbours):
        assert all(cell in surface.neighbours[other] for other in neighbours)
        assert len({cell, *neighbours}) == len(neighbours) + 1
    assert (wrapped_cell in surface.neighbours[0]) == (shape.column_join is not Join.OPEN)


def test_registry_has_unique_codes_and_valid_references():
    assert len({shape.code for shape in SHAPES.values()} & set(range(128))) == len(SHAPES)
    for game in GAMES.values():
        assert SHAPES[game.shape].game == game.name
        assert (QML_DIRECTORY / "Sweeper" / game.view_file).is_file()
