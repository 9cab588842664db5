"""Converts rendered images to RGB arrays and measures their colours."""

import numpy as np
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor, QImage


def to_array(image):
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    pixels = np.frombuffer(image.constBits(), np.uint8)
    return pixels.reshape(image.height(), -1, 4)[:, : image.width(), :3].astype(int)


def grab_pixels(driver):
    driver.process_events()
    return to_array(driver.grab_image())


def match_colour(pixels, colour, tolerance=40):
    return np.abs(pixels - QColor(colour).getRgb()[:3]).max(axis=-1) <= tolerance


def crop_around(pixels, point, radius):
    x, y = point.x(), point.y()
    return pixels[max(0, y - radius) : y + radius + 1, max(0, x - radius) : x + radius + 1]


def match_flag_colour(pixels):
    red, green, blue = np.moveaxis(pixels, -1, 0)
    return (red > 110) & (green > 0.78 * red) & (green < 0.9 * red) & (blue < 0.35 * red)


def find_flag_centre(pixels, scale=1):
    """Return the centre of the only flag between the top and bottom bars, or None."""
    top, bottom = int(64 * scale), int(740 * scale)
    ys, xs = np.nonzero(match_flag_colour(pixels[top:bottom]))
    return QPoint(int(np.median(xs)), int(np.median(ys)) + top) if len(xs) else None


def compute_luminance(rgb):
    """Return the WCAG relative luminance of 8-bit sRGB values on the last axis of `rgb`."""
    srgb = np.asarray(rgb) / 255
    linear = np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def compute_contrast(first_rgb, second_rgb):
    """Return the WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted(map(compute_luminance, (first_rgb, second_rgb)))
    return (lighter + 0.05) / (darker + 0.05)


def has_dark_digits(palette):
    return QColor(palette.digits[0]).lightness() < QColor(palette.open).lightness()
