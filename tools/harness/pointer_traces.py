"""Generates pointer traces with realistic drift, overlap and timing, and replays them.

In recorded games, 39% of left clicks travel more than 0.25 cells and 1.6% more than 1.5 cells.
Most presses last under 100 ms, and a few last up to 400 ms.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from harness.app_driver import LEFT, MIDDLE, NO_MODIFIER, RIGHT, AppDriver
from sweeper_app.rules.board import Action

BUTTONS = {"left": LEFT, "right": RIGHT, "middle": MIDDLE}


class TraceEvent(NamedTuple):
    """`kind` is "down", "move" or "up". `source` is a key of `BUTTONS` or a touch point ID."""

    time_ms: float
    kind: str
    source: str | int
    unrolled_column: float
    unrolled_row: float


# `(action, unrolled_column, unrolled_row)`
IntendedMove = tuple[Action, int, int]


def generate_mouse_trace(
    moves: Iterable[IntendedMove], rng: Random, max_travel: float = 5, max_slow_travel: float = 5
) -> Iterator[TraceEvent]:
    """Yield clicks that are pressed up to `max_travel` cells away and released on the target."""
    time_ms, flag_position = 0.0, None
    for action, column, row in moves:
        end = column + rng.uniform(0.1, 0.9), row + rng.uniform(0.1, 0.9)
        is_slow = rng.random() < 0.08
        travel = min(rng.lognormvariate(-1.65, 0.96), max_slow_travel if is_slow else max_travel)
        angle = rng.uniform(0, math.tau)
        start = end[0] + travel * math.cos(angle), end[1] + travel * math.sin(angle)
        if flag_position and action is not Action.CHORD:
            yield TraceEvent(time_ms + 40, "up", "right", *flag_position)
            flag_position = None
        time_ms += rng.uniform(50, 300)
        if action is Action.FLAG:  # keep the button pressed, since a chord may follow
            yield TraceEvent(time_ms, "down", "right", *(flag_position := end))
            continue
        pressed_buttons = ["left"]
        if action is Action.CHORD and not flag_position:
            pressed_buttons = rng.choice([["left", "right"], ["right", "left"], ["middle"]])
        for button in pressed_buttons:
            # A right press on a closed cell would flag it.
            is_right_first = button == "right" == pressed_buttons[0]
            yield TraceEvent(
                time_ms := time_ms + 15, "down", button, *(end if is_right_first else start)
            )
        time_ms += rng.uniform(200, 400) if is_slow else rng.uniform(30, 120)
        yield TraceEvent(time_ms - 10, "move", "", *end)
        released_buttons = pressed_buttons + ["right"] * bool(flag_position)
        for button in rng.sample(released_buttons, len(released_buttons)):
            yield TraceEvent(time_ms := time_ms + 5, "up", button, *end)
        flag_position = None
    if flag_position:
        yield TraceEvent(time_ms + 40, "up", "right", *flag_position)


def generate_touch_trace(
    moves: Iterable[IntendedMove], rng: Random, cell_size: float
) -> list[TraceEvent]:
    """Return off-centre taps that drift by up to 14 px. Some overlap the previous tap in time."""
    events: list[TraceEvent] = []
    release_ms, may_overlap = 0.0, False
    for index, (action, column, row) in enumerate(moves):
        start = column + rng.uniform(0.15, 0.85), row + rng.uniform(0.15, 0.85)
        drift, angle = rng.uniform(0, 14) / cell_size, rng.uniform(0, math.tau)
        end = start[0] + drift * math.cos(angle), start[1] + drift * math.sin(angle)
        overlaps = may_overlap and rng.random() < 0.25
        press_ms = release_ms + (-rng.uniform(5, 30) if overlaps else rng.uniform(60, 400))
        is_long_press = action is Action.FLAG
        release_ms = press_ms + (rng.uniform(500, 800) if is_long_press else rng.uniform(90, 280))
        may_overlap = not is_long_press
        events += [
            TraceEvent(press_ms, "down", index % 2, *start),
            TraceEvent((press_ms + release_ms) / 2, "move", index % 2, *end),
            TraceEvent(release_ms, "up", index % 2, *end),
        ]
    return sorted(events)


def play_trace(driver: AppDriver, events: Sequence[TraceEvent]) -> None:
    """Send `events` at coordinates computed in advance, so they miss if the board moves."""
    view, touch_points = driver.find_board_view(), dict[int, QPoint]()
    points = [
        driver.map_to_window(event.unrolled_column, event.unrolled_row, view) for event in events
    ]
    time_ms = events[0].time_ms
    for event, exact_point in zip(events, points, strict=True):
        point = QPoint(math.ceil(exact_point.x() - 0.01), math.ceil(exact_point.y() - 0.01))
        driver.advance_input_time(event.time_ms - time_ms)
        time_ms = event.time_ms
        if isinstance(event.source, int):
            touch_points[event.source] = point
            if event.kind == "up":
                del touch_points[event.source]
            # Qt defers a touch move until the next frame.
            driver.set_touch_points(touch_points, render=event.kind == "move")
        elif event.kind == "move":
            driver.move_mouse(point)
        else:
            send = QTest.mousePress if event.kind == "down" else QTest.mouseRelease
            send(driver.window, BUTTONS[event.source], NO_MODIFIER, point)
    driver.process_events()
