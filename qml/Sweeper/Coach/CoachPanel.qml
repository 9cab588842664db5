import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// Shows the current coach message, with buttons for the previous and next hint step.
MessageBar {
    id: panel

    required property CoachModel coach
    required property CommandRouter commands
    required property KeyMap keyMap
    // Whether to show the button that opens the lesson for the message's pattern.
    required property bool showsLessonLink
    readonly property int step: panel.coach.stepNumber
    readonly property int stepCount: panel.coach.stepCount
    readonly property bool hasNextStep: panel.step > 0 && panel.step < panel.stepCount
    readonly property bool hasPattern: panel.coach.patternTitle !== ""
    readonly property bool isNarrow: panel.width < Theme.toPx(700)
    readonly property int introCount: panel.coach.hasIntro ? 1 : 0
    readonly property bool isIntro: panel.step <= panel.introCount
    readonly property string nextButtonText: panel.isIntro ? qsTr("Show me") : qsTr("Next step")

    objectName: "coachPanel"
    textObjectName: "talkText"
    text: panel.coach.busy ? qsTr("The coach is thinking…") : panel.coach.text
    markup: panel.coach.busy ? "" : panel.coach.markup
    maxFontSize: Theme.toPx(15)
    border.color: Theme.secondaryAccent
    Accessible.role: Accessible.Grouping
    Accessible.name: {
        if (panel.stepCount > 1)
            return qsTr("Hint, step %1 of %2").arg(panel.step).arg(panel.stepCount);
        return qsTr("Coach");
    }

    Item {
        id: counterSlot

        anchors.verticalCenter: parent.verticalCenter
        visible: panel.coach.remainingMines >= 0 && !counter.isBadge
        width: counter.width
        height: counter.height
    }

    // The total that a mine count step's labels add up to. It can differ from THREAT.
    Rectangle {
        id: counter

        // If there is no room beside the text, the counter is a badge on the panel's top edge.
        readonly property bool isBadge: panel.width < Theme.toPx(560)

        objectName: "remainingMines"
        parent: counter.isBadge ? panel : counterSlot
        x: counter.isBadge ? Theme.toPx(12) : 0
        y: counter.isBadge ? Theme.toPx(3) - counter.height : 0
        width: counterLayout.width
        height: counterLayout.height
        visible: panel.coach.remainingMines >= 0
        radius: Theme.toPx(6)
        color: panel.color
        border.color: panel.border.color
        border.width: counter.isBadge ? 1 : 0

        Grid {
            id: counterLayout

            columns: counter.isBadge ? 2 : 1
            columnSpacing: Theme.spacingMedium
            leftPadding: Theme.spacingMedium
            rightPadding: Theme.spacingMedium
            horizontalItemAlignment: Grid.AlignHCenter
            verticalItemAlignment: Grid.AlignVCenter

            Label {
                text: panel.coach.remainingMines
                color: Theme.secondaryAccent
                font.pixelSize: Theme.toPx(counter.isBadge ? 16 : 22)
                font.bold: true
            }

            Caption {
                text: qsTr("Left to find")
            }
        }
    }

    // A narrow panel fits either this button or `hintStepButton`, but not both.
    IconButton {
        objectName: "patternButton"
        visible: panel.showsLessonLink && panel.hasPattern && !(panel.isNarrow && panel.hasNextStep)
        width: {
            const minWidth = panel.isNarrow ? Theme.touchSize : Theme.toPx(84);
            return Math.max(minWidth, Math.ceil(captionMetrics.implicitWidth) + Theme.toPx(8));
        }
        iconName: "lessons"
        caption: panel.coach.patternTitle
        text: qsTr("Lesson: %1").arg(panel.coach.patternTitle)
        keyLabel: panel.keyMap.labels.lesson
        onClicked: panel.commands.run("lesson")

        Label {
            id: captionMetrics

            visible: false
            text: panel.coach.patternTitle
            font.pixelSize: Theme.toPx(9)
        }
    }

    CommandButton {
        objectName: "hintBackButton"
        modelProvider: panel
        commandName: "hint_back"
        iconName: "back"
        caption: ""
        visible: panel.step > 1
    }

    // Stays visible on the last step, so that an extra click cannot hit `hintBackButton`.
    IconButton {
        objectName: "hintStepButton"
        visible: {
            const isReplaced = panel.isNarrow && panel.hasPattern;
            return panel.hasNextStep || (panel.stepCount > 1 && !isReplaced);
        }
        enabled: panel.hasNextStep
        width: panel.isNarrow ? Theme.touchSize : Theme.toPx(72)
        filled: panel.hasNextStep
        tint: Theme.secondaryAccent
        iconName: panel.hasNextStep ? "forward" : "check"
        caption: {
            const number = panel.step - panel.introCount;
            const count = panel.stepCount - panel.introCount;
            return panel.isIntro ? panel.nextButtonText : `${number} / ${count}`;
        }
        text: panel.nextButtonText
        keyLabel: panel.keyMap.labels.hint
        onClicked: panel.commands.run("hint")
    }

    IconButton {
        objectName: "closeCoachButton"
        borderless: true
        iconName: "close"
        text: qsTr("Close")
        onClicked: panel.commands.run("close_coach")
    }
}
