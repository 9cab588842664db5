import QtQuick
import Sweeper.Models
import "../Controls"

// Copies `viewState` to the game on every change, so that saving never has to query the view.
QtObject {
    id: viewStateSync

    required property CurrentGame game
    required property var viewState
    // Deferred, because the camera has inconsistent intermediate states while a game loads.
    readonly property DeferredCall deferredSync: DeferredCall {
        onTriggered: viewStateSync.game.updateViewState(viewStateSync.viewState)
    }

    onViewStateChanged: viewStateSync.deferredSync.schedule()
}
