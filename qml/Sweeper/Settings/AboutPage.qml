pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// The page with the version and the third-party components.
AppPage {
    id: page

    readonly property AboutModel about: App.about

    objectName: "aboutPage"
    title: qsTr("About Sweeper")
    maxContentWidth: Theme.toPx(1120)

    ResponsiveGrid {
        columns: 4

        Repeater {
            model: ["strip", "cylinder", "torus", "klein"]

            Image {
                required property string modelData

                Layout.preferredHeight: page.columnWidth / 7
                source: Theme.getShapeImageUrl(modelData, "")
                fillMode: Image.PreserveAspectFit
                mipmap: true
            }
        }
    }

    Label {
        objectName: "aboutVersion"
        width: page.columnWidth
        text: qsTr("Version %1").arg(page.about.version)
        font.pixelSize: Theme.fontSizeTitle
        font.bold: true
        horizontalAlignment: Text.AlignHCenter
    }

    Label {
        width: page.columnWidth
        bottomPadding: Theme.spacingMedium
        text: qsTr("Sweeper uses the work of others, under the licences below and without any "
                   + "warranty. Their notices are shown in the original English.")
        color: Theme.muted
        horizontalAlignment: Text.AlignHCenter
    }

    ResponsiveGrid {
        minColumnWidth: Theme.toPx(340)

        Repeater {
            model: page.about.components

            Card {
                id: componentCard

                required property int index
                required property var modelData

                title: componentCard.modelData.name

                TitledText {
                    Layout.fillWidth: true
                    title: componentCard.modelData.licence
                    description: componentCard.modelData.notice
                    Accessible.role: Accessible.Paragraph
                    Accessible.name: `${title}. ${description}`
                }

                Flow {
                    Layout.fillHeight: true
                    Layout.fillWidth: true
                    spacing: Theme.spacingMedium

                    Repeater {
                        model: componentCard.modelData.texts

                        TextButton {
                            required property string modelData

                            objectName: `licence-${componentCard.index}/${modelData}`
                            text: modelData.replace(/\.txt$/, "")
                            iconName: "list"
                            onClicked: {
                                page.about.selectLicenceFile(modelData);
                                page.navigation.openPage("licence");
                            }
                        }
                    }
                }
            }
        }
    }
}
