pragma ComponentBehavior: Bound
import QtQuick
import Sweeper.Models
import "../Board"
import "../Controls"
import "../Theme"

// The play area of a looping board: the 3D view, the ribbon or both, with the navigation controls.
PlayArea {
    id: area

    readonly property LoopCamera camera: App.camera
    readonly property CameraController cameraController: App.cameraController
    readonly property GraphicsModel graphics: App.graphics
    readonly property OverviewModel overview: App.overview
    readonly property BoardModel board: area.game.board
    readonly property bool isSoftwareRenderer: area.GraphicsInfo.api === GraphicsInfo.Software
    readonly property bool supports3D: {
        const api = area.GraphicsInfo.api;
        return api !== GraphicsInfo.Software && api !== GraphicsInfo.Unknown;
    }
    readonly property bool sceneFailed: {
        const isModuleMissing = area.supports3D && !area.graphics.loadScene();
        return area.isSoftwareRenderer || isModuleMissing || stripLoader.status === Loader.Error;
    }
    readonly property bool needsRibbon: area.camera.hasDistortedCells
    readonly property bool unrolledOnly: area.sceneFailed || area.board.mesh === ""
    // Ignores the panels' sizes, so that opening a panel cannot change the layout during a game.
    readonly property bool isPortrait: area.height - area.barHeight > 1.15 * area.width
    readonly property real maxCellSize: Theme.toPx(area.isPortrait ? 90 : 60)
    readonly property string layout: {
        if (area.unrolledOnly)
            return "ribbon";
        const preferredLayout = area.settings.stripLayout;
        const showsBoth = area.needsRibbon || (area.isPortrait && area.settings.ribbonWhenTall);
        return showsBoth && preferredLayout === "strip" ? "both" : preferredLayout;
    }
    readonly property LoopView stripView: stripLoader.item as LoopView
    readonly property LoopView ribbonView: ribbonLoader.item as LoopView
    // The view that takes the camera commands. Above a ribbon, the 3D view only shows its position.
    readonly property LoopView playView: area.ribbonView ?? area.stripView
    readonly property bool isNarrow: area.width < Theme.toPx(600)
    readonly property bool has3D: {
        return area.supports3D && area.board.mesh !== "" && area.graphics.loadScene();
    }
    readonly property real columnRadius: area.playView?.visibleColumnRadius ?? 0
    readonly property real visibleRowRadius: area.playView?.visibleRowRadius ?? 0
    readonly property vector2d visibleRadius: {
        const rowRadius = area.board.wrapsRows ? area.visibleRowRadius : area.board.rows / 2;
        return Qt.vector2d(area.columnRadius, rowRadius);
    }
    // A tube has many rows, so its overview takes 3 px per row unless the window is short.
    readonly property real overviewHeight: {
        const minHeight = area.isNarrow ? Theme.touchSize : Theme.barHeight - Theme.toPx(6);
        const canGrow = area.board.wrapsRows && area.height >= Theme.toPx(500);
        const rowsHeight = Theme.toPx(3 * Math.min(area.board.rows, 24) + 4);
        return Math.max(minHeight, canGrow ? Math.ceil(rowsHeight) : 0);
    }

    barHeight: area.overviewHeight + (area.isNarrow ? Theme.barHeight : Theme.toPx(6))
    toolbarX: toolbar.x
    // The 3D view plays the win animation.
    boardView: (area.game.status === "won" ? area.stripView : null) ?? area.playView
    onLayoutChanged: deferredLayoutReport.schedule()
    Component.onCompleted: {
        area.cursor.setTransposed(false);
        deferredLayoutReport.schedule();
    }

    CameraBindings {
        controller: area.cameraController
        game: area.game
        camera: area.camera
        coach: area.coach
        commands: area.commands
        cursor: area.cursor
        sceneView: area.stripView
        ribbonView: area.ribbonView
        activeView: area.playView
    }

    Connections {
        target: area.commands

        function onLayoutChangeRequested(): void {
            if (area.unrolledOnly)
                return;
            const nextLayouts = {
                strip: "both",
                both: "ribbon",
                ribbon: "strip"
            };
            const nextLayout = nextLayouts[area.layout];
            if (area.isPortrait)
                area.settings.set("ribbon_when_tall", nextLayout !== "strip");
            const isAutomatic = area.isPortrait && nextLayout === "both";
            area.settings.set("strip_layout", isAutomatic ? "strip" : nextLayout);
        }
    }

    SeamAnnouncer {
        id: seamAnnouncer

        game: area.game
        overview: area.overview
    }

    // Loads by URL, so that this file still compiles on a machine without Qt Quick 3D.
    Loader {
        id: stripLoader

        readonly property bool shouldLoad: area.has3D && area.settings.stripLayout !== "ribbon"

        width: area.width
        height: area.viewportHeight - (area.layout === "both" ? ribbonLoader.height : 0)
        onShouldLoadChanged: deferredSync.schedule()
        Component.onCompleted: stripLoader.syncSource()

        function syncSource(): void {
            if (stripLoader.shouldLoad !== (stripLoader.item !== null))
                stripLoader.source = stripLoader.shouldLoad ? "StripView.qml" : "";
        }
    }

    Binding {
        target: area.stripView
        property: "columnGlow"
        value: Qt.vector2d(seamAnnouncer.glowColumn, seamAnnouncer.glowIntensity)
    }

    Binding {
        target: area.stripView
        property: "ribbonColumnRadius"
        value: area.ribbonView?.visibleColumnRadius ?? 0
    }

    Label {
        id: fallbackLabel

        objectName: "noSceneNotice"
        width: area.width
        visible: area.sceneFailed
        padding: Theme.spacingMedium
        text: qsTr("3D cannot run on this computer, so the board is shown unrolled.")
        color: Theme.muted
        horizontalAlignment: Text.AlignHCenter
    }

    Loader {
        id: ribbonLoader

        y: area.viewportHeight - ribbonLoader.height
        width: area.width
        height: {
            if (area.layout !== "both")
                return area.viewportHeight - (area.sceneFailed ? fallbackLabel.height : 0);
            const cellSize = area.isPortrait ? Math.min(area.width / 12, area.maxCellSize) : 0;
            const rowsHeight = area.board.rows * Math.max(cellSize, Theme.toPx(40));
            return Math.round(Math.min(rowsHeight + Theme.toPx(32), 0.64 * area.viewportHeight));
        }
        active: area.layout !== "strip"
        sourceComponent: RibbonView {
            game: area.game
            camera: area.camera
            cursor: area.cursor
            pointer: area.pointer
            settings: area.settings
            columnGlow: Qt.vector2d(seamAnnouncer.glowColumn, seamAnnouncer.glowIntensity)
            maxCellSize: area.maxCellSize
            isOnlyView: area.layout === "ribbon"
        }
    }

    LevelLabel {
        id: levelLabel

        playArea: area
    }

    Loader {
        id: thumbnailLoader

        readonly property bool shouldLoad: area.has3D && !area.sceneFailed
        // Hidden while the 3D view shows the whole surface, to leave width for `overviewBar`.
        readonly property bool shouldShow: {
            const hasSpace = area.isNarrow || toolbar.x > Theme.toPx(320);
            const isUseful = area.layout === "ribbon" || area.camera.zoomedIn;
            return thumbnailLoader.shouldLoad && hasSpace && isUseful;
        }

        x: {
            if (area.isNarrow)
                return area.margin;
            const minLabelWidth = Theme.toPx(area.width < Theme.toPx(900) ? 76 : 106);
            return area.margin + Math.max(levelLabel.width, minLabelWidth) + Theme.toPx(12);
        }
        y: {
            const offset = area.isNarrow ? Theme.toPx(3) : 0;
            return overviewBar.y + (overviewBar.height - thumbnailLoader.height) / 2 + offset;
        }
        width: Math.round(1.6 * thumbnailLoader.height)
        height: area.isNarrow ? Theme.touchSize : Theme.barHeight - Theme.toPx(2)
        visible: {
            const isCovered = area.isNarrow ? overviewBar.isCollapsed : area.messageSize.width > 0;
            return thumbnailLoader.shouldShow && !isCovered;
        }
        onShouldLoadChanged: deferredSync.schedule()
        onShouldShowChanged: deferredSync.schedule()
        Component.onCompleted: thumbnailLoader.syncSource()

        function syncSource(): void {
            const isLoaded = thumbnailLoader.item !== null;
            if (isLoaded ? !thumbnailLoader.shouldLoad : thumbnailLoader.shouldShow)
                thumbnailLoader.source = thumbnailLoader.shouldLoad ? "ThumbnailView.qml" : "";
        }
    }

    Binding {
        target: thumbnailLoader.item
        property: "visibleRadius"
        value: area.visibleRadius
    }

    Overview {
        id: overviewBar

        readonly property real startX: {
            if (area.messageSize.width && !area.isNarrow)
                return area.margin + area.messageSize.width + Theme.spacingLarge;
            if (!thumbnailLoader.shouldShow)
                return thumbnailLoader.x;
            return thumbnailLoader.x + thumbnailLoader.width + Theme.spacingMedium;
        }
        readonly property real endX: {
            return area.isNarrow ? area.width - area.margin : toolbar.x - Theme.spacingLarge;
        }

        // If a coach message leaves too little space in the bar, collapse onto the bar's top edge.
        isCollapsed: {
            if (area.isNarrow)
                return area.messageSize.height > Theme.barHeight;
            const availableWidth = overviewBar.endX - overviewBar.startX;
            return area.messageSize.width > 0 && availableWidth < Theme.toPx(140);
        }
        x: overviewBar.isCollapsed ? 0 : overviewBar.startX
        y: {
            if (overviewBar.isCollapsed)
                return area.height - area.barHeight - overviewBar.height;
            return area.height - area.barHeight + Theme.toPx(3);
        }
        width: overviewBar.isCollapsed ? area.width : overviewBar.endX - overviewBar.startX
        visible: !overviewBar.isCollapsed || area.panelHeight === 0
        maxHeight: area.overviewHeight
        overview: area.overview
        board: area.board
        camera: area.camera
        cursor: area.cursor
        // A band's rows are clipped only in the ribbon or in a close-up.
        visibleRadius: {
            if (area.board.wrapsRows)
                return area.visibleRadius;
            const areRowsClipped = area.ribbonView || area.camera.isCloseUp;
            const rowRadius = areRowsClipped ? area.visibleRowRadius + 0.5 : area.board.rows;
            return Qt.vector2d(area.columnRadius, rowRadius);
        }
        statusText: seamAnnouncer.text
    }

    BoardToolbar {
        id: toolbar

        playArea: area

        CommandButton {
            modelProvider: area
            commandName: "next_stretch"
            visible: !area.game.decided
            iconName: "next"
        }

        CommandButton {
            modelProvider: area
            commandName: area.playView?.zoomedIn ? "fit" : "close_up"
            // The tutorial's panel refers to this button.
            visible: {
                const isUseful = area.playView?.zoomedIn || area.playView?.hasSmallCells;
                return isUseful || area.game.mode.panelFile !== "";
            }
            iconName: area.playView?.zoomedIn ? "loop" : "close-up"
        }

        CommandButton {
            modelProvider: area
            commandName: "layout"
            visible: !area.unrolledOnly
            iconName: "layout"
        }
    }

    // Deferred, because a handler of `LoopCamera.layoutChanged` can load another board.
    DeferredCall {
        id: deferredLayoutReport

        onTriggered: area.camera.setUnrolled(area.layout !== "strip")
    }

    DeferredCall {
        id: deferredSync

        onTriggered: {
            stripLoader.syncSource();
            thumbnailLoader.syncSource();
        }
    }
}
