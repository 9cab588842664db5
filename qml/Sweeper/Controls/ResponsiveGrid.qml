import QtQuick
import QtQuick.Layouts
import "../Theme"

// A grid with as many columns of `minColumnWidth` as fit. The items in a row have equal height.
GridLayout {
    id: grid

    property real minColumnWidth: Theme.toPx(300)
    // The width of the first item relative to the others, if the grid is at least 900 px wide.
    property real firstItemStretch: 1
    readonly property real effectiveFirstStretch: {
        return grid.width < Theme.toPx(900) ? 1 : grid.firstItemStretch;
    }

    width: grid.parent.width
    columns: {
        const columnPitch = grid.minColumnWidth + Theme.spacingMedium;
        return Math.max(1, (grid.width + Theme.spacingMedium) / columnPitch);
    }
    columnSpacing: Theme.spacingMedium
    rowSpacing: Theme.spacingMedium
    onChildrenChanged: {
        for (const child of grid.children) {
            child.Layout.fillWidth = child.Layout.fillHeight = true;
            const isFirst = child === grid.children[0];
            const getFirstStretch = () => grid.effectiveFirstStretch;
            child.Layout.preferredWidth = isFirst ? Qt.binding(getFirstStretch) : 1;
        }
    }
}
