import QtQuick
import QtQuick.Templates as T
import "../Theme"

// A vertical `Flickable` with a scroll indicator, which keeps the focused control visible.
Flickable {
    id: scrollArea

    required property real indicatorX
    readonly property Item focusedItem: scrollArea.Window.activeFocusItem
    readonly property bool overflows: scrollArea.contentHeight > scrollArea.height

    boundsBehavior: Flickable.StopAtBounds
    onFocusedItemChanged: scrollArea.scrollToFocusedItem()

    function scrollTo(y: real): void {
        const maxContentY = scrollArea.contentHeight - scrollArea.height;
        scrollArea.contentY = Math.max(0, Math.min(Math.round(y), maxContentY));
    }

    function scrollToFocusedItem(): void {
        let item = scrollArea.focusedItem;
        while (item && item !== scrollArea.contentItem)
            item = item.parent;
        if (item) {
            const top = scrollArea.focusedItem.mapToItem(scrollArea.contentItem, 0, 0).y;
            const bottom = top + scrollArea.focusedItem.height;
            const minContentY = bottom + Theme.spacingLarge - scrollArea.height;
            const maxContentY = top - Theme.touchSize;
            scrollArea.scrollTo(Math.min(Math.max(scrollArea.contentY, minContentY), maxContentY));
        }
    }

    // Reparented, because Qt would position a child indicator at the edge of `scrollArea`.
    T.ScrollIndicator.vertical: StyledScrollIndicator {
        parent: scrollArea.parent
        x: scrollArea.x + scrollArea.indicatorX
        y: scrollArea.y
        width: Theme.toPx(4)
        height: scrollArea.height
    }
}
