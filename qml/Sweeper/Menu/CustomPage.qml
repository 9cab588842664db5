pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// The page that configures, previews and starts a custom board.
AppPage {
    id: page

    readonly property CustomBoardModel customBoard: App.customBoard
    readonly property SettingsModel settings: App.settings
    readonly property string gameName: page.settings.game
    readonly property string shape: page.settings.shapes[page.gameName]
    readonly property color tint: Theme.getGameTint(page.gameName)
    readonly property bool loops: Registry.getGame(page.gameName).loops
    readonly property var boardParameters: {
        return [page.shape, rowsInput.value, columnsInput.value, minesInput.value];
    }
    readonly property string validationError: {
        return page.customBoard.getValidationError(...page.boardParameters);
    }
    readonly property real cellCount: rowsInput.value * columnsInput.value
    readonly property real densityPercent: 100 * minesInput.value / Math.max(1, page.cellCount)
    readonly property bool isNarrow: page.width < Theme.toPx(620)

    objectName: "customPage"
    title: qsTr("Custom board")
    maxContentWidth: Theme.toPx(1080)
    onBoardParametersChanged: previewUpdate.schedule()
    Component.onCompleted: page.restoreLastValues(page.gameName)

    function restoreLastValues(gameName: string): void {
        const lastValues = page.customBoard.getLastSize(gameName);
        const inputs = [rowsInput, columnsInput, minesInput];
        inputs.forEach((input, index) => input.setValue(lastValues[index]));
    }

    function startGame(): void {
        page.customBoard.startGame(...page.boardParameters);
    }

    GridLayout {
        width: page.columnWidth
        height: Math.max(implicitHeight, Math.min(page.viewportHeight, Theme.toPx(560)))
        columns: page.isNarrow ? 1 : 2
        columnSpacing: page.isShort ? Theme.spacingMedium : Theme.spacingExtraLarge
        rowSpacing: Theme.compact ? Theme.spacingSmall : Theme.spacingLarge

        Panel {
            Layout.fillWidth: true
            Layout.fillHeight: true
            implicitHeight: Theme.toPx(160)
            border.color: page.validationError ? Theme.danger : Theme.line

            ColumnLayout {
                anchors.fill: parent
                anchors.margins: Theme.compact ? Theme.spacingMedium : Theme.spacingExtraLarge
                spacing: Theme.spacingMedium

                BoardImage {
                    id: previewImage

                    objectName: "customPreview"
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    opacity: page.validationError ? 0.25 : 1
                    glowColour: Theme.withAlpha(page.tint, 0.3)
                }

                MeterBar {
                    fraction: Math.min(1, page.densityPercent / 40)
                    tint: {
                        if (page.densityPercent > 25)
                            return Theme.danger;
                        return page.densityPercent > 17 ? Theme.seam : Theme.success;
                    }
                }

                Label {
                    id: summaryLabel

                    objectName: "customFacts"
                    Layout.fillWidth: true
                    Layout.preferredHeight: {
                        const lineCount = page.isNarrow ? 2 : page.isShort ? 4 : 3;
                        return lineCount * Theme.spacingLarge;
                    }
                    text: {
                        if (page.validationError)
                            return page.validationError;
                        return page.customBoard.describeDensity(page.cellCount, minesInput.value);
                    }
                    color: page.validationError ? Theme.danger : Theme.text
                    fontSizeMode: Text.Fit
                    minimumPixelSize: Theme.fontSizeMin
                }
            }
        }

        ColumnLayout {
            Layout.rowSpan: page.isNarrow ? 1 : 2
            Layout.fillWidth: page.isNarrow
            Layout.preferredWidth: Theme.toPx(page.width < Theme.toPx(900) ? 384 : 440)
            spacing: Theme.compact ? Theme.spacingSmall : Theme.spacingLarge

            ShapeSelector {
                objectName: "customShape"
                Layout.fillHeight: true
                Layout.maximumHeight: 2 * Theme.touchSize
                value: page.shape
                onShapeSelected: shape => {
                    if (Registry.getGameForShape(shape).name !== page.gameName)
                        page.restoreLastValues(Registry.getGameForShape(shape).name);
                    page.settings.selectShape(shape);
                }
            }

            NumberInput {
                id: rowsInput

                objectName: "rows"
                title: {
                    if (Registry.getShape(page.shape).rowsLoop)
                        return qsTr("Rows, round the tube");
                    return page.loops ? qsTr("Rows, across the strip") : qsTr("Rows");
                }
                onAccepted: page.startGame()
            }

            NumberInput {
                id: columnsInput

                objectName: "cols"
                title: page.loops ? qsTr("Columns, round the loop") : qsTr("Columns")
                onAccepted: page.startGame()
            }

            NumberInput {
                id: minesInput

                objectName: "mines"
                title: qsTr("Mines")
                onAccepted: page.startGame()
            }

            KindSelector {
                settings: page.settings
                tint: page.tint
            }

            TextButton {
                objectName: "customStartButton"
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.maximumHeight: 2 * Theme.touchSize
                Component.onCompleted: focus = true
                filled: page.validationError === ""
                tint: page.tint
                iconName: page.validationError ? "warning" : "play"
                text: qsTr("New game")
                Accessible.description: summaryLabel.text
                onClicked: page.startGame()
            }
        }

        RowLayout {
            spacing: Theme.spacingSmall
            uniformCellSizes: true

            Repeater {
                model: page.customBoard.classicPresets

                TextButton {
                    required property var modelData

                    objectName: `classic-${modelData[1]}`
                    Layout.fillWidth: true
                    Layout.preferredWidth: Theme.touchSize
                    horizontalPadding: Theme.spacingSmall
                    text: qsTr("Classic %1").arg(`${modelData[1]}\u00a0×\u00a0${modelData[2]}`)
                    Accessible.description: qsTr("%n mine(s)", "", modelData[3])
                    onClicked: page.customBoard.startGame(...modelData)
                }
            }
        }
    }

    // Coalesces several changes into one update. Invalid parameters keep the previous preview.
    DeferredCall {
        id: previewUpdate

        onTriggered: {
            const imageId = page.customBoard.createPreview(...page.boardParameters);
            previewImage.imageId = imageId || previewImage.imageId;
        }
    }
}
