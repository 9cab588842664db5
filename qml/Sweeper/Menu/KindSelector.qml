pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// Selects the board kind and describes it. The grades appear above the description of No-Guess.
RowLayout {
    id: selector

    required property SettingsModel settings
    property color tint: Theme.accent
    readonly property string kind: selector.settings.kind
    readonly property bool isNoGuess: !["random", "fair"].includes(selector.kind)
    readonly property bool isNarrow: selector.width < Theme.toPx(500)
    readonly property var textsByKind: {
        return {
            "random": [qsTr("Random"), qsTr("The classic game: you may have to guess.")],
            "fair": [qsTr("Fair"), qsTr("When you have to guess, you never hit a mine.")],
            "no-guess": [qsTr("No-Guess"), qsTr("Logic alone clears the board.")],
            "gentle": [qsTr("Gentle"), qsTr("One number at a time.")],
            "tricky": [qsTr("Tricky"), qsTr("Some steps take two numbers.")],
            "fiendish": [qsTr("Fiendish"), qsTr("Some steps take deep logic.")]
        };
    }

    Layout.fillHeight: false
    Layout.preferredHeight: Theme.touchSize + Theme.toPx(20)
    spacing: Theme.spacingSmall
    uniformCellSizes: true

    component KindOption: OptionButton {
        id: option

        required property string modelData

        objectName: `kind-${option.modelData}`
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.minimumWidth: Theme.touchSize
        horizontalPadding: Theme.spacingSmall
        borderless: true
        tint: selector.tint
        text: selector.textsByKind[option.modelData][0]
        Accessible.description: selector.textsByKind[option.modelData][1]

        contentItem: AutoFitLabel {
            text: option.text
            color: option.foregroundColour
            font.pixelSize: selector.isNarrow ? Theme.fontSizeSmall : Theme.fontSizeBody
        }
    }

    OptionBar {
        Layout.fillHeight: true
        uniformWidths: !selector.isNarrow
        Accessible.name: qsTr("Kind of board")

        Repeater {
            model: ["random", "fair", "no-guess"]

            KindOption {
                selected: modelData === (selector.isNoGuess ? "no-guess" : selector.kind)
                onClicked: selector.settings.selectKind(modelData)
            }
        }
    }

    ColumnLayout {
        spacing: 0

        OptionBar {
            visible: selector.isNoGuess
            uniformWidths: !selector.isNarrow
            Accessible.name: qsTr("Grade")

            Repeater {
                model: Registry.grades

                KindOption {
                    selected: modelData === selector.kind
                    onClicked: selector.settings.selectKind(selected ? "no-guess" : modelData)
                }
            }
        }

        AutoFitLabel {
            objectName: "kindDescription"
            Layout.fillHeight: true
            Layout.preferredHeight: Theme.spacingLarge
            leftPadding: selector.isNoGuess ? 0 : Theme.spacingMedium
            text: selector.textsByKind[selector.kind][1]
            color: Theme.muted
            font.pixelSize: {
                const isSmall = selector.isNoGuess || selector.isNarrow;
                return isSmall ? Theme.fontSizeSmall : Theme.fontSizeBody;
            }
            wrapMode: selector.isNoGuess ? Text.NoWrap : Text.WordWrap
            horizontalAlignment: selector.isNoGuess ? Text.AlignHCenter : Text.AlignLeft
        }
    }
}
