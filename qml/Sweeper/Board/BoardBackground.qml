import QtQuick
import "../Controls"
import "../Theme"

// The rounded background of a flat board. Under opaque cells only its border is drawn, and the
// window backdrop is skipped. The parent must be the view that clips the board.
Item {
    id: background

    required property real frameWidth
    // True if opaque cells cover the whole area inside the border.
    required property bool hasOpaqueCells
    property alias border: outline.border
    readonly property bool occludesBackdrop: {
        return background.hasOpaqueCells && background.visible && background.parent !== null;
    }
    readonly property rect occludedRect: {
        return background.occludesBackdrop ? background.computeOpaqueRect() : Qt.rect(0, 0, 0, 0);
    }

    onOccludedRectChanged: OpaqueRegion.area = background.occludedRect
    Component.onDestruction: OpaqueRegion.area = Qt.rect(0, 0, 0, 0)

    // Returns the cell area in window coordinates, clipped to the view and inset 1 px for rounding.
    function computeOpaqueRect(): rect {
        const view = background.parent;
        const inset = background.frameWidth;
        const left = Math.ceil(Math.max(0, background.x + inset)) + 1;
        const top = Math.ceil(Math.max(0, background.y + inset)) + 1;
        const right = Math.floor(Math.min(view.width, background.x + background.width - inset)) - 1;
        const cellsBottom = background.y + background.height - inset;
        const bottom = Math.floor(Math.min(view.height, cellsBottom)) - 1;
        const area = Qt.rect(left, top, right - left, bottom - top);
        // Sum the ancestors' offsets, because a binding does not track `mapToItem`.
        for (let item = view; item; item = item.parent) {
            area.x += item.x;
            area.y += item.y;
        }
        return area;
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: outline.border.width / 2
        visible: background.hasOpaqueCells
        radius: Theme.radius - anchors.margins
        // Qt generates no geometry for a transparent fill.
        color: "transparent"
        border.color: Theme.board
        border.width: Math.max(background.frameWidth, Theme.radius) + 1
    }

    Rectangle {
        id: outline

        anchors.fill: parent
        radius: Theme.radius
        color: background.hasOpaqueCells ? "transparent" : Theme.board
    }

    Bevel {
        sunken: true
        depth: Math.min(background.frameWidth, Theme.toPx(5))
    }
}
