"""Detects truncated, overflowing and overlapping text, and unusable buttons."""

import re
from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF
from PySide6.QtQuick import QQuickItem

from harness.app_window import AppWindow

MIN_WINDOW_SIZES = {"low": (640, 400), "narrow": (400, 640)}
_TOLERANCE_PX = 1.5
_MIN_TOUCH_TARGET_PX = 44
_OVERLAY_NAMES = ("endDialog", "noticeStack", "pauseCover")
# Line break opportunities: whitespace except a no-break space, after a dash or slash, and on
# either side of a CJK character.
_CJK = "[\u2e80-\u9fff\uac00-\ud7af\uff00-\uffef]"
_LINE_BREAK_PATTERN = re.compile(rf"[ \n]|(?<=[-/–])|(?<={_CJK})|(?={_CJK})")


def find_layout_defects(app: AppWindow) -> list[str]:
    """Return a description of each layout defect among the visible items.

    Text must not be truncated, overflow an ancestor, wrap inside a word or overlap another item.
    A button must meet `_MIN_TOUCH_TARGET_PX`, and be fully visible after scrolling.
    """
    texts = [
        item for item in app.iter_items() if item.inherits("QQuickText") and item.property("text")
    ]
    # Skip tooltips: they overlap other items by design, and hover or focus can open one any time.
    texts = [item for item in texts if item.objectName() != "tipText"]
    text_bounds = {text: _compute_text_bounds(app, text) for text in texts}
    defects = [
        f"{item.property('text')!r} {defect}"
        for item in texts
        for defect in _iter_text_defects(item, text_bounds[item])
    ]
    buttons = [item for item in app.iter_items() if item.inherits("QQuickAbstractButton")]
    defects += [
        f"the button {_get_item_label(item)!r} {defect}"
        for item in buttons
        for defect in _iter_button_defects(item)
    ]
    boxes = text_bounds | {item: _get_scene_rect(item) for item in buttons}
    return defects + [
        f"{text.property('text')!r} overlaps {other_item.property('text')!r}"
        for text in texts
        for other_item, box in boxes.items()
        if box.intersects(text_bounds[text])
        and not (other_item is text or other_item.isAncestorOf(text))
        and _find_layer(other_item) is _find_layer(text)
    ]


def _get_item_label(item: QQuickItem) -> str:
    return item.objectName() or str(item.property("text") or item)


def _get_scene_rect(item: QQuickItem) -> QRectF:
    return item.mapRectToScene(QRectF(0, 0, item.width(), item.height()))


def _iter_button_defects(button: QQuickItem) -> Iterator[str]:
    if min(button.width(), button.height()) < _MIN_TOUCH_TARGET_PX - 0.01:
        yield f"is only {button.width():g} by {button.height():g} px"
    box, ancestor = _get_scene_rect(button), button
    while (parent := ancestor.parentItem()) is not None:
        ancestor = parent
        if ancestor.inherits("QQuickFlickable") and ancestor.property("interactive"):
            box = _scroll_into_view(box, ancestor)
        is_clipping = ancestor.clip() or ancestor.parentItem() is None
        clip_rect = _get_scene_rect(ancestor).adjusted(-0.5, -0.5, 0.5, 0.5)
        if is_clipping and not clip_rect.contains(box):
            yield "is clipped"
            return


def _scroll_into_view(box: QRectF, flickable: QQuickItem) -> QRectF:
    """Return `box` translated as if `flickable` had scrolled it as far into view as possible."""
    viewport = _get_scene_rect(flickable)

    def compute_offset(
        axis: str, extent: str, start_overflow: float, end_overflow: float, length: float
    ) -> float:
        origin = flickable.property(f"origin{axis}")
        scrolled_distance = flickable.property(f"content{axis}") - origin
        scroll_range = max(0, flickable.property(f"content{extent}") - length)
        remaining_distance = scroll_range - scrolled_distance
        return float(
            min(start_overflow, scrolled_distance)
            if start_overflow > 0
            else -min(max(0, end_overflow), remaining_distance)
        )

    left, right = viewport.left() - box.left(), box.right() - viewport.right()
    top, bottom = viewport.top() - box.top(), box.bottom() - viewport.bottom()
    return box.translated(
        compute_offset("X", "Width", left, right, viewport.width()),
        compute_offset("Y", "Height", top, bottom, viewport.height()),
    )


def _find_layer(item: QQuickItem) -> QQuickItem:
    """Return the overlay, popup or scroll area that contains `item`. Layers may overlap."""
    while (parent := item.parentItem()) is not None:
        if (
            _is_flickable_content(item)
            or item.objectName() in _OVERLAY_NAMES
            or item.inherits("QQuickPopupItem")
        ):
            break
        item = parent
    return item


def _compute_text_bounds(app: AppWindow, text: QQuickItem) -> QRectF:
    """Return the glyph bounds of `text` in window coordinates, inset by `_TOLERANCE_PX`."""
    width, height = text.property("contentWidth"), text.property("contentHeight")
    horizontal_alignment, vertical_alignment = app.evaluate_expression(
        text, "[+effectiveHorizontalAlignment, +verticalAlignment]"
    )
    x = (text.width() - width) * {2: 1, 4: 0.5}.get(horizontal_alignment, 0)
    y = (text.height() - height) * {64: 1, 128: 0.5}.get(vertical_alignment, 0)
    return text.mapRectToScene(QRectF(x, y, width, height)).adjusted(
        *[_TOLERANCE_PX] * 2, *[-_TOLERANCE_PX] * 2
    )


def _iter_text_defects(text: QQuickItem, text_bounds: QRectF) -> Iterator[str]:
    if text.property("truncated"):
        yield "is truncated"
    if text.property("lineCount") > 1:
        metrics = QFontMetricsF(text.property("font"))
        available_width = (
            text.width() - text.property("leftPadding") - text.property("rightPadding")
        )
        # In styled text, `&nbsp;` renders as one character.
        displayed_text = text.property("text").replace("&nbsp;", "\N{NO-BREAK SPACE}")
        for word in _LINE_BREAK_PATTERN.split(displayed_text):
            if metrics.horizontalAdvance(word) > available_width + 0.5:
                yield f"breaks inside {word!r}"
    ancestor: QQuickItem | None = text
    while ancestor is not None:
        if ancestor.inherits("QQuickFlickable"):
            # Ignore overflow along a scrollable axis.
            box = ancestor.mapRectToScene(ancestor.boundingRect())
            scrolls_horizontally = ancestor.property("contentWidth") > ancestor.width()
            text_bounds = (
                QRectF(box)
                if scrolls_horizontally
                else QRectF(text_bounds.x(), box.y(), text_bounds.width(), box.height())
            )
        box = ancestor.mapRectToScene(ancestor.boundingRect())
        # A chart's labels are children of its grid lines, which are too thin to be containers.
        is_container = min(box.width(), box.height()) > 2 and not _is_flickable_content(ancestor)
        if is_container and not box.contains(text_bounds):
            yield f"overflows {ancestor.objectName() or ancestor!r}"
            return
        # A badge protrudes from its parent by design.
        ancestor = None if ancestor.property("isBadge") else ancestor.parentItem()


def _is_flickable_content(item: QQuickItem) -> bool:
    parent = item.parentItem()
    return parent is not None and parent.inherits("QQuickFlickable")
