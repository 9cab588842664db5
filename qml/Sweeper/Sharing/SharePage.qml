pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// The page that exports the current game as a share code or a file.
AppPage {
    id: page

    readonly property ExportController exporter: App.exporter
    readonly property CurrentGame game: App.game
    readonly property BoardPreviewModel preview: App.preview
    property string code

    objectName: "sharePage"
    title: qsTr("Share")
    maxContentWidth: Theme.toPx(1120)
    Component.onCompleted: page.preview.showCurrentGame()

    component SaveButton: BaseButton {
        id: button

        required property string fileExtension
        required property string description

        objectName: `save-${button.fileExtension}`
        Layout.fillWidth: true
        horizontalPadding: Theme.toPx(14)
        verticalPadding: Theme.spacingMedium
        Accessible.description: button.description
        onClicked: filePicker.open()

        contentItem: TitledText {
            title: button.text
            description: `${button.description} (.${button.fileExtension})`.trim()
        }

        FilePicker {
            id: filePicker

            title: button.text
            suggestedName: `sweeper.${button.fileExtension}`
            nameFilters: [`*.${button.fileExtension}`]
            onFileSelected: file => page.exporter.saveFile(button.fileExtension, file)
        }
    }

    ResponsiveGrid {
        minColumnWidth: Theme.toPx(290)
        firstItemStretch: 2

        PreviewCard {
            title: qsTr("What your friend gets")
            preview: page.preview
        }

        Card {
            title: qsTr("Send it as a code")

            Label {
                Layout.fillWidth: true
                text: {
                    if (page.game.mode.editable)
                        return qsTr("This position does not say where its mines are, so it has no "
                                    + "code or replay.");
                    if (!page.game.hasMines)
                        return qsTr("Open a cell first. That lays the mines, and then you can "
                                    + "share the board.");
                    return qsTr("Paste the code into a message. Your friend chooses Open in "
                                + "Sweeper, and plays this board from the same start.");
                }
            }

            TextButton {
                objectName: "copyCodeButton"
                Layout.fillWidth: true
                visible: page.game.hasMines
                filled: true
                iconName: page.code ? "check" : "copy"
                text: qsTr("Copy the code")
                onClicked: page.code = page.exporter.copyCode()
            }

            SecondaryLabel {
                visible: page.game.hasMines && page.game.ranked && !page.game.decided
                text: qsTr("A code or a file gives the mines away, so this game then sets no "
                           + "best time.")
                color: Theme.seam
            }

            SecondaryLabel {
                text: page.code
                color: Theme.accent
                horizontalAlignment: Text.AlignHCenter
            }

            SectionHeading {
                text: qsTr("Or as a file")
            }

            SaveButton {
                visible: page.game.hasMines
                fileExtension: "sweeper"
                text: page.game.mode.sharesMoves ? qsTr("Save the game") : qsTr("Save the puzzle")
                description: {
                    if (!page.game.mode.sharesMoves)
                        return "";
                    return qsTr("Every move so far, to watch as a replay");
                }
            }

            SaveButton {
                visible: page.game.hasMines && !page.game.board.wrapsColumns
                fileExtension: "mbf"
                text: qsTr("Save the board")
                description: qsTr("Only the mines, for other Minesweepers")
            }

            SaveButton {
                fileExtension: "mine"
                text: qsTr("Save the position")
                description: qsTr("Only what you see now, to analyse")
            }
        }
    }
}
