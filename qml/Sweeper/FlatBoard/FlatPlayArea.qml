pragma ComponentBehavior: Bound
import QtQuick
import Sweeper.Models
import "../Board"
import "../Controls"

// CyberGrid's play area: the flat view, the win and loss animations and the toolbar.
PlayArea {
    id: area

    readonly property ReplayMode replay: App.replay
    readonly property int hitColumn: area.game.explodedCell % view.board.cols
    readonly property int hitRow: Math.floor(area.game.explodedCell / view.board.cols)
    readonly property point hitPoint: view.mapFromBoard(area.hitColumn + 0.5, area.hitRow + 0.5)

    toolbarX: toolbar.x
    boardView: view
    freeHeightBelow: {
        const boardHeight = view.displayRowCount * view.cellSize;
        return Math.max(0, view.height - view.originY - boardHeight - view.frameWidth);
    }

    FlatView {
        id: view

        width: area.width
        height: area.viewportHeight
        fullSize: Qt.size(area.width, area.height - area.barHeight)
        game: area.game
        cursor: area.cursor
        pointer: area.pointer
        settings: area.settings
        coach: area.coach
        commands: area.commands
        replay: area.replay

        Loader {
            anchors.fill: parent
            active: endAnimation.isPlayingWin
            sourceComponent: CodeRain {
                progress: endAnimation.progress
            }
        }

        Loader {
            x: area.hitPoint.x
            y: area.hitPoint.y
            active: endAnimation.isPlayingLoss
            sourceComponent: ExplosionEffect {
                progress: endAnimation.progress
                cellSize: view.cellSize
            }
        }
    }

    EndAnimation {
        id: endAnimation

        game: area.game
    }

    LevelLabel {
        playArea: area
    }

    BoardToolbar {
        id: toolbar

        playArea: area

        CommandButton {
            modelProvider: area
            commandName: view.isFitted ? "close_up" : "fit"
            iconName: view.isFitted ? "close-up" : "fit"
            visible: !view.isFitted || view.hasSmallCells
        }
    }
}
