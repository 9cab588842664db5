import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// The panel for `ReviewExerciseMode`: the exercise text and its buttons.
ExercisePanel {
    id: panel

    readonly property ReviewExerciseMode mode: App.reviewExercise

    objectName: "momentPanel"
    title: panel.mode.title
    text: panel.mode.text
    feedback: panel.solved ? qsTr("Solved!") : ""
    solved: panel.mode.solved
    hasShortText: true

    IconButton {
        objectName: "addDrillButton"
        width: Theme.toPx(64)
        visible: panel.mode.canAddDrill
        selected: panel.mode.isInDrills
        iconName: panel.mode.isInDrills ? "check" : "plus"
        caption: panel.mode.isInDrills ? qsTr("Added") : qsTr("To drills")
        text: panel.mode.isInDrills ? qsTr("It is in your drills") : qsTr("Add to your drills")
        onClicked: panel.mode.addToDrills()
    }

    TextButton {
        objectName: "leaveMomentButton"
        filled: panel.solved
        tint: Theme.success
        text: panel.solved ? qsTr("Done") : qsTr("Back")
        onClicked: panel.mode.exit()
    }
}
