"""The backdrops behind the boards. Their random details use fixed seeds."""

from collections.abc import Callable
from random import Random

from sweeper_app.artwork import svg
from sweeper_app.artwork.themes import Palette

_GRID_SIZE = 32
_GRID_SPACING = 20
_PATTERN_SIZE = _GRID_SIZE * _GRID_SPACING
_DIRECTIONS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))


def draw_glow(palette: Palette) -> str:
    background = svg.fill_path(svg.build_rect_path(0, 0, 100, 100), palette.window)
    return svg.build_document(background + svg.draw_glow(50, 42, 75, palette.glow, 1))


def draw_nebula(palette: Palette) -> str:
    return svg.build_document(
        svg.fill_path(svg.build_rect_path(0, 0, 100, 100), palette.window)
        + svg.draw_glow(42, 45, 62, palette.glow, 0.9)
        + svg.draw_glow(82, 22, 48, palette.secondary_accent, 0.13)
        + svg.draw_glow(12, 88, 42, palette.accent, 0.09)
    )


def draw_traces(palette: Palette) -> str:
    """Return a seamlessly tiling square pattern of circuit traces."""
    rng = Random(11)
    occupied: set[tuple[int, int]] = set()
    lines = vias = ""
    for _ in range(110):
        route = _generate_route(rng, occupied)
        if len(route) < 5:
            continue
        occupied.update((x % _GRID_SIZE, y % _GRID_SIZE) for x, y in route)
        for tile_x in {x // _GRID_SIZE for x, _ in route}:
            for tile_y in {y // _GRID_SIZE for _, y in route}:
                points = [
                    (
                        (x - tile_x * _GRID_SIZE + 0.5) * _GRID_SPACING,
                        (y - tile_y * _GRID_SIZE + 0.5) * _GRID_SPACING,
                    )
                    for x, y in route
                ]
                lines += "M" + "L".join(f"{x} {y}" for x, y in points)
                vias += svg.build_circle_path(*points[0], 3) + svg.build_circle_path(*points[-1], 3)
    body = svg.stroke_path(lines, palette.trace, 1.4, 0.13)
    body += svg.stroke_path(vias, palette.trace, 2, 0.22)
    return svg.build_document(body, _PATTERN_SIZE, _PATTERN_SIZE)


def draw_stars(palette: Palette) -> str:
    rng = Random(5)
    # Use the lighter colour, because dark stars on a light background look like dirt.
    star_colour = max(
        palette.trace, palette.glow, key=lambda colour: sum(bytes.fromhex(colour[1:]))
    )
    body = ""
    for _ in range(90):
        brightness = rng.random() ** 3
        x, y = (8 + rng.random() * (_PATTERN_SIZE - 16) for _ in range(2))
        body += svg.fill_path(
            svg.build_circle_path(x, y, 0.6 + brightness), star_colour, 0.35 + 0.65 * brightness
        )
        if brightness > 0.6:
            body += svg.draw_glow(x, y, 8, star_colour, 0.35)
    return svg.build_document(body, _PATTERN_SIZE, _PATTERN_SIZE)


def draw_desktop(palette: Palette) -> str:
    """Return a gradient that is dark behind the board and light enough for text at the edges."""
    background = svg.fill_path(svg.build_rect_path(0, 0, 100, 100), palette.loop_background)
    return svg.build_document(background + svg.draw_glow(50, 48, 70, palette.trace, 1))


def draw_empty(_palette: Palette) -> str:
    return svg.build_document("")


# Keyed by `Palette.backdrops` and then by the backdrop's name. Each value draws two layers: a
# gradient that is stretched, and a pattern that is tiled over the gradient.
BACKDROP_LAYERS: dict[str, dict[str, tuple[Callable[[Palette], str], ...]]] = {
    "night": {"circuit": (draw_glow, draw_traces), "space": (draw_nebula, draw_stars)},
    "desktop": {"circuit": (draw_glow, draw_empty), "space": (draw_desktop, draw_empty)},
}


def _generate_route(rng: Random, occupied: set[tuple[int, int]]) -> list[tuple[int, int]]:
    x, y, direction = rng.randrange(_GRID_SIZE), rng.randrange(_GRID_SIZE), rng.randrange(4) * 2
    route: list[tuple[int, int]] = []
    for turn in (rng.choice((-1, 1)), rng.choice((-1, 1)), 0):
        for _ in range(rng.randint(2, 3 if direction % 2 else 7)):
            step_x, step_y = _DIRECTIONS[direction]
            adjacent = {
                ((x + step_x) % _GRID_SIZE, y % _GRID_SIZE),
                (x % _GRID_SIZE, (y + step_y) % _GRID_SIZE),
            }
            if (x % _GRID_SIZE, y % _GRID_SIZE) in occupied:
                return route
            route.append((x, y))
            if adjacent <= occupied:
                return route
            x, y = x + step_x, y + step_y
        direction = (direction + turn) % 8
    return route
