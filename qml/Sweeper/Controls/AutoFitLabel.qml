import QtQuick
import QtQuick.Layouts
import "../Theme"

// A single-line label whose font shrinks to fit its layout cell.
Label {
    id: label

    property int fitMode: Text.HorizontalFit

    Layout.fillWidth: true
    wrapMode: Text.NoWrap
    // Do not fit before the first frame: each intermediate layout size would load another font.
    fontSizeMode: FirstFrame.rendered ? label.fitMode : Text.FixedSize
    minimumPixelSize: Theme.fontSizeMin
    horizontalAlignment: Text.AlignHCenter
    verticalAlignment: Text.AlignVCenter
    Accessible.ignored: true
}
