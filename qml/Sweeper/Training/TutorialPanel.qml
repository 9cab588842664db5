import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// The panel for `TutorialMode`: the current step's text and its buttons.
ExercisePanel {
    id: panel

    readonly property TutorialMode mode: App.tutorial

    objectName: "tutorialPanel"
    title: panel.mode.title
    text: panel.mode.text
    feedback: panel.mode.feedback
    solved: panel.mode.finished

    TextButton {
        objectName: "tutorialChapter"
        visible: panel.solved
        text: qsTr("Chapter 1")
        onClicked: panel.mode.startCourse()
    }

    TextButton {
        objectName: "tutorialContinue"
        visible: panel.mode.awaitsContinue
        filled: true
        text: qsTr("Continue")
        onClicked: panel.mode.advance()
    }

    TextButton {
        objectName: "tutorialDone"
        filled: panel.solved
        tint: Theme.success
        text: {
            if (!panel.solved)
                return qsTr("Skip");
            return panel.mode.precedesGame ? qsTr("Start game") : qsTr("Done");
        }
        onClicked: panel.mode.exit()
    }
}
