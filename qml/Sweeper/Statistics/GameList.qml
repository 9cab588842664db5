pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Sweeper.Models
import "../Controls"
import "../Theme"

// The list of finished games as one tab stop: arrow keys select a row, and Enter opens its replay.
Item {
    id: list

    required property GameListModel games
    required property list<real> columnWidths
    required property bool isNarrow

    activeFocusOnTab: true
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Finished games")
    onActiveFocusChanged: {
        if (list.activeFocus)
            list.selectRow(view.currentIndex);
    }
    Component.onCompleted: deferredRestore.schedule()
    Keys.onPressed: event => {
        const rowsPerPage = Math.floor(list.height / Theme.toPx(56));
        const offsetsByKey = {
            [Qt.Key_Up]: -1,
            [Qt.Key_Down]: 1,
            [Qt.Key_PageUp]: -rowsPerPage,
            [Qt.Key_PageDown]: rowsPerPage,
            [Qt.Key_Home]: -view.count,
            [Qt.Key_End]: view.count
        };
        const isUpOnFirstRow = event.key === Qt.Key_Up && view.currentIndex <= 0;
        if ([Qt.Key_Return, Qt.Key_Enter, Qt.Key_Space].includes(event.key)) {
            event.accepted = true;
            list.games.replayRow(view.currentIndex);
        } else if (event.key in offsetsByKey && !isUpOnFirstRow) {
            event.accepted = true;
            list.selectRow(view.currentIndex + offsetsByKey[event.key]);
        }
    }

    function restoreSelection(): void {
        view.currentIndex = list.games.lastOpenedRow;
        view.positionViewAtIndex(view.currentIndex, ListView.Center);
    }

    function selectRow(index: int): void {
        if (view.count === 0)
            return;
        view.currentIndex = Math.max(0, Math.min(index, view.count - 1));
        view.positionViewAtIndex(view.currentIndex, ListView.Contain);
        list.Accessible.announce((view.currentItem as GameRow)?.text ?? "");
    }

    ListView {
        id: view

        objectName: "gameRows"
        anchors.fill: parent
        model: list.games
        spacing: Theme.toPx(4)
        clip: true
        // Delegates that are incubated asynchronously log warnings if the page is destroyed first.
        cacheBuffer: 0
        boundsBehavior: Flickable.StopAtBounds
        highlightFollowsCurrentItem: false
        keyNavigationEnabled: false

        T.ScrollIndicator.vertical: StyledScrollIndicator {
            parent: list
            x: list.width + Theme.toPx(6)
            width: Theme.toPx(4)
            height: list.height
            minimumSize: Theme.toPx(24) / list.height
        }

        delegate: GameRow {
            id: row

            required property int index

            objectName: `game-${row.index}`
            width: view.width
            columnWidths: list.columnWidths
            isNarrow: list.isNarrow
            selected: list.activeFocus && view.currentIndex === row.index
            onClicked: list.games.replayRow(row.index)
        }
    }

    FocusRing {
        visible: list.activeFocus && view.count === 0
    }

    DeferredCall {
        id: deferredRestore

        onTriggered: list.restoreSelection()
    }
}
