"""Injects XTest mouse events into Xvfb and reads its framebuffer, without a subprocess."""

import ctypes
import mmap
import struct
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness.desktop import start_desktop

WIDTH, HEIGHT = 1400, 900
# Half the side of the monitored square, which overlaps the flag for any click inside a cell.
_REGION_RADIUS_PX = 20
# A smaller change in a colour channel is a hover highlight, not a flag.
_MIN_COLOUR_DELTA = 64
_POLL_INTERVAL_S = 0.0002
_STABLE_DURATION_S = 0.08
_TIMEOUT_S = 0.5

type Point = tuple[int, int]


@contextmanager
def start_monitored_desktop() -> Iterator[tuple[dict[str, str], Pointer]]:
    """Start a desktop, and yield the environment for its X clients and its `Pointer`."""
    with (
        # Keep the framebuffer file in memory, so that Xvfb never blocks on disk I/O.
        tempfile.TemporaryDirectory(dir="/dev/shm") as directory,
        start_desktop(f"{WIDTH}x{HEIGHT}", "-fbdir", directory, "-nocursor") as environment,
        Path(directory, "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as framebuffer,
    ):
        pointer = Pointer(environment["DISPLAY"], framebuffer)
        try:
            yield environment, pointer
        finally:
            pointer.close()


class Pointer:
    def __init__(self, display: str, framebuffer: mmap.mmap) -> None:
        self._x11, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x11.XOpenDisplay(display.encode()))
        if not self._display:
            raise OSError(f"cannot open the display {display}")
        self._framebuffer = framebuffer
        # The file is in XWD format: a header, 12 bytes for each colour, then the pixels.
        header = struct.unpack_from(">25I", framebuffer)
        self._pixel_offset, self._stride = header[0] + 12 * header[19], header[12]

    def close(self) -> None:
        self._x11.XCloseDisplay(self._display)

    def move(self, x: int, y: int, flush: bool = True) -> None:
        """With `flush=False`, the move is sent in the same batch as the next press."""
        self._xtest.XTestFakeMotionEvent(self._display, -1, x, y, ctypes.c_ulong(0))
        if flush:
            self._x11.XFlush(self._display)

    def set_button(self, button: int, is_pressed: bool) -> None:
        self._xtest.XTestFakeButtonEvent(self._display, button, is_pressed, ctypes.c_ulong(0))
        self._x11.XFlush(self._display)

    def measure_press_latency(
        self, button: int, point: Point, delay_s: float | None = None
    ) -> float | None:
        """Return the milliseconds from a press until the most-changed pixel updates, or None.

        The pointer reaches `point` `delay_s` before the press. With None, it is already there.
        """
        self.move(*point)
        self._capture_frames(point, _STABLE_DURATION_S)
        # Include the hover highlight in `before`, so that it is not counted as a response.
        before = self._read_region(point)
        if delay_s is not None:
            self.move(point[0] - 3 * _REGION_RADIUS_PX, point[1])
            self._capture_frames(point, _STABLE_DURATION_S)
            self.move(*point, flush=delay_s > 0)
            if delay_s:
                time.sleep(delay_s)
        start = time.perf_counter()
        self.set_button(button, True)
        frames = self._capture_frames(point, _TIMEOUT_S, before)
        self.set_button(button, False)
        after = frames[-1][1] if frames else before
        deltas = [abs(old - new) for old, new in zip(before, after, strict=True)]
        max_delta = max(deltas)
        if max_delta < _MIN_COLOUR_DELTA:
            return None
        index = deltas.index(max_delta)
        change_time = next(
            timestamp
            for timestamp, region in frames
            if abs(region[index] - after[index]) < max_delta / 2
        )
        return 1000 * (change_time - start)

    def _capture_frames(
        self, point: Point, timeout_s: float, previous_region: bytearray | None = None
    ) -> list[tuple[float, bytearray]]:
        """Return `(timestamp, pixels)` for each change of the region, until it is stable."""
        frames: list[tuple[float, bytearray]] = []
        previous_region = previous_region or self._read_region(point)
        start = time.perf_counter()
        deadline = start + timeout_s
        while time.perf_counter() < min(deadline, start + 2 * _TIMEOUT_S):
            time.sleep(_POLL_INTERVAL_S)
            if (region := self._read_region(point)) != previous_region:
                frames.append((time.perf_counter(), previous_region := region))
                deadline = frames[-1][0] + _STABLE_DURATION_S
        return frames

    def _read_region(self, point: Point) -> bytearray:
        left, top = point[0] - _REGION_RADIUS_PX, point[1] - _REGION_RADIUS_PX
        side_px = 2 * _REGION_RADIUS_PX
        start_offset = self._pixel_offset + top * self._stride + 4 * left
        row_offsets = range(start_offset, start_offset + side_px * self._stride, self._stride)
        region = bytearray().join(
            self._framebuffer[offset : offset + 4 * side_px] for offset in row_offsets
        )
        del region[3::4]  # drop each pixel's padding byte
        return region
