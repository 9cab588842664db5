pragma ComponentBehavior: Bound
import QtQuick
import Sweeper.Models
import "Game"
import "Menu"
import "Shell"
import "Theme"

// The application window, which loads the menu, the game screen, the pages and the notifications.
Window {
    id: window

    readonly property NavigationModel navigation: App.navigation
    readonly property SettingsModel settings: App.settings
    readonly property string pageName: window.navigation.page
    property int visibilityBeforeFullScreen: Window.Windowed
    property rect windowGeometry
    // Screens load only after the geometry and theme are set, to avoid a second layout and render.
    property bool isGeometryRestored: false

    title: "Sweeper"
    minimumWidth: 400
    minimumHeight: 400
    color: Theme.window
    onVisibilityChanged: {
        const isHidden = [Window.Minimized, Window.Hidden].includes(window.visibility);
        window.navigation.setMinimised(isHidden);
        // Tracked here and not in `toggleFullScreen`, because the OS can also enter full screen.
        if (window.isWindowedOrMaximised())
            window.visibilityBeforeFullScreen = window.visibility;
        geometrySaveTimer.restart();
    }
    onXChanged: geometrySaveTimer.restart()
    onYChanged: geometrySaveTimer.restart()
    onWidthChanged: geometrySaveTimer.restart()
    onHeightChanged: geometrySaveTimer.restart()
    onClosing: window.saveGeometry()
    Component.onCompleted: {
        window.windowGeometry = window.settings.getWindowGeometry();
        window.setGeometry(window.windowGeometry);
        window.restoreVisibility();
        window.isGeometryRestored = true;
    }

    function isWindowedOrMaximised(): bool {
        return window.visibility === Window.Windowed || window.visibility === Window.Maximized;
    }

    function restoreVisibility(): void {
        const isMaximised = window.settings.isWindowMaximised();
        window.visibility = isMaximised ? Window.Maximized : Window.Windowed;
    }

    function saveGeometry(): void {
        if (window.visibility === Window.Windowed)
            window.windowGeometry = Qt.rect(window.x, window.y, window.width, window.height);
        const isMaximised = window.visibility === Window.Maximized;
        if (window.isWindowedOrMaximised())
            window.settings.saveWindowGeometry(window.windowGeometry, isMaximised);
    }

    function toggleFullScreen(): void {
        const isFullScreen = window.visibility === Window.FullScreen;
        window.visibility = isFullScreen ? window.visibilityBeforeFullScreen : Window.FullScreen;
    }

    Binding {
        target: Theme
        property: "name"
        value: window.settings.theme
    }

    Binding {
        target: Theme
        property: "reducedMotion"
        value: window.settings.reducedMotion
    }

    Binding {
        target: Theme
        property: "scaleFactor"
        value: {
            const landscapeScale = Math.min(window.width / 1200, window.height / 800);
            const portraitScale = Math.min(window.width / 520, window.height / 840);
            // During play, the height of a tall window goes to the board instead of the bars.
            const scale = Math.max(landscapeScale, window.navigation.playing ? 0 : portraitScale);
            return Math.max(1, Math.floor(4 * scale) / 4);
        }
    }

    Binding {
        target: Theme
        property: "compact"
        value: window.height < 560 || window.width < 480
    }

    Connections {
        target: window
        enabled: !FirstFrame.rendered

        function onFrameSwapped(): void {
            FirstFrame.rendered = true;
        }
    }

    // Loads the remaining models after the menu is displayed.
    Timer {
        interval: 400
        running: true
        onTriggered: {
            App.loadAllModels();
            App.menuStatus.start();
        }
    }

    Timer {
        id: geometrySaveTimer

        interval: 500
        onTriggered: window.saveGeometry()
    }

    Connections {
        target: window.navigation

        function onRaiseRequested(): void {
            if (window.visibility === Window.Minimized)
                window.restoreVisibility();
            window.raise();
            window.requestActivate();
        }

        function onQuitRequested(): void {
            window.close();
        }

        function onFullScreenRequested(): void {
            window.toggleFullScreen();
        }
    }

    Connections {
        target: App.notifications

        function onAnnounced(text: string): void {
            root.Accessible.announce(text);
        }
    }

    FocusScope {
        id: root

        // `window.contentItem` has no size until the first frame, so bind to the window's size.
        width: window.width
        height: window.height
        focus: true
        Accessible.role: Accessible.Pane
        Accessible.name: window.title
        // The first key press creates `App.keyHandler`, which keeps it out of the startup path.
        // That event then propagates to `window.contentItem` and is forwarded like all later ones.
        Keys.onPressed: window.contentItem.Keys.forwardTo = [App.keyHandler]

        Backdrop {
            anchors.fill: parent
            isGeometryReady: window.isGeometryRestored && FirstFrame.rendered
            imageName: {
                const isInGame = window.navigation.playing && window.pageName === "";
                return isInGame ? Registry.getGame(App.game.name).backdrop : "circuit";
            }
        }

        Loader {
            id: menuLoader

            anchors.fill: parent
            anchors.bottomMargin: menuLoader.visible ? notificationLoader.reservedHeight : 0
            clip: notificationLoader.hasNotifications
            active: window.isGeometryRestored && !window.navigation.playing
            visible: window.pageName === ""
            enabled: menuLoader.visible
            focus: menuLoader.active && menuLoader.visible
            sourceComponent: MenuScreen {
                menu: App.menu
                settings: window.settings
                navigation: window.navigation
                onContinueRequested: App.starter.continueGame()
                onNewGameRequested: App.starter.startNewGame()
                onProgressRequested: App.menuStatus.openProgress()
            }
        }

        ScreenLoader {
            id: gameLoader

            file: {
                const isActive = window.isGeometryRestored && window.navigation.playing;
                return isActive ? "Game/GameScreen.qml" : "";
            }
            visible: window.pageName === ""
            onAboutToLoad: App.loadAllModels()
        }

        ScreenLoader {
            anchors.bottomMargin: notificationLoader.reservedHeight
            file: window.isGeometryRestored ? window.navigation.pageFile : ""
            onAboutToLoad: App.loadAllModels()
        }

        // Loaded by URL on the first notification, to keep it out of the startup path.
        Loader {
            id: notificationLoader

            readonly property GameScreenBase gameScreen: {
                return window.pageName === "" ? gameLoader.item as GameScreenBase : null;
            }
            readonly property bool hasNotifications: window.isGeometryRestored
                                                     && App.notifications.visibleItems.length > 0
            // The bottom margin of the menu and the pages, so that a notification covers nothing.
            readonly property real reservedHeight: {
                const heightWithMargins = notificationLoader.height + 2 * Theme.spacingMedium;
                return notificationLoader.hasNotifications ? heightWithMargins : 0;
            }
            readonly property real maxWidth: {
                return Math.min(root.width - Theme.spacingLarge, Theme.toPx(720));
            }
            readonly property real maxHeight: notificationLoader.gameScreen?.messageRect.height
                                              ?? root.height / 3

            x: {
                const centredX = Math.round((root.width - notificationLoader.width) / 2);
                return notificationLoader.gameScreen?.messageRect.x ?? centredX;
            }
            y: {
                const messageBottom = notificationLoader.gameScreen?.messageRect.bottom;
                const bottom = messageBottom ?? root.height - Theme.spacingMedium;
                return bottom - notificationLoader.height;
            }
            width: notificationLoader.gameScreen?.messageRect.width ?? notificationLoader.maxWidth
            visible: {
                const isConfirmationOpen = notificationLoader.gameScreen?.isConfirmationOpen;
                return notificationLoader.hasNotifications && !isConfirmationOpen;
            }
            onHasNotificationsChanged: {
                if (notificationLoader.hasNotifications && notificationLoader.item === null)
                    notificationLoader.source = "Shell/NotificationStack.qml";
            }
        }

        Binding {
            target: notificationLoader.item
            property: "maxHeight"
            value: notificationLoader.maxHeight
        }

        Binding {
            target: gameLoader.item
            property: "notificationHeight"
            value: notificationLoader.visible ? notificationLoader.height : 0
        }

        DropArea {
            id: dropArea

            anchors.fill: parent
            onDropped: drop => {
                if (drop.hasUrls)
                    App.importer.openUrl(drop.urls[0]);
                else
                    App.importer.openCode(drop.text);
                drop.accept(Qt.CopyAction);
            }

            Rectangle {
                anchors.fill: parent
                visible: dropArea.containsDrag
                color: Theme.withAlpha(Theme.accent, 0.12)
                border.color: Theme.accent
                border.width: Theme.toPx(4)
            }
        }

        TapHandler {
            acceptedButtons: Qt.BackButton
            acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
            onTapped: App.commands.run("back")
        }
    }
}
