import QtQuick
import QtQuick.Layouts
import "../Theme"

// A horizontal bar filled to `fraction`, from 0 to 1.
Rectangle {
    id: meter

    required property real fraction
    property color tint: Theme.accent

    implicitHeight: Theme.spacingMedium
    Layout.fillWidth: true
    radius: Theme.toPx(2)
    color: Theme.withAlpha(Theme.line, Theme.undecorated ? 0.2 : 0.4)

    Rectangle {
        width: Math.max(meter.height, meter.fraction * meter.width)
        height: meter.height
        radius: meter.radius
        visible: meter.fraction > 0
        gradient: Gradient {
            orientation: Gradient.Horizontal

            GradientStop {
                position: 0
                color: Theme.withAlpha(meter.tint, Theme.undecorated ? 1 : 0.35)
            }

            GradientStop {
                position: 1
                color: meter.tint
            }
        }
    }
}
