"""Tests the contrast and distinctness of each theme's colours and rasterized sprites."""

from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor

from sweeper_app.artwork import highlights, svg, tiles
from sweeper_app.artwork.highlights import Highlight
from sweeper_app.artwork.skins import get_skin
from sweeper_app.artwork.themes import PALETTES
from sweeper_app.render.rasterization import rasterize_svg
from sweeper_app.rules.board import Tile
from tests.support import pixels
from tests.support.pixels import compute_contrast, compute_luminance

pytestmark = pytest.mark.usefixtures("qapp")
# The minimum brightness factor that strip.vert applies to an open cell.
MIN_STRIP_BRIGHTNESS = 0.9
MIN_CONTRAST = 4.5
GHOST_MASKS = [
    ghost | style
    for ghost in (Highlight.GHOST_MINE, Highlight.GHOST_SAFE)
    for style in (0, Highlight.ASSUMED)
]
CLOSED_CELL_MASKS = {
    Highlight.SPARK,
    *highlights.TINT_HIGHLIGHTS,
    *highlights.COUNT_HIGHLIGHTS,
    *GHOST_MASKS,
    Highlight.ASSUMED,
    Highlight.NEWLY_DEDUCED,
    Highlight.RISK_PERCENT,
    Highlight.WIN_PERCENT,
    Highlight.PROGRESS_PERCENT,
    Highlight.ASSUMED_CLUE,
    Highlight.DEAD,
}
# `DIMMED` is excluded because its purpose is to reduce the contrast.
OPEN_CELL_MASKS = [0, *sorted(set(Highlight) - CLOSED_CELL_MASKS - {Highlight.DIMMED})]


@pytest.fixture(params=PALETTES.values(), ids=PALETTES.keys())
def palette(request):
    return request.param


def to_rgb(colour):
    return QColor(colour).getRgb()[:3]


def compute_colour_contrast(foreground, background):
    return compute_contrast(to_rgb(foreground), to_rgb(background))


def render_sprite(palette, sprite_index, highlight_mask=0):
    body = tiles.draw_tile(sprite_index, palette)
    body += highlights.draw_highlights(highlight_mask, palette)
    return pixels.to_array(rasterize_svg(svg.build_document(body), QSize(100, 100)))


@pytest.mark.parametrize("highlight_mask", OPEN_CELL_MASKS)
def test_digits_meet_minimum_contrast_under_every_highlight(palette, highlight_mask):
    for clue in range(1, 9):
        digit_mask = pixels.match_colour(render_sprite(palette, clue), palette.digits[clue - 1], 1)
        foreground = np.median(render_sprite(palette, clue, highlight_mask)[digit_mask], axis=0)
        background = render_sprite(palette, 0, highlight_mask)[50, 50]
        for brightness in (1, MIN_STRIP_BRIGHTNESS):
            contrast = compute_contrast(foreground * brightness, background * brightness)
            assert contrast >= MIN_CONTRAST, clue


def test_label_fields_overlap_no_highlight_and_fit_in_a_double():
    assert highlights.encode_guess_label(0, 1) > max(Highlight)
    assert highlights.encode_count_label(0, 0, 0, 1) > max(Highlight)
    assert highlights.encode_count_label(0, highlights.MAX_LABEL_COUNT, 7, 3) < 2**53


def test_dimmed_digit_meets_minimum_contrast(palette):
    assert compute_colour_contrast(palette.dimmed, palette.open) >= MIN_CONTRAST


def test_digit_colours_are_distinct_with_blue_one_and_desaturated_eight(palette):
    assert len(set(palette.digits)) == 8
    assert 200 <= QColor(palette.digits[0]).hue() <= 230
    assert QColor(palette.digits[7]).hsvSaturationF() < 0.25


def test_cell_states_are_distinct_in_greyscale(palette):
    images = {tile: render_sprite(palette, tile) for tile in [*range(max(Tile) + 1), tiles.PRESSED]}
    images["dimmed"] = render_sprite(palette, tiles.get_dimmed_sprite(3))
    # The faint hover highlights and `DIMMED` are excluded, because they convey no cell state.
    excluded_masks = {
        *highlights.FAINT_VARIANTS.values(),
        *highlights.NEEDS_HIGHLIGHTS,
        Highlight.DIMMED,
        Highlight.ASSUMED,
        Highlight.NEWLY_DEDUCED,
    }
    masks = [mask for mask in Highlight if mask not in excluded_masks]
    masks += [*GHOST_MASKS, Highlight.TINT_0 | Highlight.TINT_1]
    images |= {(mask,): render_sprite(palette, Tile.CLOSED, mask) for mask in masks}
    greyscale = {state: compute_luminance(image) ** (1 / 2.2) for state, image in images.items()}
    for first, second in combinations(greyscale, 2):
        assert (np.abs(greyscale[first] - greyscale[second]) > 0.15).mean() > 0.02, (first, second)


def test_text_colours_meet_minimum_contrast_on_every_background(palette):
    colours = palette._asdict()
    for background in ("window", "glow", "panel", "raised"):
        for foreground in ("text", "muted", "accent", "secondary_accent", "danger", "success"):
            contrast = compute_colour_contrast(colours[foreground], colours[background])
            assert contrast >= MIN_CONTRAST, (foreground, background)
    for background in ("accent", "secondary_accent", "success"):
        assert compute_colour_contrast(palette.on_accent, colours[background]) >= MIN_CONTRAST


def test_probability_label_meets_minimum_contrast_at_every_percentage(palette):
    foreground = np.multiply(to_rgb(palette.question), MIN_STRIP_BRIGHTNESS)
    for percent in range(101):
        colour = svg.blend_colours(palette.probability_gradient, percent / 100)
        background = np.multiply(to_rgb(colour), MIN_STRIP_BRIGHTNESS)
        assert compute_contrast(foreground, background) >= MIN_CONTRAST


def test_highlights_do_not_cover_clue_or_probability_label(palette):
    badges = (Highlight.SAFE, Highlight.MINE, Highlight.GUESS, Highlight.FLAGGED)
    cases = [(clue, palette.digits[clue - 1], highlights.CLUE_HIGHLIGHTS) for clue in range(1, 9)]
    cases += [
        (tiles.get_probability_sprite(percent, exact), palette.question, badges)
        for percent in (7, 55, 88)
        for exact in (True, False)
    ]
    label_area = np.s_[20:76, 16:84]
    for sprite_index, colour, highlight_masks in cases:
        image = render_sprite(palette, sprite_index)[label_area]
        label_mask = pixels.match_colour(image, colour, 1)
        assert label_mask.any()
        for mask in highlight_masks:
            image = render_sprite(palette, sprite_index, mask)[label_area]
            assert pixels.match_colour(image, colour, 1)[label_mask].all(), (sprite_index, mask)


def test_certain_probability_sprites_differ_from_nearest_uncertain_ones(palette):
    for percentages in ((0, 1), (0, 7), (100, 99)):
        certain, uncertain = (
            render_sprite(palette, tiles.get_probability_sprite(percent, True))
            for percent in percentages
        )
        assert (np.abs(certain.astype(int) - uncertain).max(axis=2) > 50).mean() > 0.5


def test_counter_digits_and_caption_meet_minimum_contrast(palette):
    background = palette.counter or palette.board
    for colour in palette.counter_digits or palette.text, palette.counter_caption or palette.muted:
        assert compute_colour_contrast(colour, background) >= MIN_CONTRAST


def test_counter_renders_distinct_image_for_each_text(palette):
    draw_counter = get_skin(palette).draw_counter
    texts = [*"0123456789", "-1", "-12", "0:01"]
    images = [rasterize_svg(draw_counter(text, "#ffffff"), QSize(87, 38)) for text in texts]
    assert len({bytes(image.constBits()) for image in images}) == len(texts)


def test_text_colours_meet_minimum_contrast_on_loop_background(palette):
    background = palette.loop_background or palette.window
    for colour in (palette.text, palette.muted, palette.accent):
        assert compute_colour_contrast(colour, background) >= MIN_CONTRAST


def test_secured_tile_uses_flag_colour_and_no_digit_colour(palette):
    image = render_sprite(palette, Tile.SECURED)
    assert pixels.match_colour(image, palette.flag, 40).mean() > 0.05
    for digit_colour in palette.digits[:4]:
        assert not pixels.match_colour(image, digit_colour, 20).any()
