import QtQuick
import QtQuick.Templates as T
import "../Theme"

// A slider with `title` and `valueText` above its track.
BaseSlider {
    id: slider

    property string title
    property string valueText

    implicitHeight: Theme.toPx(68)
    horizontalPadding: Theme.toPx(14)
    topPadding: Theme.toPx(30)
    bottomPadding: Theme.toPx(6)
    snapMode: T.Slider.SnapAlways
    Accessible.name: slider.title
    Accessible.description: slider.valueText

    background: Panel {
        Label {
            x: slider.leftPadding
            y: Theme.toPx(10)
            text: slider.title
            font.bold: true
            Accessible.ignored: true
        }

        Label {
            x: slider.width - slider.rightPadding - width
            y: Theme.toPx(10)
            text: slider.valueText
            color: Theme.muted
            Accessible.ignored: true
        }

        Rectangle {
            x: slider.leftPadding
            y: slider.topPadding + (slider.availableHeight - height) / 2
            width: slider.availableWidth
            height: Theme.toPx(4)
            radius: height / 2
            color: Theme.line

            Rectangle {
                width: slider.visualPosition * parent.width
                height: parent.height
                radius: height / 2
                color: Theme.accent
            }
        }

        FocusRing {
            visible: slider.visualFocus
        }
    }

    handle: Rectangle {
        x: slider.leftPadding + slider.visualPosition * (slider.availableWidth - width)
        y: slider.topPadding + (slider.availableHeight - height) / 2
        width: Theme.toPx(20)
        height: width
        radius: Theme.getCornerRadius(5)
        color: Theme.panel
        border.color: Theme.accent
        border.width: Theme.toPx(4)
    }
}
