"""Format detection, limits and error constructors for third-party replays."""

from sweeper_app.language import format_message, translate
from sweeper_app.rules.errors import FormatError

REPLAY_PROGRAMS = {
    ".avf": "Minesweeper Arbiter",
    ".evf": "Metasweeper",
    ".rmv": "Viennasweeper",
    ".mvf": "Minesweeper Clone",
}
UNSUPPORTED_FORMATS = {
    ".mvr": "Minesweeper X",
    ".rawvf": "RAW Video Format",
    ".umf": "Viennasweeper UMF",
    ".fsvf": "FreeSweeper",
    ".evfs": "Metasweeper EVFS",
}
MAX_EVF_VERSION = 4
MAX_MOUSE_EVENTS = 300_000
CLONE_SIGNATURE = b"\x11Minesweeper Clone"
# A packaged app has no separate interpreter, so it runs its own executable with this argument.
CHILD_ARGUMENT = "--internal-read-replay"
# Columns, rows and mines of the three classic levels.
_CLASSIC_LEVEL_HEADERS = (b"\x08\x08\0\x0a", b"\x10\x10\0\x28", b"\x1e\x10\0\x63")


def detect_replay_format(data: bytes, text: str, extension: str = "") -> str | None:
    """Return the format's extension, detected by signature, then `extension`, then heuristics."""
    if data.startswith(b"*rmv"):
        return ".rmv"
    if data.startswith(CLONE_SIGNATURE):
        return ".mvf"
    if text[:13].lower() == "rawvf_version":
        return ".rawvf"
    if extension in REPLAY_PROGRAMS:
        return extension
    if b"RealTime: " in data and b"Arbiter" in data:
        return ".avf"
    if extension in UNSUPPORTED_FORMATS:
        return extension
    if data.startswith(_CLASSIC_LEVEL_HEADERS) and is_legacy_mvf(data):
        return ".mvf"
    # An EVF header is the version, 2 flag bytes, rows, columns and the mine count. UTF-16 text
    # fails this check, because its byte for rows or columns is 0.
    has_valid_size = (
        len(data) > 40 and min(data[3:5]) >= 2 and int.from_bytes(data[5:7]) < data[3] * data[4]
    )
    return ".evf" if has_valid_size and data[0] <= MAX_EVF_VERSION else None


def is_legacy_mvf(data: bytes) -> bool:
    """Detect MVF before 0.97, which has no signature: a size, a mine list, then more data."""
    mine_count = int.from_bytes(data[2:4])
    mine_bytes = data[4 : 4 + 2 * mine_count]
    return 0 < 2 * mine_count < len(data) - 20 and (
        max(mine_bytes[::2]) <= data[0] and max(mine_bytes[1::2]) <= data[1]
    )


def create_unsupported_error(extension: str) -> FormatError:
    template = translate("Errors", "unsupported: replays of the kind %1 (%2) cannot be read")
    return FormatError(format_message(template, UNSUPPORTED_FORMATS[extension], extension))


def create_truncated_error(extension: str) -> FormatError:
    template = translate("Errors", "truncated, or not a replay of %1: the file ends too soon")
    return FormatError(format_message(template, REPLAY_PROGRAMS[extension]))


def create_corrupt_error(extension: str) -> FormatError:
    template = translate("Errors", "damaged, or not a replay of %1")
    return FormatError(format_message(template, REPLAY_PROGRAMS[extension]))


def create_too_long_error() -> FormatError:
    template = translate(
        "Errors", "the replay is too long: the limit is %n mouse position(s)", "", MAX_MOUSE_EVENTS
    )
    return FormatError(template)
