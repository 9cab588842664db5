import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// The panel for `LessonMode`: the task or one of its steps, and the buttons that advance.
ExercisePanel {
    id: panel

    readonly property LessonMode mode: App.lessonMode

    objectName: "lessonPanel"
    title: panel.mode.title
    text: panel.mode.text
    markup: panel.mode.markup
    feedback: panel.mode.feedback
    solved: panel.mode.solved

    IconButton {
        objectName: "lessonBackButton"
        visible: panel.mode.stepNumber > 0
        iconName: "back"
        text: qsTr("Previous step")
        onClicked: panel.mode.showPreviousStep()
    }

    IconButton {
        readonly property int step: panel.mode.stepNumber
        readonly property bool isLastStep: step === panel.mode.stepCount

        objectName: "lessonStepButton"
        visible: !panel.solved && panel.mode.stepCount > 0
        width: Theme.toPx(72)
        filled: true
        tint: Theme.secondaryAccent
        iconName: isLastStep ? "check" : "forward"
        caption: step === 0 || isLastStep ? text : `${step} / ${panel.mode.stepCount}`
        text: {
            if (step === 0)
                return qsTr("See why");
            return isLastStep ? qsTr("Your turn") : qsTr("Next step");
        }
        onClicked: panel.mode.showNextStep()
    }

    NextButton {
        objectName: "nextLessonButton"
        isPrimary: panel.solved
        text: {
            if (panel.mode.openedFromHint)
                return qsTr("Back to the hint");
            if (!panel.solved)
                return qsTr("Skip");
            return panel.mode.isLastLesson ? qsTr("To the puzzles") : qsTr("Next lesson");
        }
        onClicked: panel.mode.advance()
    }
}
