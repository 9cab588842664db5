pragma ComponentBehavior: Bound
import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// The replay panel: the review's key positions above the timeline and the playback controls.
// The height is independent of the review's result, so the board does not move when the job ends.
Panel {
    id: panel

    readonly property ReplayMode mode: App.replay
    readonly property LanguageModel languages: App.languages
    readonly property ReviewModel review: panel.mode.review
    readonly property bool isNarrow: panel.width < Theme.toPx(600)
    // In a short panel, the headline is visible only if there are no key positions.
    readonly property bool isShort: Theme.compact && !panel.isNarrow
    readonly property real margin: Theme.toPx(panel.isShort || panel.isNarrow ? 6 : 10)
    readonly property real innerRight: panel.width - panel.margin
    readonly property real toolWidth: Theme.toPx(panel.width < Theme.toPx(820) ? 56 : 76)
    readonly property bool hasKeyPositions: panel.review.moments.length > 0

    objectName: "replayPanel"
    implicitHeight: statusLabel.y + statusLabel.height + Theme.toPx(4)

    Label {
        id: headline

        objectName: "reviewHeadline"
        x: panel.margin + Theme.toPx(4)
        y: panel.margin
        width: toolRow.x - headline.x - Theme.spacingMedium
        height: panel.isNarrow || panel.isShort ? Theme.touchSize : Theme.toPx(22)
        visible: !(panel.isShort && panel.hasKeyPositions)
        text: panel.review.busy ? qsTr("The coach is thinking…") : panel.review.headline
        font.pixelSize: Theme.toPx(panel.isNarrow || panel.isShort ? 15 : 17)
        font.bold: true
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.toPx(10)
        verticalAlignment: Text.AlignVCenter
    }

    Label {
        id: survivalLabel

        readonly property real freeWidth: panel.innerRight - headline.x - headline.contentWidth

        objectName: "reviewSurvival"
        x: panel.innerRight - survivalLabel.width - Theme.toPx(4)
        y: headline.y
        height: headline.height
        visible: {
            const hasRoom = survivalLabel.freeWidth > survivalLabel.width + Theme.spacingLarge;
            return hasRoom && !panel.isNarrow && !panel.isShort;
        }
        text: panel.review.survivalText
        color: Theme.muted
        font.pixelSize: Theme.toPx(13)
        wrapMode: Text.NoWrap
        verticalAlignment: Text.AlignVCenter
    }

    Row {
        id: keyPositionRow

        readonly property real availableWidth: {
            const rightX = panel.isNarrow ? panel.innerRight : toolRow.x - Theme.spacingMedium;
            return rightX - keyPositionRow.x;
        }
        readonly property real buttonWidth: {
            const spacing = keyPositionRow.spacing;
            const slotCount = Math.max(2, keyPositionRepeater.count);
            return Math.floor((keyPositionRow.availableWidth + spacing) / slotCount - spacing);
        }

        x: panel.margin
        y: panel.isShort ? panel.margin : headline.y + headline.height + Theme.toPx(6)
        spacing: Theme.toPx(panel.isNarrow || panel.isShort ? 4 : 8)

        Repeater {
            id: keyPositionRepeater

            model: panel.review.moments

            KeyPositionButton {
                required property var modelData
                required property int index

                objectName: `moment-${index}`
                width: Math.min(Theme.toPx(260), keyPositionRow.buttonWidth)
                keyPosition: modelData
                onClicked: panel.review.openMoment(index)
            }
        }
    }

    Label {
        x: headline.x
        y: keyPositionRow.y
        width: keyPositionRow.availableWidth
        height: Theme.touchSize
        visible: !panel.isShort && !panel.hasKeyPositions && !panel.review.busy
        text: [qsTr("No move stands out."), panel.review.difficultyText].join(" ")
        color: Theme.muted
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.toPx(10)
        verticalAlignment: Text.AlignVCenter
    }

    Row {
        id: toolRow

        x: panel.innerRight - toolRow.width
        y: panel.isNarrow ? headline.y : keyPositionRow.y
        spacing: Theme.toPx(4)

        PanelButton {
            objectName: "stopReviewButton"
            visible: panel.review.busy
            iconName: "close"
            caption: qsTr("Stop")
            text: qsTr("Stop, and show what is judged so far")
            onClicked: panel.review.stop()
        }

        PanelButton {
            objectName: "hardestStepButton"
            visible: panel.review.hasHardestStep
            iconName: "peak"
            caption: qsTr("Hardest")
            text: qsTr("Hardest step")
            onClicked: panel.review.openHardestStep()
        }

        PanelButton {
            objectName: "figuresButton"
            visible: !panel.review.busy
            iconName: "statistics"
            text: qsTr("Figures")
            onClicked: panel.mode.showMetrics()
        }

        PanelButton {
            objectName: "reviewRetryButton"
            visible: panel.mode.hasOpeningMove
            iconName: "restart"
            text: qsTr("Retry")
            onClicked: panel.mode.retry()
        }
    }

    Timeline {
        id: timeline

        x: panel.isNarrow ? 0 : playbackControls.x + playbackControls.width
        y: {
            const gap = Theme.toPx(panel.isNarrow ? 0 : panel.isShort ? 4 : 8);
            return keyPositionRow.y + Theme.touchSize + gap;
        }
        width: (panel.isNarrow ? panel.width : practiceRow.x) - timeline.x
        replay: panel.mode
    }

    TimelineLegend {
        id: legend

        x: headline.x
        y: timeline.y + timeline.height + Theme.toPx(panel.isNarrow ? 2 : 4)
        review: panel.review
        showsMarks: panel.width >= Theme.toPx(980) && panel.review.markCounts.length < 3
    }

    PlaybackControls {
        id: playbackControls

        x: panel.margin
        y: panel.isNarrow ? legend.y + Theme.toPx(18) : timeline.y
        replay: panel.mode
    }

    Row {
        id: practiceRow

        x: panel.innerRight - practiceRow.width
        y: playbackControls.y
        spacing: toolRow.spacing

        PanelButton {
            objectName: "practiseButton"
            visible: panel.mode.hasOpeningMove
            iconName: "target"
            caption: qsTr("Practise")
            text: qsTr("Look for the next move, or add it to your drills")
            onClicked: panel.mode.openExercise()
        }

        PanelButton {
            objectName: "playFromHereButton"
            iconName: "branch"
            caption: qsTr("Play on")
            text: qsTr("Play from here")
            onClicked: panel.mode.playFromHere()
        }
    }

    Label {
        id: rateLabel

        objectName: "replayRate"
        x: panel.width - rateLabel.width - legend.x
        y: statusLabel.y
        width: panel.isShort && panel.width < Theme.toPx(820) ? 0 : Theme.toPx(84)
        visible: rateLabel.width > 0
        text: {
            const locale = panel.languages.regionalLocale;
            return `${qsTr("3BV/s")} ${panel.mode.bbbvRate.toLocaleString(locale, "f", 2)}`;
        }
        color: Theme.accent
        font.pixelSize: Theme.toPx(11)
        wrapMode: Text.NoWrap
        horizontalAlignment: Text.AlignRight
    }

    FontMetrics {
        id: statusMetrics

        font.pixelSize: Theme.toPx(9)
    }

    Label {
        id: statusLabel

        objectName: "replayStatus"
        x: panel.isNarrow ? legend.x : legend.x + legend.width + Theme.spacingLarge
        y: playbackControls.y + playbackControls.height + Theme.toPx(4)
        width: rateLabel.x - statusLabel.x
        height: Theme.toPx(14)
        // If the full status does not fit, the verdict has priority.
        text: {
            const replay = panel.mode;
            const template = qsTr("Move %1 of %2");
            const moveText = template.arg(replay.playedMoveCount).arg(replay.moveCount);
            const status = [replay.player, moveText, replay.verdict].filter(Boolean).join("  |  ");
            const fits = statusMetrics.advanceWidth(status) <= statusLabel.width;
            return fits || !replay.verdict ? status : replay.verdict;
        }
        font.pixelSize: Theme.toPx(11)
        wrapMode: Text.NoWrap
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: statusMetrics.font.pixelSize
        elide: Text.ElideLeft
        horizontalAlignment: panel.isNarrow ? Text.AlignLeft : Text.AlignRight
    }

    component PanelButton: IconButton {
        width: panel.toolWidth
        caption: text
    }
}
