"""Renders the app icon in each platform's format."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import QSize

from sweeper_app.artwork.icons import draw_app_icon
from sweeper_app.render.rasterization import rasterize_svg

ICON_SIZES = (16, 24, 32, 48, 64, 128, 256, 512, 1024)


def write_icons(directory: Path) -> None:
    """Write `sweeper.svg`, `sweeper.ico`, `sweeper.icns` and `SIZE.png`."""
    directory.mkdir(parents=True, exist_ok=True)
    (directory / "sweeper.svg").write_text(draw_app_icon(), "utf-8")
    images = []
    for size in ICON_SIZES:
        path = directory / f"{size}.png"
        rasterize_svg(draw_app_icon(), QSize(size, size)).save(str(path))
        with Image.open(path) as image:
            images.append(image.convert("RGBA"))
    for name in "sweeper.ico", "sweeper.icns":
        images[-1].save(directory / name, append_images=images[:-1])
