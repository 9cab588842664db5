"""Builds small replay files for the parser tests."""

import struct
from importlib.util import find_spec

import pytest

from sweeper_app.formats.mvf import compute_bit_permutation

requires_toollib = pytest.mark.skipif(not find_spec("ms_toollib"), reason="ms-toollib is missing")

_EVF_EVENTS = ["mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"]
_AVF_EVENTS = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65, "sc": 11}
_GESTURES = {
    "left": "lc lr",
    "right": "rc rr",
    "middle": "mc mr",
    "both": "lc rc lr rr",
    "shift": "sc lr",
    "both-cc": "rc cc rr lr",
}


def iter_script_events(script, start_ms=0):
    """Yield (time_ms, event, x, y) for tokens such as "left:1,0", spaced 100 ms apart."""
    for index, token in enumerate(script.split()):
        gesture, coordinates = token.split(":")
        row, col = map(int, coordinates.split(","))
        for event in _GESTURES.get(gesture, gesture).split():
            yield start_ms + 100 * index, event, 16 * col + 8, 16 * row + 8


def _build_evf_header(version, board, won=False, settings=0x80, mode=0):
    size = board.surface.rows, board.surface.cols, board.mine_count
    return struct.pack(">5BHBHH", version, 0x80 * won, settings, *size, 16, mode, 1)


def _build_mine_bitmap(board):
    length = (board.surface.size + 7) // 8
    return sum(
        1 << 8 * length - 1 - board.surface.cell(*position) for position in board.mines
    ).to_bytes(length)


def build_evf(board, script, time_ms, player=b"Ann", start_ms=0, program=b"test", **header):
    """Build a Metasweeper replay in EVF version 3."""
    data = _build_evf_header(3, board, **header) + time_ms.to_bytes(3)
    data += b"\0".join([program, player, b"", b"", b"1", b"2", b"", b"", b""])
    data += _build_mine_bitmap(board)
    for event_time_ms, event, x, y in iter_script_events(script, start_ms):
        data += (
            bytes([_EVF_EVENTS.index(event) + 1])
            + event_time_ms.to_bytes(3)
            + struct.pack(">HH", x, y)
        )
    return data + b"\xff"


def build_evf4(board, script, time_ms, program=b"test", extra_events=b"", **header):
    """Build a replay in EVF version 4, with `extra_events` appended after each mouse event."""
    data = _build_evf_header(4, board, **header) + time_ms.to_bytes(4) + b"XX" + bytes(16)
    data += program + b"\0Ann\0\0\0" + b"\0\2id" + _build_mine_bitmap(board) + b"\0\1speed\0"
    previous = 0, 0, 0
    for event_time_ms, event, x, y in iter_script_events(script):
        deltas = (new - old for new, old in zip((event_time_ms, x, y), previous, strict=True))
        data += struct.pack(">BBhh", _EVF_EVENTS.index(event) + 1, *deltas) + extra_events
        previous = event_time_ms, x, y
    return data + bytes(3)


def build_rmv(board, script, time_ms, end_code=17, marks=False, mode=0):
    """Build a Viennasweeper replay in RMV version 2. `end_code` is 15 for a loss, 16 for a win."""
    cells = bytes(coordinate for row, col in board.mines for coordinate in (col, row))
    layout = struct.pack(">4xBBH", board.surface.cols, board.surface.rows, len(board.mines)) + cells
    sections = [b"test", b"\0\1\3Ann", layout, b"", bytes([marks, 0, mode, 3, 2, 0, 16]), b"\0\0"]
    video = b"".join(
        bytes([_EVF_EVENTS.index(event) + 1])
        + event_time_ms.to_bytes(3)
        + struct.pack(">xhh", x, y)
        for event_time_ms, event, x, y in iter_script_events(script)
    )
    video += bytes([end_code]) + time_ms.to_bytes(3)
    body = b"".join(sections) + video
    sizes = 30 + len(body), *map(len, sections), len(video), 0
    return b"*rmv" + struct.pack(">HBBI6HIH", 2, 1, 5, *sizes) + body


def build_avf(board, script, time_ms, player=b"Ann", marks=False):
    """Build an Arbiter replay of a custom board. The format's timestamps start at 1 s."""
    surface = board.surface
    data = b"4\0\0\0\0\6" + struct.pack(
        ">BBH", surface.cols - 1, surface.rows - 1, len(board.mines)
    )
    data += bytes(coordinate + 1 for mine in board.mines for coordinate in mine)
    timestamps = "3.9.2025.17:00:08:6660|3.17:00:14:081"
    data += bytes(16) + (b"\x11" if marks else b"\x7f")
    data += f"9[3|W4H3M2|{timestamps}|B1T{time_ms / 1000 + 1:.2f}]\0\0".encode()
    for event_time_ms, event, x, y in iter_script_events(script, 1000):
        data += bytes(
            [_AVF_EVENTS[event], 0, event_time_ms // 1000, x, event_time_ms % 1000 // 10, 0, 0, y]
        )
    data += bytes(8) + b"cs=" + bytes(16) + b"\rRealTime: 1\rSkin: 1\r" + player
    return data + b"\rMinesweeper Arbiter 0.52.3. Copyright"


def build_mvf(
    board, script, time_ms, release="2007 release 2", player=b"Ann", marks=False, key=4711, solved=0
):
    """Build a Minesweeper Clone replay."""
    is_legacy = "0.97" in release
    texts = ["Minesweeper Clone", f"2004-{'2005' if is_legacy else release[:4]}", "A" * 24, release]
    data = b"".join(bytes([len(text)]) + text.encode() for text in texts) + bytes(12)
    seconds = divmod(time_ms // 10, 100)
    data += struct.pack(">HBHH6x", *seconds, 2, solved) if is_legacy else time_ms.to_bytes(3)
    data += struct.pack(">?BBH", marks, board.surface.cols, board.surface.rows, len(board.mines))
    data += bytes(coordinate + 1 for row, col in board.mines for coordinate in (col, row))
    samples, buttons = list(iter_script_events(script)), 0
    data += bytes([len(player)]) + player + key.to_bytes(2) + len(samples).to_bytes(3)
    size = 5 if is_legacy else 6
    for event_time_ms, event, x, y in samples:
        buttons ^= {"lc": 4, "lr": 4, "mc": 2, "mr": 2, "rc": 1, "rr": 1, "mv": 0}[event]
        if is_legacy:
            event_seconds, event_hundredths = divmod(event_time_ms // 10, 100)
            unscrambled = buttons | y << 3 | x << 12 | event_hundredths << 21 | event_seconds << 28
        else:
            unscrambled = buttons | y + 32 << 3 | x + 32 << 14 | event_time_ms << 25
        bit_positions = enumerate(compute_bit_permutation(key, size))
        data += sum(
            (unscrambled >> bit & 1) << bit_position for bit, bit_position in bit_positions
        ).to_bytes(size, "little")
    return data


def build_tatham_save(*states, **overrides):
    """Build a save of Simon Tatham's Mines. Each state is a move string or a (key, value) pair."""
    fields = {
        "SAVEFILE": "Simon Tatham's Portable Puzzle Collection",
        "VERSION": "1",
        "GAME": "Mines",
        "PARAMS": "9x9n10",
        "CPARAMS": "4x3n2",
        "DESC": "0,1,u101",
        "PRIVDESC": "u101",
        "TIME": "3.0004",
        "NSTATES": str(len(states) + 1),
        "STATEPOS": str(len(states) + 1),
    } | overrides
    lines = [
        *fields.items(),
        *(("MOVE", state) if isinstance(state, str) else state for state in states),
    ]
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in lines if value).encode()
