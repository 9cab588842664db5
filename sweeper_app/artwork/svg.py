"""Builds the SVG elements and path strings that the artwork uses."""

from itertools import count

# Gradient IDs must be unique within a document.
_GRADIENT_IDS = count()


def build_document(body: str, width: float = 100, height: float = 100) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{body}</svg>'


def stroke_path(
    path: str, colour: str, width: float, opacity: float = 1, dashes: str = "", square: bool = False
) -> str:
    dash_attribute = dashes and f'stroke-dasharray="{dashes}" '
    cap, join = ("square", "miter") if square else ("round", "round")
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" {dash_attribute}'
        f'stroke-opacity="{opacity}" stroke-linecap="{cap}" stroke-linejoin="{join}"/>'
    )


def fill_path(path: str, paint: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{paint}" fill-opacity="{opacity}"/>'


def apply_transform(
    body: str, x: float, y: float, scale: float = 1, rotation_degrees: float = 0
) -> str:
    return f'<g transform="translate({x} {y}) scale({scale}) rotate({rotation_degrees})">{body}</g>'


def build_rect_path(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    if not radius:
        return f"M{x} {y}h{width}v{height}h{-width}z"
    inner_width, inner_height = width - 2 * radius, height - 2 * radius
    arc = f"a{radius} {radius} 0 0 1"
    return (
        f"M{x + radius} {y}"
        f"h{inner_width}{arc} {radius} {radius}v{inner_height}{arc} {-radius} {radius}"
        f"h{-inner_width}{arc} {-radius} {-radius}v{-inner_height}{arc} {radius} {-radius}z"
    )


def build_circle_path(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0z"


def fill_gradient(path: str, top_colour: str, bottom_colour: str) -> str:
    gradient_id = f"linear{next(_GRADIENT_IDS)}"
    return (
        f'<linearGradient id="{gradient_id}" x1="0" y1="0" x2="0" y2="1">'
        f'<stop offset="0" stop-color="{top_colour}"/>'
        f'<stop offset="1" stop-color="{bottom_colour}"/>'
        f"</linearGradient>{fill_path(path, f'url(#{gradient_id})')}"
    )


def draw_glow(x: float, y: float, radius: float, colour: str, opacity: float) -> str:
    """Draw a radial gradient that fades from `opacity` at (`x`, `y`) to 0 at `radius`."""
    gradient_id = f"radial{next(_GRADIENT_IDS)}"
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity * factor:.3f}"/>'
        for offset, factor in ((0, 1), (0.3, 0.72), (0.6, 0.28), (0.85, 0.05), (1, 0))
    )
    gradient = f'<radialGradient id="{gradient_id}">{stops}</radialGradient>'
    return gradient + fill_path(build_circle_path(x, y, radius), f"url(#{gradient_id})")


def blend_colours(stops: tuple[str, ...], fraction: float) -> str:
    """Interpolate between evenly spaced colour stops."""
    position = min(fraction * (len(stops) - 1), len(stops) - 1.000001)
    low, high = (bytes.fromhex(stops[int(position) + offset][1:]) for offset in (0, 1))
    channels = (round(a + (b - a) * (position % 1)) for a, b in zip(low, high, strict=True))
    return "#" + bytes(channels).hex()
