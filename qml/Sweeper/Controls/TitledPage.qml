import QtQuick
import "../Theme"

// A page with a header, a scrolling content column and an optional footer.
ArrowNavigationScope {
    id: page

    required property string title
    property real maxContentWidth: Theme.toPx(620)
    default property alias content: column.data
    property alias footer: footer.data
    // Items at the right of the title, outside the scroll area.
    property alias headerTools: headerTools.data
    readonly property real scrollY: scrollArea.contentY
    readonly property real columnWidth: {
        return Math.min(page.maxContentWidth, page.width - 2 * Theme.spacingLarge);
    }

    // The maximum content height that needs no scrolling.
    readonly property real viewportHeight: scrollArea.height - scrollArea.verticalMargins
    // True in a short, wide window: the footer moves into the header, and pages may use two
    // columns.
    readonly property bool isShort: {
        return page.Window.height < Theme.toPx(600) && page.width >= Theme.toPx(620);
    }
    property real footerWidth: page.isShort ? Theme.toPx(280) : page.columnWidth

    signal closeRequested

    focus: true
    Accessible.role: Accessible.Pane
    Accessible.name: page.title
    onEdgeReached: dy => page.scrollTo(scrollArea.contentY + dy * Theme.toPx(80))
    Keys.onPressed: event => {
        const key = event.key;
        const pageDirection = Number(key === Qt.Key_PageDown) - Number(key === Qt.Key_PageUp);
        const endDirection = Number(key === Qt.Key_End) - Number(key === Qt.Key_Home);
        if (pageDirection || endDirection) {
            event.accepted = true;
            const pageDelta = pageDirection * scrollArea.height * 0.85;
            const scrollDelta = pageDelta + endDirection * scrollArea.contentHeight;
            page.scrollTo(scrollArea.contentY + scrollDelta);
        }
    }

    function scrollTo(y: real): void {
        scrollArea.scrollTo(y);
    }

    Row {
        id: header

        x: column.x
        height: Theme.toPx(page.isShort ? 56 : 68)
        spacing: Theme.spacingLarge

        IconButton {
            objectName: "pageBack"
            anchors.verticalCenter: parent.verticalCenter
            iconName: "back"
            text: qsTr("Back")
            focus: footer.children.length === 0
            onClicked: page.closeRequested()
        }

        Label {
            anchors.verticalCenter: parent.verticalCenter
            width: {
                const hasInlineFooter = page.isShort && footer.height;
                const inlineFooterWidth = hasInlineFooter ? footer.width + Theme.spacingMedium : 0;
                return page.columnWidth - Theme.touchSize - Theme.spacingLarge - inlineFooterWidth
                        - headerTools.width;
            }
            text: page.title
            font.pixelSize: Theme.fontSizeTitle
            font.bold: true
            Accessible.role: Accessible.Heading
        }
    }

    Row {
        id: headerTools

        anchors.verticalCenter: header.verticalCenter
        x: column.x + column.width - headerTools.width
        spacing: Theme.spacingSmall
    }

    ScrollArea {
        id: scrollArea

        readonly property real verticalMargins: {
            return column.y + (page.isShort ? Theme.spacingMedium : Theme.spacingLarge);
        }

        objectName: "pageScroller"
        anchors.top: header.bottom
        anchors.bottom: parent.bottom
        anchors.bottomMargin: {
            const hasBottomFooter = footer.height && !page.isShort;
            return hasBottomFooter ? page.height - footer.y + Theme.spacingMedium : 0;
        }
        width: page.width
        contentHeight: column.height + scrollArea.verticalMargins
        indicatorX: column.x + column.width + Theme.toPx(6)
        clip: true

        Column {
            id: column

            x: Math.round((page.width - column.width) / 2)
            y: Theme.toPx(4)
            width: page.columnWidth
            spacing: Theme.spacingMedium
        }
    }

    Column {
        id: footer

        x: column.x + column.width - footer.width
        y: {
            if (page.isShort)
                return Math.round((header.height - footer.height) / 2);
            return page.height - footer.height - Theme.toPx(12);
        }
        width: page.footerWidth
        spacing: Theme.spacingMedium
    }
}
