"""The palette of each theme, shared by QML, the SVG artwork and the shaders."""

from typing import NamedTuple


class Palette(NamedTuple):
    window: str
    glow: str
    trace: str
    panel: str
    raised: str
    line: str
    text: str
    muted: str
    accent: str
    on_accent: str
    secondary_accent: str
    danger: str
    success: str
    flag: str
    seam: str
    board: str
    open: str
    open_shade: str
    # A looping board's open cells: the colour in shadow, then both ends of the fully lit gradient.
    band_shade: str
    band: str
    band_secondary: str
    # The 3D surface's additive specular colour, and its colour at the silhouette.
    band_gloss: str
    band_rim: str
    # The 3D surface's colour between closed cells, and its colour after a win.
    band_gap: str
    band_won: str
    chip: str
    chip_top: str
    chip_edge: str
    pin: str
    marked: str
    question: str
    dimmed: str
    exploded: str
    digits: tuple[str, ...]
    # Backgrounds of the white probability labels, 1% to 99%. Green and red are for 0% and 100%.
    probability_gradient: tuple[str, ...] = ("#22394b", "#4a4a44", "#6e5522", "#87500f", "#94470f")
    proven_safe: str = "#0c9a52"
    # The colours of a hint step's clues and cells. `tint_edge` outlines them on any background.
    tints: tuple[str, ...] = ("#f08cff", "#ffb020", "#ffffff", "#7dffd4")
    tint_edge: str = "#120a1c"
    band_accent: str = ""
    # The seam line's colour, if `seam` is too dark to look orange (it is also a text colour).
    seam_line: str = ""
    # The digit colours of a looping board, if `digits` or `dimmed` have too little contrast there.
    band_digits: tuple[str, ...] = ()
    band_dimmed: str = ""
    # The colour of closed cells in the overview, if `chip_top` has too little contrast on `band`.
    overview_closed: str = ""
    # How much dark digits and mines are lightened on the dark 3D surface of a lost game, 0 to 1.
    lost_symbol_lift: float = 0
    # Brightness factors of closed cells in the 3D view: the default, and on the frontier.
    chip_light: float = 1.05
    frontier_light: float = 1.65
    # The fraction of a closed cell's left and right sides that is covered by pins.
    pin_fraction: float = 0.25
    # Keys of `skins._SKINS` and of `backdrops.BACKDROP_LAYERS`.
    skin: str = "chips"
    backdrops: str = "night"
    # The background colour behind a looping board, if it differs from `window`.
    loop_background: str = ""
    # The opacity of the grid lines between open cells in the 3D view.
    band_line_opacity: float = 0.2
    bar_opacity: float = 0.6
    # Optional colours of the top bar's counters: background, caption and digits.
    counter: str = ""
    counter_caption: str = ""
    counter_digits: str = ""
    # Whether panels and buttons have square corners, and bevels in `chip_edge` and `pin`.
    bevelled: bool = False
    # Whether to omit the backdrop and glows, and reduce the shading.
    plain: bool = False


DARK = Palette(
    window="#050a10",
    glow="#0d2a3f",
    trace="#2f86b3",
    panel="#0d1b27",
    raised="#152b3d",
    line="#26475e",
    text="#dfe8f0",
    muted="#8aa4b8",
    accent="#2ee6e6",
    on_accent="#03141a",
    secondary_accent="#c59bff",
    danger="#ff5468",
    success="#3ddc84",
    flag="#ffd43b",
    seam="#ffa94d",
    board="#060d14",
    open="#0a141d",
    open_shade="#16283a",
    band_shade="#0b0a26",
    band="#1b1e62",
    band_secondary="#39175f",
    band_gloss="#11121c",
    band_rim="#7a68f5",
    band_gap="#07121c",
    band_won="#ffc83b",
    chip="#1f4760",
    chip_top="#33708f",
    chip_edge="#6cb6d6",
    pin="#4d7388",
    marked="#152f42",
    question="#ffffff",
    dimmed="#7f97aa",
    exploded="#d81e3c",
    digits=("#4da3ff", "#3ddc84", "#ff6b7a", "#b794ff", "#ffa94d", "#2ee6e6", "#ff8ad8", "#dfe8f0"),
    band_digits=(
        "#6db6ff",
        "#3ddc84",
        "#ff8793",
        "#c3a6ff",
        "#ffa94d",
        "#2ee6e6",
        "#ff8ad8",
        "#dfe8f0",
    ),
)

LIGHT = Palette(
    window="#dbe6ee",
    glow="#f8fcff",
    trace="#3f7fa3",
    panel="#f7fafc",
    raised="#e4edf4",
    line="#a4bccd",
    text="#10222f",
    muted="#455e71",
    accent="#00697d",
    on_accent="#ffffff",
    secondary_accent="#8a2bc2",
    danger="#c2122f",
    success="#0b7038",
    flag="#ffd43b",
    seam="#c25400",
    board="#cfdde7",
    open="#f7fafc",
    open_shade="#c3d3df",
    band_shade="#9684e4",
    band="#c0bcff",
    band_secondary="#dcbcff",
    band_gloss="#160000",
    band_rim="#4b2fa8",
    band_gap="#123a56",
    band_won="#ffc233",
    chip="#3f86ae",
    chip_top="#6bb0d4",
    chip_edge="#d2eefc",
    pin="#5f7c8f",
    marked="#1c4059",
    question="#ffffff",
    dimmed="#5c6f7e",
    exploded="#c2122f",
    digits=("#0b57d0", "#0b7038", "#c2122f", "#6a35c9", "#9a4a00", "#006b75", "#ad1a7d", "#56636e"),
    band_digits=(
        "#042c9a",
        "#02401b",
        "#760319",
        "#411490",
        "#572700",
        "#003b42",
        "#6b084a",
        "#2d363e",
    ),
    band_dimmed="#384c5c",
    overview_closed="#24628a",
    lost_symbol_lift=0.85,
    band_accent="#00f0ff",
    chip_light=1.06,
    frontier_light=1.35,
)

CONTRAST = Palette(
    window="#000000",
    glow="#000000",
    trace="#000000",
    panel="#000000",
    raised="#1c1c1c",
    line="#ffffff",
    text="#ffffff",
    muted="#e0e0e0",
    accent="#00ffff",
    on_accent="#000000",
    secondary_accent="#ff9cff",
    danger="#ff7080",
    success="#4dff88",
    flag="#ffff00",
    seam="#ffb866",
    board="#000000",
    open="#000000",
    open_shade="#4a4a4a",
    band_shade="#24165c",
    band="#2e1c74",
    band_secondary="#2e1c74",
    band_gloss="#000000",
    band_rim="#b9a4ff",
    band_gap="#000000",
    band_won="#ffff00",
    chip_light=0.9,
    frontier_light=1.35,
    chip="#737d88",
    chip_top="#737d88",
    chip_edge="#ffffff",
    pin="#ffffff",
    marked="#14181c",
    question="#ffffff",
    dimmed="#a8a8a8",
    exploded="#d00020",
    digits=("#70b8ff", "#4dff88", "#ff8894", "#cdb2ff", "#ffb866", "#00ffff", "#ffa3e3", "#ffffff"),
    plain=True,
)

CLASSIC = Palette(
    window="#c0c0c0",
    glow="#c0c0c0",
    trace="#1c7f80",
    panel="#d0d0d0",
    raised="#c6c6c6",
    line="#808080",
    text="#000000",
    muted="#303030",
    accent="#000080",
    on_accent="#ffffff",
    secondary_accent="#700070",
    danger="#980000",
    success="#005800",
    flag="#f01010",
    seam="#853400",
    seam_line="#f06000",
    board="#c0c0c0",
    open="#d6d6d6",
    open_shade="#8c8c8c",
    band_shade="#c8c8c8",
    band="#e4e4e4",
    band_secondary="#dcdcdc",
    band_gloss="#0c0c0c",
    band_rim="#606060",
    band_gap="#606060",
    band_won="#ffd000",
    chip="#c0c0c0",
    chip_top="#868686",
    chip_edge="#ffffff",
    pin="#787878",
    marked="#c0c0c0",
    question="#ffffff",
    dimmed="#5c5c5c",
    exploded="#d81010",
    digits=("#002cf0", "#006600", "#b40000", "#000070", "#680000", "#006064", "#000000", "#565656"),
    probability_gradient=("#3c4450", "#504e48", "#6e5522", "#87500f", "#94470f"),
    band_digits=(
        "#0024d8",
        "#005400",
        "#a00000",
        "#000070",
        "#600000",
        "#004e52",
        "#000000",
        "#464646",
    ),
    overview_closed="#747474",
    lost_symbol_lift=1,
    chip_light=0.84,
    frontier_light=1.04,
    pin_fraction=0,
    skin="bevels",
    backdrops="desktop",
    loop_background="#4eacac",
    band_line_opacity=0.5,
    bar_opacity=1,
    counter="#000000",
    counter_caption="#c0c0c0",
    counter_digits="#ff2418",
    bevelled=True,
)

PALETTES = {"dark": DARK, "light": LIGHT, "contrast": CONTRAST, "classic": CLASSIC}
