import QtQuick
import Sweeper.Models

// A `TitledPage` that navigates back on close, and saves and restores its scroll position.
TitledPage {
    id: page

    readonly property NavigationModel navigation: App.navigation
    // Not a binding, because `navigation.page` changes before this page is destroyed.
    property string pageName
    property real savedScrollY

    onCloseRequested: page.navigation.navigateBack()
    onScrollYChanged: page.navigation.saveScrollPosition(page.pageName, page.scrollY)
    Component.onCompleted: {
        page.pageName = page.navigation.page;
        page.savedScrollY = page.navigation.getScrollPosition(page.pageName);
    }

    // Restores the scroll position just before the first frame, when layouts have their final
    // height.
    Connections {
        target: page.Window.window
        enabled: page.savedScrollY > 0

        function onAfterAnimating(): void {
            page.scrollTo(page.savedScrollY);
            page.savedScrollY = 0;
        }
    }
}
