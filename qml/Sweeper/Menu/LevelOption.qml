import QtQuick
import QtQuick.Layouts
import "../Controls"
import "../Theme"

// The menu button for one level, with its size, mine count and best time.
OptionButton {
    id: option

    required property var level
    required property bool isNarrow
    readonly property string bestTime: option.level.bestTime
    readonly property string summaryText: {
        return qsTr("%1, %n mine(s)", "", option.level.mineCount).arg(option.level.size);
    }
    readonly property string bestTimeText: {
        return option.bestTime ? qsTr("Best time %1").arg(option.bestTime) : "";
    }
    readonly property bool isCustom: option.level.name === "custom"

    objectName: option.isCustom ? "link-custom" : `level-${option.level.name}`
    Layout.fillWidth: true
    Layout.fillHeight: true
    horizontalPadding: Theme.spacingSmall
    verticalPadding: Theme.spacingSmall / 2
    borderless: true
    text: option.level.title
    selected: option.level.selected
    Accessible.description: `${option.summaryText}. ${option.bestTimeText}`

    contentItem: ColumnLayout {
        spacing: 0

        AutoFitLabel {
            text: option.text
            color: option.foregroundColour
            font.bold: true
        }

        AutoFitLabel {
            text: option.isNarrow ? option.summaryText.replace(/, |[，、]/, "\n") : option.summaryText
            color: Theme.muted
            font.pixelSize: {
                const hasSpace = option.isNarrow || option.width > Theme.toPx(130);
                return hasSpace ? Theme.fontSizeSmall : Theme.fontSizeMin;
            }
        }

        Label {
            Layout.alignment: Qt.AlignHCenter
            leftPadding: option.isCustom ? 0 : Theme.spacingLarge
            text: option.isCustom ? qsTr("Change…") : option.bestTime || "–"
            color: option.bestTime ? Theme.text : Theme.muted
            font.pixelSize: Theme.fontSizeSmall
            Accessible.ignored: true

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                width: Theme.fontSizeSmall
                name: option.isCustom ? "" : "trophy"
                colour: option.bestTime ? Theme.seam : Theme.muted
            }
        }
    }
}
