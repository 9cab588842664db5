import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// The level's title, above the board's kind or a note on the probabilities.
Item {
    id: levelLabel

    required property PlayArea playArea
    readonly property CaptionModel captions: levelLabel.playArea.captions
    readonly property string probabilityText: {
        const overlay = levelLabel.playArea.probabilityOverlay;
        return overlay.unconstrainedText || (overlay.estimated ? qsTr("Odds are estimates") : "");
    }
    readonly property real maxWidth: levelLabel.playArea.toolbarX - levelLabel.x - Theme.toPx(4)
    readonly property bool isNarrow: levelLabel.playArea.width < Theme.toPx(560)
    // A narrow bar cannot fit both the title and `probabilityText`, which may wrap.
    readonly property bool showsProbabilityOnly: {
        return levelLabel.probabilityText !== "" && levelLabel.isNarrow;
    }

    x: levelLabel.playArea.margin + Theme.toPx(4)
    y: levelLabel.playArea.toolbarY
    width: {
        const textWidth = Math.max(titleLabel.implicitWidth, detailLabel.implicitWidth);
        return Math.min(Math.ceil(textWidth), levelLabel.maxWidth);
    }
    height: Theme.touchSize
    visible: levelLabel.playArea.messageSize.width === 0

    Column {
        anchors.verticalCenter: parent.verticalCenter

        Caption {
            id: titleLabel

            width: levelLabel.width
            visible: !levelLabel.showsProbabilityOnly
            font.letterSpacing: levelLabel.isNarrow ? 0 : 1.4 * Theme.scaleFactor
            text: {
                const isShort = levelLabel.playArea.width < Theme.toPx(900);
                return isShort ? levelLabel.captions.shortTitle : levelLabel.captions.title;
            }
            color: Theme.text
        }

        Label {
            id: detailLabel

            objectName: "levelNotes"
            width: levelLabel.width
            visible: detailLabel.text !== ""
            text: levelLabel.probabilityText || levelLabel.captions.notes
            color: levelLabel.probabilityText ? Theme.accent : Theme.muted
            font.pixelSize: {
                const isSmall = levelLabel.isNarrow && !levelLabel.showsProbabilityOnly;
                return Theme.toPx(isSmall ? 10 : 12);
            }
        }
    }
}
