import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// The page that imports a share code or a file.
AppPage {
    id: page

    readonly property ImportController importer: App.importer
    readonly property BoardPreviewModel preview: App.preview

    objectName: "openPage"
    title: qsTr("Open")
    maxContentWidth: Theme.toPx(760)
    Component.onCompleted: page.preview.showCode("")

    component FileTypeRow: RowLayout {
        property alias title: titledText.title
        property alias description: titledText.description
        property alias imageId: boardImage.imageId

        spacing: Theme.spacingLarge
        Accessible.role: Accessible.StaticText
        Accessible.name: `${title}: ${description}`

        BoardImage {
            id: boardImage

            Layout.preferredWidth: Theme.toPx(Theme.compact ? 80 : 140)
            Layout.preferredHeight: Theme.toPx(Theme.compact ? 50 : 88)
            imageId: ""
        }

        TitledText {
            id: titledText

            Layout.fillWidth: true
        }
    }

    ColumnLayout {
        width: page.columnWidth
        spacing: Theme.spacingMedium

        Card {
            id: codeCard

            title: qsTr("A friend's code")
            description: qsTr("A code from Sweeper, or a game ID from Simon Tatham's Mines")

            StyledTextField {
                id: codeField

                objectName: "codeField"
                Layout.fillWidth: true
                title: codeCard.title
                onTextChanged: page.preview.showCode(codeField.text)
                onAccepted: page.importer.openCode(codeField.text)

                SecondaryLabel {
                    x: codeField.leftPadding
                    anchors.verticalCenter: parent.verticalCenter
                    text: codeField.text ? "" : "SW…"
                    font.pixelSize: Theme.fontSizeBody
                    Accessible.ignored: true
                }
            }

            TextButton {
                objectName: "openCodeButton"
                Layout.fillWidth: true
                filled: true
                iconName: codeField.text ? "play" : "copy"
                text: codeField.text ? qsTr("Play") : qsTr("Paste and play")
                onClicked: {
                    if (codeField.text)
                        page.importer.openCode(codeField.text);
                    else
                        page.importer.paste();
                }
            }
        }

        // Below the code's controls, so that they do not move when it appears.
        PreviewCard {
            visible: page.preview.imageId !== ""
            title: qsTr("The board in this code")
            preview: page.preview
        }

        Card {
            title: qsTr("A file")

            FileTypeRow {
                title: qsTr("A replay to watch")
                description: ".sweeper .avf .evf .rmv .mvf .sav"
                imageId: "flat-5-00010a0201000102030a0000010a02"
            }

            FileTypeRow {
                title: qsTr("A board to play")
                description: ".mbf .abf"
                imageId: `flat-5-${"09".repeat(15)}`
            }

            FileTypeRow {
                title: qsTr("A position to analyse")
                description: ".mine"
                imageId: "flat-5-090909090901010201010000000000"
            }

            SecondaryLabel {
                text: qsTr("You can also drop a file on the window. Your running games stay as "
                           + "they are.")
            }

            TextButton {
                objectName: "openFileButton"
                Layout.fillWidth: true
                iconName: "open"
                text: page.importer.busy ? qsTr("Opening…") : qsTr("Choose a file…")
                onClicked: filePicker.open()
            }
        }
    }

    FilePicker {
        id: filePicker

        title: page.title
        nameFilters: {
            const patterns = page.importer.getFilePatterns();
            return [qsTr("Minesweeper files (%1)").arg(patterns), qsTr("All files (*)")];
        }
        onFileSelected: file => page.importer.openUrl(file)
    }
}
