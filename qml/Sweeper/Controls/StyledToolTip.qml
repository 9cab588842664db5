import QtQuick
import QtQuick.Templates as T
import "../Theme"

// A tooltip above or below its parent, whichever is nearer to the window's centre.
T.ToolTip {
    id: toolTip

    property bool isAboveParent: false

    x: Math.round((toolTip.parent.width - toolTip.width) / 2)
    y: {
        if (toolTip.isAboveParent)
            return -toolTip.height - Theme.spacingMedium;
        return toolTip.parent.height + Theme.spacingMedium;
    }
    implicitWidth: toolTip.implicitContentWidth + 2 * toolTip.horizontalPadding
    implicitHeight: toolTip.implicitContentHeight + 2 * toolTip.verticalPadding
    horizontalPadding: Theme.spacingMedium
    verticalPadding: Theme.spacingMedium / 2
    margins: Theme.spacingMedium
    delay: 550
    enabled: false
    closePolicy: T.Popup.NoAutoClose
    onAboutToShow: {
        const parentY = toolTip.parent.mapToItem(null, 0, 0).y;
        toolTip.isAboveParent = parentY > toolTip.parent.Window.height / 2;
    }
    // The tooltip may cover cells, and even a disabled popup consumes clicks inside its mask.
    Component.onCompleted: toolTip.contentItem.parent.containmentMask = emptyMask

    Item {
        id: emptyMask
    }

    contentItem: Label {
        objectName: "tipText"
        text: toolTip.text
        font.pixelSize: Theme.fontSizeSmall
        wrapMode: Text.NoWrap
        Accessible.ignored: true
    }

    background: Panel {
        radius: Theme.getCornerRadius(6)
        color: Theme.raised
    }
}
