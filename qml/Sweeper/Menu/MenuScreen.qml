pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// The main menu. No selection changes the position of any control.
ArrowNavigationScope {
    id: screen

    required property MenuModel menu
    required property SettingsModel settings
    required property NavigationModel navigation
    readonly property color tint: Theme.getGameTint(screen.settings.game)
    readonly property bool hasRunningGame: screen.menu.runningGameText !== ""
    readonly property var levels: screen.menu.levels
    readonly property bool isNarrow: screen.width < Theme.toPx(620)
    readonly property bool isShort: screen.height < Theme.toPx(560) && !screen.isNarrow
    // In a tall window the two game cards are stacked.
    readonly property bool isTall: screen.height >= Math.max(Theme.toPx(800), 1.25 * screen.width)
    readonly property bool isLarge: {
        return screen.height >= Theme.toPx(660) && screen.width >= Theme.toPx(900);
    }
    readonly property real gap: {
        const isCompact = screen.isShort || (screen.isNarrow && !screen.isTall);
        return isCompact ? Theme.spacingSmall : Theme.spacingMedium;
    }
    readonly property real continueRowHeight: {
        return Theme.toPx(screen.isNarrow ? 52 : screen.isShort ? 60 : 76);
    }
    readonly property real margin: screen.isLarge ? Theme.spacingExtraLarge : Theme.spacingMedium

    // Signals instead of model calls, because the menu is displayed before `GameStarter` is built.
    signal continueRequested
    signal newGameRequested
    signal progressRequested

    objectName: "menuScreen"
    focus: true
    onHasRunningGameChanged: newGameButton.focus = newGameButton.focus || continueButton.focus
    Component.onCompleted: (screen.hasRunningGame ? continueButton : newGameButton).focus = true

    component PlayButton: BaseButton {
        id: button

        property string description

        Layout.fillWidth: true
        padding: screen.gap
        tint: screen.tint
        Accessible.description: button.description

        contentItem: ColumnLayout {
            spacing: 0

            AutoFitLabel {
                text: button.text
                color: button.foregroundColour
                font.pixelSize: screen.isLarge ? Theme.fontSizeTitle : Theme.fontSizeLarge
                font.bold: true
            }

            AutoFitLabel {
                Layout.preferredHeight: {
                    return screen.isShort ? Theme.spacingExtraLarge : Theme.spacingLarge;
                }
                visible: button.description !== ""
                text: button.description
                color: button.foregroundColour
                font.pixelSize: Theme.fontSizeSmall
                fitMode: Text.Fit
                wrapMode: Text.WordWrap
            }
        }
    }

    // The content overflows only if the window is both narrow and short.
    ScrollArea {
        id: scrollArea

        objectName: "menuScroller"
        anchors.fill: parent
        contentHeight: contentLayout.height + 2 * screen.margin
        interactive: scrollArea.overflows
        indicatorX: contentLayout.x + contentLayout.width + Theme.spacingSmall / 2

        ColumnLayout {
            id: contentLayout

            readonly property real availableHeight: screen.height - 2 * screen.margin
            readonly property real minHeight: Theme.toPx(screen.isNarrow ? 580 : 384)

            x: Math.round((screen.width - contentLayout.width) / 2)
            y: Math.max(screen.margin, Math.round((screen.height - contentLayout.height) / 2))
            width: Math.min(screen.width - 2 * screen.margin, Theme.toPx(1080))
            height: {
                const maxHeight = Theme.toPx(screen.isTall ? 1100 : 900);
                const fittedHeight = Math.min(contentLayout.availableHeight, maxHeight);
                return Math.max(contentLayout.minHeight, fittedHeight);
            }
            spacing: screen.isLarge ? Theme.spacingLarge : screen.gap

            MenuHeader {
                navigation: screen.navigation
                isNarrow: screen.isNarrow
                logoHeight: Theme.toPx(screen.isLarge ? 56 : 32)
            }

            GridLayout {
                columns: screen.isTall ? 1 : 2
                columnSpacing: contentLayout.spacing
                rowSpacing: screen.gap
                uniformCellWidths: true

                GameCard {
                    Layout.rowSpan: screen.isNarrow || screen.isTall ? 1 : 2
                    gameName: "cybergrid"
                    settings: screen.settings
                    isHorizontal: screen.isTall
                }

                GameCard {
                    gameName: "mobius"
                    settings: screen.settings
                    isHorizontal: screen.isShort || screen.isTall
                }

                ShapeSelector {
                    objectName: "shape"
                    Layout.columnSpan: screen.isNarrow && !screen.isTall ? 2 : 1
                    Layout.preferredHeight: Theme.toPx(screen.isLarge || screen.isTall ? 68 : 44)
                    shapes: Registry.listShapes("mobius")
                    value: screen.settings.shapes[screen.settings.game]
                    onShapeSelected: shape => screen.settings.selectShape(shape)
                }
            }

            GridLayout {
                Layout.fillHeight: false
                columns: screen.isNarrow ? 1 : 2
                columnSpacing: contentLayout.spacing
                rowSpacing: screen.gap

                ColumnLayout {
                    spacing: screen.gap

                    OptionBar {
                        Layout.preferredHeight: Theme.toPx(screen.isShort ? 60 : 76)
                        uniformWidths: true
                        Accessible.name: qsTr("Level")

                        Repeater {
                            model: screen.levels.length

                            LevelOption {
                                required property int index

                                level: screen.levels[index]
                                isNarrow: screen.isNarrow
                                tint: screen.tint
                                onClicked: screen.menu.selectLevel(level.name)
                            }
                        }
                    }

                    KindSelector {
                        settings: screen.settings
                        tint: screen.tint
                    }
                }

                GridLayout {
                    Layout.fillWidth: screen.isNarrow
                    Layout.preferredWidth: {
                        return Math.round((contentLayout.width - 2 * contentLayout.spacing) / 3);
                    }
                    columns: 2
                    columnSpacing: screen.gap
                    rowSpacing: screen.gap

                    PlayButton {
                        id: continueButton

                        objectName: "continueButton"
                        Layout.preferredHeight: screen.continueRowHeight
                        visible: screen.hasRunningGame
                        filled: true
                        text: qsTr("Continue")
                        description: screen.menu.runningGameText
                        onClicked: screen.continueRequested()
                    }

                    IconButton {
                        objectName: "link-unfinished"
                        Layout.preferredWidth: Theme.toPx(64)
                        Layout.preferredHeight: screen.continueRowHeight
                        visible: screen.hasRunningGame
                        iconName: "list"
                        text: qsTr("Unfinished games")
                        caption: qsTr("Unfinished")
                        onClicked: screen.navigation.openPage("unfinished")
                    }

                    // Fills the row of Continue, so that New game stays in position.
                    TextButton {
                        objectName: "link-unfinished"
                        Layout.columnSpan: 2
                        Layout.fillWidth: true
                        Layout.preferredHeight: screen.continueRowHeight
                        visible: !screen.hasRunningGame && screen.menu.unfinishedCount > 0
                        iconName: "list"
                        text: qsTr("Unfinished games")
                        onClicked: screen.navigation.openPage("unfinished")
                    }

                    PlayButton {
                        id: newGameButton

                        objectName: "newGameButton"
                        Layout.columnSpan: 2
                        Layout.fillHeight: true
                        filled: !screen.hasRunningGame
                        text: qsTr("New game")
                        onClicked: screen.newGameRequested()
                    }
                }
            }

            RowLayout {
                Layout.fillHeight: false
                Layout.preferredHeight: Theme.toPx(screen.isLarge ? 80 : screen.isNarrow ? 68 : 58)
                spacing: contentLayout.spacing
                uniformCellSizes: true

                Repeater {
                    model: ["daily", "learn", "progress"]

                    NavigationButton {
                        required property string modelData
                        required property int index

                        objectName: `link-${modelData}`
                        text: [qsTr("Daily"), qsTr("Learn"), qsTr("Progress")][index]
                        iconName: ["calendar", "lessons", "statistics"][index]
                        tint: [Theme.seam, Theme.success, Theme.accent][index]
                        isNarrow: screen.isNarrow
                        isLarge: screen.isLarge
                        statusText: screen.menu.statusTexts[modelData] ?? ""
                        onClicked: {
                            if (modelData === "progress")
                                screen.progressRequested();
                            else
                                screen.navigation.openPage(modelData);
                        }
                    }
                }
            }
        }
    }
}
