"""Reads the lines of a profile archive in bounded memory, and checks the file's size limits."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedIOBase
from pathlib import Path

from sweeper_app.formats.text import MAX_INPUT_BYTES, decode_text
from sweeper_app.language import format_message, translate
from sweeper_app.rules.errors import FormatError

# A file may unpack to `MAX_EXPANSION_RATIO` times its size, or to `MIN_UNPACKED_LIMIT_BYTES` if
# that is more. A real history unpacks to about 4 times its size.
MAX_EXPANSION_RATIO = 50
MIN_UNPACKED_LIMIT_BYTES = 1 << 30
_BLOCK_BYTES = 1 << 20


def iter_lines(path: Path) -> Iterator[str]:
    with _open_unpacked(path) as stream:
        while line := stream.readline(MAX_INPUT_BYTES + 1):
            if len(line) > MAX_INPUT_BYTES:
                raise create_line_size_error()
            yield decode_text(line)


def count_lines(path: Path, max_count: int) -> int:
    """Check the sizes without parsing, and count the lines. Stops once past `max_count`."""
    line_count = unpacked_bytes = open_line_bytes = 0
    with _open_unpacked(path) as stream:
        max_bytes = max(MIN_UNPACKED_LIMIT_BYTES, MAX_EXPANSION_RATIO * path.stat().st_size)
        while line_count <= max_count and (block := stream.read(_BLOCK_BYTES)):
            unpacked_bytes += len(block)
            if unpacked_bytes > max_bytes:
                template = translate("Errors", "too large: it unpacks to more than %1 MiB")
                raise FormatError(format_message(template, max_bytes >> 20))
            if open_line_bytes + (block.find(b"\n") + 1 or len(block)) > MAX_INPUT_BYTES:
                raise create_line_size_error()
            newline_count = block.count(b"\n")
            line_count += newline_count
            tail_bytes = len(block) - block.rfind(b"\n") - 1
            open_line_bytes = tail_bytes if newline_count else open_line_bytes + tail_bytes
    return line_count + (open_line_bytes > 0)


def create_line_size_error() -> FormatError:
    template = translate("Errors", "too large: a line has at most %1 MiB")
    return FormatError(format_message(template, MAX_INPUT_BYTES >> 20))


def require_regular_file(path: Path) -> None:
    """Reject a directory, device or pipe: an archive is read twice, and written by a rename."""
    if path.exists() and not path.is_file():
        raise FormatError(translate("Errors", "it is not an ordinary file"))


@contextmanager
def _open_unpacked(path: Path) -> Iterator[BufferedIOBase]:
    require_regular_file(path)
    try:
        with path.open("rb") as raw_file:
            # Accept uncompressed data too: some browsers and mail clients decompress files.
            is_gzip = raw_file.peek(2)[:2] == b"\x1f\x8b"
            yield gzip.GzipFile(fileobj=raw_file) if is_gzip else raw_file
    except FileNotFoundError:
        raise FormatError(translate("Errors", "no such file")) from None
    except EOFError:
        raise create_truncation_error() from None
    except gzip.BadGzipFile, zlib.error:
        raise FormatError(
            translate("Errors", "the file is damaged: it cannot be unpacked")
        ) from None
    except OSError as error:
        template = translate("Errors", "cannot be read: %1")
        raise FormatError(format_message(template, error.strerror or error)) from None


def create_truncation_error() -> FormatError:
    return FormatError(translate("Errors", "truncated: the file ends before it is complete"))
