import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// The menu button that selects the game `gameName`.
OptionButton {
    id: card

    required property string gameName
    required property SettingsModel settings
    // If true, the text is beside the image instead of below it.
    property bool isHorizontal
    readonly property bool isNarrow: card.width < Theme.toPx(400)
    readonly property var shape: Registry.getShape(card.settings.shapes[card.gameName])
    readonly property string description: qsTranslate("Games", card.shape.description)

    objectName: `card-${card.gameName}`
    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.minimumHeight: Theme.touchSize * (card.isHorizontal ? 2 : 3)
    padding: card.isNarrow ? Theme.spacingMedium : Theme.spacingLarge
    text: Registry.getGame(card.gameName).title
    tint: Theme.getGameTint(card.gameName)
    selected: card.settings.game === card.gameName
    Accessible.description: card.description
    onClicked: card.settings.set("game", card.gameName)

    contentItem: GridLayout {
        columns: card.isHorizontal ? 2 : 1
        uniformCellWidths: true

        ShapeImage {
            imageName: card.shape.iconPrefix
            glowColour: Theme.withAlpha(card.tint, card.selected ? 0.3 : 0.08)
        }

        ColumnLayout {
            spacing: 0

            AutoFitLabel {
                text: card.text
                color: card.foregroundColour
                font.pixelSize: card.isNarrow ? Theme.fontSizeLarge : Theme.fontSizeTitle
                font.bold: true
            }

            AutoFitLabel {
                Layout.preferredHeight: Theme.spacingLarge * (card.isHorizontal ? 2 : 1)
                text: card.description
                color: Theme.muted
                font.pixelSize: Theme.fontSizeSmall
                wrapMode: card.isHorizontal ? Text.WordWrap : Text.NoWrap
            }
        }
    }
}
