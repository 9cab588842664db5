"""Plays whole games with pointer traces that have realistic drift, overlap and timing."""

import json
import math
from random import Random

import pytest

from harness.logic_play import find_proved_cells
from harness.pointer_traces import (
    TraceEvent,
    generate_mouse_trace,
    generate_touch_trace,
    play_trace,
)
from sweeper_app import Action, Record, Status, Surface
from sweeper_app.formats.save import Save
from sweeper_app.rules.board import Tile
from sweeper_app.rules.kinds import Kind
from tests.support.common import SAMPLES_DIRECTORY


def find_proved_moves(driver):
    """Return flag moves for the proved mines, then open moves for the proved safe cells."""
    board = driver.board
    safe, mines = find_proved_cells(board.neighbours, bytes(board.tiles), board.mine_count)
    moves = [(Action.FLAG, cell) for cell in mines if board.tiles[cell] != Tile.FLAG]
    return moves + [(Action.OPEN, cell) for cell in safe]


def substitute_chords(board, moves):
    """Yield `moves`, replacing the opening of an odd-numbered cell with a chord if possible."""
    flags = {cell for action, cell in moves if action is Action.FLAG}
    flags |= {cell for cell, tile in enumerate(board.tiles) if tile == Tile.FLAG}
    for action, cell in moves:
        satisfied_clues = (
            neighbour
            for neighbour in board.neighbours[cell]
            if board.tiles[neighbour] == len(flags & {*board.neighbours[neighbour]})
        )
        clue = next(satisfied_clues, None) if action is Action.OPEN and cell % 2 else None
        yield (action, cell) if clue is None else (Action.CHORD, clue)


def win_with_traces(driver, generate_trace, use_chords):
    surface = driver.surface
    moves = [(Action.OPEN, surface.cell(surface.rows // 2, surface.cols // 2))]
    while moves and not driver.board.is_finished:
        if surface.kind != "flat":
            driver.models.cursor.moveToCell(moves[0][1], driver.get_front_column(), True)
            driver.models.cursor.move_by(0, 0)
            driver.render_frame()
            moves = [
                move
                for move in moves
                if abs(driver.get_unrolled_position(move[1])[0] - driver.get_front_column()) < 5
            ]
        if use_chords:
            moves = list(substitute_chords(driver.board, moves))
        previous_tiles, previous_point = bytes(driver.board.tiles), driver.locate_cell(moves[0][1])
        intended_moves = ((action, *driver.get_unrolled_position(cell)) for action, cell in moves)
        play_trace(driver, list(generate_trace(intended_moves)))
        driver.wait_until(lambda: not driver.models.moveQueue.is_generating)
        if not driver.board.is_finished:
            assert driver.board.tiles != previous_tiles
            assert driver.locate_cell(moves[0][1]) == previous_point
            assert all(driver.board.tiles[cell] != Tile.CLOSED for _, cell in moves)
        moves = find_proved_moves(driver)
    assert driver.board.status is Status.WON


def launch_game(launch_app, game, level, layout):
    driver = launch_app(game, level, Kind(no_guess=True), seed=5)
    driver.set_preferences(reduced_motion=True, strip_layout=layout)
    driver.resize(853, 480)
    if (game, layout) == ("mobius", "strip"):  # the ribbon's cells are large enough without it
        driver.press_keys("Z")
    return driver


parametrize_game = pytest.mark.parametrize(
    ("game", "level", "layout"),
    [
        ("cybergrid", "hard", "strip"),
        ("mobius", "beginner", "strip"),
        ("mobius", "beginner", "ribbon"),
    ],
)


@parametrize_game
def test_game_is_won_with_fast_imprecise_mouse_trace(launch_app, game, level, layout):
    driver, rng = launch_game(launch_app, game, level, layout), Random(1)

    def generate_trace(moves):
        if game == "cybergrid":
            return generate_mouse_trace(moves, rng)
        # In a pannable view, a press that travels far or starts outside the board is a drag.
        size = driver.evaluate_expression(driver.find_board_view(), "cellSize")
        events = generate_mouse_trace(moves, rng, max_travel=26 / size, max_slow_travel=12 / size)
        return (
            event._replace(unrolled_row=max(0.05, min(event.unrolled_row, 3.95)))
            for event in events
        )

    win_with_traces(driver, generate_trace, use_chords=True)


@parametrize_game
def test_game_is_won_with_imprecise_touch_trace(launch_app, game, level, layout):
    driver, rng = launch_game(launch_app, game, level, layout), Random(2)
    size = driver.locate_cell(21).x() - driver.locate_cell(20).x()
    win_with_traces(driver, lambda moves: generate_touch_trace(moves, rng, size), use_chords=False)


def iter_mouse_events(video):
    """Yield the mouse events of `video`, omitting hover movement within one cell.

    The event code "cc" presses whichever of the left and right buttons is not held.
    """
    held, last_cell = set(), None
    for event in video.events:
        if not event.event.is_mouse():
            continue
        mouse, time_ms = event.event.unwrap_mouse(), 1000 * event.time
        position = mouse.x / video.pix_size, mouse.y / video.pix_size
        name = {"l": "left", "r": "right", "m": "middle"}.get(mouse.mouse[0])
        if mouse.mouse == "pf":
            yield from (TraceEvent(time_ms, kind, "right", *position) for kind in ("down", "up"))
        elif mouse.mouse == "mv":
            if held or last_cell != (last_cell := tuple(map(math.floor, position))):
                yield TraceEvent(time_ms, "move", "", *position)
        elif mouse.mouse[1] == "c":
            name = name or min({"left", "right"} - held)
            held.add(name)
            yield TraceEvent(time_ms, "down", name, *position)
        elif name in held:
            held.remove(name)
            yield TraceEvent(time_ms, "up", name, *position)


def list_sample_replays():
    if not SAMPLES_DIRECTORY.is_dir():
        return [pytest.param("", "", marks=pytest.mark.skip("SAMPLES_DIRECTORY does not exist"))]
    expected = json.loads((SAMPLES_DIRECTORY / "expected.json").read_bytes())
    return [(name, entry["status"]) for name, entry in expected.items() if "status" in entry]


@pytest.mark.parametrize(("name", "status"), list_sample_replays())
def test_recorded_mouse_events_reproduce_game_status(driver, name, status):
    toollib = pytest.importorskip("ms_toollib")
    video = getattr(toollib, f"{name[-3:].title()}Video")(str(SAMPLES_DIRECTORY / name))
    video.parse()
    cells = [(row, col) for row in range(video.row) for col in range(video.column)]
    board = video.board
    mines = tuple((row, col) for row, col in cells if board[row][col] < 0)
    record = Record(Surface("flat", video.row, video.column), len(mines), mines)
    driver.models.starter.resume_game(Save(driver.models.starter.create_session(record)))
    driver.render_frame()
    play_trace(driver, list(iter_mouse_events(video)))
    assert driver.board.status == status
