pragma ComponentBehavior: Bound
import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// The panel for `DrillMode`: the exercise text, its buttons and the round's progress bar.
Item {
    id: panel

    readonly property DrillMode mode: App.drillMode

    objectName: "drillPanel"
    implicitHeight: exercisePanel.implicitHeight

    ExercisePanel {
        id: exercisePanel

        anchors.fill: parent
        title: panel.mode.title
        text: [panel.mode.text, exercisePanel.solved ? panel.mode.nextDueText : ""].join(" ")
        feedback: exercisePanel.solved ? qsTr("Solved!") : ""
        solved: panel.mode.solved
        hasShortText: true

        TextButton {
            objectName: "nextDrillButton"
            filled: exercisePanel.solved
            tint: Theme.success
            text: {
                if (!exercisePanel.solved)
                    return qsTr("Skip");
                const hasNextDrill = panel.mode.drillIndex + 1 < resultRepeater.count;
                return hasNextDrill ? qsTr("Next") : qsTr("Done");
            }
            onClicked: panel.mode.advance()
        }
    }

    // One segment per drill. A missed drill's segment is thinner, so colour is not the only cue.
    Row {
        id: progressRow

        x: Theme.radius
        y: -progressRow.height / 2
        height: Theme.toPx(5)
        spacing: Theme.toPx(4)

        Repeater {
            id: resultRepeater

            model: panel.mode.drillStatuses

            Rectangle {
                required property string modelData
                required property int index

                anchors.verticalCenter: parent.verticalCenter
                width: {
                    const totalWidth = panel.width - 2 * progressRow.x + progressRow.spacing;
                    return totalWidth / resultRepeater.count - progressRow.spacing;
                }
                height: modelData === "missed" ? Theme.toPx(3) : progressRow.height
                radius: height / 2
                color: {
                    if (modelData === "open")
                        return index === panel.mode.drillIndex ? Theme.text : Theme.line;
                    return modelData === "solved" ? Theme.success : Theme.danger;
                }
            }
        }
    }
}
