"""Converts replays of Arbiter, Metasweeper, Viennasweeper and Minesweeper Clone to records."""

from collections.abc import Iterator

from sweeper_app.formats import arbiter, evf, rmv
from sweeper_app.formats.mouse_state import MouseStateMachine
from sweeper_app.formats.mvf import parse_mvf
from sweeper_app.formats.player_name import sanitize_player_name
from sweeper_app.formats.recording import MouseEvent, Recording
from sweeper_app.formats.replay_formats import (
    MAX_EVF_VERSION,
    UNSUPPORTED_FORMATS,
    create_corrupt_error,
    create_truncated_error,
    create_unsupported_error,
)
from sweeper_app.formats.replay_moves import PlayerOptions, ReplaySimulation
from sweeper_app.formats.replay_process import run_reader
from sweeper_app.language import format_message, translate
from sweeper_app.play.game import Game
from sweeper_app.play.pointer_path import PathPoint, pack_points
from sweeper_app.play.record import Record
from sweeper_app.rules.board import Action, Status
from sweeper_app.rules.errors import FormatError
from sweeper_app.rules.registry import FLAT
from sweeper_app.rules.surface import Surface
from sweeper_app.solver.cancellation import check_cancelled

# The maximum difference between the simulated duration and the header's time for a match.
_TIME_TOLERANCE_MS = 150
# In these modes a chord or a flag triggers further moves, which `Board` does not implement.
_RECURSIVE_MODES = {
    11: "Chording Recursive",
    12: "Flag Recursive",
    13: "Chording Flag Recursive",
    14: "Solvable Chording Recursive",
    15: "Solvable Flag Recursive",
    16: "Solvable Chording Flag Recursive",
}


def parse_replay(data: bytes, extension: str) -> tuple[Record, str]:
    """Return the record and the player name. May block while a child process parses `data`."""
    recording = _parse_recording(data, extension)
    surface = Surface(FLAT, recording.rows, recording.cols)
    simulation = _find_best_simulation(surface, recording)
    _check_final_status(simulation.board.status, recording)
    start_ms = _find_start_ms(simulation)
    moves, time_ms = [], 0
    for move in simulation.moves:
        if start_ms is not None:
            time_ms = max(time_ms, move.time_ms - start_ms)
        moves.append(move._replace(time_ms=time_ms))
    if simulation.board.is_finished and recording.time_ms:
        # Use the header's time for the last move, because rankings show that time.
        moves = [move._replace(time_ms=min(move.time_ms, recording.time_ms)) for move in moves]
        moves[-1] = moves[-1]._replace(time_ms=recording.time_ms)
    pointer_path = b""
    if start_ms is not None:
        pointer_path = pack_points(
            _iter_path_points(recording, start_ms, simulation.moves[-1].time_ms, moves[-1].time_ms)
        )
    mines = recording.mines
    record = Record(
        surface, len(mines), mines, tuple(moves), clicks=simulation.clicks, path=pointer_path
    )
    Game.from_record(record)
    return record, sanitize_player_name(recording.player)


def _parse_recording(data: bytes, extension: str) -> Recording:
    if extension in UNSUPPORTED_FORMATS:
        raise create_unsupported_error(extension)
    if extension == ".mvf":
        return parse_mvf(data)
    if extension == ".rmv":
        return rmv.apply_header(_parse_with_toollib(data, extension), data)
    if extension == ".evf":
        is_version_4 = data[0] == MAX_EVF_VERSION
        recording = evf.parse_version_4(data) if is_version_4 else _parse_with_toollib(data, ".evf")
        return evf.apply_header(recording, data)
    stripped_data, shift_flags = arbiter.strip_shift_presses(data)
    recording = _parse_with_toollib(stripped_data, extension)
    return recording._replace(
        events=arbiter.restore_shift_presses(recording.events, shift_flags),
        question_marks=arbiter.has_question_marks(data),
    )


def _parse_with_toollib(data: bytes, extension: str) -> Recording:
    output, crash_log = run_reader(data, extension)
    if output is None or not output["rows"] or not output["cell_pixels"]:
        if extension == ".evf" and MAX_EVF_VERSION < data[0] < 9:
            template = translate(
                "Errors", "unsupported: it is EVF version %1, and only up to %2 can be read"
            )
            raise FormatError(format_message(template, data[0], MAX_EVF_VERSION))
        if "TooShort" in crash_log:
            raise create_truncated_error(extension)
        raise create_corrupt_error(extension)
    cell_size_px = output["cell_pixels"]
    return Recording(
        output["rows"],
        output["cols"],
        tuple((row, col) for row, col in output["mines"]),
        output["player"],
        output["time_ms"],
        [
            MouseEvent(time_ms, kind, y / cell_size_px, x / cell_size_px)
            for time_ms, kind, y, x in output["events"]
        ],
    )


def _find_best_simulation(surface: Surface, recording: Recording) -> ReplaySimulation:
    """Simulate each `PlayerOptions`, which some files omit, to match the header's time."""
    clicks = [event for event in recording.events if event.kind != "mv"]
    simulations = []
    for left_chords in (False, True):
        for question_marks in (recording.question_marks, not recording.question_marks):
            options = PlayerOptions(question_marks, left_chords)
            simulation = ReplaySimulation(surface, recording.mines, clicks, options)
            simulations.append(simulation)
            if simulation.board.is_finished:
                duration_ms = simulation.moves[-1].time_ms - (_find_start_ms(simulation) or 0)
                if abs(duration_ms - recording.time_ms) <= _TIME_TOLERANCE_MS:
                    return simulation
    for simulation in simulations:
        if simulation.board.status is recording.final_status:
            return simulation
    return simulations[0]


def _check_final_status(status: Status, recording: Recording) -> None:
    """Raise `FormatError` if the simulated `status` may differ from the recorded game's result."""
    if status is not Status.WON and recording.mode in _RECURSIVE_MODES:
        template = translate("Errors", "unsupported: games in the mode %1 cannot be played back")
        raise FormatError(format_message(template, _RECURSIVE_MODES[recording.mode]))
    if recording.final_status not in (None, status):
        raise FormatError(
            translate(
                "Errors",
                "unsupported or damaged: the replay says that its game was finished, but its "
                "moves do not lead to that end",
            )
        )


def _find_start_ms(simulation: ReplaySimulation) -> int | None:
    """Return the file timestamp of the first opening, which is play time 0."""
    return next((move.time_ms for move in simulation.moves if move.action is Action.OPEN), None)


def _iter_path_points(
    recording: Recording, start_ms: int, last_move_ms: int, end_ms: int
) -> Iterator[PathPoint]:
    """Yield the points from `start_ms` to `last_move_ms`, in play time clamped to `end_ms`."""
    mouse, previous_point = MouseStateMachine(), None
    for time_ms, kind, row, col in recording.events:
        check_cancelled()
        mouse.handle_event(kind)
        if kind == "pf" or not start_ms <= time_ms <= last_move_ms:
            continue
        if previous_point and (row, col) == (recording.rows, recording.cols):
            # The position (`rows`, `cols`) is a sentinel for any position outside the board.
            row, col = previous_point.row, previous_point.col
        time_ms = end_ms if time_ms == last_move_ms else min(time_ms - start_ms, end_ms)
        point = PathPoint(
            max(time_ms, previous_point.time_ms if previous_point else 0), row, col, mouse.buttons
        )
        if previous_point is None or point[1:] != previous_point[1:]:
            yield (previous_point := point)
